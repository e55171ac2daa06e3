// The networks that this machine is on.
#pragma once

#include "base/ip.h"

enum { NETWORK_CAP = 16 };

typedef struct {
    char interface[32];
    uint32_t ip;
    uint32_t broadcast; // 0 if it has none
} Network;

// The interfaces that are up, but for loopback, with the likeliest to reach a friend first. Sends nothing.
int32_t networks_list(Network networks[NETWORK_CAP]);
// This machine's address as a friend would type it: `bind`, unless that is NULL or "0.0.0.0", and then the
// first network's.
IpText networks_own_address(const char *bind);
