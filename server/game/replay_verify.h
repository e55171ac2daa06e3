// Running a replay's inputs again, to see that they still give the same show.
#pragma once

#include "game/show.h"
#include "replay/replay.h"

#include <jansson.h>

// False names the first second that diverges, or why it cannot be run. `*report` is for as far as it got,
// or NULL if it could not begin; the caller owns it.
bool verify_replay(const Replay *replay, json_t **report, Error *error);
// The same, but it stops when the room's clock reaches `clock`.
bool verify_until(const Replay *replay, int32_t clock, json_t **report, Error *error);
// The hero's report, with `state_hash`.
json_t *verify_report(const Show *show);
