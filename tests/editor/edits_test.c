// What each tool and each property does to a stage.
#include "editor_fixture/model.h"

#include "content/tiled/tiled.h"
#include "editor/model/inspector.h"
#include "editor/model/placement.h"
#include "editor/model/resize.h"
#include "editor/model/route_order.h"
#include "editor/model/set_pieces.h"
#include "editor/model/trail.h"
#include "sim/stage.h"

#include <stdlib.h>

static void a_fill_stops_at_walls_and_at_the_selection(void **state)
{
    ModelFixture *fixture = *state;
    drag(fixture, 20, 0, 20, AIR);
    cursor_set_brush(&fixture->cursor, palette_find(&fixture->palette, "veil"));
    cursor_set_tool(&fixture->cursor, TOOL_FILL);
    drag(fixture, 10, 5, 10, 5);
    assert_int_equal(tile(fixture, 19, AIR), TILE_VEIL);
    assert_int_equal(tile(fixture, 21, AIR), TILE_EMPTY);
    cursor_set_tool(&fixture->cursor, TOOL_SELECT);
    drag(fixture, 30, 5, 33, 8);
    cursor_set_tool(&fixture->cursor, TOOL_FILL);
    drag(fixture, 31, 6, 31, 6);
    assert_int_equal(tile(fixture, 33, 8), TILE_VEIL);
    assert_int_equal(tile(fixture, 34, 8), TILE_EMPTY);
}

static void everything_in_the_palette_works_as_it_is_put_down(void **state)
{
    ModelFixture *fixture = *state;
    assert_playable(fixture);
    for (const Brush *brush = fixture->palette.brushes;
         brush < fixture->palette.brushes + fixture->palette.count; brush++) {
        if (!brush->type)
            continue;
        // What a link that is required can lead to.
        put(fixture, brush->type->kind == THING_DOOR ? "door" : "sandbag", 30, 15);
        put(fixture, "deck", 40, 20);
        int32_t count = draft_objects(fixture->draft).count;
        put(fixture, brush->name, 40, 17);
        assert_true(draft_objects(fixture->draft).count > count || brush->type->kind == THING_START);
        assert_playable(fixture);
        while (cursor_undo(&fixture->cursor)) {
        }
    }
}

static void patrols_paths_and_links_are_dragged(void **state)
{
    ModelFixture *fixture = *state;
    Area before = put(fixture, "clacker", 20, 15).box;
    assert_int_equal(area_feet(before).y, FLOOR * TILE_PIXELS);
    drag_handle(fixture, HANDLE_RIGHT, 3, 0);
    drag_handle(fixture, HANDLE_LEFT, -1, 0);
    assert_int_equal(selected(fixture).box.x, before.x - 40);
    assert_int_equal(selected(fixture).box.width, before.width + 160);

    json_t *deck = put(fixture, "deck", 40, 18).json;
    drag_handle(fixture, HANDLE_PATH, 6, -5);
    assert_true(coord_equals(placement_travel(selected(fixture)), (Coord){480, -200}));
    assert_int_equal(property_number(deck, PROPERTY_PERIOD), 600);

    MapObject door = put(fixture, "door", 60, AIR);
    drag_handle(fixture, HANDLE_LINK, 12, 2);
    MapObject far_side = object_linked(fixture->draft, door.json, PROPERTY_TO);
    assert_int_equal(cell_of(area_feet(far_side.box)).x, 72);
    assert_int_equal(property_number(far_side.json, PROPERTY_TO), door.id);
    assert_playable(fixture);
}

static void new_ground_lifts_whoever_stood_there(void **state)
{
    ModelFixture *fixture = *state;
    cursor_set_tool(&fixture->cursor, TOOL_BLOCK);
    drag(fixture, 2, AIR, 10, FLOOR - 3);
    assert_int_equal(area_feet(object_first(fixture->draft, THING_START).box).y, (FLOOR - 3) * TILE_PIXELS);
    assert_playable(fixture);
}

static void a_trapdoor_takes_its_hole_with_it(void **state)
{
    ModelFixture *fixture = *state;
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
    ModelFixture *fixture = *state;
    drag(fixture, 20, 10, 22, 10);
    MapObject sandbag = put(fixture, "sandbag", 21, 14);
    MapObject lever = put(fixture, "lever", 24, AIR);
    cursor_set_tool(&fixture->cursor, TOOL_SELECT);
    drag(fixture, 18, 8, 26, AIR);
    assert_true(cursor_copy(&fixture->cursor));
    cursor_set_tool(&fixture->cursor, TOOL_PASTE);
    drag(fixture, 48, AIR, 48, AIR);
    drag(fixture, 48, 8, 50, 8);
    assert_int_equal(tile(fixture, 50, 10), TILE_EMPTY);
    assert_int_equal(tile(fixture, 54, 10), TILE_SOLID);
    MapObjects objects = draft_objects(fixture->draft);
    MapObject copy = objects.items[objects.count - 1];
    assert_true(selection_has(&fixture->cursor.selection, copy.json));
    assert_int_equal(copy.box.x, lever.box.x + 32 * TILE_PIXELS);
    assert_int_equal(object_linked(fixture->draft, copy.json, PROPERTY_PULLS).box.x,
                     sandbag.box.x + 32 * TILE_PIXELS);
    assert_int_equal(property_number(lever.json, PROPERTY_PULLS), sandbag.id);
    assert_playable(fixture);
}

static void a_resized_stage_keeps_its_walls_and_its_exit(void **state)
{
    ModelFixture *fixture = *state;
    const int32_t sizes[][2] = {{200, 40}, {40, 20}, {1, 1}};
    for (int at = 0; at < COUNT_OF(sizes); at++) {
        resize_to(fixture->draft, AXIS_X, sizes[at][0]);
        resize_to(fixture->draft, AXIS_Y, sizes[at][1]);
        int32_t width = max_i32(sizes[at][0], 32);
        int32_t height = max_i32(sizes[at][1], 18);
        assert_int_equal(fixture->draft->width, width);
        assert_int_equal(tile(fixture, width - 2, 0), TILE_SOLID);
        assert_int_equal(tile(fixture, width - 3, height - 5), TILE_EMPTY);
        assert_int_equal(tile(fixture, width - 3, height - 4), TILE_SOLID);
        assert_int_equal(area_feet(object_first(fixture->draft, THING_EXIT).box).y,
                         (height - 4) * TILE_PIXELS);
        assert_playable(fixture);
    }
    assert_non_null(resize_add_side_room(fixture->draft, &fixture->palette));
    put(fixture, "door", 12, 13);
    assert_playable(fixture);
}

static void the_jump_shown_is_the_one_in_the_manual(void **state)
{
    ModelFixture *fixture = *state;
    Level *level = level_build_preview(draft_document(fixture->draft), &fixture->content->cast);
    Playlist playlist;
    Rules rules = playlist_rules(&playlist, content_playlist(fixture->content, level, &playlist));
    StageState *stage = calloc(1, sizeof *stage);
    stage_begin(&rules, stage, 1);
    Trail jump = {0};
    for (int glides = 0; glides <= 1; glides++) {
        trail_simulate_jump(&jump, &rules, &stage->tableau, cell_corner((Coord){20, FLOOR}), 1, glides);
        assert_int_equal(cell_of(jump.points[jump.count - 1].at).x - 20, glides ? 13 : 5);
    }
    trail_free(&jump);
    free(stage);
    level_destroy(level);
}

static void a_tuning_value_steps_from_what_its_preset_gives(void **state)
{
    ModelFixture *fixture = *state;
    inspector_step(fixture->draft, (MapObject){0}, PROPERTY_TUNING, 1);
    inspector_step(fixture->draft, (MapObject){0}, PROPERTY_GRAVITY, 1);
    assert_string_equal(inspector_text(fixture->draft, (MapObject){0}, PROPERTY_TUNING), "tissue");
    assert_int_equal(inspector_number(fixture->draft, (MapObject){0}, PROPERTY_GRAVITY), 1500);
    assert_playable(fixture);
}

static void a_boarder_that_is_reset_lets_go_of_its_crank(void **state)
{
    ModelFixture *fixture = *state;
    put(fixture, "deck", 40, 20);
    put(fixture, "crank", 40, 17);
    MapObject clacker = put(fixture, "clacker", 20, AIR);
    const PropertyId halves[] = {PROPERTY_CRANK, PROPERTY_TEMPERAMENT};
    for (int at = 0; at < COUNT_OF(halves); at++) {
        inspector_step(fixture->draft, clacker, PROPERTY_CRANK, 1);
        assert_true(property_is(clacker.json, PROPERTY_TEMPERAMENT, "boarder"));
        inspector_reset(fixture->draft, clacker, halves[at]);
        assert_null(property_value(clacker.json, PROPERTY_CRANK));
        assert_null(property_value(clacker.json, PROPERTY_TEMPERAMENT));
    }
}

static int32_t wave_of(MapObject puppet)
{
    return property_number(puppet.json, PROPERTY_WAVE);
}

static void a_puppet_is_in_the_cast_while_it_is_inside_a_set_piece(void **state)
{
    ModelFixture *fixture = *state;
    MapObject earlier = put(fixture, "corker", 45, AIR);
    MapObject piece = put(fixture, "set-piece", 40, 18);
    assert_int_equal(area_feet(piece.box).y, FLOOR * TILE_PIXELS);
    assert_int_equal(wave_of(earlier), 1);
    MapObject later = put(fixture, "tea-tray", 32, AIR);
    assert_int_equal(wave_of(later), 1);
    assert_string_equal(inspector_text(fixture->draft, later, PROPERTY_TEMPERAMENT), "hunter");
    inspector_step(fixture->draft, later, PROPERTY_WAVE, 1);
    inspector_step(fixture->draft, later, PROPERTY_SPARE, 1);
    draft_commit(fixture->draft);
    drag(fixture, 32, AIR, 35, AIR);
    assert_int_equal(wave_of(later), 2);
    assert_playable(fixture);

    drag(fixture, 35, AIR, 70, AIR);
    assert_int_equal(wave_of(later), 0);
    assert_playable(fixture);
    assert_true(cursor_undo(&fixture->cursor));
    assert_int_equal(wave_of(later), 2);

    cursor_select(&fixture->cursor, piece.json);
    assert_true(cursor_erase(&fixture->cursor));
    assert_int_equal(wave_of(earlier) + wave_of(later), 0);
    assert_playable(fixture);
}

static void a_set_piece_keeps_to_a_legal_size_and_carries_its_cast(void **state)
{
    ModelFixture *fixture = *state;
    cursor_set_brush(&fixture->cursor, palette_find(&fixture->palette, "set-piece"));
    drag(fixture, 20, 17, 22, 18);
    assert_int_equal(selected(fixture).box.width, SET_PIECE_LEAST_WIDTH);
    assert_playable(fixture);
    drag_handle(fixture, HANDLE_RIGHT, 40, 0);
    assert_int_equal(selected(fixture).box.width, SET_PIECE_MOST_WIDTH);
    drag_handle(fixture, HANDLE_TOP, 0, 5);
    assert_int_equal(selected(fixture).box.height, SET_PIECE_LEAST_HEIGHT);
    int32_t puppets = set_piece_summary(fixture->draft, selected(fixture)).puppets;
    drag(fixture, 24, 18, 54, 16);
    assert_int_equal(selected(fixture).box.x, 50 * TILE_PIXELS);
    assert_int_equal(set_piece_summary(fixture->draft, selected(fixture)).puppets, puppets);
    assert_playable(fixture);
}

static void a_set_piece_that_can_be_glided_over_is_pointed_out(void **state)
{
    ModelFixture *fixture = *state;
    cursor_select(&fixture->cursor, put(fixture, "set-piece", 50, AIR).json);
    assert_false(set_piece_is_too_low(fixture->draft, selected(fixture)));
    drag_handle(fixture, HANDLE_TOP, 0, 20);
    MapObject piece = selected(fixture);
    assert_true(set_piece_is_too_low(fixture->draft, piece));
    int32_t roof = piece.box.y / TILE_PIXELS - 1;
    cursor_set_tool(&fixture->cursor, TOOL_BLOCK);
    drag(fixture, 30, roof, 70, roof);
    assert_false(set_piece_is_too_low(fixture->draft, piece));
}

static void set_pieces_and_chalk_marks_are_listed_as_tansy_comes_to_them(void **state)
{
    ModelFixture *fixture = *state;
    // An upper floor, which she reaches at the far end and walks back along.
    cursor_set_tool(&fixture->cursor, TOOL_BLOCK);
    drag(fixture, 2, 8, 88, 8);
    int32_t ids[4];
    ids[3] = put(fixture, "chalk-mark", 10, 7).id;
    ids[2] = put(fixture, "chalk-mark", 80, AIR).id;
    ids[1] = put(fixture, "set-piece", 50, AIR).id;
    ids[0] = put(fixture, "chalk-mark", 20, AIR).id;
    int32_t listed = 0;
    MapObjects objects = draft_objects(fixture->draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (object_is(objects.items[at], THING_CHALK_MARK) || object_is(objects.items[at], THING_SET_PIECE))
            assert_int_equal(objects.items[at].id, ids[listed++]);
    assert_int_equal(listed, COUNT_OF(ids));
    assert_playable(fixture);
}

static int32_t set_pieces_listed_before(Draft *draft, int32_t id)
{
    MapObjects objects = draft_objects(draft);
    int32_t count = 0;
    for (int32_t at = 0; objects.items[at].id != id; at++)
        count += object_is(objects.items[at], THING_SET_PIECE);
    return count;
}

static void saving_an_act_keeps_each_chalk_mark_between_the_same_set_pieces(void **state)
{
    ModelFixture *fixture = *state;
    const Playlist *show = &fixture->content->playlist;
    for (int32_t act = 0; act < show->act_count; act++) {
        const Level *level = show->acts[act];
        open_file(fixture, path_format(SOURCE_DIR "/levels/%s.tmj", level->name).text);
        route_order_sort(fixture->draft);
        draft_commit(fixture->draft);
        int32_t passed = 0;
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            bool on_route = thing->kind == THING_CHALK_MARK || thing->kind == THING_SET_PIECE;
            if (on_route && set_pieces_listed_before(fixture->draft, thing->id) != passed)
                fail_msg("%s: object %d has changed places", level->name, thing->id);
            passed += thing->kind == THING_SET_PIECE;
        }
    }
}

static void a_new_stage_becomes_a_duel_stage_in_one_step(void **state)
{
    ModelFixture *fixture = *state;
    assert_non_null(set_pieces_make_duel_stage(fixture->draft, &fixture->palette));
    assert_playable(fixture);
    Level *level = level_build_preview(draft_document(fixture->draft), &fixture->content->cast);
    assert_int_not_equal(level_duel_piece(level), NO_THING);
    level_destroy(level);
}

static void set_version(ModelFixture *fixture, json_t *version)
{
    json_t *document = stage_document_blank(96, 26);
    json_object_set_new(json_array_get(json_object_get(document, "properties"), 0), "value", version);
    assert_true(stage_document_save(fixture->path.text, document, &(Error){0}));
    json_decref(document);
    open_file(fixture, fixture->path.text);
}

static void setting_what_version_1_ignores_raises_the_version_and_never_lowers_it(void **state)
{
    ModelFixture *fixture = *state;
    for (PropertyId id = PROPERTY_CONTINUES_ACT; id < PROPERTY_COUNT; id++) {
        set_version(fixture, json_integer(1));
        inspector_step(fixture->draft, (MapObject){0}, id, 1);
        assert_playable(fixture);
    }
    set_version(fixture, json_integer(1));
    put(fixture, "chalk-mark", 20, AIR);
    inspector_step(fixture->draft, put(fixture, "metronome", 60, AIR), PROPERTY_NEXT_MARK, 1);
    assert_playable(fixture);

    set_version(fixture, json_string("3"));
    inspector_step(fixture->draft, (MapObject){0}, PROPERTY_GRAVITY, 1);
    assert_int_equal(tiled_version(draft_document(fixture->draft)), 3);
}

static void the_route_goes_on_through_a_door(void **state)
{
    ModelFixture *fixture = *state;
    // A wall shuts off the right of the stage, and the door leads to its far end.
    cursor_set_tool(&fixture->cursor, TOOL_BLOCK);
    drag(fixture, 30, 0, 30, AIR);
    put(fixture, "door", 20, AIR);
    put(fixture, "door", 85, AIR);
    int32_t after = put(fixture, "chalk-mark", 34, AIR).id;
    put(fixture, "set-piece", 55, AIR);
    int32_t before = put(fixture, "chalk-mark", 80, AIR).id;
    assert_int_equal(set_pieces_listed_before(fixture->draft, before), 0);
    assert_int_equal(set_pieces_listed_before(fixture->draft, after), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(a_fill_stops_at_walls_and_at_the_selection),
        MODEL_TEST(everything_in_the_palette_works_as_it_is_put_down),
        MODEL_TEST(patrols_paths_and_links_are_dragged),
        MODEL_TEST(new_ground_lifts_whoever_stood_there),
        MODEL_TEST(a_trapdoor_takes_its_hole_with_it),
        MODEL_TEST(a_copy_has_its_own_ids_and_links),
        MODEL_TEST(a_resized_stage_keeps_its_walls_and_its_exit),
        MODEL_TEST(the_jump_shown_is_the_one_in_the_manual),
        MODEL_TEST(a_tuning_value_steps_from_what_its_preset_gives),
        MODEL_TEST(a_boarder_that_is_reset_lets_go_of_its_crank),
        MODEL_TEST(a_puppet_is_in_the_cast_while_it_is_inside_a_set_piece),
        MODEL_TEST(a_set_piece_keeps_to_a_legal_size_and_carries_its_cast),
        MODEL_TEST(a_set_piece_that_can_be_glided_over_is_pointed_out),
        MODEL_TEST(set_pieces_and_chalk_marks_are_listed_as_tansy_comes_to_them),
        MODEL_TEST(saving_an_act_keeps_each_chalk_mark_between_the_same_set_pieces),
        MODEL_TEST(a_new_stage_becomes_a_duel_stage_in_one_step),
        MODEL_TEST(setting_what_version_1_ignores_raises_the_version_and_never_lowers_it),
        MODEL_TEST(the_route_goes_on_through_a_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
