// Who is in a room, and in which seat.
#include "game/game_room.h"

#include <string.h>

int32_t game_room_seats_held(const GameRoom *room, const Member *member)
{
    return (room->seats[0].holder == member) + (room->seats[1].holder == member);
}

static int32_t seat_of(const GameRoom *room, Role role)
{
    return role_seat(&recorded_show_tableau(&room->recorded)->match, role);
}

const Member *game_room_player(const GameRoom *room, Role role)
{
    return room->seats[seat_of(room, role)].holder;
}

const Identity *game_room_identity(const GameRoom *room, const Member *member)
{
    return &room->identities[member - room->members];
}

int32_t game_room_audience(const GameRoom *room)
{
    const Member *first = room->seats[0].holder;
    const Member *second = room->seats[1].holder;
    return room->connected_count + room->away_count - (first != NULL) - (second && second != first);
}

Member *game_room_ticket_holder(GameRoom *room, const Ticket *ticket)
{
    for (int32_t i = 0; i < MEMBER_CAP; i++) {
        if (member_exists(&room->members[i]) && ticket_equal(&room->identities[i].ticket, ticket))
            return &room->members[i];
    }
    return NULL;
}

static void announce_company(GameRoom *room)
{
    Roster roster = {.audience = game_room_audience(room), .locked = room->locked, .code = room->code};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *holder = room->seats[seat].holder;
        roster.taken[seat] = holder != NULL;
        roster.disconnected[seat] = holder && holder->away;
        if (holder)
            memcpy(roster.names[seat], game_room_identity(room, holder)->name, DISPLAY_NAME_SIZE);
    }
    for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        if (!member->connected)
            continue;
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            roster.mine[seat] = room->seats[seat].holder == member;
        roster.is_owner = room->owner == member;
        Packet packet;
        roster_write(&packet, &roster);
        packet_send(&packet, room->link, member->peer, RELIABLE);
    }
}

static DisconnectCause seat_refusal(const GameRoom *room, Role role)
{
    const Member *holder = game_room_player(room, role);
    if (!holder)
        return DISCONNECT_NONE;
    if (holder->away)
        return DISCONNECT_SEAT_HELD;
    return role == ROLE_HERO ? DISCONNECT_HERO_TAKEN : DISCONNECT_UNDERSTUDY_TAKEN;
}

static DisconnectCause wish_refusal(const GameRoom *room, SeatChoice wish)
{
    DisconnectCause hero = seat_refusal(room, ROLE_HERO);
    DisconnectCause understudy = seat_refusal(room, ROLE_UNDERSTUDY);
    switch (wish) {
    case SEAT_CHOICE_HERO:
        return hero;
    case SEAT_CHOICE_UNDERSTUDY:
        return understudy;
    case SEAT_CHOICE_BOTH:
        return hero != DISCONNECT_NONE ? hero : understudy;
    case SEAT_CHOICE_AUDIENCE:
        return game_room_audience(room) >= AUDIENCE_CAP ? DISCONNECT_AUDIENCE_FULL : DISCONNECT_NONE;
    default:
        if (hero == DISCONNECT_NONE || understudy == DISCONNECT_NONE)
            return DISCONNECT_NONE;
        return hero == DISCONNECT_SEAT_HELD || understudy == DISCONNECT_SEAT_HELD ? DISCONNECT_SEAT_HELD
                                                                                  : DISCONNECT_SEATS_TAKEN;
    }
}

DisconnectCause game_room_refusal(const GameRoom *room, const Join *join, uint32_t ip)
{
    for (const Ban *ban = room->bans; ban < room->bans + min_i32(room->ban_count, BAN_CAP); ban++) {
        if ((ban->by_ip && ban->ip == ip) || ticket_equal(&ban->ticket, &join->ticket))
            return DISCONNECT_REMOVED;
    }
    return room->locked ? DISCONNECT_LOCKED : wish_refusal(room, join->seat);
}

Micros game_room_held_until(const GameRoom *room, SeatChoice wish)
{
    Micros until = INT64_MAX;
    for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++) {
        const Member *holder = game_room_player(room, role);
        bool wished = wish >= SEAT_CHOICE_FIRST_FREE || wish == (SeatChoice)role;
        if (wished && holder && holder->away && game_room_identity(room, holder)->held_until < until)
            until = game_room_identity(room, holder)->held_until;
    }
    return until;
}

static void seat_guest(GameRoom *room, const Member *member, int32_t seat)
{
    room->seats[seat].holder = member;
    input_buffer_reset(&room->seats[seat].inputs, game_room_clock(room));
    room->had_hero |= seat == seat_of(room, ROLE_HERO);
}

void game_room_send_welcome(GameRoom *room, Member *member, int32_t from_page)
{
    const Playlist *playlist = &room->recorded.show.programme;
    Welcome greeting = {.lockstep = member->lockstep,
                        .show_id = room->show_id,
                        .act_count = playlist->act_count,
                        .rehearsal = stage_id(playlist->rehearsal)};
    for (int32_t act = 0; act < playlist->act_count; act++)
        greeting.acts[act] = stage_id(playlist->acts[act]);
    Packet packet;
    welcome_write(&packet, &greeting);
    packet_send(&packet, room->link, member->peer, RELIABLE);
    member->recipient = (Recipient){.joined_at = game_room_clock(room)};
    member->wants_journal =
        member->wants_journal && journal_tail_send(&room->tail, from_page, room->link, member->peer);
    announce_company(room);
}

static void bring_in(GameRoom *room, Member *member, Peer peer, const Join *join, uint32_t ip)
{
    member->connected = true;
    member->peer = peer;
    member->wants_journal = join->wants_journal;
    room->connected_count++;
    Identity *identity = &room->identities[member - room->members];
    *identity = (Identity){.ticket = join->ticket, .ip = ip};
    memcpy(identity->name, join->name, DISPLAY_NAME_SIZE);
    game_room_send_welcome(room, member, join->show_id == room->show_id ? join->pages_received : 0);
}

Member *game_room_admit(GameRoom *room, Peer peer, const Join *join, uint32_t ip, bool sets_pace)
{
    Member *member = room->members;
    while (member_exists(member))
        member++;
    bool first = !room->owner;
    *member = (Member){.lockstep = sets_pace && first, .allows_dev_orders = first};
    if (first)
        room->owner = member;

    SeatChoice wish = join->seat;
    if (wish == SEAT_CHOICE_FIRST_FREE)
        wish = game_room_player(room, ROLE_HERO) ? SEAT_CHOICE_UNDERSTUDY : SEAT_CHOICE_HERO;
    if (wish == SEAT_CHOICE_HERO || wish == SEAT_CHOICE_BOTH)
        seat_guest(room, member, seat_of(room, ROLE_HERO));
    if (wish == SEAT_CHOICE_UNDERSTUDY || wish == SEAT_CHOICE_BOTH)
        seat_guest(room, member, seat_of(room, ROLE_UNDERSTUDY));
    bring_in(room, member, peer, join, ip);
    if (member->lockstep) {
        room->lockstep_member = member;
        game_room_step(room); // it has nothing to send inputs for until it has a snapshot
    }
    return member;
}

void game_room_hold(GameRoom *room, Member *member, Micros until)
{
    member->connected = false;
    member->away = true;
    room->connected_count--;
    room->away_count++;
    room->identities[member - room->members].held_until = until;
    announce_company(room);
}

void game_room_readmit(GameRoom *room, Member *member, Peer peer, const Join *join, uint32_t ip)
{
    member->away = false;
    room->away_count--;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].holder == member)
            seat_guest(room, member, seat);
    }
    bring_in(room, member, peer, join, ip);
}

// A player before a watcher, so that a locked room always has someone to unlock it.
static const Member *next_in_charge(const GameRoom *room)
{
    const Member *next = NULL;
    for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        if (member_exists(member) &&
            (!next || game_room_seats_held(room, member) > game_room_seats_held(room, next)))
            next = member;
    }
    return next;
}

void game_room_remove_member(GameRoom *room, Member *member)
{
    if (member->connected && member->wants_journal)
        game_room_flush_journal(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].holder == member)
            room->seats[seat].holder = NULL;
    }
    if (room->lockstep_member == member)
        room->lockstep_member = NULL;
    room->connected_count -= member->connected;
    room->away_count -= member->away;
    *member = (Member){0};
    if (room->owner == member)
        room->owner = next_in_charge(room);
    announce_company(room);
}

void game_room_take_seat(GameRoom *room, Member *member, Role role)
{
    if (game_room_seats_held(room, member) > 0 || game_room_player(room, role))
        return;
    seat_guest(room, member, seat_of(room, role));
    announce_company(room);
}

bool game_room_swap_roles(GameRoom *room, const Member *member)
{
    const MatchState *match = &recorded_show_tableau(&room->recorded)->match;
    const Member *other = game_room_player(room, ROLE_UNDERSTUDY);
    if (match->phase != PHASE_ENDING || match->double_bill || game_room_player(room, ROLE_HERO) != member ||
        !other || other == member || !other->connected)
        return false;
    seat_guest(room, other, seat_of(room, ROLE_HERO));
    seat_guest(room, member, seat_of(room, ROLE_UNDERSTUDY));
    // As the new Tansy's own order, so that the show and its journal need know nothing of the swap.
    input_buffer_add(&room->seats[match->hero_seat].inputs, match->clock, &(Intent){.order = ORDER_AGAIN}, 1,
                     match->clock);
    announce_company(room);
    return true;
}

void game_room_lock(GameRoom *room, bool locked)
{
    room->locked = locked;
    announce_company(room);
}

void game_room_ban(GameRoom *room, const Member *member)
{
    const Identity *identity = game_room_identity(room, member);
    room->bans[room->ban_count++ % BAN_CAP] =
        (Ban){identity->ticket, identity->ip, identity->ip != game_room_identity(room, room->owner)->ip};
}
