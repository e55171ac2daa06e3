// Watching a replay, of this release or an earlier one.
#pragma once

#include "play/frame.h"

typedef struct Watch Watch;

// `shipped` stands in for tuning that this release can no longer read, and must outlive the Watch.
Watch *watch_open(const char *path, const Content *shipped, Error *error);
void watch_close(Watch *watch);

double watch_seconds(const Watch *watch);
// Any moment, in any order, as `role` would be shown it. Events come only when time has moved a little
// forward since the last call. NULL comes with an error, if that part of the file is damaged.
const Frame *watch_frame(Watch *watch, double seconds, Role role, Error *error);
