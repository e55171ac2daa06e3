// Links between one server and its clients, over a lossy network on a simulated clock. The same seed gives
// the same delays and losses.
#pragma once

#include "base/random.h"
#include "net/link.h"

// All but the round trip are for each way.
typedef struct {
    int32_t rtt_ms, jitter_ms; // jitter is plus or minus, so packets overtake one another
    int32_t lost_per_thousand, doubled_per_thousand;
    bool by_websocket; // so nothing is lost for good, and whatever follows a loss waits for its resend
} NetConditions;

// How many times a datagram arrives, and how long each copy takes.
int net_conditions_copies(NetConditions conditions, Random *random);
Micros net_conditions_delay(NetConditions conditions, Random *random);

typedef struct SimulatedNetwork SimulatedNetwork;

SimulatedNetwork *simulated_network_create(uint32_t seed, int32_t peer_cap);
// After every link has been destroyed.
void simulated_network_destroy(SimulatedNetwork *network);
void simulated_network_set_time(SimulatedNetwork *network, Micros now);

Link *simulated_network_server(SimulatedNetwork *network);
// A peer's number is not used again.
Link *simulated_network_client(SimulatedNetwork *network, NetConditions conditions);
// From that address (in network order), and not 127.0.0.1.
Link *simulated_network_client_at(SimulatedNetwork *network, NetConditions conditions, uint32_t ip);
// While a client's link is cut, all is lost but reliable packets, which wait. After 8 s the server's end
// closes.
void simulated_network_cut(Link *client, bool cut);
// Cuts every client so far for good, and the server gets no event for them: as if it had crashed.
void simulated_network_drop_all(SimulatedNetwork *network);

// Sees each packet as it sets out, and may point it at other bytes. False loses it, even if it is reliable.
typedef bool PacketInterceptor(void *context, bool up, LinkEvent *packet, Delivery delivery);
void simulated_network_intercept(SimulatedNetwork *network, PacketInterceptor *interceptor, void *context);
