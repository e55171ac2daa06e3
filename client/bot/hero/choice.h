// Which move to make next: the course's own if a trial of it goes well, and otherwise the best of those
// nearby.
#pragma once

#include "base/random.h"
#include "bot/hero/trial.h"

// `spot` is where she is, or NO_SPOT in the air. `impatience` is how long she has got no further: the
// longer, the more harm she will risk.
Pilot choice_make(const Outlook *outlook, int32_t spot, int32_t impatience);
// The same in the middle of a move, which she keeps to unless another is clearly better.
Pilot choice_review(const Outlook *outlook, Pilot current, int32_t impatience);
// The wrong keys for what she meant to do from `spot`.
Move choice_blunder(const Chart *chart, int32_t spot, Move meant, Random *random);
