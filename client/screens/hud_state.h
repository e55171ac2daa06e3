// What the HUD and the overlays know about a session, for one frame.
#pragma once

#include "client/net/net_lobby.h"
#include "profile/collection.h"

enum { NO_PLAYER = -1 };

typedef enum { FILL_IN_BOT_UNAVAILABLE, FILL_IN_BOT_AVAILABLE, FILL_IN_BOT_PLAYING } FillInBotState;

typedef struct {
    const Frame *frame;
    const Roster *roster;
    const NetStats *net_stats;
    int players[SEAT_COUNT];    // by seat: the index of the local player in it, or NO_PLAYER
    const char *invite_address; // the address at which a friend can join, or ""
    bool online;                // hosting or joined, so there may be remote players
    bool hosting;               // leaving stops the server
    bool server_lost;           // only at an ending, which the player may finish reading
    bool dev;                   // started with --dev
    bool new_best;              // at an ending: the run set a personal best
    FillInBotState fill_in_bot;
    const LobbyView *lobby;       // NULL unless the room has one to go back to
    int32_t lobby_seconds_left;   // at an ending: until it does, or 0
    const Playlist *playlist;     // the room's; with NULL there are no reviews
    const Collection *collection; // the player's; NULL unless the playlist is the show
} HudState;

// Whether the stage is running, or about to after a countdown.
static inline bool phase_is_live(int32_t phase)
{
    return phase_runs_stage(phase) || phase == PHASE_COUNT_IN;
}

static inline bool phase_is_behind_curtain(int32_t phase)
{
    return phase == PHASE_SCENE || phase == PHASE_TRICKS || phase == PHASE_HALF_TIME ||
           phase == PHASE_DUEL_RESULT || phase == PHASE_ENDING;
}

static inline const MatchState *hud_state_match(const HudState *state)
{
    return &state->frame->tableau.match;
}

// The local player in that role, or NO_PLAYER.
static inline int hud_state_player(const HudState *state, Role role)
{
    return state->players[role_seat(hud_state_match(state), role)];
}

static inline bool hud_state_is_spectator(const HudState *state)
{
    return state->players[0] == NO_PLAYER && state->players[1] == NO_PLAYER;
}

// The first seat that has a local player.
static inline int32_t hud_state_own_seat(const HudState *state)
{
    return state->players[0] == NO_PLAYER ? 1 : 0;
}

// When one seat is ready, the other one.
static inline int32_t hud_state_awaited_seat(const HudState *state)
{
    return hud_state_match(state)->seats[0].ready ? 1 : 0;
}

// Whether there is nothing to do here until another player comes. A rehearsal is for the Understudy, so
// Tansy's player waits through one.
static inline bool hud_state_is_waiting(const HudState *state)
{
    int32_t phase = hud_state_match(state)->phase;
    return phase == PHASE_WAITING || (phase == PHASE_REHEARSAL && state->roster->kind != MATCH_SHOW &&
                                      state->online && hud_state_player(state, ROLE_HERO) != NO_PLAYER);
}

// Whether the players here are ready, and a remote one is not.
static inline bool hud_state_waits_for_opponent(const HudState *state)
{
    const Seat *seats = hud_state_match(state)->seats;
    return seats[0].ready != seats[1].ready && state->players[hud_state_awaited_seat(state)] == NO_PLAYER;
}

// Whether leaving would disconnect another person.
static inline bool hud_state_hosts_remote_player(const HudState *state)
{
    const Roster *roster = state->roster;
    int remote_players = state->fill_in_bot == FILL_IN_BOT_PLAYING ? -1 : 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        remote_players += roster->taken[seat] && state->players[seat] == NO_PLAYER;
    return state->hosting && remote_players > 0;
}

static inline bool hud_state_has_free_seat(const HudState *state)
{
    return !state->roster->taken[0] || !state->roster->taken[1];
}

static inline int32_t seconds_rounded_up(int32_t ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

// Until the phase times out, rounded up; 0 if it has no time limit.
static inline int32_t hud_state_seconds_left(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t ticks = match->phase_until ? max_i32(1, match->phase_until - match->clock) : 0;
    return seconds_rounded_up(ticks);
}
