// All that the HUD and the cards know of a performance, for one frame.
#pragma once

#include "play/play.h"

enum { NO_PLAYER = -1 };

typedef enum { STAND_IN_NOT_OFFERED, STAND_IN_OFFERED, STAND_IN_PLAYING } StandIn;

typedef struct {
    const Frame *frame;
    const Company *company;
    const LineFigures *line;
    int players[SEAT_COUNT]; // by seat: which person at this screen has it, or NO_PLAYER
    const char *invitation;  // the address at which a friend can join, or ""
    bool shared;             // somebody may be far away
    bool hosting;            // leaving ends it for everyone
    bool abandoned;          // at an ending: the server has gone, and there is only the reading to finish
    bool dev;
    bool new_best; // at an ending
    StandIn stand_in;
} Moment;

// The stage is running, or is being counted in.
static inline bool phase_is_live(int32_t phase)
{
    return phase_runs_stage(phase) || phase == PHASE_COUNT_IN;
}

static inline bool phase_is_behind_curtain(int32_t phase)
{
    return phase == PHASE_SCENE || phase == PHASE_TRICKS || phase == PHASE_HALF_TIME || phase == PHASE_ENDING;
}

static inline const Bill *moment_bill(const Moment *moment)
{
    return &moment->frame->tableau.bill;
}

// Who at this screen plays that part, or NO_PLAYER.
static inline int moment_player(const Moment *moment, Role role)
{
    return moment->players[role_seat(moment_bill(moment), role)];
}

static inline bool moment_only_watches(const Moment *moment)
{
    return moment->players[0] == NO_PLAYER && moment->players[1] == NO_PLAYER;
}

// The first that is played from this screen.
static inline int32_t moment_own_seat(const Moment *moment)
{
    return moment->players[0] == NO_PLAYER ? 1 : 0;
}

// The seat that the show is waiting for, once the other is ready.
static inline int32_t moment_awaited_seat(const Moment *moment)
{
    return moment_bill(moment)->seats[0].ready ? 1 : 0;
}

// Whether leaving would end the show for a person elsewhere.
static inline bool moment_hosts_a_friend(const Moment *moment)
{
    const Company *company = moment->company;
    int guests = moment->stand_in == STAND_IN_PLAYING ? -1 : 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        guests += company->taken[seat] && moment->players[seat] == NO_PLAYER;
    return moment->hosting && guests > 0;
}

static inline bool moment_has_free_seat(const Moment *moment)
{
    return !moment->company->taken[0] || !moment->company->taken[1];
}

// Rounded up; 0 if the phase has no limit.
static inline int32_t moment_seconds_left(const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    int32_t ticks = bill->phase_until ? max_i32(1, bill->phase_until - bill->clock) : 0;
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
