// Tansy's entrances: for a new take, and through a door. Each is a cut, which only the server makes.
#pragma once

#include "sim/stage.h"

// Remembers what a new take from her chalk mark will go back to.
void entrance_note_mark(StageState *stage);
void entrance_for_new_take(const Rules *rules, StageState *stage);
void entrance_through_door(const Rules *rules, StageState *stage);
