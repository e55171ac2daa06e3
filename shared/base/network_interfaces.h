// This machine's network interfaces.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;  // lasts only for the visit
    uint32_t ip, mask; // IPv4, in network order
    bool broadcasts;
} NetworkInterface;

// Each IPv4 address of each interface that is up, but for loopback. Sends nothing.
void network_interfaces_walk(void (*visit)(const NetworkInterface *found, void *context), void *context);
