// Watching a replay, of this release or an earlier one.
#pragma once

#include "play/frame.h"
#include "replay/replay.h"

typedef struct Watch Watch;

// `shipped` stands in for tuning that this release can no longer read, and must outlive the Watch.
Watch *watch_open(const char *path, const Content *shipped, Error *error);
// The same for a replay already read, which it takes over even if it fails.
Watch *watch_over(Replay *replay, Error *error);
void watch_close(Watch *watch);

const Replay *watch_replay(const Watch *watch);
double watch_seconds(const Watch *watch);
// The room's clock at that moment.
int32_t watch_clock(const Watch *watch, double seconds);

enum { CHAPTER_CAP = 256 };

// Where the curtain rises on an act, or on another try at one.
typedef struct {
    double seconds;
    int32_t epoch;
    const Level *stage;
} Chapter;

const Chapter *watch_chapters(const Watch *watch, int32_t *count);

// Any moment, in any order, as `role` would be shown it. Events come only when time has moved a little
// forward since the last call. NULL comes with an error, if that part of the file is damaged.
const Frame *watch_frame(Watch *watch, double seconds, Role role, Error *error);
