// The editor's screen, as its keys, mouse and gamepad work it.
// With EDITOR_PICTURES set to a folder, it leaves a picture of each page there.
#include "editor_fixture/screen.h"

#include "base/random.h"
#include "base/threads.h"
#include "draw/layout_check.h"
#include "editor/labels.h"

#include <stdlib.h>

// Rows of a new stage.
enum { FLOOR = 22, AIR = FLOOR - 1 };

static const char LONG_TEXT[] =
    "This sign has much to say, and says it at such length that no field could show "
    "all of it on one line.\nIt even has a second paragraph.";

static Tile tile(const ScreenFixture *fixture, int32_t x, int32_t y)
{
    return tiles_at(fixture->editor->workspace.draft, (Coord){x, y});
}

static void prove(ScreenFixture *fixture)
{
    press(fixture, SDLK_o, 1);
    while (fixture->editor->dialog.kind == DIALOG_PROVING)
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

    // Up to the puppets' tab, into it, and along to the Clacker, which goes into slot 9.
    press(fixture, SDLK_TAB, 1);
    press(fixture, SDLK_UP, 2);
    press(fixture, SDLK_RETURN, 1);
    const Brush *brush = palette_find(&editor->workspace.palette, "clacker");
    int position = 0;
    while (brush[-position - 1].tab == TAB_PUPPETS)
        position++;
    press(fixture, SDLK_DOWN, position / PALETTE_COLUMNS);
    press(fixture, SDLK_RIGHT, position % PALETTE_COLUMNS);
    press(fixture, SDLK_9, 1);
    press(fixture, SDLK_RETURN, 1);
    assert_ptr_equal(editor->palette.slots[8], brush);
    drag_by_keys(fixture, 30, AIR, 33, AIR);
    drag_by_keys(fixture, 34, AIR, 36, AIR);
    MapObject clacker = selection_single(&editor->workspace.cursor.selection, editor->workspace.draft);
    assert_int_equal(clacker.box.width, 6 * TILE_PIXELS);

    press(fixture, SDLK_RETURN, 1);
    press(fixture, SDLK_RIGHT, 1);
    press(fixture, SDLK_DOWN, 1);
    press(fixture, SDLK_RETURN, 1);
    type(fixture, "900");
    press(fixture, SDLK_RETURN, 1);
    assert_int_equal(editor->dialog.kind, DIALOG_TEXT_FIELD);
    press(fixture, SDLK_BACKSPACE, 1);
    press(fixture, SDLK_RETURN, 1);
    assert_string_equal(property_string(clacker.json, PROPERTY_TEMPERAMENT), "echo");
    assert_int_equal(property_number(clacker.json, PROPERTY_SPEED), 90);
    chord(fixture, KMOD_CTRL, SDLK_s);
    assert_true(scratch_says(fixture->path.text, "echo"));
}

static void a_problem_leads_to_its_place_and_stops_play_but_not_saving(void **state)
{
    ScreenFixture *fixture = *state;
    palette_pane_choose(&fixture->editor->palette,
                        palette_find(&fixture->editor->workspace.palette, "lever"));
    drag_by_keys(fixture, 80, AIR, 80, AIR);
    press(fixture, SDLK_HOME, 1);
    press(fixture, SDLK_p, 1);
    assert_null(fixture->editor->test_play.session);
    assert_says(fixture->editor->workspace.message.text, "Lever");
    press(fixture, SDLK_HOME, 1);
    click_on(fixture, PANE_PROBLEMS, DO_VISIT_PROBLEM, 0);
    assert_true(rect_contains(
        VIEWPORT_RECT, camera_to_canvas(fixture->editor->viewport.camera, cell_centre((Coord){80, AIR}))));
    chord(fixture, KMOD_CTRL, SDLK_s);
    edit(fixture, fixture->path.text);
    assert_int_equal(fixture->editor->workspace.preview.problems.count, 1);
}

static void play_begins_at_the_cursor_and_leaves_only_a_trail(void **state)
{
    ScreenFixture *fixture = *state;
    move_cursor_to(fixture, 40, 14);
    press(fixture, SDLK_p, 1);
    while (fixture->editor->workspace.trail.count == 0 && fixture->editor->test_play.session)
        frame(fixture);
    press(fixture, SDLK_p, 1);
    frame(fixture);
    assert_null(fixture->editor->test_play.session);
    assert_int_equal(fixture->editor->workspace.trail.points[0].at.x, cell_centre((Coord){40, 0}).x);
    assert_int_equal(fixture->editor->workspace.draft->history.count, 0);
    assert_false(file_exists(path_player_data("").text));
}

static void play_uses_the_players_extra_card_and_speed(void **state)
{
    ScreenFixture *fixture = *state;
    TestPlay *test_play = &fixture->editor->test_play;
    fixture->settings_file.current.assists.extra_card = 6;
    fixture->settings_file.current.speed = MIN_SPEED_PERCENT;
    // A stage with its own tuning is the harder case, since that too must gain the card.
    property_pane_step(&fixture->editor->properties, PROPERTY_TUNING, 1);
    press(fixture, SDLK_p, 1);
    while (test_play->session && !test_play->joined)
        frame(fixture);
    assert_true(test_play->joined);
    assert_int_equal(test_play->hud.frame->tableau.tansy.card, fixture->content->tuning.tansy.card + 6);
    assert_int_equal(test_play->speed, MIN_SPEED_PERCENT);
}

static void a_proof_can_be_watched_and_a_search_cancelled(void **state)
{
    ScreenFixture *fixture = *state;
    prove(fixture);
    assert_int_equal(fixture->editor->dialog.kind, DIALOG_PROVED);
    press(fixture, SDLK_RETURN, 1);
    frame(fixture);
    assert_non_null(fixture->editor->proof.replay.self);
    proof_close(&fixture->editor->proof);

    drag_by_keys(fixture, 50, 0, 50, AIR);
    press(fixture, SDLK_o, 1);
    frame(fixture);
    press(fixture, SDLK_ESCAPE, 1);
    assert_int_equal(fixture->editor->dialog.kind, DIALOG_NOT_PROVED);
    assert_says(fixture->editor->dialog.body.text, "cancelled");
    assert_between(cell_of(fixture->editor->workspace.cursor.at).x, 5, 49);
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
    assert_int_equal(fixture->editor->dialog.kind, DIALOG_CONFLICT);
    press(fixture, SDLK_RETURN, 1);
    assert_int_equal(frame(fixture), SCREEN_QUIT);
    assert_true(scratch_says(fixture->path.text, "theirs"));
    assert_true(scratch_says(path_format("%s/hill-2.tmj", fixture->folder.text).text, "tilelayer"));
}

static void a_proof_and_a_test_play_need_no_threads(void **state)
{
    SDL_setenv("PAPER_MATINEE_THREADS", "0", true);
    assert_false(threads_available());
    play_begins_at_the_cursor_and_leaves_only_a_trail(state);
    a_proof_can_be_watched_and_a_search_cancelled(state);
    SDL_setenv("PAPER_MATINEE_THREADS", "1", true);
}

static void a_property_is_edited_as_in_any_text_field(void **state)
{
    ScreenFixture *fixture = *state;
    const Draft *draft = fixture->editor->workspace.draft;
    frame(fixture);
    assert_false(fixture->output.text_input);
    editor_run(fixture->editor, (Command){DO_EDIT_ROW, PROPERTY_STAGE_TITLE});
    frame(fixture);
    assert_true(fixture->output.text_input);
    type(fixture, "The Hll");
    press(fixture, SDLK_LEFT, 2);
    type(fixture, "î");
    press(fixture, SDLK_HOME, 1);
    press(fixture, SDLK_DELETE, 4);
    press(fixture, SDLK_RETURN, 1);
    assert_string_equal(property_string(draft_document(draft), PROPERTY_STAGE_TITLE), "Hîll");

    // The space that opens the field replaces nothing, and a default that is left alone is not written.
    uint64_t steps = draft->history.steps_made;
    const int32_t rows[] = {PROPERTY_STAGE_TITLE, PROPERTY_GRAVITY};
    for (int at = 0; at < COUNT_OF(rows); at++) {
        editor_run(fixture->editor, (Command){DO_EDIT_ROW, rows[at]});
        type(fixture, " ");
        press(fixture, SDLK_RETURN, 1);
    }
    assert_int_equal(draft->history.steps_made, steps);
}

// These are the keys as SDL reports them for each layout. layouts_test.sh uses real ones.
static void shortcuts_work_on_other_layouts(void **state)
{
    (void)state;
    static const struct {
        SDL_Keysym key;
        CommandKind command;
    } cases[] = {
        {{SDL_SCANCODE_S, 0x44B, .mod = KMOD_LCTRL}, DO_SAVE},   // Russian
        {{SDL_SCANCODE_W, SDLK_z, .mod = KMOD_LCTRL}, DO_UNDO},  // French
        {{SDL_SCANCODE_6, .sym = SDLK_MINUS}, DO_ZOOM_OUT},      // French
        {{SDL_SCANCODE_1, .sym = SDLK_PLUS}, DO_ZOOM_IN},        // Czech
        {{SDL_SCANCODE_SLASH, .sym = SDLK_MINUS}, DO_ZOOM_OUT},  // German
        {{SDL_SCANCODE_EQUALS, .sym = SDLK_CARET}, DO_ZOOM_IN},  // Swiss
        {{SDL_SCANCODE_KP_7, .sym = SDLK_KP_7}, DO_GO_TO_START}, // Num Lock off
    };
    for (int at = 0; at < COUNT_OF(cases); at++)
        assert_int_equal(command_of_key(editor_key(cases[at].key)), cases[at].command);
    assert_int_equal(editor_key((SDL_Keysym){SDL_SCANCODE_6, SDLK_MINUS, .mod = KMOD_LSHIFT}).meaning,
                     SDLK_6);
    assert_int_equal(editor_key((SDL_Keysym){SDL_SCANCODE_0, .sym = 0xE0}).meaning, SDLK_0);
    assert_int_equal(editor_key((SDL_Keysym){SDL_SCANCODE_KP_7, SDLK_KP_7, .mod = KMOD_NUM}).meaning, SDLK_7);
}

// No type is named here, so it covers any that is added.
static void every_declared_type_has_a_brush_and_a_row_for_each_setting(void **state)
{
    ScreenFixture *fixture = *state;
    Editor *editor = fixture->editor;
    const Catalogue *catalogue = &editor->workspace.draft->catalogue;
    for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++) {
        if (type->group != GROUP_MACHINE && type->group != GROUP_PUPPET)
            continue;
        const Brush *brush = palette_find(&editor->workspace.palette, type->name);
        assert_non_null(brush);
        palette_pane_choose(&editor->palette, brush);
        drag_by_keys(fixture, 20, 17, 20, 17);
        MapObject object = cursor_selected(&editor->workspace.cursor);
        assert_ptr_equal(object.type, type);
        for (int32_t at = 0; at < type->initial_count; at++)
            assert_non_null(property_value(object.json, type->initial[at].id));
        editor_lay_out(editor);
        for (const PropertyId *id = type->properties; id < type->properties + type->property_count; id++)
            if (*id >= PROPERTY_FIRST_SETTING || property_value(object.json, *id))
                assert_non_null(
                    widgets_find(&editor->widgets, PANE_PROPERTIES, (Command){DO_EDIT_ROW, (int32_t)*id}));
        frame(fixture);
        chord(fixture, KMOD_CTRL, SDLK_z);
    }
}

static void a_type_with_no_art_still_has_an_icon(void **state)
{
    Canvas *canvas = ((ScreenFixture *)*state)->ui.canvas;
    static const ObjectType type = {
        .name = "undrawn", .group = GROUP_MACHINE, .kind = THING_LEVER, .width = 80, .height = 40};
    static const Palette palette = {1, {{"undrawn", TAB_MACHINES, .type = &type}}};
    BrushSprites *icons = brush_sprites_create(canvas, &palette, 50, 1);
    Path shots[2];
    Blob pictures[2];
    for (int drawn = 0; drawn < 2; drawn++) {
        canvas_begin(canvas);
        shape_rect(canvas, CANVAS_WHOLE, COLOUR_PAPER);
        if (drawn)
            brush_sprites_draw_icon(icons, palette.brushes, (Rect){100, 100, 50, 50});
        shots[drawn] = path_format("%s/%d.png", ((ScreenFixture *)*state)->folder.text, drawn);
        assert_true(canvas_screenshot(canvas, shots[drawn].text, &(Error){0}));
        assert_true(file_read(shots[drawn].text, DOCUMENT_SIZE_LIMIT, &pictures[drawn], &(Error){0}));
    }
    assert_true(pictures[0].size != pictures[1].size ||
                memcmp(pictures[0].bytes, pictures[1].bytes, pictures[0].size) != 0);
    blob_free(&pictures[0]);
    blob_free(&pictures[1]);
    brush_sprites_destroy(icons);
}

static void press_pad(ScreenFixture *fixture, NavAction kind)
{
    UiEvent event = {.nav.action = kind, .sdl = &(SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN}};
    fixture->screen.handle_event(fixture->editor, &fixture->ui, &event);
}

static void a_gamepad_can_save_and_leave(void **state)
{
    ScreenFixture *fixture = *state;
    press(fixture, SDLK_SPACE, 1);
    press_pad(fixture, NAV_BACK);
    assert_int_not_equal(fixture->editor->dialog.kind, DIALOG_NONE);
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
    assert_says(fixture->editor->dialog.body.text, "not saved");
    edit(fixture, path_format("%s/dale.tmj", fixture->path.text).text);
    assert_int_equal(fixture->editor->dialog.kind, DIALOG_RECOVER);
}

static void hosting_saves_the_stage_and_keeps_no_records(void **state)
{
    ScreenFixture *fixture = *state;
    click_on(fixture, PANE_TOOLBAR, DO_HOST, 0);
    click_on(fixture, PANE_DIALOG, DO_HOST_AS_UNDERSTUDY, 0);
    assert_int_equal(frame(fixture), SCREEN_LAUNCH);
    assert_int_equal(fixture->output.launch.mode, MODE_HOST);
    assert_int_equal(fixture->output.launch.seat, SEAT_CHOICE_UNDERSTUDY);
    assert_true(fixture->output.launch.test_play);
    assert_true(scratch_says(fixture->output.launch.stage.text, "tilelayer"));
}

static void in_a_room_hosting_asks_for_no_part(void **state)
{
    ScreenFixture *fixture = *state;
    fixture->screen.set_room_note(fixture->screen.self, "Sam is waiting.");
    press(fixture, SDLK_h, 1);
    assert_int_equal(frame(fixture), SCREEN_LAUNCH);
    assert_true(scratch_says(fixture->output.launch.stage.text, "tilelayer"));
}

static void the_maker_plays_either_part_against_a_bot(void **state)
{
    ScreenFixture *fixture = *state;
    const TestPlay *test_play = &fixture->editor->test_play;
    for (Role role = ROLE_HERO; role <= ROLE_UNDERSTUDY; role++) {
        press(fixture, SDLK_g, 1);
        click_on(fixture, PANE_DIALOG, role == ROLE_HERO ? DO_PLAY_BOT_AS_HERO : DO_PLAY_BOT_AS_UNDERSTUDY,
                 0);
        while (test_play->session && !(test_play->joined && test_play->hud.frame->tableau.glove.present))
            frame(fixture);
        assert_non_null(test_play->session);
        assert_int_equal(test_play->hud.frame->role, role);
        assert_ptr_equal(test_play->hud.frame->rules.level, test_play->level);
        assert_true(test_play->hud.roster->taken[0] && test_play->hud.roster->taken[1]);
        press(fixture, SDLK_p, 1);
        frame(fixture);
        assert_null(test_play->session);
    }
}

static void send_random_event(ScreenFixture *fixture, Random *random)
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
    fixture->editor->result = SCREEN_CONTINUE;
}

static void random_input_can_be_undone(void **state)
{
    ScreenFixture *fixture = *state;
    Random random = {1};
    json_t *before = json_deep_copy(draft_document(fixture->editor->workspace.draft));
    for (int event = 0; event < 6000; event++) {
        send_random_event(fixture, &random);
        if (event % 40 == 0)
            frame(fixture);
    }
    assert_true(fixture->editor->workspace.draft->history.steps_made > 100);
    while (cursor_undo(&fixture->editor->workspace.cursor)) {
    }
    assert_true(json_equal(before, draft_document(fixture->editor->workspace.draft)));
    json_decref(before);
}

static int count_layout_faults(ScreenFixture *fixture, const char *page)
{
    LayoutCheck check;
    layout_check_attach(fixture->ui.canvas, &check);
    fixture->ui.seconds += 10;
    frame(fixture);
    layout_check_attach(fixture->ui.canvas, NULL);
    if (getenv("EDITOR_PICTURES"))
        canvas_screenshot(fixture->ui.canvas, path_format("%s/%s.png", getenv("EDITOR_PICTURES"), page).text,
                          &(Error){0});
    if (check.fault_count > 0)
        print_error("%s:\n%s", page, check.faults);
    return check.fault_count;
}

static void the_text_on_every_page_fits(void **state)
{
    ScreenFixture *fixture = *state;
    int faults = count_layout_faults(fixture, "new");
    const char *const objects[] = {"clacker", "deck", "wing-door", "lever", "wind", "door"};
    for (int at = 0; at < COUNT_OF(objects); at++) {
        palette_pane_choose(&fixture->editor->palette,
                            palette_find(&fixture->editor->workspace.palette, objects[at]));
        drag_by_keys(fixture, 10 + 5 * at, 17, 10 + 5 * at, 17);
        faults += count_layout_faults(fixture, objects[at]);
    }
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        click_on(fixture, PANE_PALETTE, DO_OPEN_TAB, tab);
        click_on(fixture, PANE_PROPERTIES, DO_OPEN_PAGE, tab % PROPERTY_PAGE_COUNT);
        faults += count_layout_faults(fixture, ui_format("tab-%d", tab).text);
    }
    edit(fixture, SOURCE_DIR "/levels/sea.tmj");
    faults += count_layout_faults(fixture, "sea");
    prove(fixture);
    faults += count_layout_faults(fixture, "proved");
    dialog_open_field(&fixture->editor->dialog, "Text", property_row_typing_help(PROPERTY_TEXT).text,
                      LONG_TEXT);
    faults += count_layout_faults(fixture, "long-text");
    for (DialogKind kind = DIALOG_KEYS; kind > DIALOG_NONE; kind--) {
        editor_open_dialog(fixture->editor, kind);
        faults += count_layout_faults(fixture, ui_format("dialog-%d", kind).text);
    }
    text_set_large(fixture->ui.canvas, true);
    faults += count_layout_faults(fixture, "large-dialog");
    editor_open_dialog(fixture->editor, DIALOG_KEYS);
    faults += count_layout_faults(fixture, "large-keys");
    editor_open_dialog(fixture->editor, DIALOG_NONE);
    faults += count_layout_faults(fixture, "large");
    text_set_large(fixture->ui.canvas, false);
    assert_int_equal(faults, 0);
}

static void a_duel_stage_is_made_and_played_as_a_duel(void **state)
{
    ScreenFixture *fixture = *state;
    const TestPlay *play = &fixture->editor->test_play;
    press(fixture, SDLK_d, 1);
    assert_null(play->session);
    assert_says(fixture->editor->workspace.message.text, "not a duel stage");
    click_on(fixture, PANE_PROPERTIES, DO_MAKE_DUEL_STAGE, 0);
    press(fixture, SDLK_d, 1);
    assert_non_null(play->session);
    while (!play->joined || !match_is_duel(&play->hud.frame->tableau.match))
        frame(fixture);
    assert_int_equal(play->hud.frame->tableau.match.phase, PHASE_CASTING);
}

static void the_arrows_pass_over_a_panels_buttons_without_pressing_them(void **state)
{
    ScreenFixture *fixture = *state;
    Editor *editor = fixture->editor;
    press(fixture, SDLK_TAB, 2);
    press(fixture, SDLK_DOWN, 20);
    assert_int_equal(editor->workspace.draft->history.count, 0);
    press(fixture, SDLK_RETURN, 1);
    frame(fixture);
    assert_true(workspace_is_duel_stage(&editor->workspace));

    press(fixture, SDLK_TAB, 2);
    press(fixture, SDLK_DOWN, 20);
    assert_int_equal(editor->focus.kind, DO_PLAY_DUEL);
    assert_null(editor->test_play.session);
}

static void assert_translated(const Blob *catalogue, UiText label)
{
    if (!strstr(catalogue->bytes, ui_format("\nmsgid \"%s\"\n", label.text).text))
        fail_msg("\"%s\" has no translation: add it to labels.c", label.text);
}

static void every_shipped_name_has_a_translation(void **state)
{
    const Palette *palette = &((ScreenFixture *)*state)->editor->workspace.palette;
    Blob french;
    assert_true(file_read(SOURCE_DIR "/assets/locale/fr.po", DOCUMENT_SIZE_LIMIT, &french, &(Error){0}));
    for (const Brush *brush = palette->brushes; brush < palette->brushes + palette->count; brush++)
        assert_translated(&french, brush_label(brush));
    for (PropertyId id = 0; id < PROPERTY_COUNT; id++)
        for (int32_t at = 0; at < property_info(id)->choice_count; at++)
            assert_translated(&french, name_label(property_info(id)->choices[at]));
    const AssetKind kinds[] = {ASSET_SET, ASSET_MUSIC};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        json_t *names = catalogue_assets(kinds[kind]);
        for (size_t at = 0; at < json_array_size(names); at++)
            assert_translated(&french, name_label(json_string_value(json_array_get(names, at))));
        json_decref(names);
    }
    blob_free(&french);
}

static uint32_t last_seed;

// NOLINTBEGIN(bugprone-reserved-identifier)
Prover *__real_prover_create(const Content *content, const Level *level, ProverOptions options, Error *error);
Prover *__wrap_prover_create(const Content *content, const Level *level, ProverOptions options, Error *error)
{
    last_seed = options.seed;
    return __real_prover_create(content, level, options, error);
}
// NOLINTEND(bugprone-reserved-identifier)

static void only_a_failed_search_changes_the_next_ones_seed(void **state)
{
    ScreenFixture *fixture = *state;
    prove(fixture);
    uint32_t first = last_seed;
    press(fixture, SDLK_ESCAPE, 1);
    press(fixture, SDLK_o, 1);
    assert_int_equal(last_seed, first);
    press(fixture, SDLK_ESCAPE, 2);
    press(fixture, SDLK_o, 1);
    assert_int_not_equal(last_seed, first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_text_on_every_page_fits),
        SCREEN_TEST(a_duel_stage_is_made_and_played_as_a_duel),
        SCREEN_TEST(a_stage_can_be_built_with_the_keys_alone),
        SCREEN_TEST(a_problem_leads_to_its_place_and_stops_play_but_not_saving),
        SCREEN_TEST(play_begins_at_the_cursor_and_leaves_only_a_trail),
        SCREEN_TEST(play_uses_the_players_extra_card_and_speed),
        SCREEN_TEST(a_proof_can_be_watched_and_a_search_cancelled),
        SCREEN_TEST(a_proof_and_a_test_play_need_no_threads),
        SCREEN_TEST(a_property_is_edited_as_in_any_text_field),
        SCREEN_TEST(shortcuts_work_on_other_layouts),
        SCREEN_TEST(every_declared_type_has_a_brush_and_a_row_for_each_setting),
        SCREEN_TEST(a_type_with_no_art_still_has_an_icon),
        SCREEN_TEST(a_gamepad_can_save_and_leave),
        SCREEN_TEST(closing_asks_first_and_another_programs_file_is_not_written_over),
        SCREEN_TEST(a_save_that_fails_loses_nothing),
        SCREEN_TEST(in_a_room_hosting_asks_for_no_part),
        SCREEN_TEST(the_maker_plays_either_part_against_a_bot),
        SCREEN_TEST(hosting_saves_the_stage_and_keeps_no_records),
        SCREEN_TEST(random_input_can_be_undone),
        SCREEN_TEST(the_arrows_pass_over_a_panels_buttons_without_pressing_them),
        SCREEN_TEST(every_shipped_name_has_a_translation),
        SCREEN_TEST(only_a_failed_search_changes_the_next_ones_seed),
    };
    return cmocka_run_group_tests(tests, screen_fixture_open, screen_fixture_close);
}
