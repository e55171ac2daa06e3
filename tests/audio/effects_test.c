// The effects, as they come out of the real mixer.
#include "fixture/audio_fixture.h"

#include "audio/event_sounds.h"
#include "audio/pcm.h"
#include "base/random.h"
#include "sim/behaviour.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static double loudness_of_event(AudioFixture *fixture, double seconds)
{
    AudioBuffer buffer = audio_fixture_record(fixture, seconds);
    return audio_buffer_short_term_loudness(&buffer);
}

static void wait_for_silence(AudioFixture *fixture)
{
    for (AudioBuffer buffer = audio_fixture_record(fixture, 0.2); audio_buffer_peak(&buffer) > 0;)
        buffer = audio_fixture_record(fixture, 0.2);
}

static void every_event_is_heard(void **state)
{
    ((AudioFixture *)*state)->frame.shared_screen = true;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        audio_fixture_add_event(*state, kind, NULL, 0);
        if (loudness_of_event(*state, 0.6) < -38)
            fail_msg("event kind %d has no sound: give it one in client/audio/event_sounds.c", kind);
        wait_for_silence(*state);
    }
}

static void every_effect_is_heard_and_none_needs_the_limiter(void **state)
{
    AudioFixture *fixture = *state;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        audio_play_sound(fixture->audio, sound);
        double loudness = loudness_of_event(fixture, 1.5);
        if (loudness < -36 || audio_buffer_peak(&fixture->buffer) * 32768 >= MIX_CEILING - 1)
            fail_msg("%s: %.1f LUFS, peak %.2f", sound_name(sound), loudness,
                     audio_buffer_peak(&fixture->buffer));
        wait_for_silence(fixture);
    }
}

// One for each move of each behaviour that can be played, and one for each missile that warns.
static void add_every_move(AudioFixture *fixture, EventKind kind)
{
    bool seen[BEHAVIOUR_COUNT] = {0};
    for (int32_t index = 0; index < fixture->cast.count; index++) {
        const ActorType *type = &fixture->cast.types[index];
        const char *name = fixture->cast.names[index];
        // Steam and scorches only take that long to gather: the move that leaves them has the warning.
        if (type->playable ? seen[type->behaviour]
                           : type->warn_ticks == 0 || type->behaviour == BEHAVIOUR_LINGERING)
            continue;
        seen[type->behaviour] = true;
        audio_fixture_add_event(fixture, kind, name, AIM_HIGH);
        if (!type->playable || type->boss) // a boss's other moves are announced by their missiles
            continue;
        if (behaviour_of(type)->text.captions[AIM_LOW])
            audio_fixture_add_event(fixture, kind, name, AIM_LOW);
        audio_fixture_add_event(fixture, kind, name, AIM_SECOND);
    }
}

static void every_move_has_an_attack_sound_of_its_own(void **state)
{
    AudioFixture *fixture = *state;
    add_every_move(fixture, EVENT_ATTACK);
    bool used[SOUND_COUNT] = {0};
    for (int i = 0; i < fixture->frame.event_count; i++) {
        Sound sound = event_sounds_choose(&fixture->frame, &fixture->frame.events[i]).effect;
        if (used[sound])
            fail_msg("two moves sound like \"%s\"", sound_name(sound));
        used[sound] = true;
    }
}

static void tansy_does_not_hear_the_casting(void **state)
{
    Frame *frame = &((AudioFixture *)*state)->frame;
    Event changed = {.kind = EVENT_CAST_CHANGED, .x = 9000};
    frame->role = ROLE_HERO;
    assert_int_equal(event_sounds_choose(frame, &changed).effect, SOUND_NONE);
    frame->role = ROLE_UNDERSTUDY;
    assert_true(event_sounds_choose(frame, &changed).gain > 0);
}

static void whatever_warns_has_a_warning_of_its_own(void **state)
{
    static const ThingKind MACHINES[] = {THING_TRAPDOOR, THING_SANDBAG, THING_WIND, THING_WING_DOOR};
    AudioFixture *fixture = *state;
    add_every_move(fixture, EVENT_WARNING);
    for (int i = 0; i < COUNT_OF(MACHINES); i++)
        audio_fixture_add_event(fixture, EVENT_MACHINE_WARNING, NULL, (int32_t)MACHINES[i]);
    bool used[SOUND_COUNT] = {0};
    for (int i = 0; i < fixture->frame.event_count; i++) {
        Sound sound = event_sounds_choose(&fixture->frame, &fixture->frame.events[i]).effect;
        assert_int_equal(sound_bus(sound), BUS_WARNING);
        assert_false(used[sound]);
        used[sound] = true;
    }
}

static void assert_sound_exists(const char *name, bool is_warning)
{
    if (name && sound_named(name) == SOUND_NONE)
        fail_msg("assets/sound/effects.json has no effect \"%s\"", name);
    if (name && is_warning && sound_bus(sound_named(name)) != BUS_WARNING)
        fail_msg("\"%s\" is used as a warning, so it needs \"bus\": \"warning\"", name);
}

static void every_sound_that_a_behaviour_or_a_machine_names_exists(void **unused)
{
    (void)unused;
    for (int32_t index = 0; index < BEHAVIOUR_COUNT; index++) {
        const BehaviourCode *behaviour = behaviour_of(&(ActorType){.behaviour = index});
        assert_sound_exists(behaviour->sounds.struck, false);
        assert_sound_exists(behaviour->sounds.folded, false);
        assert_sound_exists(behaviour->sounds.opening, false);
        for (int aim = 0; aim < AIM_COUNT; aim++) {
            assert_sound_exists(behaviour->sounds.warning[aim], true);
            assert_sound_exists(behaviour->sounds.attack[aim], false);
        }
    }
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++) {
        assert_sound_exists(machine_of(kind)->sounds.warning, true);
        assert_sound_exists(machine_of(kind)->sounds.started, false);
        assert_sound_exists(machine_of(kind)->sounds.stopped, false);
    }
}

static Sound effect_of(const AudioFixture *fixture, EventKind kind, int32_t subject, int32_t value)
{
    Event event = {.kind = (int32_t)kind, .subject = subject, .value = value};
    return event_sounds_choose(&fixture->frame, &event).effect;
}

static void a_machine_makes_the_sounds_that_it_declares(void **state)
{
    AudioFixture *fixture = *state;
    Thing things[2] = {0};
    fixture->level.things = things;
    fixture->level.thing_count = COUNT_OF(things);
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++) {
        const MachineCode *machine = machine_of(kind);
        things[1].kind = kind;
        if (machine->sounds.warning)
            assert_string_equal(sound_name(effect_of(fixture, EVENT_MACHINE_WARNING, 1, kind)),
                                machine->sounds.warning);
        if (machine->sounds.started)
            assert_string_equal(sound_name(effect_of(fixture, EVENT_MACHINE_STARTED, 1, 0)),
                                machine->sounds.started);
        if (machine->sounds.stopped)
            assert_string_equal(sound_name(effect_of(fixture, EVENT_MACHINE_STOPPED, 1, 0)),
                                machine->sounds.stopped);
    }
}

static void only_a_boss_folds_to_an_ovation(void **state)
{
    AudioFixture *fixture = *state;
    for (int32_t type = 0; type < fixture->cast.count; type++) {
        Event folded = {.kind = EVENT_FOLDED, .subject = type, .value = 10};
        assert_int_equal(event_sounds_choose(&fixture->frame, &folded).audience,
                         fixture->cast.types[type].boss ? SOUND_OVATION : SOUND_CLAP);
    }
}

// The root mean square of the frequencies in it.
static double pitch_hertz(AudioBuffer buffer)
{
    double level = 0;
    double slope = 0;
    for (int i = 2; i < buffer.frames * 2; i++) {
        level += pow(buffer.samples[i], 2);
        slope += pow(buffer.samples[i] - buffer.samples[i - 2], 2);
    }
    return sqrt(slope / level) * SAMPLE_RATE / TAU;
}

static void a_high_fizz_is_two_octaves_above_a_low_one(void **state)
{
    double hertz[AIM_COUNT];
    for (int aim = 0; aim < AIM_COUNT; aim++) {
        audio_fixture_add_event(*state, EVENT_WARNING, "corker", aim);
        hertz[aim] = pitch_hertz(audio_fixture_record(*state, 0.4));
        wait_for_silence(*state);
    }
    printf("fizz: high %.0f Hz, low %.0f Hz\n", hertz[AIM_HIGH], hertz[AIM_LOW]);
    assert_true(hertz[AIM_HIGH] > 4 * hertz[AIM_LOW]);
}

static void a_puppets_two_warnings_are_half_an_octave_apart_and_as_loud(void **state)
{
    AudioFixture *fixture = *state;
    for (int32_t type = 0; type < fixture->cast.count; type++) {
        if (!fixture->cast.types[type].playable || fixture->cast.types[type].boss)
            continue;
        double hertz[2];
        double loudness[2];
        for (int second = 0; second < 2; second++) {
            audio_fixture_add_event(fixture, EVENT_WARNING, fixture->cast.names[type],
                                    second ? AIM_SECOND : AIM_HIGH);
            AudioBuffer buffer = audio_fixture_record(fixture, 0.5);
            hertz[second] = pitch_hertz(buffer);
            loudness[second] = audio_buffer_short_term_loudness(&buffer);
            wait_for_silence(fixture);
        }
        printf("%s: %.0f Hz at %.1f LUFS, and %.0f Hz at %.1f LUFS\n", fixture->cast.names[type], hertz[0],
               loudness[0], hertz[1], loudness[1]);
        assert_real_between(fabs(log2(hertz[0] / hertz[1])), 0.5, INFINITY);
        assert_real_between(loudness[0] - loudness[1], -4, 4);
    }
}

static double side_db(AudioBuffer buffer, int side)
{
    double energy = 1e-12;
    for (int i = 0; i < buffer.frames; i++)
        energy += pow(buffer.samples[2 * i + side], 2);
    return 10 * log10(energy);
}

static double lean_right_db(AudioFixture *fixture, int32_t x)
{
    audio_fixture_add_event(fixture, EVENT_STRUCK, "clacker", 1)->x = x;
    AudioBuffer buffer = audio_fixture_record(fixture, 1);
    return side_db(buffer, 1) - side_db(buffer, 0);
}

static void a_sound_comes_from_its_place_in_the_view(void **state)
{
    AudioFixture *fixture = *state;
    fixture->frame.tableau.view.x = PX(5000);
    assert_real_between(lean_right_db(fixture, 5050), -12, -6);
    assert_real_between(lean_right_db(fixture, 5640), -0.5, 0.5);
    assert_real_between(lean_right_db(fixture, 6230), 6, 12);
    lean_right_db(fixture, 7000);
    assert_true(audio_buffer_peak(&fixture->buffer) == 0);
}

static void a_sound_is_never_the_same_twice_running(void **state)
{
    double last = 0;
    for (int i = 0; i < 12; i++) {
        audio_fixture_add_event(*state, EVENT_JUMP, NULL, 0);
        double hertz = pitch_hertz(audio_fixture_record(*state, 1));
        assert_true(fabs(hertz - last) > 0.005 * hertz);
        last = hertz;
    }
}

static void add_many_events(AudioFixture *fixture, int32_t x)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT && fixture->frame.event_count < FRAME_EVENT_CAP;
         kind++) {
        Event event = {.kind = (int32_t)kind, .x = x, .y = 400};
        if (sound_bus(event_sounds_choose(&fixture->frame, &event).effect) == BUS_ACTION)
            fixture->frame.events[fixture->frame.event_count++] = event;
    }
}

static void a_warning_is_heard_through_many_other_sounds(void **state)
{
    // The warning is on the right and the other sounds on the left, so the right side shows it.
    AudioFixture *fixture = *state;
    double right_db[2];
    for (int warned = 0; warned < 2; warned++) {
        if (warned)
            audio_fixture_add_event(fixture, EVENT_WARNING, "corker", AIM_HIGH)->x = 1270;
        for (int i = 0; i < 4; i++) {
            add_many_events(fixture, 10);
            audio_fixture_record(fixture, 0.05);
        }
        right_db[warned] = side_db(audio_fixture_record(fixture, 0.3), 1);
        wait_for_silence(fixture);
    }
    assert_real_between(right_db[1] - right_db[0], 3, INFINITY);
}

static void everything_at_once_does_not_clip(void **state)
{
    AudioFixture *fixture = *state;
    audio_fixture_change_music(fixture, "orchard");
    Random random = {1};
    float peak = 0;
    for (int i = 0; i < 200; i++) {
        for (int e = 0; e < FRAME_EVENT_CAP; e++)
            audio_fixture_add_event(fixture, (EventKind)random_below(&random, EVENT_KIND_COUNT), "corker",
                                    e % 2);
        AudioBuffer buffer = audio_fixture_record(fixture, 0.05);
        peak = fmaxf(peak, audio_buffer_peak(&buffer));
    }
    assert_real_between(peak * 32768, MIX_CEILING - 2, MIX_CEILING);
}

static void turning_the_effects_off_silences_one_that_is_playing(void **state)
{
    AudioFixture *fixture = *state;
    audio_play_sound(fixture->audio, SOUND_OVATION);
    audio_set_volumes(fixture->audio, 0, 0);
    audio_fixture_record(fixture, 0.2); // what was already in the pipe
    AudioBuffer buffer = audio_fixture_record(fixture, 0.5);
    assert_true(audio_buffer_peak(&buffer) == 0);
}

static void nonsense_from_a_server_does_no_harm(void **state)
{
    AudioFixture *fixture = *state;
    Random random = {2};
    for (int i = 0; i < 600; i++) {
        int32_t words[(sizeof(Event) + sizeof(Beat)) / sizeof(int32_t)];
        for (int w = 0; w < COUNT_OF(words); w++)
            words[w] =
                random_chance(&random, 700) ? random_between(&random, -2, 70) : (int32_t)random_next(&random);
        memcpy(&fixture->frame.events[0], words, sizeof(Event));
        memcpy(&fixture->frame.tableau.beat, &words[sizeof(Event) / sizeof(int32_t)], sizeof(Beat));
        fixture->frame.tableau.beat.section %= 7;
        fixture->frame.event_count = 1;
        audio_update(fixture->audio, &fixture->frame);
        audio_fixture_read_tick(fixture, (float[2 * FRAMES_PER_TICK]){0});
    }
    fixture->frame.tableau.beat = (Beat){0};
    fixture->frame.event_count = 0;
    audio_fixture_record(fixture, 6);
    assert_real_between(loudness_of_event(fixture, 0.5), -INFINITY, -100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        audio_test(every_event_is_heard),
        audio_test(every_effect_is_heard_and_none_needs_the_limiter),
        audio_test(whatever_warns_has_a_warning_of_its_own),
        cmocka_unit_test(every_sound_that_a_behaviour_or_a_machine_names_exists),
        audio_test(a_machine_makes_the_sounds_that_it_declares),
        audio_test(only_a_boss_folds_to_an_ovation),
        audio_test(a_high_fizz_is_two_octaves_above_a_low_one),
        audio_test(a_puppets_two_warnings_are_half_an_octave_apart_and_as_loud),
        audio_test(every_move_has_an_attack_sound_of_its_own),
        audio_test(tansy_does_not_hear_the_casting),
        audio_test(a_sound_comes_from_its_place_in_the_view),
        audio_test(a_sound_is_never_the_same_twice_running),
        audio_test(a_warning_is_heard_through_many_other_sounds),
        audio_test(everything_at_once_does_not_clip),
        audio_test(turning_the_effects_off_silences_one_that_is_playing),
        audio_test(nonsense_from_a_server_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
