// Coming, going and being refused, on a simulated line.
#include "checks.h"

#include "harness/caller.h"
#include "host/state.h"
#include "net/seal.h"
#include "net/snapshot.h"

static Tryout *open_server(void **state)
{
    return tryout_open((HostOptions){.content = *state, .max_rooms = 2});
}

static Player *join_asking(Tryout *tryout, PlayRequest request)
{
    Player *player = tryout_join(tryout, request, BAD_LINE);
    tryout_run(tryout, SECONDS(2));
    return player;
}

static Player *join_as(Tryout *tryout, SeatWish seat)
{
    return join_asking(tryout, request_for(tryout->content, seat, "orchard"));
}

static void assert_told(const Player *player, const char *words)
{
    assert_int_equal(play_state(player->play), PLAY_FAILED);
    assert_says(play_failure(player->play), words);
    json_t *report = play_report(player->play);
    assert_string_equal(wording(report, "outcome"), "disconnected");
    json_decref(report);
}

static void the_first_free_seat_is_the_heros_and_names_reach_the_other(void **state)
{
    Tryout *tryout = open_server(state);
    Player *first = join_asking(tryout, (PlayRequest){.seat = WISH_FIRST_FREE, .name = "Zoë"});
    Player *second = join_asking(tryout, (PlayRequest){.seat = WISH_FIRST_FREE, .name = "Жанна %s"});
    assert_int_equal(first->frame->role, ROLE_HERO);
    assert_int_equal(first->frame->tableau.bill.phase, PHASE_SCENE);
    assert_int_equal(second->frame->role, ROLE_UNDERSTUDY);
    assert_string_equal(play_company(first->play)->names[1], "Жанна %s");
    assert_string_equal(play_company(second->play)->names[0], "Zoë");
    tryout_close(tryout);
}

static void a_taken_seat_is_refused_by_name(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    assert_told(join_as(tryout, WISH_HERO), "the hero's seat is taken");
    assert_told(join_as(tryout, WISH_BOTH), "the hero's seat is taken");
    join_as(tryout, WISH_UNDERSTUDY);
    assert_told(join_as(tryout, WISH_UNDERSTUDY), "the Understudy's seat is taken");
    assert_told(join_as(tryout, WISH_FIRST_FREE), "both seats are taken");
    assert_int_equal(play_state(hero->play), PLAY_ON);
    tryout_close(tryout);
}

static void a_full_server_and_a_full_audience_say_so(void **state)
{
    Tryout *tryout = open_server(state);
    for (int i = 0; i < AUDIENCE_CAP; i++)
        tryout_join(tryout, (PlayRequest){.seat = WISH_AUDIENCE}, PERFECT_LINE);
    Player *elsewhere = join_asking(tryout, (PlayRequest){.room = "attic"});
    assert_told(join_as(tryout, WISH_AUDIENCE), "audience is full");
    assert_told(join_asking(tryout, (PlayRequest){.room = "cellar"}), "the server is full");
    assert_int_equal(play_company(join_as(tryout, WISH_HERO)->play)->audience, AUDIENCE_CAP);
    tryout_leave(elsewhere);
    tryout_run(tryout, SECONDS(2));
    assert_int_equal(play_state(join_asking(tryout, (PlayRequest){.room = "cellar"})->play), PLAY_ON);
    tryout_close(tryout);
}

static void another_protocol_version_is_told_both_numbers(void **state)
{
    Tryout *tryout = open_server(state);
    Packet packet;
    for (int32_t version = PROTOCOL_VERSION - 1; version <= PROTOCOL_VERSION + 1; version += 2) {
        Writer out = packet_begin(&packet, CLIENT_JOIN);
        writer_bits(&out, (uint32_t)version, VERSION_BITS);
        writer_text(&out, "whatever another version sends");
        packet_end(&packet, &out);
        Link *unsealed = fake_line_client(tryout->line, PERFECT_LINE);
        packet_send(&packet, unsealed, 0, DELIVERY_CERTAIN);
        tryout_run(tryout, MILLISECONDS(50));
        Farewell farewell = caller_farewell(unsealed);
        assert_int_equal(farewell.cause, FAREWELL_OTHER_VERSION);
        assert_int_equal(farewell.number, PROTOCOL_VERSION);
    }

    tryout->server_frozen = true;
    Player *player = tryout_join(tryout, (PlayRequest){0}, PERFECT_LINE);
    farewell_write(&packet, (Farewell){FAREWELL_OTHER_VERSION, 4242});
    packet_send(&packet, fake_line_server(tryout->line), 2, DELIVERY_CERTAIN);
    tryout_run(tryout, SECONDS(1));
    char words[80];
    snprintf(words, sizeof words, "version 4242, and this program version %d", PROTOCOL_VERSION);
    assert_told(player, words);
    tryout_close(tryout);
}

static void other_content_and_other_stages_are_refused(void **state)
{
    Tryout *tryout = open_server(state);
    Content other = *tryout->content;
    other.hash++;
    Player *retuned = tryout_join_with(tryout, &other, (PlayRequest){0}, BAD_LINE);
    tryout_run(tryout, SECONDS(2));
    assert_told(retuned, "other tuning");
    Join nearly = join_for(*state, WISH_HERO, "orchard");
    nearly.content_hash ^= UINT64_C(1) << 63;
    assert_int_equal(caller_farewell(caller_join(tryout, nearly)).cause, FAREWELL_OTHER_CONTENT);

    Level stage = *content_find(tryout->content, "sea");
    stage.hash++;
    PlayRequest saved = {.opening = {.stage = &stage, .resumed = true}};
    assert_told(join_asking(tryout, saved), "\"sea\" on the-server differs");
    snprintf(stage.name, sizeof stage.name, "%s", "moor");
    assert_told(join_asking(tryout, (PlayRequest){.opening.stage = &stage}), "has no stage \"moor\"");
    assert_null(tryout_room(tryout));
    tryout_close(tryout);
}

static void a_dedicated_server_refuses_dev_and_a_save_that_does_not_fit(void **state)
{
    Tryout *tryout = open_server(state);
    assert_told(join_asking(tryout, (PlayRequest){.opening.dev = true}), "does not allow --dev");
    PlayRequest forged = {.opening = {.resumed = true, .bookmark.chalk_mark = THING_CAP}};
    assert_told(join_asking(tryout, forged), "does not fit");
    tryout_close(tryout);
}

static void a_room_can_open_from_a_save(void **state)
{
    Tryout *tryout = open_server(state);
    PlayRequest request = request_for(tryout->content, WISH_HERO, "sea");
    Player *hero = join_asking(tryout, request);
    request.opening.resumed = true;
    bookmark_take(play_confirmed(hero->play), &request.opening.bookmark);
    request.opening.bookmark.run.applause = 1234;
    request.room = "again";
    const Frame *frame = join_asking(tryout, request)->frame;
    assert_string_equal(frame->rules.level->name, "sea");
    assert_int_equal(frame->tableau.run.applause, 1234);
    tryout_close(tryout);
}

static void no_answer_is_told_after_five_seconds(void **state)
{
    Tryout *tryout = open_server(state);
    Player *player = tryout_join(tryout, (PlayRequest){0}, BAD_LINE);
    fake_line_cut(player->link, true);
    tryout_run(tryout, MILLISECONDS(4900));
    assert_int_equal(play_state(player->play), PLAY_JOINING);
    tryout_run(tryout, MILLISECONDS(200));
    const char *const ways_out[] = {
        "no answer within 5 seconds", "UDP port 7490", "firewall", "swap", "VPN", "rent"};
    for (int i = 0; i < COUNT_OF(ways_out); i++)
        assert_told(player, ways_out[i]);
    tryout_close(tryout);
}

static void snapshots_ahead_of_a_lost_welcome_count_as_an_answer_but_not_for_ever(void **state)
{
    Tryout *tryout = open_server(state);
    Player *player = tryout_join(tryout, (PlayRequest){0}, PERFECT_LINE);
    while (seal_figures(tryout->host->link)->packets_out == 0)
        tryout_run(tryout, MILLISECONDS(1));
    tryout->server_frozen = true;
    static Schema schema;
    schema_build(&schema, NULL);
    Packet packet;
    snapshot_write(&packet, &schema, &(SnapshotHead){0}, NULL, (Omissions){0}, &(Tableau){0});
    for (int second = 1; second <= 17; second++) {
        tryout_run(tryout, SECONDS(1));
        packet_send(&packet, tryout->host->link, 0, DELIVERY_ONCE);
        if (second == 12)
            assert_int_equal(play_state(player->play), PLAY_JOINING);
    }
    assert_told(player, "no answer");
    tryout_close(tryout);
}

static void a_server_that_goes_mid_act_is_told_of_and_the_last_frame_stays(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    tryout->server_frozen = true;
    tryout_run(tryout, MILLISECONDS(900));
    assert_true(play_line(hero->play)->bad);
    tryout_run(tryout, SECONDS(HOLD_SECONDS - 2));
    assert_int_equal(play_state(hero->play), PLAY_RECONNECTING);
    assert_int_equal(play_seconds_left(hero->play), 2);
    tryout_run(tryout, SECONDS(2));
    assert_int_equal(play_setback(hero->play)->kind, SETBACK_LOST);
    assert_told(hero, "the server is gone");
    assert_string_equal(play_frame(hero->play)->rules.level->name, "orchard");
    tryout_close(tryout);
}

static void a_host_who_leaves_is_told_apart_from_a_server_that_stops(void **state)
{
    for (int personal = 0; personal < 2; personal++) {
        Tryout *tryout =
            tryout_open((HostOptions){.content = *state, .max_rooms = 1, .in_players_game = personal});
        Player *friend = join_as(tryout, WISH_UNDERSTUDY);
        assert_true(host_close(tryout->host, &(Error){""}));
        tryout_run(tryout, SECONDS(2));
        assert_told(friend, personal ? "The host has ended the show" : "Disconnected");
        assert_int_equal(play_setback(friend->play)->kind, personal ? SETBACK_HOST_LEFT : SETBACK_LOST);
        tryout_close(tryout);
    }
}

static void the_audience_watches_and_takes_a_seat_once_it_is_free(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    Player *watcher = join_as(tryout, WISH_AUDIENCE);
    play_ask_seat(watcher->play, ROLE_HERO);
    tryout_run(tryout, SECONDS(1));
    assert_int_equal(watcher->frame->role, ROLE_AUDIENCE);
    assert_int_equal(watcher->frame->tableau.tansy.body.at.x, tryout_truth(tryout)->tansy.body.at.x);

    tryout_leave(hero);
    tryout_run(tryout, SECONDS(1));
    assert_int_equal(watcher->frame->tableau.bill.phase, PHASE_WAITING);
    play_ask_seat(watcher->play, ROLE_HERO);
    Fixed start = tryout_truth(tryout)->tansy.body.at.x;
    watcher->intent.held = BUTTON_RIGHT;
    tryout_run(tryout, SECONDS(5));
    assert_int_equal(watcher->frame->role, ROLE_HERO);
    assert_true(tryout_truth(tryout)->tansy.body.at.x > start + PX(100));
    tryout_close(tryout);
}

static void players_may_come_and_go_at_any_moment_of_a_whole_show(void **state)
{
    Tryout *tryout = open_server(state);
    ChartCache *charts = chart_cache_create();
    Bot *bots[SEAT_COUNT] = {bot_create_sharing(charts, SKILL_EXPERT, 1),
                             bot_create_sharing(charts, SKILL_NOVICE, 2)};
    const Player *watcher = join_asking(tryout, (PlayRequest){.seat = WISH_AUDIENCE});
    Player *players[SEAT_COUNT] = {0};
    Random random = {6};
    for (int round = 0; round < 2000 && watcher->frame->tableau.bill.outcome == OUTCOME_NONE; round++) {
        int seat = round < SEAT_COUNT ? round : random_below(&random, SEAT_COUNT);
        if (players[seat] && tryout->player_count < TRYOUT_PLAYER_CAP) {
            assert_int_equal(play_state(players[seat]->play), PLAY_ON);
            tryout_leave(players[seat]);
            players[seat] = NULL;
            tryout_run(tryout, MILLISECONDS(random_between(&random, 1500, 4000)));
        }
        if (!players[seat]) {
            players[seat] = tryout_join(tryout, (PlayRequest){.seat = (SeatWish)seat}, BAD_LINE);
            tryout_give_bot(players[seat], bots[seat]);
        }
        tryout_run(tryout, MILLISECONDS(random_between(&random, 2000, 24000)));
        // Leaving in mid-air costs takes, and what is tested is that nothing sticks.
        tryout_truth(tryout)->run.takes = 3;
        tryout_truth(tryout)->run.jeers = 0;
    }
    assert_int_equal(watcher->frame->tableau.bill.outcome, OUTCOME_WON);
    assert_true(tryout->player_count > 20);
    tryout_close(tryout);
    bot_destroy(bots[0]);
    bot_destroy(bots[1]);
    chart_cache_destroy(charts);
}

static void a_slow_load_costs_the_understudy_neither_the_interval_nor_her_trick(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .in_players_game = true});
    PlayRequest request = request_for(*state, WISH_HERO, "orchard");
    request.opening.dev = true;
    Player *hero = join_asking(tryout, request);
    Player *understudy = join_as(tryout, WISH_UNDERSTUDY);
    understudy->frozen_until = tryout->now + SECONDS(15);
    const Order hurry[] = {ORDER_DEV_NEXT_ACT, ORDER_PASS_SCENE, ORDER_PICK_FIRST, ORDER_PICK_FIRST};
    for (int i = 0; i < COUNT_OF(hurry); i++) {
        hero->intent.order = (uint8_t)hurry[i];
        tryout_run(tryout, SECONDS(4));
    }
    const Bill *bill = &understudy->frame->tableau.bill;
    assert_int_equal(bill->phase, PHASE_SCENE);
    assert_int_equal(bill->seats[1].picks_left, 1);
    tryout_close(tryout);
}

static void at_an_ending_tansy_may_change_parts_with_her_friend_and_go_again(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .in_players_game = true});
    PlayRequest request = request_for(*state, WISH_HERO, "pit");
    request.opening.dev = true;
    Player *first = join_asking(tryout, request);
    Player *second = join_as(tryout, WISH_UNDERSTUDY);
    play_change_parts(first->play);
    tryout_run(tryout, SECONDS(1));
    first->intent.order = ORDER_DEV_NEXT_ACT;
    tryout_run(tryout, SECONDS(1));
    play_ask_seat(second->play, ROLE_HERO);
    play_change_parts(second->play);
    tryout_run(tryout, SECONDS(1));
    assert_int_equal(first->frame->role, ROLE_HERO);
    assert_int_equal(first->frame->tableau.bill.phase, PHASE_ENDING);

    play_change_parts(first->play);
    tryout_run(tryout, SECONDS(2));
    assert_int_equal(first->frame->role, ROLE_UNDERSTUDY);
    assert_int_equal(second->frame->role, ROLE_HERO);
    Fixed start = tryout_truth(tryout)->tansy.body.at.x;
    second->intent.held = BUTTON_RIGHT;
    tryout_run(tryout, SECONDS(1));
    assert_true(tryout_truth(tryout)->tansy.body.at.x > start);
    tryout_close(tryout);
}

static void a_double_bill_changes_each_clients_part(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .in_players_game = true});
    PlayRequest request = request_for(*state, WISH_FIRST_FREE, "orchard");
    request.opening.double_bill = request.opening.dev = true;
    Player *first = join_asking(tryout, request);
    Player *second = join_asking(tryout, request);
    tryout_run(tryout, SECONDS(3));
    first->intent.order = ORDER_DEV_NEXT_ACT;
    tryout_run(tryout, SECONDS(1));
    assert_int_equal(first->frame->role, ROLE_UNDERSTUDY);
    assert_int_equal(second->frame->role, ROLE_HERO);
    Fixed start = tryout_truth(tryout)->tansy.body.at.x;
    first->intent.order = ORDER_PASS_SCENE;
    second->intent = (Intent){.held = BUTTON_RIGHT, .order = ORDER_PASS_SCENE};
    tryout_run(tryout, SECONDS(4));
    assert_true(tryout_truth(tryout)->tansy.body.at.x > start);
    assert_true(second->frame->tableau.tansy.body.at.x > tryout_truth(tryout)->tansy.body.at.x);
    tryout_close(tryout);
}

static void a_malformed_packet_costs_only_its_sender(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        Packet junk = {.size = (size_t)random_between(&random, 20, PACKET_CAP)};
        for (size_t i = 0; i < junk.size; i++)
            junk.bytes[i] = (uint8_t)random_next(&random);
        Link *caller = round % 2 ? caller_connect(tryout, &junk)
                                 : caller_join(tryout, join_for(tryout->content, WISH_UNDERSTUDY, "orchard"));
        packet_send(&junk, caller, 0, DELIVERY_ONCE);
        tryout_run(tryout, MILLISECONDS(50));
        assert_int_equal(caller_farewell(caller).cause, FAREWELL_MALFORMED);
        assert_int_equal(tryout_room(tryout)->guest_count, 1);
    }
    assert_int_equal(hero->frame->tableau.bill.phase, PHASE_PLAY);
    assert_int_equal(play_state(hero->play), PLAY_ON);
    tryout_close(tryout);
}

static void a_caller_that_never_joins_is_shown_out(void **state)
{
    Tryout *tryout = open_server(state);
    Link *caller = fake_line_client(tryout->line, PERFECT_LINE);
    tryout_run(tryout, SECONDS(12));
    assert_int_equal(caller_farewell(caller).cause, FAREWELL_SILENT);
    tryout_close(tryout);
}

static void a_window_that_is_busy_loading_in_mid_handshake_still_gets_in(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = tryout_join(tryout, (PlayRequest){0}, BAD_LINE);
    hero->frozen_until = tryout->now + SECONDS(15);
    tryout_settle(tryout, hero);
    assert_int_equal(host_figures(tryout->host).refusals_by_cause[FAREWELL_SILENT], 1);
    assert_string_equal(play_failure(hero->play), "");
    tryout_close(tryout);
}

static void a_server_that_sends_junk_is_left(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    packet_send(&(Packet){{0xFF, 0xFF}, 2}, tryout->host->link, 0, DELIVERY_CERTAIN);
    tryout_run(tryout, SECONDS(2));
    assert_told(hero, "cannot read");
    assert_null(tryout_room(tryout));
    tryout_close(tryout);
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
        cmocka_unit_test(no_answer_is_told_after_five_seconds),
        cmocka_unit_test(snapshots_ahead_of_a_lost_welcome_count_as_an_answer_but_not_for_ever),
        cmocka_unit_test(a_server_that_goes_mid_act_is_told_of_and_the_last_frame_stays),
        cmocka_unit_test(the_audience_watches_and_takes_a_seat_once_it_is_free),
        cmocka_unit_test(players_may_come_and_go_at_any_moment_of_a_whole_show),
        cmocka_unit_test(a_double_bill_changes_each_clients_part),
        cmocka_unit_test(a_malformed_packet_costs_only_its_sender),
        cmocka_unit_test(a_caller_that_never_joins_is_shown_out),
        cmocka_unit_test(a_server_that_sends_junk_is_left),
        cmocka_unit_test(a_window_that_is_busy_loading_in_mid_handshake_still_gets_in),
        cmocka_unit_test(a_slow_load_costs_the_understudy_neither_the_interval_nor_her_trick),
        cmocka_unit_test(at_an_ending_tansy_may_change_parts_with_her_friend_and_go_again),
        cmocka_unit_test(a_host_who_leaves_is_told_apart_from_a_server_that_stops),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
