// The effects, as they come out of the real mixer.
#include "booth/booth.h"

#include "audio/mix.h"
#include "audio/plot.h"
#include "base/random.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static double loudness_of_event(Booth *booth, double seconds)
{
    Tape tape = booth_listen(booth, seconds);
    return tape_punch(&tape);
}

static void wait_for_silence(Booth *booth)
{
    for (Tape tape = booth_listen(booth, 0.2); tape_peak(&tape) > 0;)
        tape = booth_listen(booth, 0.2);
}

static void every_event_is_heard(void **state)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        booth_add_event(*state, kind, NULL, 0);
        if (loudness_of_event(*state, 0.6) < -38)
            fail_msg("event kind %d has no sound: give it one in client/audio/plot.c", kind);
        wait_for_silence(*state);
    }
}

static void every_effect_is_heard_and_none_needs_the_limiter(void **state)
{
    Booth *booth = *state;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        audio_sound(booth->audio, sound);
        double loudness = loudness_of_event(booth, 1.5);
        if (loudness < -36 || tape_peak(&booth->tape) * 32768 >= MIX_CEILING - 1)
            fail_msg("%s: %.1f LUFS, peak %.2f", sound_name(sound), loudness, tape_peak(&booth->tape));
        wait_for_silence(booth);
    }
}

static void whatever_warns_has_a_warning_of_its_own(void **state)
{
    static const char *const PARTS[] = {"corker", "clacker", "hobbyhorse", "metronome", "dart", "ripple"};
    static const ThingKind MACHINES[] = {THING_TRAPDOOR, THING_SANDBAG, THING_WIND, THING_WING_DOOR};
    Booth *booth = *state;
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        booth_add_event(booth, EVENT_WARNING, PARTS[i], AIM_HIGH);
    booth_add_event(booth, EVENT_WARNING, "corker", AIM_LOW);
    for (int i = 0; i < COUNT_OF(MACHINES); i++)
        booth_add_event(booth, EVENT_MACHINE_WARNING, NULL, (int32_t)MACHINES[i]);
    bool used[SOUND_COUNT] = {0};
    for (int i = 0; i < booth->frame.event_count; i++) {
        Sound sound = plot_event(&booth->frame, &booth->frame.events[i]).stage;
        assert_int_equal(sound_bus(sound), BUS_WARNING);
        assert_false(used[sound]);
        used[sound] = true;
    }
}

// The root mean square of the frequencies in it.
static double pitch_hertz(Tape tape)
{
    double level = 0;
    double slope = 0;
    for (int i = 2; i < tape.frames * 2; i++) {
        level += pow(tape.samples[i], 2);
        slope += pow(tape.samples[i] - tape.samples[i - 2], 2);
    }
    return sqrt(slope / level) * TAPE_RATE / TAU;
}

static void a_high_fizz_is_two_octaves_above_a_low_one(void **state)
{
    double hertz[AIM_COUNT];
    for (int aim = 0; aim < AIM_COUNT; aim++) {
        booth_add_event(*state, EVENT_WARNING, "corker", aim);
        hertz[aim] = pitch_hertz(booth_listen(*state, 0.4));
        wait_for_silence(*state);
    }
    printf("fizz: high %.0f Hz, low %.0f Hz\n", hertz[AIM_HIGH], hertz[AIM_LOW]);
    assert_true(hertz[AIM_HIGH] > 4 * hertz[AIM_LOW]);
}

static double side_db(Tape tape, int side)
{
    double energy = 1e-12;
    for (int i = 0; i < tape.frames; i++)
        energy += pow(tape.samples[2 * i + side], 2);
    return 10 * log10(energy);
}

static double lean_right_db(Booth *booth, int32_t x)
{
    booth_add_event(booth, EVENT_STRUCK, "clacker", 1)->x = x;
    Tape tape = booth_listen(booth, 1);
    return side_db(tape, 1) - side_db(tape, 0);
}

static void a_sound_comes_from_its_place_in_the_view(void **state)
{
    Booth *booth = *state;
    booth->frame.tableau.view.x = PX(5000);
    assert_figure(lean_right_db(booth, 5050), -12, -6);
    assert_figure(lean_right_db(booth, 5640), -0.5, 0.5);
    assert_figure(lean_right_db(booth, 6230), 6, 12);
    lean_right_db(booth, 7000);
    assert_true(tape_peak(&booth->tape) == 0);
}

static void a_sound_is_never_the_same_twice_running(void **state)
{
    double last = 0;
    for (int i = 0; i < 12; i++) {
        booth_add_event(*state, EVENT_JUMP, NULL, 0);
        double hertz = pitch_hertz(booth_listen(*state, 1));
        assert_true(fabs(hertz - last) > 0.005 * hertz);
        last = hertz;
    }
}

static void add_uproar(Booth *booth, int32_t x)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT && booth->frame.event_count < FRAME_EVENT_CAP; kind++) {
        Event event = {.kind = (int32_t)kind, .x = x, .y = 400};
        if (sound_bus(plot_event(&booth->frame, &event).stage) == BUS_ACTION)
            booth->frame.events[booth->frame.event_count++] = event;
    }
}

static void a_warning_plays_on_through_an_uproar(void **state)
{
    // The warning is on the right and the uproar on the left, so it is the right side that shows it.
    Booth *booth = *state;
    double right_db[2];
    for (int warned = 0; warned < 2; warned++) {
        if (warned)
            booth_add_event(booth, EVENT_WARNING, "corker", AIM_HIGH)->x = 1270;
        for (int i = 0; i < 4; i++) {
            add_uproar(booth, 10);
            booth_listen(booth, 0.05);
        }
        right_db[warned] = side_db(booth_listen(booth, 0.3), 1);
        wait_for_silence(booth);
    }
    assert_figure(right_db[1] - right_db[0], 3, INFINITY);
}

static void everything_at_once_does_not_clip(void **state)
{
    Booth *booth = *state;
    booth_change_music(booth, "orchard");
    Random random = {1};
    float peak = 0;
    for (int i = 0; i < 200; i++) {
        for (int e = 0; e < FRAME_EVENT_CAP; e++)
            booth_add_event(booth, (EventKind)random_below(&random, EVENT_KIND_COUNT), "corker", e % 2);
        Tape tape = booth_listen(booth, 0.05);
        peak = fmaxf(peak, tape_peak(&tape));
    }
    assert_figure(peak * 32768, MIX_CEILING - 2, MIX_CEILING);
}

static void nonsense_from_a_server_does_no_harm(void **state)
{
    Booth *booth = *state;
    Random random = {2};
    for (int i = 0; i < 600; i++) {
        int32_t words[12];
        for (int w = 0; w < COUNT_OF(words); w++)
            words[w] =
                random_chance(&random, 700) ? random_between(&random, -2, 70) : (int32_t)random_next(&random);
        memcpy(&booth->frame.events[0], words, sizeof(Event));
        memcpy(&booth->frame.tableau.beat, &words[6], sizeof(Beat));
        booth->frame.tableau.beat.movement %= 7;
        booth->frame.event_count = 1;
        audio_follow(booth->audio, &booth->frame);
        booth_hear(booth, (float[2 * BOOTH_TICK_FRAMES]){0});
    }
    booth->frame.tableau.beat = (Beat){0};
    booth->frame.event_count = 0;
    booth_listen(booth, 6);
    assert_figure(loudness_of_event(booth, 0.5), -INFINITY, -100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_booth(every_event_is_heard),
        in_booth(every_effect_is_heard_and_none_needs_the_limiter),
        in_booth(whatever_warns_has_a_warning_of_its_own),
        in_booth(a_high_fizz_is_two_octaves_above_a_low_one),
        in_booth(a_sound_comes_from_its_place_in_the_view),
        in_booth(a_sound_is_never_the_same_twice_running),
        in_booth(a_warning_plays_on_through_an_uproar),
        in_booth(everything_at_once_does_not_clip),
        in_booth(nonsense_from_a_server_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
