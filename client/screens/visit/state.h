// What the parts of a Visit share.
#pragma once

#include "keeps/ghost.h"
#include "local/local.h"
#include "screens/visit/own_address.h"
#include "screens/visit/visit.h"

struct Visit {
    Content *content; // a branch, with this visit's stage and extra card
    Booking booking;
    Local *local; // NULL when the server is someone else's
    Play *play;
    Micros clock, updated_at; // the show's own time, which may run slow, and the real time
    int32_t speed;

    Bot *bots[SEAT_COUNT]; // for the seats of `play` that no person holds
    Play *stand_in;
    Bot *stand_in_bot;
    bool asked_again; // by a person, at this ending
    bool stumped;     // a bot is, and the player has been told
    Role followed;

    Keeper *keeper; // NULL if nothing is taken home
    Ghost *ghost;
    Error trouble; // yet to be told

    OwnAddress own_address;
    Router *router;
    Invitation invitation;

    Frame frame, ghost_frame;
    Company company;
};

// Against a bot, the seat that the person has.
static inline int32_t own_seat(const Booking *booking)
{
    return booking->seat == WISH_UNDERSTUDY;
}

Play *visit_join(Visit *visit, PlayRequest request, Error *error);

// seats.c
bool seats_hire_bots(Visit *visit, Error *error);
// Who at this screen has it, or NO_PLAYER.
int seats_player_in(const Visit *visit, int32_t seat);
void seats_play(Visit *visit, Input *input, bool hands_off);
StandIn seats_stand_in(const Visit *visit, const Moment *moment);

// invitation.c
void invitation_update(Visit *visit);
// What the stage shows for a friend to join by, or "".
const char *invitation_on_stage(const Visit *visit);
