// The review after a stage, and a page that was found: when they show, and what passes them.
#include "drivers/play.h"
#include "screens/reviews/review_text.h"
#include "support/show_stages.h"

static ReportSheet sheet(const PlayDriver *driver)
{
    return play_view_sheet(&driver->view, &driver->state);
}

static PlayDriver *clear_stage(void **state, LaunchOptions launch, const char *stage, Phase next)
{
    launch.setup.dev = true;
    PlayDriver *driver = play_driver_begin(state, launch, stage);
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_wait_seconds(driver, 1);
    play_driver_press(driver, SDL_SCANCODE_F7);
    play_driver_wait_for(driver, next);
    return driver;
}

static void press_on(PlayDriver *driver)
{
    play_driver_wait_seconds(driver, 2);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    play_driver_wait_seconds(driver, 2);
}

static void a_review_outlasts_mashing_and_comes_before_the_next_scene(void **state)
{
    PlayDriver *driver = clear_stage(state, (LaunchOptions){0}, "orchard", PHASE_SCENE);
    for (int frame = 0; frame < FRAME_RATE * 30; frame++)
        if (play_driver_next_frame(driver) &&
            frame % (frame < FRAME_RATE * 15 ? FRAME_RATE / 4 : FRAME_RATE) == 0) {
            play_driver_press(driver, frame % 2 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RETURN);
            driver->test.ui.seconds += frame == 0 ? 3 : 0; // a stall, as when the next stage loads
        }
    assert_true(play_driver_shows(driver, "The Painted Orchard"));
    assert_true(play_driver_shows(driver, "more Applause"));
    assert_false(play_driver_shows(driver, "Notices"));
    press_on(driver);
    assert_int_equal(driver->view.backdrop, BACKDROP_SCENE);
}

static void against_a_bot_the_review_waits_for_the_player(void **state)
{
    PlayDriver *driver = clear_stage(state, (LaunchOptions){.against_bot = true}, "orchard", PHASE_SCENE);
    play_driver_wait_seconds(driver, 60);
    assert_true(play_driver_shows(driver, "The Understudy"));
    assert_int_equal(sheet(driver), REPORT_REVIEW);
}

static void a_review_passes_by_itself_when_a_friend_is_waiting(void **state)
{
    PlayDriver *driver = clear_stage(state, (LaunchOptions){0}, "orchard", PHASE_SCENE);
    play_driver_wait_seconds(driver, 2);
    Frame frame = *driver->state.frame;
    HudState online = driver->state;
    online.frame = &frame;
    frame.tableau.match.seats[1] = (Seat){.present = true, .ready = true};
    int tenths = 0;
    for (; tenths < 300 && sheet(driver) == REPORT_REVIEW; tenths++) {
        driver->test.ui.seconds += 0.1;
        play_view_update(&driver->view, &driver->test.ui, &online);
    }
    assert_between(tenths, 50, 150);
}

static void one_stage_is_reviewed_and_then_offered_again(void **state)
{
    PlayDriver *driver = clear_stage(state, (LaunchOptions){.setup.one_stage = true}, "sea", PHASE_ENDING);
    play_driver_wait_seconds(driver, 2);
    assert_int_equal(sheet(driver), REPORT_REVIEW);
    press_on(driver);
    assert_true(play_driver_shows(driver, "Play it again"));
}

static void expect_scene(PlayDriver *driver, const char *name)
{
    play_driver_wait_seconds(driver, 2);
    assert_int_equal(driver->view.backdrop, BACKDROP_SCENE);
    assert_says(driver->view.scene.script.file, name);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
}

static void end_show_holding(void **state, int32_t pages)
{
    const Content *content = ((PlayDriver *)*state)->test.content;
    Collection collection = {0};
    for (int32_t stage = 0; stage < pages; stage++)
        collection.stages[stage].page = true;
    assert_true(collection_add(content, PROFILE_PLAYER, &collection, &(Error){0}, &(Error){0}));
    PlayDriver *driver = clear_stage(state, (LaunchOptions){0}, "pit", PHASE_ENDING);
    expect_scene(driver, "ending-won");
    if (pages == SCRIPT_PAGE_COUNT)
        expect_scene(driver, "ending-pages");
    play_driver_wait_seconds(driver, 2);
    assert_int_equal(sheet(driver), REPORT_REVIEW);
    press_on(driver);
    assert_true(play_driver_shows(driver, "The end"));
}

static void the_finale_is_reviewed_after_its_ending(void **state)
{
    end_show_holding(state, SCRIPT_PAGE_COUNT - 1);
}

static void all_ten_pages_add_a_last_scene(void **state)
{
    end_show_holding(state, SCRIPT_PAGE_COUNT);
}

// The view is shown the page as taken for a moment, and the stage is then cleared.
static PlayDriver *clear_orchard_with_page(void **state)
{
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){.setup.dev = true}, "orchard");
    play_driver_wait_for(driver, PHASE_PLAY);
    play_driver_wait_seconds(driver, 1);
    play_driver_press(driver, SDL_SCANCODE_F7);
    Frame frame;
    do {
        frame = *driver->state.frame;
        thing_spend(&frame.tableau, show_stage_page(frame.rules.level));
        driver->state.frame = &frame;
        play_view_update(&driver->view, &driver->test.ui, &driver->state);
    } while (play_driver_next_frame(driver) && play_driver_tableau(driver)->match.phase == PHASE_PLAY);
    press_on(driver);
    return driver;
}

static void a_new_page_is_read_after_the_review(void **state)
{
    PlayDriver *driver = clear_orchard_with_page(state);
    assert_true(play_driver_shows(driver, "A PLAY"));
    press_on(driver);
    assert_int_equal(driver->view.backdrop, BACKDROP_SCENE);
}

static void a_page_that_was_found_before_is_not_read_again(void **state)
{
    assert_true(collection_add(((PlayDriver *)*state)->test.content, PROFILE_PLAYER,
                               &(Collection){{{0, true}}}, &(Error){0}, &(Error){0}));
    assert_int_equal(clear_orchard_with_page(state)->view.backdrop, BACKDROP_SCENE);
}

static void each_stage_has_a_page_a_drawing_and_words_of_its_own(void **state)
{
    const TestUi *test = &((PlayDriver *)*state)->test;
    const Playlist *show = &test->content->playlist;
    assert_int_equal(show->act_count, SCRIPT_PAGE_COUNT);
    for (int32_t stage = 0; stage < show->act_count; stage++) {
        const Level *level = show->acts[stage];
        assert_ptr_equal(script_page_of(level), &SCRIPT_PAGES[stage]);
        assert_non_null(sprite_load_group(test->ui.canvas, "print/doodles.svg", level->name, 1, &(Error){0}));
        assert_string_not_equal(review_line_on_stage(&(Review){level, .in_show = true}),
                                review_line_on_stage(&(Review){level, .in_show = false}));
    }
}

static void the_same_play_earns_other_remarks_in_the_next_stage(void **state)
{
    const Playlist *show = &((PlayDriver *)*state)->test.content->playlist;
    for (int32_t notices = 0; notices < 10; notices++)
        for (int32_t stage = 1; stage < show->act_count; stage++) {
            Review before = {show->acts[stage - 1],
                             true,
                             {.seconds = 100, .hits = 2, .applause = 500},
                             {.ticks = 600, .hits_taken = 1, .notices = notices}};
            Review after = before;
            after.stage = show->acts[stage];
            assert_string_not_equal(review_line_on_tansy(&before).text, review_line_on_tansy(&after).text);
            assert_string_not_equal(review_line_on_understudy(&before).text,
                                    review_line_on_understudy(&after).text);
        }
}

static void the_pause_key_passes_a_review_at_once(void **state)
{
    PlayDriver *driver = clear_stage(state, (LaunchOptions){0}, "orchard", PHASE_SCENE);
    for (int frame = 0; frame < FRAME_RATE && sheet(driver) == REPORT_NONE; frame++)
        play_driver_next_frame(driver);
    play_driver_press(driver, SDL_SCANCODE_RETURN);
    assert_int_equal(sheet(driver), REPORT_REVIEW);
    play_driver_press(driver, SDL_SCANCODE_ESCAPE);
    assert_int_equal(stage_report_sheet(&driver->view.report), REPORT_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_review_outlasts_mashing_and_comes_before_the_next_scene),
        PLAY_TEST(against_a_bot_the_review_waits_for_the_player),
        PLAY_TEST(a_review_passes_by_itself_when_a_friend_is_waiting),
        PLAY_TEST(one_stage_is_reviewed_and_then_offered_again),
        PLAY_TEST(the_finale_is_reviewed_after_its_ending),
        PLAY_TEST(all_ten_pages_add_a_last_scene),
        PLAY_TEST(a_new_page_is_read_after_the_review),
        PLAY_TEST(a_page_that_was_found_before_is_not_read_again),
        PLAY_TEST(each_stage_has_a_page_a_drawing_and_words_of_its_own),
        PLAY_TEST(the_same_play_earns_other_remarks_in_the_next_stage),
        PLAY_TEST(the_pause_key_passes_a_review_at_once),
    };
    return cmocka_run_group_tests(tests, play_driver_create, play_driver_destroy);
}
