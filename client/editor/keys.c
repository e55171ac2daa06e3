// What the keys do on the bench. Space is the mouse's left button, and X its right.
#include "editor/bench.h"

#include "screens/ui/text_field.h"

enum { STRIDE_CELLS = 5, PAGE_CELLS = 24 };

static Coord way_of(SDL_Keycode key)
{
    return (Coord){(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
}

static bool is_enter(SDL_Keycode key)
{
    return key == SDLK_RETURN || key == SDLK_KP_ENTER;
}

// The number row is known by its place, since some layouts shift their digits. -1 for any other key.
static int32_t slot_of(SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0)
        return (int32_t)key.scancode - SDL_SCANCODE_KP_1;
    return key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0
               ? (int32_t)key.scancode - SDL_SCANCODE_1
               : -1;
}

static void touch_slot(Editor *editor, int32_t slot, bool with_control, const Widget *focused)
{
    const Widget *pointed = editor->by_keys ? focused : widgets_at(&editor->widgets, editor->pointer);
    if (pointed && pointed->kind == WIDGET_BRUSH)
        editor->slots[slot] = pointed->brush;
    else if (with_control)
        editor->slots[slot] = editor->cursor.brush;
    bench_dispatch(editor, (Command){DO_TAKE_SLOT, slot});
}

static void step_cursor(Editor *editor, Coord way, int32_t cells)
{
    Coord cell = cell_of(editor->cursor.at);
    if (!rect_contains(CAMERA_WINDOW, camera_to_canvas(editor->camera, editor->cursor.at)))
        cell = cell_of(camera_to_map(editor->camera, rect_centre(CAMERA_WINDOW)));
    cell = (Coord){clamp_i32(cell.x + way.x * cells, 0, editor->draft->width - 1),
                   clamp_i32(cell.y + way.y * cells, 0, editor->draft->height - 1)};
    editor->by_keys = true;
    bench_move_cursor(editor, cell_centre(cell));
    camera_follow(&editor->camera, editor->cursor.at);
    bench_keep_camera(editor);
}

static void enter_pane(Editor *editor, Pane pane)
{
    cursor_release(&editor->cursor);
    editor->by_keys = true;
    editor->pane = pane;
    editor->focus = (Command){0};
}

static bool touch_stage(Editor *editor, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    bool shift = event->keysym.mod & KMOD_SHIFT;
    Coord way = way_of(key);
    if (way.x != 0 || way.y != 0) {
        step_cursor(editor, way, shift ? STRIDE_CELLS : 1);
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        step_cursor(editor, (Coord){key == SDLK_PAGEUP ? -1 : 1, 0}, PAGE_CELLS);
    } else if (key == SDLK_SPACE || key == SDLK_x) {
        if (event->repeat)
            return true;
        step_cursor(editor, way, 0);
        bench_press(editor, (Press){.erases = key == SDLK_x, .adds = shift});
    } else if (is_enter(key)) {
        if (cursor_piece_under(&editor->cursor).json)
            cursor_choose(&editor->cursor, cursor_piece_under(&editor->cursor).json);
        enter_pane(editor, PANE_PANEL);
    } else {
        return key == SDLK_ESCAPE && (event->repeat || cursor_cancel(&editor->cursor));
    }
    return true;
}

static void move_focus(Editor *editor, const Widget *focused, Coord way)
{
    Command command = focused->command;
    int32_t top = editor->drawer_top;
    const Widget *next = widgets_beside(&editor->widgets, focused, (Vec){(float)way.x, (float)way.y});
    if (focused->kind == WIDGET_BRUSH && (!next || next->kind == WIDGET_TAB))
        bench_scroll_drawer(editor, way.y);
    if (top != editor->drawer_top)
        editor->focus.which = min_i32(command.which + way.y * DRAWER_COLUMNS, editor->palette.count - 1);
    else if (focused->kind == WIDGET_PROBLEM && way.y != 0)
        editor->focus.which = clamp_i32(command.which + way.y, 0, editor->parsed.problems.count - 1);
    else if (next)
        editor->focus = next->command;
    // Only a row waits to be asked.
    bool arrives_at_tabs = next && next->kind == WIDGET_TAB && focused->kind != WIDGET_TAB;
    if (editor->focus.kind != DO_WORK_ROW && (!arrives_at_tabs || top != editor->drawer_top))
        bench_dispatch(editor, editor->focus);
}

static bool touch_pane(Editor *editor, const Widget *focused, SDL_Keysym key)
{
    Coord way = way_of(key.sym);
    Command command = focused->command;
    bool is_row = focused->kind == WIDGET_ROW;
    editor->by_keys = true;
    if (is_row && way.x != 0) {
        panel_turn(editor, command.which, way.x);
    } else if (way.x != 0 || way.y != 0) {
        move_focus(editor, focused, way);
    } else if (is_row && command_of_key(key) == DO_DELETE) {
        panel_reset(editor, command.which);
    } else if (is_enter(key.sym) || key.sym == SDLK_SPACE) {
        if (focused->kind == WIDGET_TAB)
            editor->focus = (Command){0};
        else if (!is_row)
            editor->pane = PANE_STAGE;
        bench_dispatch(editor, command);
    } else if (key.sym == SDLK_ESCAPE) {
        editor->pane = PANE_STAGE;
    } else {
        return false;
    }
    return true;
}

static void touch_card(Editor *editor, const Widget *focused, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    Coord way = way_of(key);
    int32_t step = way.x + way.y + (key == SDLK_TAB);
    const Widget *next = step ? widgets_beside(&editor->widgets, focused, (Vec){(float)step, 0}) : NULL;
    if (key == SDLK_TAB && !next)
        next = widgets_first(&editor->widgets, PANE_CARD);
    if (next)
        editor->card_focus = next->command;
    else if (!event->repeat && (is_enter(key) || key == SDLK_SPACE))
        bench_dispatch(editor, focused->command);
    else if (!event->repeat && (key == SDLK_ESCAPE || (key == SDLK_F1 && editor->card == CARD_KEYS)))
        bench_dispatch(editor, (Command){cards_way_out(editor->card), 0});
}

static bool touch_typing(Typing *typing, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (typing->untouched && (event->type == SDL_TEXTINPUT || key == SDLK_DELETE))
        typing->text[0] = '\0';
    bool goes_to_end = key == SDLK_END || way_of(key).x != 0;
    if (event->type == SDL_TEXTINPUT || key == SDLK_BACKSPACE || goes_to_end)
        typing->untouched = false;
    TextField field = {0};
    text_field_attach(&field, typing->text, sizeof typing->text, TEXT_PLAIN);
    return goes_to_end || text_field_handle_event(&field, event);
}

static bool repeats_well(CommandKind kind)
{
    return kind == DO_UNDO || kind == DO_REDO || (kind >= DO_NEXT_BRUSH && kind <= DO_ZOOM_OUT);
}

static void touch_key(Editor *editor, const Widget *focused, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    CommandKind kind = command_of_key(key);
    if (key.sym == SDLK_TAB) {
        int32_t panes = editor->parsed.problems.count > 0 ? PANE_BARS : PANE_PROBLEMS;
        enter_pane(editor, (Pane)(((int32_t)editor->pane + (key.mod & KMOD_SHIFT ? panes - 1 : 1)) % panes));
    } else if (slot_of(key) >= 0) {
        touch_slot(editor, slot_of(key), control, focused);
    } else if (!control && (focused ? touch_pane(editor, focused, key) : touch_stage(editor, event))) {
        return;
    } else if (!event->repeat || repeats_well(kind)) {
        bench_dispatch(editor, (Command){kind, 0});
    }
}

void keys_handle(Editor *editor, const Widget *focused, const SDL_Event *event)
{
    // The space that opened the card is no part of the text.
    bool stray_space = event->type == SDL_TEXTINPUT && editor->typing.untouched && event->text.text[0] == ' ';
    if (editor->card == CARD_TYPING && (stray_space || touch_typing(&editor->typing, event)))
        return;
    if (event->type == SDL_KEYUP && (event->key.keysym.sym == SDLK_SPACE || event->key.keysym.sym == SDLK_x))
        cursor_release(&editor->cursor);
    if (event->type != SDL_KEYDOWN || (event->key.keysym.mod & KMOD_LALT))
        return;
    if (editor->card != CARD_NONE)
        touch_card(editor, focused, &event->key);
    else
        touch_key(editor, focused, &event->key);
}
