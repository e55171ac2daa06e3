// The Understudy when nobody has the seat. It presses the keys that a player would, as often and as well as
// the stage's `empty_seat` says, and plays each body with that body's own AI.
#pragma once

#include "sim/server_state.h"

// Whether the AI should take a glove that nobody has.
bool glove_ai_is_wanted(const Rules *rules, const Tableau *tableau);
Intent glove_ai_intent(const Rules *rules, const Tableau *tableau, ServerState *server);
