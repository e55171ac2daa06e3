// Listens to the real mix. SDL's disk driver writes it into a pipe, which holds the mixer back until it is
// read, so that time passes only as fast as a test listens.
#pragma once

#include "audio/audio.h"
#include "studio/tape.h"
#include "support/testing.h"

enum { BOOTH_TICK_FRAMES = TAPE_RATE / TICKS_PER_SECOND };

typedef struct {
    Audio *audio;
    Cast cast;
    Level level;
    Frame frame; // in play, with the view at (0, 0)
    Tape tape;
    int pipe[2];
} Booth;

// For cmocka: the state is a Booth.
int booth_open(void **state);
int booth_close(void **state);
#define in_booth(test) cmocka_unit_test_setup_teardown(test, booth_open, booth_close)

// Takes the next BOOTH_TICK_FRAMES of the mix.
void booth_hear(const Booth *booth, float *out);
// Plays the frame for so long, a tick at a time, with its events in the first. The tape lasts until the next
// call.
Tape booth_listen(Booth *booth, double seconds);
// Changes the level's music, and waits for the last piece to fade.
void booth_change_music(Booth *booth, const char *piece);
Event *booth_add_event(Booth *booth, EventKind kind, const char *part, int32_t value);

// As assert_between, for what is not whole.
#define assert_figure(value, low, high) booth_check_figure(value, low, high, #value, __LINE__)
void booth_check_figure(double value, double low, double high, const char *what, int line);
