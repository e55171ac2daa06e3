// A server's side of discovery. It has no socket: its owner passes it the raw datagrams of the game's port.
#pragma once

#include "base/budget.h"
#include "lan/discovery_messages.h"

// Replies a second, and in one burst.
enum { LAN_REPLIES_PER_SENDER = 5, LAN_REPLIES_TOTAL = 100, LAN_SENDER_SLOTS = 64 };

// Start with all zeros but the first three members.
typedef struct {
    // Fills in a zeroed `info`. It is called only for a query that will be answered.
    void (*describe)(void *owner, LanServerInfo *info);
    void *owner;
    uint32_t instance; // a random number

    Budget total_budget, sender_budgets[LAN_SENDER_SLOTS];
} LanResponder;

// Returns the size of the reply to send back, which is never over `size`, or 0 for none. Only private,
// link-local and loopback senders get one, and a server with a password names no rooms.
// `sender_ip` is in network order.
size_t lan_respond(LanResponder *responder, uint32_t sender_ip, const uint8_t *bytes, size_t size, Micros now,
                   uint8_t reply[LAN_DATAGRAM_SIZE]);
