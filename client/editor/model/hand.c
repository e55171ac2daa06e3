#include "editor/model/hand.h"

#include "editor/model/carpentry.h"
#include "editor/model/pieces.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

enum { STREW_CELLS = 2 };

Hand hand_open(Draft *draft, const Store *store)
{
    return (Hand){.draft = draft, .store = store, .tool = TOOL_PAINT, .stuff = store->stuffs};
}

void hand_close(Hand *hand)
{
    selection_clear(&hand->selection);
    clip_free(&hand->clip);
}

void hand_take_tool(Hand *hand, Tool tool)
{
    hand_release(hand);
    if (tool == TOOL_PASTE && hand->clip.size.x == 0)
        return;
    if (hand->tool != TOOL_PASTE)
        hand->tool_before_paste = hand->tool;
    if ((tool == TOOL_BLOCK || tool == TOOL_FILL) && hand->stuff->type)
        hand->stuff = hand->store->stuffs;
    if (tool != TOOL_SELECT && (tool != TOOL_FILL || hand->selection.cells.width == 0))
        selection_clear(&hand->selection);
    hand->tool = tool;
}

void hand_take_stuff(Hand *hand, const Stuff *stuff)
{
    bool suits = !stuff->type && (hand->tool == TOOL_BLOCK || hand->tool == TOOL_FILL);
    hand_take_tool(hand, suits ? hand->tool : TOOL_PAINT);
    hand->stuff = stuff;
}

Piece hand_piece_under(const Hand *hand)
{
    return store_pick(hand->store, hand->draft, hand->at, (Piece){0}, PROPERTY_COUNT);
}

bool hand_take_sample(Hand *hand)
{
    const Stuff *stuff = store_stuff_of(hand->store, hand_piece_under(hand));
    Tile tile = tiles_at(hand->draft, cell_of(hand->at));
    if (!stuff && tile < TILE_KIND_COUNT)
        stuff = store_named(hand->store, TILE_TYPES[tile].name);
    if (stuff)
        hand_take_stuff(hand, stuff);
    return stuff != NULL;
}

static void choose(Hand *hand, json_t *object)
{
    selection_clear(&hand->selection);
    if (object)
        selection_add(&hand->selection, object);
}

void hand_choose(Hand *hand, json_t *object)
{
    hand_release(hand);
    choose(hand, object);
}

bool hand_handle_under(const Hand *hand, int32_t reach, Handle *handle)
{
    Handles handles = handles_of(hand->draft, hand->store, selection_only(&hand->selection, hand->draft));
    for (const Handle *each = handles.each; each < handles.each + handles.count; each++)
        if (reach ? area_holds(area_grown((Area){each->at.x, each->at.y, 1, 1}, reach), hand->at)
                  : place_equals(cell_of(each->at), cell_of(hand->at))) {
            *handle = *each;
            return true;
        }
    return false;
}

Area hand_paste_cells(const Hand *hand)
{
    Place cell = cell_of(hand->at);
    return (Area){cell.x, cell.y - hand->clip.size.y + 1, hand->clip.size.x, hand->clip.size.y};
}

static void rub(Hand *hand, Place at)
{
    Draft *draft = hand->draft;
    Place cell = cell_of(at);
    Piece piece = hand->drag == DRAG_RUB_TILES
                      ? (Piece){0}
                      : store_pick(hand->store, draft, at, (Piece){0}, PROPERTY_COUNT);
    if (hand->drag == DRAG_RUB && tiles_at(draft, cell) != TILE_EMPTY)
        hand->drag = DRAG_RUB_TILES;
    if (hand->drag == DRAG_RUB_TILES) {
        tiles_paint(draft, cells_between(cell, cell), TILE_EMPTY);
    } else if (piece.json && !piece_is(piece, OBJECT_ROOM)) {
        hand->drag = DRAG_RUB_PIECES;
        carpentry_remove(draft, piece);
    }
}

static void strew(Hand *hand, Place at)
{
    Place gap = place_minus(cell_of(at), hand->last_strewn);
    if (max_i32(abs_i32(gap.x), abs_i32(gap.y)) < STREW_CELLS)
        return;
    hand->last_strewn = cell_of(at);
    carpentry_put(hand->draft, hand->stuff, carpentry_plan(hand->draft, hand->stuff, at, at));
}

// A quick mouse leaps, and must miss nothing on the way.
static void sweep(Hand *hand, Place from, void (*work)(Hand *hand, Place at))
{
    Place way = place_minus(hand->at, from);
    int32_t steps = 1 + max_i32(abs_i32(way.x), abs_i32(way.y)) / (TILE_PIXELS / 2);
    for (int32_t step = 1; step <= steps; step++)
        work(hand, place_plus(from, (Place){scale_i32(way.x, step, steps), scale_i32(way.y, step, steps)}));
}

static void move_selection(Hand *hand)
{
    Piece only = selection_only(&hand->selection, hand->draft);
    Place by = place_minus(cell_of(hand->at), cell_of(hand->from));
    if (only.json) {
        carpentry_move(hand->draft, hand->store, only, place_minus(hand->at, hand->from));
        return;
    }
    hand->selection.cells = hand->cells_before;
    selection_move(&hand->selection, hand->draft, by);
    hand->selection.cells = area_moved(hand->cells_before, by);
}

static void lay_block(Hand *hand, Area cells)
{
    tiles_paint(hand->draft, cells, hand->paint);
    carpentry_dig_out(hand->draft, hand->store, cells);
}

static void lay_line(Hand *hand, Place from, Place to)
{
    tiles_paint_line(hand->draft, from, to, hand->paint);
    carpentry_dig_out(hand->draft, hand->store, cells_between(from, to));
}

// These drags are made afresh from where they began, so that going back leaves no trace.
static void redo_drag(Hand *hand)
{
    Draft *draft = hand->draft;
    Area span = cells_between(cell_of(hand->from), cell_of(hand->at));
    draft_abandon(draft);
    if (hand->drag == DRAG_BLOCK)
        lay_block(hand, span);
    else if (hand->drag == DRAG_PUT)
        choose(hand,
               carpentry_put(draft, hand->stuff, carpentry_plan(draft, hand->stuff, hand->from, hand->at)));
    else if (hand->drag == DRAG_MOVE)
        move_selection(hand);
    else if (hand->drag == DRAG_HANDLE)
        handle_drag(draft, hand->store, selection_only(&hand->selection, draft), hand->handle, hand->from,
                    hand->at);
    else if (span.width > 1 || span.height > 1 || hand->selection.cells.width > 0)
        selection_of_cells(&hand->selection, draft, span);
}

static void go_on(Hand *hand, Place before)
{
    if (hand->drag == DRAG_PAINT)
        lay_line(hand, cell_of(before), cell_of(hand->at));
    else if (hand->drag >= DRAG_RUB && hand->drag <= DRAG_RUB_PIECES)
        sweep(hand, before, rub);
    else if (hand->drag == DRAG_STREW)
        sweep(hand, before, strew);
    else if (hand->drag != DRAG_NONE && hand->drag != DRAG_SPENT)
        redo_drag(hand);
}

static Drag begin_selecting(Hand *hand, Press press)
{
    Piece piece = hand_piece_under(hand);
    if (area_holds(hand->selection.cells, cell_of(hand->at)) || selection_has(&hand->selection, piece.json))
        return DRAG_MOVE;
    if (!press.adds || !piece.json)
        selection_clear(&hand->selection);
    if (piece.json)
        selection_add(&hand->selection, piece.json);
    // A drag that begins in a wind or on a room's rim more likely means to gather what is there.
    bool is_backdrop = piece_is(piece, THING_WIND) || piece_is(piece, OBJECT_ROOM);
    return piece.json && (press.adds || !is_backdrop) ? DRAG_MOVE : DRAG_MARQUEE;
}

static Drag begin_putting(Hand *hand)
{
    Piece piece = hand_piece_under(hand);
    const ObjectType *type = hand->stuff->type;
    // A crowd may stand on one patrol, and trees may overlap.
    bool on_it = (type->kind != THING_PUPPET && type->kind != OBJECT_DRESSING) ||
                 abs_i32(area_centre(piece.box).x - hand->at.x) <= TILE_PIXELS * 3 / 4;
    if (on_it && store_stuff_of(hand->store, piece) == hand->stuff) {
        choose(hand, piece.json);
        return DRAG_MOVE;
    }
    if (type->kind != THING_PICKUP || type->pickup != PICKUP_BUTTON)
        return DRAG_PUT;
    selection_clear(&hand->selection);
    hand->last_strewn = place_plus(cell_of(hand->at), (Place){STREW_CELLS, 0});
    return DRAG_STREW;
}

static Drag begin(Hand *hand, Press press)
{
    Place cell = cell_of(hand->at);
    if (hand->tool == TOOL_BLOCK)
        return DRAG_BLOCK;
    if (hand->tool == TOOL_FILL) {
        bool fenced = area_holds(hand->selection.cells, cell);
        tiles_fill(hand->draft, cell, fenced ? hand->selection.cells : tiles_whole(hand->draft), hand->paint);
        return DRAG_SPENT;
    }
    if (hand->tool == TOOL_PASTE) {
        Area cells = hand_paste_cells(hand);
        if (!press.rubs)
            clip_paste(&hand->clip, hand->draft, (Place){cells.x, cells.y}, &hand->selection);
        hand->tool = press.adds ? TOOL_PASTE : TOOL_SELECT;
        return DRAG_SPENT;
    }
    if (press.rubs || hand->tool == TOOL_ERASE)
        return DRAG_RUB;
    if (hand_handle_under(hand, press.reach, &hand->handle))
        return DRAG_HANDLE;
    if (hand->tool == TOOL_SELECT)
        return begin_selecting(hand, press);
    return hand->stuff->type ? begin_putting(hand) : DRAG_PAINT;
}

void hand_press(Hand *hand, Press press)
{
    hand_release(hand);
    hand->from = hand->at;
    hand->paint = press.rubs ? TILE_EMPTY : hand->stuff->tile;
    hand->drag = begin(hand, press);
    hand->cells_before = hand->selection.cells;
    go_on(hand, hand->at);
}

void hand_move(Hand *hand, Place to)
{
    Place before = hand->at;
    hand->at = (Place){clamp_i32(to.x, 0, hand->draft->width * TILE_PIXELS - 1),
                       clamp_i32(to.y, 0, hand->draft->height * TILE_PIXELS - 1)};
    if (!place_equals(before, hand->at))
        go_on(hand, before);
}

void hand_release(Hand *hand)
{
    hand->drag = DRAG_NONE;
    draft_commit(hand->draft);
    selection_prune(&hand->selection, hand->draft);
}

bool hand_cancel(Hand *hand)
{
    if (hand->drag != DRAG_NONE) {
        draft_abandon(hand->draft);
        hand->selection.cells = hand->cells_before;
        hand_release(hand);
    } else if (hand->tool == TOOL_PASTE) {
        hand->tool = hand->tool_before_paste;
    } else if (!selection_is_empty(&hand->selection)) {
        selection_clear(&hand->selection);
    } else {
        return false;
    }
    return true;
}

static bool has_selection_or_takes_one(Hand *hand)
{
    hand_release(hand);
    if (selection_is_empty(&hand->selection))
        choose(hand, hand_piece_under(hand).json);
    return !selection_is_empty(&hand->selection);
}

bool hand_erase(Hand *hand)
{
    hand_release(hand);
    if (selection_is_empty(&hand->selection)) {
        hand->drag = DRAG_RUB;
        rub(hand, hand->at);
        hand->drag = DRAG_NONE;
    }
    selection_erase(&hand->selection, hand->draft);
    return draft_commit(hand->draft);
}

bool hand_copy(Hand *hand)
{
    return has_selection_or_takes_one(hand) && clip_copy(&hand->clip, &hand->selection, hand->draft);
}

bool hand_turn_round(Hand *hand)
{
    if (!has_selection_or_takes_one(hand))
        return false;
    Pieces pieces = draft_pieces(hand->draft);
    for (const Piece *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (selection_has(&hand->selection, piece->json) && piece->type &&
            catalogue_gives(piece->type, PROPERTY_FACING))
            property_set_text(hand->draft, piece->json, PROPERTY_FACING,
                              piece_faces_left(*piece) ? "right" : "left");
    return draft_commit(hand->draft);
}

static bool travel_in_time(Hand *hand, bool (*step)(Draft *draft))
{
    hand_release(hand);
    bool stepped = step(hand->draft);
    hand->selection.cells = (Area){0};
    selection_prune(&hand->selection, hand->draft);
    return stepped;
}

bool hand_undo(Hand *hand)
{
    return travel_in_time(hand, draft_undo);
}

bool hand_redo(Hand *hand)
{
    return travel_in_time(hand, draft_redo);
}
