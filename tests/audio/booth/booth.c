#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for F_SETPIPE_SZ
#include "booth/booth.h"

#include "base/paths.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int audio_fixture_open(void **state)
{
    AudioFixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_int_equal(pipe(fixture->pipe), 0);
    assert_true(fcntl(fixture->pipe[0], F_SETPIPE_SZ, 4096) > 0);
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    setenv("SDL_DISKAUDIOFILE", path_format("/dev/fd/%d", fixture->pipe[1]).text, 1);
    Error error = {0};
    Blob cast = {0};
    if (file_read(path_shipped("data/cast.json").text, 1 << 20, &cast, &error) &&
        cast_parse("cast.json", cast.bytes, cast.size, &fixture->cast, &error))
        fixture->audio = audio_open(&error);
    blob_free(&cast);
    assert_string_equal(error.text, "");
    fixture->frame.rules = (Rules){.cast = &fixture->cast, .level = &fixture->level};
    fixture->frame.tableau.match.phase = PHASE_PLAY;
    return 0;
}

int audio_fixture_close(void **state)
{
    AudioFixture *fixture = *state;
    // With nobody reading, the mixer's last write fails instead of waiting.
    close(fixture->pipe[0]);
    audio_close(fixture->audio);
    close(fixture->pipe[1]);
    audio_buffer_destroy(&fixture->buffer);
    free(fixture);
    return 0;
}

void audio_fixture_read_tick(const AudioFixture *fixture, float *out)
{
    int16_t samples[2 * FRAMES_PER_TICK];
    for (size_t have = 0; have < sizeof samples;) {
        ssize_t got = read(fixture->pipe[0], (char *)samples + have, sizeof samples - have);
        assert_true(got > 0);
        have += (size_t)got;
    }
    for (int i = 0; i < COUNT_OF(samples); i++)
        *out++ = (float)samples[i] / 32768;
}

AudioBuffer audio_fixture_record(AudioFixture *fixture, double seconds)
{
    Error error;
    int ticks = frames_in(seconds) / FRAMES_PER_TICK;
    audio_buffer_destroy(&fixture->buffer);
    assert_true(audio_buffer_create(&fixture->buffer, ticks * FRAMES_PER_TICK, 2, &error));
    for (int tick = 0; tick < ticks; tick++) {
        Tableau *tableau = &fixture->frame.tableau;
        tableau->tick += phase_runs_stage(tableau->match.phase);
        if (tableau->beat.length_ticks && tableau->tick >= tableau->beat.since + tableau->beat.length_ticks) {
            tableau->beat.count++;
            tableau->beat.since = tableau->tick;
        }
        audio_update(fixture->audio, &fixture->frame);
        fixture->frame.event_count = 0;
        audio_fixture_read_tick(fixture, &fixture->buffer.samples[2 * tick * FRAMES_PER_TICK]);
    }
    return fixture->buffer;
}

void audio_fixture_change_music(AudioFixture *fixture, const char *piece)
{
    fixture->level.music[0] = '\0';
    audio_fixture_record(fixture, 2);
    snprintf(fixture->level.music, sizeof fixture->level.music, "%s", piece);
}

Event *audio_fixture_add_event(AudioFixture *fixture, EventKind kind, const char *part, int32_t value)
{
    Event *event = &fixture->frame.events[fixture->frame.event_count++];
    int32_t subject = part ? cast_find(&fixture->cast, part) : 0;
    assert_int_not_equal(subject, NO_ACTOR_TYPE);
    *event = (Event){.kind = (int32_t)kind, .subject = subject, .value = value, .x = 640, .y = 400};
    return event;
}

void audio_fixture_check_figure(double value, double low, double high, const char *what, int line)
{
    if (!(value >= low && value <= high))
        fail_msg("line %d: %s is %g, not from %g to %g", line, what, value, low, high);
}
