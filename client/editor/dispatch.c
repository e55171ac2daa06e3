// What each command does.
#include "editor/bench.h"

#include "base/words.h"
#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/resize.h"
#include "editor/model/tiles.h"

// The start is moved only for as long as it takes to read the stage.
static Level *level_from_cursor(Bench *bench)
{
    Draft *draft = bench->draft;
    const Brush *start = palette_named(&bench->palette, "start");
    cursor_release(&bench->cursor);
    placement_add(draft, start, placement_box(draft, start, bench->cursor.at, bench->cursor.at));
    Level *level =
        level_from_document(bench->file.path.text, draft_document(draft), draft->cast, NULL, &(Error){0});
    draft_abandon(draft);
    if (level && level_assets_exist(level, &(Error){0}))
        return level;
    level_destroy(level);
    level = bench_playable_level(bench);
    if (level)
        bench_refuse(bench, TR("Tansy cannot stand there. Move the cursor to some open floor."));
    level_destroy(level);
    return NULL;
}

static void play(Bench *bench, Level *level)
{
    Error error = {0};
    if (!level)
        return;
    bench->pans = bench->scrubs = bench->trail_fell_short = false;
    bench->trail.count = 0;
    if (!test_play_open(&bench->test_play, bench->kit, bench->content, &bench->defaults, level, &error))
        bench_show_error(bench, error.text);
}

static void host(Bench *bench)
{
    Level *level = bench_playable_level(bench);
    if (level)
        saving_begin(bench, DO_HOST);
    level_destroy(level);
}

static void splice(Bench *bench, Axis axis, int32_t count)
{
    Place cell = cell_of(bench->cursor.at);
    cursor_choose(&bench->cursor, NULL);
    if (resize_at(bench->draft, axis, axis == ACROSS ? cell.x : cell.y, count) == 0)
        bench_refuse(bench,
                     count < 0 ? TR("The stage can be no smaller.") : TR("The stage can be no larger."));
    draft_commit(bench->draft);
    bench->trail.count = 0;
    cursor_move(&bench->cursor, bench->cursor.at);
}

static void zoom(Bench *bench, int32_t by)
{
    Vec cursor = camera_to_canvas(bench->camera, bench->cursor.at);
    bool at_cursor = rect_holds(CAMERA_WINDOW, cursor) && bench_shows_cursor(bench);
    camera_zoom(&bench->camera, by, at_cursor ? cursor : rect_centre(CAMERA_WINDOW));
}

static void go_to_first(Bench *bench, int32_t kind)
{
    Piece piece = piece_first(bench->draft, kind);
    if (piece.json)
        bench_go_to(bench, place_minus(area_feet(piece.box), (Place){0, 1}));
    else
        bench_refuse(bench, TR("The stage has none."));
}

static void follow_link(Bench *bench)
{
    Piece piece = cursor_piece_under(&bench->cursor);
    if (!piece.json)
        piece = selection_only(&bench->cursor.selection, bench->draft);
    for (int32_t at = 0; piece.type && at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        Piece linked =
            PROPERTIES[id].kind == VALUE_LINK ? piece_linked(bench->draft, piece.json, id) : (Piece){0};
        if (linked.json) {
            bench_go_to(bench, area_centre(linked.box));
            cursor_choose(&bench->cursor, linked.json);
            return;
        }
    }
    bench_refuse(bench, TR("Point at a piece that is tied to another."));
}

static void take_neighbour(Bench *bench, int32_t way)
{
    const Palette *palette = &bench->palette;
    bench_take_brush(
        bench,
        &palette->brushes[(bench->cursor.brush - palette->brushes + way + palette->count) % palette->count]);
}

static void unless(Bench *bench, bool done, const char *why_not)
{
    if (!done)
        bench_refuse(bench, why_not);
}

static void copy(Bench *bench, bool cuts)
{
    if (!cursor_copy(&bench->cursor)) {
        bench_refuse(bench, TR("Select something first."));
        return;
    }
    if (cuts)
        cursor_erase(&bench->cursor);
    bench_tell(bench, TR("Copied. Paste takes it up."));
}

static void paste(Bench *bench)
{
    Cursor *cursor = &bench->cursor;
    if (cursor->tool == TOOL_PASTE && bench_shows_cursor(bench)) {
        cursor_press(cursor, (Press){0});
        cursor_release(cursor);
        return;
    }
    cursor_take_tool(cursor, TOOL_PASTE);
    unless(bench, cursor->tool == TOOL_PASTE, TR("Nothing has been copied yet."));
}

static bool dispatch_edit(Bench *bench, CommandKind kind)
{
    Cursor *cursor = &bench->cursor;
    if (kind >= DO_SELECT && kind <= DO_ERASE) {
        cursor_take_tool(cursor, (Tool)(kind - DO_SELECT));
    } else if (kind == DO_PASTE) {
        paste(bench);
    } else if (kind == DO_COPY || kind == DO_CUT) {
        copy(bench, kind == DO_CUT);
    } else if (kind == DO_DELETE) {
        unless(bench, cursor_erase(cursor), TR("Select something first."));
    } else if (kind == DO_SELECT_ALL) {
        cursor_take_tool(cursor, TOOL_SELECT);
        selection_of_cells(&cursor->selection, bench->draft, tiles_whole(bench->draft));
    } else if (kind == DO_UNDO) {
        unless(bench, cursor_undo(cursor), TR("There is nothing to undo."));
    } else if (kind == DO_REDO) {
        unless(bench, cursor_redo(cursor), TR("There is nothing to redo."));
    } else if (kind == DO_TURN_ROUND) {
        unless(bench, cursor_turn_round(cursor), TR("Select something first."));
    } else if (kind >= DO_ADD_COLUMN && kind <= DO_DROP_ROW) {
        splice(bench, kind <= DO_DROP_COLUMN ? ACROSS : DOWN,
               kind == DO_ADD_COLUMN || kind == DO_ADD_ROW ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

static bool dispatch_view(Bench *bench, Command command)
{
    switch (command.kind) {
    case DO_SAMPLE:
        if (cursor_take_sample(&bench->cursor))
            bench_take_brush(bench, bench->cursor.brush);
        break;
    case DO_NEXT_BRUSH:
    case DO_PREVIOUS_BRUSH:
        take_neighbour(bench, command.kind == DO_NEXT_BRUSH ? 1 : -1);
        break;
    case DO_TAKE_BRUSH:
        bench_take_brush(bench, &bench->palette.brushes[command.which]);
        break;
    case DO_TAKE_SLOT:
        bench_take_brush(bench, bench->slots[command.which]);
        break;
    case DO_OPEN_DRAWER:
        bench->drawer = (Drawer)command.which;
        bench->drawer_top = 0;
        break;
    case DO_SCROLL_DRAWER:
        bench_scroll_drawer(bench, command.which);
        break;
    case DO_OPEN_PAGE:
        bench->page = (PanelPage)command.which;
        break;
    case DO_ZOOM_IN:
    case DO_ZOOM_OUT:
        zoom(bench, command.kind == DO_ZOOM_IN ? 1 : -1);
        break;
    case DO_SHOW_LEAP:
        bench->shows_leap = !bench->shows_leap;
        break;
    case DO_GO_TO_START:
    case DO_GO_TO_EXIT:
        go_to_first(bench, command.kind == DO_GO_TO_START ? THING_START : THING_EXIT);
        break;
    case DO_FOLLOW_LINK:
        follow_link(bench);
        break;
    case DO_NEXT_PROBLEM:
    case DO_SHOW_PROBLEM:
        bench_refresh(bench);
        bench_show_problem(bench, command.kind == DO_NEXT_PROBLEM ? bench->problem_shown + 1 : command.which);
        break;
    default:
        return false;
    }
    return true;
}

static void dispatch_other(Bench *bench, Command command)
{
    switch (command.kind) {
    case DO_NOTHING:
        break;
    case DO_WORK_ROW:
        panel_work(bench, command.which);
        break;
    case DO_END_TYPING:
        if (panel_take_typing(bench))
            bench_show_card(bench, CARD_NONE);
        break;
    case DO_PLAY:
        play(bench, level_from_cursor(bench));
        break;
    case DO_PLAY_FROM_START:
        play(bench, bench_playable_level(bench));
        break;
    case DO_PROVE:
        proving_begin(bench);
        break;
    case DO_STOP_PROVING:
        proving_stop(bench);
        break;
    case DO_WATCH_PROOF:
        proving_watch(bench);
        break;
    case DO_HOST:
        host(bench);
        break;
    case DO_SAVE:
    case DO_SAVE_AND_LEAVE:
        saving_begin(bench, command.kind == DO_SAVE ? DO_NOTHING : DO_LEAVE);
        break;
    case DO_SHOW_KEYS:
        bench_show_card(bench, CARD_KEYS);
        break;
    case DO_LEAVE:
        bench->quits = false;
        cursor_release(&bench->cursor);
        bench_show_card(bench, draft_file_has_unsaved(&bench->file, bench->draft) ? CARD_LEAVING_UNSAVED
                                                                                  : CARD_LEAVING);
        break;
    case DO_CLOSE_CARD:
        bench_show_card(bench, CARD_NONE);
        break;
    default:
        saving_answer(bench, command.kind);
        break;
    }
}

void bench_dispatch(Bench *bench, Command command)
{
    if (!dispatch_edit(bench, command.kind) && !dispatch_view(bench, command))
        dispatch_other(bench, command);
    bench_keep_camera(bench);
}
