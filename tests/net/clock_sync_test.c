// Clock sync by itself, with no network or sim. The first test is the worked example of clock_sync.c and
// docs/netcode.md.
#include "base/numbers.h"
#include "client/net/clock_sync.h"
#include "support/testing.h"

#include <math.h>

#define assert_near(value, expected, margin)                                                                 \
    do {                                                                                                     \
        if (fabs((value) - (expected)) > (margin))                                                           \
            fail_msg("%s is %.3f, not %.3f", #value, (double)(value), (double)(expected));                   \
    } while (0)

#define CLOSE 0.001

enum { FIRST_CLOCK = 1000 };

static Micros to_micros(double ticks)
{
    return (Micros)ceil(ticks * (double)SECONDS(1) / TICKS_PER_SECOND);
}

static ClockSync started(Micros round_trip, bool lockstep)
{
    ClockSync sync;
    clock_sync_start(&sync, 0, FIRST_CLOCK, round_trip, lockstep);
    return sync;
}

static void advance_to(ClockSync *sync, double elapsed)
{
    clock_sync_advance(sync, to_micros(elapsed), (int32_t)clock_sync_predicted_time(sync));
}

static void the_worked_example(void **unused)
{
    (void)unused;
    ClockSync sync = started(MILLISECONDS(100), false);
    assert_near(clock_sync_predicted_time(&sync), 1008, CLOSE);
    assert_near(clock_sync_interpolated_time(&sync), 999, CLOSE);

    advance_to(&sync, 4);
    clock_sync_on_tick(&sync, 1012);
    advance_to(&sync, 9);
    advance_to(&sync, 10);
    clock_sync_on_input_ack(&sync, 1010, 1012);
    assert_near(sync.offset_goal, 1006.5, CLOSE);

    ClockSync after_loss = sync;
    clock_sync_on_snapshot(&after_loss, 1008);
    assert_near(after_loss.snapshot_lateness, -999, CLOSE);
    assert_near(after_loss.offset + after_loss.snapshot_lateness, 9, CLOSE);
    clock_sync_on_snapshot(&sync, 1009);
    assert_near(sync.snapshot_lateness, -1000, CLOSE);

    double before = clock_sync_predicted_time(&sync);
    advance_to(&sync, 11);
    assert_near(clock_sync_predicted_time(&sync) - before, 1 - 0.017, CLOSE);
    for (int elapsed = 12; elapsed <= 10 + 4 * TICKS_PER_SECOND; elapsed++)
        advance_to(&sync, elapsed);
    assert_near(sync.offset, 1006.5, CLOSE);
    assert_near(sync.offset + sync.snapshot_lateness, 6.5, CLOSE);
    for (int elapsed = 1; elapsed <= 4 * TICKS_PER_SECOND; elapsed++)
        advance_to(&sync, 10 + 4 * TICKS_PER_SECOND + elapsed);
    assert_near(sync.lag, 7, CLOSE);
}

// A server that runs a tick for each of ours, over a network whose delays are whole ticks. The client sends
// an input on every tick.
typedef struct {
    ClockSync sync;
    int32_t up_ticks, down_ticks;
    int32_t lose_one_snapshot_in; // 0 for none
    int32_t held_until_step;      // no input reaches the server before it
    int32_t step, played, newest_snapshot;
    int32_t arrived_by_step[CLOCK_SYNC_HISTORY]; // the newest input that the server has
    // Since the last run began.
    int32_t late_inputs, starved_frames;
    double slowest, fastest; // of predicted time
} Model;

static Model model_with(int32_t up_ticks, int32_t down_ticks, Micros estimate)
{
    Model model = {.sync = started(estimate, false), .up_ticks = up_ticks, .down_ticks = down_ticks};
    model.played = (int32_t)clock_sync_predicted_time(&model.sync);
    model.newest_snapshot = FIRST_CLOCK;
    return model;
}

// At step n the snapshot of tick FIRST_CLOCK + n arrives, which left a round trip after the inputs that it
// acknowledges.
static void model_step(Model *model)
{
    ClockSync *sync = &model->sync;
    double before = clock_sync_predicted_time(sync);
    clock_sync_advance(sync, to_micros(++model->step), model->played);
    model->slowest = fmin(model->slowest, clock_sync_predicted_time(sync) - before);
    model->fastest = fmax(model->fastest, clock_sync_predicted_time(sync) - before);

    int32_t clock = FIRST_CLOCK + model->step;
    int32_t sent_at = model->step - model->up_ticks - model->down_ticks;
    int32_t acked = sent_at > 0 ? model->arrived_by_step[sent_at % CLOCK_SYNC_HISTORY] : 0;
    if (model->step < model->held_until_step)
        acked = sync->last_acked_tick;
    model->late_inputs += acked != 0 && acked < clock;
    bool lost = model->lose_one_snapshot_in && model->step % model->lose_one_snapshot_in == 0;
    if (!lost) {
        if (acked != 0)
            clock_sync_on_input_ack(sync, clock, acked);
        clock_sync_on_snapshot(sync, model->newest_snapshot);
        model->newest_snapshot = clock;
    }
    model->starved_frames += clock_sync_interpolated_time(sync) > model->newest_snapshot + CLOSE;
    while (clock_sync_predicted_time(sync) > model->played)
        clock_sync_on_tick(sync, ++model->played);
    model->arrived_by_step[model->step % CLOCK_SYNC_HISTORY] = model->played;
}

static void model_run(Model *model, int32_t seconds)
{
    model->late_inputs = model->starved_frames = 0;
    model->slowest = model->fastest = 1;
    for (int32_t left = seconds * TICKS_PER_SECOND; left > 0; left--)
        model_step(model);
}

static void assert_settles(Model *model)
{
    model_run(model, 20);
    model_run(model, 10);
    assert_int_equal(model->late_inputs, 0);
    assert_int_equal(model->starved_frames, 0);
    assert_near(model->sync.offset - FIRST_CLOCK, model->up_ticks + model->down_ticks, 1);
}

static void inputs_arrive_just_in_time_however_wrong_the_first_estimate(void **unused)
{
    (void)unused;
    const Micros estimates[] = {0, MILLISECONDS(150), SECONDS(3)};
    for (int i = 0; i < COUNT_OF(estimates); i++) {
        Model model = model_with(7, 2, estimates[i]);
        assert_settles(&model);
        assert_near(model.sync.lag, 10, 1);
        assert_near(model.sync.lag, round(model.sync.lag), CLOSE);
    }
}

static void a_small_change_of_delay_is_followed_too_gently_to_notice(void **unused)
{
    (void)unused;
    Model model = model_with(3, 3, MILLISECONDS(100));
    assert_settles(&model);
    for (int32_t up_ticks = 7; up_ticks >= 3; up_ticks -= 4) {
        model.up_ticks = up_ticks;
        model_run(&model, 15);
        assert_true(model.slowest >= 0.95 - CLOSE && model.fastest <= 1.05 + CLOSE);
        assert_settles(&model);
    }
}

static void a_large_rise_in_delay_is_caught_up_within_seconds(void **unused)
{
    (void)unused;
    Model model = model_with(1, 1, 0);
    assert_settles(&model);
    model.up_ticks = 19;
    model_run(&model, 6);
    assert_near(model.fastest, 1.5, CLOSE);
    model_run(&model, 2);
    assert_int_equal(model.late_inputs, 0);
}

static void frequent_loss_lengthens_the_lag_and_rare_loss_does_not(void **unused)
{
    (void)unused;
    Model models[] = {model_with(3, 3, 0), model_with(3, 3, 0), model_with(3, 3, 0)};
    models[1].lose_one_snapshot_in = 30;
    models[2].lose_one_snapshot_in = 5;
    for (int i = 0; i < COUNT_OF(models); i++) {
        model_run(&models[i], 30);
        model_run(&models[i], 10);
    }
    assert_near(models[1].sync.lag, models[0].sync.lag, 1);
    assert_true(models[1].starved_frames > 0);
    assert_true(models[2].sync.lag >= models[0].sync.lag + 1);
    assert_int_equal(models[2].starved_frames, 0);
}

static void an_outage_or_a_stall_is_not_taken_for_delay(void **unused)
{
    (void)unused;
    Model model = model_with(3, 3, MILLISECONDS(100));
    assert_settles(&model);
    ClockSync *sync = &model.sync;
    const ClockSync before = *sync;
    for (int32_t ticks = 0; ticks < 100; ticks++)
        clock_sync_on_input_ack(sync, model.played + ticks, model.played);
    assert_near(sync->offset_goal, before.offset_goal, 0.1);

    advance_to(sync, sync->elapsed + 100);
    for (int32_t ticks = 0; ticks < 100; ticks++)
        clock_sync_on_snapshot(sync, model.newest_snapshot + ticks);
    assert_near(sync->snapshot_lateness, before.snapshot_lateness, CLOSE);
}

static void at_the_reduced_rate_an_input_is_judged_by_its_arrival_and_the_frame_that_sent_it(void **unused)
{
    (void)unused;
    for (int32_t frame_ticks = 1; frame_ticks <= 2; frame_ticks++) {
        ClockSync sync = started(MILLISECONDS(100), false);
        advance_to(&sync, 4);
        clock_sync_on_tick(&sync, 1012);
        advance_to(&sync, 12 - frame_ticks);
        advance_to(&sync, 12);
        clock_sync_on_input_arrival(&sync, 1010, 1012);
        assert_near(sync.offset_goal, 1006.5 + 2 * (frame_ticks - 1), CLOSE);
    }
}

static void in_lockstep_nothing_is_delayed_and_a_stall_is_dropped(void **unused)
{
    (void)unused;
    ClockSync sync = started(MILLISECONDS(100), true);
    clock_sync_advance(&sync, to_micros(2), FIRST_CLOCK);
    assert_near(clock_sync_predicted_time(&sync), FIRST_CLOCK + 2, CLOSE);
    assert_near(clock_sync_interpolated_time(&sync), FIRST_CLOCK + 2, CLOSE);
    clock_sync_advance(&sync, SECONDS(600), FIRST_CLOCK + 2);
    assert_near(clock_sync_predicted_time(&sync), FIRST_CLOCK + 3, CLOSE);
}

static void a_sleeper_wakes_when_its_tick_is_due_and_time_never_runs_back(void **unused)
{
    (void)unused;
    ClockSync sync = started(MILLISECONDS(100), false);
    clock_sync_advance(&sync, clock_sync_real_time_of(&sync, 1011), 1008);
    assert_near(clock_sync_predicted_time(&sync), 1011, CLOSE);
    clock_sync_advance(&sync, 0, 1011);
    assert_near(clock_sync_predicted_time(&sync), 1011, CLOSE);
}

static void after_four_holdups_the_hero_runs_ahead_of_them_for_fifteen_seconds(void **unused)
{
    (void)unused;
    enum { HELD_TICKS = 12 };
    Model model = model_with(3, 3, MILLISECONDS(100));
    model.sync.covers_holdups = true;
    assert_settles(&model);
    double settled = model.sync.offset_goal;
    for (int holdups = 0; holdups < 4; holdups++) {
        assert_true(model.sync.offset_goal < settled + HELD_TICKS / 2.0);
        model.held_until_step = model.step + HELD_TICKS;
        model_run(&model, 3);
    }
    model_run(&model, 12);
    assert_near(model.sync.offset_goal, settled + HELD_TICKS, 2);
    model_run(&model, 1);
    assert_near(model.sync.offset_goal, settled, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_example),
        cmocka_unit_test(inputs_arrive_just_in_time_however_wrong_the_first_estimate),
        cmocka_unit_test(a_small_change_of_delay_is_followed_too_gently_to_notice),
        cmocka_unit_test(a_large_rise_in_delay_is_caught_up_within_seconds),
        cmocka_unit_test(frequent_loss_lengthens_the_lag_and_rare_loss_does_not),
        cmocka_unit_test(an_outage_or_a_stall_is_not_taken_for_delay),
        cmocka_unit_test(at_the_reduced_rate_an_input_is_judged_by_its_arrival_and_the_frame_that_sent_it),
        cmocka_unit_test(in_lockstep_nothing_is_delayed_and_a_stall_is_dropped),
        cmocka_unit_test(a_sleeper_wakes_when_its_tick_is_due_and_time_never_runs_back),
        cmocka_unit_test(after_four_holdups_the_hero_runs_ahead_of_them_for_fifteen_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
