#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for F_SETPIPE_SZ
#include "booth/booth.h"

#include "base/paths.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int booth_open(void **state)
{
    Booth *booth = *state = calloc(1, sizeof *booth);
    assert_int_equal(pipe(booth->pipe), 0);
    assert_true(fcntl(booth->pipe[0], F_SETPIPE_SZ, 4096) > 0);
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    setenv("SDL_DISKAUDIOFILE", path_format("/dev/fd/%d", booth->pipe[1]).text, 1);
    Error error = {0};
    Blob cast = {0};
    if (file_read(path_shipped("data/cast.json").text, 1 << 20, &cast, &error) &&
        cast_parse("cast.json", cast.bytes, cast.size, &booth->cast, &error))
        booth->audio = audio_open(&error);
    blob_free(&cast);
    assert_string_equal(error.text, "");
    booth->frame.rules = (Rules){.cast = &booth->cast, .level = &booth->level};
    booth->frame.tableau.bill.phase = PHASE_PLAY;
    return 0;
}

int booth_close(void **state)
{
    Booth *booth = *state;
    // With nobody reading, the mixer's last write fails instead of waiting.
    close(booth->pipe[0]);
    audio_close(booth->audio);
    close(booth->pipe[1]);
    tape_destroy(&booth->tape);
    free(booth);
    return 0;
}

void booth_hear(const Booth *booth, float *out)
{
    int16_t samples[2 * BOOTH_TICK_FRAMES];
    for (size_t have = 0; have < sizeof samples;) {
        ssize_t got = read(booth->pipe[0], (char *)samples + have, sizeof samples - have);
        assert_true(got > 0);
        have += (size_t)got;
    }
    for (int i = 0; i < COUNT_OF(samples); i++)
        *out++ = (float)samples[i] / 32768;
}

Tape booth_listen(Booth *booth, double seconds)
{
    Error error;
    int ticks = frames_in(seconds) / BOOTH_TICK_FRAMES;
    tape_destroy(&booth->tape);
    assert_true(tape_create(&booth->tape, ticks * BOOTH_TICK_FRAMES, 2, &error));
    for (int tick = 0; tick < ticks; tick++) {
        Tableau *tableau = &booth->frame.tableau;
        tableau->tick += phase_runs_stage(tableau->bill.phase);
        if (tableau->beat.length_ticks && tableau->tick >= tableau->beat.since + tableau->beat.length_ticks) {
            tableau->beat.count++;
            tableau->beat.since = tableau->tick;
        }
        audio_follow(booth->audio, &booth->frame);
        booth->frame.event_count = 0;
        booth_hear(booth, &booth->tape.samples[2 * tick * BOOTH_TICK_FRAMES]);
    }
    return booth->tape;
}

void booth_change_music(Booth *booth, const char *piece)
{
    booth->level.music[0] = '\0';
    booth_listen(booth, 2);
    snprintf(booth->level.music, sizeof booth->level.music, "%s", piece);
}

Event *booth_add_event(Booth *booth, EventKind kind, const char *part, int32_t value)
{
    Event *event = &booth->frame.events[booth->frame.event_count++];
    int32_t subject = part ? cast_find(&booth->cast, part) : 0;
    assert_int_not_equal(subject, NO_PART);
    *event = (Event){.kind = (int32_t)kind, .subject = subject, .value = value, .x = 640, .y = 400};
    return event;
}

void booth_check_figure(double value, double low, double high, const char *what, int line)
{
    if (!(value >= low && value <= high))
        fail_msg("line %d: %s is %g, not from %g to %g", line, what, value, low, high);
}
