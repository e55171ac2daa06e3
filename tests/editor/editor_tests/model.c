#include "editor_tests/model.h"

#include "editor/model/tiles.h"

#include <stdlib.h>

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

static void close_file(ModelFixture *fixture)
{
    cursor_close(&fixture->cursor);
    draft_file_close(&fixture->file);
    draft_destroy(fixture->draft);
    fixture->draft = NULL;
}

void open_file(ModelFixture *fixture, const char *path)
{
    Error error = {0};
    close_file(fixture);
    fixture->draft =
        draft_file_open(&fixture->file, path, path_format("%s/spares", fixture->folder.text).text,
                        &fixture->content->cast, &error);
    if (!fixture->draft)
        fail_msg("%s", error.text);
    palette_fill(&fixture->palette, fixture->draft);
    fixture->cursor = cursor_open(fixture->draft, &fixture->palette);
}

int model_fixture_open(void **state)
{
    ModelFixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->folder = scratch_create_home();
    fixture->path = path_format("%s/hill.tmj", fixture->folder.text);
    fixture->content = content_load(&(Error){0});
    open_file(fixture, fixture->path.text);
    return 0;
}

int model_fixture_close(void **state)
{
    ModelFixture *fixture = *state;
    close_file(fixture);
    content_destroy(fixture->content);
    scratch_remove(&fixture->folder);
    free(fixture);
    return 0;
}

void open_oddities(ModelFixture *fixture)
{
    json_t *document = stage_document_blank(96, 26);
    json_t *more = json_loads(ODDITIES, 0, NULL);
    json_t *over = json_deep_copy(json_array_get(json_object_get(document, "layers"), 0));
    json_object_set_new(over, "id", json_integer(10));
    json_array_set_new(json_object_get(over, "data"), 96 * 10 + 10, json_integer(0x80000000 + TILE_CRATE));
    json_array_extend(json_object_get(document, "layers"), json_object_get(more, "layers"));
    json_array_append_new(json_object_get(document, "layers"), over);
    json_object_update_missing(document, more);
    assert_true(stage_document_save(fixture->path.text, document, &(Error){0}));
    json_decref(more);
    json_decref(document);
    open_file(fixture, fixture->path.text);
}

static void drag_pixels(ModelFixture *fixture, Coord from, Coord to)
{
    cursor_move(&fixture->cursor, from);
    cursor_press(&fixture->cursor, (Press){0});
    cursor_move(&fixture->cursor, (Coord){(from.x + to.x) / 2, (from.y + to.y) / 2});
    cursor_move(&fixture->cursor, to);
    cursor_release(&fixture->cursor);
}

void drag(ModelFixture *fixture, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    drag_pixels(fixture, cell_centre((Coord){x, y}), cell_centre((Coord){to_x, to_y}));
}

MapObject chosen(ModelFixture *fixture)
{
    return selection_only(&fixture->cursor.selection, fixture->draft);
}

MapObject put(ModelFixture *fixture, const char *name, int32_t x, int32_t y)
{
    cursor_choose(&fixture->cursor, NULL);
    cursor_take_brush(&fixture->cursor, palette_named(&fixture->palette, name));
    drag(fixture, x, y, x, y);
    return chosen(fixture);
}

void drag_handle(ModelFixture *fixture, HandleKind kind, int32_t across, int32_t down)
{
    Handles handles = handles_of(fixture->draft, &fixture->palette, chosen(fixture));
    const Handle *handle = handles.each;
    while (handle->kind != kind)
        assert_true(++handle < handles.each + handles.count);
    Coord from = cell_of(handle->at);
    drag(fixture, from.x, from.y, from.x + across, from.y + down);
}

Tile tile(ModelFixture *fixture, int32_t x, int32_t y)
{
    return tiles_at(fixture->draft, (Coord){x, y});
}

void assert_playable(ModelFixture *fixture)
{
    if (!stage_check(draft_document(fixture->draft), &fixture->content->cast, &fixture->problems))
        fail_msg("%s: %s", fixture->problems.list[0].where, fixture->problems.list[0].cause);
}
