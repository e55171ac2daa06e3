// What is seen of a show, from the curtain and the pauses to the cards between acts.
#include "drivers/visit.h"
#include "keys.h"
#include "pads.h"
#include "screens/hud/pieces.h"

static void the_show_keeps_its_speed_at_any_frame_rate(void **state)
{
    static const int RATES[] = {10, 30, 60, 144, 1000};
    VisitDriver *driver = visit_begin(state, (Booking){0}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        int32_t before = visit_tableau(driver)->tick;
        driver->frame_rate = RATES[i];
        visit_wait_seconds(driver, 5);
        assert_between(visit_tableau(driver)->tick - before, 5 * TICKS_PER_SECOND - 1,
                       5 * TICKS_PER_SECOND + 1);
    }
}

static void the_curtain_is_down_when_a_new_take_moves_the_view(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "pit");
    visit_wait_for(driver, PHASE_PLAY);
    visit_wait_seconds(driver, 1);
    int32_t cut = visit_tableau(driver)->cut;
    float raised = driver->auditorium.curtain_raised;
    assert_true(raised == 1);
    for (int frame = 0; frame < FRAME_RATE * 300 && visit_tableau(driver)->cut == cut; frame++) {
        raised = driver->auditorium.curtain_raised;
        visit_next_frame(driver);
    }
    assert_true(raised < 0.15F);
    visit_wait_seconds(driver, 1);
    assert_true(driver->auditorium.curtain_raised == 1);
}

static void the_hud_fades_over_tansy_and_over_ones_own_glove(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    Frame frame = *driver->moment.frame;
    Rect corner = {1000, 500, 280, 220};
    assert_true(hud_opacity_over(&frame, corner) == 1);
    assert_true(
        hud_opacity_over(&frame, rect_around(hud_place(&frame, frame.tableau.tansy.body.at), 99, 99)) < 0.5F);
    frame.tableau.glove = (Glove){.present = true, .at = {PX(1200), PX(560)}};
    assert_true(hud_opacity_over(&frame, corner) == 1);
    frame.role = ROLE_UNDERSTUDY;
    assert_true(hud_opacity_over(&frame, corner) < 0.5F);
}

static void the_key_that_ends_a_pause_is_not_a_blow(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    visit_press(driver, SDL_SCANCODE_ESCAPE);
    visit_wait_for(driver, PHASE_PAUSED);
    int32_t tick = visit_tableau(driver)->tick;
    visit_wait_seconds(driver, 60);
    assert_int_equal(visit_tableau(driver)->tick, tick);
    visit_press(driver, SDL_SCANCODE_SPACE);
    visit_wait_for(driver, PHASE_PLAY);
    visit_next_frame(driver);
    assert_int_equal(visit_tableau(driver)->tansy.swing, SWING_NONE);
}

static void on_a_couch_each_picks_a_trick_but_not_by_hammering_through_the_scene(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){MODE_COUCH, .opening.dev = true}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    visit_press(driver, SDL_SCANCODE_F7);
    visit_wait_for(driver, PHASE_SCENE);
    for (int frame = 0; frame < FRAME_RATE * 40; frame++)
        if (visit_next_frame(driver) && frame % 5 == 0)
            visit_press(driver, SDL_SCANCODE_RETURN);
    Bill bill = visit_tableau(driver)->bill;
    assert_int_equal(bill.phase, PHASE_TRICKS);
    assert_int_equal(visit_tableau(driver)->run.tricks, 0);

    visit_wait_seconds(driver, 1);
    visit_press(driver, SDL_SCANCODE_RIGHT);
    visit_press(driver, SDL_SCANCODE_F);
    visit_press(driver, SDL_SCANCODE_RETURN);
    visit_wait_for(driver, PHASE_PLAY);
    assert_int_equal(visit_tableau(driver)->run.tricks,
                     1 << bill.seats[0].offers[1] | 1 << bill.seats[1].offers[0]);
    assert_null(visit_saved_stage(driver));
}

static void a_double_bill_with_a_bot_changes_parts_and_offers_a_rematch(void **state)
{
    VisitDriver *driver = visit_begin(
        state, (Booking){.against_bot = true, .skill = SKILL_EXPERT, .opening.double_bill = true}, "pit");
    visit_wait_for(driver, PHASE_HALF_TIME);
    visit_wait_seconds(driver, 40);
    assert_int_equal(visit_tableau(driver)->bill.phase, PHASE_HALF_TIME);
    visit_press(driver, SDL_SCANCODE_RETURN);
    visit_wait_for(driver, PHASE_PLAY);
    assert_int_equal(driver->moment.frame->role, ROLE_UNDERSTUDY);
    visit_wait_for(driver, PHASE_ENDING);
    visit_wait_seconds(driver, 2);
    visit_press(driver, SDL_SCANCODE_RETURN);
    visit_wait_for(driver, PHASE_PLAY);
    assert_int_equal(visit_tableau(driver)->bill.double_bill, 1);
}

static void a_bot_tansy_goes_again_when_the_understudy_asks(void **state)
{
    VisitDriver *driver = visit_begin(
        state, (Booking){.seat = WISH_UNDERSTUDY, .against_bot = true, .skill = SKILL_IDLE}, "pit");
    visit_wait_for(driver, PHASE_ENDING);
    visit_wait_seconds(driver, 2);
    visit_press(driver, SDL_SCANCODE_ESCAPE);
    visit_wait_seconds(driver, 2);
    assert_int_equal(visit_tableau(driver)->bill.phase, PHASE_ENDING);
    visit_press(driver, SDL_SCANCODE_RETURN);
    visit_wait_for(driver, PHASE_PLAY);
}

static void a_lost_run_is_saved_from_its_act(void **state)
{
    // A run that has got nowhere is not saved at all, so this one is taken up from a save.
    Booking booking = {.opening.resumed = true};
    VisitDriver *driver = visit_begin(state, (Booking){0}, "pit");
    visit_wait_for(driver, PHASE_PLAY);
    bookmark_take(visit_tableau(driver), &booking.opening.bookmark);
    assert_null(visit_saved_stage(driver));
    visit_begin(state, booking, "pit");
    visit_wait_for(driver, PHASE_ENDING);
    assert_ptr_equal(visit_saved_stage(driver), content_find(driver->test.content, "pit"));
}

static void a_key_meant_for_the_stage_does_nothing_in_the_other_players_pause(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){.mode = MODE_COUCH}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    visit_press(driver, SDL_SCANCODE_ESCAPE);
    visit_wait_for(driver, PHASE_PAUSED);
    visit_wait_seconds(driver, 1);
    driver->moment.players[visit_tableau(driver)->bill.paused_by] = NO_PLAYER;
    assert_int_equal(visit_press(driver, SDL_SCANCODE_RETURN), WANT_NOTHING);
    assert_false(driver->auditorium.shows_keys);
    visit_wait_seconds(driver, 1);
    assert_int_equal(visit_tableau(driver)->bill.phase, PHASE_PAUSED);
}

static void a_host_is_asked_twice_before_ending_a_friends_show(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){.mode = MODE_COUCH}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    visit_press(driver, SDL_SCANCODE_ESCAPE);
    visit_wait_for(driver, PHASE_PAUSED);
    driver->moment.hosting = true;
    driver->moment.players[1] = NO_PLAYER;
    visit_press(driver, SDL_SCANCODE_UP);
    assert_int_equal(visit_press(driver, SDL_SCANCODE_RETURN), WANT_NOTHING);
    assert_true(visit_shows(driver, "Again, to be sure"));
    assert_int_equal(visit_press(driver, SDL_SCANCODE_RETURN), WANT_TO_LEAVE);
}

static void a_pause_outlasts_a_stall(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    visit_press(driver, SDL_SCANCODE_ESCAPE);
    visit_wait_for(driver, PHASE_PAUSED);
    // As the server has it, once it hears from the player again.
    Frame resumed = *driver->moment.frame;
    resumed.tableau.bill.phase = PHASE_PLAY;
    driver->moment.frame = &resumed;
    auditorium_follow(&driver->auditorium, &driver->test.kit, &driver->moment);
    assert_int_equal(input_take(&driver->test.input, 0, false).order, ORDER_PAUSE);
}

static void a_pause_asked_for_in_the_count_in_comes_when_that_ends(void **state)
{
    VisitDriver *driver =
        visit_begin(state, (Booking){.mode = MODE_COUCH, .opening.double_bill = true}, "pit");
    visit_wait_for(driver, PHASE_COUNT_IN);
    visit_press(driver, SDL_SCANCODE_ESCAPE);
    visit_wait_seconds(driver, 6);
    assert_int_equal(visit_tableau(driver)->bill.phase, PHASE_PAUSED);
}

static void pulling_a_pad_out_pauses_the_act_or_the_one_about_to_begin(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, NULL);
    const Aids *aids = theatre_aids(driver->test.kit.theatre);
    VirtualPad pad = {0};
    visit_wait_for(driver, PHASE_SCENE);
    visit_wait_seconds(driver, 2);
    pad_plug_in(&pad);
    visit_take_pad_events(driver);
    pad_tap(&pad, SDL_CONTROLLER_BUTTON_START);
    visit_take_pad_events(driver);
    for (int round = 0; round < 2; round++) {
        pad_pull_out(&pad);
        visit_take_pad_events(driver);
        visit_wait_for(driver, PHASE_PAUSED);
        assert_string_equal(aids_letter(aids, "Space: swing").text, "Space: swing");
        pad_plug_in(&pad);
        visit_take_pad_events(driver);
        pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
        visit_take_pad_events(driver);
        visit_wait_seconds(driver, 5);
        assert_int_equal(visit_tableau(driver)->bill.phase, PHASE_PLAY);
        assert_string_equal(aids_letter(aids, "Space: swing").text, "X: swing");
    }
    pad_pull_out(&pad);
    visit_take_pad_events(driver);
}

static void a_key_held_through_a_lost_take_waits_a_moment_unless_pressed_afresh(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "pit");
    SDL_Event right = key_event(SDL_SCANCODE_RIGHT, true);
    visit_wait_for(driver, PHASE_PLAY);
    input_handle(&driver->test.input, &right);
    const Tableau *tableau = visit_tableau(driver);
    for (int takes_left = 2; takes_left > 0; takes_left--) {
        for (int frame = 0; frame < FRAME_RATE * 300 &&
                            (tableau->run.takes > takes_left || tableau->tansy.state != TANSY_ON_STAGE);
             frame++)
            visit_next_frame(driver);
        Fixed mark = tableau->tansy.body.at.x;
        bool afresh = takes_left == 1;
        if (afresh)
            input_handle(&driver->test.input, &right);
        visit_wait_seconds(driver, 1);
        assert_int_equal(tableau->tansy.body.at.x != mark, afresh);
        assert_true(visit_shows(driver, afresh ? "Last take" : "2 takes left"));
        visit_wait_seconds(driver, 1);
        assert_int_not_equal(tableau->tansy.body.at.x, mark);
    }
}

static void news_waits_until_the_acts_title_has_been_flown_out(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    hud_tell(&driver->auditorium.hud, "");
    hud_tell(&driver->auditorium.hud, "The router says no.");
    visit_wait_seconds(driver, 2);
    assert_true(visit_shows(driver, "The Painted Orchard"));
    assert_false(visit_shows(driver, "The router says no."));
    visit_wait_seconds(driver, 5);
    assert_true(visit_shows(driver, "The router says no."));
    visit_wait_seconds(driver, 2);
    assert_false(visit_shows(driver, "The router says no."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_VISIT(the_show_keeps_its_speed_at_any_frame_rate),
        ON_A_VISIT(the_curtain_is_down_when_a_new_take_moves_the_view),
        ON_A_VISIT(the_key_that_ends_a_pause_is_not_a_blow),
        ON_A_VISIT(the_hud_fades_over_tansy_and_over_ones_own_glove),
        ON_A_VISIT(on_a_couch_each_picks_a_trick_but_not_by_hammering_through_the_scene),
        ON_A_VISIT(a_double_bill_with_a_bot_changes_parts_and_offers_a_rematch),
        ON_A_VISIT(a_bot_tansy_goes_again_when_the_understudy_asks),
        ON_A_VISIT(a_lost_run_is_saved_from_its_act),
        ON_A_VISIT(a_key_meant_for_the_stage_does_nothing_in_the_other_players_pause),
        ON_A_VISIT(a_host_is_asked_twice_before_ending_a_friends_show),
        ON_A_VISIT(a_pause_outlasts_a_stall),
        ON_A_VISIT(a_pause_asked_for_in_the_count_in_comes_when_that_ends),
        ON_A_VISIT(pulling_a_pad_out_pauses_the_act_or_the_one_about_to_begin),
        ON_A_VISIT(a_key_held_through_a_lost_take_waits_a_moment_unless_pressed_afresh),
        ON_A_VISIT(news_waits_until_the_acts_title_has_been_flown_out),
    };
    return cmocka_run_group_tests(tests, visit_driver_create, visit_driver_destroy);
}
