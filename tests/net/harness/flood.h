// Unwanted traffic for a server on 127.0.0.1, from other loopback addresses.
#pragma once

#include "base/clock.h"
#include "harness/process.h"

typedef struct Flood Flood;

typedef struct {
    int64_t junk, oversized, replayed, half_open, stalled;
} FloodCounts;

Flood *flood_create(int port);
void flood_destroy(Flood *flood);
// An address that leads to the server, for one real client. What that client sends is sent again later.
ListenAddress flood_tap(const Flood *flood);
// Carries the tapped client's traffic for that long. `strength` rounds of each kind are added each
// millisecond.
void flood_run(Flood *flood, Micros duration, int strength);
FloodCounts flood_counts(const Flood *flood);

// A socket of its own at 127.0.1.`host`.
int flood_socket(int host);
void flood_send(int socket, int port, const void *bytes, size_t size);
// The first datagram of an ENet connection, which the socket will never follow up.
void flood_send_connect(int socket, int port, uint32_t connect_id);
