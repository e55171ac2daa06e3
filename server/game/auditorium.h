// A room on a server: one performance, and the clients who play in it or watch it.
// (A Room, in the sim, is part of a stage's map.) guests.c has their comings and goings.
#pragma once

#include "game/archive.h"
#include "game/broadcast.h"
#include "game/inbox.h"
#include "game/performance.h"

enum { AUDIENCE_CAP = 14, GUEST_CAP = SEAT_COUNT + AUDIENCE_CAP, BAN_CAP = 32 };

// One client. It may hold no seat, one, or both.
typedef struct {
    bool here;
    bool away; // its line has dropped, and its place is kept
    bool sets_pace, wants_journal, may_tamper;
    Peer peer;
    Viewer viewer;
} Guest;

// What is known of a guest that no tick needs.
typedef struct {
    char name[LABEL_SIZE];
    Ticket ticket;
    uint32_t ip;
    Micros held_until; // while it is away
} Identity;

// Someone who was removed.
typedef struct {
    Ticket ticket;
    uint32_t ip;
    bool by_ip; // not if whoever removed them has the same address
} Ban;

typedef struct {
    const Guest *holder; // or NULL
    Inbox inbox;
} SeatState;

typedef struct {
    Link *link;
    const Schema *schema;
    const Guest *pace_setter;        // or NULL, if the server's clock steps the room
    int32_t guest_count, away_count; // the first counts only those who are here
    SeatState seats[SEAT_COUNT];
    Guest guests[GUEST_CAP];
    Performance performance;
    Broadcast broadcast;
    Archive archive;

    char name[LABEL_SIZE];
    RoomCode code; // "" unless it is unlisted
    uint32_t show; // see Welcome
    bool locked, had_hero;
    const Guest *in_charge;
    Identity identities[GUEST_CAP];
    int32_t ban_count;
    Ban bans[BAN_CAP];
} Auditorium;

// Whenever its performance has been opened, which may happen again while every guest is away.
void auditorium_begin(Auditorium *room, uint32_t show);
void auditorium_hear(Auditorium *room, Guest *guest, const Inputs *inputs);
void auditorium_step(Auditorium *room);
void auditorium_turn_page(Auditorium *room);
int32_t auditorium_clock(const Auditorium *room);

// Why that client may not come in, or FAREWELL_NONE.
FarewellCause auditorium_refusal(const Auditorium *room, const Join *join, uint32_t ip);
// When the first of the held seats that would meet that wish is due to be freed.
Micros auditorium_held_until(const Auditorium *room, SeatWish wish);
// For a join that was not refused. Only a room's first guest can set its pace.
Guest *auditorium_admit(Auditorium *room, Peer peer, const Join *join, uint32_t ip, bool sets_pace);
void auditorium_hold(Auditorium *room, Guest *guest, Micros until);
// For a guest that is away.
void auditorium_readmit(Auditorium *room, Guest *guest, Peer peer, const Join *join, uint32_t ip);
// Tells it the programme, the company, and the journal from that page.
void auditorium_greet(Auditorium *room, Guest *guest, int32_t from_page);
void auditorium_dismiss(Auditorium *room, Guest *guest);

// Does nothing unless the guest has no seat and that one is free.
void auditorium_offer_seat(Auditorium *room, Guest *guest, Role role);
// Swaps the two players' seats and starts again. False unless the guest is Tansy, at an ending that is not a
// double bill's, and another guest is here as the Understudy.
bool auditorium_change_parts(Auditorium *room, const Guest *guest);
void auditorium_lock(Auditorium *room, bool locked);
// Keeps it out once it has been dismissed.
void auditorium_ban(Auditorium *room, const Guest *guest);

// These two give NULL if there is none.
Guest *auditorium_ticket_holder(Auditorium *room, const Ticket *ticket);
const Guest *auditorium_player(const Auditorium *room, Role role);
const Identity *auditorium_identity(const Auditorium *room, const Guest *guest);
int32_t auditorium_seats_held(const Auditorium *room, const Guest *guest);
int32_t auditorium_audience(const Auditorium *room);

static inline bool guest_has_place(const Guest *guest)
{
    return guest->here || guest->away;
}
