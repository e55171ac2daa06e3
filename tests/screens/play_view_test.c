// A session as the player sees it: the curtain, pausing, and the overlays between acts.
#include "drivers/play.h"
#include "keys.h"
#include "pads.h"
#include "support/show_stages.h"

static void the_game_keeps_its_speed_at_any_frame_rate(void **state)
{
    static const int RATES[] = {10, 30, 60, 144, 1000};
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        int32_t before = play_driver_tableau(driver)->tick;
        driver->frame_rate = RATES[i];
        play_driver_wait_seconds(driver, 5);
        assert_between(play_driver_tableau(driver)->tick - before, 5 * TICKS_PER_SECOND - 1,
                       5 * TICKS_PER_SECOND + 1);
    }
}

static void the_curtain_is_down_when_a_new_take_moves_the_view(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_wait_seconds(driver, 1);
    int32_t cut = play_driver_tableau(driver)->cut;
    float raised = driver->view.curtain_raised;
    assert_true(raised == 1);
    for (int frame = 0; frame < FRAME_RATE * 300 && play_driver_tableau(driver)->cut == cut; frame++) {
        raised = driver->view.curtain_raised;
        play_driver_next_frame(driver);
    }
    assert_true(raised < 0.15F);
    play_driver_wait_seconds(driver, 1);
    assert_true(driver->view.curtain_raised == 1);
}

static void the_key_that_ends_a_pause_does_not_attack(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_for(driver, PHASE_PAUSED);
    int32_t tick = play_driver_tableau(driver)->tick;
    play_driver_wait_seconds(driver, 60);
    assert_int_equal(play_driver_tableau(driver)->tick, tick);
    play_driver_press(driver, SDL_SCANCODE_SPACE);
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_next_frame(driver);
    assert_int_equal(play_driver_tableau(driver)->tansy.swing, SWING_NONE);
}

static void on_a_couch_each_picks_a_trick_but_not_by_mashing_through_the_scene(void **state)
{
    const char *stage = show_act_end_name(((PlayDriver *)*state)->test.content, 0);
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){MODE_COUCH, .setup.dev = true}, stage);
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_F7);
    play_driver_wait_for(driver, PHASE_SCENE);
    play_driver_wait_seconds(driver, 2);
    play_driver_press(driver, SDL_SCANCODE_RETURN); // past the review
    for (int frame = 0; frame < FRAME_RATE * 40; frame++)
        if (play_driver_next_frame(driver) && frame % 5 == 0)
            play_driver_press(driver, SDL_SCANCODE_RETURN);
    MatchState match = play_driver_tableau(driver)->match;
    assert_int_equal(match.phase, PHASE_TRICKS);
    assert_int_equal(play_driver_tableau(driver)->run.tricks, 0);

    play_driver_wait_seconds(driver, 1);
    play_driver_press(driver, SDL_SCANCODE_RIGHT);
    play_driver_press(driver, SDL_SCANCODE_F);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    play_driver_wait_for(driver, PHASE_PLAY);
    assert_int_equal(play_driver_tableau(driver)->run.tricks,
                     1 << match.seats[0].offers[1] | 1 << match.seats[1].offers[0]);
    assert_null(play_driver_saved_stage(driver));
}

static void mash_space(PlayDriver *driver, int seconds)
{
    for (int frame = 0; frame < FRAME_RATE * seconds; frame++)
        if (play_driver_next_frame(driver) && frame % (FRAME_RATE / 2) == 0)
            play_driver_press(driver, SDL_SCANCODE_SPACE);
}

static void mashing_space_skips_neither_a_loss_nor_its_results(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    play_driver_wait_for(driver, PHASE_ENDING);
    mash_space(driver, 20);
    assert_int_equal(driver->view.backdrop, BACKDROP_SCENE);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    mash_space(driver, 20);
    assert_true(play_driver_shows(driver, "Retry the stage"));
    play_driver_wait_seconds(driver, 1);
    play_driver_press(driver, SDL_SCANCODE_SPACE);
    play_driver_wait_for(driver, PHASE_PLAY);
}

static void a_second_loss_shows_its_result_at_once_and_one_press_retries(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    for (int loss = 0; loss < 2; loss++) {
        play_driver_wait_for(driver, PHASE_ENDING);
        play_driver_wait_seconds(driver, 2);
        assert_int_equal(driver->view.backdrop, loss == 0 ? BACKDROP_SCENE : BACKDROP_CURTAIN);
        if (loss == 0)
            play_driver_press(driver, SDL_SCANCODE_ESCAPE);

        play_driver_wait_seconds(driver, 2);
        play_driver_press(driver, SDL_SCANCODE_RETURN);
        play_driver_wait_for(driver, PHASE_PLAY);
    }
}

static void a_lost_opening_night_can_be_started_over_from_the_first_stage(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.setup.opening_night = true}, "pit");
    play_driver_wait_for(driver, PHASE_ENDING);
    play_driver_wait_seconds(driver, 2);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_seconds(driver, 2);
    assert_true(play_driver_shows(driver, "no longer Opening night"));
    play_driver_press(driver, SDL_SCANCODE_DOWN);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    play_driver_wait_for(driver, PHASE_PLAY);
    assert_true(play_driver_tableau(driver)->match.act == 0 &&
                play_driver_tableau(driver)->run.opening_night);
}

static void a_double_bill_with_a_bot_swaps_roles_and_offers_a_rematch(void **state)
{
    PlayDriver *driver = play_driver_begin(
        state, (LaunchOptions){.against_bot = true, .skill = SKILL_EXPERT, .setup.double_bill = true}, "pit");
    play_driver_wait_for(driver, PHASE_HALF_TIME);
    play_driver_wait_seconds(driver, 40);
    assert_int_equal(play_driver_tableau(driver)->match.phase, PHASE_HALF_TIME);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    play_driver_wait_for(driver, PHASE_PLAY);
    assert_int_equal(driver->state.frame->role, ROLE_UNDERSTUDY);
    play_driver_wait_for(driver, PHASE_ENDING);
    play_driver_wait_seconds(driver, 2);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    play_driver_wait_for(driver, PHASE_PLAY);
    assert_int_equal(play_driver_tableau(driver)->match.double_bill, 1);
}

static void a_bot_tansy_restarts_when_the_understudy_asks(void **state)
{
    PlayDriver *driver = play_driver_begin(
        state, (LaunchOptions){.seat = SEAT_CHOICE_UNDERSTUDY, .against_bot = true, .skill = SKILL_IDLE},
        "pit");
    play_driver_wait_for(driver, PHASE_ENDING);
    play_driver_wait_seconds(driver, 2);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_seconds(driver, 2);
    assert_int_equal(play_driver_tableau(driver)->match.phase, PHASE_ENDING);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    play_driver_wait_for(driver, PHASE_PLAY);
}

static void a_lost_run_is_saved_from_its_stage(void **state)
{
    // A run is not saved before its first chalk mark, so this one is resumed from a save.
    LaunchOptions launch = {.setup.resumed = true};
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    play_driver_wait_for(driver, PHASE_PLAY);
    save_state_capture(&driver->state.frame->rules, play_driver_tableau(driver), &launch.setup.save_state);
    assert_null(play_driver_saved_stage(driver));
    play_driver_begin(state, launch, "pit");
    play_driver_wait_for(driver, PHASE_ENDING);
    assert_ptr_equal(play_driver_saved_stage(driver), content_find(driver->test.content, "pit"));
}

static void a_key_meant_for_the_stage_does_nothing_in_the_other_players_pause(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.mode = MODE_COUCH}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_for(driver, PHASE_PAUSED);
    play_driver_wait_seconds(driver, 1);
    driver->state.players[play_driver_tableau(driver)->match.paused_by] = NO_PLAYER;
    assert_int_equal(play_driver_press(driver, SDL_SCANCODE_RETURN), PLAY_COMMAND_NONE);
    assert_false(driver->view.shows_controls);
    play_driver_wait_seconds(driver, 1);
    assert_int_equal(play_driver_tableau(driver)->match.phase, PHASE_PAUSED);
}

static void a_host_is_asked_twice_before_ending_a_friends_game(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.mode = MODE_COUCH}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_for(driver, PHASE_PAUSED);
    driver->state.hosting = true;
    driver->state.players[1] = NO_PLAYER;
    play_driver_press(driver, SDL_SCANCODE_UP);
    assert_int_equal(play_driver_press(driver, SDL_SCANCODE_RETURN), PLAY_COMMAND_NONE);
    assert_true(play_driver_shows(driver, "Confirm"));
    assert_int_equal(play_driver_press(driver, SDL_SCANCODE_RETURN), PLAY_COMMAND_LEAVE);
}

static void a_pause_outlasts_a_stall(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_for(driver, PHASE_PAUSED);
    // What the server sends once the stalled client is heard from again.
    Frame resumed = *driver->state.frame;
    resumed.tableau.match.phase = PHASE_PLAY;
    driver->state.frame = &resumed;
    play_view_update(&driver->view, &driver->test.ui, &driver->state);
    assert_int_equal(input_take_intent(&driver->test.input, 0, false).order, ORDER_PAUSE);
}

static void a_pause_requested_in_the_countdown_comes_when_that_ends(void **state)
{
    PlayDriver *driver =
        play_driver_begin(state, (LaunchOptions){.mode = MODE_COUCH, .setup.double_bill = true}, "pit");
    play_driver_wait_for(driver, PHASE_COUNT_IN);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_seconds(driver, 6);
    assert_int_equal(play_driver_tableau(driver)->match.phase, PHASE_PAUSED);
}

static void unplugging_a_gamepad_pauses_the_act_or_the_one_about_to_begin(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, NULL);
    const VisualOptions *options = stage_renderer_options(driver->test.ui.stage_renderer);
    VirtualPad pad = {0};
    play_driver_wait_for(driver, PHASE_SCENE);
    play_driver_wait_seconds(driver, 2);
    pad_plug_in(&pad);
    play_driver_take_pad_events(driver);
    pad_tap(&pad, SDL_CONTROLLER_BUTTON_START);
    play_driver_take_pad_events(driver);
    for (int round = 0; round < 2; round++) {
        pad_pull_out(&pad);
        play_driver_take_pad_events(driver);
        play_driver_wait_for(driver, PHASE_PAUSED);
        assert_string_equal(sign_text_localise(options, "Space: swing").text, "Space: swing");
        pad_plug_in(&pad);
        play_driver_take_pad_events(driver);
        pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
        play_driver_take_pad_events(driver);
        play_driver_wait_seconds(driver, 5);
        assert_int_equal(play_driver_tableau(driver)->match.phase, PHASE_PLAY);
        assert_string_equal(sign_text_localise(options, "Space: swing").text, "X: swing");
    }
    pad_pull_out(&pad);
    play_driver_take_pad_events(driver);
}

static void a_key_held_through_a_lost_take_waits_a_moment_unless_pressed_afresh(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    SDL_Event right = key_event(SDL_SCANCODE_RIGHT, true);
    play_driver_wait_for(driver, PHASE_PLAY);
    input_handle_event(&driver->test.input, &right);
    const Tableau *tableau = play_driver_tableau(driver);
    for (int takes_left = 2; takes_left > 0; takes_left--) {
        for (int frame = 0; frame < FRAME_RATE * 300 &&
                            (tableau->run.takes > takes_left || tableau->tansy.state != TANSY_ON_STAGE);
             frame++)
            play_driver_next_frame(driver);
        Fixed mark = tableau->tansy.body.at.x;
        bool afresh = takes_left == 1;
        if (afresh)
            input_handle_event(&driver->test.input, &right);
        play_driver_wait_seconds(driver, 1);
        assert_int_equal(tableau->tansy.body.at.x != mark, afresh);
        assert_true(play_driver_shows(driver, afresh ? "Last take" : "2 takes left"));
        play_driver_wait_seconds(driver, 1);
        assert_int_not_equal(tableau->tansy.body.at.x, mark);
    }
}

static void the_dev_keys_work_for_the_understudy(void **state)
{
    LaunchOptions launch = {
        .seat = SEAT_CHOICE_UNDERSTUDY, .against_bot = true, .skill = SKILL_IDLE, .setup.dev = true};
    PlayDriver *driver = play_driver_begin(state, launch, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    const Tableau *tableau = play_driver_tableau(driver);
    play_driver_press(driver, SDL_SCANCODE_F5);
    play_driver_press(driver, SDL_SCANCODE_F6);
    play_driver_press(driver, SDL_SCANCODE_F8);
    play_driver_wait_for(driver, PHASE_STEPPING);
    assert_true(tableau->invulnerable);
    assert_int_not_equal(tableau->chalk_mark, NO_THING);
    int32_t tick = tableau->tick;
    play_driver_press(driver, SDL_SCANCODE_F8);
    play_driver_wait_seconds(driver, 1);
    assert_int_equal(tableau->tick, tick + 1);
    play_driver_press(driver, SDL_SCANCODE_F9);
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_F7);
    play_driver_wait_for(driver, PHASE_SCENE);
}

// The menu has just appeared, and `last` is the place of its last item, Leave.
static void expect_pointing_before_choosing(PlayDriver *driver, Vec last)
{
    assert_int_equal(play_driver_point(driver, last, false), PLAY_COMMAND_NONE);
    assert_int_equal(play_driver_point(driver, last, true), PLAY_COMMAND_NONE);
    play_driver_press(driver, SDL_SCANCODE_UP);
    driver->test.ui.seconds += 1;
    assert_int_equal(play_driver_press(driver, SDL_SCANCODE_RETURN), PLAY_COMMAND_LEAVE);
}

static void the_mouse_may_point_at_once_in_the_other_players_pause(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.mode = MODE_COUCH}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    play_driver_wait_for(driver, PHASE_PAUSED);
    driver->state.players[play_driver_tableau(driver)->match.paused_by] = NO_PLAYER;
    Menu menu = pause_menu(&driver->state, driver->view.cursor);
    expect_pointing_before_choosing(driver, rect_centre(menu_item_rect(&menu, menu.count - 1)));
}

// Until the first frame of its menu.
static PlayDriver *lose_opening_night(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.setup.opening_night = true}, "pit");
    play_driver_wait_for(driver, PHASE_ENDING);
    play_driver_wait_seconds(driver, 2);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    for (int frame = 0; frame < FRAME_RATE && driver->view.backdrop != BACKDROP_CURTAIN; frame++)
        play_driver_next_frame(driver);
    return driver;
}

static void the_mouse_may_point_at_once_at_an_ending(void **state)
{
    PlayDriver *driver = lose_opening_night(state);
    Menu menu = ending_menu(&driver->state, driver->view.cursor);
    expect_pointing_before_choosing(driver, rect_centre(menu_item_rect(&menu, menu.count - 1)));
}

static void a_long_ending_menu_stays_still_under_the_mouse(void **state)
{
    PlayDriver *driver = lose_opening_night(state);
    play_driver_wait_seconds(driver, 2);
    driver->state.online = true;
    driver->state.lobby = &(LobbyView){0};
    driver->state.roster = &(Roster){.taken = {true, true}};
    play_driver_press(driver, SDL_SCANCODE_UP);
    assert_true(play_driver_shows(driver, "Leave") && !play_driver_shows(driver, "Retry the stage"));
    assert_true(play_driver_shows(driver, "Swap roles"));
    Vec swap = rect_centre(test_ui_find_text(&driver->test, "Swap roles")->box);
    play_driver_point(driver, swap, false);
    assert_int_equal(play_driver_point(driver, swap, true), PLAY_COMMAND_SWAP_ROLES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_game_keeps_its_speed_at_any_frame_rate),
        PLAY_TEST(the_curtain_is_down_when_a_new_take_moves_the_view),
        PLAY_TEST(the_key_that_ends_a_pause_does_not_attack),
        PLAY_TEST(on_a_couch_each_picks_a_trick_but_not_by_mashing_through_the_scene),
        PLAY_TEST(a_double_bill_with_a_bot_swaps_roles_and_offers_a_rematch),
        PLAY_TEST(a_bot_tansy_restarts_when_the_understudy_asks),
        PLAY_TEST(mashing_space_skips_neither_a_loss_nor_its_results),
        PLAY_TEST(a_second_loss_shows_its_result_at_once_and_one_press_retries),
        PLAY_TEST(a_lost_opening_night_can_be_started_over_from_the_first_stage),
        PLAY_TEST(a_lost_run_is_saved_from_its_stage),
        PLAY_TEST(a_key_meant_for_the_stage_does_nothing_in_the_other_players_pause),
        PLAY_TEST(a_host_is_asked_twice_before_ending_a_friends_game),
        PLAY_TEST(a_pause_outlasts_a_stall),
        PLAY_TEST(a_pause_requested_in_the_countdown_comes_when_that_ends),
        PLAY_TEST(unplugging_a_gamepad_pauses_the_act_or_the_one_about_to_begin),
        PLAY_TEST(a_key_held_through_a_lost_take_waits_a_moment_unless_pressed_afresh),
        PLAY_TEST(the_dev_keys_work_for_the_understudy),
        PLAY_TEST(the_mouse_may_point_at_once_in_the_other_players_pause),
        PLAY_TEST(the_mouse_may_point_at_once_at_an_ending),
        PLAY_TEST(a_long_ending_menu_stays_still_under_the_mouse),
    };
    return cmocka_run_group_tests(tests, play_driver_create, play_driver_destroy);
}
