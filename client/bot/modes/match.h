// A hero bot, and perhaps an Understudy bot, in a room with no network and no waiting.
#pragma once

#include "bot/bot.h"
#include "local/offline.h"

typedef struct {
    OfflineOptions room; // its seed is also that of the bots' mistakes
    Skill hero, understudy;
    Spoiler spoiler;
} MatchOptions;

typedef struct {
    Offline *room;
    Bot *bots[SEAT_COUNT]; // the second may be NULL
    int32_t events_read;
} Match;

// Close it even if it fails.
bool match_open(Match *match, const Content *content, ChartCache *charts, const MatchOptions *options,
                Error *error);
// False if the replay could not be written.
bool match_close(Match *match, Error *error);

// Plays one tick, unless the show has reached an ending.
bool match_step(Match *match);
// Each event once, in order, if called until NULL after every step.
const Event *match_next_event(Match *match);
