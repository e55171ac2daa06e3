// This computer's address, as a friend on its network would type it.
#pragma once

typedef struct {
    char text[64];
} OwnAddress;

// Where `bind` is NULL or means every address, this machine's own on its network is given.
OwnAddress own_address_host(const char *bind);
// The same with the port, from "ADDRESS:PORT".
OwnAddress own_address_with_port(const char *bound);
