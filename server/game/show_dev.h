// The tuning keys of --dev. Private to the show.
#pragma once

#include "game/show.h"

// True if the stage should move one tick although it is held.
bool show_apply_dev_order(Show *show, int32_t order);
