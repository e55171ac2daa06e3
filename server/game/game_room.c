#include "game/game_room.h"

#include <string.h>

// After so much silence a player counts as absent.
enum {
    ABSENT_TICKS = 90,
    ABSENT_FROM_PUPPET_TICKS = 10 * TICKS_PER_SECOND,
    ABSENT_FROM_INTERVAL_TICKS = 30 * TICKS_PER_SECOND
};

int32_t game_room_clock(const GameRoom *room)
{
    return recorded_show_tableau(&room->recorded)->match.clock;
}

void game_room_begin(GameRoom *room, uint32_t show)
{
    room->show_id = show;
    memset(room->snapshots.clocks, 0, sizeof room->snapshots.clocks);
    room->tail.first = room->tail.count = 0;
    room->tail.size = 0;
    JournalPage billing;
    journal_write_setup(&billing, &room->recorded.show.setup);
    journal_tail_add(&room->tail, &billing);
}

void game_room_flush_journal(GameRoom *room)
{
    bool wanted = room->tail.first == 0;
    for (int32_t i = 0; i < MEMBER_CAP; i++)
        wanted |= room->members[i].wants_journal;
    JournalPage page;
    if (!recorded_show_flush_page(&room->recorded, wanted ? &page : NULL))
        return;
    if (!wanted) {
        journal_tail_skip(&room->tail);
        return;
    }
    journal_tail_add(&room->tail, &page);
    Packet packet;
    journal_page_write(&packet, page.bytes, page.size);
    for (int32_t i = 0; i < MEMBER_CAP; i++) {
        if (room->members[i].connected && room->members[i].wants_journal)
            packet_send(&packet, room->link, room->members[i].peer, RELIABLE);
    }
}

void game_room_receive_inputs(GameRoom *room, Member *member, const InputPacket *inputs)
{
    int32_t clock = game_room_clock(room);
    recipient_acknowledge(&member->recipient, clock, inputs->acked_snapshot, inputs->newest);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (inputs->seats[seat] && room->seats[seat].holder == member)
            input_buffer_add(&room->seats[seat].inputs, clock, inputs->intents[seat], inputs->count,
                             inputs->newest);
    }
    for (int32_t tick = clock; member->lockstep && tick < min_i32(inputs->newest, clock + INPUT_BUFFER_TICKS);
         tick++)
        game_room_step(room);
}

static bool seat_is_present(const GameRoom *room, int32_t seat)
{
    const SeatState *state = &room->seats[seat];
    if (!state->holder)
        return false;
    const Tableau *tableau = recorded_show_tableau(&room->recorded);
    const MatchState *match = &tableau->match;
    int32_t silence = input_buffer_silent_ticks(&state->inputs, match->clock);
    // An absent Understudy loses her puppet, so she is given time to reconnect while it stands still. In a
    // double bill the stage should wait for her instead.
    bool in_puppet = seat_role(match, seat) == ROLE_UNDERSTUDY && tableau->glove.body_id != 0;
    if (in_puppet && match->phase == PHASE_PLAY && !match->double_bill)
        return silence <= ABSENT_FROM_PUPPET_TICKS;
    // A window sends nothing while it loads the next set, and that must not cost its scene and its trick.
    bool interval =
        match->phase == PHASE_SCENE || match->phase == PHASE_TRICKS || match->phase == PHASE_HALF_TIME;
    return !state->holder->away && silence <= (interval ? ABSENT_FROM_INTERVAL_TICKS : ABSENT_TICKS);
}

static ShowInput gather_input(GameRoom *room)
{
    int32_t clock = game_room_clock(room);
    const Member *first = room->seats[0].holder;
    ShowInput input = {.one_screen = room->lockstep_member || (first && first == room->seats[1].holder)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        SeatState *state = &room->seats[seat];
        if (!seat_is_present(room, seat))
            continue;
        input.present[seat] = true;
        input.intents[seat] = input_buffer_take(&state->inputs, clock);
        if (input.intents[seat].order >= ORDER_DEV_INVULNERABLE && !state->holder->allows_dev_orders)
            input.intents[seat].order = ORDER_NONE;
    }
    return input;
}

static int32_t oldest_base_wanted(const GameRoom *room)
{
    int32_t oldest = game_room_clock(room);
    for (int32_t i = 0, left = room->connected_count; left > 0; left -= room->members[i++].connected) {
        const Recipient *recipient = &room->members[i].recipient;
        if (room->members[i].connected)
            oldest = min_i32(oldest, max_i32(recipient->acked_clock, recipient->joined_at + 1));
    }
    return oldest;
}

void game_room_step(GameRoom *room)
{
    ShowInput input = gather_input(room);
    if (recorded_show_step(&room->recorded, &input))
        game_room_flush_journal(room);
    if (!room->lockstep_member && game_room_clock(room) % SNAPSHOT_TICKS != 0)
        return;
    snapshot_history_add(&room->snapshots, recorded_show_tableau(&room->recorded), oldest_base_wanted(room));
    for (int32_t i = 0, left = room->connected_count; left > 0; i++) {
        Member *member = &room->members[i];
        if (!member->connected)
            continue;
        Packet packet;
        snapshot_history_write(&room->snapshots, room->schema, &member->recipient, &packet);
        packet_send(&packet, room->link, member->peer, UNRELIABLE);
        left--;
    }
}
