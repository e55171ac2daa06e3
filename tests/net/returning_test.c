// Dropped lines, held seats, and a server that starts again.
#include "checks.h"

#include "game/verify.h"
#include "harness/caller.h"
#include "support/scratch.h"

static Tryout *open_server(void **state)
{
    return tryout_open((HostOptions){.content = *state, .max_rooms = 2});
}

static Player *join_asking(Tryout *tryout, PlayRequest request)
{
    Player *player = tryout_join(tryout, request, BAD_LINE);
    tryout_run(tryout, SECONDS(3));
    return player;
}

static Player *join_as(Tryout *tryout, SeatWish seat)
{
    return join_asking(tryout, request_for(tryout->content, seat, "orchard"));
}

static json_int_t reported(const Player *player, const char *key)
{
    json_t *report = play_report(player->play);
    json_int_t value = figure(report, key);
    json_decref(report);
    return value;
}

static json_int_t verified_ticks(const char *path)
{
    Error error = {""};
    json_t *report = NULL;
    Replay *replay = replay_load(path, NULL, &error);
    if (!replay || !verify_replay(replay, &report, &error))
        fail_msg("%s", error.text);
    json_int_t ticks = figure(report, "ticks");
    json_decref(report);
    replay_destroy(replay);
    return ticks;
}

static void cut_for_ten_seconds(Tryout *tryout, Player *hero)
{
    tryout_cut(hero, true);
    tryout_run(tryout, SECONDS(10));
    tryout_cut(hero, false);
}

static void rebind(Tryout *tryout, Player *hero)
{
    (void)tryout;
    tryout_rebind(hero);
}

static void a_cut_or_a_rebind_in_each_act_ends_in_a_won_show(void **state)
{
    void (*const mishaps[])(Tryout *, Player *) = {cut_for_ten_seconds, rebind};
    ChartCache *charts = chart_cache_create();
    for (int kind = 0; kind < COUNT_OF(mishaps); kind++) {
        Tryout *tryout = open_server(state);
        Player *hero = join_asking(tryout, (PlayRequest){0});
        tryout_give_bot(hero, bot_create_sharing(charts, SKILL_EXPERT, 1));
        int32_t acts = tryout->content->show.act_count;
        int32_t act = 0;
        for (int second = 0; second < 1800 && play_confirmed(hero->play)->bill.outcome == OUTCOME_NONE;
             second++) {
            const Tableau *seen = play_confirmed(hero->play);
            if (seen->bill.act == act && seen->tick > (act < acts - 1 ? 40 : 8) * TICKS_PER_SECOND) {
                mishaps[kind](tryout, hero);
                act++;
            }
            tryout_run(tryout, SECONDS(1));
        }
        assert_int_equal(play_confirmed(hero->play)->bill.outcome, OUTCOME_WON);
        assert_int_equal(reported(hero, "resumes"), acts);
        assert_int_equal(reported(hero, "stages_cleared"), acts);
        assert_int_equal(host_figures(tryout->host).rooms_opened, 1);
        bot_destroy(hero->data);
        tryout_close(tryout);
    }
    chart_cache_destroy(charts);
}

static void after_most_of_a_minute_she_has_her_body_her_score_and_her_replay(void **state)
{
    Path folder = scratch_create();
    Path path = path_format("%s/a.replay", folder.text);
    Tryout *tryout = open_server(state);
    PlayRequest request = request_for(*state, WISH_HERO, "orchard");
    request.record_path = path.text;
    Player *hero = join_asking(tryout, request);
    Player *friend = join_as(tryout, WISH_UNDERSTUDY);
    tryout_mash_keys(tryout, friend);
    hero->intent.held = BUTTON_RIGHT;
    tryout_run(tryout, SECONDS(1));
    hero->intent.held = 0;
    tryout_rebind(hero);
    tryout_cut(hero, true);
    tryout_run(tryout, SECONDS(10));
    Tableau before = *tryout_truth(tryout);
    assert_int_equal(play_state(hero->play), PLAY_RECONNECTING);
    assert_between(play_seconds_left(hero->play), 50, 51);
    assert_true(play_company(friend->play)->away[0]);
    assert_int_equal(host_figures(tryout->host).held_seats, 1);
    tryout_run(tryout, SECONDS(46));
    tryout_cut(hero, false);
    while (play_state(hero->play) == PLAY_RECONNECTING)
        tryout_run(tryout, MILLISECONDS(10));
    assert_int_equal(play_state(hero->play), PLAY_ON);
    assert_memory_equal(&play_confirmed(hero->play)->tansy, &before.tansy, sizeof before.tansy);
    assert_memory_equal(&play_confirmed(hero->play)->run, &before.run, sizeof before.run);

    tryout_run(tryout, SECONDS(8));
    assert_false(play_company(friend->play)->away[0]);
    assert_int_equal(reported(hero, "resumes"), 1);
    tryout_leave(hero);
    assert_true(verified_ticks(path.text) > before.tick + 2 * TICKS_PER_SECOND);
    tryout_close(tryout);
    scratch_remove(&folder);
}

static void nobody_else_can_claim_a_held_seat_until_the_minute_is_up(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    Player *watcher = join_as(tryout, WISH_AUDIENCE);
    tryout_cut(hero, true);
    Micros dropped = tryout->now;
    tryout_run(tryout, SECONDS(9));
    Player *thief = join_as(tryout, WISH_HERO);
    assert_says(play_failure(thief->play), "is held for another 53 s");
    assert_int_equal(play_setback(thief->play)->kind, SETBACK_SEAT_TAKEN);
    Join forged = join_for(*state, WISH_HERO, "orchard");
    forged.ticket = tryout_room(tryout)->identities[0].ticket;
    forged.ticket.bytes[sizeof forged.ticket.bytes - 1] ^= 1;
    forged.returning = forged.may_reopen = true;
    forged.show = tryout_room(tryout)->show;
    assert_int_equal(caller_farewell(caller_join(tryout, forged)).cause, FAREWELL_SEAT_HELD);

    tryout_run(tryout, dropped + SECONDS(HOLD_SECONDS - 1) - tryout->now);
    play_ask_seat(watcher->play, ROLE_HERO);
    tryout_run(tryout, SECONDS(4));
    assert_int_equal(watcher->frame->role, ROLE_AUDIENCE);
    assert_int_equal(play_state(hero->play), PLAY_FAILED);
    assert_true(play_company(watcher->play)->in_charge);
    play_ask_seat(watcher->play, ROLE_HERO);
    tryout_run(tryout, SECONDS(1));
    assert_int_equal(watcher->frame->role, ROLE_HERO);
    tryout_close(tryout);
}

static void the_understudy_finds_her_puppet_waiting_but_not_for_long(void **state)
{
    Tryout *tryout = open_server(state);
    join_as(tryout, WISH_HERO);
    Player *understudy = join_as(tryout, WISH_UNDERSTUDY);
    Tableau *truth = tryout_truth(tryout);
    int32_t puppet = truth->glove.body_id = send_on_corker(tryout)->id;
    tryout_rebind(understudy);
    tryout_run(tryout, SECONDS(12));
    assert_int_equal(reported(understudy, "resumes"), 1);
    assert_int_equal(understudy->frame->tableau.glove.body_id, puppet);
    tryout_cut(understudy, true);
    tryout_run(tryout, SECONDS(11));
    assert_false(truth->glove.present);
    tryout_close(tryout);
}

static bool lose_all(void *meddler, bool up, LinkEvent *packet, Delivery delivery)
{
    (void)meddler, (void)up, (void)packet, (void)delivery;
    return false;
}

static void leaving_frees_the_seat_at_once_even_if_the_goodbye_is_lost(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    fake_line_meddle(tryout->line, lose_all, NULL);
    tryout_leave(hero);
    tryout_run(tryout, SECONDS(1));
    assert_null(tryout_room(tryout));
    tryout_close(tryout);
}

static void a_restart_brings_both_back_to_her_chalk_mark_in_their_unlisted_room(void **state)
{
    Path folder = scratch_create();
    Path path = path_format("%s/a.replay", folder.text);
    Tryout *tryout = open_server(state);
    PlayRequest request = request_for(*state, WISH_HERO, "orchard");
    request.unlisted = true;
    request.record_path = path.text;
    Player *hero = join_asking(tryout, request);
    RoomCode code = play_company(hero->play)->code;
    Player *friend = join_asking(tryout, (PlayRequest){.seat = WISH_FIRST_FREE, .room = code.text});
    tryout_give_bot(hero, bot_create(SKILL_EXPERT, 1));
    for (int step = 0; step < 6000 && play_confirmed(hero->play)->chalk_mark == NO_THING; step++)
        tryout_run(tryout, MILLISECONDS(20));
    Tableau marked = *play_confirmed(hero->play);
    assert_true(marked.run.applause > 0);
    hero->mind = NULL;
    hero->intent = (Intent){0};

    tryout_restart(tryout);
    tryout_cut(hero, true);
    tryout_run(tryout, SECONDS(12));
    assert_null(tryout_room(tryout));
    tryout_cut(hero, false);
    tryout_run(tryout, SECONDS(12));
    assert_true(play_state(hero->play) == PLAY_ON && play_state(friend->play) == PLAY_ON);
    assert_int_equal(friend->frame->role, ROLE_UNDERSTUDY);
    assert_int_equal(friend->frame->tableau.chalk_mark, marked.chalk_mark);
    assert_int_equal(friend->frame->tableau.run.applause, marked.run.applause);
    assert_string_equal(play_company(friend->play)->code.text, code.text);
    tryout_leave(hero);
    assert_true(verified_ticks(path.text) > 0);
    assert_true(verified_ticks(path_format("%s/a-2.replay", folder.text).text) > marked.tick);
    bot_destroy(hero->data);
    tryout_close(tryout);
    scratch_remove(&folder);
}

static void a_restart_in_an_interval_keeps_the_trick_that_she_is_owed(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .in_players_game = true});
    PlayRequest request = request_for(*state, WISH_HERO, "orchard");
    request.opening.dev = true;
    Player *hero = join_asking(tryout, request);
    hero->intent.order = ORDER_DEV_NEXT_ACT;
    tryout_run(tryout, SECONDS(2));
    int32_t owed = play_confirmed(hero->play)->bill.seats[0].picks_left;
    assert_true(owed > 0);
    tryout_restart(tryout);
    tryout_run(tryout, SECONDS(6));
    assert_int_equal(play_state(hero->play), PLAY_ON);
    assert_int_equal(tryout_truth(tryout)->bill.act, 1);
    assert_int_equal(tryout_truth(tryout)->bill.seats[0].picks_left, owed);
    tryout_close(tryout);
}

static void a_replay_that_was_not_asked_for_never_keeps_her_out(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero =
        join_asking(tryout, (PlayRequest){.record_path = "/no/such/folder/a", .record_if_able = true});
    assert_int_equal(play_state(hero->play), PLAY_ON);
    Error error = {""};
    assert_false(play_leave(hero->play, &error));
    hero->play = NULL;
    assert_says(error.text, "/no/such/folder/a");
    tryout_close(tryout);
}

static void her_save_is_played_even_if_her_friend_came_first(void **state)
{
    Tryout *tryout = open_server(state);
    PlayRequest request = request_for(*state, WISH_HERO, "sea");
    Player *earlier = join_asking(tryout, request);
    request.opening.resumed = true;
    bookmark_take(play_confirmed(earlier->play), &request.opening.bookmark);
    request.opening.bookmark.run.applause = 1234;
    // From well before her, to while both are still joining.
    for (int lead_ms = 1280; lead_ms >= 20; lead_ms /= 2) {
        char room[16];
        snprintf(room, sizeof room, "%d", lead_ms);
        request.room = room;
        Player *friend = tryout_join(tryout, (PlayRequest){.seat = WISH_UNDERSTUDY, .room = room},
                                     (LineQuality){.rtt_ms = 100});
        tryout_run(tryout, MILLISECONDS(lead_ms));
        Player *hero = tryout_join(tryout, request, (LineQuality){.rtt_ms = 100});
        tryout_run(tryout, SECONDS(2));
        assert_int_equal(play_state(friend->play), PLAY_ON);
        assert_string_equal(friend->frame->rules.level->name, "sea");
        assert_int_equal(friend->frame->tableau.run.applause, 1234);
        assert_true(play_company(friend->play)->in_charge);
        tryout_leave(hero);
        tryout_leave(friend);
        tryout_run(tryout, SECONDS(1));
    }
    tryout_close(tryout);
}

static void she_is_not_put_into_a_strangers_show_of_the_same_name(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join_as(tryout, WISH_HERO);
    tryout_restart(tryout);
    tryout_cut(hero, true);
    join_as(tryout, WISH_UNDERSTUDY);
    tryout_leave(join_as(tryout, WISH_HERO));
    tryout_cut(hero, false);
    tryout_run(tryout, SECONDS(5));
    assert_says(play_failure(hero->play), "another show");
    tryout_close(tryout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_or_a_rebind_in_each_act_ends_in_a_won_show),
        cmocka_unit_test(after_most_of_a_minute_she_has_her_body_her_score_and_her_replay),
        cmocka_unit_test(nobody_else_can_claim_a_held_seat_until_the_minute_is_up),
        cmocka_unit_test(leaving_frees_the_seat_at_once_even_if_the_goodbye_is_lost),
        cmocka_unit_test(a_restart_brings_both_back_to_her_chalk_mark_in_their_unlisted_room),
        cmocka_unit_test(a_restart_in_an_interval_keeps_the_trick_that_she_is_owed),
        cmocka_unit_test(a_replay_that_was_not_asked_for_never_keeps_her_out),
        cmocka_unit_test(her_save_is_played_even_if_her_friend_came_first),
        cmocka_unit_test(she_is_not_put_into_a_strangers_show_of_the_same_name),
        cmocka_unit_test(the_understudy_finds_her_puppet_waiting_but_not_for_long),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
