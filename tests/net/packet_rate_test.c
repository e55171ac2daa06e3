// How late others are shown, and how the packet rate steps down and up, on a simulated clock.
#include "checks.h"

#include "harness/netcode_meter.h"

#include <math.h>

enum { PERFECT_BUDGET_MS = 55, BAD_BUDGET_MS = 245 };

// A room of two restless players, on a server and lines that a test can make worse.
typedef struct {
    NetFixture *net;
    TestPlayer *players[SEAT_COUNT];
    Micros work_per_tick;
    // For the first player's line.
    int32_t lost_up, lost_down; // per thousand
    Micros narrowest_spacing;   // it drops snapshots that are closer together than this, half of the time
    Micros last_down_at;
    // By seat.
    int32_t packets_up[SEAT_COUNT], packets_down[SEAT_COUNT];
} TestRoom;

static bool carry(void *context, bool up, LinkEvent *packet, Delivery delivery)
{
    TestRoom *room = context;
    if (delivery == RELIABLE || packet->peer >= SEAT_COUNT)
        return true;
    (up ? room->packets_up : room->packets_down)[packet->peer]++;
    if (packet->peer != 0)
        return true;
    if (up)
        return !random_chance(&room->net->random, room->lost_up);
    bool crowded = room->net->now - room->last_down_at < room->narrowest_spacing;
    room->last_down_at = room->net->now;
    return !random_chance(&room->net->random, crowded ? 500 : room->lost_down);
}

static void work(NetFixture *net)
{
    host_count_work(net->host, net->now + ((TestRoom *)net->data)->work_per_tick);
}

static void open_room(TestRoom *room, const Content *content, NetConditions conditions)
{
    *room = (TestRoom){.net = net_fixture_open((HostOptions){.content = content, .max_rooms = 1})};
    room->net->data = room;
    room->net->after_tick = work;
    simulated_network_intercept(room->net->network, carry, room);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        room->players[seat] =
            net_fixture_join(room->net, join_options_for(content, (SeatChoice)seat, "orchard"), conditions);
        net_fixture_await_join(room->net, room->players[seat]);
    }
}

static HostStats run(TestRoom *room, int32_t seconds)
{
    net_fixture_run(room->net, SECONDS(seconds));
    return host_stats(room->net->host);
}

// Takes two seconds. The players are idle, so the reduced rate is at its lowest.
static void assert_rates(TestRoom *room, bool first_reduced, bool second_reduced)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        room->packets_up[seat] = room->packets_down[seat] = 0;
    HostStats stats = run(room, 2);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool reduced = seat == 0 ? first_reduced : second_reduced;
        assert_int_equal(room->packets_down[seat], reduced ? 60 : 120);
        assert_between(room->packets_up[seat], reduced ? 28 : 114, reduced ? 45 : 126);
    }
    assert_int_equal(stats.reduced_rate_clients, first_reduced + second_reduced);
    assert_int_equal(stats.full_rate_clients, !first_reduced + !second_reduced);
}

static void the_report_gives_a_delay_within_the_budget(void **state)
{
    const struct {
        NetConditions conditions;
        int32_t budget_ms;
    } lines[] = {{PERFECT_NETWORK, PERFECT_BUDGET_MS}, {BAD_NETWORK, BAD_BUDGET_MS}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        TestRoom room;
        open_room(&room, *state, lines[i].conditions);
        assert_int_equal(run(&room, 40).poor_line_step_downs, 0);
        assert_rates(&room, false, false);
        for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
            assert_between(reported(room.players[seat], "others_delay_ms"), lines[i].conditions.rtt_ms + 16,
                           lines[i].budget_ms);
        net_fixture_close(room.net);
    }
}

// A spectator's whole frame is of the moment at which a player on the same line has the others.
static void the_reported_delay_is_the_one_on_the_screen(void **state)
{
    TestRoom room;
    open_room(&room, *state, (NetConditions){.rtt_ms = 150});
    TestPlayer *audience = net_fixture_join(room.net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE},
                                            (NetConditions){.rtt_ms = 150});
    run(&room, 15);
    const Frame *own = room.players[0]->frame;
    double ticks = own->tableau.tick - audience->frame->tableau.tick;
    double stated = (double)net_client_stats(audience->client)->others_delay_ms * TICKS_PER_SECOND / 1000;
    assert_true(fabs(ticks - stated) <= 2);
    net_fixture_close(room.net);
}

static void play_holds_up_at_30_frames_a_second(void **state)
{
    NetcodeRun play = {.content = *state,
                       .nav_cache = nav_cache_create(),
                       .stage = "orchard",
                       .seed = 1,
                       .conditions = BAD_NETWORK,
                       .understudy = true,
                       .hero_skill = SKILL_AVERAGE,
                       .seconds = 60,
                       .frames_per_second = 30};
    NetcodeTotals totals = {0};
    for (; play.seed <= 3; play.seed++)
        netcode_measure(&play, &totals);
    for (const SeatTotals *seat = totals.seats; seat < totals.seats + SEAT_COUNT; seat++) {
        assert_true(seat->presses > 90);
        assert_int_equal(seat->lost + seat->doubled + seat->reconnects, 0);
        assert_between(seat->corrections, 0, seat->snapshots / 100);
        assert_between(seat->lag_ticks * 1000 / TICKS_PER_SECOND / seat->ticks, 150, BAD_BUDGET_MS + 17);
    }
    // One seed has from 0.7% to 1.7%.
    assert_between(totals.seats[0].rough_frames, 0, totals.seats[0].frames * 15 / 1000);
    nav_cache_destroy(play.nav_cache);
}

static void at_250_ms_the_lag_is_well_within_the_rewind_limit_at_either_rate(void **state)
{
    TestRoom room;
    open_room(&room, *state, (NetConditions){250, 30, 50, 10});
    for (int busy = 0; busy < 2; busy++) {
        room.work_per_tick = MILLISECONDS(12 * busy);
        assert_int_equal(run(&room, 15).busy, busy);
        float lag_ms = net_client_stats(room.players[0]->client)->others_delay_ms;
        assert_between(lroundf(lag_ms * TICKS_PER_SECOND / 1000), 15,
                       room.net->content->tuning.stage.rewind_ticks - 6);
    }
    net_fixture_close(room.net);
}

static void a_busy_server_steps_everyone_down_and_back_up(void **state)
{
    TestRoom room;
    open_room(&room, *state, PERFECT_NETWORK);
    room.work_per_tick = MILLISECONDS(7);
    assert_false(run(&room, 10).busy);

    room.work_per_tick = MILLISECONDS(10);
    assert_true(run(&room, 5).busy);
    room.work_per_tick = MILLISECONDS(5); // which would be too much again at the full rate
    run(&room, 20);
    assert_rates(&room, true, true);
    // The gap between idle input packets is not taken for lateness, nor that between snapshots for loss.
    const NetStats *stats = net_client_stats(room.players[0]->client);
    assert_between((int)stats->others_delay_ms, 33, 67);
    assert_true(stats->loss < 0.02F);

    room.work_per_tick = MILLISECONDS(2);
    assert_true(run(&room, 8).busy);
    assert_false(run(&room, 4).busy);
    assert_rates(&room, false, false);
    assert_int_equal(run(&room, 1).busy_step_downs, 1);
    net_fixture_close(room.net);
}

static void a_change_of_rate_corrects_nobody(void **state)
{
    for (int32_t frames_per_second = 30; frames_per_second <= 60; frames_per_second *= 2) {
        TestRoom room;
        open_room(&room, *state, (NetConditions){.rtt_ms = 150, .jitter_ms = 5});
        TestPlayer *hero = room.players[0];
        hero->frames_per_second = frames_per_second;
        run(&room, 5);
        hero->controller = hop_to_and_fro;
        room.work_per_tick = MILLISECONDS(12);
        assert_true(run(&room, 20).busy);
        room.work_per_tick = 0;
        assert_false(run(&room, 15).busy);
        assert_int_equal(net_client_stats(hero->client)->corrections, 0);
        net_fixture_close(room.net);
    }
}

static void loss_either_way_steps_only_that_client_down_and_back_up(void **state)
{
    for (int up = 0; up < 2; up++) {
        TestRoom room;
        open_room(&room, *state, (NetConditions){.rtt_ms = 80});
        *(up ? &room.lost_up : &room.lost_down) = 300;
        assert_int_equal(run(&room, 8).poor_line_clients, 1);
        run(&room, 20);
        assert_rates(&room, true, false);

        room.lost_up = room.lost_down = 0;
        assert_int_equal(run(&room, 9).poor_line_clients, 1);
        run(&room, 9);
        assert_rates(&room, false, false);
        HostStats stats = run(&room, 1);
        assert_true(stats.poor_line_step_downs == 1 && stats.busy_step_downs == 0);
        net_fixture_close(room.net);
    }
}

static void a_line_too_narrow_for_the_full_rate_is_tried_ever_less_often(void **state)
{
    TestRoom room;
    open_room(&room, *state, (NetConditions){.rtt_ms = 40});
    net_fixture_leave(room.players[1]);
    room.narrowest_spacing = MILLISECONDS(20);
    // Waits of 10, 20, 40 and 80 s.
    assert_int_equal(run(&room, 150).poor_line_step_downs, 4);
    net_fixture_close(room.net);
}

static void a_stall_or_a_short_outage_steps_nobody_down(void **state)
{
    TestRoom room;
    open_room(&room, *state, BAD_NETWORK);
    run(&room, 5);
    room.players[0]->frozen_until = room.net->now + SECONDS(2);
    run(&room, 7);
    net_fixture_cut(room.players[0], true);
    run(&room, 1);
    net_fixture_cut(room.players[0], false);
    run(&room, 5);
    host_count_work(room.net->host, room.net->now + SECONDS(1));
    HostStats stats = run(&room, 5);
    assert_int_equal(stats.poor_line_step_downs + stats.busy_step_downs, 0);
    net_fixture_close(room.net);
}

static void late_presses_of_one_button_are_each_made(void **unused)
{
    (void)unused;
    InputBuffer buffer;
    input_buffer_reset(&buffer, 100);
    const Intent press = {.pressed = BUTTON_ATTACK};
    // For ticks 98 to 101, of which only the last is in time.
    const Intent sent[] = {press, {.pressed = BUTTON_JUMP, .order = ORDER_PAUSE}, press, press};
    input_buffer_add(&buffer, 100, sent, COUNT_OF(sent), 101);
    const uint16_t made[] = {BUTTON_ATTACK | BUTTON_JUMP, BUTTON_ATTACK, BUTTON_ATTACK, 0};
    for (int i = 0; i < COUNT_OF(made); i++) {
        Intent intent = input_buffer_take(&buffer, 100 + i);
        assert_int_equal(intent.pressed, made[i]);
        assert_int_equal(intent.order, i == 0 ? ORDER_PAUSE : ORDER_NONE);
    }
}

// Returns how many seconds passed before the rate changed, up to an hour.
static int32_t seconds_until_change(LoadMeter *meter, int32_t clients, Micros work_per_second)
{
    bool reduced = meter->rate.reduced;
    int32_t seconds = 0;
    for (; seconds < 3600 && meter->rate.reduced == reduced; seconds++) {
        load_meter_add_work(meter, work_per_second);
        load_meter_update(meter, meter->second_began_at + SECONDS(1), clients);
    }
    return seconds;
}

static void a_crowd_steps_the_server_down_at_once_and_it_waits_for_room(void **unused)
{
    (void)unused;
    LoadMeter meter = {0};
    assert_int_equal(seconds_until_change(&meter, FULL_RATE_CLIENT_LIMIT, 0), 3600);
    load_meter_update(&meter, meter.second_began_at + 1, FULL_RATE_CLIENT_LIMIT + 1);
    assert_true(meter.rate.reduced);
    assert_int_equal(seconds_until_change(&meter, FULL_RATE_CLIENT_LIMIT - 1, 0), 3600);
    assert_int_equal(seconds_until_change(&meter, FULL_RATE_CLIENT_LIMIT / 2, 0), 10);
}

static void the_wait_doubles_up_to_a_limit_and_is_forgotten_after_a_steady_spell(void **unused)
{
    (void)unused;
    LoadMeter meter = {0};
    const int32_t waits[] = {10, 20, 40, 80, 160, 320, 320};
    for (int i = 0; i < COUNT_OF(waits); i++) {
        assert_int_equal(seconds_until_change(&meter, 2, SECONDS(1)), 3);
        assert_int_equal(seconds_until_change(&meter, 2, 0), waits[i]);
    }
    seconds_until_change(&meter, 2, 0);
    seconds_until_change(&meter, 2, SECONDS(1));
    assert_int_equal(seconds_until_change(&meter, 2, 0), waits[0]);
}

static void no_press_is_lost_at_the_reduced_rate(void **state)
{
    NetcodeRun play = {*state,
                       nav_cache_create(),
                       "orchard",
                       1,
                       BAD_NETWORK,
                       .understudy = true,
                       .hero_skill = SKILL_AVERAGE,
                       .seconds = 40,
                       .reduced_rate = true};
    NetcodeTotals totals = {0};
    netcode_measure(&play, &totals);
    for (const SeatTotals *seat = totals.seats; seat < totals.seats + SEAT_COUNT; seat++) {
        assert_between(seat->snapshots, seat->ticks * 4 / 10, seat->ticks / 2);
        assert_true(seat->presses > 30);
        assert_int_equal(seat->lost + seat->doubled + seat->reconnects, 0);
    }
    nav_cache_destroy(play.nav_cache);
}

// A long hold-up over TCP delivers them all at once.
static void of_many_late_presses_of_one_button_only_four_are_made(void **unused)
{
    (void)unused;
    InputBuffer buffer;
    input_buffer_reset(&buffer, 100);
    for (int32_t tick = 90; tick < 98; tick++)
        input_buffer_add(&buffer, 100, &(Intent){.pressed = BUTTON_LEFT}, 1, tick);
    for (int32_t i = 0; i < 8; i++)
        assert_int_equal(input_buffer_take(&buffer, 100 + i).pressed, i < 4 ? BUTTON_LEFT : 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_gives_a_delay_within_the_budget),
        cmocka_unit_test(the_reported_delay_is_the_one_on_the_screen),
        cmocka_unit_test(play_holds_up_at_30_frames_a_second),
        cmocka_unit_test(at_250_ms_the_lag_is_well_within_the_rewind_limit_at_either_rate),
        cmocka_unit_test(a_busy_server_steps_everyone_down_and_back_up),
        cmocka_unit_test(a_change_of_rate_corrects_nobody),
        cmocka_unit_test(loss_either_way_steps_only_that_client_down_and_back_up),
        cmocka_unit_test(a_line_too_narrow_for_the_full_rate_is_tried_ever_less_often),
        cmocka_unit_test(a_stall_or_a_short_outage_steps_nobody_down),
        cmocka_unit_test(late_presses_of_one_button_are_each_made),
        cmocka_unit_test(a_crowd_steps_the_server_down_at_once_and_it_waits_for_room),
        cmocka_unit_test(the_wait_doubles_up_to_a_limit_and_is_forgotten_after_a_steady_spell),
        cmocka_unit_test(no_press_is_lost_at_the_reduced_rate),
        cmocka_unit_test(of_many_late_presses_of_one_button_only_four_are_made),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
