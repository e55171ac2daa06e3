// One stage played by two bots, as frames to draw. It goes the same way every time.
#pragma once

#include "bot/duet.h"
#include "play/frame.h"

typedef struct {
    Duet duet;
    Frame frame;
    int32_t ticks; // played so far
} Tryout;

// Close it even if it fails. `atlas` saves the bots studying a stage twice.
bool tryout_open(Tryout *tryout, const Content *content, Atlas *atlas, const Level *stage, Error *error);
void tryout_close(Tryout *tryout);
// Plays on until `ticks` have been played in all. False if the stage ended first.
bool tryout_play_to(Tryout *tryout, int32_t ticks);

// Plays to the end, and gives the tick at which most is going on in each of `count` equal parts of the stage.
void tryout_find_busiest(Tryout *tryout, int32_t *ticks, int count);
