// Each frame shows one of three things: the editor, a test play, or the replay of a proof.
#include "editor/editor_screen.h"

#include "base/translation.h"
#include "editor/editor_input.h"
#include "editor/stage_minimap.h"
#include "input/key_names.h"

#include <string.h>

#define COLOUR_BACKGROUND RGB(0x5B3626)
#define MESSAGE_SECONDS 5.0F

static void draw_background(const UiContext *ui)
{
    Canvas *canvas = ui->canvas;
    Rect view = VIEWPORT_RECT;
    const Rect around[] = {{0, 52, CANVAS_WIDTH, view.y - 52},
                           {0, view.y, view.x, view.height},
                           {view.x + view.width, view.y, CANVAS_WIDTH - view.x - view.width, view.height},
                           {0, view.y + view.height, CANVAS_WIDTH, 692 - view.y - view.height}};
    for (int at = 0; at < COUNT_OF(around); at++)
        shape_rect(canvas, around[at], COLOUR_BACKGROUND);
    shape_rect(canvas, (Rect){0, 638, CANVAS_WIDTH, 1}, colour_faded(COLOUR_INK, 0.6F));
    shape_rect(canvas, (Rect){0, 0, CANVAS_WIDTH, 52}, COLOUR_PLUM);
    shape_rect(canvas, (Rect){0, 692, CANVAS_WIDTH, 28}, COLOUR_PLUM);
    shape_rect(canvas, (Rect){0, 52, CANVAS_WIDTH, 3}, COLOUR_BRASS);
    shape_rect(canvas, (Rect){0, 690, CANVAS_WIDTH, 2}, COLOUR_BRASS);
    shape_frame(canvas, rect_inset(view, -3), 3, COLOUR_BRASS);
    shape_frame(canvas, rect_inset(view, -1), 1, COLOUR_INK);
    for (int corner = 0; corner < 4; corner++)
        ui_draw_art(ui, UI_ART_PIN,
                    (Placement){.at = {view.x + (corner & 1 ? view.width : 0),
                                       view.y + (corner & 2 ? view.height : 0)}});
}

static const char *handle_help(Handle handle, MapObject object)
{
    switch (handle.kind) {
    case HANDLE_LINK:
        return handle.link == PROPERTY_TO
                   ? TR("Drag this to another door, or to wherever its other side should stand.")
                   : TR("Drag this to the object that it should link to.");
    case HANDLE_PATH:
        return TR("Drag this to where the object should travel.");
    case HANDLE_VELOCITY:
        return TR("Drag this to set the direction and the speed.");
    default:
        return object_is(object, THING_PUPPET) ? TR("Drag this to the end of its patrol.")
                                               : TR("Drag this to move the edge.");
    }
}

// What a press would do now.
static const char *status_help(const Viewport *viewport)
{
    const Cursor *cursor = &viewport->workspace->cursor;
    Handle handle = cursor->handle;
    if (!viewport->by_keys && rect_contains(MINIMAP_RECT, viewport->pointer))
        return TR("The whole stage. Click or drag to go there.");
    if (cursor->drag == DRAG_HANDLE ||
        (viewport_shows_cursor(viewport) &&
         cursor_handle_under(cursor, viewport_handle_reach(viewport), &handle)))
        return handle_help(handle, cursor_selected(cursor));
    if (cursor->tool != TOOL_PAINT)
        return TR(COMMANDS[command_of_tool(cursor->tool)].help);
    if (!cursor->brush->type)
        return viewport->by_keys ? TR("Hold Space and use the arrows to paint. X erases.")
                                 : TR("Drag to paint. The right button erases.");
    if (cursor->brush->type->resize != RESIZE_NONE)
        return TR("Place it, or drag out its size. Then drag its yellow handles.");
    return viewport->by_keys ? TR("Space places it. X erases.")
                             : TR("Click to place it. The right button erases.");
}

// The cursor's cell, or the size of the drag.
static UiText status_position(const Cursor *cursor)
{
    Coord cell = cell_of(cursor->at);
    Area dragged = cells_between(cell_of(cursor->from), cell);
    return cursor->drag == DRAG_NONE ? ui_format("%d, %d", cell.x, cell.y)
                                     : ui_format("%d × %d", dragged.width, dragged.height);
}

static void draw_status_line(const Editor *editor, const char *help)
{
    const UiContext *ui = editor->workspace.ui;
    const float y = 706;
    KeyHint on_stage[] = {{.key = {"P"}, .text = TR("play from here")},
                          {.key = {"Tab"}, .text = TR("panels")}};
    KeyHint in_pane[] = {{.key = {"←"}, .second_key = {"→"}, .text = TR("change")},
                         {.key = key_name_of_scancode(SDL_SCANCODE_ESCAPE), .text = TR("stage")}};
    const KeyHint *hints = editor->focused_pane == PANE_STAGE ? on_stage : in_pane;
    float width = ui_hints_width(ui, hints, 2);
    float right = CANVAS_WIDTH - 100;
    ui_draw_hints(ui, hints, 2, (Vec){right - width / 2, y - 1}, COLOUR_CREAM);
    ui_draw_figures(ui, status_position(&editor->workspace.cursor).text,
                    (LabelStyle){{CANVAS_WIDTH - 10, y + 5}, 14, COLOUR_GILT, ALIGN_RIGHT, 80});
    ui_draw_italic(ui, help, (LabelStyle){{10, y + 6}, 19, COLOUR_PAPER, ALIGN_LEFT, right - width - 30});
}

void editor_screen_draw_help(const Screen *screen, const char *help)
{
    draw_status_line(screen->self, help);
}

static void draw_message(const Workspace *workspace)
{
    const UiContext *ui = workspace->ui;
    const char *text = workspace->message.text;
    float seconds_left = MESSAGE_SECONDS - ui_seconds_since(ui, workspace->message_seconds);
    if (seconds_left <= 0)
        return;
    LabelStyle style = {{rect_centre(VIEWPORT_RECT).x, VIEWPORT_RECT.y + 34},
                        20,
                        COLOUR_INK,
                        ALIGN_CENTRE,
                        VIEWPORT_RECT.width - 70};
    float width =
        fminf(text_width(ui->canvas, text, (TextStyle){.face = FACE_ITALIC, .size = style.size}), style.fit) +
        36;
    Rect box = {style.at.x - width / 2, VIEWPORT_RECT.y + 10, width,
                ui_paragraph_height(ui, text, FACE_ITALIC, style) + 12};
    float opacity = canvas_opacity(ui->canvas, fminf(seconds_left * 3, 1));
    shape_rect(ui->canvas, rect_inset(box, -1), COLOUR_INK);
    shape_rect(ui->canvas, box, COLOUR_GILT);
    ui_draw_paragraph(ui, text, FACE_ITALIC, style);
    canvas_opacity(ui->canvas, opacity);
}

static void draw_room_note(const Editor *editor)
{
    const UiContext *ui = editor->workspace.ui;
    if (!editor->room_note.text[0])
        return;
    Rect strip = {VIEWPORT_RECT.x, VIEWPORT_RECT.y + VIEWPORT_RECT.height - 28, VIEWPORT_RECT.width, 28};
    KeyHint back = {.key = {"H"}, .text = TR("back to the green room")};
    float width = ui_hints_width(ui, &back, 1);
    shape_rect(ui->canvas, strip, COLOUR_PLUM);
    ui_draw_hints(ui, &back, 1, (Vec){strip.x + strip.width - 20 - width / 2, strip.y + 14}, COLOUR_CREAM);
    ui_draw_italic(
        ui, editor->room_note.text,
        (LabelStyle){{strip.x + 20, strip.y + 20}, 19, COLOUR_CREAM, ALIGN_LEFT, strip.width - width - 60});
}

static void draw_widgets(const Editor *editor, const Widget *pointed, const Widget *focused, bool of_dialog)
{
    const Widgets *widgets = &editor->widgets;
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count; widget++)
        if ((widget->pane == PANE_DIALOG) == of_dialog)
            widget_draw(editor->workspace.ui, editor->brush_icons, widget, widget == pointed,
                        widget == focused);
}

static void draw_editor(Editor *editor)
{
    const UiContext *ui = editor->workspace.ui;
    const Widget *focused = editor_lay_out(editor);
    const Widget *pointed =
        editor->viewport.by_keys ? NULL : widgets_at(&editor->widgets, editor->viewport.pointer);
    const Widget *hovered = pointed ? pointed : focused;
    stage_display_draw(&editor->display, editor->focused_pane == PANE_STAGE);
    draw_room_note(editor);
    draw_background(ui);
    stage_minimap_draw(&editor->viewport);
    palette_pane_draw(&editor->palette, hovered, editor->focused_pane == PANE_PALETTE);
    property_pane_draw(&editor->properties, editor->focused_pane == PANE_PROPERTIES);
    problem_pane_draw(&editor->problems, editor->focused_pane == PANE_PROBLEMS);
    draw_widgets(editor, pointed, focused, false);
    draw_status_line(editor, hovered && hovered->help ? hovered->help : status_help(&editor->viewport));
    if (editor->dialog.kind != DIALOG_NONE) {
        dialog_draw(&editor->dialog, ui);
        draw_widgets(editor, pointed, focused, true);
    }
    if (editor->dialog.kind == DIALOG_NONE || editor->dialog.kind == DIALOG_TEXT_FIELD)
        draw_message(&editor->workspace);
}

static void play_stage_music(Editor *editor)
{
    Audio *audio = editor->workspace.ui->audio;
    const Level *level = editor->workspace.preview.level;
    if (!audio)
        return;
    audio_update(audio, NULL);
    if (level && strcmp(level->music, editor->music) != 0) {
        SDL_strlcpy(editor->music, level->music, sizeof editor->music);
        audio_play_music(audio, editor->music);
    }
}

static void editor_frame(Editor *editor, float seconds)
{
    editor_continue_proof(editor);
    viewport_scroll_at_edge(&editor->viewport, seconds);
    viewport_keep_on_map(&editor->viewport);
    workspace_refresh(&editor->workspace);
    play_stage_music(editor);
    draw_editor(editor);
}

// This and replay_frame are false once they have closed, and have then drawn nothing.
static bool playing_frame(Editor *editor)
{
    Workspace *workspace = &editor->workspace;
    Error error = {0};
    if (test_play_frame(&editor->test_play, workspace->ui, &workspace->trail, &error))
        return true;
    if (error.text[0])
        editor_show_error(editor, error.text);
    else if (editor->test_play.won_in_ticks > 0)
        workspace_notify(workspace, ui_format(TR("Cleared in %s. Tansy's route is drawn on the stage."),
                                              ui_format_time(editor->test_play.won_in_ticks).text)
                                        .text);
    else
        workspace_notify(workspace, TR("Tansy's route is drawn on the stage."));
    test_play_close(&editor->test_play, workspace->ui);
    return false;
}

static bool replay_frame(Editor *editor, ScreenOutput *output)
{
    const UiContext *ui = editor->workspace.ui;
    const Screen *replay = &editor->proof.replay;
    if (!replay->fills_canvas)
        stage_renderer_draw_curtain(ui->stage_renderer, 1, ui->seconds);
    ScreenResult result = replay->frame(replay->self, ui, output);
    if (result == SCREEN_CONTINUE)
        return true;
    // What it has just queued may use sprites that are about to be freed.
    canvas_begin(ui->canvas);
    proof_close_replay(&editor->proof);
    if (result == SCREEN_FAILED)
        editor_show_error(editor, output->error.text);
    return false;
}

static UiText window_title(const Editor *editor)
{
    UiText file = ui_format(workspace_has_unsaved(&editor->workspace) ? TR("%s, unsaved") : "%s",
                            draft_file_name(&editor->workspace.file));
    const char *activity = editor->test_play.session   ? TR("Test play")
                           : editor->proof.replay.self ? TR("The bot's route")
                                                       : editor->dialog.heading.text;
    return *activity ? ui_format("%s · %s", file.text, activity) : file;
}

static ScreenResult leave_or_host(Editor *editor, ScreenOutput *output)
{
    const UiContext *ui = editor->workspace.ui;
    ScreenResult result = editor->result;
    editor->result = SCREEN_CONTINUE;
    editor->music[0] = '\0';
    if (result == SCREEN_LAUNCH) {
        LaunchOptions *launch = &output->launch;
        *launch = editor->defaults;
        launch->mode = MODE_HOST;
        launch->seat = editor->hosting_seat;
        launch->setup = (RoomSetup){.duel = workspace_is_duel_stage(&editor->workspace)};
        launch->stage = editor->workspace.file.path;
        launch->against_bot = launch->races_ghost = false;
        launch->test_play = launch->in_lobby = true;
    }
    // The editor may be closed before this frame is shown, so it must not draw its own sprites.
    stage_renderer_draw_curtain(ui->stage_renderer, 1, ui->seconds);
    return result;
}

static ScreenResult on_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    Editor *editor = self;
    float seconds = ui_seconds_since(ui, editor->frame_seconds);
    editor->frame_seconds = ui->seconds;
    workspace_autosave(&editor->workspace);
    if (editor->result != SCREEN_CONTINUE)
        return leave_or_host(editor, output);
    if (editor->test_play.session ? playing_frame(editor)
                                  : editor->proof.replay.self && replay_frame(editor, output)) {
        editor->music[0] = '\0';
    } else {
        editor_frame(editor, seconds);
        output->text_input = editor->dialog.kind == DIALOG_TEXT_FIELD;
    }
    output->title = window_title(editor);
    return SCREEN_CONTINUE;
}

static void on_event(void *self, const UiContext *ui, const UiEvent *event)
{
    Editor *editor = self;
    const SDL_Event *sdl = event->sdl;
    bool gained_focus = sdl->type == SDL_WINDOWEVENT && sdl->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (sdl->type == SDL_KEYDOWN || sdl->type == SDL_KEYUP)
        editor->modifiers = sdl->key.keysym.mod;
    if (editor->result != SCREEN_CONTINUE)
        return;
    if (editor->test_play.session)
        test_play_handle_event(&editor->test_play, ui, event);
    else if (editor->proof.replay.self)
        editor->proof.replay.handle_event(editor->proof.replay.self, ui, event);
    else if (gained_focus && editor->dialog.kind == DIALOG_NONE)
        workspace_follow_file(&editor->workspace);
    else
        editor_handle_input(editor, event);
}

static bool may_quit(void *self)
{
    Editor *editor = self;
    cursor_release(&editor->workspace.cursor);
    if (!workspace_has_unsaved(&editor->workspace))
        return true;
    editor->test_play.stopping = true;
    proof_close(&editor->proof);
    editor->on_leaving = SCREEN_QUIT;
    editor_open_dialog(editor, DIALOG_LEAVE_UNSAVED);
    return false;
}

static json_t *report(const void *self)
{
    const Editor *editor = self;
    const Workspace *workspace = &editor->workspace;
    return json_pack("{sssisbsi}", "outcome", "quit", "problems", workspace->preview.problems.count,
                     "unsaved", workspace_has_unsaved(workspace), "zoom", editor->viewport.camera.zoom);
}

static void set_room_note(void *self, const char *note)
{
    Editor *editor = self;
    editor->room_note = ui_format("%s", note);
}

static void on_close(void *self)
{
    editor_destroy(self);
}

bool editor_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    Editor *editor = editor_create(args, error);
    if (!editor)
        return false;
    *screen = (Screen){.self = editor,
                       .handle_event = on_event,
                       .frame = on_frame,
                       .may_quit = may_quit,
                       .report = report,
                       .set_room_note = set_room_note,
                       .close = on_close,
                       .fills_canvas = true};
    return true;
}
