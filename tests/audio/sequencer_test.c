// The sequencer against the sim's beat. It is driven directly here, with clocks that disagree.
#include "fixture/audio_fixture.h"

#include "audio/sequencer.h"
#include "base/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int sequencer_open(void **state)
{
    Sequencer *sequencer = *state = calloc(1, sizeof *sequencer);
    Error error = {0};
    score_load(&sequencer->score, &error);
    assert_string_equal(error.text, "");
    return 0;
}

static int sequencer_close(void **state)
{
    Sequencer *sequencer = *state;
    score_destroy(&sequencer->score);
    free(sequencer);
    return 0;
}

// Every section becomes one click a beat, whose height gives its place in the score.
static void make_click_track(Sequencer *sequencer)
{
    Tone *click = &sequencer->score.tones[0];
    *click = (Tone){.sound = {click->sound.samples, 1}, .rings = true};
    click->sound.samples[0] = 1;
    for (int section = SECTION_ANDANTE; section < SECTION_COUNT; section++) {
        ScoreSection *notes = &sequencer->score.sections[section];
        notes->count = notes->beats;
        for (int beat = 0; beat < notes->beats; beat++)
            notes->notes[beat] = (ScoreNote){(float)beat, 1, 0, (float)(1000 * section + beat)};
    }
}

enum { FIGHT_BEATS = 6 * 32 };

// Six rounds of Andante, count-in, Presto and a Fermata cut short in mid-bar by a blow, each quicker.
static void write_fight(Beat fight[FIGHT_BEATS + 1])
{
    Beat beat = {.length_ticks = 36, .section = SECTION_ANDANTE};
    for (int count = 0; count <= FIGHT_BEATS; count++, beat.since += beat.length_ticks) {
        int place = count % 32;
        int section = place < 16 || place > 29 ? SECTION_ANDANTE
                      : place < 20             ? SECTION_COUNT_IN
                      : place < 25             ? SECTION_PRESTO
                                               : SECTION_FERMATA;
        if (section != beat.section)
            beat.section_beat = count;
        if (place == 30)
            beat.length_ticks = max_i32(21, beat.length_ticks - 3);
        beat.count = count;
        beat.section = section;
        fight[count] = beat;
    }
}

// Returns how far the worst click was from its beat, in milliseconds.
static double play_fight(Sequencer *sequencer, double frames_a_second, double card_speed)
{
    Beat fight[FIGHT_BEATS + 1];
    write_fight(fight);
    sequencer_rewind(sequencer);
    Random random = {3};
    double tick_frames = card_speed * MIX_RATE / TICKS_PER_SECOND / (1 - sequencer->slowdown);
    double drawn_at = 0;
    double worst = 0;
    int shown = 0;
    int heard = 0;
    for (int first = 0; heard < FIGHT_BEATS; first += MIX_BUFFER_FRAMES) {
        while (drawn_at <= first) {
            double ticks = drawn_at / tick_frames;
            assert_true(ticks < fight[FIGHT_BEATS].since);
            shown += ceil(ticks) >= fight[shown + 1].since;
            // As in a Frame, the moment shown is up to a tick behind the state.
            sequencer_sync(sequencer, &fight[shown], ticks);
            drawn_at += MIX_RATE / frames_a_second * random_between(&random, 70, 130) / 100;
        }
        Stereo out[MIX_BUFFER_FRAMES] = {0};
        sequencer_mix(sequencer, 1, out, MIX_BUFFER_FRAMES);
        for (int i = 0; i < MIX_BUFFER_FRAMES; i++) {
            if (out[i].left == 0)
                continue;
            int click = (int)out[i].left;
            assert_int_equal(click / 1000, fight[heard].section);
            int bars_from = fight[heard].section == SECTION_FERMATA ? fight[heard].section_beat : 0;
            assert_int_equal(click % BEATS_PER_BAR, (heard - bars_from) % BEATS_PER_BAR);
            worst = fmax(worst, fabs(first + i - fight[heard++].since * tick_frames) * 1000 / MIX_RATE);
        }
    }
    return worst;
}

static void every_beat_of_a_fight_is_played_once_and_on_time(void **state)
{
    make_click_track(*state);
    static const double FRAME_RATES[] = {30, 60, 144};
    for (int i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        // A sound card that is this far out would drift by half a second over the fight.
        double worst =
            fmax(play_fight(*state, FRAME_RATES[i], 0.995), play_fight(*state, FRAME_RATES[i], 1.005));
        printf("%3.0f frames a second: at worst %.0f ms from the beat\n", FRAME_RATES[i], worst);
        assert_real_between(worst, 0, 12 + 1000 / FRAME_RATES[i]);
    }
}

static void the_music_keeps_time_at_half_speed(void **state)
{
    Sequencer *sequencer = *state;
    make_click_track(sequencer);
    sequencer->slowdown = 0.5;
    assert_real_between(play_fight(sequencer, 60, 1), 0, 12 + 2 * 1000.0 / 60);
    sequencer->slowdown = 0;
}

static void the_andante_takes_up_where_it_left_off(void **state)
{
    Sequencer *sequencer = *state;
    make_click_track(sequencer);
    play_fight(sequencer, 60, 1);
    assert_int_equal(sequencer->resume_at[SECTION_ANDANTE], 6 * 16);
}

static void the_andante_lasts_a_minute_at_the_quickest_tempo(void **state)
{
    const Sequencer *sequencer = *state;
    assert_true(sequencer->score.sections[SECTION_ANDANTE].beats * 24 > 60 * TICKS_PER_SECOND);
}

// Its woodblock has the sharpest attack in the mix.
static void the_metronomes_tick_is_on_the_beat_in_the_real_mix(void **state)
{
    AudioFixture *fixture = *state;
    enum { BEAT_TICKS = 27, BEAT_FRAMES = BEAT_TICKS * FRAMES_PER_TICK, SLICE = 441 };
    fixture->frame.tableau.beat = (Beat){.length_ticks = BEAT_TICKS, .section = SECTION_ANDANTE};
    audio_fixture_record(fixture, 4.0 * BEAT_TICKS / TICKS_PER_SECOND);
    AudioBuffer buffer = audio_fixture_record(fixture, 30);
    double edge[BEAT_FRAMES / SLICE] = {0};
    for (int i = 1; i < buffer.frames; i++)
        edge[i % BEAT_FRAMES / SLICE] += pow(buffer.samples[2 * i] - buffer.samples[2 * i - 2], 2);
    int sharpest = 0;
    for (int i = 0; i < COUNT_OF(edge); i++)
        sharpest = edge[i] > edge[sharpest] ? i : sharpest;
    // The pipe and the buffers on either side of it hold some 60 ms.
    assert_real_between(sharpest * 10, 0, 80);
    assert_true(edge[sharpest] > 3 * edge[COUNT_OF(edge) - 1]);
}

static void sequenced_music_plays_without_a_metronome(void **state)
{
    audio_fixture_change_music(*state, "pit");
    AudioBuffer buffer = audio_fixture_record(*state, 5);
    assert_real_between(audio_buffer_loudness(&buffer), -27, -17);
}

static void sequenced_music_stops_in_a_pause(void **state)
{
    AudioFixture *fixture = *state;
    fixture->frame.tableau.beat = (Beat){.length_ticks = 36, .section = SECTION_ANDANTE};
    audio_fixture_record(fixture, 2);
    fixture->frame.tableau.match.phase = PHASE_PAUSED;
    audio_fixture_record(fixture, 3);
    AudioBuffer paused = audio_fixture_record(fixture, 1);
    assert_true(audio_buffer_peak(&paused) == 0);
    fixture->frame.tableau.match.phase = PHASE_PLAY;
    AudioBuffer resumed = audio_fixture_record(fixture, 2);
    assert_real_between(audio_buffer_loudness(&resumed), -27, -17);
}

// The samples of its first bar, added up.
static float sound_of(Sequencer *sequencer, Movement movement, BeatSection section)
{
    enum { BEAT_TICKS = 30, FRAMES_PER_TICK = MIX_RATE / TICKS_PER_SECOND };
    sequencer_rewind(sequencer);
    memset(sequencer->voices, 0, sizeof sequencer->voices);
    float energy = 0;
    for (int tick = 0; tick < BEATS_PER_BAR * BEAT_TICKS; tick++) {
        Beat beat = {.count = tick / BEAT_TICKS,
                     .since = tick - tick % BEAT_TICKS,
                     .length_ticks = BEAT_TICKS,
                     .section = (int32_t)section,
                     .movement = (int32_t)movement};
        Stereo out[FRAMES_PER_TICK] = {0};
        sequencer_sync(sequencer, &beat, tick);
        sequencer_mix(sequencer, 1, out, FRAMES_PER_TICK);
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++)
            energy += fabsf(out[frame].left);
    }
    return energy;
}

static void each_movement_has_its_own_music_at_about_the_same_level(void **state)
{
    float first = sound_of(*state, MOVEMENT_FIRST, SECTION_ANDANTE);
    assert_true(first == sound_of(*state, MOVEMENT_ONLY, SECTION_ANDANTE));
    const float others[] = {
        sound_of(*state, MOVEMENT_SECOND, SECTION_ANDANTE), sound_of(*state, MOVEMENT_SECOND, SECTION_PRESTO),
        sound_of(*state, MOVEMENT_THIRD, SECTION_ANDANTE), sound_of(*state, MOVEMENT_THIRD, SECTION_FERMATA)};
    for (int at = 0; at < COUNT_OF(others); at++)
        assert_true(others[at] != first && others[at] > first / 2 && others[at] < first * 2);
    assert_true(others[0] != others[2]);
    assert_true(others[1] != sound_of(*state, MOVEMENT_FIRST, SECTION_PRESTO));
    assert_true(others[3] != sound_of(*state, MOVEMENT_FIRST, SECTION_FERMATA));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_movement_has_its_own_music_at_about_the_same_level,
                                        sequencer_open, sequencer_close),
        cmocka_unit_test_setup_teardown(every_beat_of_a_fight_is_played_once_and_on_time, sequencer_open,
                                        sequencer_close),
        cmocka_unit_test_setup_teardown(the_andante_takes_up_where_it_left_off, sequencer_open,
                                        sequencer_close),
        cmocka_unit_test_setup_teardown(the_music_keeps_time_at_half_speed, sequencer_open, sequencer_close),
        cmocka_unit_test_setup_teardown(the_andante_lasts_a_minute_at_the_quickest_tempo, sequencer_open,
                                        sequencer_close),
        audio_test(the_metronomes_tick_is_on_the_beat_in_the_real_mix),
        audio_test(sequenced_music_plays_without_a_metronome),
        audio_test(sequenced_music_stops_in_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
