// The editor without its window: edits, undo and the file.
#include "scratch.h"

#include "base/random.h"
#include "bot/prover/prover.h"
#include "data/content.h"
#include "data/stage_check.h"
#include "editor/model/binder.h"
#include "editor/model/cursor.h"
#include "editor/model/decks.h"
#include "editor/model/inspector.h"
#include "editor/model/properties.h"
#include "editor/model/resize.h"
#include "editor/model/tiles.h"
#include "editor/model/trail.h"
#include "sim/stage.h"

#include <unistd.h>

// Of a new stage.
enum { FLOOR = 22, AIR = FLOOR - 1 };

// As Tiled might leave one: groups, offsets, flips, fractions, and fields that mean nothing to the game.
static const char ODDITIES[] =
    "{\"wrapper\": {\"kept\": [1, 2.5, null]}, \"layers\": ["
    " {\"type\": \"imagelayer\", \"id\": 7, \"name\": \"sketch\", \"image\": \"sketch.png\"},"
    " {\"type\": \"group\", \"id\": 8, \"name\": \"cast\", \"offsetx\": 80, \"tintcolor\": \"#ffeedd\", "
    "\"layers\": ["
    "  {\"type\": \"objectgroup\", \"id\": 9, \"name\": \"extras\", \"offsety\": 40, \"objects\": ["
    "   {\"id\": 30, \"type\": \"clacker\", \"x\": 720.25, \"y\": 764, \"width\": 160, \"height\": 76, "
    "\"mood\": \"sour\","
    "    \"properties\": [{\"name\": \"note\", \"type\": \"string\", \"value\": \"mind the paint\"}]},"
    "   {\"id\": 31, \"type\": \"gargoyle\", \"x\": 1200, \"y\": 300, \"polygon\": [{\"x\": 0, \"y\": "
    "0}]}]}]}]}";

typedef struct {
    Path folder, file;
    Content *content;
    Binder binder;
    Draft *draft;
    Palette palette;
    Cursor cursor;
    Problems problems;
} Fixture;

static void shut(Fixture *fixture)
{
    cursor_close(&fixture->cursor);
    binder_close(&fixture->binder);
    draft_destroy(fixture->draft);
    fixture->draft = NULL;
}

static void open_file(Fixture *fixture, const char *path)
{
    Error error = {0};
    shut(fixture);
    fixture->draft = binder_open(&fixture->binder, path, path_format("%s/spares", fixture->folder.text).text,
                                 &fixture->content->cast, &error);
    if (!fixture->draft)
        fail_msg("%s", error.text);
    palette_fill(&fixture->palette, fixture->draft);
    fixture->cursor = cursor_open(fixture->draft, &fixture->palette);
}

static int open_fixture(void **state)
{
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->folder = scratch_make();
    fixture->file = path_format("%s/hill.tmj", fixture->folder.text);
    fixture->content = content_load(&(Error){0});
    open_file(fixture, fixture->file.text);
    return 0;
}

static int close_fixture(void **state)
{
    Fixture *fixture = *state;
    shut(fixture);
    content_destroy(fixture->content);
    int failed = scratch_remove(&fixture->folder);
    free(fixture);
    return failed;
}

static void open_oddities(Fixture *fixture)
{
    json_t *document = stage_document_blank(96, 26);
    json_t *more = json_loads(ODDITIES, 0, NULL);
    json_t *over = json_deep_copy(json_array_get(json_object_get(document, "layers"), 0));
    json_object_set_new(over, "id", json_integer(10));
    json_array_set_new(json_object_get(over, "data"), 96 * 10 + 10, json_integer(0x80000000 + TILE_CRATE));
    json_array_extend(json_object_get(document, "layers"), json_object_get(more, "layers"));
    json_array_append_new(json_object_get(document, "layers"), over);
    json_object_update_missing(document, more);
    assert_true(stage_document_save(fixture->file.text, document, &(Error){0}));
    json_decref(more);
    json_decref(document);
    open_file(fixture, fixture->file.text);
}

static void drag_pixels(Fixture *fixture, Place from, Place to)
{
    cursor_move(&fixture->cursor, from);
    cursor_press(&fixture->cursor, (Press){0});
    cursor_move(&fixture->cursor, (Place){(from.x + to.x) / 2, (from.y + to.y) / 2});
    cursor_move(&fixture->cursor, to);
    cursor_release(&fixture->cursor);
}

static void drag(Fixture *fixture, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    drag_pixels(fixture, cell_centre((Place){x, y}), cell_centre((Place){to_x, to_y}));
}

static Piece chosen(Fixture *fixture)
{
    return selection_only(&fixture->cursor.selection, fixture->draft);
}

static Piece put(Fixture *fixture, const char *name, int32_t x, int32_t y)
{
    cursor_choose(&fixture->cursor, NULL);
    cursor_take_brush(&fixture->cursor, palette_named(&fixture->palette, name));
    drag(fixture, x, y, x, y);
    return chosen(fixture);
}

static void drag_handle(Fixture *fixture, HandleKind kind, int32_t across, int32_t down)
{
    Handles handles = handles_of(fixture->draft, &fixture->palette, chosen(fixture));
    const Handle *handle = handles.each;
    while (handle->kind != kind)
        assert_true(++handle < handles.each + handles.count);
    Place from = cell_of(handle->at);
    drag(fixture, from.x, from.y, from.x + across, from.y + down);
}

static Tile tile(Fixture *fixture, int32_t x, int32_t y)
{
    return tiles_at(fixture->draft, (Place){x, y});
}

static void assert_playable(Fixture *fixture)
{
    if (!stage_check(draft_document(fixture->draft), &fixture->content->cast, &fixture->problems))
        fail_msg("%s: %s", fixture->problems.list[0].where, fixture->problems.list[0].cause);
}

static Place somewhere_near(const Fixture *fixture, Random *random)
{
    if (random_chance(random, 200))
        return (Place){random_below(random, fixture->draft->width * TILE_PIXELS),
                       random_below(random, fixture->draft->height * TILE_PIXELS)};
    return place_plus(fixture->cursor.at,
                      (Place){random_between(random, -200, 200), random_between(random, -120, 120)});
}

static void drag_at_random(Fixture *fixture, Random *random)
{
    Cursor *cursor = &fixture->cursor;
    Handles handles = handles_of(fixture->draft, &fixture->palette, chosen(fixture));
    Pieces pieces = draft_pieces(fixture->draft);
    if (handles.count > 0 && random_chance(random, 600))
        cursor_move(cursor, handles.each[random_below(random, handles.count)].at);
    else if (pieces.count > 0 && random_chance(random, 300))
        cursor_move(cursor, area_centre(pieces.each[random_below(random, pieces.count)].box));
    else
        cursor_move(cursor, somewhere_near(fixture, random));
    cursor_press(cursor, (Press){.erases = random_chance(random, 100), .adds = random_chance(random, 100)});
    for (int32_t moves = random_below(random, 4); moves > 0; moves--)
        cursor_move(cursor, somewhere_near(fixture, random));
    if (random_chance(random, 50))
        cursor_cancel(cursor);
}

static void turn_at_random(Fixture *fixture, Random *random)
{
    Piece piece = chosen(fixture);
    PropertyId id = (PropertyId)random_between(random, PROPERTY_SET, PROPERTY_COUNT - 1);
    if (piece.type)
        id = piece.type->properties[random_below(random, piece.type->property_count)];
    if (random_chance(random, 200))
        inspector_reset(fixture->draft, piece.type ? piece : (Piece){0}, id);
    else
        inspector_step(fixture->draft, piece.type ? piece : (Piece){0}, id,
                       random_chance(random, 500) ? 1 : -1);
}

static void edit_at_random(Fixture *fixture, Random *random)
{
    Cursor *cursor = &fixture->cursor;
    int32_t choice = random_below(random, 20);
    if (choice < 4)
        cursor_take_brush(cursor, &fixture->palette.brushes[random_below(random, 40)]);
    else if (choice < 7)
        cursor_take_tool(cursor, (Tool)random_below(random, TOOL_COUNT));
    if (choice < 12)
        drag_at_random(fixture, random);
    else if (choice < 15)
        turn_at_random(fixture, random);
    else if (choice == 15)
        cursor_copy(cursor);
    else if (choice == 16)
        cursor_erase(cursor);
    else if (choice == 17)
        cursor_turn_round(cursor);
    else if (random_chance(random, 100))
        resize_add_side_room(fixture->draft, &fixture->palette);
    else
        resize_at(fixture->draft, (Axis)random_below(random, 2), random_below(random, 40),
                  random_between(random, -6, 6));
    cursor_release(cursor);
}

static char *text_of(const Fixture *fixture)
{
    return json_dumps(draft_document(fixture->draft), JSON_COMPACT);
}

static void assert_reads(const Fixture *fixture, const char *expected, uint32_t seed, const char *when)
{
    char *found = text_of(fixture);
    if (strcmp(found, expected) != 0)
        fail_msg("seed %u: the document differs %s", seed, when);
    free(found);
}

static void any_edits_and_as_many_undos_give_back_the_same_document(void **state)
{
    Fixture *fixture = *state;
    int32_t all_steps = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        if (seed % 10 == 0)
            open_file(fixture, SOURCE_DIR "/levels/sea.tmj");
        else
            open_oddities(fixture);
        Random random = {seed};
        char *before = text_of(fixture);
        int32_t steps = 0;
        for (int edit = 0; edit < 120; edit++) {
            uint64_t step = history_step(&fixture->draft->history);
            edit_at_random(fixture, &random);
            steps += history_step(&fixture->draft->history) != step;
            if (random_chance(&random, 80))
                steps -= cursor_undo(&fixture->cursor);
        }
        char *after = text_of(fixture);
        assert_string_not_equal(before, after);
        for (int32_t step = 0; step < steps; step++)
            assert_true(cursor_undo(&fixture->cursor));
        assert_false(cursor_undo(&fixture->cursor));
        assert_reads(fixture, before, seed, "after undoing");
        for (int32_t step = 0; step < steps; step++)
            assert_true(cursor_redo(&fixture->cursor));
        assert_reads(fixture, after, seed, "after redoing");

        // Whatever mess it is, it can be saved and opened again.
        assert_true(stage_document_save(fixture->file.text, draft_document(fixture->draft), &(Error){0}));
        json_t *again = stage_document_load(fixture->file.text, &(Error){0});
        assert_true(json_equal(again, draft_document(fixture->draft)));
        json_decref(again);
        free(before);
        free(after);
        all_steps += steps;
    }
    assert_true(all_steps > 1200);
}

static void a_stroke_is_one_step_and_keeps_only_what_it_changed(void **state)
{
    Fixture *fixture = *state;
    drag(fixture, 10, 15, 29, 15);
    for (int32_t x = 9; x <= 30; x++)
        assert_int_equal(tile(fixture, x, 15), x >= 10 && x <= 29 ? TILE_SOLID : TILE_EMPTY);
    assert_int_equal(fixture->draft->history.count, 20);
    assert_true(cursor_undo(&fixture->cursor));
    assert_int_equal(tile(fixture, 10, 15), TILE_EMPTY);
    drag(fixture, 10, FLOOR, 29, FLOOR);
    assert_true(cursor_redo(&fixture->cursor)); // painting ground on ground was no edit
}

static void a_fill_stops_at_walls_and_at_the_selection(void **state)
{
    Fixture *fixture = *state;
    drag(fixture, 20, 0, 20, AIR);
    cursor_take_brush(&fixture->cursor, palette_named(&fixture->palette, "veil"));
    cursor_take_tool(&fixture->cursor, TOOL_FILL);
    drag(fixture, 10, 5, 10, 5);
    assert_int_equal(tile(fixture, 19, AIR), TILE_VEIL);
    assert_int_equal(tile(fixture, 21, AIR), TILE_EMPTY);
    cursor_take_tool(&fixture->cursor, TOOL_SELECT);
    drag(fixture, 30, 5, 33, 8);
    cursor_take_tool(&fixture->cursor, TOOL_FILL);
    drag(fixture, 31, 6, 31, 6);
    assert_int_equal(tile(fixture, 33, 8), TILE_VEIL);
    assert_int_equal(tile(fixture, 34, 8), TILE_EMPTY);
}

static void everything_in_the_palette_works_as_it_is_put_down(void **state)
{
    Fixture *fixture = *state;
    assert_playable(fixture);
    for (const Brush *brush = fixture->palette.brushes;
         brush < fixture->palette.brushes + fixture->palette.count; brush++) {
        if (!brush->type)
            continue;
        // What a lever, a crank and a door each need beside them.
        put(fixture, brush->type->kind == THING_DOOR ? "door" : "sandbag", 30, 15);
        put(fixture, "deck", 40, 20);
        int32_t count = draft_pieces(fixture->draft).count;
        put(fixture, brush->name, 40, 17);
        assert_true(draft_pieces(fixture->draft).count > count || brush->type->kind == THING_START);
        assert_playable(fixture);
        while (cursor_undo(&fixture->cursor)) {
        }
    }
}

static void patrols_paths_and_links_are_dragged(void **state)
{
    Fixture *fixture = *state;
    Area before = put(fixture, "clacker", 20, 15).box;
    assert_int_equal(area_feet(before).y, FLOOR * TILE_PIXELS);
    drag_handle(fixture, HANDLE_RIGHT, 3, 0);
    drag_handle(fixture, HANDLE_LEFT, -1, 0);
    assert_int_equal(chosen(fixture).box.x, before.x - 40);
    assert_int_equal(chosen(fixture).box.width, before.width + 160);

    json_t *deck = put(fixture, "deck", 40, 18).json;
    drag_handle(fixture, HANDLE_PATH, 6, -5);
    assert_true(place_equals(deck_travel(deck), (Place){480, -200}));
    assert_int_equal(property_number(deck, PROPERTY_PERIOD), 600);

    Piece door = put(fixture, "door", 60, AIR);
    drag_handle(fixture, HANDLE_LINK, 12, 2);
    Piece far_side = piece_linked(fixture->draft, door.json, PROPERTY_TO);
    assert_int_equal(cell_of(area_feet(far_side.box)).x, 72);
    assert_int_equal(property_number(far_side.json, PROPERTY_TO), door.id);
    assert_playable(fixture);
}

static void new_ground_lifts_whoever_stood_there(void **state)
{
    Fixture *fixture = *state;
    cursor_take_tool(&fixture->cursor, TOOL_BLOCK);
    drag(fixture, 2, AIR, 10, FLOOR - 3);
    assert_int_equal(area_feet(piece_first(fixture->draft, THING_START).box).y, (FLOOR - 3) * TILE_PIXELS);
    assert_playable(fixture);
}

static void a_trapdoor_takes_its_hole_with_it(void **state)
{
    Fixture *fixture = *state;
    put(fixture, "trapdoor", 20, AIR);
    assert_int_equal(tile(fixture, 20, 25), TILE_EMPTY);
    drag(fixture, 20, FLOOR, 30, FLOOR);
    assert_int_equal(tile(fixture, 20, 25), TILE_SOLID);
    assert_int_equal(tile(fixture, 30, 25), TILE_EMPTY);
    cursor_erase(&fixture->cursor);
    assert_int_equal(tile(fixture, 30, FLOOR), TILE_SOLID);
}

static void a_copy_has_its_own_ids_and_links(void **state)
{
    Fixture *fixture = *state;
    drag(fixture, 20, 10, 22, 10);
    Piece sandbag = put(fixture, "sandbag", 21, 14);
    Piece lever = put(fixture, "lever", 24, AIR);
    cursor_take_tool(&fixture->cursor, TOOL_SELECT);
    drag(fixture, 18, 8, 26, AIR);
    assert_true(cursor_copy(&fixture->cursor));
    cursor_take_tool(&fixture->cursor, TOOL_PASTE);
    drag(fixture, 48, AIR, 48, AIR);
    drag(fixture, 48, 8, 50, 8);
    assert_int_equal(tile(fixture, 50, 10), TILE_EMPTY);
    assert_int_equal(tile(fixture, 54, 10), TILE_SOLID);
    Piece copy = piece_of(fixture->draft, json_array_get(fixture->cursor.selection.objects, 1));
    assert_int_equal(copy.box.x, lever.box.x + 32 * TILE_PIXELS);
    assert_int_equal(piece_linked(fixture->draft, copy.json, PROPERTY_PULLS).box.x,
                     sandbag.box.x + 32 * TILE_PIXELS);
    assert_int_equal(property_number(lever.json, PROPERTY_PULLS), sandbag.id);
    assert_playable(fixture);
}

static void a_resized_stage_keeps_its_walls_and_its_exit(void **state)
{
    Fixture *fixture = *state;
    const int32_t sizes[][2] = {{200, 40}, {40, 20}, {1, 1}};
    for (int at = 0; at < COUNT_OF(sizes); at++) {
        resize_to(fixture->draft, ACROSS, sizes[at][0]);
        resize_to(fixture->draft, DOWN, sizes[at][1]);
        int32_t width = max_i32(sizes[at][0], 32);
        int32_t height = max_i32(sizes[at][1], 18);
        assert_int_equal(fixture->draft->width, width);
        assert_int_equal(tile(fixture, width - 2, 0), TILE_SOLID);
        assert_int_equal(tile(fixture, width - 3, height - 5), TILE_EMPTY);
        assert_int_equal(tile(fixture, width - 3, height - 4), TILE_SOLID);
        assert_int_equal(area_feet(piece_first(fixture->draft, THING_EXIT).box).y,
                         (height - 4) * TILE_PIXELS);
        assert_playable(fixture);
    }
    assert_non_null(resize_add_side_room(fixture->draft, &fixture->palette));
    put(fixture, "door", 12, 13);
    assert_playable(fixture);
}

static void the_leap_shown_is_the_one_in_the_manual(void **state)
{
    Fixture *fixture = *state;
    Level *sketch = level_sketch(draft_document(fixture->draft), &fixture->content->cast);
    Programme programme;
    Rules rules = programme_rules(&programme, content_programme(fixture->content, sketch, &programme));
    StageState *stage = calloc(1, sizeof *stage);
    stage_begin(&rules, stage, 1);
    Trail leap = {0};
    for (int glides = 0; glides <= 1; glides++) {
        trail_leap(&leap, &rules, &stage->tableau, cell_corner((Place){20, FLOOR}), 1, glides);
        assert_int_equal(cell_of(leap.steps[leap.count - 1].at).x - 20, glides ? 13 : 5);
    }
    trail_free(&leap);
    free(stage);
    level_destroy(sketch);
}

static void a_tuning_is_turned_from_what_its_preset_gives(void **state)
{
    Fixture *fixture = *state;
    inspector_step(fixture->draft, (Piece){0}, PROPERTY_TUNING, 1);
    inspector_step(fixture->draft, (Piece){0}, PROPERTY_GRAVITY, 1);
    assert_string_equal(inspector_text(fixture->draft, (Piece){0}, PROPERTY_TUNING), "tissue");
    assert_int_equal(inspector_number(fixture->draft, (Piece){0}, PROPERTY_GRAVITY), 1500);
    assert_playable(fixture);
}

static void saving_keeps_what_the_editor_does_not_know(void **state)
{
    Fixture *fixture = *state;
    open_oddities(fixture);
    json_t *expected = json_deep_copy(draft_document(fixture->draft));
    cursor_take_tool(&fixture->cursor, TOOL_SELECT);
    drag(fixture, 21, AIR, 23, AIR);
    assert_true(binder_save(&fixture->binder, fixture->draft, &(Error){0}));

    json_t *extras =
        json_array_get(json_object_get(json_array_get(json_object_get(expected, "layers"), 3), "layers"), 0);
    json_object_set_new(json_array_get(json_object_get(extras, "objects"), 0), "x", json_real(800.25));
    json_t *saved = json_load_file(fixture->file.text, 0, NULL);
    assert_true(json_equal(saved, expected));
    json_decref(saved);
    json_decref(expected);
}

static void unsaved_work_is_offered_back_until_it_is_saved(void **state)
{
    Fixture *fixture = *state;
    drag(fixture, 10, 10, 10, 10);
    assert_true(binder_keep_spare(&fixture->binder, fixture->draft, &(Error){0}));
    assert_false(file_exists(fixture->file.text));
    for (int opening = 0; opening < 2; opening++) {
        open_file(fixture, path_format("%s/spares/../hill.tmj", fixture->folder.text).text);
        assert_non_null(fixture->binder.found);
        assert_true(binder_keep_spare(&fixture->binder, fixture->draft, &(Error){0}));
    }
    binder_take_up_found(&fixture->binder, fixture->draft);
    assert_int_equal(tile(fixture, 10, 10), TILE_SOLID);
    assert_true(binder_has_unsaved(&fixture->binder, fixture->draft));
    assert_true(binder_save(&fixture->binder, fixture->draft, &(Error){0}));
    assert_false(file_exists(fixture->binder.spare_path.text));
}

static void a_file_that_another_program_saved_is_noticed(void **state)
{
    Fixture *fixture = *state;
    assert_true(binder_save(&fixture->binder, fixture->draft, &(Error){0}));
    drag(fixture, 10, 10, 10, 10);
    assert_true(binder_keep_spare(&fixture->binder, fixture->draft, &(Error){0}));
    assert_false(binder_changed_on_disk(&fixture->binder));
    json_t *theirs = stage_document_blank(40, 20);
    assert_true(stage_document_save(fixture->file.text, theirs, &(Error){0}));
    assert_true(binder_changed_on_disk(&fixture->binder));

    open_file(fixture, fixture->file.text);
    binder_take_up_found(&fixture->binder, fixture->draft);
    assert_true(binder_changed_on_disk(&fixture->binder));
    assert_true(binder_save_beside(&fixture->binder, fixture->draft, &(Error){0}));
    assert_string_equal(binder_name(&fixture->binder), "hill-2.tmj");
    open_file(fixture, fixture->file.text);
    assert_true(json_equal(draft_document(fixture->draft), theirs));
    assert_null(fixture->binder.found);
    json_decref(theirs);
}

static void an_unreadable_file_is_named_and_left_alone(void **state)
{
    Fixture *fixture = *state;
    Binder binder;
    Error error = {0};
    scratch_write(fixture->file.text, "{\"layers\": [");
    assert_null(
        binder_open(&binder, fixture->file.text, fixture->folder.text, &fixture->content->cast, &error));
    assert_says(error.text, "hill.tmj:1:");
    assert_true(scratch_says(fixture->file.text, "{\"layers\": ["));
    assert_null(
        binder_open(&binder, fixture->folder.text, fixture->folder.text, &fixture->content->cast, &error));
}

static void a_damaged_spare_copy_is_set_aside(void **state)
{
    Fixture *fixture = *state;
    drag(fixture, 10, 10, 10, 10);
    assert_true(binder_keep_spare(&fixture->binder, fixture->draft, &(Error){0}));
    assert_int_equal(truncate(fixture->binder.spare_path.text, 100), 0);
    open_file(fixture, fixture->file.text);
    assert_null(fixture->binder.found);
    assert_says(fixture->binder.notice.text, "unread");
}

static void both_bonus_stages_are_proved(void **state)
{
    Fixture *fixture = *state;
    const char *const names[] = {"washing-day", "exits-and-entrances"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        open_file(fixture, path_format(SOURCE_DIR "/levels/bonus/%s.tmj", names[at]).text);
        assert_playable(fixture);
        Level *level = level_load(fixture->binder.path.text, &fixture->content->cast, &(Error){0});
        Prover *prover = prover_create(fixture->content, level, (ProverOptions){.seed = 1}, &(Error){0});
        assert_int_equal(prover_work(prover, PROVER_EFFORT_TICKS), PROVER_FOUND);
        prover_destroy(prover);
        level_destroy(level);
    }
}

int main(void)
{
#define MODEL_TEST(test) cmocka_unit_test_setup_teardown(test, open_fixture, close_fixture)
    const struct CMUnitTest tests[] = {
        MODEL_TEST(any_edits_and_as_many_undos_give_back_the_same_document),
        MODEL_TEST(a_stroke_is_one_step_and_keeps_only_what_it_changed),
        MODEL_TEST(a_fill_stops_at_walls_and_at_the_selection),
        MODEL_TEST(everything_in_the_palette_works_as_it_is_put_down),
        MODEL_TEST(patrols_paths_and_links_are_dragged),
        MODEL_TEST(new_ground_lifts_whoever_stood_there),
        MODEL_TEST(a_trapdoor_takes_its_hole_with_it),
        MODEL_TEST(a_copy_has_its_own_ids_and_links),
        MODEL_TEST(a_resized_stage_keeps_its_walls_and_its_exit),
        MODEL_TEST(the_leap_shown_is_the_one_in_the_manual),
        MODEL_TEST(a_tuning_is_turned_from_what_its_preset_gives),
        MODEL_TEST(saving_keeps_what_the_editor_does_not_know),
        MODEL_TEST(unsaved_work_is_offered_back_until_it_is_saved),
        MODEL_TEST(a_file_that_another_program_saved_is_noticed),
        MODEL_TEST(an_unreadable_file_is_named_and_left_alone),
        MODEL_TEST(a_damaged_spare_copy_is_set_aside),
        MODEL_TEST(both_bonus_stages_are_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
