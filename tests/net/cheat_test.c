// A client that sends whatever it likes gains nothing by it.
#include "checks.h"

#include "harness/raw_client.h"
#include "sim/casting.h"
#include "sim/lag_allowance.h"
#include "support/fairness.h"

#define A_TICK (SECONDS(1) / TICKS_PER_SECOND)

static NetFixture *open_server(void **state)
{
    return net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .listen_server = true});
}

// As many packets for one tick as a server will take, reaching further and further ahead.
static void flood(NetFixture *net, Link *cheat, Intent intent)
{
    for (int32_t packet = 0; packet < PACKETS_PER_SECOND / TICKS_PER_SECOND; packet++)
        raw_client_send_inputs(cheat, net_fixture_server_state(net)->match.clock + 1 + packet * packet * 15,
                               intent);
    net_fixture_run(net, A_TICK);
}

static int32_t flood_counting(NetFixture *net, Link *cheat, Intent intent, int32_t ticks, EventKind kind)
{
    const Events *events = &net_fixture_server_state(net)->events;
    int32_t count = 0;
    for (int32_t seen = events->count; ticks > 0; ticks--) {
        flood(net, cheat, intent);
        for (; seen < events->count; seen++)
            count += events->ring[seen % EVENT_CAP].kind == (int32_t)kind;
    }
    return count;
}

static void a_flood_of_inputs_runs_no_faster(void **state)
{
    NetFixture *net = open_server(state);
    Link *cheat = raw_client_join(net, join_for(net->content, SEAT_CHOICE_HERO, "orchard"));
    Tableau before = *net_fixture_server_state(net);
    for (int tick = 0; tick < 60; tick++)
        flood(net, cheat, (Intent){.held = BUTTON_RIGHT, .pressed = BUTTON_RIGHT});
    const Tableau *after = net_fixture_server_state(net);
    Fixed full_run = 60 * net->content->tuning.tansy.run_speed;
    assert_in_range(after->tick - before.tick, 59, 60);
    assert_in_range(after->tansy.body.at.x - before.tansy.body.at.x, full_run / 2, full_run);
    net_fixture_close(net);
}

static void a_possessed_corker_fires_no_sooner(void **state)
{
    NetFixture *net = open_server(state);
    net_fixture_join(net, join_options_for(net->content, SEAT_CHOICE_HERO, "orchard"), PERFECT_NETWORK);
    Link *cheat = raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
    const Actor *corker = spawn_corker(net);
    net_fixture_server_state(net)->glove.body_id = corker->id;
    const ActorType *type = &net->content->cast.types[corker->type];
    Intent firing = {.pressed = BUTTON_ATTACK};
    assert_int_equal(flood_counting(net, cheat, firing, type->warn_ticks - 1, EVENT_ATTACK), 0);
    int32_t three_rounds = 3 * (type->warn_ticks + type->reload_ticks);
    assert_in_range(flood_counting(net, cheat, firing, three_rounds, EVENT_ATTACK), 2, 3);
    net_fixture_close(net);
}

// The Understudy's, in a Corker beside her.
static Link *cheat_in_a_corker(NetFixture *net, Actor **corker)
{
    net_fixture_join(net, join_options_for(net->content, SEAT_CHOICE_HERO, "orchard"), PERFECT_NETWORK);
    Link *cheat = raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
    *corker = spawn_corker(net);
    (*corker)->body.at = point_plus(net_fixture_server_state(net)->tansy.body.at, (Point){4 * TILE, 0});
    net_fixture_server_state(net)->glove.body_id = (*corker)->id;
    return cheat;
}

static void watch_the_server(NetFixture *net)
{
    Rules rules = show_rules(&net_fixture_room(net)->recorded.show);
    fairness_watch(net->data, &rules, net_fixture_server_state(net), 0);
}

static void no_mixture_of_keys_shortens_a_warning_or_a_reload(void **state)
{
    enum { MOVES = BUTTON_ATTACK | BUTTON_SECOND_MOVE, TICKS = 600 };
    static const Intent mixtures[] = {
        {.pressed = MOVES},
        {.held = MOVES, .pressed = MOVES},
        {.held = BUTTON_STROLL,
         .pressed = MOVES | BUTTON_JUMP | BUTTON_NEXT_BODY,
         .lag_ticks = HISTORY_TICKS - 1},
        {.held = BUTTON_ALL, .pressed = BUTTON_ALL & ~BUTTON_CONTEXT},
        {.held = BUTTON_ALL, .pressed = BUTTON_ALL},
    };
    for (const Intent *keys = mixtures; keys < mixtures + COUNT_OF(mixtures); keys++) {
        NetFixture *net = open_server(state);
        Actor *corker;
        Link *cheat = cheat_in_a_corker(net, &corker);
        FairnessWatch watch = {0};
        net->data = &watch;
        net->after_tick = watch_the_server;
        const ActorType *type = &net->content->cast.types[corker->type];
        assert_true(flood_counting(net, cheat, *keys, TICKS, EVENT_WARNING) > 0 ||
                    (keys->pressed & BUTTON_CONTEXT));
        assert_between(corker->attacks, 0, 1 + TICKS / (type->warn_ticks + type->reload_ticks));
        net_fixture_close(net);
    }
}

static void a_stale_or_forged_control_number_only_loses_the_presses(void **state)
{
    NetFixture *net = open_server(state);
    Actor *corker;
    Link *cheat = cheat_in_a_corker(net, &corker);
    net_fixture_server_state(net)->glove.control = 7;
    Intent forged = {.pressed = BUTTON_ALL, .control = 8};
    assert_int_equal(flood_counting(net, cheat, forged, 60, EVENT_WARNING), 0);
    assert_int_equal(net_fixture_server_state(net)->glove.control, 7);
    assert_int_equal(net_fixture_server_state(net)->glove.body_id, corker->id);
    net_fixture_close(net);
}

static void no_keys_make_a_body_quicker(void **state)
{
    Fixed speeds[2] = {0};
    for (int cheating = 0; cheating <= 1; cheating++) {
        NetFixture *net = open_server(state);
        Actor *corker;
        Link *cheat = cheat_in_a_corker(net, &corker);
        Intent keys = {.held = BUTTON_LEFT | (cheating ? BUTTON_STROLL : 0),
                       .pressed = cheating ? BUTTON_LEFT | BUTTON_STROLL | BUTTON_NEXT_BODY : 0};
        for (int32_t tick = 0; tick < 20; tick++) {
            flood(net, cheat, keys);
            speeds[cheating] = max_i32(speeds[cheating], -corker->body.speed.x);
        }
        net_fixture_close(net);
    }
    assert_between(speeds[1], 1, speeds[0]);
}

static void the_lag_allowance_follows_the_heros_line_and_no_claim_of_the_understudys(void **state)
{
    int32_t allowed[2][2];
    for (int slow = 0; slow <= 1; slow++) {
        for (int cheating = 0; cheating <= 1; cheating++) {
            NetFixture *net = open_server(state);
            net_fixture_await_join(
                net, net_fixture_join(net, join_options_for(net->content, SEAT_CHOICE_HERO, "orchard"),
                                      slow ? BAD_NETWORK : PERFECT_NETWORK));
            Link *cheat = raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
            for (int32_t tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
                flood(net, cheat, (Intent){.lag_ticks = cheating ? HISTORY_TICKS - 1 : 0});
            allowed[slow][cheating] = net_fixture_server_state(net)->glove.lag_ticks;
            net_fixture_close(net);
        }
    }
    assert_int_equal(allowed[0][1], allowed[0][0]);
    assert_between(allowed[0][1], 0, 3);
    assert_between(allowed[1][0], 10, LAG_ALLOWANCE_LIMIT);
    assert_between(allowed[1][1], 10, LAG_ALLOWANCE_LIMIT);
}

static void a_flood_of_casting_keys_buys_nothing_beyond_the_purse_or_not_yet_met(void **state)
{
    NetFixture *net = open_server(state);
    net_fixture_join(net, join_options_for(net->content, SEAT_CHOICE_HERO, "orchard"), PERFECT_NETWORK);
    Link *cheat = raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
    Tableau *truth = net_fixture_server_state(net);
    Rules rules = show_rules(&net_fixture_room(net)->recorded.show);
    truth->casting.open = true;
    truth->run.purse = 3;
    const Tableau before = *truth;
    int32_t changes = 0;
    for (int32_t tick = 0; tick < 200; tick++) {
        changes += flood_counting(net, cheat, (Intent){.pressed = BUTTON_RIGHT | BUTTON_JUMP}, 1,
                                  EVENT_CAST_CHANGED);
        assert_true(casting_coins_left(&rules, truth) >= 0);
        int32_t type = casting_puppet(&rules, truth, truth->casting.cursor);
        assert_true(type == NO_ACTOR_TYPE || casting_offers(&rules, &before, type));
    }
    assert_true(changes > 0 && truth->run.purse == before.run.purse);
    net_fixture_close(net);
}

static void cues_that_it_lacks_cannot_be_spent(void **state)
{
    for (int32_t cues = 0; cues <= 1; cues++) {
        NetFixture *net = open_server(state);
        net_fixture_join(net, join_options_for(net->content, SEAT_CHOICE_HERO, "orchard"), PERFECT_NETWORK);
        Link *cheat = raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
        spawn_corker(net);
        net_fixture_server_state(net)->glove.cues = cues;
        assert_int_equal(
            flood_counting(net, cheat, (Intent){.pressed = BUTTON_CONTEXT}, 40, EVENT_STEPPED_IN), cues);
        assert_int_equal(net_fixture_server_state(net)->glove.cues, 0);
        net_fixture_close(net);
    }
}

static void nobody_drives_a_seat_that_is_not_theirs(void **state)
{
    NetFixture *net = open_server(state);
    JoinOptions request = join_options_for(net->content, SEAT_CHOICE_HERO, "orchard");
    request.setup.dev = true;
    net_fixture_join(net, request, PERFECT_NETWORK);
    net_fixture_run(net, MILLISECONDS(100));
    Link *understudy = raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
    Link *spectator = raw_client_join(net, join_for(net->content, SEAT_CHOICE_AUDIENCE, "orchard"));
    Tableau before = *net_fixture_server_state(net);
    for (int tick = 0; tick < 30; tick++)
        flood(net, spectator, (Intent){.held = BUTTON_LEFT, .order = ORDER_PAUSE});
    assert_int_equal(net_fixture_server_state(net)->match.phase, PHASE_PLAY);
    assert_int_equal(net_fixture_server_state(net)->glove.at.x, before.glove.at.x);
    for (int tick = 0; tick < 30; tick++)
        flood(net, understudy, (Intent){.held = BUTTON_LEFT, .order = ORDER_DEV_NEXT_ACT});
    assert_true(net_fixture_server_state(net)->glove.at.x < before.glove.at.x);
    assert_int_equal(net_fixture_server_state(net)->tansy.body.at.x, before.tansy.body.at.x);
    assert_int_equal(net_fixture_server_state(net)->match.act, before.match.act);
    net_fixture_close(net);
}

static void a_late_press_is_made_once_and_a_missing_tick_holds_its_keys(void **unused)
{
    (void)unused;
    InputBuffer buffer;
    input_buffer_reset(&buffer, 100);
    const Intent sent[] = {{.held = BUTTON_RIGHT},
                           {.held = BUTTON_RIGHT | BUTTON_JUMP, .pressed = BUTTON_JUMP}};
    input_buffer_add(&buffer, 100, sent, 1, 101);
    assert_int_equal(input_buffer_take(&buffer, 100).held, BUTTON_RIGHT);
    assert_int_equal(input_buffer_take(&buffer, 101).held, BUTTON_RIGHT);
    input_buffer_add(&buffer, 102, sent, 2, 102);
    assert_int_equal(input_buffer_take(&buffer, 102).pressed, BUTTON_JUMP);
    input_buffer_add(&buffer, 103, sent, 2, 102);
    Intent repeated = input_buffer_take(&buffer, 103);
    assert_int_equal(repeated.pressed, 0);
    assert_int_equal(repeated.held, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(input_buffer_take(&buffer, 150).held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_of_inputs_runs_no_faster),
        cmocka_unit_test(a_possessed_corker_fires_no_sooner),
        cmocka_unit_test(no_mixture_of_keys_shortens_a_warning_or_a_reload),
        cmocka_unit_test(a_stale_or_forged_control_number_only_loses_the_presses),
        cmocka_unit_test(no_keys_make_a_body_quicker),
        cmocka_unit_test(the_lag_allowance_follows_the_heros_line_and_no_claim_of_the_understudys),
        cmocka_unit_test(a_flood_of_casting_keys_buys_nothing_beyond_the_purse_or_not_yet_met),
        cmocka_unit_test(cues_that_it_lacks_cannot_be_spent),
        cmocka_unit_test(nobody_drives_a_seat_that_is_not_theirs),
        cmocka_unit_test(a_late_press_is_made_once_and_a_missing_tick_holds_its_keys),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
