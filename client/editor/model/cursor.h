// The cursor and the tool that it holds, and what pressing, dragging and letting go do with it. The mouse and
// the keys both come here, in the map's pixels. All of one drag is one step to undo.
#pragma once

#include "editor/model/handles.h"
#include "editor/model/selection.h"

typedef enum { TOOL_SELECT, TOOL_PAINT, TOOL_BLOCK, TOOL_FILL, TOOL_ERASE, TOOL_PASTE, TOOL_COUNT } Tool;

typedef enum {
    DRAG_NONE,
    DRAG_PAINT,
    DRAG_BLOCK,
    DRAG_ERASE, // until it meets a tile or a piece, and then it keeps to that sort
    DRAG_ERASE_TILES,
    DRAG_ERASE_PIECES,
    DRAG_PUT,
    DRAG_SCATTER,
    DRAG_MARQUEE,
    DRAG_MOVE,
    DRAG_HANDLE,
    DRAG_DONE, // the press did it all
} Drag;

typedef struct {
    Draft *draft;
    const Palette *palette;
    Tool tool;
    Tool tool_before_paste;
    const Brush *brush;
    Selection selection;
    Clip clip;

    Coord at;
    Drag drag; // the rest are about this
    Coord from, last_scattered;
    Tile paint;
    Area cells_before; // the selection's
    Handle handle;
} Cursor;

typedef struct {
    bool erases;   // the other button: it erases, whatever the tool
    bool adds;     // to the selection
    int32_t reach; // how near a handle must be, in pixels; 0 means in the same cell
} Press;

// It borrows both.
Cursor cursor_open(Draft *draft, const Palette *palette);
void cursor_close(Cursor *cursor);

// Each of these first finishes any drag.
void cursor_take_tool(Cursor *cursor, Tool tool);
// With a tool that suits it.
void cursor_take_brush(Cursor *cursor, const Brush *brush);
// Whatever is under the cursor becomes the brush. False if nothing is.
bool cursor_take_sample(Cursor *cursor);
void cursor_choose(Cursor *cursor, json_t *object);

// These four are in drag.c.
void cursor_press(Cursor *cursor, Press press);
void cursor_move(Cursor *cursor, Coord to);
void cursor_release(Cursor *cursor);
// Takes back the drag, or else puts down the clip or the selection. False if there was none of these.
bool cursor_cancel(Cursor *cursor);

MapObject cursor_piece_under(const Cursor *cursor);
// False if there is no handle there.
bool cursor_handle_under(const Cursor *cursor, int32_t reach, Handle *handle);
// Of the clip, as it would be put down.
Area cursor_paste_cells(const Cursor *cursor);

// Each is false if it had nothing to work on. With no selection, they take what is under the cursor.
bool cursor_erase(Cursor *cursor);
bool cursor_copy(Cursor *cursor);
bool cursor_turn_round(Cursor *cursor);
bool cursor_undo(Cursor *cursor);
bool cursor_redo(Cursor *cursor);
