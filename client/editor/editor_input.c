#include "editor/editor_input.h"

#define WHEEL_SCROLL_PIXELS 90.0F

enum { SHIFT_STEP_CELLS = 5, PAGE_STEP_CELLS = 24 };

// The mouse.

static void move_mouse(Editor *editor, int x, int y)
{
    Viewport *viewport = &editor->viewport;
    viewport_move_pointer(viewport, canvas_from_window(editor->workspace.ui->canvas, x, y));
    if (editor->dialog.kind == DIALOG_NONE)
        viewport_move_cursor_to_pointer(viewport);
    const Widget *widget = widgets_at(&editor->widgets, viewport->pointer);
    if (widget && widget->pane == PANE_DIALOG)
        editor->dialog.focus = widget->command;
}

static void click_widget(Editor *editor, const Widget *widget, bool right_button)
{
    float from_right = widget->rect.x + widget->rect.width - editor->viewport.pointer.x;
    bool on_left_arrow = from_right <= ROW_VALUE_WIDTH && from_right > ROW_VALUE_WIDTH - ROW_ARROW_WIDTH;
    Command command = widget->command;
    ui_play_sound(editor->workspace.ui, SOUND_MENU_MOVE);
    if (right_button && widget->kind == WIDGET_ROW)
        property_pane_reset(&editor->properties, command.index);
    else if (right_button && widget->kind == WIDGET_SLOT)
        editor->palette.slots[command.index] = editor->workspace.cursor.brush;
    else if (widget->has_arrows && (on_left_arrow || from_right <= ROW_ARROW_WIDTH))
        property_pane_step(&editor->properties, command.index, on_left_arrow ? -1 : 1);
    else if (!right_button)
        editor_run(editor, command);
}

static void press_button(Editor *editor, const SDL_MouseButtonEvent *button)
{
    Viewport *viewport = &editor->viewport;
    bool right_button = button->button == SDL_BUTTON_RIGHT;
    move_mouse(editor, button->x, button->y);
    if (button->button > SDL_BUTTON_RIGHT)
        return;
    const Widget *widget = widgets_at(&editor->widgets, viewport->pointer);
    editor->focused_pane = PANE_STAGE;
    if (widget)
        click_widget(editor, widget, right_button);
    if (widget || editor->dialog.kind != DIALOG_NONE)
        return;
    if (rect_contains(MINIMAP_RECT, viewport->pointer)) {
        viewport->pan = PAN_BY_MINIMAP;
        viewport_move_pointer(viewport, viewport->pointer);
    } else if (rect_contains(VIEWPORT_RECT, viewport->pointer)) {
        viewport->pan =
            button->button == SDL_BUTTON_MIDDLE || (editor->modifiers & KMOD_CTRL) ? PAN_BY_STAGE : PAN_NONE;
        if (viewport->pan == PAN_NONE)
            workspace_press(&editor->workspace, (Press){.erases = right_button,
                                                        .adds = editor->modifiers & KMOD_SHIFT,
                                                        .reach = viewport_handle_reach(viewport)});
    }
}

static void turn_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel)
{
    Viewport *viewport = &editor->viewport;
    const Widget *widget = widgets_at(&editor->widgets, viewport->pointer);
    if (rect_contains(PALETTE_RECT, viewport->pointer)) {
        palette_pane_scroll(&editor->palette, -wheel->y);
    } else if (rect_contains(PROBLEMS_RECT, viewport->pointer)) {
        editor->problems.first_row -= wheel->y;
    } else if (widget && widget->has_arrows && wheel->y != 0) {
        property_pane_step(&editor->properties, widget->command.index, sign_i32(wheel->y));
    } else if ((editor->modifiers & KMOD_SHIFT) || rect_contains(MINIMAP_RECT, viewport->pointer) ||
               wheel->x != 0) {
        viewport_scroll(viewport, (Vec){WHEEL_SCROLL_PIXELS * (float)(wheel->x ? wheel->x : -wheel->y), 0});
    } else if (rect_contains(VIEWPORT_RECT, viewport->pointer)) {
        viewport_move_pointer(viewport, viewport->pointer); // so that it zooms about the mouse
        viewport_zoom(viewport, sign_i32(wheel->y));
    }
    viewport_move_cursor_to_pointer(viewport);
}

// The keys. On the stage, Space is the mouse's left button, and X its right.

static Coord direction_of(SDL_Keycode key)
{
    return (Coord){(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
}

static void press_slot_key(Editor *editor, int32_t slot, bool control, const Widget *focused)
{
    const Widget *pointed =
        editor->viewport.by_keys ? focused : widgets_at(&editor->widgets, editor->viewport.pointer);
    if (pointed && pointed->kind == WIDGET_BRUSH)
        editor->palette.slots[slot] = pointed->brush;
    else if (control)
        editor->palette.slots[slot] = editor->workspace.cursor.brush;
    editor_run(editor, (Command){DO_CHOOSE_SLOT, slot});
}

static void focus_pane(Editor *editor, Pane pane)
{
    cursor_release(&editor->workspace.cursor);
    editor->viewport.by_keys = true;
    editor->focused_pane = pane;
    editor->focus = (Command){0};
}

// This and press_key_in_pane return whether they used the key.
static bool press_key_on_stage(Editor *editor, EditorKey key, bool repeat)
{
    Cursor *cursor = &editor->workspace.cursor;
    Coord direction = direction_of(key.meaning);
    if (direction.x != 0 || direction.y != 0) {
        int32_t cells = key.shift ? SHIFT_STEP_CELLS : 1;
        viewport_step_cursor(&editor->viewport, (Coord){direction.x * cells, direction.y * cells});
    } else if (key.meaning == SDLK_PAGEUP || key.meaning == SDLK_PAGEDOWN) {
        viewport_step_cursor(&editor->viewport,
                             (Coord){key.meaning == SDLK_PAGEUP ? -PAGE_STEP_CELLS : PAGE_STEP_CELLS, 0});
    } else if (key.meaning == SDLK_SPACE || key.meaning == SDLK_x) {
        if (repeat)
            return true;
        viewport_step_cursor(&editor->viewport, (Coord){0, 0});
        workspace_press(&editor->workspace, (Press){.erases = key.meaning == SDLK_x, .adds = key.shift});
    } else if (key.meaning == SDLK_RETURN) {
        if (cursor_object_under(cursor).json)
            cursor_select(cursor, cursor_object_under(cursor).json);
        focus_pane(editor, PANE_PROPERTIES);
    } else {
        return key.meaning == SDLK_ESCAPE && (repeat || cursor_cancel(cursor));
    }
    return true;
}

static void move_focus(Editor *editor, const Widget *focused, Coord direction)
{
    const Workspace *workspace = &editor->workspace;
    int32_t index = focused->command.index;
    int32_t first_row = editor->palette.first_row;
    const Widget *next =
        widgets_beside(&editor->widgets, focused, (Vec){(float)direction.x, (float)direction.y});
    if (focused->kind == WIDGET_BRUSH && (!next || next->kind == WIDGET_TAB))
        palette_pane_scroll(&editor->palette, direction.y);
    bool scrolled = first_row != editor->palette.first_row;
    if (scrolled)
        editor->focus.index = min_i32(index + direction.y * PALETTE_COLUMNS, workspace->palette.count - 1);
    else if (focused->kind == WIDGET_PROBLEM && direction.y != 0)
        editor->focus.index = clamp_i32(index + direction.y, 0, workspace->preview.problems.count - 1);
    else if (next)
        editor->focus = next->command;
    // Brushes, tabs and problems are chosen just by moving to them. All else waits for Enter.
    CommandKind kind = editor->focus.kind;
    bool chooses =
        kind == DO_CHOOSE_BRUSH || kind == DO_OPEN_TAB || kind == DO_OPEN_PAGE || kind == DO_VISIT_PROBLEM;
    bool arrives_at_tabs = next && next->kind == WIDGET_TAB && focused->kind != WIDGET_TAB;
    if (chooses && (!arrives_at_tabs || scrolled))
        editor_run(editor, editor->focus);
}

static bool press_key_in_pane(Editor *editor, const Widget *focused, EditorKey key)
{
    Coord direction = direction_of(key.meaning);
    Command command = focused->command;
    bool is_row = focused->kind == WIDGET_ROW;
    editor->viewport.by_keys = true;
    if (is_row && direction.x != 0) {
        property_pane_step(&editor->properties, command.index, direction.x);
    } else if (direction.x != 0 || direction.y != 0) {
        move_focus(editor, focused, direction);
    } else if (is_row && command_of_key(key) == DO_DELETE) {
        property_pane_reset(&editor->properties, command.index);
    } else if (key.meaning == SDLK_RETURN || key.meaning == SDLK_SPACE) {
        if (focused->kind == WIDGET_TAB)
            editor->focus = (Command){0};
        else if (!is_row)
            editor->focused_pane = PANE_STAGE;
        editor_run(editor, command);
    } else if (key.meaning == SDLK_ESCAPE) {
        editor->focused_pane = PANE_STAGE;
    } else {
        return false;
    }
    return true;
}

static void press_key_in_dialog(Editor *editor, const Widget *focused, SDL_Keycode key, bool repeat)
{
    Coord direction = direction_of(key);
    int32_t step = direction.x + direction.y + (key == SDLK_TAB);
    const Widget *next = step ? widgets_beside(&editor->widgets, focused, (Vec){(float)step, 0}) : NULL;
    if (key == SDLK_TAB && !next)
        next = widgets_first(&editor->widgets, PANE_DIALOG);
    if (next)
        editor->dialog.focus = next->command;
    else if (!repeat && (key == SDLK_RETURN || key == SDLK_SPACE))
        editor_run(editor, focused->command);
    else if (!repeat && (key == SDLK_ESCAPE || (key == SDLK_F1 && editor->dialog.kind == DIALOG_KEYS)))
        editor_run(editor, dialog_escape_command(&editor->dialog));
}

static void press_key(Editor *editor, const Widget *focused, const SDL_KeyboardEvent *event)
{
    EditorKey key = editor_key(event->keysym);
    if (event->keysym.mod & KMOD_LALT)
        return;
    if (editor->dialog.kind != DIALOG_NONE) {
        press_key_in_dialog(editor, focused, key.meaning, event->repeat);
    } else if (key.meaning == SDLK_TAB) {
        int32_t count = editor->workspace.preview.problems.count > 0 ? PANE_PROBLEMS + 1 : PANE_PROBLEMS;
        focus_pane(editor, (Pane)(((int32_t)editor->focused_pane + (key.shift ? count - 1 : 1)) % count));
    } else if (key.meaning >= SDLK_0 && key.meaning <= SDLK_9) {
        press_slot_key(editor, (key.meaning - SDLK_1 + BRUSH_SLOT_COUNT) % BRUSH_SLOT_COUNT, key.control,
                       focused);
    } else if (key.control || !(focused ? press_key_in_pane(editor, focused, key)
                                        : press_key_on_stage(editor, key, event->repeat))) {
        CommandKind kind = command_of_key(key);
        if (!event->repeat || COMMANDS[kind].repeats)
            editor_run(editor, (Command){kind, 0});
    }
}

static void release_key(Editor *editor, SDL_Keysym keysym)
{
    SDL_Keycode key = editor_key(keysym).meaning;
    if (key == SDLK_SPACE || key == SDLK_x)
        cursor_release(&editor->workspace.cursor);
}

// A gamepad cannot edit, but a player who came here with one can answer a dialog, and leave.
static void press_gamepad(Editor *editor, const Widget *focused, const UiEvent *event)
{
    static const SDL_Keycode KEYS[] = {[NAV_LEFT] = SDLK_LEFT,
                                       [NAV_RIGHT] = SDLK_RIGHT,
                                       [NAV_UP] = SDLK_UP,
                                       [NAV_DOWN] = SDLK_DOWN,
                                       [NAV_CONFIRM] = SDLK_RETURN};
    if (ui_event_is_back(event))
        press_key(editor, focused, &(SDL_KeyboardEvent){.keysym.sym = SDLK_ESCAPE});
    else if (editor->dialog.kind != DIALOG_NONE && event->nav.action < COUNT_OF(KEYS))
        press_key_in_dialog(editor, focused, KEYS[event->nav.action], false);
}

void editor_handle_input(Editor *editor, const UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    if (dialog_handle_text(&editor->dialog, sdl))
        return;
    const Widget *focused = editor_lay_out(editor);
    switch (sdl->type) {
    case SDL_MOUSEMOTION:
        move_mouse(editor, sdl->motion.x, sdl->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        press_button(editor, &sdl->button);
        break;
    case SDL_MOUSEBUTTONUP:
        editor->viewport.pan = PAN_NONE;
        cursor_release(&editor->workspace.cursor);
        break;
    case SDL_MOUSEWHEEL:
        if (editor->dialog.kind == DIALOG_NONE)
            turn_wheel(editor, &sdl->wheel);
        break;
    case SDL_KEYDOWN:
        press_key(editor, focused, &sdl->key);
        break;
    case SDL_KEYUP:
        release_key(editor, sdl->key.keysym);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERAXISMOTION:
        press_gamepad(editor, focused, event);
        break;
    default:
        break;
    }
}
