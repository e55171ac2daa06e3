// Real sockets for a NetFixture: a server's link with its web port, and clients by ENet or by WebSocket. The
// fixture's clock is paced by the real one, but stands still while this program is kept waiting, so a busy
// machine does not look like a bad line.
#pragma once

#include "harness/simulated_network.h"
#include "web/web_listener.h"

typedef struct RealNetwork RealNetwork;

// On loopback.
RealNetwork *real_network_create(void);
// Through a TUN device that delays and loses IP packets, so that the kernel's own TCP does the resending.
// It is only for a network namespace of the caller's own, in which each needs another `number`, below 256.
RealNetwork *real_network_create_lossy(int number, NetConditions conditions, uint32_t seed);
// After every link has been destroyed.
void real_network_destroy(RealNetwork *network);

// Once. The caller owns the link.
Link *real_network_server(RealNetwork *network);
const Listening *real_network_listening(const RealNetwork *network);
Link *real_network_client(RealNetwork *network, bool by_websocket);
// Sleeps until then, and carries packets meanwhile.
void real_network_advance(RealNetwork *network, Micros now);
// For how long the clock has stood still. The kernel's timers have not.
Micros real_network_time_lost(const RealNetwork *network);
