// A hero bot, and perhaps an Understudy bot, in a room with no network and no waiting.
#pragma once

#include "bot/bot.h"
#include "local/offline.h"

typedef struct {
    OfflineOptions room; // its seed is also that of the bots' mistakes
    Skill hero, understudy;
    Spoiler spoiler;
} DuetOptions;

typedef struct {
    Offline *room;
    Bot *bots[SEAT_COUNT]; // the second may be NULL
    int32_t events_read;
} Duet;

// Close it even if it fails.
bool duet_open(Duet *duet, const Content *content, Atlas *atlas, const DuetOptions *options, Error *error);
// False if the replay could not be written.
bool duet_close(Duet *duet, Error *error);

// Plays one tick, unless the show has reached an ending.
bool duet_step(Duet *duet);
// Each event once, in order, if called until NULL after every step.
const Event *duet_next_event(Duet *duet);
