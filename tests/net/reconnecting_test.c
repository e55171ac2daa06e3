// Lost connections, held seats, and a server that restarts.
#include "checks.h"

#include "game/replay_verify.h"
#include "harness/raw_client.h"
#include "support/scratch.h"
#include "support/show_stages.h"

static NetFixture *open_server(void **state)
{
    return net_fixture_open((HostOptions){.content = *state, .max_rooms = 2});
}

static TestPlayer *join_with(NetFixture *net, JoinOptions options)
{
    TestPlayer *player = net_fixture_join(net, options, BAD_NETWORK);
    net_fixture_run(net, SECONDS(3));
    return player;
}

static TestPlayer *join_as(NetFixture *net, SeatChoice seat)
{
    return join_with(net, join_options_for(net->content, seat, "orchard"));
}

static void cut_for_ten_seconds(NetFixture *net, TestPlayer *hero)
{
    net_fixture_cut(hero, true);
    net_fixture_run(net, SECONDS(10));
    net_fixture_cut(hero, false);
}

static void rebind(NetFixture *net, TestPlayer *hero)
{
    (void)net;
    net_fixture_rebind(hero);
}

static void a_cut_or_a_rebind_in_each_stage_ends_in_a_won_show(void **state)
{
    void (*const failures[])(NetFixture *, TestPlayer *) = {cut_for_ten_seconds, rebind};
    NavCache *nav_cache = nav_cache_create();
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_with(net, (JoinOptions){0});
    net_fixture_give_bot(hero, bot_create_with_cache(nav_cache, SKILL_EXPERT, 1));
    int32_t acts = net->content->playlist.act_count;
    int32_t act = 0;
    for (int second = 0; second < 1800 && net_client_confirmed(hero->client)->match.outcome == OUTCOME_NONE;
         second++) {
        const Tableau *seen = net_client_confirmed(hero->client);
        // The stage runs on for a moment, so a failure over a pit would cost a take.
        if (seen->match.act == act && seen->tick > (8 + act % 3 * 8) * TICKS_PER_SECOND &&
            seen->tansy.body.footing == FOOTING_SOLID)
            failures[act++ % COUNT_OF(failures)](net, hero);
        net_fixture_run(net, SECONDS(1));
    }
    assert_int_equal(net_client_confirmed(hero->client)->match.outcome, OUTCOME_WON);
    assert_int_equal(reported(hero, "resumes"), acts);
    assert_int_equal(reported(hero, "stages_cleared"), acts);
    assert_int_equal(host_stats(net->host).rooms_opened, 1);
    bot_destroy(hero->data);
    net_fixture_close(net);
    nav_cache_destroy(nav_cache);
}

static void after_most_of_a_minute_she_has_her_body_her_score_and_her_replay(void **state)
{
    Path folder = scratch_create();
    Path path = path_format("%s/a.replay", folder.text);
    NetFixture *net = open_server(state);
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "orchard");
    options.record_path = path.text;
    TestPlayer *hero = join_with(net, options);
    TestPlayer *friend = join_as(net, SEAT_CHOICE_UNDERSTUDY);
    net_fixture_mash_keys(net, friend);
    hero->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, SECONDS(1));
    hero->intent.held = 0;
    net_fixture_rebind(hero);
    net_fixture_cut(hero, true);
    net_fixture_run(net, SECONDS(10));
    Tableau before = *net_fixture_server_state(net);
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_RECONNECTING);
    assert_between(net_client_reconnect_seconds_left(hero->client), 50, 51);
    assert_true(net_client_roster(friend->client)->disconnected[0]);
    assert_int_equal(host_stats(net->host).held_seats, 1);
    net_fixture_run(net, SECONDS(46));
    net_fixture_cut(hero, false);
    while (net_client_state(hero->client) == NET_CLIENT_RECONNECTING)
        net_fixture_run(net, MILLISECONDS(10));
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_PLAYING);
    assert_memory_equal(&net_client_confirmed(hero->client)->tansy, &before.tansy, sizeof before.tansy);
    assert_memory_equal(&net_client_confirmed(hero->client)->run, &before.run, sizeof before.run);

    net_fixture_run(net, SECONDS(8));
    assert_false(net_client_roster(friend->client)->disconnected[0]);
    assert_int_equal(reported(hero, "resumes"), 1);
    net_fixture_leave(hero);
    assert_true(verified_ticks(path.text) > before.tick + 2 * TICKS_PER_SECOND);
    net_fixture_close(net);
    scratch_remove(&folder);
}

static void nobody_else_can_claim_a_held_seat_until_the_minute_is_up(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    TestPlayer *watcher = join_as(net, SEAT_CHOICE_AUDIENCE);
    net_fixture_cut(hero, true);
    Micros dropped = net->now;
    net_fixture_run(net, SECONDS(9));
    TestPlayer *stranger = join_as(net, SEAT_CHOICE_HERO);
    assert_says(net_client_error_message(stranger->client), "is held for another 53 s");
    assert_int_equal(net_client_error(stranger->client)->kind, JOIN_ERROR_SEAT_TAKEN);
    Join forged = join_for(*state, SEAT_CHOICE_HERO, "orchard");
    forged.ticket = net_fixture_room(net)->identities[0].ticket;
    forged.ticket.bytes[sizeof forged.ticket.bytes - 1] ^= 1;
    forged.returning = forged.may_reopen = true;
    forged.show_id = net_fixture_room(net)->show_id;
    assert_int_equal(raw_client_read_disconnect(raw_client_join(net, forged)).cause, DISCONNECT_SEAT_HELD);

    net_fixture_run(net, dropped + SECONDS(SEAT_HOLD_SECONDS - 1) - net->now);
    net_client_request_seat(watcher->client, ROLE_HERO);
    net_fixture_run(net, SECONDS(4));
    assert_int_equal(watcher->frame->role, ROLE_AUDIENCE);
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_FAILED);
    assert_true(net_client_roster(watcher->client)->is_owner);
    net_client_request_seat(watcher->client, ROLE_HERO);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(watcher->frame->role, ROLE_HERO);
    net_fixture_close(net);
}

static void the_understudy_finds_her_puppet_waiting_but_not_for_long(void **state)
{
    NetFixture *net = open_server(state);
    join_as(net, SEAT_CHOICE_HERO);
    TestPlayer *understudy = join_as(net, SEAT_CHOICE_UNDERSTUDY);
    Tableau *truth = net_fixture_server_state(net);
    int32_t puppet = truth->glove.body_id = spawn_corker(net)->id;
    net_fixture_rebind(understudy);
    net_fixture_run(net, SECONDS(12));
    assert_int_equal(reported(understudy, "resumes"), 1);
    assert_int_equal(understudy->frame->tableau.glove.body_id, puppet);
    net_fixture_cut(understudy, true);
    net_fixture_run(net, SECONDS(11));
    assert_false(glove_has_player(&truth->glove));
    net_fixture_close(net);
}

static void every_reconnection_succeeds_at_twenty_percent_loss(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = net_fixture_await_join(net, net_fixture_join(net, (JoinOptions){0}, LOSSY_NETWORK));
    for (json_int_t count = 1; count <= 100; count++) {
        net_fixture_rebind(hero);
        while (net_client_state(hero->client) != NET_CLIENT_FAILED && reported(hero, "resumes") < count)
            net_fixture_run(net, MILLISECONDS(200));
        assert_string_equal(net_client_error_message(hero->client), "");
    }
    assert_int_equal(host_stats(net->host).rooms_opened, 1);
    net_fixture_close(net);
}

static bool lose_all(void *context, bool up, LinkEvent *packet, Delivery delivery)
{
    (void)context, (void)up, (void)packet, (void)delivery;
    return false;
}

static void leaving_frees_the_seat_at_once_even_if_the_leave_message_is_lost(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    simulated_network_intercept(net->network, lose_all, NULL);
    net_fixture_leave(hero);
    net_fixture_run(net, SECONDS(1));
    assert_null(net_fixture_room(net));
    net_fixture_close(net);
}

static void a_restart_brings_both_back_to_her_chalk_mark_in_their_unlisted_room(void **state)
{
    Path folder = scratch_create();
    Path path = path_format("%s/a.replay", folder.text);
    NetFixture *net = open_server(state);
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "orchard");
    options.unlisted = true;
    options.record_path = path.text;
    TestPlayer *hero = join_with(net, options);
    RoomCode code = net_client_roster(hero->client)->code;
    TestPlayer *friend = join_with(net, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE, .room = code.text});
    net_fixture_give_bot(hero, bot_create(SKILL_EXPERT, 1));
    for (int step = 0; step < 6000 && net_client_confirmed(hero->client)->chalk_mark == NO_THING; step++)
        net_fixture_run(net, MILLISECONDS(20));
    Tableau marked = *net_client_confirmed(hero->client);
    assert_true(marked.run.applause > 0);
    hero->controller = NULL;
    hero->intent = (Intent){0};

    net_fixture_restart(net);
    net_fixture_cut(hero, true);
    net_fixture_run(net, SECONDS(12));
    assert_null(net_fixture_room(net));
    net_fixture_cut(hero, false);
    net_fixture_run(net, SECONDS(12));
    assert_true(net_client_state(hero->client) == NET_CLIENT_PLAYING &&
                net_client_state(friend->client) == NET_CLIENT_PLAYING);
    assert_int_equal(friend->frame->role, ROLE_UNDERSTUDY);
    assert_int_equal(friend->frame->tableau.chalk_mark, marked.chalk_mark);
    assert_int_equal(friend->frame->tableau.run.applause, marked.run.applause);
    assert_string_equal(net_client_roster(friend->client)->code.text, code.text);
    net_fixture_leave(hero);
    assert_true(verified_ticks(path.text) > 0);
    assert_true(verified_ticks(path_format("%s/a-2.replay", folder.text).text) > marked.tick);
    bot_destroy(hero->data);
    net_fixture_close(net);
    scratch_remove(&folder);
}

static void a_restart_in_an_interval_keeps_the_trick_that_she_is_owed(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .listen_server = true});
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, show_act_end_name(*state, 0));
    options.setup.dev = true;
    TestPlayer *hero = join_with(net, options);
    hero->intent.order = ORDER_DEV_NEXT_ACT;
    net_fixture_run(net, SECONDS(2));
    int32_t owed = net_client_confirmed(hero->client)->match.seats[0].picks_left;
    assert_true(owed > 0);
    net_fixture_restart(net);
    net_fixture_run(net, SECONDS(6));
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_PLAYING);
    assert_int_equal(net_fixture_server_state(net)->match.act, show_act_start(*state, 1));
    assert_int_equal(net_fixture_server_state(net)->match.seats[0].picks_left, owed);
    net_fixture_close(net);
}

static void opening_night_is_set_by_whoever_opens_the_room_and_outlasts_a_restart(void **state)
{
    NetFixture *net = open_server(state);
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "sea");
    options.setup.opening_night = true;
    join_with(net, options);
    assert_true(join_as(net, SEAT_CHOICE_UNDERSTUDY)->frame->tableau.run.opening_night);
    net_fixture_restart(net);
    net_fixture_run(net, SECONDS(6));
    assert_true(net_fixture_server_state(net)->run.opening_night);
    net_fixture_close(net);
}

static void a_replay_that_was_not_asked_for_never_keeps_her_out(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero =
        join_with(net, (JoinOptions){.record_path = "/no/such/folder/a", .record_optional = true});
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_PLAYING);
    Error error = {""};
    assert_false(net_client_leave(hero->client, &error));
    hero->client = NULL;
    assert_says(error.text, "/no/such/folder/a");
    net_fixture_close(net);
}

static void her_save_is_played_even_if_her_friend_came_first(void **state)
{
    NetFixture *net = open_server(state);
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "sea");
    TestPlayer *earlier = join_with(net, options);
    options.setup.resumed = true;
    save_state_capture(&earlier->frame->rules, net_client_confirmed(earlier->client),
                       &options.setup.save_state);
    options.setup.save_state.run.applause = 1234;
    // From well before her, to while both are still joining.
    for (int lead_ms = 1280; lead_ms >= 20; lead_ms /= 2) {
        char room[16];
        snprintf(room, sizeof room, "%d", lead_ms);
        options.room = room;
        TestPlayer *friend = net_fixture_join(
            net, (JoinOptions){.seat = SEAT_CHOICE_UNDERSTUDY, .room = room}, (NetConditions){.rtt_ms = 100});
        net_fixture_run(net, MILLISECONDS(lead_ms));
        TestPlayer *hero = net_fixture_join(net, options, (NetConditions){.rtt_ms = 100});
        net_fixture_run(net, SECONDS(2));
        assert_int_equal(net_client_state(friend->client), NET_CLIENT_PLAYING);
        assert_string_equal(friend->frame->rules.level->name, "sea");
        assert_int_equal(friend->frame->tableau.run.applause, 1234);
        assert_true(net_client_roster(friend->client)->is_owner);
        net_fixture_leave(hero);
        net_fixture_leave(friend);
        net_fixture_run(net, SECONDS(1));
    }
    net_fixture_close(net);
}

static void she_is_not_put_into_a_strangers_show_of_the_same_name(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    net_fixture_restart(net);
    net_fixture_cut(hero, true);
    join_as(net, SEAT_CHOICE_UNDERSTUDY);
    net_fixture_leave(join_as(net, SEAT_CHOICE_HERO));
    net_fixture_cut(hero, false);
    net_fixture_run(net, SECONDS(5));
    assert_says(net_client_error_message(hero->client), "another show");
    net_fixture_close(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_or_a_rebind_in_each_stage_ends_in_a_won_show),
        cmocka_unit_test(after_most_of_a_minute_she_has_her_body_her_score_and_her_replay),
        cmocka_unit_test(nobody_else_can_claim_a_held_seat_until_the_minute_is_up),
        cmocka_unit_test(leaving_frees_the_seat_at_once_even_if_the_leave_message_is_lost),
        cmocka_unit_test(a_restart_brings_both_back_to_her_chalk_mark_in_their_unlisted_room),
        cmocka_unit_test(a_restart_in_an_interval_keeps_the_trick_that_she_is_owed),
        cmocka_unit_test(opening_night_is_set_by_whoever_opens_the_room_and_outlasts_a_restart),
        cmocka_unit_test(every_reconnection_succeeds_at_twenty_percent_loss),
        cmocka_unit_test(a_replay_that_was_not_asked_for_never_keeps_her_out),
        cmocka_unit_test(her_save_is_played_even_if_her_friend_came_first),
        cmocka_unit_test(she_is_not_put_into_a_strangers_show_of_the_same_name),
        cmocka_unit_test(the_understudy_finds_her_puppet_waiting_but_not_for_long),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
