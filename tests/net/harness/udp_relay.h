// A lossy network for real datagrams, between one client and a server on 127.0.0.1. It runs on a thread of
// its own.
#pragma once

#include "harness/simulated_network.h"

typedef struct Relay Relay;

// Like a tunnel, it drops what would make an IP packet of over 1,250 bytes.
Relay *relay_open(int server_port, NetConditions conditions, uint32_t seed);
// "127.0.0.1:PORT", for the client to join.
const char *relay_address(const Relay *relay);
// As a router might, it goes on from another port.
void relay_rebind(Relay *relay);
// Returns the size of the largest datagram that came to it.
size_t relay_close(Relay *relay);
