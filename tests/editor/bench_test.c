// The editor's screen, drawn in memory and worked by made-up events.
// With BENCH_PICTURES set to a folder, it leaves a picture of each page there.
#include "scratch.h"

#include "base/random.h"
#include "draw/proof.h"
#include "editor/bench.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"
#include "editor/screen.h"

enum { FLOOR = 22, AIR = FLOOR - 1 };

typedef struct {
    Path folder, file;
    Content *content;
    Input input;
    Kit kit;
    Screen screen;
    Bench *bench;
    ScreenWishes wishes;
} Stool;

static int open_stool(void **state)
{
    Stool *stool = *state = calloc(1, sizeof *stool);
    Error error = {0};
    int width = getenv("BENCH_PICTURES") ? CANVAS_WIDTH : CANVAS_WIDTH / 4;
    stool->content = content_load(&error);
    stool->kit =
        (Kit){.canvas = canvas_create((CanvasOptions){.width = width, .height = width * 9 / 16}, &error),
              .input = &stool->input};
    stool->kit.theatre = theatre_create(stool->kit.canvas, &error);
    return !kit_unpack(&stool->kit, &error);
}

static int close_stool(void **state)
{
    Stool *stool = *state;
    kit_pack_away(&stool->kit);
    theatre_destroy(stool->kit.theatre);
    canvas_destroy(stool->kit.canvas);
    content_destroy(stool->content);
    free(stool);
    SDL_Quit();
    return 0;
}

static void edit(Stool *stool, const char *path)
{
    Error error = {0};
    if (stool->screen.self)
        stool->screen.close(stool->screen.self);
    ScreenCall call = {
        .kit = &stool->kit, .content = stool->content, .path = path, .defaults = &(Booking){0}};
    if (!editor_screen_open(&call, &stool->screen, &error))
        fail_msg("%s", error.text);
    stool->bench = stool->screen.self;
}

static int sit(void **state)
{
    Stool *stool = *state;
    stool->folder = scratch_make();
    stool->file = path_format("%s/hill.tmj", stool->folder.text);
    input_open(&stool->input);
    edit(stool, stool->file.text);
    return 0;
}

static int rise(void **state)
{
    Stool *stool = *state;
    stool->screen.close(stool->screen.self);
    stool->screen = (Screen){0};
    input_close(&stool->input);
    return scratch_remove(&stool->folder);
}

static ScreenState frame(Stool *stool)
{
    stool->kit.seconds += 0.5;
    stool->wishes = (ScreenWishes){0};
    canvas_begin(stool->kit.canvas);
    return stool->screen.frame(stool->screen.self, &stool->kit, &stool->wishes);
}

static void send(Stool *stool, SDL_Event event)
{
    stool->screen.touch(stool->screen.self, &stool->kit, &(Touch){.event = &event});
}

static void key_event(Stool *stool, uint32_t type, SDL_Keycode key, SDL_Keymod modifier)
{
    SDL_Scancode place =
        key >= '1' && key <= '9' ? (SDL_Scancode)(SDL_SCANCODE_1 + key - '1') : SDL_SCANCODE_UNKNOWN;
    send(stool, (SDL_Event){.key = {.type = type,
                                    .keysym = {.scancode = place, .sym = key, .mod = (uint16_t)modifier}}});
}

static void chord(Stool *stool, SDL_Keymod modifier, SDL_Keycode key)
{
    key_event(stool, SDL_KEYDOWN, key, modifier);
    key_event(stool, SDL_KEYUP, key, modifier);
}

static void press(Stool *stool, SDL_Keycode key, int times)
{
    while (times-- > 0)
        chord(stool, KMOD_NONE, key);
}

static void type(Stool *stool, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send(stool, event);
}

static void walk_to(Stool *stool, int32_t x, int32_t y)
{
    Place way = place_minus((Place){x, y}, cell_of(stool->bench->hand.at));
    press(stool, way.x < 0 ? SDLK_LEFT : SDLK_RIGHT, abs_i32(way.x));
    press(stool, way.y < 0 ? SDLK_UP : SDLK_DOWN, abs_i32(way.y));
}

static void drag_by_keys(Stool *stool, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    walk_to(stool, x, y);
    key_event(stool, SDL_KEYDOWN, SDLK_SPACE, KMOD_NONE);
    walk_to(stool, to_x, to_y);
    key_event(stool, SDL_KEYUP, SDLK_SPACE, KMOD_NONE);
}

static void mouse(Stool *stool, uint32_t type, uint8_t button, Vec at)
{
    at = vec_scaled(at, canvas_scale(stool->kit.canvas));
    if (type == SDL_MOUSEMOTION)
        send(stool, (SDL_Event){.motion = {.type = type, .x = (int)at.x, .y = (int)at.y}});
    else
        send(stool, (SDL_Event){.button = {.type = type, .button = button, .x = (int)at.x, .y = (int)at.y}});
}

static void click_on(Stool *stool, Pane pane, Deed deed, int32_t which)
{
    bench_lay_out(stool->bench);
    const Widget *widget = widgets_doing(&stool->bench->widgets, pane, (Command){deed, which});
    assert_non_null(widget);
    Vec at = vec_add(rect_centre(widget->rect), (Vec){widget->look == LOOK_ROW ? 50 : 0, 0});
    mouse(stool, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at);
    mouse(stool, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at);
}

static Tile tile(const Stool *stool, int32_t x, int32_t y)
{
    return tiles_at(stool->bench->draft, (Place){x, y});
}

static void prove(Stool *stool)
{
    press(stool, SDLK_o, 1);
    while (stool->bench->card == CARD_PROVING)
        frame(stool);
}

static void a_stage_can_be_built_with_the_keys_alone(void **state)
{
    Stool *stool = *state;
    Bench *bench = stool->bench;
    press(stool, SDLK_r, 1);
    drag_by_keys(stool, 12, AIR, 14, AIR - 1);
    press(stool, SDLK_v, 1);
    drag_by_keys(stool, 12, AIR, 14, AIR - 1);
    drag_by_keys(stool, 13, AIR, 17, AIR);
    chord(stool, KMOD_CTRL, SDLK_c);
    chord(stool, KMOD_CTRL, SDLK_v);
    drag_by_keys(stool, 60, AIR, 60, AIR);
    assert_int_equal(tile(stool, 12, AIR), TILE_EMPTY);
    assert_int_equal(tile(stool, 18, AIR - 1), TILE_SOLID);
    assert_int_equal(tile(stool, 62, AIR - 1), TILE_SOLID);

    // Up to the drawers' tabs and down to the puppets', then into it: the third is the Clacker.
    press(stool, SDLK_TAB, 1);
    press(stool, SDLK_UP, 2);
    press(stool, SDLK_RETURN, 1);
    press(stool, SDLK_RIGHT, 2);
    press(stool, SDLK_9, 1);
    press(stool, SDLK_RETURN, 1);
    assert_string_equal(bench->slots[8]->name, "clacker");
    drag_by_keys(stool, 30, AIR, 33, AIR);
    drag_by_keys(stool, 34, AIR, 36, AIR);
    Piece clacker = selection_only(&bench->hand.selection, bench->draft);
    assert_int_equal(clacker.box.width, 6 * TILE_PIXELS);

    press(stool, SDLK_RETURN, 1);
    press(stool, SDLK_RIGHT, 1);
    press(stool, SDLK_DOWN, 1);
    press(stool, SDLK_RETURN, 1);
    type(stool, "900");
    press(stool, SDLK_RETURN, 1);
    assert_int_equal(bench->card, CARD_TYPING);
    press(stool, SDLK_BACKSPACE, 1);
    press(stool, SDLK_RETURN, 1);
    assert_string_equal(property_string(clacker.json, PROPERTY_TEMPERAMENT), "echo");
    assert_int_equal(property_number(clacker.json, PROPERTY_SPEED), 90);
    chord(stool, KMOD_CTRL, SDLK_s);
    assert_true(scratch_says(stool->file.text, "echo"));
}

static void a_problem_leads_to_its_place_and_holds_up_only_play(void **state)
{
    Stool *stool = *state;
    bench_take_stuff(stool->bench, store_named(&stool->bench->store, "lever"));
    drag_by_keys(stool, 80, AIR, 80, AIR);
    press(stool, SDLK_HOME, 1);
    press(stool, SDLK_p, 1);
    assert_null(stool->bench->run_through.visit);
    assert_says(stool->bench->news.text, "Lever");
    press(stool, SDLK_HOME, 1);
    click_on(stool, PANE_PROBLEMS, DO_SHOW_PROBLEM, 0);
    assert_true(
        rect_holds(CAMERA_WINDOW, camera_to_canvas(stool->bench->camera, cell_centre((Place){80, AIR}))));
    chord(stool, KMOD_CTRL, SDLK_s);
    edit(stool, stool->file.text);
    assert_int_equal(stool->bench->reading.problems.count, 1);
}

static void play_begins_at_the_cursor_and_leaves_only_a_trail(void **state)
{
    Stool *stool = *state;
    walk_to(stool, 40, 14);
    press(stool, SDLK_p, 1);
    while (stool->bench->trail.count == 0 && stool->bench->run_through.visit)
        frame(stool);
    press(stool, SDLK_p, 1);
    frame(stool);
    assert_null(stool->bench->run_through.visit);
    assert_int_equal(stool->bench->trail.steps[0].at.x, cell_centre((Place){40, 0}).x);
    assert_int_equal(stool->bench->draft->history.count, 0);
    assert_false(file_exists(path_player_data("").text));
}

static void a_proof_can_be_watched_and_a_search_called_off(void **state)
{
    Stool *stool = *state;
    prove(stool);
    assert_int_equal(stool->bench->card, CARD_PROVED);
    press(stool, SDLK_RETURN, 1);
    frame(stool);
    assert_non_null(stool->bench->proving.replay.self);
    proving_close(&stool->bench->proving);

    drag_by_keys(stool, 50, 0, 50, AIR);
    press(stool, SDLK_o, 1);
    frame(stool);
    press(stool, SDLK_ESCAPE, 1);
    assert_int_equal(stool->bench->card, CARD_UNPROVED);
    assert_says(cards_words(stool->bench).text, "called off");
    assert_between(cell_of(stool->bench->hand.at).x, 5, 49);
}

static void closing_asks_first_and_another_programs_file_is_not_written_over(void **state)
{
    Stool *stool = *state;
    assert_true(stool->screen.may_quit(stool->bench));
    press(stool, SDLK_SPACE, 1);
    assert_false(stool->screen.may_quit(stool->bench));
    press(stool, SDLK_ESCAPE, 1);
    assert_int_equal(frame(stool), SCREEN_STAYS);

    scratch_write(stool->file.text, "theirs");
    assert_false(stool->screen.may_quit(stool->bench));
    press(stool, SDLK_RETURN, 1);
    assert_int_equal(stool->bench->card, CARD_CONFLICT);
    press(stool, SDLK_RETURN, 1);
    assert_int_equal(frame(stool), SCREEN_QUITS);
    assert_true(scratch_says(stool->file.text, "theirs"));
    assert_true(scratch_says(path_format("%s/hill-2.tmj", stool->folder.text).text, "tilelayer"));
}

static void press_pad(Stool *stool, GestureKind kind)
{
    Touch touch = {.gesture.kind = kind, .event = &(SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN}};
    stool->screen.touch(stool->bench, &stool->kit, &touch);
}

static void a_gamepad_can_save_and_leave(void **state)
{
    Stool *stool = *state;
    press(stool, SDLK_SPACE, 1);
    press_pad(stool, GESTURE_BACK);
    assert_int_not_equal(stool->bench->card, CARD_NONE);
    press_pad(stool, GESTURE_CHOOSE);
    assert_int_equal(frame(stool), SCREEN_DONE);
    assert_true(scratch_says(stool->file.text, "tilelayer"));
}

static void a_save_that_fails_loses_nothing(void **state)
{
    Stool *stool = *state;
    scratch_write(stool->file.text, "in the way of a folder");
    edit(stool, path_format("%s/dale.tmj", stool->file.text).text);
    press(stool, SDLK_SPACE, 1);
    press(stool, SDLK_ESCAPE, 1);
    press(stool, SDLK_RETURN, 1);
    assert_int_equal(frame(stool), SCREEN_STAYS);
    assert_says(stool->bench->regret.text, "not saved");
    edit(stool, path_format("%s/dale.tmj", stool->file.text).text);
    assert_int_equal(stool->bench->card, CARD_FOUND_WORK);
}

static void hosting_saves_the_stage_and_keeps_no_records(void **state)
{
    Stool *stool = *state;
    click_on(stool, PANE_BARS, DO_HOST, 0);
    assert_int_equal(frame(stool), SCREEN_BOOKS);
    assert_int_equal(stool->wishes.booking.mode, MODE_HOST);
    assert_true(stool->wishes.booking.trial);
    assert_true(scratch_says(stool->wishes.booking.stage.text, "tilelayer"));
}

static void thrash(Stool *stool, Random *random)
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
        key_event(stool, random_chance(random, 800) ? SDL_KEYDOWN : SDL_KEYUP,
                  KEYS[random_below(random, COUNT_OF(KEYS))],
                  random_chance(random, 200) ? KMOD_CTRL : KMOD_NONE);
    else if (choice < 7)
        mouse(stool, SDL_MOUSEMOTION, 0, at);
    else if (choice < 9)
        mouse(stool, random_chance(random, 600) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
              (uint8_t)random_between(random, 1, 3), at);
    else
        type(stool, random_chance(random, 500) ? "4" : "é%s");
    stool->bench->wish = SCREEN_STAYS;
}

static void a_cat_on_the_keyboard_can_be_undone(void **state)
{
    Stool *stool = *state;
    Random random = {1};
    json_t *before = json_deep_copy(draft_document(stool->bench->draft));
    for (int event = 0; event < 6000; event++) {
        thrash(stool, &random);
        if (event % 40 == 0)
            frame(stool);
    }
    assert_true(stool->bench->draft->history.steps_made > 100);
    while (hand_undo(&stool->bench->hand)) {
    }
    assert_true(json_equal(before, draft_document(stool->bench->draft)));
    json_decref(before);
}

static int proofread(Stool *stool, const char *page)
{
    Proof proof;
    proof_attach(stool->kit.canvas, &proof);
    stool->kit.seconds += 10;
    frame(stool);
    proof_attach(stool->kit.canvas, NULL);
    if (getenv("BENCH_PICTURES"))
        canvas_screenshot(stool->kit.canvas, path_format("%s/%s.png", getenv("BENCH_PICTURES"), page).text,
                          &(Error){0});
    if (proof.fault_count > 0)
        print_error("%s:\n%s", page, proof.faults);
    return proof.fault_count;
}

static void the_words_on_every_page_fit(void **state)
{
    Stool *stool = *state;
    int faults = proofread(stool, "new");
    const char *const pieces[] = {"clacker", "deck", "wing-door", "lever", "wind", "door"};
    for (int at = 0; at < COUNT_OF(pieces); at++) {
        bench_take_stuff(stool->bench, store_named(&stool->bench->store, pieces[at]));
        drag_by_keys(stool, 10 + 5 * at, 17, 10 + 5 * at, 17);
        faults += proofread(stool, pieces[at]);
    }
    for (int32_t drawer = 0; drawer < DRAWER_COUNT; drawer++) {
        click_on(stool, PANE_DRAWERS, DO_OPEN_DRAWER, drawer);
        click_on(stool, PANE_PANEL, DO_OPEN_PAGE, drawer % SHEET_COUNT);
        faults += proofread(stool, phrase("drawer-%d", drawer).text);
    }
    edit(stool, SOURCE_DIR "/levels/sea.tmj");
    faults += proofread(stool, "sea");
    prove(stool);
    stool->bench->typing.row = PROPERTY_HEADING;
    for (Card card = CARD_KEYS; card > CARD_NONE; card--) {
        bench_show_card(stool->bench, card);
        faults += proofread(stool, phrase("card-%d", card).text);
    }
    text_set_large(stool->kit.canvas, true);
    faults += proofread(stool, "large-card");
    bench_show_card(stool->bench, CARD_KEYS);
    faults += proofread(stool, "large-keys");
    bench_show_card(stool->bench, CARD_NONE);
    faults += proofread(stool, "large");
    text_set_large(stool->kit.canvas, false);
    assert_int_equal(faults, 0);
}

int main(void)
{
#define STOOL(test) cmocka_unit_test_setup_teardown(test, sit, rise)
    const struct CMUnitTest tests[] = {
        STOOL(the_words_on_every_page_fit),
        STOOL(a_stage_can_be_built_with_the_keys_alone),
        STOOL(a_problem_leads_to_its_place_and_holds_up_only_play),
        STOOL(play_begins_at_the_cursor_and_leaves_only_a_trail),
        STOOL(a_proof_can_be_watched_and_a_search_called_off),
        STOOL(a_gamepad_can_save_and_leave),
        STOOL(closing_asks_first_and_another_programs_file_is_not_written_over),
        STOOL(a_save_that_fails_loses_nothing),
        STOOL(hosting_saves_the_stage_and_keeps_no_records),
        STOOL(a_cat_on_the_keyboard_can_be_undone),
    };
    return cmocka_run_group_tests(tests, open_stool, close_stool);
}
