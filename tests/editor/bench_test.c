// The editor's screen, as its keys, mouse and gamepad work it.
// With BENCH_PICTURES set to a folder, it leaves a picture of each page there.
#include "editor_tests/screen.h"

#include "base/random.h"
#include "draw/layout_check.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

#include <stdlib.h>

// Rows of a new stage.
enum { FLOOR = 22, AIR = FLOOR - 1 };

static Tile tile(const ScreenFixture *fixture, int32_t x, int32_t y)
{
    return tiles_at(fixture->editor->draft, (Coord){x, y});
}

static void prove(ScreenFixture *fixture)
{
    press(fixture, SDLK_o, 1);
    while (fixture->editor->card == CARD_PROVING)
        frame(fixture);
}

static void a_stage_can_be_built_with_the_keys_alone(void **state)
{
    ScreenFixture *fixture = *state;
    Editor *editor = fixture->editor;
    press(fixture, SDLK_r, 1);
    drag_by_keys(fixture, 12, AIR, 14, AIR - 1);
    press(fixture, SDLK_v, 1);
    drag_by_keys(fixture, 12, AIR, 14, AIR - 1);
    drag_by_keys(fixture, 13, AIR, 17, AIR);
    chord(fixture, KMOD_CTRL, SDLK_c);
    chord(fixture, KMOD_CTRL, SDLK_v);
    drag_by_keys(fixture, 60, AIR, 60, AIR);
    assert_int_equal(tile(fixture, 12, AIR), TILE_EMPTY);
    assert_int_equal(tile(fixture, 18, AIR - 1), TILE_SOLID);
    assert_int_equal(tile(fixture, 62, AIR - 1), TILE_SOLID);

    // Up to the drawers' tabs and down to the puppets', then into it: the third is the Clacker.
    press(fixture, SDLK_TAB, 1);
    press(fixture, SDLK_UP, 2);
    press(fixture, SDLK_RETURN, 1);
    press(fixture, SDLK_RIGHT, 2);
    press(fixture, SDLK_9, 1);
    press(fixture, SDLK_RETURN, 1);
    assert_string_equal(editor->slots[8]->name, "clacker");
    drag_by_keys(fixture, 30, AIR, 33, AIR);
    drag_by_keys(fixture, 34, AIR, 36, AIR);
    MapObject clacker = selection_only(&editor->cursor.selection, editor->draft);
    assert_int_equal(clacker.box.width, 6 * TILE_PIXELS);

    press(fixture, SDLK_RETURN, 1);
    press(fixture, SDLK_RIGHT, 1);
    press(fixture, SDLK_DOWN, 1);
    press(fixture, SDLK_RETURN, 1);
    type(fixture, "900");
    press(fixture, SDLK_RETURN, 1);
    assert_int_equal(editor->card, CARD_TYPING);
    press(fixture, SDLK_BACKSPACE, 1);
    press(fixture, SDLK_RETURN, 1);
    assert_string_equal(property_string(clacker.json, PROPERTY_TEMPERAMENT), "echo");
    assert_int_equal(property_number(clacker.json, PROPERTY_SPEED), 90);
    chord(fixture, KMOD_CTRL, SDLK_s);
    assert_true(scratch_says(fixture->path.text, "echo"));
}

static void a_problem_leads_to_its_place_and_holds_up_only_play(void **state)
{
    ScreenFixture *fixture = *state;
    bench_take_brush(fixture->editor, palette_named(&fixture->editor->palette, "lever"));
    drag_by_keys(fixture, 80, AIR, 80, AIR);
    press(fixture, SDLK_HOME, 1);
    press(fixture, SDLK_p, 1);
    assert_null(fixture->editor->test_play.visit);
    assert_says(fixture->editor->news.text, "Lever");
    press(fixture, SDLK_HOME, 1);
    click_on(fixture, PANE_PROBLEMS, DO_SHOW_PROBLEM, 0);
    assert_true(rect_contains(CAMERA_WINDOW,
                              camera_to_canvas(fixture->editor->camera, cell_centre((Coord){80, AIR}))));
    chord(fixture, KMOD_CTRL, SDLK_s);
    edit(fixture, fixture->path.text);
    assert_int_equal(fixture->editor->parsed.problems.count, 1);
}

static void play_begins_at_the_cursor_and_leaves_only_a_trail(void **state)
{
    ScreenFixture *fixture = *state;
    walk_to(fixture, 40, 14);
    press(fixture, SDLK_p, 1);
    while (fixture->editor->trail.count == 0 && fixture->editor->test_play.visit)
        frame(fixture);
    press(fixture, SDLK_p, 1);
    frame(fixture);
    assert_null(fixture->editor->test_play.visit);
    assert_int_equal(fixture->editor->trail.steps[0].at.x, cell_centre((Coord){40, 0}).x);
    assert_int_equal(fixture->editor->draft->history.count, 0);
    assert_false(file_exists(path_player_data("").text));
}

static void play_heeds_the_players_extra_card_and_speed(void **state)
{
    ScreenFixture *fixture = *state;
    TestPlay *test_play = &fixture->editor->test_play;
    fixture->preferences.current.extra_card = 6;
    fixture->preferences.current.speed = MIN_SPEED_PERCENT;
    // A stage with its own tuning is the harder case, since that too must gain the card.
    panel_turn(fixture->editor, PROPERTY_TUNING, 1);
    press(fixture, SDLK_p, 1);
    while (test_play->visit && !test_play->seated)
        frame(fixture);
    assert_true(test_play->seated);
    assert_int_equal(test_play->moment.frame->tableau.tansy.card, fixture->content->tuning.tansy.card + 6);
    assert_int_equal(test_play->speed, MIN_SPEED_PERCENT);
}

static void a_proof_can_be_watched_and_a_search_called_off(void **state)
{
    ScreenFixture *fixture = *state;
    prove(fixture);
    assert_int_equal(fixture->editor->card, CARD_PROVED);
    press(fixture, SDLK_RETURN, 1);
    frame(fixture);
    assert_non_null(fixture->editor->proving.replay.self);
    proving_close(&fixture->editor->proving);

    drag_by_keys(fixture, 50, 0, 50, AIR);
    press(fixture, SDLK_o, 1);
    frame(fixture);
    press(fixture, SDLK_ESCAPE, 1);
    assert_int_equal(fixture->editor->card, CARD_UNPROVED);
    assert_says(cards_words(fixture->editor).text, "called off");
    assert_between(cell_of(fixture->editor->cursor.at).x, 5, 49);
}

static void closing_asks_first_and_another_programs_file_is_not_written_over(void **state)
{
    ScreenFixture *fixture = *state;
    assert_true(fixture->screen.may_quit(fixture->editor));
    press(fixture, SDLK_SPACE, 1);
    assert_false(fixture->screen.may_quit(fixture->editor));
    press(fixture, SDLK_ESCAPE, 1);
    assert_int_equal(frame(fixture), SCREEN_CONTINUE);

    scratch_write(fixture->path.text, "theirs");
    assert_false(fixture->screen.may_quit(fixture->editor));
    press(fixture, SDLK_RETURN, 1);
    assert_int_equal(fixture->editor->card, CARD_CONFLICT);
    press(fixture, SDLK_RETURN, 1);
    assert_int_equal(frame(fixture), SCREEN_QUIT);
    assert_true(scratch_says(fixture->path.text, "theirs"));
    assert_true(scratch_says(path_format("%s/hill-2.tmj", fixture->folder.text).text, "tilelayer"));
}

static void press_pad(ScreenFixture *fixture, NavAction kind)
{
    UiEvent event = {.nav.action = kind, .sdl = &(SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN}};
    fixture->screen.handle_event(fixture->editor, &fixture->kit, &event);
}

static void a_gamepad_can_save_and_leave(void **state)
{
    ScreenFixture *fixture = *state;
    press(fixture, SDLK_SPACE, 1);
    press_pad(fixture, NAV_BACK);
    assert_int_not_equal(fixture->editor->card, CARD_NONE);
    press_pad(fixture, NAV_CONFIRM);
    assert_int_equal(frame(fixture), SCREEN_DONE);
    assert_true(scratch_says(fixture->path.text, "tilelayer"));
}

static void a_save_that_fails_loses_nothing(void **state)
{
    ScreenFixture *fixture = *state;
    scratch_write(fixture->path.text, "in the way of a folder");
    edit(fixture, path_format("%s/dale.tmj", fixture->path.text).text);
    press(fixture, SDLK_SPACE, 1);
    press(fixture, SDLK_ESCAPE, 1);
    press(fixture, SDLK_RETURN, 1);
    assert_int_equal(frame(fixture), SCREEN_CONTINUE);
    assert_says(fixture->editor->error_words.text, "not saved");
    edit(fixture, path_format("%s/dale.tmj", fixture->path.text).text);
    assert_int_equal(fixture->editor->card, CARD_FOUND_WORK);
}

static void hosting_saves_the_stage_and_keeps_no_records(void **state)
{
    ScreenFixture *fixture = *state;
    click_on(fixture, PANE_BARS, DO_HOST, 0);
    assert_int_equal(frame(fixture), SCREEN_LAUNCH);
    assert_int_equal(fixture->wishes.launch.mode, MODE_HOST);
    assert_true(fixture->wishes.launch.test_play);
    assert_true(scratch_says(fixture->wishes.launch.stage.text, "tilelayer"));
}

static void thrash(ScreenFixture *fixture, Random *random)
{
    // All but those that play, prove or host.
    static const SDL_Keycode KEYS[] = {
        SDLK_UP,     SDLK_DOWN,   SDLK_LEFT, SDLK_RIGHT, SDLK_SPACE, SDLK_RETURN, SDLK_TAB,
        SDLK_ESCAPE, SDLK_DELETE, SDLK_END,  'a',        'b',        'c',         'e',
        'f',         'i',         'n',       'q',        'r',        't',         'v',
        'w',         'x',         'y',       'z',        '5',        '7',         '-'};
    Vec at = {(float)random_between(random, -20, CANVAS_WIDTH),
              (float)random_between(random, 56, CANVAS_HEIGHT)};
    int32_t choice = random_below(random, 10);
    if (choice < 5)
        key_event(fixture, random_chance(random, 800) ? SDL_KEYDOWN : SDL_KEYUP,
                  KEYS[random_below(random, COUNT_OF(KEYS))],
                  random_chance(random, 200) ? KMOD_CTRL : KMOD_NONE);
    else if (choice < 7)
        mouse(fixture, SDL_MOUSEMOTION, 0, at);
    else if (choice < 9)
        mouse(fixture, random_chance(random, 600) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
              (uint8_t)random_between(random, 1, 3), at);
    else
        type(fixture, random_chance(random, 500) ? "4" : "é%s");
    fixture->editor->wish = SCREEN_CONTINUE;
}

static void a_cat_on_the_keyboard_can_be_undone(void **state)
{
    ScreenFixture *fixture = *state;
    Random random = {1};
    json_t *before = json_deep_copy(draft_document(fixture->editor->draft));
    for (int event = 0; event < 6000; event++) {
        thrash(fixture, &random);
        if (event % 40 == 0)
            frame(fixture);
    }
    assert_true(fixture->editor->draft->history.steps_made > 100);
    while (cursor_undo(&fixture->editor->cursor)) {
    }
    assert_true(json_equal(before, draft_document(fixture->editor->draft)));
    json_decref(before);
}

static int proofread(ScreenFixture *fixture, const char *page)
{
    LayoutCheck check;
    layout_check_attach(fixture->kit.canvas, &check);
    fixture->kit.seconds += 10;
    frame(fixture);
    layout_check_attach(fixture->kit.canvas, NULL);
    if (getenv("BENCH_PICTURES"))
        canvas_screenshot(fixture->kit.canvas, path_format("%s/%s.png", getenv("BENCH_PICTURES"), page).text,
                          &(Error){0});
    if (check.fault_count > 0)
        print_error("%s:\n%s", page, check.faults);
    return check.fault_count;
}

static void the_words_on_every_page_fit(void **state)
{
    ScreenFixture *fixture = *state;
    int faults = proofread(fixture, "new");
    const char *const pieces[] = {"clacker", "deck", "wing-door", "lever", "wind", "door"};
    for (int at = 0; at < COUNT_OF(pieces); at++) {
        bench_take_brush(fixture->editor, palette_named(&fixture->editor->palette, pieces[at]));
        drag_by_keys(fixture, 10 + 5 * at, 17, 10 + 5 * at, 17);
        faults += proofread(fixture, pieces[at]);
    }
    for (int32_t drawer = 0; drawer < DRAWER_COUNT; drawer++) {
        click_on(fixture, PANE_DRAWERS, DO_OPEN_DRAWER, drawer);
        click_on(fixture, PANE_PANEL, DO_OPEN_PAGE, drawer % PANEL_PAGE_COUNT);
        faults += proofread(fixture, ui_format("drawer-%d", drawer).text);
    }
    edit(fixture, SOURCE_DIR "/levels/sea.tmj");
    faults += proofread(fixture, "sea");
    prove(fixture);
    fixture->editor->typing.row = PROPERTY_HEADING;
    for (Card card = CARD_KEYS; card > CARD_NONE; card--) {
        bench_show_card(fixture->editor, card);
        faults += proofread(fixture, ui_format("card-%d", card).text);
    }
    text_set_large(fixture->kit.canvas, true);
    faults += proofread(fixture, "large-card");
    bench_show_card(fixture->editor, CARD_KEYS);
    faults += proofread(fixture, "large-keys");
    bench_show_card(fixture->editor, CARD_NONE);
    faults += proofread(fixture, "large");
    text_set_large(fixture->kit.canvas, false);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(the_words_on_every_page_fit),
        BENCH_TEST(a_stage_can_be_built_with_the_keys_alone),
        BENCH_TEST(a_problem_leads_to_its_place_and_holds_up_only_play),
        BENCH_TEST(play_begins_at_the_cursor_and_leaves_only_a_trail),
        BENCH_TEST(play_heeds_the_players_extra_card_and_speed),
        BENCH_TEST(a_proof_can_be_watched_and_a_search_called_off),
        BENCH_TEST(a_gamepad_can_save_and_leave),
        BENCH_TEST(closing_asks_first_and_another_programs_file_is_not_written_over),
        BENCH_TEST(a_save_that_fails_loses_nothing),
        BENCH_TEST(hosting_saves_the_stage_and_keeps_no_records),
        BENCH_TEST(a_cat_on_the_keyboard_can_be_undone),
    };
    return cmocka_run_group_tests(tests, screen_fixture_open, screen_fixture_close);
}
