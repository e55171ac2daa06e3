// A client that sends whatever it likes gains nothing by it.
#include "checks.h"

#include "harness/raw_client.h"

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
    Intent firing = {.held = BUTTON_ATTACK, .pressed = BUTTON_ATTACK};
    assert_int_equal(flood_counting(net, cheat, firing, type->warn_ticks - 1, EVENT_ATTACK), 0);
    int32_t three_rounds = 3 * (type->warn_ticks + type->reload_ticks);
    assert_in_range(flood_counting(net, cheat, firing, three_rounds, EVENT_ATTACK), 2, 3);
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
        cmocka_unit_test(cues_that_it_lacks_cannot_be_spent),
        cmocka_unit_test(nobody_drives_a_seat_that_is_not_theirs),
        cmocka_unit_test(a_late_press_is_made_once_and_a_missing_tick_holds_its_keys),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
