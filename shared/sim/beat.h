// Tableau.beat: the musical time that a boss keeps, and by which it fights.
#pragma once

#include "sim/behaviour.h"

enum { BLOWS_PER_MOVEMENT = 3 };

// In this movement and those before it.
static inline int32_t beat_blows_in_all(const Beat *beat)
{
    return beat->blows + BLOWS_PER_MOVEMENT * max_i32(beat->movement - MOVEMENT_FIRST, 0);
}

static inline int32_t beat_beats_played(const Beat *beat)
{
    return beat->count - beat->section_beat;
}

static inline int32_t beat_bars_played(const Beat *beat)
{
    return beat_beats_played(beat) / BEATS_PER_BAR;
}

// Whether a beat falls on this tick.
static inline bool beat_falls(const Tableau *tableau)
{
    return tableau->beat.since == tableau->tick;
}

static inline bool beat_is_downbeat(const Tableau *tableau)
{
    return beat_falls(tableau) && tableau->beat.count % BEATS_PER_BAR == 0;
}

static inline void beat_begin_section(Beat *beat, BeatSection section)
{
    beat->section = (int32_t)section;
    beat->section_beat = beat->count;
}

// Begins that movement's Andante, at the tempo for the blows that `boss` has kept from an earlier take.
void beat_start(const Rules *rules, Tableau *tableau, const Actor *boss, Movement movement);
int32_t beat_ticks_to_downbeat(const Tableau *tableau);
// With no second player, a boss with movements plays more softly once she has lost a take.
bool beat_plays_softly(const Tableau *tableau);
// How much less a hit then costs her.
int32_t beat_damage_spared(const Tableau *tableau, int32_t damage);

// These are for a BehaviourCode. Each blow and each movement quickens the beat.
void beat_keep_time(const Rules *rules, Tableau *tableau);
void beat_stop(Tableau *tableau, const Actor *actor);
BossFight beat_fight(const Tableau *tableau);
int32_t beat_bar_ticks(const Tableau *tableau);
