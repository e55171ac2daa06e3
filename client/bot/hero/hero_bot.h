// The bot that plays Tansy. `goals` says where to go, and gives a flow field that leads there. `planner`
// chooses each move by simulating it against the `forecast` of the puppets. In a set piece or against a boss,
// the files named `fight_` take their place. This file adds the delays and mistakes, which are the same for
// both.
#pragma once

#include "bot/hero/fight_goals.h"
#include "bot/hero/goals.h"
#include "bot/navigation/steering.h"
#include "bot/reflexes.h"

typedef struct {
    bool on;
    Belief beliefs[GUESS_COUNT];
    FightGoals goals;
    int32_t cards[ACTOR_CAP]; // each foe's, as it last believed
    int32_t fruitful_tick;    // when one of those last changed
} HeroFight;

// Starts as all zeros.
typedef struct {
    Style style;
    const NavGraph *graph;
    int32_t epoch, cut; // the Tableau's, to notice a new stage, take or room
    Goals goals;
    Forecast forecast;
    HeroFight fight;
    int32_t look_tick; // when it last made a forecast, or formed its beliefs

    Steering steering;
    bool has_move;
    bool lost; // the graph has shown no route since the last cut

    int32_t best_distance, best_distance_tick; // the closest that it has come to its goal, and when
    int32_t detour_node;                       // Goals.detour_node at that time

    int32_t decision_tick;
    uint16_t held;
    int32_t held_until;    // after a mistake or a hit, the keys do not change until this tick
    int32_t unaware_until; // and it makes no decision until this one
    int32_t hits_taken;
    int32_t swing_tick; // a mistimed swing is delayed until this tick
    uint32_t struck;    // Tansy.swing_struck at the last look
} HeroBot;

// While the meter is exhausted, it continues its current move and makes no decision.
Intent hero_bot_play(HeroBot *hero, Reflexes *reflexes, const NavGraph *graph, const Rules *rules,
                     const Tableau *tableau, WorkMeter *meter);
// Whether the graph shows no route from where Tansy is.
bool hero_bot_is_lost(const HeroBot *hero);
// Frees what it keeps about the stage.
void hero_bot_reset(HeroBot *hero);
