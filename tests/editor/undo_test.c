// Whatever is done to a stage can be taken back, and done again.
#include "editor_fixture/model.h"

#include "base/random.h"
#include "editor/model/inspector.h"
#include "editor/model/resize.h"

#include <stdlib.h>

static Coord somewhere_near(const ModelFixture *fixture, Random *random)
{
    if (random_chance(random, 200))
        return (Coord){random_below(random, fixture->draft->width * TILE_PIXELS),
                       random_below(random, fixture->draft->height * TILE_PIXELS)};
    return coord_plus(fixture->cursor.at,
                      (Coord){random_between(random, -200, 200), random_between(random, -120, 120)});
}

static void drag_at_random(ModelFixture *fixture, Random *random)
{
    Cursor *cursor = &fixture->cursor;
    Handles handles = handles_of(fixture->draft, &fixture->palette, selected(fixture));
    MapObjects objects = draft_objects(fixture->draft);
    if (handles.count > 0 && random_chance(random, 600))
        cursor_move(cursor, handles.items[random_below(random, handles.count)].at);
    else if (objects.count > 0 && random_chance(random, 300))
        cursor_move(cursor, area_centre(objects.items[random_below(random, objects.count)].box));
    else
        cursor_move(cursor, somewhere_near(fixture, random));
    cursor_press(cursor, (Press){.erases = random_chance(random, 100), .adds = random_chance(random, 100)});
    for (int32_t moves = random_below(random, 4); moves > 0; moves--)
        cursor_move(cursor, somewhere_near(fixture, random));
    if (random_chance(random, 50))
        cursor_cancel(cursor);
}

static void change_property_at_random(ModelFixture *fixture, Random *random)
{
    MapObject object = selected(fixture);
    PropertyId id = (PropertyId)random_between(random, PROPERTY_SET, PROPERTY_COUNT - 1);
    if (object.type)
        id = object.type->properties[random_below(random, object.type->property_count)];
    if (random_chance(random, 200))
        inspector_reset(fixture->draft, object.type ? object : (MapObject){0}, id);
    else
        inspector_step(fixture->draft, object.type ? object : (MapObject){0}, id,
                       random_chance(random, 500) ? 1 : -1);
}

static void edit_at_random(ModelFixture *fixture, Random *random)
{
    Cursor *cursor = &fixture->cursor;
    int32_t choice = random_below(random, 20);
    if (choice < 4)
        cursor_set_brush(cursor, &fixture->palette.brushes[random_below(random, 40)]);
    else if (choice < 7)
        cursor_set_tool(cursor, (Tool)random_below(random, TOOL_COUNT));
    if (choice < 12)
        drag_at_random(fixture, random);
    else if (choice < 15)
        change_property_at_random(fixture, random);
    else if (choice == 15)
        cursor_copy(cursor);
    else if (choice == 16)
        cursor_erase(cursor);
    else if (choice == 17)
        cursor_flip(cursor);
    else if (random_chance(random, 100))
        resize_add_side_room(fixture->draft, &fixture->palette);
    else
        resize_at(fixture->draft, (Axis)random_below(random, 2), random_below(random, 40),
                  random_between(random, -6, 6));
    cursor_release(cursor);
}

static char *text_of(const ModelFixture *fixture)
{
    return json_dumps(draft_document(fixture->draft), JSON_COMPACT);
}

static void assert_reads(const ModelFixture *fixture, const char *expected, uint32_t seed, const char *when)
{
    char *found = text_of(fixture);
    if (strcmp(found, expected) != 0)
        fail_msg("seed %u: the document differs %s", seed, when);
    free(found);
}

static void any_edits_and_as_many_undos_give_back_the_same_document(void **state)
{
    ModelFixture *fixture = *state;
    int32_t all_steps = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        if (seed % 10 == 0)
            open_file(fixture, SOURCE_DIR "/levels/sea.tmj");
        else
            open_tiled_map(fixture);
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
        assert_true(stage_document_save(fixture->path.text, draft_document(fixture->draft), &(Error){0}));
        json_t *again = stage_document_load(fixture->path.text, &(Error){0});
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
    ModelFixture *fixture = *state;
    drag(fixture, 10, 15, 29, 15);
    for (int32_t x = 9; x <= 30; x++)
        assert_int_equal(tile(fixture, x, 15), x >= 10 && x <= 29 ? TILE_SOLID : TILE_EMPTY);
    assert_int_equal(fixture->draft->history.count, 20);
    assert_true(cursor_undo(&fixture->cursor));
    assert_int_equal(tile(fixture, 10, 15), TILE_EMPTY);
    drag(fixture, 10, FLOOR, 29, FLOOR);
    assert_true(cursor_redo(&fixture->cursor)); // painting ground on ground was no edit
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(any_edits_and_as_many_undos_give_back_the_same_document),
        MODEL_TEST(a_stroke_is_one_step_and_keeps_only_what_it_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
