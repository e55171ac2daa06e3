// The settings that help a player to see, hear and hold the controls, as they work in a show.
#include "drivers/visit.h"
#include "gallery.h"
#include "keys.h"
#include "pads.h"

static void a_blow_rumbles_the_pad_unless_that_is_switched_off(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "pit");
    VirtualPad pad = {0};
    visit_wait_for(driver, PHASE_PLAY);
    pad_plug_in(&pad);
    visit_take_pad_events(driver);
    for (int on = 0; on < 2; on++) {
        driver->test.input.handling.rumble = on;
        for (int frame = 0; frame < FRAME_RATE * 60 && visit_tableau(driver)->run.hits_taken == on; frame++)
            visit_next_frame(driver);
        visit_wait_seconds(driver, 1);
        assert_true(visit_tableau(driver)->run.hits_taken > on);
        assert_int_equal(pad.rumbles > 0, on);
    }
    pad_pull_out(&pad);
    visit_take_pad_events(driver);
}

static void a_toggled_glide_needs_no_key_held(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "orchard");
    visit_wait_for(driver, PHASE_PLAY);
    visit_wait_seconds(driver, 1);
    const Tansy *tansy = &visit_tableau(driver)->tansy;
    for (int presses = 0; presses <= 2; presses++) {
        driver->test.input.handling.glide_toggles = true;
        SDL_Event jump = key_event(SDL_SCANCODE_UP, true);
        input_handle(&driver->test.input, &jump);
        for (int frame = 0; frame < 9; frame++)
            visit_next_frame(driver);
        jump = key_event(SDL_SCANCODE_UP, false);
        input_handle(&driver->test.input, &jump);
        for (int turn = 0; turn < 2; turn++) {
            if (turn < presses)
                visit_press(driver, SDL_SCANCODE_UP);
            for (int frame = 0; frame < 4; frame++)
                visit_next_frame(driver);
        }
        assert_int_equal(tansy->body.footing, FOOTING_AIR);
        assert_int_equal(tansy->gliding, presses == 1);
        visit_wait_seconds(driver, 4);
        assert_false(driver->test.input.hands[0].glide_latched);
    }
}

static void the_count_in_and_the_beat_are_captioned(void **state)
{
    VisitDriver *driver = visit_begin(state, (Booking){0}, "pit");
    driver->test.preferences.now.captions = true;
    visit_wait_for(driver, PHASE_PLAY);
    for (int frame = 0; frame < FRAME_RATE * 120 && visit_tableau(driver)->beat.movement != MOVEMENT_COUNT_IN;
         frame++)
        visit_next_frame(driver);
    visit_wait_seconds(driver, 1);
    assert_true(visit_shows(driver, "The Metronome counts in") && visit_shows(driver, "Counting in"));
}

static void the_text_of_every_screen_fits_at_either_size(void **state)
{
    VisitDriver *driver = *state;
    const Proof *proof = &driver->test.proof;
    int fault_count = 0;
    for (int index = 0; index < 2 * gallery_count(); index++) {
        Error error = {0};
        text_set_large(driver->test.kit.canvas, index % 2);
        if (!gallery_draw(driver->test.kit.canvas, driver->test.kit.theatre, driver->test.content, index / 2,
                          &error))
            fail_msg("%s: %s", gallery_name(index / 2), error.text);
        if (proof->fault_count > 0)
            print_error("%s%s:\n%s", gallery_name(index / 2), index % 2 ? ", larger" : "", proof->faults);
        fault_count += proof->fault_count;
    }
    assert_int_equal(fault_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_VISIT(a_blow_rumbles_the_pad_unless_that_is_switched_off),
        ON_A_VISIT(a_toggled_glide_needs_no_key_held),
        ON_A_VISIT(the_count_in_and_the_beat_are_captioned),
        ON_A_VISIT(the_text_of_every_screen_fits_at_either_size),
    };
    return cmocka_run_group_tests(tests, visit_driver_create, visit_driver_destroy);
}
