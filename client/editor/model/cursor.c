#include "editor/model/cursor.h"

#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

Cursor cursor_open(Draft *draft, const Palette *palette)
{
    return (Cursor){.draft = draft, .palette = palette, .tool = TOOL_PAINT, .brush = palette->brushes};
}

void cursor_close(Cursor *cursor)
{
    selection_clear(&cursor->selection);
    clip_free(&cursor->clip);
}

void cursor_take_tool(Cursor *cursor, Tool tool)
{
    cursor_release(cursor);
    if (tool == TOOL_PASTE && cursor->clip.size.x == 0)
        return;
    if (cursor->tool != TOOL_PASTE)
        cursor->tool_before_paste = cursor->tool;
    if ((tool == TOOL_BLOCK || tool == TOOL_FILL) && cursor->brush->type)
        cursor->brush = cursor->palette->brushes;
    if (tool != TOOL_SELECT && (tool != TOOL_FILL || cursor->selection.cells.width == 0))
        selection_clear(&cursor->selection);
    cursor->tool = tool;
}

void cursor_take_brush(Cursor *cursor, const Brush *brush)
{
    bool suits = !brush->type && (cursor->tool == TOOL_BLOCK || cursor->tool == TOOL_FILL);
    cursor_take_tool(cursor, suits ? cursor->tool : TOOL_PAINT);
    cursor->brush = brush;
}

MapObject cursor_piece_under(const Cursor *cursor)
{
    return palette_piece_at(cursor->palette, cursor->draft, cursor->at);
}

bool cursor_take_sample(Cursor *cursor)
{
    const Brush *brush = palette_brush_of(cursor->palette, cursor_piece_under(cursor));
    Tile tile = tiles_at(cursor->draft, cell_of(cursor->at));
    if (!brush && tile < TILE_KIND_COUNT)
        brush = palette_named(cursor->palette, TILE_TYPES[tile].name);
    if (brush)
        cursor_take_brush(cursor, brush);
    return brush != NULL;
}

void cursor_choose(Cursor *cursor, json_t *object)
{
    cursor_release(cursor);
    selection_set(&cursor->selection, object);
}

bool cursor_handle_under(const Cursor *cursor, int32_t reach, Handle *handle)
{
    Handles handles =
        handles_of(cursor->draft, cursor->palette, selection_only(&cursor->selection, cursor->draft));
    for (const Handle *each = handles.each; each < handles.each + handles.count; each++)
        if (reach ? area_holds(area_grown((Area){each->at.x, each->at.y, 1, 1}, reach), cursor->at)
                  : place_equals(cell_of(each->at), cell_of(cursor->at))) {
            *handle = *each;
            return true;
        }
    return false;
}

Area cursor_paste_cells(const Cursor *cursor)
{
    Coord cell = cell_of(cursor->at);
    return (Area){cell.x, cell.y - cursor->clip.size.y + 1, cursor->clip.size.x, cursor->clip.size.y};
}

static bool has_selection_or_takes_one(Cursor *cursor)
{
    cursor_release(cursor);
    if (selection_is_empty(&cursor->selection))
        selection_set(&cursor->selection, cursor_piece_under(cursor).json);
    return !selection_is_empty(&cursor->selection);
}

bool cursor_erase(Cursor *cursor)
{
    cursor_release(cursor);
    Coord cell = cell_of(cursor->at);
    MapObject under = cursor_piece_under(cursor);
    if (!selection_is_empty(&cursor->selection))
        selection_erase(&cursor->selection, cursor->draft);
    else if (tiles_at(cursor->draft, cell) != TILE_EMPTY)
        tiles_paint(cursor->draft, cells_between(cell, cell), TILE_EMPTY);
    else if (!piece_is(under, OBJECT_ROOM))
        placement_remove(cursor->draft, under);
    return draft_commit(cursor->draft);
}

bool cursor_copy(Cursor *cursor)
{
    return has_selection_or_takes_one(cursor) && clip_copy(&cursor->clip, &cursor->selection, cursor->draft);
}

bool cursor_turn_round(Cursor *cursor)
{
    if (!has_selection_or_takes_one(cursor))
        return false;
    MapObjects pieces = draft_pieces(cursor->draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (selection_has(&cursor->selection, piece->json) && piece->type &&
            object_type_has(piece->type, PROPERTY_FACING))
            property_set_text(cursor->draft, piece->json, PROPERTY_FACING,
                              piece_faces_left(*piece) ? "right" : "left");
    return draft_commit(cursor->draft);
}

static bool step_history(Cursor *cursor, bool (*step)(Draft *draft))
{
    cursor_release(cursor);
    bool stepped = step(cursor->draft);
    cursor->selection.cells = (Area){0};
    selection_prune(&cursor->selection, cursor->draft);
    return stepped;
}

bool cursor_undo(Cursor *cursor)
{
    return step_history(cursor, draft_undo);
}

bool cursor_redo(Cursor *cursor)
{
    return step_history(cursor, draft_redo);
}
