// A room on a server: one performance, and the clients who play in it or watch it.
// (A Room, in the sim, is part of a stage's map.)
#pragma once

#include "game/broadcast.h"
#include "game/inbox.h"
#include "game/performance.h"

enum { AUDIENCE_CAP = 14, GUEST_CAP = SEAT_COUNT + AUDIENCE_CAP };

// One client. It may hold no seat, one, or both.
typedef struct {
    bool here;
    bool sets_pace, wants_journal, may_tamper;
    Peer peer;
    Viewer viewer;
} Guest;

typedef struct {
    const Guest *holder; // or NULL
    Inbox inbox;
} Stall;

typedef struct {
    Link *link;
    const Schema *schema;
    const Guest *pace_setter; // or NULL, if the server's clock steps the room
    int32_t guest_count;
    Stall stalls[SEAT_COUNT];
    Guest guests[GUEST_CAP];
    Performance performance;
    Reel reel;
    Archive archive;
    char name[LABEL_SIZE];
    char guest_names[GUEST_CAP][LABEL_SIZE];
} Auditorium;

// `room` is all zeros but for its performance, which is open.
void auditorium_open(Auditorium *room, const char *name, Link *link, const Schema *schema);
// NULL comes with the cause. Only a room's first guest can set its pace.
Guest *auditorium_admit(Auditorium *room, Peer peer, const Join *join, bool sets_pace, FarewellCause *cause);
void auditorium_dismiss(Auditorium *room, Guest *guest);

void auditorium_hear(Auditorium *room, Guest *guest, const Inputs *inputs);
// Does nothing unless the guest has no seat and that one is free.
void auditorium_offer_seat(Auditorium *room, Guest *guest, Role role);
void auditorium_step(Auditorium *room);

int32_t auditorium_clock(const Auditorium *room);
int32_t auditorium_seats_held(const Auditorium *room, const Guest *guest);
