// The data that the sim plays by: one stage's Rules, and the Playlist of stages that a room plays.
#pragma once

#include "data/level.h"
#include "data/tuning.h"

// The rehearsal's number follows the last act's. It is sent, hashed and stored, so it changes only with the
// rules, and replay.c renumbers it in older replays.
enum { ACT_CAP = 64, ACT_REHEARSAL = ACT_CAP };

typedef struct NearbyThings NearbyThings;
typedef struct ReplayMotion ReplayMotion; // see sim/machinery.h

// What one stage is played by.
typedef struct {
    const Tuning *tuning;
    const Cast *cast;
    const Level *level;
    const NearbyThings *nearby;        // NULL but inside stage_step; see sim/broad_phase.h
    const ReplayMotion *replay_motion; // NULL unless a replay is being watched
} Rules;

// What one room plays, in order. It borrows from a Content. Each entry of `acts` is a stage; an act as
// players know it is a stage and those that follow it with `continues_act`.
typedef struct {
    const Tuning *tuning;
    const Cast *cast;
    const Level *acts[ACT_CAP];
    int32_t act_count;
    const Level *rehearsal;
    const ReplayMotion *replay_motion;
} Playlist;

// `act` is an index, or ACT_REHEARSAL. Make Rules no other way, or a stage's own tuning is lost.
Rules playlist_rules(const Playlist *playlist, int32_t act);

// The acts that players know. Each `stage` is an index into `acts`.

bool playlist_begins_act(const Playlist *playlist, int32_t stage);
bool playlist_ends_act(const Playlist *playlist, int32_t stage);
// The first stage of the act that `stage` is in.
int32_t playlist_act_start(const Playlist *playlist, int32_t stage);
// The Applause in that act that earns a second trick: the sum of its stages' shares, or NO_ENCORE.
int32_t playlist_encore_applause(const Playlist *playlist, int32_t stage);
