// The second player: their cursor (the glove), their currency (cues), and the puppet that they control.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_NOTHING_NEAR,
    REFUSAL_NO_CUES,
    REFUSAL_CHALK_MARK,
    REFUSAL_BUSY,  // the machine is not ready, or the stage is full
    REFUSAL_PURSE, // nothing else can be cast in that slot
    REFUSAL_COUNT
} Refusal;

typedef struct {
    int32_t target; // an actor's slot or a thing; it may be known and still refused
    int32_t cost;
    Refusal refusal;
} GloveTarget;

// What BUTTON_CONTEXT would step into, and what BUTTON_CUE would set off. From a boss, or a body in a set
// piece, that is the machine nearest to Tansy.
GloveTarget glove_nearest_body(const Rules *rules, const Tableau *tableau);
GloveTarget glove_nearest_machine(const Rules *rules, const Tableau *tableau);
// What BUTTON_NEXT_BODY would jump to: the free body nearest to Tansy, and by preference one on that side
// (-1 or 1) of the glove.
GloveTarget glove_next_body(const Rules *rules, const Tableau *tableau, int32_t side);
// The same for any one of them, as if the glove were beside it.
GloveTarget glove_check_body(const Rules *rules, const Tableau *tableau, int32_t slot);
GloveTarget glove_check_machine(const Rules *rules, const Tableau *tableau, int32_t thing);
// Whether it is a puppet that can be played, and in view.
bool glove_can_play(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Where the glove takes hold of a machine.
Point glove_handle(const Rules *rules, const Tableau *tableau, int32_t thing);

// The glove's middle, on the map.
Point glove_position(const Tableau *tableau);
// The slot of the actor being played, or NO_ACTOR.
int32_t glove_body(const Tableau *tableau);
bool glove_can_step_out(const Rules *rules, const Tableau *tableau, const Actor *body);
// With the Understudy's tricks counted.
int32_t glove_cue_cap(const Rules *rules, const Run *run);
int32_t glove_refill_ticks(const Rules *rules, const Run *run);
int32_t glove_step_in_cost(const Rules *rules, const Tableau *tableau, const Actor *actor);
Fixed glove_with_long_wire(const Rules *rules, const Run *run, Fixed speed_or_reach);

// Its cues stay with the stage, so leaving and coming back gains none. A player takes it over from the AI.
void glove_arrive(Tableau *tableau);
void glove_leave(Tableau *tableau);
// For a cut: takes its body from it, and gives back what that and any machine still warning had cost.
void glove_reset_for_cut(const Rules *rules, Tableau *tableau);
// Moves the glove, or else its body, which nothing else then moves.
void glove_step(const Rules *rules, Tableau *tableau, Intent intent);
