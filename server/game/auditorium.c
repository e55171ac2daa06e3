#include "game/auditorium.h"

#include <stdio.h>
#include <string.h>

enum { SNAPSHOT_TICKS = 2 };

int32_t auditorium_clock(const Auditorium *room)
{
    return performance_tableau(&room->performance)->bill.clock;
}

int32_t auditorium_seats_held(const Auditorium *room, const Guest *guest)
{
    return (room->stalls[0].holder == guest) + (room->stalls[1].holder == guest);
}

static Stall *stall_of(Auditorium *room, Role role)
{
    return &room->stalls[role_seat(&performance_tableau(&room->performance)->bill, role)];
}

static int32_t audience_count(const Auditorium *room)
{
    int32_t count = 0;
    for (int32_t i = 0; i < GUEST_CAP; i++)
        count += room->guests[i].here && auditorium_seats_held(room, &room->guests[i]) == 0;
    return count;
}

static void announce_company(Auditorium *room)
{
    Company company = {.audience = audience_count(room)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Guest *holder = room->stalls[seat].holder;
        company.taken[seat] = holder != NULL;
        if (holder)
            memcpy(company.names[seat], room->guest_names[holder - room->guests], LABEL_SIZE);
    }
    for (const Guest *guest = room->guests; guest < room->guests + GUEST_CAP; guest++) {
        if (!guest->here)
            continue;
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            company.mine[seat] = room->stalls[seat].holder == guest;
        Packet packet;
        company_write(&packet, &company);
        packet_send(&packet, room->link, guest->peer, DELIVERY_CERTAIN);
    }
}

static void turn_page(Auditorium *room)
{
    bool wanted = !room->archive.overflowed;
    for (int32_t i = 0; i < GUEST_CAP; i++)
        wanted |= room->guests[i].wants_journal;
    Page page;
    if (!performance_turn_page(&room->performance, wanted ? &page : NULL) || !wanted)
        return;
    archive_add(&room->archive, &page);
    Packet packet;
    page_write(&packet, page.bytes, page.size);
    for (int32_t i = 0; i < GUEST_CAP; i++) {
        if (room->guests[i].wants_journal)
            packet_send(&packet, room->link, room->guests[i].peer, DELIVERY_CERTAIN);
    }
}

void auditorium_open(Auditorium *room, const char *name, Link *link, const Schema *schema)
{
    room->link = link;
    room->schema = schema;
    snprintf(room->name, sizeof room->name, "%s", name);
    Page billing;
    journal_write_billing(&billing, &room->performance.show.billing);
    archive_add(&room->archive, &billing);
}

static FarewellCause weigh_wish(Auditorium *room, SeatWish wish)
{
    bool hero_free = !stall_of(room, ROLE_HERO)->holder;
    bool understudy_free = !stall_of(room, ROLE_UNDERSTUDY)->holder;
    if (wish == WISH_FIRST_FREE && !hero_free && !understudy_free)
        return FAREWELL_SEATS_TAKEN;
    if ((wish == WISH_HERO || wish == WISH_BOTH) && !hero_free)
        return FAREWELL_HERO_TAKEN;
    if ((wish == WISH_UNDERSTUDY || wish == WISH_BOTH) && !understudy_free)
        return FAREWELL_UNDERSTUDY_TAKEN;
    if (wish == WISH_AUDIENCE && audience_count(room) == AUDIENCE_CAP)
        return FAREWELL_AUDIENCE_FULL;
    return FAREWELL_NONE;
}

static void seat_guest(Auditorium *room, const Guest *guest, Role role)
{
    Stall *stall = stall_of(room, role);
    stall->holder = guest;
    inbox_open(&stall->inbox, auditorium_clock(room));
}

static void welcome(Auditorium *room, const Guest *guest)
{
    const Programme *programme = &room->performance.show.programme;
    Welcome greeting = {.sets_pace = guest->sets_pace,
                        .act_count = programme->act_count,
                        .rehearsal = stage_mark(programme->rehearsal)};
    for (int32_t act = 0; act < programme->act_count; act++)
        greeting.acts[act] = stage_mark(programme->acts[act]);
    Packet packet;
    welcome_write(&packet, &greeting);
    packet_send(&packet, room->link, guest->peer, DELIVERY_CERTAIN);
    if (guest->wants_journal)
        archive_send(&room->archive, room->link, guest->peer);
}

Guest *auditorium_admit(Auditorium *room, Peer peer, const Join *join, bool sets_pace, FarewellCause *cause)
{
    *cause = weigh_wish(room, join->seat);
    if (*cause != FAREWELL_NONE)
        return NULL;
    Guest *guest = room->guests;
    while (guest->here)
        guest++;
    bool first = room->guest_count++ == 0;
    *guest = (Guest){.here = true,
                     .sets_pace = sets_pace && first,
                     .wants_journal = join->wants_journal && !room->archive.overflowed,
                     .may_tamper = first,
                     .peer = peer,
                     .viewer = {.since = auditorium_clock(room)}};
    memcpy(room->guest_names[guest - room->guests], join->name, LABEL_SIZE);

    SeatWish wish = join->seat;
    if (wish == WISH_FIRST_FREE)
        wish = stall_of(room, ROLE_HERO)->holder ? WISH_UNDERSTUDY : WISH_HERO;
    if (wish == WISH_HERO || wish == WISH_BOTH)
        seat_guest(room, guest, ROLE_HERO);
    if (wish == WISH_UNDERSTUDY || wish == WISH_BOTH)
        seat_guest(room, guest, ROLE_UNDERSTUDY);
    welcome(room, guest);
    announce_company(room);
    if (guest->sets_pace) {
        room->pace_setter = guest;
        auditorium_step(room); // it has nothing to send inputs for until it has a snapshot
    }
    return guest;
}

void auditorium_dismiss(Auditorium *room, Guest *guest)
{
    if (guest->wants_journal)
        turn_page(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->stalls[seat].holder == guest)
            room->stalls[seat].holder = NULL;
    }
    if (room->pace_setter == guest)
        room->pace_setter = NULL;
    *guest = (Guest){0};
    room->guest_count--;
    announce_company(room);
}

void auditorium_offer_seat(Auditorium *room, Guest *guest, Role role)
{
    if (auditorium_seats_held(room, guest) > 0 || stall_of(room, role)->holder)
        return;
    seat_guest(room, guest, role);
    announce_company(room);
}

void auditorium_hear(Auditorium *room, Guest *guest, const Inputs *inputs)
{
    int32_t clock = auditorium_clock(room);
    viewer_hear(&guest->viewer, clock, inputs->seen, inputs->newest);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (inputs->seats[seat] && room->stalls[seat].holder == guest)
            inbox_post(&room->stalls[seat].inbox, clock, inputs->intents[seat], inputs->count,
                       inputs->newest);
    }
    for (int32_t tick = clock; guest->sets_pace && tick < min_i32(inputs->newest, clock + INBOX_TICKS);
         tick++)
        auditorium_step(room);
}

static ShowInput gather_input(Auditorium *room)
{
    int32_t clock = auditorium_clock(room);
    const Guest *first = room->stalls[0].holder;
    ShowInput input = {.one_screen = room->pace_setter || (first && first == room->stalls[1].holder)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Stall *stall = &room->stalls[seat];
        if (!stall->holder || inbox_deserted(&stall->inbox, clock))
            continue;
        input.present[seat] = true;
        input.intents[seat] = inbox_take(&stall->inbox, clock);
        if (input.intents[seat].order >= ORDER_DEV_INVULNERABLE && !stall->holder->may_tamper)
            input.intents[seat].order = ORDER_NONE;
    }
    return input;
}

static int32_t oldest_base_wanted(const Auditorium *room)
{
    int32_t oldest = auditorium_clock(room);
    for (int32_t i = 0, left = room->guest_count; left > 0; left -= room->guests[i++].here) {
        const Viewer *viewer = &room->guests[i].viewer;
        if (room->guests[i].here)
            oldest = min_i32(oldest, max_i32(viewer->seen, viewer->since + 1));
    }
    return oldest;
}

void auditorium_step(Auditorium *room)
{
    ShowInput input = gather_input(room);
    if (performance_step(&room->performance, &input))
        turn_page(room);
    if (!room->pace_setter && auditorium_clock(room) % SNAPSHOT_TICKS != 0)
        return;
    reel_add(&room->reel, performance_tableau(&room->performance), oldest_base_wanted(room));
    for (int32_t i = 0, left = room->guest_count; left > 0; i++) {
        Guest *guest = &room->guests[i];
        if (!guest->here)
            continue;
        Packet packet;
        reel_write(&room->reel, room->schema, &guest->viewer, &packet);
        packet_send(&packet, room->link, guest->peer, DELIVERY_ONCE);
        left--;
    }
}
