// Duels between real clients and a real server: over the simulated bad line, and as programs.
#include "checks.h"

#include "sim/casting.h"
#include "sim/contest.h"
#include "support/scratch.h"

static const char BOT[] = BIN_DIR "/matinee-bot";
static const char SERVER[] = BIN_DIR "/matinee-server";

typedef struct {
    NetFixture *net;
    TestPlayer *players[SEAT_COUNT];
    const MatchState *match; // the server's
} Duellists;

static void run_until(NetFixture *net, Phase phase)
{
    Micros limit = net->now + SECONDS(20 * 60);
    while (!net_fixture_room(net) || net_fixture_server_state(net)->match.phase != (int32_t)phase) {
        assert_true(net->now < limit);
        net_fixture_run(net, MILLISECONDS(20));
    }
}

static TestPlayer *join(NetFixture *net, JoinOptions options)
{
    return net_fixture_await_join(net, net_fixture_join(net, options, BAD_NETWORK));
}

// Only the first asks for a duel.
static Duellists begin_duel(void **state, RoomSetup setup, const char *record_path)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .listen_server = true});
    setup.duel = true;
    Duellists duel = {.net = net};
    duel.players[0] = join(net, (JoinOptions){.setup = setup, .record_path = record_path});
    duel.players[1] = join(net, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE});
    run_until(net, PHASE_CASTING);
    net_fixture_run(net, SECONDS(2));
    duel.match = &net_fixture_server_state(net)->match;
    return duel;
}

static json_t *run_for_report(const char *const *arguments)
{
    Process process;
    assert_int_equal(process_run(&process, arguments), 0);
    return json_loads(process.out, 0, NULL);
}

static void guests_and_room_lists_are_told_what_is_played(void **state)
{
    for (MatchKind kind = 0; kind < MATCH_KIND_COUNT; kind++) {
        NetFixture *net = net_fixture_open((HostOptions){.content = *state, .max_rooms = 1});
        join(net,
             (JoinOptions){.setup = {.double_bill = kind == MATCH_DOUBLE_BILL, .duel = kind == MATCH_DUEL}});
        TestPlayer *guest = join(net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE});
        ServerQuery *query = net_fixture_query(net, (ServerTrust){0}, PERFECT_NETWORK);
        for (int turn = 0; turn < 100; turn++) {
            server_query_update(query, net->now);
            net_fixture_run(net, MILLISECONDS(20));
        }
        assert_int_equal(net_client_roster(guest->client)->kind, kind);
        assert_int_equal(server_query_listing(query)->rooms[0].kind, kind);
        server_query_end(query);
        net_fixture_close(net);
    }
}

static void a_server_refuses_a_duel_on_another_kind_of_stage(void **state)
{
    NetFixture *net = net_fixture_open((HostOptions){.content = *state, .max_rooms = 1});
    TestPlayer *player = join(net, (JoinOptions){.setup.duel = true, .stage_name = "sea"});
    assert_says(net_client_error_message(player->client), "not for duels");
    net_fixture_close(net);
}

static void count_casting_events(TestPlayer *player)
{
    for (int32_t i = 0; player->frame && i < player->frame->event_count; i++)
        *(int *)player->data += player->frame->events[i].kind == EVENT_CAST_CURSOR;
}

static void casting_shows_at_once_and_everyone_hears_each_key_once(void **state)
{
    enum { PRESSES = 40 };
    Duellists duel = begin_duel(state, (RoomSetup){0}, NULL);
    TestPlayer *caster = duel.players[1];
    TestPlayer *listeners[] = {duel.players[0], caster,
                               join(duel.net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE})};
    net_fixture_run(duel.net, SECONDS(1));
    int heard[COUNT_OF(listeners)] = {0};
    for (int i = 0; i < COUNT_OF(listeners); i++) {
        listeners[i]->after_frame = count_casting_events;
        listeners[i]->data = &heard[i];
    }
    const Tableau *truth = net_fixture_server_state(duel.net);
    int32_t slot_count = level_set_piece(caster->frame->rules.level, truth->casting.piece)->slot_count;
    for (int press = 1; press <= PRESSES; press++) {
        caster->intent.pressed = BUTTON_RIGHT;
        net_fixture_run(duel.net, MILLISECONDS(40));
        assert_int_equal(caster->frame->tableau.casting.cursor, press % slot_count);
        assert_int_equal(heard[1], press);
        net_fixture_run(duel.net, MILLISECONDS(30));
        caster->intent.pressed = BUTTON_JUMP;
        net_fixture_run(duel.net, MILLISECONDS(60));
    }
    Casting shown = caster->frame->tableau.casting;
    net_fixture_run(duel.net, SECONDS(1));
    assert_memory_equal(&shown, &truth->casting, sizeof shown);
    for (int i = 0; i < COUNT_OF(listeners); i++) {
        assert_int_equal(heard[i], PRESSES);
        assert_memory_equal(&listeners[i]->frame->tableau.casting, &shown, sizeof shown);
    }
    net_fixture_close(duel.net);
}

static void a_head_start_is_shown_to_both_and_agreed_online(void **state)
{
    Duellists duel = begin_duel(state, (RoomSetup){0}, NULL);
    duel.players[0]->intent.order = ORDER_PICK_FIRST;
    net_fixture_run(duel.net, SECONDS(1));
    duel.players[1]->intent.order = ORDER_HEAD_START_SECOND;
    net_fixture_run(duel.net, SECONDS(1));
    const MatchState *seen = &duel.players[0]->frame->tableau.match;
    assert_true(seen->duel.head_start[1] == 1 && !seen->seats[0].ready);
    duel.players[0]->intent.order = ORDER_PICK_FIRST;
    duel.players[1]->intent.pressed = BUTTON_ATTACK;
    net_fixture_run(duel.net, SECONDS(1));
    assert_true(duel.match->phase == PHASE_COUNT_IN && duel.match->duel.handicap[1] == 1);
    net_fixture_close(duel.net);
}

static void bots_finish_a_duel_despite_a_dropped_line_and_its_replay_verifies(void **state)
{
    Path folder = scratch_create();
    Path replay = path_format("%s/duel.replay", folder.text);
    Duellists duel = begin_duel(state, (RoomSetup){0}, replay.text);
    Bot *bots[] = {bot_create(SKILL_IDLE, 1), bot_create(SKILL_EXPERT, 2)};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        net_fixture_give_bot(duel.players[seat], bots[seat]);
    run_until(duel.net, PHASE_DUEL_RESULT);
    run_until(duel.net, PHASE_PLAY);
    net_fixture_cut(duel.players[0], true);
    net_fixture_run(duel.net, SECONDS(12));
    assert_int_equal(duel.match->phase, PHASE_WAITING);
    net_fixture_cut(duel.players[0], false);
    run_until(duel.net, PHASE_ENDING);
    net_fixture_run(duel.net, SECONDS(2));

    int32_t winner = contest_winner(duel.match);
    assert_int_not_equal(duel.match->duel.verdict, VERDICT_FORFEIT);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        json_t *report = net_client_report(duel.players[seat]->client);
        assert_string_equal(report_string(report, "duel"), seat == winner ? "won" : "lost");
        assert_int_equal(report_integer(report, "rounds_won"), duel.match->duel.rounds_won[seat]);
        assert_int_equal(report_integer(report, "rounds_lost"), duel.match->duel.rounds_won[1 - seat]);
        assert_int_equal(report_integer(report, "resumes"), seat == 0);
        assert_int_equal(report_integer(report, "possessions") > 0, seat == 1);
        assert_int_equal(report_integer(report, "hits_taken"), duel.match->seats[seat].hits_taken);
        json_decref(report);
    }
    net_fixture_leave(duel.players[0]);
    json_t *verified = run_for_report(ARGUMENTS(SERVER, "--verify", replay.text));
    assert_string_equal(report_string(verified, "duel"), winner == 0 ? "won" : "lost");
    json_decref(verified);
    net_fixture_close(duel.net);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(bots[seat]);
    scratch_remove(&folder);
}

static void a_spectator_can_take_over_from_a_player_who_left(void **state)
{
    Duellists duel = begin_duel(state, (RoomSetup){0}, NULL);
    TestPlayer *spectator = join(duel.net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE});
    run_until(duel.net, PHASE_PLAY);
    net_fixture_leave(duel.players[1]);
    run_until(duel.net, PHASE_WAITING);
    net_fixture_run(duel.net, SECONDS(10));
    int32_t epoch = duel.match->epoch;
    net_client_request_seat(spectator->client, ROLE_UNDERSTUDY);
    run_until(duel.net, PHASE_PLAY);
    assert_int_equal(duel.match->epoch, epoch);
    assert_int_equal(spectator->frame->role, ROLE_UNDERSTUDY);
    net_fixture_close(duel.net);
}

static void after_a_crash_the_guest_reopens_the_room_as_the_same_kind_of_duel(void **state)
{
    const Level *stage = ((const Content *)*state)->duel_stages[1];
    Duellists duel = begin_duel(state, (RoomSetup){.stage = stage, .no_handicap = true}, NULL);
    run_until(duel.net, PHASE_DUEL_RESULT);
    run_until(duel.net, PHASE_PLAY);
    net_fixture_restart(duel.net);
    run_until(duel.net, PHASE_CASTING);
    const Show *show = &net_fixture_room(duel.net)->recorded.show;
    assert_true(show->playlist.act_count == 1 && show->playlist.acts[0] == stage);
    assert_false(show->stage.tableau.match.duel.catch_up);
    net_fixture_close(duel.net);
}

static void the_bot_plays_a_duel_offline_and_reports_for_the_first_skill(void **unused)
{
    (void)unused;
    json_t *report = run_for_report(ARGUMENTS(BOT, "--offline", "--duel", "--skill=idle", "--against=expert",
                                              "--handicap=off", "--stage=bandstand"));
    assert_string_equal(report_string(report, "duel"), "lost");
    assert_true(report_integer(report, "rounds_lost") > report_integer(report, "rounds_won"));
    assert_true(report_integer(report, "hits_taken") > 0 && report_integer(report, "notices") == 0);
    json_decref(report);

    Process bot;
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--duel")), 2);
    assert_says(bot.err, "--against");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--handicap=off")), 2);
    assert_int_equal(
        process_run(&bot, ARGUMENTS(BOT, "--offline", "--duel", "--against=idle", "--stage=sea")), 1);
    assert_says(bot.err, "sea: is not a stage for duels");
}

static void after_a_crash_a_head_start_is_still_the_same_players(void **state)
{
    Duellists duel = begin_duel(state, (RoomSetup){.head_start = 2}, NULL);
    duel.players[0]->intent.order = ORDER_PICK_FIRST;
    duel.players[1]->intent.pressed = BUTTON_ATTACK;
    run_until(duel.net, PHASE_DUEL_RESULT);
    run_until(duel.net, PHASE_PLAY);
    net_fixture_run(duel.net, SECONDS(1));
    assert_true(duel.match->hero_seat == 1 && duel.match->duel.head_start[0] == 2);
    net_fixture_restart(duel.net);
    run_until(duel.net, PHASE_CASTING);
    net_fixture_run(duel.net, SECONDS(2));
    int32_t seat = net_client_roster(duel.players[0]->client)->mine[1];
    assert_int_equal(net_fixture_server_state(duel.net)->match.duel.head_start[seat], 2);
    net_fixture_close(duel.net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guests_and_room_lists_are_told_what_is_played),
        cmocka_unit_test(a_server_refuses_a_duel_on_another_kind_of_stage),
        cmocka_unit_test(casting_shows_at_once_and_everyone_hears_each_key_once),
        cmocka_unit_test(a_head_start_is_shown_to_both_and_agreed_online),
        cmocka_unit_test(bots_finish_a_duel_despite_a_dropped_line_and_its_replay_verifies),
        cmocka_unit_test(a_spectator_can_take_over_from_a_player_who_left),
        cmocka_unit_test(after_a_crash_the_guest_reopens_the_room_as_the_same_kind_of_duel),
        cmocka_unit_test(the_bot_plays_a_duel_offline_and_reports_for_the_first_skill),
        cmocka_unit_test(after_a_crash_a_head_start_is_still_the_same_players),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
