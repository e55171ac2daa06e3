// The cursor and its tool: what pressing, dragging and releasing do to the draft. The mouse and the keyboard
// both drive it, in the map's pixels. One drag is one undo step.
#pragma once

#include "editor/model/palette.h"
#include "editor/model/selection.h"

// The handles that can be dragged on a selected object. Which it has follows from its type.
typedef enum {
    HANDLE_LEFT,
    HANDLE_RIGHT,
    HANDLE_TOP,
    HANDLE_BOTTOM,
    HANDLE_PATH,     // travel_x and travel_y
    HANDLE_VELOCITY, // speed_x and speed_y
    HANDLE_LINK
} HandleKind;

// Each lies in a cell of its own, so that the keyboard cursor can reach it.
typedef struct {
    HandleKind kind;
    PropertyId link; // for HANDLE_LINK
    Coord at;
} Handle;

typedef struct {
    Handle items[HANDLE_LINK + OBJECT_PROPERTY_CAP];
    int32_t count;
} Handles;

Handles handles_of(Draft *draft, const Palette *palette, MapObject object);

typedef enum { TOOL_SELECT, TOOL_PAINT, TOOL_BLOCK, TOOL_FILL, TOOL_ERASE, TOOL_PASTE, TOOL_COUNT } Tool;

typedef enum {
    DRAG_NONE,
    DRAG_PAINT,
    DRAG_BLOCK,
    DRAG_ERASE, // becomes one of the next two at the first tile or object that it meets
    DRAG_ERASE_TILES,
    DRAG_ERASE_OBJECTS,
    DRAG_PLACE,
    DRAG_SCATTER, // places a row of objects
    DRAG_MARQUEE,
    DRAG_MOVE,
    DRAG_HANDLE,
    DRAG_DONE, // the press did everything, and moving does nothing more
} Drag;

typedef struct {
    Draft *draft;
    const Palette *palette;
    Tool tool;
    Tool tool_before_paste;
    const Brush *brush;
    Selection selection;
    Clipboard clipboard;
    Coord at;

    // The drag in progress.
    Drag drag;
    Coord from, last_scattered;
    Tile paint;
    Area cells_before; // the selection's, when the drag began
    Handle handle;
    Selection enclosed_before; // what was inside set pieces
} Cursor;

typedef struct {
    bool erases;   // the right button: it erases with any tool
    bool adds;     // to the selection; or keeps the paste tool
    int32_t reach; // how near a handle must be, in pixels; 0 means in the same cell
} Press;

// It borrows both arguments.
Cursor cursor_open(Draft *draft, const Palette *palette);
void cursor_close(Cursor *cursor);

void cursor_press(Cursor *cursor, Press press);
void cursor_move(Cursor *cursor, Coord to);
// Ends any drag, and commits its edits.
void cursor_release(Cursor *cursor);
// Cancels the drag, or else the paste tool, or else the selection. False if there was none of these.
bool cursor_cancel(Cursor *cursor);

MapObject cursor_object_under(const Cursor *cursor);
MapObject cursor_set_piece_under(const Cursor *cursor);
// The one selected object, if that is the whole selection.
MapObject cursor_selected(const Cursor *cursor);
// False if the selected object has no handle there.
bool cursor_handle_under(const Cursor *cursor, int32_t reach, Handle *handle);
// The cells that pasting would cover.
Area cursor_paste_cells(const Cursor *cursor);

// The remaining functions first end any drag.

void cursor_set_tool(Cursor *cursor, Tool tool);
// Also switches to a tool that can use the brush.
void cursor_set_brush(Cursor *cursor, const Brush *brush);
// The eyedropper: sets the brush to whatever is under the cursor. False if nothing is.
bool cursor_pick_brush(Cursor *cursor);
// NULL selects nothing.
void cursor_select(Cursor *cursor, json_t *json);

// These act on the selection, or else on what is under the cursor. False if there was nothing to act on.
bool cursor_erase(Cursor *cursor);
bool cursor_copy(Cursor *cursor);
bool cursor_flip(Cursor *cursor);

bool cursor_undo(Cursor *cursor);
bool cursor_redo(Cursor *cursor);
