// The tool in the builder's hand, and what pressing, dragging and letting go do with it. The mouse and the
// keys both come here, in the map's pixels. All of one drag is one step to undo.
#pragma once

#include "editor/model/handles.h"
#include "editor/model/selection.h"

typedef enum { TOOL_SELECT, TOOL_PAINT, TOOL_BLOCK, TOOL_FILL, TOOL_ERASE, TOOL_PASTE, TOOL_COUNT } Tool;

typedef enum {
    DRAG_NONE,
    DRAG_PAINT,
    DRAG_BLOCK,
    DRAG_RUB, // until it meets a tile or a piece, and then it keeps to that sort
    DRAG_RUB_TILES,
    DRAG_RUB_PIECES,
    DRAG_PUT,
    DRAG_STREW,
    DRAG_MARQUEE,
    DRAG_MOVE,
    DRAG_HANDLE,
    DRAG_SPENT, // the press did it all
} Drag;

typedef struct {
    Draft *draft;
    const Store *store;
    Tool tool;
    Tool tool_before_paste;
    const Stuff *stuff;
    Selection selection;
    Clip clip;

    Place at;
    Drag drag;
    Place from, last_strewn;
    Tile paint;
    Area cells_before;
    Handle handle;
} Hand;

typedef struct {
    bool rubs;     // the other button: it erases, whatever the tool
    bool adds;     // to the selection
    int32_t reach; // how near a handle must be, in pixels; 0 means in the same cell
} Press;

// It borrows both.
Hand hand_open(Draft *draft, const Store *store);
void hand_close(Hand *hand);

// Each of these first finishes any drag.
void hand_take_tool(Hand *hand, Tool tool);
// With a tool that suits it.
void hand_take_stuff(Hand *hand, const Stuff *stuff);
// Whatever is under the hand. False if nothing is.
bool hand_take_sample(Hand *hand);
void hand_choose(Hand *hand, json_t *object);

void hand_press(Hand *hand, Press press);
void hand_move(Hand *hand, Place to);
void hand_release(Hand *hand);
// Takes back the drag, or else puts down the clip or the selection. False if there was none of these.
bool hand_cancel(Hand *hand);

Piece hand_piece_under(const Hand *hand);
// False if there is no handle there.
bool hand_handle_under(const Hand *hand, int32_t reach, Handle *handle);
// Of the clip, as it would be put down.
Area hand_paste_cells(const Hand *hand);

// Each is false if it had nothing to work on. With no selection, they take what is under the hand.
bool hand_erase(Hand *hand);
bool hand_copy(Hand *hand);
bool hand_turn_round(Hand *hand);
bool hand_undo(Hand *hand);
bool hand_redo(Hand *hand);
