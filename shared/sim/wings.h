// Who comes on and who goes off: waking near the view, sleeping away from it, wing doors and sandbags.
#pragma once

#include "sim/stage.h"

void wings_step(const Rules *rules, Tableau *tableau, Backstage *backstage);
// Behind the curtain: everyone off, and then those near the view on their marks.
void wings_clear(const Rules *rules, Tableau *tableau, Backstage *backstage);
void wings_set(const Rules *rules, Tableau *tableau, Backstage *backstage);
