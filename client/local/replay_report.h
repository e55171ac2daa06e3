// The report of a replay that has been watched.
#pragma once

#include "client/net/replay_player.h"

#include <jansson.h>

// Tansy's, at that moment. Its `state_hash` comes from running the inputs again, and so at the end it is the
// one that --verify gives; a replay that can only be watched has the hash of the snapshot instead.
// The caller owns it.
json_t *replay_report(ReplayPlayer *player, double seconds);
