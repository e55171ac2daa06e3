// The music, as it comes out of the real mixer.
#include "fixture/audio_fixture.h"

#include "base/paths.h"
#include "sim/flats.h"

#include <SDL_mixer.h>
#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const TRACKS[] = {"playbill",
                                     "interval",
                                     "orchard",
                                     "sea",
                                     "loft",
                                     "transformation",
                                     "flat-iron",
                                     "shadow-play",
                                     "draught-excluder",
                                     "behind-the-scenes",
                                     "understudy"};
static const double LOUDNESS = -21; // LUFS
static const double SILENT = -60;

static int recorded_frames(const char *track)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path_shipped(path_format("sound/%s.ogg", track).text).text, SFM_READ, &info);
    assert_non_null(file);
    sf_close(file);
    return (int)info.frames;
}

// A click is a sudden bend in the wave.
static double sharpest_bend(AudioBuffer buffer)
{
    double sharpest = 0;
    for (int i = 4; i < buffer.frames * 2; i++)
        sharpest =
            fmax(sharpest, fabsf(buffer.samples[i] - 2 * buffer.samples[i - 2] + buffer.samples[i - 4]));
    return sharpest;
}

static double quietest_second(const AudioBuffer *buffer)
{
    double quietest = 0;
    for (int first = 0; first + SAMPLE_RATE <= buffer->frames; first += SAMPLE_RATE) {
        AudioBuffer second = audio_buffer_slice(buffer, first, SAMPLE_RATE);
        quietest = fmin(quietest, audio_buffer_loudness(&second));
    }
    return quietest;
}

static void check_level(const char *name, const AudioBuffer *buffer)
{
    double loudness = audio_buffer_loudness(buffer);
    printf("%-13s %5.1f s  %5.1f LUFS  peak %5.1f dB\n", name, (double)buffer->frames / SAMPLE_RATE, loudness,
           20 * log10f(audio_buffer_peak(buffer)));
    assert_real_between(loudness, LOUDNESS - 1.5, LOUDNESS + 1.5);
    assert_real_between(audio_buffer_peak(buffer), 0.1, 0.85);
}

static void each_track_lasts_a_minute_at_one_level_and_loops_without_a_gap(void **state)
{
    for (int i = 0; i < COUNT_OF(TRACKS); i++) {
        int length = recorded_frames(TRACKS[i]);
        assert_true(length > 60 * SAMPLE_RATE);
        audio_fixture_change_music(*state, TRACKS[i]);
        AudioBuffer buffer = audio_fixture_record(*state, (double)length / SAMPLE_RATE + 2);
        AudioBuffer once = audio_buffer_slice(&buffer, 0, length);
        check_level(TRACKS[i], &once);
        assert_real_between(quietest_second(&buffer), LOUDNESS - 20, 0);

        // The second time through is the first again, to the sample.
        const float *first = &buffer.samples[2 * SAMPLE_RATE];
        assert_memory_equal(first, &first[2 * length], SAMPLE_RATE * sizeof(float));
    }
}

// Judged in the file, where the join's place is known to the sample.
static void a_tracks_end_runs_smoothly_into_its_start(void **unused)
{
    (void)unused;
    enum { SIDE = 8820 };
    for (int i = 0; i < COUNT_OF(TRACKS); i++) {
        float samples[2][2 * SIDE];
        SF_INFO info = {0};
        SNDFILE *file =
            sf_open(path_shipped(path_format("sound/%s.ogg", TRACKS[i]).text).text, SFM_READ, &info);
        assert_int_equal(sf_readf_float(file, samples[1], SIDE), SIDE);
        // Read through, as seeking in Vorbis is not exact.
        for (sf_count_t left = info.frames - 2 * SIDE; left > 0;)
            left -= sf_readf_float(file, samples[0], left < SIDE ? left : SIDE);
        assert_int_equal(sf_readf_float(file, samples[0], SIDE), SIDE);
        sf_close(file);
        AudioBuffer both = {(float *)samples, 2 * SIDE, 2};
        double join = sharpest_bend(audio_buffer_slice(&both, SIDE - 2, 4));
        printf("%-13s bend at the join %5.1f dB, just after it %5.1f dB\n", TRACKS[i], 20 * log10(join),
               20 * log10(sharpest_bend(audio_buffer_slice(&both, SIDE + 2, SIDE))));
        assert_real_between(20 * log10(join), -200, -66);
    }
}

static void each_ending_has_a_sting_that_plays_once(void **state)
{
    static const char *const STINGS[OUTCOME_COUNT] = {NULL, "won", "out-of-takes", "curtain"};
    AudioFixture *fixture = *state;
    audio_set_volumes(fixture->audio, 100, 0);
    fixture->frame.tableau.match.phase = PHASE_ENDING;
    for (int outcome = OUTCOME_WON; outcome < OUTCOME_COUNT; outcome++) {
        fixture->frame.tableau.match.outcome = outcome;
        AudioBuffer sting =
            audio_fixture_record(fixture, (double)recorded_frames(STINGS[outcome]) / SAMPLE_RATE);
        check_level(STINGS[outcome], &sting);
        AudioBuffer after = audio_fixture_record(fixture, 2);
        assert_real_between(audio_buffer_loudness(&after), -INFINITY, SILENT);
    }
}

static void a_scene_can_keep_the_sting_back_for_its_last_line(void **state)
{
    AudioFixture *fixture = *state;
    fixture->frame.tableau.match = (MatchState){.phase = PHASE_ENDING, .outcome = OUTCOME_WON};
    audio_fixture_record(fixture, 1.0 / TICKS_PER_SECOND);
    assert_true(audio_play_music(fixture->audio, ""));
    AudioBuffer held = audio_fixture_record(fixture, 1);
    assert_true(audio_buffer_peak(&held) == 0);
    assert_true(audio_play_music(fixture->audio, "won"));
    AudioBuffer sting = audio_fixture_record(fixture, 2);
    assert_real_between(audio_buffer_loudness(&sting), LOUDNESS - 6, 0);
}

static void every_section_of_the_sequenced_music_is_as_loud_as_the_rest(void **state)
{
    static const char *const NAMES[SECTION_COUNT] = {NULL, "andante", "count-in", "presto", "fermata"};
    AudioFixture *fixture = *state;
    Tableau *tableau = &fixture->frame.tableau;
    for (int section = SECTION_ANDANTE; section < SECTION_COUNT; section++) {
        tableau->beat = (Beat){.since = tableau->tick, .length_ticks = 30, .section = section};
        AudioBuffer buffer = audio_fixture_record(fixture, section == SECTION_ANDANTE ? 80 : 8);
        check_level(NAMES[section], &buffer);
    }
}

static void a_pause_lowers_the_music_and_its_volume_silences_it(void **state)
{
    AudioFixture *fixture = *state;
    double loudness[3];
    for (int i = 0; i < 3; i++) {
        fixture->frame.tableau.match.phase = i == 1 ? PHASE_PAUSED : PHASE_PLAY;
        audio_set_volumes(fixture->audio, i == 2 ? 0 : 100, 100);
        audio_fixture_change_music(fixture, "orchard");
        AudioBuffer buffer = audio_fixture_record(fixture, 4);
        loudness[i] = audio_buffer_loudness(&buffer);
    }
    assert_real_between(loudness[0] - loudness[1], 8, 13);
    assert_real_between(loudness[2], -INFINITY, SILENT);
}

// The mixer's thread may run at any moment after a track starts, so the volume must be set before that.
static void muted_music_is_silent_from_its_first_sample(void **state)
{
    AudioFixture *fixture = *state;
    audio_set_volumes(fixture->audio, 0, 0);
    assert_int_equal(Mix_VolumeMusic(-1), 0);
    assert_true(audio_play_music(fixture->audio, "won"));
    AudioBuffer buffer = audio_fixture_record(fixture, 1);
    assert_true(Mix_PlayingMusic());
    assert_true(audio_buffer_peak(&buffer) == 0);
}

// The caller frees it.
static float *read_track(const char *name)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path_shipped(path_format("sound/%s.ogg", name).text).text, SFM_READ, &info);
    float *track = calloc((size_t)info.frames * 2, sizeof *track);
    assert_int_equal(sf_readf_float(file, track, info.frames), info.frames);
    sf_close(file);
    return track;
}

// How far the next half second of the mix is from the stage's tick, in seconds: where in the recording it
// fits best.
static double drift_from_stage(AudioFixture *fixture, const float *track, int length)
{
    enum { WINDOW = 2000, REACH = SAMPLE_RATE / 5 };
    int due = fixture->frame.tableau.tick * FRAMES_PER_TICK;
    AudioBuffer heard = audio_fixture_record(fixture, 0.5);
    double best = 0;
    double drift = INFINITY;
    for (int shift = -REACH; shift <= REACH; shift++) {
        double product = 0, own = 0, other = 0;
        for (int i = 0; i < WINDOW; i++) {
            float sample = track[2 * ((due + shift + 8 * i + length) % length)];
            product += sample * heard.samples[16 * i];
            own += sample * sample;
            other += heard.samples[16 * i] * heard.samples[16 * i];
        }
        double likeness = product / sqrt(own * other);
        drift = likeness > fmax(best, 0.95) ? (double)shift / SAMPLE_RATE : drift;
        best = fmax(best, likeness);
    }
    return drift;
}

static void the_transformations_music_finds_the_beat_after_a_late_join_and_a_pause(void **state)
{
    AudioFixture *fixture = *state;
    Tableau *tableau = &fixture->frame.tableau;
    float *track = read_track("transformation");

    tableau->tick = 200 * TICKS_PER_SECOND + 17; // after three loops
    audio_fixture_change_music(fixture, "transformation");
    for (int pauses = 0; pauses < 2; pauses++) {
        audio_fixture_record(fixture, 1);
        assert_real_between(drift_from_stage(fixture, track, recorded_frames("transformation")), -0.1, 0.1);
        tableau->match.phase = PHASE_PAUSED;
        audio_fixture_record(fixture, 1.3);
        tableau->match.phase = PHASE_PLAY;
    }
    free(track);
}

static void a_flat_in_view_is_counted_in_on_four_beats(void **state)
{
    enum { CHANGE_TICK = 240, LISTEN_TICKS = 8 };
    AudioFixture *fixture = *state;
    Thing things[] = {
        {0}, {.kind = THING_FLAT, .box = {0, 0, TILE, TILE}, .period_ticks = 480, .on_ticks = CHANGE_TICK}};
    fixture->level.things = things;
    fixture->level.thing_count = COUNT_OF(things);
    fixture->frame.tableau.tick = 0;
    audio_set_volumes(fixture->audio, 0, 100);
    for (int beats_left = CHANGE_TICK / FLAT_BEAT_TICKS; beats_left > 0; beats_left--) {
        AudioBuffer beat = audio_fixture_record(fixture, (double)FLAT_BEAT_TICKS / TICKS_PER_SECOND);
        AudioBuffer start = audio_buffer_slice(&beat, 0, LISTEN_TICKS * FRAMES_PER_TICK);
        assert_int_equal(audio_buffer_peak(&start) > 0.02F, beats_left <= FLAT_COUNT_BEATS);
    }
}

static void a_stage_that_names_unknown_music_is_not_silent(void **state)
{
    AudioFixture *fixture = *state;
    assert_false(audio_play_music(fixture->audio, "sonata"));
    audio_fixture_change_music(fixture, "sonata");
    AudioBuffer buffer = audio_fixture_record(fixture, 4);
    assert_real_between(audio_buffer_loudness(&buffer), LOUDNESS - 6, 0);
}

static void in_a_slowed_game_the_orchards_music_plays_in_place_of_the_transformations(void **state)
{
    AudioFixture *fixture = *state;
    float *track = read_track("orchard");
    audio_set_speed(fixture->audio, 70);
    audio_fixture_change_music(fixture, "transformation");
    fixture->frame.tableau.tick = 0;
    audio_fixture_record(fixture, 1);
    assert_real_between(drift_from_stage(fixture, track, recorded_frames("orchard")), -0.2, 0.2);
    free(track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        audio_test(each_track_lasts_a_minute_at_one_level_and_loops_without_a_gap),
        cmocka_unit_test(a_tracks_end_runs_smoothly_into_its_start),
        audio_test(each_ending_has_a_sting_that_plays_once),
        audio_test(a_scene_can_keep_the_sting_back_for_its_last_line),
        audio_test(every_section_of_the_sequenced_music_is_as_loud_as_the_rest),
        audio_test(a_pause_lowers_the_music_and_its_volume_silences_it),
        audio_test(muted_music_is_silent_from_its_first_sample),
        audio_test(the_transformations_music_finds_the_beat_after_a_late_join_and_a_pause),
        audio_test(a_flat_in_view_is_counted_in_on_four_beats),
        audio_test(a_stage_that_names_unknown_music_is_not_silent),
        audio_test(in_a_slowed_game_the_orchards_music_plays_in_place_of_the_transformations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
