// Joining, leaving and being refused, on a simulated network.
#include "checks.h"

#include "harness/raw_client.h"
#include "net/secure_link.h"
#include "net/snapshot_delta.h"
#include "support/show_stages.h"

static NetFixture *open_server(void **state)
{
    return net_fixture_open((HostOptions){.content = *state, .max_rooms = 2});
}

static TestPlayer *join_with(NetFixture *net, JoinOptions options)
{
    TestPlayer *player = net_fixture_join(net, options, BAD_NETWORK);
    net_fixture_run(net, SECONDS(2));
    return net_fixture_await_join(net, player);
}

static TestPlayer *join_as(NetFixture *net, SeatChoice seat)
{
    return join_with(net, join_options_for(net->content, seat, "orchard"));
}

static void assert_failed(const TestPlayer *player, const char *words)
{
    assert_int_equal(net_client_state(player->client), NET_CLIENT_FAILED);
    assert_says(net_client_error_message(player->client), words);
    json_t *report = net_client_report(player->client);
    assert_string_equal(report_string(report, "outcome"), "disconnected");
    json_decref(report);
}

static void the_first_free_seat_is_the_heros_and_names_reach_the_other(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *first = join_with(net, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE, .name = "Zoë"});
    TestPlayer *second = join_with(net, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE, .name = "Жанна %s"});
    assert_int_equal(first->frame->role, ROLE_HERO);
    assert_int_equal(first->frame->tableau.match.phase, PHASE_SCENE);
    assert_int_equal(second->frame->role, ROLE_UNDERSTUDY);
    assert_string_equal(net_client_roster(first->client)->names[1], "Жанна %s");
    assert_string_equal(net_client_roster(second->client)->names[0], "Zoë");
    net_fixture_close(net);
}

static void a_taken_seat_is_refused_by_name(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    assert_failed(join_as(net, SEAT_CHOICE_HERO), "the hero's seat is taken");
    assert_failed(join_as(net, SEAT_CHOICE_BOTH), "the hero's seat is taken");
    join_as(net, SEAT_CHOICE_UNDERSTUDY);
    assert_failed(join_as(net, SEAT_CHOICE_UNDERSTUDY), "the Understudy's seat is taken");
    assert_failed(join_as(net, SEAT_CHOICE_FIRST_FREE), "both seats are taken");
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_PLAYING);
    net_fixture_close(net);
}

static void a_full_server_and_a_full_audience_say_so(void **state)
{
    NetFixture *net = open_server(state);
    for (int i = 0; i < AUDIENCE_CAP; i++)
        net_fixture_join(net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE}, PERFECT_NETWORK);
    TestPlayer *elsewhere = join_with(net, (JoinOptions){.room = "attic"});
    assert_failed(join_as(net, SEAT_CHOICE_AUDIENCE), "audience is full");
    assert_failed(join_with(net, (JoinOptions){.room = "cellar"}), "the server is full");
    assert_int_equal(net_client_roster(join_as(net, SEAT_CHOICE_HERO)->client)->audience, AUDIENCE_CAP);
    net_fixture_leave(elsewhere);
    net_fixture_run(net, SECONDS(2));
    assert_int_equal(net_client_state(join_with(net, (JoinOptions){.room = "cellar"})->client),
                     NET_CLIENT_PLAYING);
    net_fixture_close(net);
}

static void another_protocol_version_is_told_both_numbers(void **state)
{
    NetFixture *net = open_server(state);
    Packet packet;
    for (int32_t version = PROTOCOL_VERSION - 1; version <= PROTOCOL_VERSION + 1; version += 2) {
        BitWriter out = packet_begin(&packet, CLIENT_JOIN);
        writer_bits(&out, (uint32_t)version, VERSION_BITS);
        writer_text(&out, "whatever another version sends");
        packet_end(&packet, &out);
        Link *unencrypted = simulated_network_client(net->network, PERFECT_NETWORK);
        packet_send(&packet, unencrypted, 0, RELIABLE);
        net_fixture_run(net, MILLISECONDS(50));
        Disconnect disconnect = raw_client_read_disconnect(unencrypted);
        assert_int_equal(disconnect.cause, DISCONNECT_VERSION_MISMATCH);
        assert_int_equal(disconnect.number, PROTOCOL_VERSION);
    }

    net->server_frozen = true;
    TestPlayer *player = net_fixture_join(net, (JoinOptions){0}, PERFECT_NETWORK);
    disconnect_write(&packet, (Disconnect){DISCONNECT_VERSION_MISMATCH, 4242});
    packet_send(&packet, simulated_network_server(net->network), 2, RELIABLE);
    net_fixture_run(net, SECONDS(1));
    char words[80];
    snprintf(words, sizeof words, "version 4242, and this program version %d", PROTOCOL_VERSION);
    assert_failed(player, words);
    net_fixture_close(net);
}

static void other_content_and_other_stages_are_refused(void **state)
{
    NetFixture *net = open_server(state);
    Content other = *net->content;
    other.hash++;
    TestPlayer *retuned = net_fixture_join_with(net, &other, (JoinOptions){0}, BAD_NETWORK);
    net_fixture_run(net, SECONDS(2));
    assert_failed(retuned, "other tuning");
    Join nearly = join_for(*state, SEAT_CHOICE_HERO, "orchard");
    nearly.content_hash ^= UINT64_C(1) << 63;
    assert_int_equal(raw_client_read_disconnect(raw_client_join(net, nearly)).cause,
                     DISCONNECT_CONTENT_MISMATCH);

    Level stage = *content_find(net->content, "sea");
    stage.hash++;
    JoinOptions saved = {.setup = {.stage = &stage, .resumed = true}};
    assert_failed(join_with(net, saved), "\"sea\" on the-server:7490 differs");
    snprintf(stage.name, sizeof stage.name, "%s", "moor");
    assert_failed(join_with(net, (JoinOptions){.setup.stage = &stage}), "has no stage \"moor\"");
    assert_null(net_fixture_room(net));
    net_fixture_close(net);
}

static void a_dedicated_server_refuses_dev_and_a_save_that_does_not_fit(void **state)
{
    NetFixture *net = open_server(state);
    assert_failed(join_with(net, (JoinOptions){.setup.dev = true}), "does not allow --dev");
    JoinOptions forged = {.setup = {.resumed = true, .save_state.chalk_mark = THING_CAP}};
    assert_failed(join_with(net, forged), "does not fit");
    net_fixture_close(net);
}

static void a_room_can_open_from_a_save(void **state)
{
    NetFixture *net = open_server(state);
    JoinOptions options = join_options_for(net->content, SEAT_CHOICE_HERO, "sea");
    TestPlayer *hero = join_with(net, options);
    options.setup.resumed = true;
    save_state_capture(&hero->frame->rules, net_client_confirmed(hero->client), &options.setup.save_state);
    options.setup.save_state.run.applause = 1234;
    options.room = "again";
    const Frame *frame = join_with(net, options)->frame;
    assert_string_equal(frame->rules.level->name, "sea");
    assert_int_equal(frame->tableau.run.applause, 1234);
    net_fixture_close(net);
}

static void no_answer_is_reported_after_five_seconds(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *player = net_fixture_join(net, (JoinOptions){0}, BAD_NETWORK);
    simulated_network_cut(player->link, true);
    net_fixture_run(net, MILLISECONDS(4900));
    assert_int_equal(net_client_state(player->client), NET_CLIENT_JOINING);
    net_fixture_run(net, MILLISECONDS(200));
    const char *const advice[] = {
        "no answer within 5 seconds", "UDP port 7490", "firewall", "swap", "VPN", "rent"};
    for (int i = 0; i < COUNT_OF(advice); i++)
        assert_failed(player, advice[i]);
    net_fixture_close(net);
}

static void a_server_that_answers_but_never_welcomes_is_given_up_without_blaming_the_firewall(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *player = net_fixture_join(net, (JoinOptions){0}, PERFECT_NETWORK);
    while (secure_link_stats(host_link(net->host))->packets_out == 0)
        net_fixture_run(net, MILLISECONDS(1));
    net->server_frozen = true;
    static Schema schema;
    schema_build(&schema, NULL);
    Packet packet;
    snapshot_write(&packet, &schema, &(SnapshotHeader){0}, NULL, (Omissions){0}, &(Tableau){0});
    Link *first_link = player->link;
    Micros began = net->now;
    while (player->link == first_link && net->now < began + SECONDS(60)) {
        packet_send(&packet, host_link(net->host), 0, UNRELIABLE);
        net_fixture_run(net, SECONDS(1));
    }
    assert_between(net->now - began, SECONDS(9), SECONDS(12));
    assert_failed(net_fixture_await_join(net, player), "the server answered, but");
    assert_int_not_equal(net_client_error(player->client)->kind, JOIN_ERROR_NO_ANSWER);
    net_fixture_close(net);
}

static void a_lost_server_is_reported_and_the_last_frame_stays(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    net->server_frozen = true;
    net_fixture_run(net, MILLISECONDS(900));
    assert_true(net_client_stats(hero->client)->bad);
    net_fixture_run(net, SECONDS(SEAT_HOLD_SECONDS - 2));
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_RECONNECTING);
    assert_int_equal(net_client_reconnect_seconds_left(hero->client), 2);
    net_fixture_run(net, SECONDS(2));
    assert_int_equal(net_client_error(hero->client)->kind, JOIN_ERROR_CONNECTION_LOST);
    assert_failed(hero, "the server is gone");
    assert_string_equal(net_client_frame(hero->client)->rules.level->name, "orchard");
    net_fixture_close(net);
}

static void a_host_who_leaves_is_told_apart_from_a_server_that_stops(void **state)
{
    for (int listen_server = 0; listen_server < 2; listen_server++) {
        NetFixture *net = net_fixture_open(
            (HostOptions){.content = *state, .max_rooms = 1, .listen_server = listen_server});
        TestPlayer *friend = join_as(net, SEAT_CHOICE_UNDERSTUDY);
        assert_true(host_close(net->host, &(Error){""}));
        net_fixture_run(net, SECONDS(2));
        assert_failed(friend, listen_server ? "The host has ended the show" : "Disconnected");
        assert_int_equal(net_client_error(friend->client)->kind,
                         listen_server ? JOIN_ERROR_HOST_LEFT : JOIN_ERROR_CONNECTION_LOST);
        net_fixture_close(net);
    }
}

static void the_audience_watches_and_takes_a_seat_once_it_is_free(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    TestPlayer *watcher = join_as(net, SEAT_CHOICE_AUDIENCE);
    net_client_request_seat(watcher->client, ROLE_HERO);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(watcher->frame->role, ROLE_AUDIENCE);
    assert_int_equal(watcher->frame->tableau.tansy.body.at.x, net_fixture_server_state(net)->tansy.body.at.x);

    net_fixture_leave(hero);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(watcher->frame->tableau.match.phase, PHASE_WAITING);
    net_client_request_seat(watcher->client, ROLE_HERO);
    Fixed start = net_fixture_server_state(net)->tansy.body.at.x;
    watcher->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, SECONDS(5));
    assert_int_equal(watcher->frame->role, ROLE_HERO);
    assert_true(net_fixture_server_state(net)->tansy.body.at.x > start + PX(100));
    net_fixture_close(net);
}

static void players_may_come_and_go_at_any_moment_of_a_whole_show(void **state)
{
    NetFixture *net = open_server(state);
    NavCache *nav_cache = nav_cache_create();
    Bot *bots[SEAT_COUNT] = {bot_create_with_cache(nav_cache, SKILL_EXPERT, 1),
                             bot_create_with_cache(nav_cache, SKILL_NOVICE, 2)};
    const TestPlayer *watcher = join_with(net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE});
    TestPlayer *players[SEAT_COUNT] = {0};
    Random random = {6};
    for (int round = 0; round < 2000 && watcher->frame->tableau.match.outcome == OUTCOME_NONE; round++) {
        int seat = round < SEAT_COUNT ? round : random_below(&random, SEAT_COUNT);
        if (players[seat] && net->player_count < NET_FIXTURE_PLAYER_CAP) {
            assert_int_equal(net_client_state(players[seat]->client), NET_CLIENT_PLAYING);
            net_fixture_leave(players[seat]);
            players[seat] = NULL;
            net_fixture_run(net, MILLISECONDS(random_between(&random, 1500, 4000)));
        }
        if (!players[seat]) {
            players[seat] = net_fixture_join(net, (JoinOptions){.seat = (SeatChoice)seat}, BAD_NETWORK);
            net_fixture_give_bot(players[seat], bots[seat]);
        }
        net_fixture_run(net, MILLISECONDS(random_between(&random, 2000, 24000)));
        // Leaving in mid-air costs takes, and what is tested is that nothing sticks.
        net_fixture_server_state(net)->run.takes = 3;
        net_fixture_server_state(net)->run.jeers = 0;
    }
    assert_int_equal(watcher->frame->tableau.match.outcome, OUTCOME_WON);
    assert_true(net->player_count > 20);
    net_fixture_close(net);
    bot_destroy(bots[0]);
    bot_destroy(bots[1]);
    nav_cache_destroy(nav_cache);
}

static void a_slow_load_costs_the_understudy_neither_the_interval_nor_her_trick(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .listen_server = true});
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, show_act_end_name(*state, 0));
    options.setup.dev = true;
    TestPlayer *hero = join_with(net, options);
    TestPlayer *understudy = join_as(net, SEAT_CHOICE_UNDERSTUDY);
    understudy->frozen_until = net->now + SECONDS(15);
    const Order hurry[] = {ORDER_DEV_NEXT_ACT, ORDER_PASS_SCENE, ORDER_PICK_FIRST, ORDER_PICK_FIRST};
    for (int i = 0; i < COUNT_OF(hurry); i++) {
        hero->intent.order = (uint8_t)hurry[i];
        net_fixture_run(net, SECONDS(4));
    }
    const MatchState *match = &understudy->frame->tableau.match;
    assert_int_equal(match->phase, PHASE_SCENE);
    assert_int_equal(match->seats[1].picks_left, 1);
    net_fixture_close(net);
}

static void at_an_ending_friends_may_agree_to_swap_roles_and_go_again(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .listen_server = true});
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "pit");
    options.setup.dev = true;
    TestPlayer *first = join_with(net, options);
    TestPlayer *second = join_as(net, SEAT_CHOICE_UNDERSTUDY);
    net_client_propose(first->client, PROPOSAL_SWAP_PARTS);
    net_fixture_run(net, SECONDS(1));
    first->intent.order = ORDER_DEV_NEXT_ACT;
    net_fixture_run(net, SECONDS(1));
    net_client_request_seat(second->client, ROLE_HERO);
    net_client_propose(second->client, PROPOSAL_SWAP_PARTS);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(first->frame->role, ROLE_HERO);
    assert_int_equal(first->frame->tableau.match.phase, PHASE_ENDING);

    net_client_answer(first->client, true);
    net_fixture_run(net, SECONDS(2));
    assert_int_equal(first->frame->role, ROLE_UNDERSTUDY);
    assert_int_equal(second->frame->role, ROLE_HERO);
    Fixed start = net_fixture_server_state(net)->tansy.body.at.x;
    second->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, SECONDS(1));
    assert_true(net_fixture_server_state(net)->tansy.body.at.x > start);
    net_fixture_close(net);
}

static void a_double_bill_changes_each_clients_role(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .listen_server = true});
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_FIRST_FREE, "orchard");
    options.setup.double_bill = options.setup.dev = true;
    TestPlayer *first = join_with(net, options);
    TestPlayer *second = join_with(net, options);
    net_fixture_run(net, SECONDS(3));
    first->intent.order = ORDER_DEV_NEXT_ACT;
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(first->frame->role, ROLE_UNDERSTUDY);
    assert_int_equal(second->frame->role, ROLE_HERO);
    Fixed start = net_fixture_server_state(net)->tansy.body.at.x;
    first->intent.order = ORDER_PASS_SCENE;
    second->intent = (Intent){.held = BUTTON_RIGHT, .order = ORDER_PASS_SCENE};
    net_fixture_run(net, SECONDS(4));
    assert_true(net_fixture_server_state(net)->tansy.body.at.x > start);
    assert_true(second->frame->tableau.tansy.body.at.x > net_fixture_server_state(net)->tansy.body.at.x);
    net_fixture_close(net);
}

static void a_malformed_packet_costs_only_its_sender(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        Packet junk = {.size = (size_t)random_between(&random, 20, PACKET_CAP)};
        for (size_t i = 0; i < junk.size; i++)
            junk.bytes[i] = (uint8_t)random_next(&random);
        Link *client = round % 2
                           ? raw_client_connect(net, &junk)
                           : raw_client_join(net, join_for(net->content, SEAT_CHOICE_UNDERSTUDY, "orchard"));
        packet_send(&junk, client, 0, UNRELIABLE);
        net_fixture_run(net, MILLISECONDS(50));
        assert_int_equal(raw_client_read_disconnect(client).cause, DISCONNECT_MALFORMED);
        assert_int_equal(net_fixture_room(net)->connected_count, 1);
    }
    assert_int_equal(hero->frame->tableau.match.phase, PHASE_PLAY);
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_PLAYING);
    net_fixture_close(net);
}

static void a_client_that_never_joins_is_disconnected(void **state)
{
    NetFixture *net = open_server(state);
    Link *client = simulated_network_client(net->network, PERFECT_NETWORK);
    net_fixture_run(net, SECONDS(12));
    assert_int_equal(raw_client_read_disconnect(client).cause, DISCONNECT_TIMED_OUT);
    net_fixture_close(net);
}

static void a_window_that_is_busy_loading_in_mid_handshake_still_gets_in(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = net_fixture_join(net, (JoinOptions){0}, BAD_NETWORK);
    hero->frozen_until = net->now + SECONDS(15);
    net_fixture_await_join(net, hero);
    assert_int_equal(host_stats(net->host).refusals_by_cause[DISCONNECT_TIMED_OUT], 1);
    assert_string_equal(net_client_error_message(hero->client), "");
    net_fixture_close(net);
}

enum { LOSSY_TRIALS = 200 };

// The seat is named, so an attempt fails if it cannot claim the seat that an abandoned one holds.
static void every_join_succeeds_at_twenty_percent_loss(void **state)
{
    int32_t redialled = 0;
    for (uint32_t seed = 1; seed <= LOSSY_TRIALS;) {
        NetFixture *net = net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .seed = seed});
        for (int left = 20; left > 0; left--, seed++) {
            TestPlayer *player =
                net_fixture_join(net, (JoinOptions){.seat = SEAT_CHOICE_HERO}, LOSSY_NETWORK);
            const Link *first_link = player->link;
            assert_string_equal(net_client_error_message(net_fixture_await_join(net, player)->client), "");
            redialled += player->link != first_link;
            net_fixture_leave(player);
            while (net_fixture_room(net))
                net_fixture_run(net, MILLISECONDS(100));
        }
        net_fixture_close(net);
    }
    assert_true(redialled > 0);
}

static void every_room_list_arrives_at_twenty_percent_loss(void **state)
{
    int32_t redialled = 0;
    for (uint32_t seed = 1; seed <= LOSSY_TRIALS;) {
        NetFixture *net = net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .seed = seed});
        for (int left = 50; left > 0; left--, seed++) {
            ServerQuery *query = net_fixture_query(net, (ServerTrust){0}, LOSSY_NETWORK);
            const Link *first_link = net->query_link;
            while (server_query_update(query, net->now) == SERVER_QUERY_BUSY)
                net_fixture_run(net, MILLISECONDS(16));
            assert_string_equal(server_query_error(query)->message.text, "");
            assert_true(server_query_listing(query)->stage_count > 0);
            redialled += net->query_link != first_link;
            server_query_end(query);
        }
        net_fixture_close(net);
    }
    assert_true(redialled > 0);
}

// A join takes four round trips at most, and the first is the transport's own.
static void the_source_port_may_change_at_any_moment_of_a_join(void **state)
{
    const JoinOptions kinds[] = {{.seat = SEAT_CHOICE_HERO, .trust.password = "pear"},
                                 {.seat = SEAT_CHOICE_FIRST_FREE, .trust.password = "pear"},
                                 {.seat = SEAT_CHOICE_HERO, .trust.password = "pear", .unlisted = true}};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int32_t after_ms = 130; after_ms < 450; after_ms += 20) {
            NetFixture *net =
                net_fixture_open((HostOptions){.content = *state, .max_rooms = 2, .password = "pear"});
            TestPlayer *player = net_fixture_join(net, kinds[kind], (NetConditions){.rtt_ms = 100});
            net_fixture_run(net, MILLISECONDS(after_ms));
            net_fixture_rebind(player);
            net_fixture_run(net, SECONDS(8));
            assert_string_equal(net_client_error_message(player->client), "");
            assert_int_equal(net_client_state(player->client), NET_CLIENT_PLAYING);
            assert_int_equal(player->frame->role, ROLE_HERO);
            assert_false(net_client_roster(player->client)->taken[1]);
            net_fixture_close(net);
        }
    }
}

static void a_room_list_survives_a_port_change_and_says_no_answer_only_of_a_silent_server(void **state)
{
    NetFixture *net = open_server(state);
    for (int32_t after_ms = 0; after_ms < 350; after_ms += after_ms ? 20 : 130) {
        ServerQuery *query = net_fixture_query(net, (ServerTrust){0}, (NetConditions){.rtt_ms = 100});
        Link *first_link = net->query_link;
        Micros cut_at = net->now + MILLISECONDS(after_ms);
        for (bool cut = false; server_query_update(query, net->now) == SERVER_QUERY_BUSY;) {
            if (!cut && (cut = net->now >= cut_at))
                simulated_network_cut(first_link, true);
            net_fixture_run(net, MILLISECONDS(5));
        }
        if (after_ms == 0)
            assert_int_equal(server_query_error(query)->kind, JOIN_ERROR_NO_ANSWER);
        else
            assert_true(server_query_listing(query)->stage_count > 0);
        server_query_end(query);
    }
    net_fixture_close(net);
}

static void a_server_that_sends_junk_is_left(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join_as(net, SEAT_CHOICE_HERO);
    packet_send(&(Packet){{0xFF, 0xFF}, 2}, host_link(net->host), 0, RELIABLE);
    net_fixture_run(net, SECONDS(2));
    assert_failed(hero, "cannot read");
    assert_null(net_fixture_room(net));
    net_fixture_close(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_free_seat_is_the_heros_and_names_reach_the_other),
        cmocka_unit_test(a_taken_seat_is_refused_by_name),
        cmocka_unit_test(a_full_server_and_a_full_audience_say_so),
        cmocka_unit_test(another_protocol_version_is_told_both_numbers),
        cmocka_unit_test(other_content_and_other_stages_are_refused),
        cmocka_unit_test(a_dedicated_server_refuses_dev_and_a_save_that_does_not_fit),
        cmocka_unit_test(a_room_can_open_from_a_save),
        cmocka_unit_test(no_answer_is_reported_after_five_seconds),
        cmocka_unit_test(a_server_that_answers_but_never_welcomes_is_given_up_without_blaming_the_firewall),
        cmocka_unit_test(a_lost_server_is_reported_and_the_last_frame_stays),
        cmocka_unit_test(the_audience_watches_and_takes_a_seat_once_it_is_free),
        cmocka_unit_test(players_may_come_and_go_at_any_moment_of_a_whole_show),
        cmocka_unit_test(a_double_bill_changes_each_clients_role),
        cmocka_unit_test(a_malformed_packet_costs_only_its_sender),
        cmocka_unit_test(a_client_that_never_joins_is_disconnected),
        cmocka_unit_test(a_server_that_sends_junk_is_left),
        cmocka_unit_test(every_join_succeeds_at_twenty_percent_loss),
        cmocka_unit_test(every_room_list_arrives_at_twenty_percent_loss),
        cmocka_unit_test(the_source_port_may_change_at_any_moment_of_a_join),
        cmocka_unit_test(a_room_list_survives_a_port_change_and_says_no_answer_only_of_a_silent_server),
        cmocka_unit_test(a_window_that_is_busy_loading_in_mid_handshake_still_gets_in),
        cmocka_unit_test(a_slow_load_costs_the_understudy_neither_the_interval_nor_her_trick),
        cmocka_unit_test(at_an_ending_friends_may_agree_to_swap_roles_and_go_again),
        cmocka_unit_test(a_host_who_leaves_is_told_apart_from_a_server_that_stops),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
