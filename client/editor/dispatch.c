// What each command does.
#include "editor/bench.h"

#include "base/translation.h"
#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/resize.h"
#include "editor/model/tiles.h"

// The start is moved only for as long as it takes to read the stage.
static Level *level_from_cursor(Editor *editor)
{
    Draft *draft = editor->draft;
    const Brush *start = palette_named(&editor->palette, "start");
    cursor_release(&editor->cursor);
    placement_add(draft, start, placement_box(draft, start, editor->cursor.at, editor->cursor.at));
    Level *level =
        level_from_document(editor->file.path.text, draft_document(draft), draft->cast, NULL, &(Error){0});
    draft_abandon(draft);
    if (level && level_check_assets(level, &(Error){0}))
        return level;
    level_destroy(level);
    level = bench_playable_level(editor);
    if (level)
        bench_refuse(editor, TR("Tansy cannot stand there. Move the cursor to some open floor."));
    level_destroy(level);
    return NULL;
}

static void play(Editor *editor, Level *level)
{
    Error error = {0};
    if (!level)
        return;
    editor->pans = editor->scrubs = editor->trail_fell_short = false;
    editor->trail.count = 0;
    if (!test_play_open(&editor->test_play, editor->kit, editor->content, &editor->defaults, level, &error))
        bench_show_error(editor, error.text);
}

static void host(Editor *editor)
{
    Level *level = bench_playable_level(editor);
    if (level)
        saving_begin(editor, DO_HOST);
    level_destroy(level);
}

static void splice(Editor *editor, Axis axis, int32_t count)
{
    Coord cell = cell_of(editor->cursor.at);
    cursor_choose(&editor->cursor, NULL);
    if (resize_at(editor->draft, axis, axis == ACROSS ? cell.x : cell.y, count) == 0)
        bench_refuse(editor,
                     count < 0 ? TR("The stage can be no smaller.") : TR("The stage can be no larger."));
    draft_commit(editor->draft);
    editor->trail.count = 0;
    cursor_move(&editor->cursor, editor->cursor.at);
}

static void zoom(Editor *editor, int32_t by)
{
    Vec cursor = camera_to_canvas(editor->camera, editor->cursor.at);
    bool at_cursor = rect_contains(CAMERA_WINDOW, cursor) && bench_shows_cursor(editor);
    camera_zoom(&editor->camera, by, at_cursor ? cursor : rect_centre(CAMERA_WINDOW));
}

static void go_to_first(Editor *editor, int32_t kind)
{
    MapObject piece = piece_first(editor->draft, kind);
    if (piece.json)
        bench_go_to(editor, place_minus(area_feet(piece.box), (Coord){0, 1}));
    else
        bench_refuse(editor, TR("The stage has none."));
}

static void follow_link(Editor *editor)
{
    MapObject piece = cursor_piece_under(&editor->cursor);
    if (!piece.json)
        piece = selection_only(&editor->cursor.selection, editor->draft);
    for (int32_t at = 0; piece.type && at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        MapObject linked = property_info(id)->kind == VALUE_LINK ? piece_linked(editor->draft, piece.json, id)
                                                                 : (MapObject){0};
        if (linked.json) {
            bench_go_to(editor, area_centre(linked.box));
            cursor_choose(&editor->cursor, linked.json);
            return;
        }
    }
    bench_refuse(editor, TR("Point at a piece that is tied to another."));
}

static void take_neighbour(Editor *editor, int32_t way)
{
    const Palette *palette = &editor->palette;
    bench_take_brush(
        editor,
        &palette->brushes[(editor->cursor.brush - palette->brushes + way + palette->count) % palette->count]);
}

static void unless(Editor *editor, bool done, const char *why_not)
{
    if (!done)
        bench_refuse(editor, why_not);
}

static void copy(Editor *editor, bool cuts)
{
    if (!cursor_copy(&editor->cursor)) {
        bench_refuse(editor, TR("Select something first."));
        return;
    }
    if (cuts)
        cursor_erase(&editor->cursor);
    bench_tell(editor, TR("Copied. Paste takes it up."));
}

static void paste(Editor *editor)
{
    Cursor *cursor = &editor->cursor;
    if (cursor->tool == TOOL_PASTE && bench_shows_cursor(editor)) {
        cursor_press(cursor, (Press){0});
        cursor_release(cursor);
        return;
    }
    cursor_take_tool(cursor, TOOL_PASTE);
    unless(editor, cursor->tool == TOOL_PASTE, TR("Nothing has been copied yet."));
}

static bool dispatch_edit(Editor *editor, CommandKind kind)
{
    Cursor *cursor = &editor->cursor;
    if (kind >= DO_SELECT && kind <= DO_ERASE) {
        cursor_take_tool(cursor, (Tool)(kind - DO_SELECT));
    } else if (kind == DO_PASTE) {
        paste(editor);
    } else if (kind == DO_COPY || kind == DO_CUT) {
        copy(editor, kind == DO_CUT);
    } else if (kind == DO_DELETE) {
        unless(editor, cursor_erase(cursor), TR("Select something first."));
    } else if (kind == DO_SELECT_ALL) {
        cursor_take_tool(cursor, TOOL_SELECT);
        selection_of_cells(&cursor->selection, editor->draft, tiles_whole(editor->draft));
    } else if (kind == DO_UNDO) {
        unless(editor, cursor_undo(cursor), TR("There is nothing to undo."));
    } else if (kind == DO_REDO) {
        unless(editor, cursor_redo(cursor), TR("There is nothing to redo."));
    } else if (kind == DO_TURN_ROUND) {
        unless(editor, cursor_turn_round(cursor), TR("Select something first."));
    } else if (kind >= DO_ADD_COLUMN && kind <= DO_DROP_ROW) {
        splice(editor, kind <= DO_DROP_COLUMN ? ACROSS : DOWN,
               kind == DO_ADD_COLUMN || kind == DO_ADD_ROW ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

static bool dispatch_view(Editor *editor, Command command)
{
    switch (command.kind) {
    case DO_SAMPLE:
        if (cursor_take_sample(&editor->cursor))
            bench_take_brush(editor, editor->cursor.brush);
        break;
    case DO_NEXT_BRUSH:
    case DO_PREVIOUS_BRUSH:
        take_neighbour(editor, command.kind == DO_NEXT_BRUSH ? 1 : -1);
        break;
    case DO_TAKE_BRUSH:
        bench_take_brush(editor, &editor->palette.brushes[command.which]);
        break;
    case DO_TAKE_SLOT:
        bench_take_brush(editor, editor->slots[command.which]);
        break;
    case DO_OPEN_DRAWER:
        editor->drawer = (Drawer)command.which;
        editor->drawer_top = 0;
        break;
    case DO_SCROLL_DRAWER:
        bench_scroll_drawer(editor, command.which);
        break;
    case DO_OPEN_PAGE:
        editor->page = (PanelPage)command.which;
        break;
    case DO_ZOOM_IN:
    case DO_ZOOM_OUT:
        zoom(editor, command.kind == DO_ZOOM_IN ? 1 : -1);
        break;
    case DO_SHOW_LEAP:
        editor->shows_leap = !editor->shows_leap;
        break;
    case DO_GO_TO_START:
    case DO_GO_TO_EXIT:
        go_to_first(editor, command.kind == DO_GO_TO_START ? THING_START : THING_EXIT);
        break;
    case DO_FOLLOW_LINK:
        follow_link(editor);
        break;
    case DO_NEXT_PROBLEM:
    case DO_SHOW_PROBLEM:
        bench_refresh(editor);
        bench_show_problem(editor,
                           command.kind == DO_NEXT_PROBLEM ? editor->problem_shown + 1 : command.which);
        break;
    default:
        return false;
    }
    return true;
}

static void dispatch_other(Editor *editor, Command command)
{
    switch (command.kind) {
    case DO_NOTHING:
        break;
    case DO_WORK_ROW:
        panel_work(editor, command.which);
        break;
    case DO_END_TYPING:
        if (panel_take_typing(editor))
            bench_show_card(editor, CARD_NONE);
        break;
    case DO_PLAY:
        play(editor, level_from_cursor(editor));
        break;
    case DO_PLAY_FROM_START:
        play(editor, bench_playable_level(editor));
        break;
    case DO_PROVE:
        proving_begin(editor);
        break;
    case DO_STOP_PROVING:
        proving_stop(editor);
        break;
    case DO_WATCH_PROOF:
        proving_watch(editor);
        break;
    case DO_HOST:
        host(editor);
        break;
    case DO_SAVE:
    case DO_SAVE_AND_LEAVE:
        saving_begin(editor, command.kind == DO_SAVE ? DO_NOTHING : DO_LEAVE);
        break;
    case DO_SHOW_KEYS:
        bench_show_card(editor, CARD_KEYS);
        break;
    case DO_LEAVE:
        editor->quits = false;
        cursor_release(&editor->cursor);
        bench_show_card(editor, draft_file_has_unsaved(&editor->file, editor->draft) ? CARD_LEAVING_UNSAVED
                                                                                     : CARD_LEAVING);
        break;
    case DO_CLOSE_CARD:
        bench_show_card(editor, CARD_NONE);
        break;
    default:
        saving_answer(editor, command.kind);
        break;
    }
}

void bench_dispatch(Editor *editor, Command command)
{
    if (!dispatch_edit(editor, command.kind) && !dispatch_view(editor, command))
        dispatch_other(editor, command);
    bench_keep_camera(editor);
}
