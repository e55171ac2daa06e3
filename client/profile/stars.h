// The stars of a review: one for clearing a stage, and one for each of four feats in the same performance.
#pragma once

#include "data/rules.h"
#include "sim/tableau.h"

typedef enum { STAR_CLEARED, STAR_TAKES, STAR_HITS, STAR_TIME, STAR_APPLAUSE, STAR_COUNT } Star;

// The stage's own, with an estimate for whatever it leaves out.
Par stage_par(const Rules *rules);

// By how many takes, hits, seconds or how much Applause that star was missed; 0 if it was won.
int32_t star_shortfall(Star star, Par par, const StageResult *result);
int32_t stars_won(Par par, const StageResult *result);
// The one that was most nearly won, or STAR_COUNT if all were.
Star star_nearest(Par par, const StageResult *result);
