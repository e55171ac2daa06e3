// A hero bot, and optionally an Understudy bot, playing at full speed with no network.
#pragma once

#include "bot/bot.h"
#include "content/content.h"
#include "local/offline_room.h"

typedef struct {
    OfflineRoomOptions room; // its seed also seeds the bots
    Skill hero, understudy;  // of seats 0 and 1, who change roles in a double bill or a duel
    Griefing griefing;
    Style style; // of the first bot, whenever it is the hero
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

// Does a slice of the work that the bots need before the next tick, and returns whether they are ready.
// Calling it is optional, but keeps offline_match_step short.
bool offline_match_prepare(OfflineMatch *match);
// Plays one tick. False, without playing, if the match has ended.
bool offline_match_step(OfflineMatch *match);
// Each event once, in order, if called until NULL after every step.
const Event *offline_match_next_event(OfflineMatch *match);
