// The Understudy's practice. Each room of its stage is one lesson, with a stand-in where Tansy would be.
#pragma once

#include "sim/stage.h"

// False for the rehearsal of an old replay, which is one room with nobody in it.
static inline bool rehearsal_has_lessons(const Level *level)
{
    return level->room_count > 1;
}

// Whether there is a sign to the lesson before (-1) or after (1) this one, and where it hangs, from the
// view's corner.
bool rehearsal_has_sign(const Rules *rules, const Tableau *tableau, int32_t way);
Point rehearsal_sign_position(int32_t way);
// The way of the sign that the context button would follow, or 0.
int32_t rehearsal_sign_at_glove(const Rules *rules, const Tableau *tableau);

// One tick, in place of stage_step. Nothing runs out, and outside a set piece puppets move only when played.
void rehearsal_step(const Rules *rules, StageState *stage, Intent hero, Intent understudy);
