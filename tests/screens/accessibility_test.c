// The settings that help a player to see, hear and hold the controls, as they work in a show.
#include "drivers/play.h"
#include "gallery.h"
#include "keys.h"
#include "pads.h"

static void a_blow_rumbles_the_pad_unless_that_is_switched_off(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    VirtualPad pad = {0};
    play_driver_wait_for(driver, PHASE_PLAY);
    pad_plug_in(&pad);
    play_driver_take_pad_events(driver);
    for (int on = 0; on < 2; on++) {
        driver->test.input.settings.rumble = on;
        for (int frame = 0; frame < FRAME_RATE * 60 && play_driver_tableau(driver)->run.hits_taken == on;
             frame++)
            play_driver_next_frame(driver);
        play_driver_wait_seconds(driver, 1);
        assert_true(play_driver_tableau(driver)->run.hits_taken > on);
        assert_int_equal(pad.rumbles > 0, on);
    }
    pad_pull_out(&pad);
    play_driver_take_pad_events(driver);
}

static void a_toggled_glide_needs_no_key_held(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_wait_seconds(driver, 1);
    const Tansy *tansy = &play_driver_tableau(driver)->tansy;
    for (int presses = 0; presses <= 2; presses++) {
        driver->test.input.settings.glide_toggles = true;
        SDL_Event jump = key_event(SDL_SCANCODE_UP, true);
        input_handle_event(&driver->test.input, &jump);
        for (int frame = 0; frame < 9; frame++)
            play_driver_next_frame(driver);
        jump = key_event(SDL_SCANCODE_UP, false);
        input_handle_event(&driver->test.input, &jump);
        for (int turn = 0; turn < 2; turn++) {
            if (turn < presses)
                play_driver_press(driver, SDL_SCANCODE_UP);
            for (int frame = 0; frame < 4; frame++)
                play_driver_next_frame(driver);
        }
        assert_int_equal(tansy->body.footing, FOOTING_AIR);
        assert_int_equal(tansy->gliding, presses == 1);
        play_driver_wait_seconds(driver, 4);
        assert_false(driver->test.input.players[0].glide_latched);
    }
}

static void the_count_in_and_the_beat_are_captioned(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, "pit");
    driver->test.settings_file.current.captions = true;
    play_driver_wait_for(driver, PHASE_PLAY);
    for (int frame = 0;
         frame < FRAME_RATE * 120 && play_driver_tableau(driver)->beat.section != SECTION_COUNT_IN; frame++)
        play_driver_next_frame(driver);
    play_driver_wait_seconds(driver, 1);
    assert_true(play_driver_shows(driver, "The Metronome counts in") &&
                play_driver_shows(driver, "Counting in"));
}

static void the_text_of_every_screen_fits_at_either_size(void **state)
{
    PlayDriver *driver = *state;
    const LayoutCheck *check = &driver->test.layout;
    int fault_count = 0;
    for (int index = 0; index < 2 * gallery_count(); index++) {
        Error error = {0};
        text_set_large(driver->test.ui.canvas, index % 2);
        if (!gallery_draw(driver->test.ui.canvas, driver->test.ui.stage_renderer, driver->test.content,
                          index / 2, &error))
            fail_msg("%s: %s", gallery_name(index / 2), error.text);
        if (check->fault_count > 0)
            print_error("%s%s:\n%s", gallery_name(index / 2), index % 2 ? ", larger" : "", check->faults);
        fault_count += check->fault_count;
    }
    assert_int_equal(fault_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_blow_rumbles_the_pad_unless_that_is_switched_off),
        PLAY_TEST(a_toggled_glide_needs_no_key_held),
        PLAY_TEST(the_count_in_and_the_beat_are_captioned),
        PLAY_TEST(the_text_of_every_screen_fits_at_either_size),
    };
    return cmocka_run_group_tests(tests, play_driver_create, play_driver_destroy);
}
