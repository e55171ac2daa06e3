// Listens to the real mix. SDL's disk driver writes it into a pipe, which holds the mixer back until it is
// read, so that time passes only as fast as a test listens.
#pragma once

#include "audio/audio.h"
#include "studio/audio_buffer.h"
#include "support/testing.h"

enum { FRAMES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND };

typedef struct {
    Audio *audio;
    Cast cast;
    Level level;
    Frame frame; // in play, with the view at (0, 0)
    AudioBuffer buffer;
    int pipe[2];
} AudioFixture;

// For cmocka: the state is a AudioFixture.
int audio_fixture_open(void **state);
int audio_fixture_close(void **state);
#define audio_test(test) cmocka_unit_test_setup_teardown(test, audio_fixture_open, audio_fixture_close)

// Takes the next FRAMES_PER_TICK of the mix.
void audio_fixture_read_tick(const AudioFixture *fixture, float *out);
// Plays the frame for so long, a tick at a time, with its events in the first. The tape lasts until the next
// call.
AudioBuffer audio_fixture_record(AudioFixture *fixture, double seconds);
// Changes the level's music, and waits for the last piece to fade.
void audio_fixture_change_music(AudioFixture *fixture, const char *piece);
Event *audio_fixture_add_event(AudioFixture *fixture, EventKind kind, const char *part, int32_t value);

// As assert_between, for what is not whole.
#define assert_figure(value, low, high) audio_fixture_check_figure(value, low, high, #value, __LINE__)
void audio_fixture_check_figure(double value, double low, double high, const char *what, int line);
