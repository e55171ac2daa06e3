#include "host/drain.h"

#include "game/room_lobby.h"

// Telling or closing hundreds at once would make a tick late.
enum { ROOMS_PER_TURN = 16 };

// A room that only rehearses, waiting for a player to come, could do so for ever. A held seat runs out.
static bool match_is_running(const GameRoom *room)
{
    return !room->in_lobby && !room->at_ending &&
           (recorded_show_tableau(&room->recorded)->match.phase != PHASE_REHEARSAL || room->away_count > 0);
}

static void advance_room(GameRoom *room, Micros *closes_at, Connections *connections, Micros now)
{
    if (!room->last_match)
        game_room_allow_no_more_matches(room);
    if (match_is_running(room)) {
        *closes_at = 0;
        return;
    }
    Micros latest = now + SECONDS(room->in_lobby ? DRAIN_LOBBY_SECONDS : DRAIN_RESULT_SECONDS);
    if (*closes_at == 0 || latest < *closes_at)
        *closes_at = latest;
    // The room is freed with its last member.
    int32_t left = now >= *closes_at ? game_room_member_count(room) : 0;
    for (Member *member = room->members; left > 0; member++) {
        if (member_exists(member)) {
            left--;
            connections_remove_member(connections, room, member, DISCONNECT_DRAINED);
        }
    }
}

void drain_advance(Drain *drain, Connections *connections, Micros now)
{
    int32_t slot_count = connections->options->max_rooms;
    for (int32_t seen = 0, visited = 0; seen < slot_count && visited < ROOMS_PER_TURN; seen++) {
        int32_t slot = drain->next_slot;
        drain->next_slot = (slot + 1) % slot_count;
        GameRoom *room = connections->rooms->slots[slot];
        if (room)
            advance_room(room, &drain->closes_at[slot], connections, now);
        visited += room != NULL;
    }
}
