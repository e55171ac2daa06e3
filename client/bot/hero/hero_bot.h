// Tansy, played by a bot. Her errands give a goal, the chart a course to it, and at each decision she tries
// moves against her forecast of the puppets. Her reflexes make her late, and now and then wrong.
#pragma once

#include "bot/hero/goals.h"
#include "bot/navigation/steering.h"
#include "bot/reflexes.h"

// All zeros to begin with.
typedef struct {
    const NavGraph *graph;
    int32_t epoch, cut; // the Tableau's, to notice a new stage, take or room
    Goals goals;
    Forecast forecast;
    Steering steering;
    bool has_move;
    bool lost; // her chart has shown no way on since she came on, at the start, a chalk mark or a door
    int32_t nearest, nearest_at; // the least distance to her goal, and when she reached it
    int32_t goal;                // the errand's spot then
    int32_t decided_at;
    uint16_t held;
    int32_t held_until;    // after a slip or a hit, her keys stay as they are until then
    int32_t unaware_until; // and she does not think again until then
    int32_t hits_taken;
    int32_t swing_at; // a mistimed swing is held back until then
    uint32_t struck;  // Tansy.swing_struck at the last forecast
} HeroBot;

Intent hero_bot_play(HeroBot *hero, Reflexes *reflexes, const NavGraph *graph, const Rules *rules,
                     const Tableau *tableau);
// Frees what it keeps about the stage.
void hero_bot_reset(HeroBot *hero);
