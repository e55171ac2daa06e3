// What the hero bot takes the stage to be now. It starts from what the bot perceived a reaction time ago, and
// assumes that each actor keeps doing what it was doing: a client cannot see their AI, or a player's keys.
#pragma once

#include "bot/reflexes.h"
#include "bot/work_meter.h"
#include "sim/behaviour.h"

// Two guesses at a played body's warning. In the first it stays on the floor, and ends soon if it is being
// drawn out. In the second it hops to meet her if she is in the air, and ends late.
typedef enum { GUESS_PLAIN, GUESS_WILY, GUESS_COUNT } Guess;

typedef struct {
    Tableau tableau;      // Tansy as she is, and only the actors and triggers that the bot has noticed
    int32_t actors_ahead; // its timing error: the actors' clock is this far ahead of the tableau's
    uint32_t held;        // a bit for the slot of each warning that it has seen being drawn out
    int32_t release_tick; // when it expects those to end, on the actors' clock
    bool expects_hop;
    bool in_doubt; // the Guess makes a difference
} Belief;

// False if there is nothing to predict. From `now` it takes only Tansy, the effects of her own hits, and the
// scenery. If the meter runs out, the actors stand still.
bool belief_form(Belief *belief, const Rules *rules, const Reflexes *reflexes, const Tableau *now,
                 Guess which, WorkMeter *meter);
// The two halves of a tick. Tansy moves between them. The beat goes with the actors, and keeps their time.
void belief_step_machinery(Belief *belief, const Rules *rules);
void belief_step_actors(Belief *belief, const Rules *rules);
// Advances it to `now`, with nothing new perceived.
void belief_follow(Belief *belief, const Rules *rules, const Tableau *now);
