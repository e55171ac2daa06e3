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
    return recorded_show_tableau(&room->recorded)->bill.clock;
}

void game_room_begin(GameRoom *room, uint32_t show)
{
    room->show = show;
    memset(room->broadcast.clocks, 0, sizeof room->broadcast.clocks);
    room->tail.first = room->tail.count = 0;
    room->tail.size = 0;
    JournalPage billing;
    journal_write_billing(&billing, &room->recorded.show.billing);
    journal_tail_add(&room->tail, &billing);
}

void game_room_turn_page(GameRoom *room)
{
    bool wanted = room->tail.first == 0;
    for (int32_t i = 0; i < GUEST_CAP; i++)
        wanted |= room->guests[i].wants_journal;
    JournalPage page;
    if (!recorded_show_turn_page(&room->recorded, wanted ? &page : NULL))
        return;
    if (!wanted) {
        journal_tail_skip(&room->tail);
        return;
    }
    journal_tail_add(&room->tail, &page);
    Packet packet;
    page_write(&packet, page.bytes, page.size);
    for (int32_t i = 0; i < GUEST_CAP; i++) {
        if (room->guests[i].here && room->guests[i].wants_journal)
            packet_send(&packet, room->link, room->guests[i].peer, DELIVERY_CERTAIN);
    }
}

void game_room_hear(GameRoom *room, Guest *guest, const Inputs *inputs)
{
    int32_t clock = game_room_clock(room);
    viewer_hear(&guest->recipient, clock, inputs->seen, inputs->newest);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (inputs->seats[seat] && room->seats[seat].holder == guest)
            inbox_post(&room->seats[seat].inbox, clock, inputs->intents[seat], inputs->count, inputs->newest);
    }
    for (int32_t tick = clock; guest->sets_pace && tick < min_i32(inputs->newest, clock + INBOX_TICKS);
         tick++)
        game_room_step(room);
}

static bool seat_is_present(const GameRoom *room, int32_t seat)
{
    const SeatState *state = &room->seats[seat];
    if (!state->holder)
        return false;
    const Tableau *tableau = recorded_show_tableau(&room->recorded);
    const Bill *bill = &tableau->bill;
    int32_t silence = inbox_silence(&state->inbox, bill->clock);
    // An absent Understudy loses her puppet, so she is given time to reconnect while it stands still. In a
    // double bill the stage should wait for her instead.
    bool in_puppet = seat_role(bill, seat) == ROLE_UNDERSTUDY && tableau->glove.body_id != 0;
    if (in_puppet && bill->phase == PHASE_PLAY && !bill->double_bill)
        return silence <= ABSENT_FROM_PUPPET_TICKS;
    // A window sends nothing while it loads the next set, and that must not cost its scene and its trick.
    bool interval =
        bill->phase == PHASE_SCENE || bill->phase == PHASE_TRICKS || bill->phase == PHASE_HALF_TIME;
    return !state->holder->away && silence <= (interval ? ABSENT_FROM_INTERVAL_TICKS : ABSENT_TICKS);
}

static ShowInput gather_input(GameRoom *room)
{
    int32_t clock = game_room_clock(room);
    const Guest *first = room->seats[0].holder;
    ShowInput input = {.one_screen = room->pace_setter || (first && first == room->seats[1].holder)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        SeatState *state = &room->seats[seat];
        if (!seat_is_present(room, seat))
            continue;
        input.present[seat] = true;
        input.intents[seat] = inbox_take(&state->inbox, clock);
        if (input.intents[seat].order >= ORDER_DEV_INVULNERABLE && !state->holder->may_tamper)
            input.intents[seat].order = ORDER_NONE;
    }
    return input;
}

static int32_t oldest_base_wanted(const GameRoom *room)
{
    int32_t oldest = game_room_clock(room);
    for (int32_t i = 0, left = room->guest_count; left > 0; left -= room->guests[i++].here) {
        const Recipient *recipient = &room->guests[i].recipient;
        if (room->guests[i].here)
            oldest = min_i32(oldest, max_i32(recipient->seen, recipient->since + 1));
    }
    return oldest;
}

void game_room_step(GameRoom *room)
{
    ShowInput input = gather_input(room);
    if (recorded_show_step(&room->recorded, &input))
        game_room_turn_page(room);
    if (!room->pace_setter && game_room_clock(room) % SNAPSHOT_TICKS != 0)
        return;
    broadcast_add(&room->broadcast, recorded_show_tableau(&room->recorded), oldest_base_wanted(room));
    for (int32_t i = 0, left = room->guest_count; left > 0; i++) {
        Guest *guest = &room->guests[i];
        if (!guest->here)
            continue;
        Packet packet;
        broadcast_write(&room->broadcast, room->schema, &guest->recipient, &packet);
        packet_send(&packet, room->link, guest->peer, DELIVERY_ONCE);
        left--;
    }
}
