// Who comes on and who goes off: waking near the view, sleeping away from it, wing doors and sandbags.
#pragma once

#include "sim/stage.h"

void spawning_step(const Rules *rules, Tableau *tableau, ServerState *server);
// Behind the curtain: everyone off, and then those near the view on their marks.
void spawning_remove_all(const Rules *rules, Tableau *tableau, ServerState *server);
void spawning_populate(const Rules *rules, Tableau *tableau, ServerState *server);
