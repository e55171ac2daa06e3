// How play feels on a bad network, on a simulated clock. tests/bench/netcode_bench.c measures the same at
// length.
#include "checks.h"

#include "client/net/event_queue.h"
#include "client/net/interpolation.h"
#include "harness/netcode_meter.h"
#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/hook.h"

#include <math.h>

static NetFixture *open_server(void **state)
{
    return net_fixture_open((HostOptions){.content = *state, .max_rooms = 1});
}

static TestPlayer *join_and_settle(NetFixture *net, SeatChoice seat, NetConditions conditions)
{
    TestPlayer *player = net_fixture_join(net, join_options_for(net->content, seat, "orchard"), conditions);
    net_fixture_run(net, SECONDS(4));
    return player;
}

static int32_t corrections_over(NetFixture *net, const TestPlayer *player, Micros duration)
{
    int32_t before = net_client_stats(player->client)->corrections;
    net_fixture_run(net, duration);
    assert_int_equal(net_client_state(player->client), NET_CLIENT_PLAYING);
    return net_client_stats(player->client)->corrections - before;
}

static void a_key_shows_on_ones_own_body_in_the_next_frame(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, BAD_NETWORK);
    TestPlayer *understudy = join_and_settle(net, SEAT_CHOICE_UNDERSTUDY, BAD_NETWORK);
    Fixed tansy_x = hero->frame->tableau.tansy.body.at.x;
    Fixed glove_x = understudy->frame->tableau.glove.at.x;
    hero->intent.held = understudy->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, MILLISECONDS(17));
    assert_true(hero->frame->tableau.tansy.body.at.x > tansy_x);
    assert_true(understudy->frame->tableau.glove.at.x > glove_x);
    assert_int_equal(net_fixture_server_state(net)->tansy.body.at.x, tansy_x);
    net_fixture_close(net);
}

static void a_correction_is_smoothed_rather_than_snapped(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, BAD_NETWORK);
    Fixed goal = net_fixture_server_state(net)->tansy.body.at.x += PX(40);
    for (int frame = 0; frame < 90; frame++) {
        Fixed before = hero->frame->tableau.tansy.body.at.x;
        net_fixture_run(net, MILLISECONDS(16));
        assert_between(hero->frame->tableau.tansy.body.at.x - before, 0, PX(10));
    }
    assert_int_equal(hero->frame->tableau.tansy.body.at.x, goal);
    assert_int_equal(net_client_stats(hero->client)->corrections, 1);
    net_fixture_close(net);
}

// From the pivot to her middle on this player's screen, less the cord and her reach, in pixels.
static double drawn_slack(const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    Fixed cord = ring_cord(&frame->rules.level->things[tansy->hook.ring]);
    Point arm = point_minus(tansy->body.at, box_centre(frame_thing_box(frame, tansy->hook.ring)));
    return (hypot(arm.x, arm.y + cord - frame->rules.tuning->tansy.height / 2.0) - cord - HOOK_HANG) /
           FIXED_ONE;
}

// On the first ring, which is fixed, and on the one that rides a deck.
static void a_swing_needs_no_correction_and_both_players_see_her_on_the_cord(void **state)
{
    const Level *level =
        content_find_or_load(*state, SOURCE_DIR "/levels/bonus/swings-and-roundabouts.tmj", &(Error){0});
    assert_non_null(level);
    for (int rides = 0; rides < 2; rides++) {
        int32_t ring = 0;
        while (level->things[ring].kind != THING_RING || (level->things[ring].carrier != NO_THING) != rides)
            ring++;
        NetFixture *net = open_server(state);
        TestPlayer *players[SEAT_COUNT];
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            players[seat] =
                net_fixture_join(net, (JoinOptions){.seat = (SeatChoice)seat, .setup.stage = level},
                                 (NetConditions){.rtt_ms = 150});
        TestPlayer *hero = players[0];
        hero->intent.held = BUTTON_JUMP;
        net_fixture_run(net, SECONDS(6));
        Tableau *server = net_fixture_server_state(net);
        Box box = thing_box(&hero->frame->rules, server, ring);
        server->tansy.body = (Body){.at = hook_resting_feet(&hero->frame->rules, box)};
        net_fixture_run(net, SECONDS(2));

        int32_t corrections = net_client_stats(hero->client)->corrections;
        for (int frame = 0; frame < 4 * TICKS_PER_SECOND; frame++) {
            hero->intent.held =
                BUTTON_JUMP | (hero->frame->tableau.tansy.hook.speed < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
            net_fixture_run(net, MILLISECONDS(17));
            for (int seat = 0; seat < SEAT_COUNT; seat++) {
                assert_int_equal(players[seat]->frame->tableau.tansy.hook.ring, ring);
                assert_between((int)drawn_slack(players[seat]->frame), -3, 3);
            }
        }
        hero->intent.held = 0;
        net_fixture_run(net, MILLISECONDS(400));
        assert_false(tansy_is_hooked(&server->tansy));
        assert_int_equal(net_client_stats(hero->client)->corrections, corrections);
        net_fixture_close(net);
    }
}

static const Actor *drawn_actor(const TestPlayer *player, int32_t id)
{
    const Actor *actor = player->frame->tableau.actors;
    while (actor < player->frame->tableau.actors + ACTOR_CAP - 1 && actor->id != id)
        actor++;
    assert_int_equal(actor->id, id);
    return actor;
}

static void a_puppet_folds_under_her_blow_at_once_and_only_once(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, BAD_NETWORK);
    join_and_settle(net, SEAT_CHOICE_UNDERSTUDY, PERFECT_NETWORK);
    Tableau *server_state = net_fixture_server_state(net);
    Rules rules = hero->frame->rules;
    Point ahead = {server_state->tansy.body.at.x + PX(80), server_state->tansy.body.at.y};
    Actor *clacker = actor_spawn(&rules, server_state, cast_find(rules.cast, "clacker"), ahead, 1);
    int32_t id = clacker->id;
    actor_set_pose(server_state, clacker, POSE_STAND);
    server_state->glove.body_id = id; // so that it stands still
    clacker->card = 1;
    net_fixture_run(net, SECONDS(1));

    hero->intent.pressed = BUTTON_ATTACK;
    net_fixture_run(net, MILLISECONDS(50));
    assert_int_equal(clacker->pose, POSE_STAND);
    for (int32_t frame = 0, last_age = 0; frame < FOLD_TICKS; frame++) {
        const Actor *drawn = drawn_actor(hero, id);
        assert_int_equal(drawn->pose, POSE_FOLDED);
        assert_between(actor_pose_ticks(&hero->frame->tableau, drawn), last_age, last_age + 3);
        last_age = actor_pose_ticks(&hero->frame->tableau, drawn);
        net_fixture_run(net, MILLISECONDS(17));
    }
    net_fixture_close(net);
}

static void a_press_meant_for_a_lost_puppet_falls_away_and_the_next_one_counts(void **state)
{
    NetFixture *net = open_server(state);
    join_and_settle(net, SEAT_CHOICE_HERO, PERFECT_NETWORK);
    TestPlayer *understudy = join_and_settle(net, SEAT_CHOICE_UNDERSTUDY, (NetConditions){.rtt_ms = 150});
    Tableau *server_state = net_fixture_server_state(net);
    server_state->glove.body_id = spawn_corker(net)->id;
    net_fixture_run(net, SECONDS(1));

    understudy->intent.pressed = BUTTON_CONTEXT; // to step out, but she has been put out already
    glove_reset_for_cut(&understudy->frame->rules, server_state);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(server_state->run.possessions, 0);

    spawn_corker(net);
    understudy->intent.pressed = BUTTON_CONTEXT;
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(server_state->run.possessions, 1);
    net_fixture_close(net);
}

static void the_beat_is_heard_when_the_metronome_is_seen_to_strike_it(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = net_fixture_join(net, join_options_for(*state, SEAT_CHOICE_HERO, "pit"), BAD_NETWORK);
    net_fixture_run(net, SECONDS(1));
    net_fixture_server_state(net)->invulnerable = true;
    int32_t racing_frames = 0;
    for (int frame = 0; frame < 1200; frame++) {
        net_fixture_run(net, MILLISECONDS(17));
        const Tableau *shown = &hero->frame->tableau;
        for (const Actor *actor = shown->actors; actor < shown->actors + ACTOR_CAP; actor++) {
            if (actor->id == 0 || !actor_type(&hero->frame->rules, actor)->boss || actor->pose != POSE_ATTACK)
                continue;
            if (racing_frames++ == 2) {
                assert_int_equal(shown->beat.section, SECTION_PRESTO);
                assert_int_equal(shown->beat.since, actor->pose_since);
            }
        }
    }
    assert_true(racing_frames > 2);
    net_fixture_close(net);
}

static void a_pause_stops_ones_own_stage_at_once_and_is_counted_back_in_without_a_jump(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, BAD_NETWORK);
    TestPlayer *understudy = join_and_settle(net, SEAT_CHOICE_UNDERSTUDY, BAD_NETWORK);
    hero->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, MILLISECONDS(300));
    hero->intent.order = ORDER_PAUSE;
    net_fixture_run(net, MILLISECONDS(34));
    assert_int_equal(hero->frame->tableau.match.phase, PHASE_PAUSED);
    assert_int_equal(corrections_over(net, hero, SECONDS(1)), 0);
    assert_int_equal(understudy->frame->tableau.match.phase, PHASE_PAUSED);
    hero->intent.order = ORDER_RESUME;
    assert_int_equal(corrections_over(net, hero, SECONDS(4)), 0);
    assert_int_equal(understudy->frame->tableau.match.phase, PHASE_PLAY);
    net_fixture_close(net);
}

static void the_delay_follows_the_jitter_and_the_connection_is_measured(void **state)
{
    NetFixture *net = open_server(state);
    const NetStats *steady =
        net_client_stats(join_and_settle(net, SEAT_CHOICE_HERO, (NetConditions){.rtt_ms = 150})->client);
    const NetStats *shaky =
        net_client_stats(join_and_settle(net, SEAT_CHOICE_UNDERSTUDY, BAD_NETWORK)->client);
    const NetStats *awful = net_client_stats(
        join_and_settle(net, SEAT_CHOICE_AUDIENCE, (NetConditions){150, 70, 300, 0})->client);
    net_fixture_run(net, SECONDS(12));
    assert_between((int)steady->delay_ms, 0, 50);
    assert_true(shaky->delay_ms > steady->delay_ms && awful->delay_ms > shaky->delay_ms + 20);
    assert_between((int)steady->rtt_ms, 140, 175);
    assert_between((int)shaky->rtt_ms, 125, 175);
    assert_between((int)(100 * steady->loss), 0, 1);
    assert_between((int)(100 * shaky->loss), 1, 11);
    assert_true(!steady->bad && !shaky->bad && awful->bad);
    assert_between((int)steady->history[NET_STATS_SAMPLES - 2].rtt_ms, 140, 175);
    net_fixture_close(net);
}

static void a_client_frozen_for_five_seconds_catches_up_and_the_stage_waits_for_her(void **state)
{
    for (int clock_stops = 0; clock_stops < 2; clock_stops++) {
        NetFixture *net = open_server(state);
        TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, BAD_NETWORK);
        hero->controller = hop_to_and_fro;
        hero->clock_lost = SECONDS(5 * clock_stops);
        hero->frozen_until = net->now + SECONDS(5);
        net_fixture_run(net, SECONDS(5));
        assert_int_equal(net_fixture_server_state(net)->match.phase, PHASE_WAITING);
        net_fixture_run(net, SECONDS(4));
        assert_int_equal(hero->frame->tableau.match.phase, PHASE_PLAY);
        assert_between(corrections_over(net, hero, SECONDS(10)), 0, 2);
        assert_between(hero->frame->tableau.tick - net_fixture_server_state(net)->tick, 5, 13);
        net_fixture_close(net);
    }
}

static void play_recovers_from_an_outage_and_from_a_stalled_server(void **state)
{
    for (int cut = 0; cut < 2; cut++) {
        NetFixture *net = open_server(state);
        TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, BAD_NETWORK);
        hero->controller = hop_to_and_fro;
        simulated_network_cut(hero->link, cut);
        net->server_frozen = !cut;
        net_fixture_run(net, SECONDS(3));
        simulated_network_cut(hero->link, false);
        net->server_frozen = false;
        net_fixture_run(net, SECONDS(8));
        assert_between(corrections_over(net, hero, SECONDS(10)), 0, 2);
        assert_between(hero->frame->tableau.tick - net_fixture_server_state(net)->tick, 5, 13);
        net_fixture_close(net);
    }
}

static void a_clock_one_percent_off_or_any_frame_rate_keeps_in_step(void **state)
{
    const struct {
        double clock_rate;
        int32_t frames_per_second;
    } machines[] = {{1.01, 60}, {0.99, 60}, {1, 12}, {1, 30}, {1, 144}};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        NetFixture *net = open_server(state);
        TestPlayer *hero =
            net_fixture_join(net, join_options_for(*state, SEAT_CHOICE_HERO, "orchard"), BAD_NETWORK);
        hero->clock_rate = machines[i].clock_rate;
        hero->frames_per_second = machines[i].frames_per_second;
        hero->controller = hop_to_and_fro;
        net_fixture_run(net, SECONDS(5));
        assert_between(corrections_over(net, hero, SECONDS(40)), 0, 11);
        assert_between(hero->frame->tableau.tick - net_fixture_server_state(net)->tick, 3, 20);
        net_fixture_close(net);
    }
}

static void nobody_slides_from_one_try_at_a_stage_into_the_next(void **state)
{
    const Content *content = *state;
    Rules rules = playlist_rules(&content->playlist, 0);
    const Tableau earlier = {.match.clock = 10, .tick = 10};
    for (int32_t epoch = 0; epoch <= 1; epoch++) {
        Tableau later = {.match = {.clock = 12, .epoch = epoch}, .tick = 12, .tansy.body.at.x = PX(20)};
        Tableau between;
        interpolation_at(&rules, &earlier, &later, 11, &between);
        assert_int_equal(between.tansy.body.at.x, epoch == 0 ? PX(10) : 0);
    }
}

static int32_t events_delivered(EventQueue *queue, const Content *content, const Tableau *tableau,
                                int32_t shown_clock)
{
    Frame frame = {.rules = playlist_rules(&content->playlist, 0), .tableau = *tableau};
    event_queue_deliver(queue, shown_clock, &frame);
    return frame.event_count;
}

static Tableau with_event(Tableau tableau, int32_t tick, EventKind kind)
{
    tableau.match.clock = tableau.tick = tick;
    tableau_emit(&tableau, kind, (Point){0}, 0, 0);
    return tableau;
}

static void a_predicted_sound_plays_once_even_if_it_slips_and_others_wait_until_they_are_seen(void **state)
{
    const Tableau quiet = {0};
    EventQueue queue;
    event_queue_start(&queue, &quiet);
    Tableau landing = with_event(quiet, 100, EVENT_LAND);
    event_queue_add_predicted(&queue, &landing, 1);
    assert_int_equal(events_delivered(&queue, *state, &landing, 85), 1);
    event_queue_on_correction(&queue);
    landing = with_event(quiet, 102, EVENT_LAND);
    event_queue_add_predicted(&queue, &landing, 1);
    Tableau confirmed = with_event(with_event(quiet, 103, EVENT_LAND), 104, EVENT_ATTACK);
    event_queue_add_confirmed(&queue, &confirmed);
    event_queue_add_confirmed(&queue, &confirmed);
    assert_int_equal(events_delivered(&queue, *state, &confirmed, 103), 0);
    assert_int_equal(events_delivered(&queue, *state, &confirmed, 104), 1);
    assert_int_equal(events_delivered(&queue, *state, &confirmed, 105), 0);
}

// Bytes a second, down. In a fight several bodies are always moving, and an act is partly fights.
enum { ACT_BYTES = 2500, FIGHT_BYTES = 2800 };

static void assert_feels_local(const SeatTotals *seat, int32_t bytes)
{
    assert_true(seat->presses > 100 && seat->frames > 3000);
    assert_int_equal(seat->lost + seat->doubled + seat->reconnects, 0);
    assert_between(seat->corrections, 0, seat->snapshots / 100);
    assert_between(seat->rough_frames, 0, seat->frames / 100);
    assert_true(seat->events_delivered >= seat->events * 98 / 100);
    assert_between(seat->bytes_up, 0, 800 * seat->ticks / TICKS_PER_SECOND);
    assert_between(seat->bytes_down, 0, bytes * seat->ticks / TICKS_PER_SECOND);
}

static void over_a_lossy_websocket_the_hero_trades_delay_for_presses_on_time(void **state)
{
    NetcodeRun run = {*state,
                      nav_cache_create(),
                      "orchard",
                      1,
                      {150, 0, 10, .by_websocket = true},
                      .understudy = true,
                      .hero_skill = SKILL_AVERAGE,
                      .seconds = 90};
    NetcodeTotals totals = {0};
    netcode_measure(&run, &totals);
    const SeatTotals *hero = &totals.seats[0], *understudy = &totals.seats[1];
    assert_true(hero->presses > 100);
    assert_between(hero->late, 0, hero->presses * 4 / 100);
    assert_between(hero->lag_ticks / hero->ticks, 16, 26);
    assert_between(understudy->lag_ticks / understudy->ticks, 10, 16);
    nav_cache_destroy(run.nav_cache);
}

static void an_act_on_a_bad_network_feels_local(void **state)
{
    NetcodeRun run = {*state,      nav_cache_create(),          "orchard",    1,
                      BAD_NETWORK, .hero_skill = SKILL_AVERAGE, .seconds = 90};
    NetcodeTotals alone = {0};
    NetcodeTotals both = {0};
    for (; run.seed <= 2; run.seed++) {
        run.understudy = false;
        netcode_measure(&run, &alone);
        run.understudy = true;
        netcode_measure(&run, &both);
    }
    assert_true(alone.contacts > 20);
    assert_between(alone.contacts_agreed, alone.contacts * 97 / 100, alone.contacts);
    // Not so for the Understudy, who hears the start of an attack that a blow, which has yet to arrive,
    // prevented.
    assert_between(alone.seats[0].events_delivered, 0, alone.seats[0].events * 101 / 100);
    assert_feels_local(&alone.seats[0], ACT_BYTES);
    assert_feels_local(&both.seats[0], ACT_BYTES);
    assert_feels_local(&both.seats[1], ACT_BYTES);
    nav_cache_destroy(run.nav_cache);
}

static NetcodeTotals play_two_acts(void **state, NavCache *nav_cache, NetConditions conditions,
                                   int32_t frames_per_second)
{
    NetcodeRun run = {.content = *state,
                      .nav_cache = nav_cache,
                      .seed = 1,
                      .conditions = conditions,
                      .understudy = true,
                      .hero_skill = SKILL_AVERAGE,
                      .seconds = 90,
                      .frames_per_second = frames_per_second};
    NetcodeTotals totals = {0};
    for (int32_t act = 0; act < 2; act++) {
        run.stage = run.content->playlist.acts[act]->name;
        netcode_measure(&run, &totals);
    }
    return totals;
}

static void assert_recoils_at_once(const NetcodeTotals *totals)
{
    assert_true(totals->ai_recoils.blows > 5 && totals->puppet_recoils.blows > 5);
    assert_int_equal(totals->ai_recoils.by_next_frame, totals->ai_recoils.blows);
    assert_int_equal(totals->puppet_recoils.by_next_frame, totals->puppet_recoils.blows);
}

// Every foe is in them, and each is a set piece from start to end.
static void the_duel_stages_on_a_bad_network_feel_local(void **state)
{
    const Content *content = *state;
    NetcodeRun run = {content,
                      nav_cache_create(),
                      .conditions = BAD_NETWORK,
                      .understudy = true,
                      .hero_skill = SKILL_AVERAGE,
                      .seconds = 60};
    NetcodeTotals totals = {0};
    for (run.seed = 0; run.seed < 2 * (uint32_t)content->duel_stage_count; run.seed++) {
        run.stage = content->duel_stages[run.seed / 2]->name;
        netcode_measure(&run, &totals);
    }
    nav_cache_destroy(run.nav_cache);
    assert_between(totals.contacts_agreed, totals.contacts * 99 / 100, totals.contacts);
    assert_recoils_at_once(&totals);
    assert_feels_local(&totals.seats[0], FIGHT_BYTES);
    // The Understudy cannot foresee her blows, so each one that stops their body corrects it.
    if (totals.seats[1].corrections > totals.puppet_recoils.blows)
        totals.seats[1].corrections -= totals.puppet_recoils.blows;
    assert_feels_local(&totals.seats[1], FIGHT_BYTES);
}

// With no jitter or loss, a disagreement is a kind of contact that her client does not predict.
static void her_client_predicts_her_contacts_with_each_boss_and_in_the_chase(void **state)
{
    static const char *const STAGES[] = {"flat-iron", "draught-excluder", "behind-the-scenes", "understudy",
                                         "pit"};
    NetcodeRun run = {*state,
                      nav_cache_create(),
                      .seed = 1,
                      .conditions = PERFECT_NETWORK,
                      .hero_skill = SKILL_EXPERT,
                      .seconds = 150};
    for (int at = 0; at < COUNT_OF(STAGES); at++) {
        NetcodeTotals totals = {0};
        run.stage = STAGES[at];
        netcode_measure(&run, &totals);
        if (totals.contacts < 10 || totals.contacts_agreed < totals.contacts - 1)
            fail_msg("%s: %d of %d agree", run.stage, (int)totals.contacts_agreed, (int)totals.contacts);
    }
    nav_cache_destroy(run.nav_cache);
}

static void a_foe_recoils_from_her_blow_by_the_next_frame_on_any_line(void **state)
{
    NavCache *nav_cache = nav_cache_create();
    const NetConditions lines[] = {PERFECT_NETWORK, {250, 30, 50, 10}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        NetcodeTotals totals = play_two_acts(state, nav_cache, lines[i], 60);
        assert_recoils_at_once(&totals);
    }
    nav_cache_destroy(nav_cache);
}

static void the_understudy_aims_near_where_tansy_is_and_she_still_moves_smoothly(void **state)
{
    NavCache *nav_cache = nav_cache_create();
    int64_t contacts = 0;
    int64_t contacts_agreed = 0;
    for (int32_t frames_per_second = 30; frames_per_second <= 60; frames_per_second += 30) {
        NetcodeTotals totals = play_two_acts(state, nav_cache, BAD_NETWORK, frames_per_second);
        // Interpolation alone leaves her 70 pixels behind.
        assert_between(distances_percentile(&totals.aim_running, 50), 1, 44);
        assert_between(totals.misplaced_frames, 0, totals.seats[1].frames / 100);
        contacts += totals.contacts;
        contacts_agreed += totals.contacts_agreed;
        assert_recoils_at_once(&totals);
        assert_feels_local(&totals.seats[0], ACT_BYTES);
        assert_feels_local(&totals.seats[1], ACT_BYTES);
    }
    assert_between(contacts_agreed, contacts * 99 / 100, contacts);
    nav_cache_destroy(nav_cache);
}

static bool lose_next_input(void *context, bool up, LinkEvent *packet, Delivery delivery)
{
    (void)packet;
    bool *loses = context;
    bool lost = *loses && up && delivery == UNRELIABLE;
    *loses &= !lost;
    return !lost;
}

// The server runs past the last tick that she played, so her client skips ahead.
static void a_press_whose_packet_is_lost_just_before_a_slow_frame_is_still_made(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_and_settle(net, SEAT_CHOICE_HERO, (NetConditions){.rtt_ms = 20});
    bool loses = true;
    simulated_network_intercept(net->network, lose_next_input, &loses);
    hero->intent.order = ORDER_PAUSE;
    while (loses)
        net_fixture_run(net, MILLISECONDS(1));
    hero->frozen_until = net->now + MILLISECONDS(130);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(net_fixture_server_state(net)->match.phase, PHASE_PAUSED);
    net_fixture_close(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_shows_on_ones_own_body_in_the_next_frame),
        cmocka_unit_test(a_correction_is_smoothed_rather_than_snapped),
        cmocka_unit_test(a_swing_needs_no_correction_and_both_players_see_her_on_the_cord),
        cmocka_unit_test(a_puppet_folds_under_her_blow_at_once_and_only_once),
        cmocka_unit_test(the_beat_is_heard_when_the_metronome_is_seen_to_strike_it),
        cmocka_unit_test(a_pause_stops_ones_own_stage_at_once_and_is_counted_back_in_without_a_jump),
        cmocka_unit_test(the_delay_follows_the_jitter_and_the_connection_is_measured),
        cmocka_unit_test(a_client_frozen_for_five_seconds_catches_up_and_the_stage_waits_for_her),
        cmocka_unit_test(play_recovers_from_an_outage_and_from_a_stalled_server),
        cmocka_unit_test(a_clock_one_percent_off_or_any_frame_rate_keeps_in_step),
        cmocka_unit_test(a_predicted_sound_plays_once_even_if_it_slips_and_others_wait_until_they_are_seen),
        cmocka_unit_test(over_a_lossy_websocket_the_hero_trades_delay_for_presses_on_time),
        cmocka_unit_test(an_act_on_a_bad_network_feels_local),
        cmocka_unit_test(the_duel_stages_on_a_bad_network_feel_local),
        cmocka_unit_test(her_client_predicts_her_contacts_with_each_boss_and_in_the_chase),
        cmocka_unit_test(a_foe_recoils_from_her_blow_by_the_next_frame_on_any_line),
        cmocka_unit_test(the_understudy_aims_near_where_tansy_is_and_she_still_moves_smoothly),
        cmocka_unit_test(a_press_meant_for_a_lost_puppet_falls_away_and_the_next_one_counts),
        cmocka_unit_test(nobody_slides_from_one_try_at_a_stage_into_the_next),
        cmocka_unit_test(a_press_whose_packet_is_lost_just_before_a_slow_frame_is_still_made),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
