// The music, as it comes out of the real mixer.
#include "booth/booth.h"

#include "base/paths.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>

static const char *const PIECES[] = {"playbill", "interval", "orchard", "sea", "loft"};
static const double LOUDNESS = -21; // LUFS
static const double SILENT = -60;

static int recorded_frames(const char *piece)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path_shipped(path_format("sound/%s.ogg", piece).text).text, SFM_READ, &info);
    assert_non_null(file);
    sf_close(file);
    return (int)info.frames;
}

// A click is a sudden bend in the wave.
static double sharpest_bend(Tape tape)
{
    double sharpest = 0;
    for (int i = 4; i < tape.frames * 2; i++)
        sharpest = fmax(sharpest, fabsf(tape.samples[i] - 2 * tape.samples[i - 2] + tape.samples[i - 4]));
    return sharpest;
}

static double quietest_second(const Tape *tape)
{
    double quietest = 0;
    for (int first = 0; first + TAPE_RATE <= tape->frames; first += TAPE_RATE) {
        Tape second = tape_part(tape, first, TAPE_RATE);
        quietest = fmin(quietest, tape_loudness(&second));
    }
    return quietest;
}

static void check_level(const char *name, const Tape *tape)
{
    double loudness = tape_loudness(tape);
    printf("%-13s %5.1f s  %5.1f LUFS  peak %5.1f dB\n", name, (double)tape->frames / TAPE_RATE, loudness,
           20 * log10f(tape_peak(tape)));
    assert_figure(loudness, LOUDNESS - 1.5, LOUDNESS + 1.5);
    assert_figure(tape_peak(tape), 0.1, 0.85);
}

static void each_piece_lasts_a_minute_at_one_level_and_loops_without_a_gap(void **state)
{
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        int length = recorded_frames(PIECES[i]);
        assert_true(length > 60 * TAPE_RATE);
        booth_change_music(*state, PIECES[i]);
        Tape tape = booth_listen(*state, (double)length / TAPE_RATE + 2);
        Tape once = tape_part(&tape, 0, length);
        check_level(PIECES[i], &once);
        assert_figure(quietest_second(&tape), LOUDNESS - 20, 0);

        // The second time through is the first again, to the sample.
        const float *first = &tape.samples[2 * TAPE_RATE];
        assert_memory_equal(first, &first[2 * length], TAPE_RATE * sizeof(float));
    }
}

// Judged in the file, where the join's place is known to the sample.
static void a_pieces_end_runs_smoothly_into_its_start(void **unused)
{
    (void)unused;
    enum { SIDE = 8820 };
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        float samples[2][2 * SIDE];
        SF_INFO info = {0};
        SNDFILE *file =
            sf_open(path_shipped(path_format("sound/%s.ogg", PIECES[i]).text).text, SFM_READ, &info);
        assert_int_equal(sf_readf_float(file, samples[1], SIDE), SIDE);
        // Read through, as seeking in Vorbis is not exact.
        for (sf_count_t left = info.frames - 2 * SIDE; left > 0;)
            left -= sf_readf_float(file, samples[0], left < SIDE ? left : SIDE);
        assert_int_equal(sf_readf_float(file, samples[0], SIDE), SIDE);
        sf_close(file);
        Tape both = {(float *)samples, 2 * SIDE, 2};
        double join = sharpest_bend(tape_part(&both, SIDE - 2, 4));
        printf("%-13s bend at the join %5.1f dB, just after it %5.1f dB\n", PIECES[i], 20 * log10(join),
               20 * log10(sharpest_bend(tape_part(&both, SIDE + 2, SIDE))));
        assert_figure(20 * log10(join), -200, -66);
    }
}

static void each_ending_has_a_sting_that_plays_once(void **state)
{
    static const char *const STINGS[OUTCOME_COUNT] = {NULL, "won", "out-of-takes", "curtain"};
    Booth *booth = *state;
    audio_set_volumes(booth->audio, 100, 0);
    booth->frame.tableau.bill.phase = PHASE_ENDING;
    for (int outcome = OUTCOME_WON; outcome < OUTCOME_COUNT; outcome++) {
        booth->frame.tableau.bill.outcome = outcome;
        Tape sting = booth_listen(booth, (double)recorded_frames(STINGS[outcome]) / TAPE_RATE);
        check_level(STINGS[outcome], &sting);
        Tape after = booth_listen(booth, 2);
        assert_figure(tape_loudness(&after), -INFINITY, SILENT);
    }
}

static void a_scene_can_keep_the_sting_back_for_its_last_line(void **state)
{
    Booth *booth = *state;
    booth->frame.tableau.bill = (Bill){.phase = PHASE_ENDING, .outcome = OUTCOME_WON};
    booth_listen(booth, 1.0 / TICKS_PER_SECOND);
    assert_true(audio_play(booth->audio, ""));
    Tape held = booth_listen(booth, 1);
    assert_true(tape_peak(&held) == 0);
    assert_true(audio_play(booth->audio, "won"));
    Tape sting = booth_listen(booth, 2);
    assert_figure(tape_loudness(&sting), LOUDNESS - 6, 0);
}

static void the_finale_is_as_loud_as_the_rest_in_every_movement(void **state)
{
    static const char *const NAMES[MOVEMENT_COUNT] = {NULL, "andante", "count-in", "presto", "fermata"};
    Booth *booth = *state;
    Tableau *tableau = &booth->frame.tableau;
    for (int movement = MOVEMENT_ANDANTE; movement < MOVEMENT_COUNT; movement++) {
        tableau->beat = (Beat){.since = tableau->tick, .length_ticks = 30, .movement = movement};
        Tape tape = booth_listen(booth, movement == MOVEMENT_ANDANTE ? 80 : 8);
        check_level(NAMES[movement], &tape);
    }
}

static void a_pause_hushes_the_band_and_its_volume_silences_it(void **state)
{
    Booth *booth = *state;
    double loudness[3];
    for (int i = 0; i < 3; i++) {
        booth->frame.tableau.bill.phase = i == 1 ? PHASE_PAUSED : PHASE_PLAY;
        audio_set_volumes(booth->audio, i == 2 ? 0 : 100, 100);
        booth_change_music(booth, "orchard");
        Tape tape = booth_listen(booth, 4);
        loudness[i] = tape_loudness(&tape);
    }
    assert_figure(loudness[0] - loudness[1], 8, 13);
    assert_figure(loudness[2], -INFINITY, SILENT);
}

static void a_stage_that_names_no_known_piece_is_not_silent(void **state)
{
    Booth *booth = *state;
    assert_false(audio_play(booth->audio, "sonata"));
    booth_change_music(booth, "sonata");
    Tape tape = booth_listen(booth, 4);
    assert_figure(tape_loudness(&tape), LOUDNESS - 6, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_booth(each_piece_lasts_a_minute_at_one_level_and_loops_without_a_gap),
        cmocka_unit_test(a_pieces_end_runs_smoothly_into_its_start),
        in_booth(each_ending_has_a_sting_that_plays_once),
        in_booth(a_scene_can_keep_the_sting_back_for_its_last_line),
        in_booth(the_finale_is_as_loud_as_the_rest_in_every_movement),
        in_booth(a_pause_hushes_the_band_and_its_volume_silences_it),
        in_booth(a_stage_that_names_no_known_piece_is_not_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
