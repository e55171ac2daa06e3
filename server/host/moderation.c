#include "host/moderation.h"

#include "host/ban_list.h"

DisconnectCause moderation_refusal(const Moderation *moderation, const FirstRequest *request)
{
    if (ban_list_covers(moderation->connections->options->bans, request->address))
        return DISCONNECT_BANNED;
    for (int32_t i = 0; request->join.returning && i < moderation->removed_total && i < KICKED_TICKET_CAP;
         i++) {
        if (ticket_equal(&moderation->kicked[i], &request->join.ticket))
            return DISCONNECT_KICKED;
    }
    return DISCONNECT_NONE;
}

void moderation_remove(Moderation *moderation, GameRoom *room, Member *member, DisconnectCause cause)
{
    moderation->kicked[moderation->removed_total++ % KICKED_TICKET_CAP] =
        game_room_identity(room, member)->ticket;
    connections_remove_member(moderation->connections, room, member, cause);
}

void moderation_refuse_banned_newcomers(Moderation *moderation)
{
    Connections *connections = moderation->connections;
    for (Peer peer = 0; peer < connections->link->peer_cap; peer++) {
        const Connection *connection = &connections->by_peer[peer];
        if (connection->connected && !connection->room &&
            ban_list_covers(connections->options->bans, connection->address))
            connections_disconnect(connections, peer, DISCONNECT_BANNED);
    }
}
