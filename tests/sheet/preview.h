// One stage played by two bots, as frames to draw. It goes the same way every time.
#pragma once

#include "bot/modes/offline_match.h"
#include "client/net/frame.h"
#include "content/content.h"

typedef struct {
    OfflineMatch match;
    Frame frame;
    int32_t ticks; // played so far
} Preview;

// Close it even if it fails. `charts` saves the bots studying a stage twice.
bool preview_open(Preview *preview, const Content *content, NavCache *nav_cache, const Level *stage,
                  Error *error);
void preview_close(Preview *preview);
// Plays on until `ticks` have been played in all. False if the stage ended first.
bool preview_play_to(Preview *preview, int32_t ticks);

// Plays to the end, and gives the tick at which most is going on in each of `count` equal parts of the stage.
void preview_find_busiest(Preview *preview, int32_t *ticks, int count);
