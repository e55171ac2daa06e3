// This computer's address, as a friend on the same network would type it.
#pragma once

typedef struct {
    char text[64];
} LanAddress;

// Returns `bind`, unless that is NULL or "0.0.0.0": then the first network interface's address.
LanAddress lan_address_host(const char *bind);
