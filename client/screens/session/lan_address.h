// This computer's address, as a friend on its network would type it.
#pragma once

typedef struct {
    char text[64];
} LanAddress;

// Where `bind` is NULL or means every address, this machine's own on its network is given.
LanAddress lan_address_host(const char *bind);
// The same with the port, from "ADDRESS:PORT".
LanAddress lan_address_with_port(const char *bound);
