// The player's own quickest run of each stage, to race against.
#pragma once

#include "client/net/frame.h"
#include "content/content.h"
#include "profile/best_results.h"

typedef struct Ghost Ghost;

// Reads the replays for the playlist that `stage` (NULL for the show) belongs to, so call it when loading.
// NULL comes with a sentence for the player, if there is nothing to race.
Ghost *ghost_open(const Content *content, ProfileOwner owner, const Level *stage, Error *error);
// NULL is fine.
void ghost_close(Ghost *ghost);

// Tansy as she then was, this long into the act, with her timers shifted to the frame's tick.
// False if she is not to be seen: in another room, say, or on a stage with no best. A NULL ghost is fine.
bool ghost_at(const Ghost *ghost, const Frame *frame, Tansy *tansy);
