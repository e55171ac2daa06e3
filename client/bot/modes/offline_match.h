// A hero bot, and perhaps an Understudy bot, in a room with no network and no waiting.
#pragma once

#include "bot/bot.h"
#include "content/content.h"
#include "local/offline_room.h"

typedef struct {
    OfflineRoomOptions room; // its seed is also that of the bots' mistakes
    Skill hero, understudy;
    Griefing griefing;
} OfflineMatchOptions;

typedef struct {
    OfflineRoom *room;
    Bot *bots[SEAT_COUNT]; // the second may be NULL
    int32_t events_read;
} OfflineMatch;

// Close it even if it fails.
bool offline_match_open(OfflineMatch *match, const Content *content, NavCache *nav_cache,
                        const OfflineMatchOptions *options, Error *error);
// False if the replay could not be written.
bool offline_match_close(OfflineMatch *match, Error *error);

// Plays one tick, unless the show has reached an ending.
bool offline_match_step(OfflineMatch *match);
// Each event once, in order, if called until NULL after every step.
const Event *offline_match_next_event(OfflineMatch *match);
