#include "editor/editor.h"

#include "base/translation.h"
#include "editor/model/placement.h"
#include "editor/model/resize.h"
#include "editor/model/route_order.h"
#include "editor/model/set_pieces.h"

#include <stdlib.h>
#include <string.h>

#define BRUSH_ICON_SIDE 50.0F

static bool load_icons(Editor *editor, Error *error)
{
    Canvas *canvas = editor->workspace.ui->canvas;
    for (CommandKind kind = DO_SELECT; kind < KEYED_COMMAND_COUNT; kind++) {
        if (!COMMANDS[kind].icon)
            continue;
        editor->command_icons[kind] =
            sprite_load_group(canvas, "editor/tools.svg", COMMANDS[kind].icon, 1, error);
        if (!editor->command_icons[kind])
            return false;
    }
    editor->brush_icons = brush_sprites_create(canvas, &editor->workspace.palette, BRUSH_ICON_SIDE, 1);
    if (!editor->brush_icons)
        return error_set(error, TR("out of memory"));
    brush_sprites_measure(editor->brush_icons, &editor->workspace.palette);
    return true;
}

Editor *editor_create(const ScreenArgs *args, Error *error)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    Workspace *workspace = &editor->workspace;
    if (!workspace_open(workspace, args->ui, args->content, args->path, error)) {
        free(editor);
        return NULL;
    }
    editor->defaults = *args->defaults;
    editor->viewport = viewport_open(workspace);
    editor->display = (StageDisplay){.workspace = workspace, .viewport = &editor->viewport};
    editor->palette = palette_pane_open(workspace);
    editor->properties = (PropertyPane){.workspace = workspace, .viewport = &editor->viewport};
    editor->problems = (ProblemPane){.workspace = workspace, .viewport = &editor->viewport};
    if (!load_icons(editor, error)) {
        editor_destroy(editor);
        return NULL;
    }
    workspace_notify(workspace, TR("Choose something in the palette, and draw on the stage. P plays it."));
    if (workspace->file.recovered)
        editor_open_dialog(editor, DIALOG_RECOVER);
    else if (workspace->file.notice.text[0])
        editor_show_error(editor, workspace->file.notice.text);
    return editor;
}

void editor_destroy(Editor *editor)
{
    if (editor->test_play.session)
        test_play_close(&editor->test_play, editor->workspace.ui);
    proof_close(&editor->proof);
    stage_display_close(&editor->display);
    brush_sprites_destroy(editor->brush_icons);
    workspace_close(&editor->workspace);
    free(editor);
}

// Layout.

static bool is_active(const Editor *editor, CommandKind kind)
{
    if (kind == DO_TOGGLE_JUMP)
        return !editor->display.hides_jump;
    return kind == command_of_tool(editor->workspace.cursor.tool);
}

static bool is_disabled(const Workspace *workspace, CommandKind kind)
{
    const History *history = &workspace->draft->history;
    switch (kind) {
    case DO_UNDO:
        return history->done == 0;
    case DO_REDO:
        return history->done == history->count;
    case DO_COPY:
    case DO_DELETE:
        return selection_is_empty(&workspace->cursor.selection);
    case DO_PASTE:
        return workspace->cursor.clipboard.size.x == 0;
    default:
        return false;
    }
}

static void add_buttons(Editor *editor, const CommandKind *kinds, int count, Rect rect)
{
    for (const CommandKind *kind = kinds; kind < kinds + count; kind++, rect.x += rect.width + 4) {
        const CommandInfo *info = &COMMANDS[*kind];
        // The mouse has left the stage to reach the button, so there is no cursor to play from.
        Widget button = {.kind = WIDGET_BUTTON,
                         .pane = PANE_TOOLBAR,
                         .rect = rect,
                         .command = {*kind == DO_PLAY ? DO_PLAY_FROM_START : *kind, 0},
                         .key_name = TR(info->key_name),
                         .help = TR(info->help),
                         .icon = editor->command_icons[*kind],
                         .active = is_active(editor, *kind),
                         .disabled = is_disabled(&editor->workspace, *kind)};
        bool returns = *kind == DO_HOST && editor->room_note.text[0];
        if (returns)
            button.help = TR("Saves the stage, and takes it back to the green room.");
        widgets_add(&editor->widgets, button, returns ? TR("Return") : TR(info->label));
    }
}

static void lay_out_toolbars(Editor *editor)
{
    static const CommandKind TOOLS[] = {DO_SELECT, DO_PAINT, DO_BLOCK, DO_FILL, DO_ERASE};
    static const CommandKind STEPS[] = {DO_UNDO, DO_REDO};
    static const CommandKind PLAYS[] = {DO_PLAY, DO_PLAY_BOT};
    static const CommandKind ACTIONS[] = {DO_PROVE, DO_HOST, DO_SAVE};
    static const CommandKind WINDOW[] = {DO_SHOW_KEYS, DO_LEAVE};
    static const CommandKind BOTTOM[] = {DO_COPY,        DO_PASTE,    DO_DELETE,
                                         DO_TOGGLE_JUMP, DO_ZOOM_OUT, DO_ZOOM_IN};
    add_buttons(editor, TOOLS, COUNT_OF(TOOLS), (Rect){7, 6, 90, 40});
    add_buttons(editor, STEPS, COUNT_OF(STEPS), (Rect){482, 6, 90, 40});
    add_buttons(editor, PLAYS, COUNT_OF(PLAYS), (Rect){675, 6, 81, 40});
    add_buttons(editor, ACTIONS, COUNT_OF(ACTIONS), (Rect){845, 6, 90, 40});
    add_buttons(editor, WINDOW, COUNT_OF(WINDOW), (Rect){1133, 6, 68, 40});
    add_buttons(editor, BOTTOM, COUNT_OF(BOTTOM), (Rect){679, 643, 56, 42});
}

const Widget *editor_lay_out(Editor *editor)
{
    Widgets *widgets = &editor->widgets;
    widgets->count = 0;
    lay_out_toolbars(editor);
    palette_pane_lay_out(&editor->palette, widgets);
    property_pane_lay_out(&editor->properties, widgets);
    problem_pane_lay_out(&editor->problems, widgets);
    dialog_lay_out(&editor->dialog, widgets);

    Pane pane = editor->dialog.kind != DIALOG_NONE ? PANE_DIALOG : editor->focused_pane;
    Command *focus = pane == PANE_DIALOG ? &editor->dialog.focus : &editor->focus;
    const Widget *widget = widgets_find(widgets, pane, *focus);
    if (!widget)
        widget = widgets_first(widgets, pane);
    if (widget)
        *focus = widget->command;
    else
        editor->focused_pane = PANE_STAGE;
    return widget;
}

// Dialogs.

static void end_drags(Editor *editor)
{
    cursor_release(&editor->workspace.cursor);
    editor->viewport.pan = PAN_NONE;
}

void editor_open_dialog(Editor *editor, DialogKind kind)
{
    end_drags(editor);
    dialog_open(&editor->dialog, kind);
}

void editor_show_error(Editor *editor, const char *message)
{
    ui_play_sound(editor->workspace.ui, SOUND_MENU_REFUSE);
    editor_open_dialog(editor, DIALOG_ERROR);
    editor->dialog.body = ui_format("%s", message);
}

static void edit_row(Editor *editor, int32_t row)
{
    char text[DIALOG_TEXT_SIZE];
    if (!property_pane_typed_value(&editor->properties, row, text, sizeof text)) {
        property_pane_step(&editor->properties, row, 1);
        return;
    }
    end_drags(editor);
    editor->typed_row = row;
    dialog_open_field(&editor->dialog, property_row_label(row), property_row_typing_help(row).text, text);
}

// Text that was left as it was is not written, since it may be a default, or longer than the field.
static void accept_text(Editor *editor)
{
    const EditorDialog *dialog = &editor->dialog;
    if (strcmp(dialog->typed, dialog->initial) == 0 ||
        property_pane_set_typed(&editor->properties, editor->typed_row, dialog->typed))
        editor_open_dialog(editor, DIALOG_NONE);
}

// Saving.

static void write_file(Editor *editor, bool (*save)(DraftFile *, Draft *, Error *))
{
    Workspace *workspace = &editor->workspace;
    Error error = {0};
    route_order_sort(workspace->draft);
    draft_commit(workspace->draft);
    if (!save(&workspace->file, workspace->draft, &error)) {
        editor_show_error(
            editor,
            ui_format(TR("The stage was not saved. Your work is still in the editor.\n%s"), error.text).text);
        return;
    }
    editor_open_dialog(editor, DIALOG_NONE);
    workspace_refresh(workspace);
    ui_play_sound(workspace->ui, SOUND_CHALK_MARK);
    workspace_notify(workspace,
                     ui_format(workspace->preview.problems.count ? TR("Saved as %s. It still has problems.")
                                                                 : TR("Saved as %s."),
                               draft_file_name(&workspace->file))
                         .text);
    editor->result = editor->on_saved;
}

static void save(Editor *editor, ScreenResult on_saved)
{
    end_drags(editor);
    editor->on_saved = on_saved;
    if (draft_file_changed_on_disk(&editor->workspace.file))
        editor_open_dialog(editor, DIALOG_CONFLICT);
    else
        write_file(editor, draft_file_save);
}

static void reload(Editor *editor)
{
    Error error = {0};
    editor_open_dialog(editor, DIALOG_NONE);
    if (!workspace_reload(&editor->workspace, &error))
        editor_show_error(editor, error.text);
}

static void ask_before_leaving(Editor *editor)
{
    end_drags(editor);
    editor->on_leaving = SCREEN_DONE;
    editor_open_dialog(editor,
                       workspace_has_unsaved(&editor->workspace) ? DIALOG_LEAVE_UNSAVED : DIALOG_LEAVE);
}

static void recover_autosave(Editor *editor)
{
    editor_open_dialog(editor, DIALOG_NONE);
    draft_file_recover(&editor->workspace.file, editor->workspace.draft);
    workspace_notify(&editor->workspace, TR("Your work is restored, and not yet saved."));
}

static void discard_autosave(Editor *editor, ScreenResult then)
{
    editor_open_dialog(editor, DIALOG_NONE);
    draft_file_discard_autosave(&editor->workspace.file, editor->workspace.draft);
    editor->result = then;
}

// Playing, proving and hosting.

// NULL, with the first problem shown, unless the stage can be played. The caller owns it.
static Level *playable_level(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    end_drags(editor);
    workspace_refresh(workspace);
    if (workspace->preview.problems.count > 0) {
        problem_pane_visit(&editor->problems, 0);
        workspace_refuse(workspace, ui_format(TR("Fix this first. %s"), workspace->message.text).text);
        return NULL;
    }
    Error error = {0};
    Level *level = level_from_document(workspace->file.path.text, draft_document(workspace->draft),
                                       workspace->draft->cast, NULL, &error);
    if (!level)
        editor_show_error(editor, error.text);
    return level;
}

// The start is moved only for as long as it takes to build the level.
static Level *level_starting_at_cursor(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    Draft *draft = workspace->draft;
    const Brush *start = palette_find(&workspace->palette, "start");
    end_drags(editor);
    placement_add(draft, start, placement_box(draft, start, workspace->cursor.at, workspace->cursor.at));
    Level *level =
        level_from_document(workspace->file.path.text, draft_document(draft), draft->cast, NULL, &(Error){0});
    draft_rollback(draft);
    if (level && level_check_assets(level, &(Error){0}))
        return level;
    level_destroy(level);
    level = playable_level(editor);
    if (level)
        workspace_refuse(workspace, TR("Tansy cannot stand there. Move the cursor to some open floor."));
    level_destroy(level);
    return NULL;
}

static void play(Editor *editor, Level *level, TestPlayMode mode)
{
    Workspace *workspace = &editor->workspace;
    Error error = {0};
    if (!level)
        return;
    workspace->trail_failed = false;
    workspace->trail.count = 0;
    if (!test_play_open(&editor->test_play, workspace->ui, workspace->content, &editor->defaults, level, mode,
                        &error))
        editor_show_error(editor, error.text);
}

static void play_duel(Editor *editor)
{
    workspace_refresh(&editor->workspace);
    if (workspace_is_duel_stage(&editor->workspace))
        play(editor, playable_level(editor), (TestPlayMode){.against_bot = true, .duel = true});
    else
        workspace_refuse(&editor->workspace, TR("This is not a duel stage. The Stage page can make it one."));
}

static bool is_playable(Editor *editor)
{
    Level *level = playable_level(editor);
    bool playable = level;
    level_destroy(level);
    return playable;
}

static void ask_for_role(Editor *editor, DialogKind kind)
{
    if (is_playable(editor))
        editor_open_dialog(editor, kind);
}

static void play_bot(Editor *editor, SeatChoice seat)
{
    editor_open_dialog(editor, DIALOG_NONE);
    TestPlayMode mode = {
        .seat = seat, .against_bot = true, .duel = workspace_is_duel_stage(&editor->workspace)};
    play(editor, playable_level(editor), mode);
}

static void host_as(Editor *editor, SeatChoice seat)
{
    editor->hosting_seat = seat;
    save(editor, SCREEN_LAUNCH);
}

// In a room the roles are settled already.
static void host(Editor *editor)
{
    if (!editor->room_note.text[0])
        ask_for_role(editor, DIALOG_HOST);
    else if (is_playable(editor))
        save(editor, SCREEN_LAUNCH);
}

static void begin_proof(Editor *editor)
{
    Error error = {0};
    Level *level = playable_level(editor);
    if (!level)
        return;
    if (proof_begin(&editor->proof, editor->workspace.content, level, &error))
        editor_open_dialog(editor, DIALOG_PROVING);
    else
        editor_show_error(editor, error.text);
}

static void finish_proof(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    proof_finish(&editor->proof, workspace);
    if (workspace->trail_failed)
        viewport_go_to(&editor->viewport, proof_furthest(&editor->proof));
    ui_play_sound(workspace->ui, workspace->trail_failed ? SOUND_MENU_BACK : SOUND_APPLAUSE);
    editor_open_dialog(editor, workspace->trail_failed ? DIALOG_NOT_PROVED : DIALOG_PROVED);
    editor->dialog.body = proof_verdict(&editor->proof, workspace->draft);
}

void editor_continue_proof(Editor *editor)
{
    if (editor->dialog.kind != DIALOG_PROVING)
        return;
    if (!proof_continue(&editor->proof)) {
        finish_proof(editor);
        return;
    }
    ProverProgress progress = prover_progress(editor->proof.prover);
    editor->dialog.route_percent = progress.route_percent;
    editor->dialog.effort_percent = progress.effort_percent;
}

static void watch_proof(Editor *editor)
{
    Error error = {0};
    editor_open_dialog(editor, DIALOG_NONE);
    if (!proof_open_replay(&editor->proof, &editor->workspace, &editor->defaults, &error))
        editor_show_error(editor, error.text);
}

// Editing and moving about.

static void refuse_unless(Workspace *workspace, bool done, const char *reason)
{
    if (!done)
        workspace_refuse(workspace, reason);
}

static void copy(Workspace *workspace, bool cuts)
{
    if (!cursor_copy(&workspace->cursor)) {
        workspace_refuse(workspace, TR("Select something first."));
        return;
    }
    if (cuts)
        cursor_erase(&workspace->cursor);
    workspace_notify(workspace, TR("Copied."));
}

// The first paste takes the paste tool, and the second uses it.
static void paste(Editor *editor)
{
    Cursor *cursor = &editor->workspace.cursor;
    if (cursor->tool == TOOL_PASTE && viewport_shows_cursor(&editor->viewport)) {
        cursor_press(cursor, (Press){0});
        cursor_release(cursor);
        return;
    }
    cursor_set_tool(cursor, TOOL_PASTE);
    refuse_unless(&editor->workspace, cursor->tool == TOOL_PASTE, TR("Nothing has been copied yet."));
}

static void resize_at_cursor(Workspace *workspace, Axis axis, int32_t count)
{
    Coord cell = cell_of(workspace->cursor.at);
    cursor_select(&workspace->cursor, NULL);
    refuse_unless(workspace, resize_at(workspace->draft, axis, axis == AXIS_X ? cell.x : cell.y, count) != 0,
                  count < 0 ? TR("The stage can be no smaller.") : TR("The stage can be no larger."));
    draft_commit(workspace->draft);
    workspace->trail.count = 0;
    cursor_move(&workspace->cursor, workspace->cursor.at);
}

static void add_side_room(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    end_drags(editor);
    if (!resize_add_side_room(workspace->draft, &workspace->palette)) {
        workspace_refuse(workspace, TR("The stage can be no larger."));
        return;
    }
    palette_pane_choose(&editor->palette, palette_find(&workspace->palette, "door"));
    workspace_notify(
        workspace, TR("The room is built, past the end of the stage. Now place the door that leads to it."));
}

static void make_duel_stage(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    end_drags(editor);
    json_t *piece = set_pieces_make_duel_stage(workspace->draft, &workspace->palette);
    draft_commit(workspace->draft);
    if (!piece) {
        workspace_refuse(workspace, TR("Place the start first."));
        return;
    }
    viewport_go_to(&editor->viewport, area_centre(object_from_json(workspace->draft, piece).box));
    workspace_notify(
        workspace,
        TR("The duel is fought between these curtains. Add puppets, boards and machines; D plays it."));
}

static void go_to_first(Editor *editor, int32_t kind)
{
    MapObject object = object_first(editor->workspace.draft, kind);
    if (object.json)
        viewport_go_to(&editor->viewport, coord_minus(area_feet(object.box), (Coord){0, 1}));
    else
        workspace_refuse(&editor->workspace, TR("The stage has none."));
}

static void follow_link(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    MapObject object = cursor_object_under(&workspace->cursor);
    if (!object.json)
        object = cursor_selected(&workspace->cursor);
    for (int32_t at = 0; object.type && at < object.type->property_count; at++) {
        MapObject linked = object_linked(workspace->draft, object.json, object.type->properties[at]);
        if (linked.json) {
            viewport_go_to(&editor->viewport, area_centre(linked.box));
            cursor_select(&workspace->cursor, linked.json);
            return;
        }
    }
    workspace_refuse(workspace, TR("Point at an object that is linked to another."));
}

void editor_run(Editor *editor, Command command)
{
    Workspace *workspace = &editor->workspace;
    Cursor *cursor = &workspace->cursor;
    // clang-format off
    switch (command.kind) {
    case DO_NOTHING: break;
    case DO_SELECT: cursor_set_tool(cursor, TOOL_SELECT); break;
    case DO_PAINT: cursor_set_tool(cursor, TOOL_PAINT); break;
    case DO_BLOCK: cursor_set_tool(cursor, TOOL_BLOCK); break;
    case DO_FILL: cursor_set_tool(cursor, TOOL_FILL); break;
    case DO_ERASE: cursor_set_tool(cursor, TOOL_ERASE); break;
    case DO_PASTE: paste(editor); break;
    case DO_COPY: copy(workspace, false); break;
    case DO_CUT: copy(workspace, true); break;
    case DO_DELETE: refuse_unless(workspace, cursor_erase(cursor), TR("Select something first.")); break;
    case DO_FLIP: refuse_unless(workspace, cursor_flip(cursor), TR("Select something first.")); break;
    case DO_UNDO: refuse_unless(workspace, cursor_undo(cursor), TR("There is nothing to undo.")); break;
    case DO_REDO: refuse_unless(workspace, cursor_redo(cursor), TR("There is nothing to redo.")); break;
    case DO_SELECT_ALL:
        cursor_set_tool(cursor, TOOL_SELECT);
        selection_of_cells(&cursor->selection, workspace->draft, tiles_bounds(workspace->draft));
        break;
    case DO_INSERT_COLUMN: resize_at_cursor(workspace, AXIS_X, 1); break;
    case DO_DELETE_COLUMN: resize_at_cursor(workspace, AXIS_X, -1); break;
    case DO_INSERT_ROW: resize_at_cursor(workspace, AXIS_Y, 1); break;
    case DO_DELETE_ROW: resize_at_cursor(workspace, AXIS_Y, -1); break;
    case DO_ADD_SIDE_ROOM: add_side_room(editor); break;
    case DO_MAKE_DUEL_STAGE: make_duel_stage(editor); break;

    case DO_PICK_BRUSH:
        if (cursor_pick_brush(cursor))
            palette_pane_choose(&editor->palette, cursor->brush);
        break;
    case DO_NEXT_BRUSH: palette_pane_choose_next(&editor->palette, 1); break;
    case DO_PREVIOUS_BRUSH: palette_pane_choose_next(&editor->palette, -1); break;
    case DO_CHOOSE_BRUSH: palette_pane_choose(&editor->palette, &workspace->palette.brushes[command.index]); break;
    case DO_CHOOSE_SLOT: palette_pane_choose(&editor->palette, editor->palette.slots[command.index]); break;
    case DO_OPEN_TAB: palette_pane_open_tab(&editor->palette, (PaletteTab)command.index); break;
    case DO_SCROLL_PALETTE: palette_pane_scroll(&editor->palette, command.index); break;
    case DO_OPEN_PAGE: editor->properties.page = (PropertyPage)command.index; break;
    case DO_EDIT_ROW: edit_row(editor, command.index); break;
    case DO_ACCEPT_TEXT: accept_text(editor); break;

    case DO_ZOOM_IN: viewport_zoom(&editor->viewport, 1); break;
    case DO_ZOOM_OUT: viewport_zoom(&editor->viewport, -1); break;
    case DO_TOGGLE_JUMP: editor->display.hides_jump = !editor->display.hides_jump; break;
    case DO_GO_TO_START: go_to_first(editor, THING_START); break;
    case DO_GO_TO_EXIT: go_to_first(editor, THING_EXIT); break;
    case DO_FOLLOW_LINK: follow_link(editor); break;
    case DO_NEXT_PROBLEM: problem_pane_visit(&editor->problems, editor->problems.next); break;
    case DO_VISIT_PROBLEM: problem_pane_visit(&editor->problems, command.index); break;

    case DO_PLAY: play(editor, level_starting_at_cursor(editor), (TestPlayMode){0}); break;
    case DO_PLAY_FROM_START: play(editor, playable_level(editor), (TestPlayMode){0}); break;
    case DO_PLAY_DUEL: play_duel(editor); break;
    case DO_PROVE: begin_proof(editor); break;
    case DO_CANCEL_PROOF: finish_proof(editor); break;
    case DO_WATCH_PROOF: watch_proof(editor); break;
    case DO_PLAY_BOT: ask_for_role(editor, DIALOG_PLAY_BOT); break;
    case DO_PLAY_BOT_AS_HERO: play_bot(editor, SEAT_CHOICE_HERO); break;
    case DO_PLAY_BOT_AS_UNDERSTUDY: play_bot(editor, SEAT_CHOICE_UNDERSTUDY); break;
    case DO_HOST: host(editor); break;
    case DO_HOST_AS_HERO: host_as(editor, SEAT_CHOICE_HERO); break;
    case DO_HOST_AS_UNDERSTUDY: host_as(editor, SEAT_CHOICE_UNDERSTUDY); break;

    case DO_SAVE: save(editor, SCREEN_CONTINUE); break;
    case DO_SAVE_AND_LEAVE: save(editor, editor->on_leaving); break;
    case DO_OVERWRITE: write_file(editor, draft_file_save); break;
    case DO_SAVE_COPY: write_file(editor, draft_file_save_copy); break;
    case DO_RELOAD: reload(editor); break;
    case DO_RECOVER: recover_autosave(editor); break;
    case DO_DISCARD_RECOVERED: discard_autosave(editor, SCREEN_CONTINUE); break;
    case DO_LEAVE: ask_before_leaving(editor); break;
    case DO_LEAVE_UNSAVED: discard_autosave(editor, editor->on_leaving); break;
    case DO_SHOW_KEYS: editor_open_dialog(editor, DIALOG_KEYS); break;
    case DO_CLOSE_DIALOG: editor_open_dialog(editor, DIALOG_NONE); break;
    }
    // clang-format on
    viewport_keep_on_map(&editor->viewport);
}
