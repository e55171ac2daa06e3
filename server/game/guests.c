// Who is in a room, and in which seat.
#include "game/game_room.h"

#include <string.h>

int32_t game_room_seats_held(const GameRoom *room, const Guest *guest)
{
    return (room->seats[0].holder == guest) + (room->seats[1].holder == guest);
}

static int32_t seat_of(const GameRoom *room, Role role)
{
    return role_seat(&recorded_show_tableau(&room->recorded)->bill, role);
}

const Guest *game_room_player(const GameRoom *room, Role role)
{
    return room->seats[seat_of(room, role)].holder;
}

const Identity *game_room_identity(const GameRoom *room, const Guest *guest)
{
    return &room->identities[guest - room->guests];
}

int32_t game_room_audience(const GameRoom *room)
{
    const Guest *first = room->seats[0].holder;
    const Guest *second = room->seats[1].holder;
    return room->guest_count + room->away_count - (first != NULL) - (second && second != first);
}

Guest *game_room_ticket_holder(GameRoom *room, const Ticket *ticket)
{
    for (int32_t i = 0; i < GUEST_CAP; i++) {
        if (guest_has_place(&room->guests[i]) && ticket_equal(&room->identities[i].ticket, ticket))
            return &room->guests[i];
    }
    return NULL;
}

static void announce_company(GameRoom *room)
{
    Company company = {.audience = game_room_audience(room), .locked = room->locked, .code = room->code};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Guest *holder = room->seats[seat].holder;
        company.taken[seat] = holder != NULL;
        company.away[seat] = holder && holder->away;
        if (holder)
            memcpy(company.names[seat], game_room_identity(room, holder)->name, LABEL_SIZE);
    }
    for (const Guest *guest = room->guests; guest < room->guests + GUEST_CAP; guest++) {
        if (!guest->here)
            continue;
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            company.mine[seat] = room->seats[seat].holder == guest;
        company.in_charge = room->in_charge == guest;
        Packet packet;
        company_write(&packet, &company);
        packet_send(&packet, room->link, guest->peer, DELIVERY_CERTAIN);
    }
}

static FarewellCause seat_refusal(const GameRoom *room, Role role)
{
    const Guest *holder = game_room_player(room, role);
    if (!holder)
        return FAREWELL_NONE;
    if (holder->away)
        return FAREWELL_SEAT_HELD;
    return role == ROLE_HERO ? FAREWELL_HERO_TAKEN : FAREWELL_UNDERSTUDY_TAKEN;
}

static FarewellCause wish_refusal(const GameRoom *room, SeatWish wish)
{
    FarewellCause hero = seat_refusal(room, ROLE_HERO);
    FarewellCause understudy = seat_refusal(room, ROLE_UNDERSTUDY);
    switch (wish) {
    case WISH_HERO:
        return hero;
    case WISH_UNDERSTUDY:
        return understudy;
    case WISH_BOTH:
        return hero != FAREWELL_NONE ? hero : understudy;
    case WISH_AUDIENCE:
        return game_room_audience(room) >= AUDIENCE_CAP ? FAREWELL_AUDIENCE_FULL : FAREWELL_NONE;
    default:
        if (hero == FAREWELL_NONE || understudy == FAREWELL_NONE)
            return FAREWELL_NONE;
        return hero == FAREWELL_SEAT_HELD || understudy == FAREWELL_SEAT_HELD ? FAREWELL_SEAT_HELD
                                                                              : FAREWELL_SEATS_TAKEN;
    }
}

FarewellCause game_room_refusal(const GameRoom *room, const Join *join, uint32_t ip)
{
    for (const Ban *ban = room->bans; ban < room->bans + min_i32(room->ban_count, BAN_CAP); ban++) {
        if ((ban->by_ip && ban->ip == ip) || ticket_equal(&ban->ticket, &join->ticket))
            return FAREWELL_REMOVED;
    }
    return room->locked ? FAREWELL_LOCKED : wish_refusal(room, join->seat);
}

Micros game_room_held_until(const GameRoom *room, SeatWish wish)
{
    Micros until = INT64_MAX;
    for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++) {
        const Guest *holder = game_room_player(room, role);
        bool wished = wish >= WISH_FIRST_FREE || wish == (SeatWish)role;
        if (wished && holder && holder->away && game_room_identity(room, holder)->held_until < until)
            until = game_room_identity(room, holder)->held_until;
    }
    return until;
}

static void seat_guest(GameRoom *room, const Guest *guest, int32_t seat)
{
    room->seats[seat].holder = guest;
    inbox_open(&room->seats[seat].inbox, game_room_clock(room));
    room->had_hero |= seat == seat_of(room, ROLE_HERO);
}

void game_room_greet(GameRoom *room, Guest *guest, int32_t from_page)
{
    const Programme *programme = &room->recorded.show.programme;
    Welcome greeting = {.sets_pace = guest->sets_pace,
                        .show = room->show,
                        .act_count = programme->act_count,
                        .rehearsal = stage_mark(programme->rehearsal)};
    for (int32_t act = 0; act < programme->act_count; act++)
        greeting.acts[act] = stage_mark(programme->acts[act]);
    Packet packet;
    welcome_write(&packet, &greeting);
    packet_send(&packet, room->link, guest->peer, DELIVERY_CERTAIN);
    guest->recipient = (Recipient){.since = game_room_clock(room)};
    guest->wants_journal =
        guest->wants_journal && journal_tail_send(&room->tail, from_page, room->link, guest->peer);
    announce_company(room);
}

static void bring_in(GameRoom *room, Guest *guest, Peer peer, const Join *join, uint32_t ip)
{
    guest->here = true;
    guest->peer = peer;
    guest->wants_journal = join->wants_journal;
    room->guest_count++;
    Identity *identity = &room->identities[guest - room->guests];
    *identity = (Identity){.ticket = join->ticket, .ip = ip};
    memcpy(identity->name, join->name, LABEL_SIZE);
    game_room_greet(room, guest, join->show == room->show ? join->pages_heard : 0);
}

Guest *game_room_admit(GameRoom *room, Peer peer, const Join *join, uint32_t ip, bool sets_pace)
{
    Guest *guest = room->guests;
    while (guest_has_place(guest))
        guest++;
    bool first = !room->in_charge;
    *guest = (Guest){.sets_pace = sets_pace && first, .may_tamper = first};
    if (first)
        room->in_charge = guest;

    SeatWish wish = join->seat;
    if (wish == WISH_FIRST_FREE)
        wish = game_room_player(room, ROLE_HERO) ? WISH_UNDERSTUDY : WISH_HERO;
    if (wish == WISH_HERO || wish == WISH_BOTH)
        seat_guest(room, guest, seat_of(room, ROLE_HERO));
    if (wish == WISH_UNDERSTUDY || wish == WISH_BOTH)
        seat_guest(room, guest, seat_of(room, ROLE_UNDERSTUDY));
    bring_in(room, guest, peer, join, ip);
    if (guest->sets_pace) {
        room->pace_setter = guest;
        game_room_step(room); // it has nothing to send inputs for until it has a snapshot
    }
    return guest;
}

void game_room_hold(GameRoom *room, Guest *guest, Micros until)
{
    guest->here = false;
    guest->away = true;
    room->guest_count--;
    room->away_count++;
    room->identities[guest - room->guests].held_until = until;
    announce_company(room);
}

void game_room_readmit(GameRoom *room, Guest *guest, Peer peer, const Join *join, uint32_t ip)
{
    guest->away = false;
    room->away_count--;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].holder == guest)
            seat_guest(room, guest, seat);
    }
    bring_in(room, guest, peer, join, ip);
}

// A player before a watcher, so that a locked room always has someone to unlock it.
static const Guest *next_in_charge(const GameRoom *room)
{
    const Guest *next = NULL;
    for (const Guest *guest = room->guests; guest < room->guests + GUEST_CAP; guest++) {
        if (guest_has_place(guest) &&
            (!next || game_room_seats_held(room, guest) > game_room_seats_held(room, next)))
            next = guest;
    }
    return next;
}

void game_room_dismiss(GameRoom *room, Guest *guest)
{
    if (guest->here && guest->wants_journal)
        game_room_turn_page(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].holder == guest)
            room->seats[seat].holder = NULL;
    }
    if (room->pace_setter == guest)
        room->pace_setter = NULL;
    room->guest_count -= guest->here;
    room->away_count -= guest->away;
    *guest = (Guest){0};
    if (room->in_charge == guest)
        room->in_charge = next_in_charge(room);
    announce_company(room);
}

void game_room_offer_seat(GameRoom *room, Guest *guest, Role role)
{
    if (game_room_seats_held(room, guest) > 0 || game_room_player(room, role))
        return;
    seat_guest(room, guest, seat_of(room, role));
    announce_company(room);
}

bool game_room_change_parts(GameRoom *room, const Guest *guest)
{
    const Bill *bill = &recorded_show_tableau(&room->recorded)->bill;
    const Guest *other = game_room_player(room, ROLE_UNDERSTUDY);
    if (bill->phase != PHASE_ENDING || bill->double_bill || game_room_player(room, ROLE_HERO) != guest ||
        !other || other == guest || !other->here)
        return false;
    seat_guest(room, other, seat_of(room, ROLE_HERO));
    seat_guest(room, guest, seat_of(room, ROLE_UNDERSTUDY));
    // As the new Tansy's own order, so that the show and its journal need know nothing of the swap.
    inbox_post(&room->seats[bill->hero_seat].inbox, bill->clock, &(Intent){.order = ORDER_AGAIN}, 1,
               bill->clock);
    announce_company(room);
    return true;
}

void game_room_lock(GameRoom *room, bool locked)
{
    room->locked = locked;
    announce_company(room);
}

void game_room_ban(GameRoom *room, const Guest *guest)
{
    const Identity *identity = game_room_identity(room, guest);
    room->bans[room->ban_count++ % BAN_CAP] =
        (Ban){identity->ticket, identity->ip, identity->ip != game_room_identity(room, room->in_charge)->ip};
}
