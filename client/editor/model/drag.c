// What a press begins, what moving the cursor then does, and how it ends. cursor.h declares these.
#include "editor/model/cursor.h"

#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/tiles.h"

enum { SCATTER_CELLS = 2 }; // between the buttons that one drag puts down

static void erase(Cursor *cursor, Coord at)
{
    Draft *draft = cursor->draft;
    Coord cell = cell_of(at);
    if (cursor->drag == DRAG_ERASE && tiles_at(draft, cell) != TILE_EMPTY)
        cursor->drag = DRAG_ERASE_TILES;
    if (cursor->drag == DRAG_ERASE_TILES) {
        tiles_paint(draft, cells_between(cell, cell), TILE_EMPTY);
        return;
    }
    MapObject piece = palette_piece_at(cursor->palette, draft, at);
    if (piece.json && !piece_is(piece, OBJECT_ROOM)) {
        cursor->drag = DRAG_ERASE_PIECES;
        placement_remove(draft, piece);
    }
}

static void scatter(Cursor *cursor, Coord at)
{
    Coord gap = place_minus(cell_of(at), cursor->last_scattered);
    if (max_i32(abs_i32(gap.x), abs_i32(gap.y)) < SCATTER_CELLS)
        return;
    cursor->last_scattered = cell_of(at);
    placement_add(cursor->draft, cursor->brush, placement_box(cursor->draft, cursor->brush, at, at));
}

// A quick mouse leaps, and must miss nothing on the way.
static void sweep(Cursor *cursor, Coord from, void (*work)(Cursor *cursor, Coord at))
{
    Coord way = place_minus(cursor->at, from);
    int32_t steps = 1 + max_i32(abs_i32(way.x), abs_i32(way.y)) / (TILE_PIXELS / 2);
    for (int32_t step = 1; step <= steps; step++)
        work(cursor, place_plus(from, (Coord){scale_i32(way.x, step, steps), scale_i32(way.y, step, steps)}));
}

static void move_selection(Cursor *cursor)
{
    MapObject only = selection_only(&cursor->selection, cursor->draft);
    Coord by = place_minus(cell_of(cursor->at), cell_of(cursor->from));
    if (only.json) {
        placement_move(cursor->draft, cursor->palette, only, place_minus(cursor->at, cursor->from));
        return;
    }
    cursor->selection.cells = cursor->cells_before;
    selection_move(&cursor->selection, cursor->draft, by);
    cursor->selection.cells = area_moved(cursor->cells_before, by);
}

static void lay_block(Cursor *cursor, Area cells)
{
    tiles_paint(cursor->draft, cells, cursor->paint);
    placement_unbury(cursor->draft, cursor->palette, cells);
}

static void lay_line(Cursor *cursor, Coord from, Coord to)
{
    tiles_paint_line(cursor->draft, from, to, cursor->paint);
    placement_unbury(cursor->draft, cursor->palette, cells_between(from, to));
}

// These drags are made afresh from where they began, so that going back leaves no trace.
static void redo_drag(Cursor *cursor)
{
    Draft *draft = cursor->draft;
    Area span = cells_between(cell_of(cursor->from), cell_of(cursor->at));
    draft_abandon(draft);
    if (cursor->drag == DRAG_BLOCK)
        lay_block(cursor, span);
    else if (cursor->drag == DRAG_PUT)
        selection_set(&cursor->selection,
                      placement_add(draft, cursor->brush,
                                    placement_box(draft, cursor->brush, cursor->from, cursor->at)));
    else if (cursor->drag == DRAG_MOVE)
        move_selection(cursor);
    else if (cursor->drag == DRAG_HANDLE)
        handle_drag(draft, cursor->palette, selection_only(&cursor->selection, draft), cursor->handle,
                    cursor->from, cursor->at);
    else if (span.width > 1 || span.height > 1 || cursor->selection.cells.width > 0)
        selection_of_cells(&cursor->selection, draft, span);
}

static void continue_drag(Cursor *cursor, Coord before)
{
    if (cursor->drag == DRAG_PAINT)
        lay_line(cursor, cell_of(before), cell_of(cursor->at));
    else if (cursor->drag >= DRAG_ERASE && cursor->drag <= DRAG_ERASE_PIECES)
        sweep(cursor, before, erase);
    else if (cursor->drag == DRAG_SCATTER)
        sweep(cursor, before, scatter);
    else if (cursor->drag != DRAG_NONE && cursor->drag != DRAG_DONE)
        redo_drag(cursor);
}

static Drag begin_selecting(Cursor *cursor, Press press)
{
    MapObject piece = cursor_piece_under(cursor);
    if (area_holds(cursor->selection.cells, cell_of(cursor->at)) ||
        selection_has(&cursor->selection, piece.json))
        return DRAG_MOVE;
    if (!press.adds || !piece.json)
        selection_clear(&cursor->selection);
    if (piece.json)
        selection_add(&cursor->selection, piece.json);
    // A drag that begins in a wind or on a room's rim more likely means to gather what is there.
    bool is_backdrop = piece_is(piece, THING_WIND) || piece_is(piece, OBJECT_ROOM);
    return piece.json && (press.adds || !is_backdrop) ? DRAG_MOVE : DRAG_MARQUEE;
}

static Drag begin_putting(Cursor *cursor)
{
    MapObject piece = cursor_piece_under(cursor);
    const ObjectType *type = cursor->brush->type;
    // A crowd may stand on one patrol, and trees may overlap.
    bool on_it = (type->kind != THING_PUPPET && type->kind != OBJECT_DRESSING) ||
                 abs_i32(area_centre(piece.box).x - cursor->at.x) <= TILE_PIXELS * 3 / 4;
    if (on_it && palette_brush_of(cursor->palette, piece) == cursor->brush) {
        selection_set(&cursor->selection, piece.json);
        return DRAG_MOVE;
    }
    if (type->kind != THING_PICKUP || type->pickup != PICKUP_BUTTON)
        return DRAG_PUT;
    selection_clear(&cursor->selection);
    cursor->last_scattered = place_plus(cell_of(cursor->at), (Coord){SCATTER_CELLS, 0});
    return DRAG_SCATTER;
}

static Drag begin_drag(Cursor *cursor, Press press)
{
    Coord cell = cell_of(cursor->at);
    if (cursor->tool == TOOL_BLOCK)
        return DRAG_BLOCK;
    if (cursor->tool == TOOL_FILL) {
        bool fenced = area_holds(cursor->selection.cells, cell);
        tiles_fill(cursor->draft, cell, fenced ? cursor->selection.cells : tiles_whole(cursor->draft),
                   cursor->paint);
        return DRAG_DONE;
    }
    if (cursor->tool == TOOL_PASTE) {
        Area cells = cursor_paste_cells(cursor);
        if (!press.erases)
            clip_paste(&cursor->clip, cursor->draft, (Coord){cells.x, cells.y}, &cursor->selection);
        cursor->tool = press.adds ? TOOL_PASTE : TOOL_SELECT;
        return DRAG_DONE;
    }
    if (press.erases || cursor->tool == TOOL_ERASE)
        return DRAG_ERASE;
    if (cursor_handle_under(cursor, press.reach, &cursor->handle))
        return DRAG_HANDLE;
    if (cursor->tool == TOOL_SELECT)
        return begin_selecting(cursor, press);
    return cursor->brush->type ? begin_putting(cursor) : DRAG_PAINT;
}

void cursor_press(Cursor *cursor, Press press)
{
    cursor_release(cursor);
    cursor->from = cursor->at;
    cursor->paint = press.erases ? TILE_EMPTY : cursor->brush->tile;
    cursor->drag = begin_drag(cursor, press);
    cursor->cells_before = cursor->selection.cells;
    continue_drag(cursor, cursor->at);
}

void cursor_move(Cursor *cursor, Coord to)
{
    Coord before = cursor->at;
    cursor->at = (Coord){clamp_i32(to.x, 0, cursor->draft->width * TILE_PIXELS - 1),
                         clamp_i32(to.y, 0, cursor->draft->height * TILE_PIXELS - 1)};
    if (!place_equals(before, cursor->at))
        continue_drag(cursor, before);
}

void cursor_release(Cursor *cursor)
{
    cursor->drag = DRAG_NONE;
    draft_commit(cursor->draft);
    selection_prune(&cursor->selection, cursor->draft);
}

bool cursor_cancel(Cursor *cursor)
{
    if (cursor->drag != DRAG_NONE) {
        draft_abandon(cursor->draft);
        cursor->selection.cells = cursor->cells_before;
        cursor_release(cursor);
    } else if (cursor->tool == TOOL_PASTE) {
        cursor->tool = cursor->tool_before_paste;
    } else if (!selection_is_empty(&cursor->selection)) {
        selection_clear(&cursor->selection);
    } else {
        return false;
    }
    return true;
}
