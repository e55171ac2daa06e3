// Removing players for the operator, and keeping out those who are kicked or banned.
#pragma once

#include "host/connections.h"

enum { KICKED_TICKET_CAP = 256 };

typedef struct Moderation {
    Connections *connections;
    // The game of a player who was away, or who missed the news, is still trying to reconnect.
    Ticket kicked[KICKED_TICKET_CAP]; // the last so many
    int64_t removed_total;
} Moderation;

// Why that client is kept out, or DISCONNECT_NONE.
DisconnectCause moderation_refusal(const Moderation *moderation, const FirstRequest *request);
// Removes a member, connected or away, and holds no seat for it. A room left empty is closed.
void moderation_remove(Moderation *moderation, GameRoom *room, Member *member, DisconnectCause cause);
// Disconnects the banned clients that have yet to join.
void moderation_refuse_banned_newcomers(Moderation *moderation);
