// Watching a replay, of this release or an earlier one.
#pragma once

#include "client/net/frame.h"
#include "content/content.h"
#include "replay/replay.h"

typedef struct ReplayPlayer ReplayPlayer;

// `shipped` is the fallback for a tuning or cast that cannot be read, and must outlive the ReplayPlayer.
ReplayPlayer *replay_player_open(const char *path, const Content *shipped, Error *error);
// The same for a replay already read, which it takes over even if it fails.
ReplayPlayer *replay_player_create(Replay *replay, Error *error);
void replay_player_close(ReplayPlayer *player);

const Replay *replay_player_replay(const ReplayPlayer *player);
double replay_player_duration_seconds(const ReplayPlayer *player);
// The room's clock at that moment.
int32_t replay_player_clock(const ReplayPlayer *player, double seconds);

enum { CHAPTER_CAP = 256 };

// Where an act begins, or another try at one.
typedef struct {
    double seconds;
    int32_t epoch;
    const Level *stage;
} Chapter;

const Chapter *replay_player_chapters(const ReplayPlayer *player, int32_t *count);

// Any moment, in any order, as `role` would be shown it. Events come only when time has moved a little
// forward since the last call. NULL comes with an error, if that part of the file is damaged.
const Frame *replay_player_frame(ReplayPlayer *player, double seconds, Role role, Error *error);
