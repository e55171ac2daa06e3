// A client that sends whatever it likes gains nothing by it.
#include "checks.h"

#include "harness/caller.h"

#define A_TICK (SECONDS(1) / TICKS_PER_SECOND)

static Tryout *open_server(void **state)
{
    return tryout_open((HostOptions){.content = *state, .max_rooms = 1, .in_players_game = true});
}

// As many packets for one tick as a server will take, reaching further and further ahead.
static void flood(Tryout *tryout, Link *cheat, Intent intent)
{
    for (int32_t packet = 0; packet < PACKETS_PER_SECOND / TICKS_PER_SECOND; packet++)
        caller_send_inputs(cheat, tryout_truth(tryout)->bill.clock + 1 + packet * packet * 15, intent);
    tryout_run(tryout, A_TICK);
}

static int32_t flood_counting(Tryout *tryout, Link *cheat, Intent intent, int32_t ticks, EventKind kind)
{
    const Events *events = &tryout_truth(tryout)->events;
    int32_t count = 0;
    for (int32_t seen = events->count; ticks > 0; ticks--) {
        flood(tryout, cheat, intent);
        for (; seen < events->count; seen++)
            count += events->ring[seen % EVENT_CAP].kind == (int32_t)kind;
    }
    return count;
}

static void a_flood_of_inputs_runs_no_faster(void **state)
{
    Tryout *tryout = open_server(state);
    Link *cheat = caller_join(tryout, join_for(tryout->content, WISH_HERO, "orchard"));
    Tableau before = *tryout_truth(tryout);
    for (int tick = 0; tick < 60; tick++)
        flood(tryout, cheat, (Intent){.held = BUTTON_RIGHT, .pressed = BUTTON_RIGHT});
    const Tableau *after = tryout_truth(tryout);
    Fixed full_run = 60 * tryout->content->tuning.tansy.run_speed;
    assert_in_range(after->tick - before.tick, 59, 60);
    assert_in_range(after->tansy.body.at.x - before.tansy.body.at.x, full_run / 2, full_run);
    tryout_close(tryout);
}

static void a_played_corker_fires_no_sooner(void **state)
{
    Tryout *tryout = open_server(state);
    tryout_join(tryout, request_for(tryout->content, WISH_HERO, "orchard"), PERFECT_LINE);
    Link *cheat = caller_join(tryout, join_for(tryout->content, WISH_UNDERSTUDY, "orchard"));
    const Actor *corker = send_on_corker(tryout);
    tryout_truth(tryout)->glove.body_id = corker->id;
    const Part *part = &tryout->content->cast.parts[corker->part];
    Intent firing = {.held = BUTTON_ATTACK, .pressed = BUTTON_ATTACK};
    assert_int_equal(flood_counting(tryout, cheat, firing, part->warn_ticks - 1, EVENT_ATTACK), 0);
    int32_t three_rounds = 3 * (part->warn_ticks + part->reload_ticks);
    assert_in_range(flood_counting(tryout, cheat, firing, three_rounds, EVENT_ATTACK), 2, 3);
    tryout_close(tryout);
}

static void cues_that_it_lacks_cannot_be_spent(void **state)
{
    for (int32_t cues = 0; cues <= 1; cues++) {
        Tryout *tryout = open_server(state);
        tryout_join(tryout, request_for(tryout->content, WISH_HERO, "orchard"), PERFECT_LINE);
        Link *cheat = caller_join(tryout, join_for(tryout->content, WISH_UNDERSTUDY, "orchard"));
        send_on_corker(tryout);
        tryout_truth(tryout)->glove.cues = cues;
        assert_int_equal(
            flood_counting(tryout, cheat, (Intent){.pressed = BUTTON_CONTEXT}, 40, EVENT_STEPPED_IN), cues);
        assert_int_equal(tryout_truth(tryout)->glove.cues, 0);
        tryout_close(tryout);
    }
}

static void nobody_drives_a_seat_that_is_not_theirs(void **state)
{
    Tryout *tryout = open_server(state);
    PlayRequest request = request_for(tryout->content, WISH_HERO, "orchard");
    request.opening.dev = true;
    tryout_join(tryout, request, PERFECT_LINE);
    tryout_run(tryout, MILLISECONDS(100));
    Link *understudy = caller_join(tryout, join_for(tryout->content, WISH_UNDERSTUDY, "orchard"));
    Link *watcher = caller_join(tryout, join_for(tryout->content, WISH_AUDIENCE, "orchard"));
    Tableau before = *tryout_truth(tryout);
    for (int tick = 0; tick < 30; tick++)
        flood(tryout, watcher, (Intent){.held = BUTTON_LEFT, .order = ORDER_PAUSE});
    assert_int_equal(tryout_truth(tryout)->bill.phase, PHASE_PLAY);
    assert_int_equal(tryout_truth(tryout)->glove.at.x, before.glove.at.x);
    for (int tick = 0; tick < 30; tick++)
        flood(tryout, understudy, (Intent){.held = BUTTON_LEFT, .order = ORDER_DEV_NEXT_ACT});
    assert_true(tryout_truth(tryout)->glove.at.x < before.glove.at.x);
    assert_int_equal(tryout_truth(tryout)->tansy.body.at.x, before.tansy.body.at.x);
    assert_int_equal(tryout_truth(tryout)->bill.act, before.bill.act);
    tryout_close(tryout);
}

static void a_late_press_is_made_once_and_a_missing_tick_holds_its_keys(void **unused)
{
    (void)unused;
    Inbox inbox;
    inbox_open(&inbox, 100);
    const Intent sent[] = {{.held = BUTTON_RIGHT},
                           {.held = BUTTON_RIGHT | BUTTON_JUMP, .pressed = BUTTON_JUMP}};
    inbox_post(&inbox, 100, sent, 1, 101);
    assert_int_equal(inbox_take(&inbox, 100).held, BUTTON_RIGHT);
    assert_int_equal(inbox_take(&inbox, 101).held, BUTTON_RIGHT);
    inbox_post(&inbox, 102, sent, 2, 102);
    assert_int_equal(inbox_take(&inbox, 102).pressed, BUTTON_JUMP);
    inbox_post(&inbox, 103, sent, 2, 102);
    Intent repeated = inbox_take(&inbox, 103);
    assert_int_equal(repeated.pressed, 0);
    assert_int_equal(repeated.held, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(inbox_take(&inbox, 150).held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_of_inputs_runs_no_faster),
        cmocka_unit_test(a_played_corker_fires_no_sooner),
        cmocka_unit_test(cues_that_it_lacks_cannot_be_spent),
        cmocka_unit_test(nobody_drives_a_seat_that_is_not_theirs),
        cmocka_unit_test(a_late_press_is_made_once_and_a_missing_tick_holds_its_keys),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
