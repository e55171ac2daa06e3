// The worked examples of docs/netcode.md, run on the real code. Clock sync's is in clock_sync_test.c.
#include "checks.h"

#include "client/net/dead_reckoning.h"
#include "client/net/frame_builder.h"
#include "client/net/interpolation.h"
#include "client/net/reconciliation.h"
#include "game/show.h"
#include "net/snapshot_delta.h"
#include "sim/tansy.h"

#include <math.h>

static const Intent RIGHT = {.held = BUTTON_RIGHT};

// A server at tick 1000, with Tansy standing alone on a floor; and a client that has just had its snapshot.
typedef struct {
    Tuning tuning;
    Playlist playlist;
    Schema schema;
    Show server;
    SnapshotBuffer snapshots;
    Prediction prediction;
    Smoothing smoothing;
    Frame frame;
    Fixed start_x;
} Example;

static Tableau *server_state(Example *example)
{
    return &example->server.stage.tableau;
}

static void step_server(Example *example, Intent hero)
{
    show_step(&example->server, &(ShowInput){.intents = {hero}, .present = {true, false}});
}

static int set_up(void **state)
{
    const Content *content = *state;
    Example *example = *state = test_calloc(1, sizeof *example);
    // The examples state these, so they hold however the game is tuned.
    example->tuning = content->tuning;
    example->tuning.tansy.ground_acceleration = PX(0.75);
    example->tuning.tansy.run_speed = PX(5);
    example->tuning.parasol.knockback_speed = PX(6.5);
    example->tuning.parasol.stagger_ticks = 24;
    example->tuning.parasol.swing_ticks = 22;
    example->tuning.played.damage_percent = 100;
    example->playlist = content->playlist;
    example->playlist.tuning = &example->tuning;
    schema_build(&example->schema, NULL);
    show_open(&example->server, &example->playlist, &(MatchSetup){.seed = 1, .first_act = 0});
    while (server_state(example)->match.clock < 1000)
        step_server(example, (Intent){.order = ORDER_PASS_SCENE});
    assert_int_equal(server_state(example)->match.phase, PHASE_PLAY);
    example->start_x = server_state(example)->tansy.body.at.x;
    example->prediction = (Prediction){.playlist = &example->playlist, .snapshots = &example->snapshots};
    snapshot_buffer_add(&example->snapshots, server_state(example));
    prediction_start(&example->prediction, server_state(example));
    return 0;
}

static int tear_down(void **state)
{
    test_free(*state);
    return 0;
}

static Fixed predicted_x(const Example *example)
{
    return example->prediction.now.tansy.body.at.x - example->start_x;
}

static void predict_running(Example *example, int32_t ticks)
{
    for (; ticks > 0; ticks--)
        prediction_step(&example->prediction, (Intent[SEAT_COUNT]){RIGHT});
}

static Correction receive_snapshot(Example *example)
{
    snapshot_buffer_add(&example->snapshots, server_state(example));
    return reconciliation_replay(&example->prediction, &example->smoothing);
}

static void prediction(void **state)
{
    Example *example = *state;
    const Fixed expected[] = {PX(0.75),  PX(2.25),  PX(4.5),   PX(7.5),
                              PX(11.25), PX(15.75), PX(20.75), PX(25.75)};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        predict_running(example, 1);
        assert_int_equal(predicted_x(example), expected[i]);
    }
    step_server(example, RIGHT);
    step_server(example, RIGHT);
    assert_int_equal(server_state(example)->tansy.body.at.x - example->start_x, PX(2.25));
    assert_int_equal(receive_snapshot(example), CORRECTION_NONE);
    assert_int_equal(predicted_x(example), PX(25.75));
}

// How far Tansy is drawn from her predicted position, in tenths of a pixel.
static long drawn_error(Example *example, double time)
{
    Frame *frame = &example->frame;
    *frame = (Frame){.role = ROLE_HERO, .tableau = example->prediction.now};
    reconciliation_smooth(&example->smoothing, time, frame);
    return lround(10.0 * (frame->tableau.tansy.body.at.x - example->prediction.now.tansy.body.at.x) /
                  FIXED_ONE);
}

static void reconciliation(void **state)
{
    Example *example = *state;
    predict_running(example, 8);
    assert_int_equal(drawn_error(example, 1008), 0);
    step_server(example, (Intent){0});
    step_server(example, (Intent){0});
    assert_int_equal(receive_snapshot(example), CORRECTION_VISIBLE);
    assert_int_equal(prediction_clock(&example->prediction), 1008);
    assert_int_equal(predicted_x(example), PX(15.75));
    assert_int_equal(drawn_error(example, 1008), 100);
    assert_int_equal(drawn_error(example, 1009), 82);
    assert_int_equal(drawn_error(example, 1010), 67);
    assert_int_equal(drawn_error(example, 1020), 9);
}

static Fixed interpolated_x(Example *example, double time)
{
    frame_build(&example->schema, &example->prediction, time, time, &example->frame);
    return example->frame.tableau.tansy.body.at.x;
}

static void interpolation(void **state)
{
    Example *example = *state;
    example->prediction.seat = NO_SEAT;
    Tableau snapshot = *server_state(example);
    snapshot.tansy.body.at.x = PX(100);
    snapshot.tansy.body.speed.x = PX(5);
    snapshot_buffer_clear(&example->snapshots);
    snapshot_buffer_add(&example->snapshots, &snapshot);
    snapshot.match.clock += 4;
    snapshot.tick += 4;
    snapshot.tansy.body.at.x = PX(120);
    snapshot_buffer_add(&example->snapshots, &snapshot);
    assert_int_equal(interpolated_x(example, 1001.5), PX(107.5));
    assert_int_equal(interpolated_x(example, 1006), PX(130));
    assert_int_equal(interpolated_x(example, 1014), PX(170));
    assert_int_equal(interpolated_x(example, 1030), PX(170));
}

// A foe stands in reach until tick 1000 and is 200 pixels further off from then on. She swings on tick 1004.
static bool swing_hits(const Example *original, uint8_t lag_ticks)
{
    static Show server;
    server = original->server;
    Tableau *now = &server.stage.tableau;
    Rules rules = show_rules(&server);
    Point near = {now->tansy.body.at.x + PX(80), now->tansy.body.at.y};
    Actor *foe = actor_spawn(&rules, now, cast_find(rules.cast, "clacker"), near, 1);
    actor_set_pose(now, foe, POSE_STAND);
    int32_t health = foe->card;
    for (int32_t tick = 980; tick <= 1009; tick++) {
        foe->body.at.x = near.x + (tick > 1000 ? PX(200) : 0);
        Intent intent = {.pressed = tick == 1004 ? BUTTON_ATTACK : 0, .lag_ticks = lag_ticks};
        show_step(&server, &(ShowInput){.intents = {intent}, .present = {true, false}});
    }
    return foe->card < health;
}

static void lag_compensation(void **state)
{
    Example *example = *state;
    Tableau earlier = *server_state(example);
    earlier.match.clock -= 8;
    earlier.tick -= 8;
    snapshot_buffer_clear(&example->snapshots);
    snapshot_buffer_add(&example->snapshots, &earlier);
    snapshot_buffer_add(&example->snapshots, server_state(example));
    prediction_skip_to(&example->prediction, 1003);
    Intent swing = prediction_stamp(&example->prediction, 0, (Intent){.pressed = BUTTON_ATTACK}, 10);
    assert_int_equal(swing.lag_ticks, 10);
    assert_true(swing_hits(example, swing.lag_ticks));
    assert_false(swing_hits(example, 1));
}

// A foe that takes more than one blow, 60 pixels from Tansy. The Understudy holds it still, with no guard.
static Actor *spawn_sturdy_foe(Example *example)
{
    Tableau *now = server_state(example);
    Rules rules = show_rules(&example->server);
    Point near = {now->tansy.body.at.x + PX(60), now->tansy.body.at.y};
    Actor *foe = actor_spawn(&rules, now, cast_find(rules.cast, "corker"), near, -1);
    foe->body.footing = now->tansy.body.footing;
    now->glove.present = true;
    now->glove.body_id = foe->id;
    now->glove.guard_at = now->tick + 60 * TICKS_PER_SECOND;
    return foe;
}

static void step_both(Example *example, Intent hero)
{
    show_step(&example->server, &(ShowInput){.intents = {hero}, .present = {true, true}});
}

static void recoil(void **state)
{
    Example *example = *state;
    const Actor *foe = spawn_sturdy_foe(example);
    const Actor *drawn = &example->frame.tableau.actors[foe - server_state(example)->actors];
    snapshot_buffer_clear(&example->snapshots);
    snapshot_buffer_add(&example->snapshots, server_state(example));
    prediction_start(&example->prediction, server_state(example));
    const Fixed expected[] = {PX(66.5), PX(73), PX(79.5)};
    for (int32_t tick = 1001; tick <= 1003; tick++) {
        Intent intent = {.pressed = tick == 1001 ? BUTTON_ATTACK : 0, .lag_ticks = 10};
        prediction_step(&example->prediction, (Intent[SEAT_COUNT]){intent});
        frame_build(&example->schema, &example->prediction, tick, tick - 10, &example->frame);
        assert_int_equal(drawn->pose, POSE_HURT);
        assert_int_equal(drawn->body.at.x - example->start_x, expected[tick - 1001]);
    }
}

// Rewound by 22 ticks like any other, it would still be in reach of her second swing.
static void a_foe_that_she_sees_knocked_out_of_reach_is_out_of_reach(void **state)
{
    Example *example = *state;
    const Actor *foe = spawn_sturdy_foe(example);
    int32_t health = foe->card;
    for (int32_t tick = -30; tick < 40; tick++)
        step_both(example, (Intent){.pressed = tick == 0 || tick == 22 ? BUTTON_ATTACK : 0, .lag_ticks = 22});
    assert_int_equal(foe->card, health - example->tuning.parasol.damage);
}

// The Understudy's client has snapshots up to the server's tick, and is 8 ticks ahead with a lag of 10.
// Returns how far ahead of her interpolated position Tansy is drawn, once the lead has had so many ticks to
// grow.
static Fixed lead_after(Example *example, int32_t ticks)
{
    Prediction *prediction = &example->prediction;
    prediction->seat = 1;
    prediction_start(prediction, server_state(example));
    int32_t time = server_state(example)->match.clock + 8;
    prediction_skip_to(prediction, time);
    DeadReckoning reckoning = {.epoch = prediction->now.match.epoch,
                               .cut = prediction->now.cut,
                               .tick = prediction->now.tick - ticks};
    dead_reckoning_update(&reckoning, prediction, 10);
    frame_build(&example->schema, prediction, time, time - 10, &example->frame);
    Fixed interpolated = example->frame.tableau.tansy.body.at.x;
    dead_reckoning_apply(&reckoning, &example->frame);
    return example->frame.tableau.tansy.body.at.x - interpolated;
}

static void run_up_to_full_speed(Example *example)
{
    for (int tick = 0; tick < 12; tick++) {
        step_server(example, RIGHT);
        snapshot_buffer_add(&example->snapshots, server_state(example));
    }
}

static void dead_reckoning(void **state)
{
    Example *example = *state;
    run_up_to_full_speed(example);
    assert_int_equal(lead_after(example, 1), PX(0.25));
    assert_int_equal(lead_after(example, 10), PX(11.25));
    assert_int_equal(lead_after(example, 36), PX(50));
    assert_int_equal(lead_after(example, 45), PX(50));

    static Level walled;
    walled = *example->playlist.acts[0];
    example->playlist.acts[0] = &walled;
    Fixed interpolated = server_state(example)->tansy.body.at.x - PX(10);
    walled.rooms[server_state(example)->room].box.right =
        interpolated + example->tuning.tansy.width / 2 + PX(60);
    assert_int_equal(lead_after(example, 45), PX(18));
}

static void the_lead_shrinks_before_a_foe_as_it_does_before_a_wall(void **state)
{
    Example *example = *state;
    run_up_to_full_speed(example);
    Tableau *now = server_state(example);
    Rules rules = show_rules(&example->server);
    Actor *foe = actor_spawn(&rules, now, cast_find(rules.cast, "clacker"), now->tansy.body.at, -1);
    actor_set_pose(now, foe, POSE_STAND);
    // She is interpolated 10 pixels back, so the gap is 60.
    foe->body.at.x += tansy_box(&rules, &now->tansy).right + PX(50) - actor_box(&rules, foe).left;
    for (int32_t at = 0; at < example->snapshots.count; at++)
        example->snapshots.snapshots[at].actors[foe - now->actors] = *foe;
    assert_int_equal(lead_after(example, 45), PX(18));
}

static size_t delta_size(const Example *example, const Tableau *base, const Tableau *next)
{
    SnapshotHeader header = {.clock = 1008, .base_age = 8, .has_input_ack = true, .input_lead_ticks = 1};
    Packet packet;
    snapshot_write(&packet, &example->schema, &header, base, (Omissions){0}, next);
    BitReader in = reader_on(packet.bytes, packet.size);
    Tableau read;
    assert_true(packet_kind(&in) == SERVER_SNAPSHOT && snapshot_read_header(&in, 1006, &header) &&
                snapshot_read(&in, &example->schema, &header, base, &read));
    assert_memory_equal(&read, next, sizeof read);
    return packet.size;
}

static void delta_compression(void **state)
{
    Example *example = *state;
    Tableau base = {.match = {.clock = 1000, .phase = PHASE_PLAY}, .tick = 1000};
    base.tansy.body = (Body){.at.x = PX(100), .speed.x = PX(5)};
    Tableau next = base;
    next.match.clock = next.tick = 1008;
    next.tansy.body.at.x = PX(140);
    assert_int_equal(delta_size(example, &base, &next), 5);
    next.tansy.body.at.x = PX(137);
    assert_int_equal(delta_size(example, &base, &next), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(prediction, set_up, tear_down),
        cmocka_unit_test_setup_teardown(reconciliation, set_up, tear_down),
        cmocka_unit_test_setup_teardown(interpolation, set_up, tear_down),
        cmocka_unit_test_setup_teardown(lag_compensation, set_up, tear_down),
        cmocka_unit_test_setup_teardown(recoil, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_foe_that_she_sees_knocked_out_of_reach_is_out_of_reach, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(dead_reckoning, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_lead_shrinks_before_a_foe_as_it_does_before_a_wall, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(delta_compression, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
