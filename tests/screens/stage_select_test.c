// Choosing a stage, and reading the pages, by keys, a pad and the mouse.
#include "drivers/screen.h"
#include "screens/pages/pages_screen.h"
#include "screens/reviews/stage_select.h"
#include "support/show_stages.h"

static ScreenDriver *open_having_reached_the_sea(void **state, ScreenOpener *open)
{
    ScreenDriver *driver = *state;
    int32_t sea = show_stage(driver->test.content, "sea");
    driver->progress = (PlayerProgress){.bests.furthest_act = sea};
    driver->progress.collection.stages[sea] = (StageCollection){.stars = 4, .page = true};
    screen_open(driver, open, NULL);
    return driver;
}

static void expect_launch(ScreenDriver *driver, const char *stage)
{
    assert_int_equal(screen_frame(driver, 0), SCREEN_LAUNCH);
    assert_string_equal(driver->output.launch.setup.stage->name, stage);
    assert_true(driver->output.launch.setup.one_stage);
    assert_int_equal(screen_frame(driver, 0), SCREEN_CONTINUE);
}

static void only_a_stage_that_was_reached_can_be_played(void **state)
{
    ScreenDriver *driver = open_having_reached_the_sea(state, stage_select_open);
    screen_press(driver, SDL_SCANCODE_DOWN, 1);
    assert_true(screen_shows(driver, "Its page is found."));
    screen_press(driver, SDL_SCANCODE_RETURN, 1);
    expect_launch(driver, "sea");
    screen_press(driver, SDL_SCANCODE_RIGHT, 1);
    screen_press(driver, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(screen_frame(driver, 0), SCREEN_CONTINUE);
    assert_true(screen_shows(driver, "Reach it"));
    screen_press(driver, SDL_SCANCODE_ESCAPE, 1);
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

static void a_pad_or_the_mouse_chooses_a_stage(void **state)
{
    ScreenDriver *driver = open_having_reached_the_sea(state, stage_select_open);
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    screen_frame(driver, 0);
    screen_tap(driver, &pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    screen_tap(driver, &pad, SDL_CONTROLLER_BUTTON_A, 1);
    expect_launch(driver, "transformation");
    screen_click_on(driver, "Flat Iron");
    expect_launch(driver, "flat-iron");
    screen_click_on(driver, "back");
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

static void a_found_page_can_be_read_and_a_missing_one_names_its_stage(void **state)
{
    ScreenDriver *driver = open_having_reached_the_sea(state, pages_screen_open);
    assert_true(screen_shows(driver, "There has been"));
    screen_press(driver, SDL_SCANCODE_RIGHT, 1);
    assert_true(screen_shows(driver, "The Shadow Play"));
    assert_false(screen_shows(driver, "rabbit"));
    screen_click_on(driver, "The good scissors");
    assert_true(screen_shows(driver, "There has been"));
    screen_click_on(driver, "Back");
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(only_a_stage_that_was_reached_can_be_played),
        SCREEN_TEST(a_pad_or_the_mouse_chooses_a_stage),
        SCREEN_TEST(a_found_page_can_be_read_and_a_missing_one_names_its_stage),
    };
    return cmocka_run_group_tests(tests, screen_driver_create, screen_driver_destroy);
}
