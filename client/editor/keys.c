// What the keys do on the bench. Space is the mouse's left button, and X its right.
#include "editor/bench.h"

#include "screens/kit/typing.h"

enum { STRIDE_CELLS = 5, PAGE_CELLS = 24 };

static Place way_of(SDL_Keycode key)
{
    return (Place){(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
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

static void touch_slot(Bench *bench, int32_t slot, bool with_control, const Widget *focused)
{
    const Widget *pointed = bench->by_keys ? focused : widgets_at(&bench->widgets, bench->pointer);
    if (pointed && pointed->kind == WIDGET_BRUSH)
        bench->slots[slot] = pointed->brush;
    else if (with_control)
        bench->slots[slot] = bench->cursor.brush;
    bench_dispatch(bench, (Command){DO_TAKE_SLOT, slot});
}

static void step_cursor(Bench *bench, Place way, int32_t cells)
{
    Place cell = cell_of(bench->cursor.at);
    if (!rect_holds(CAMERA_WINDOW, camera_to_canvas(bench->camera, bench->cursor.at)))
        cell = cell_of(camera_to_map(bench->camera, rect_centre(CAMERA_WINDOW)));
    cell = (Place){clamp_i32(cell.x + way.x * cells, 0, bench->draft->width - 1),
                   clamp_i32(cell.y + way.y * cells, 0, bench->draft->height - 1)};
    bench->by_keys = true;
    bench_move_cursor(bench, cell_centre(cell));
    camera_follow(&bench->camera, bench->cursor.at);
    bench_keep_camera(bench);
}

static void enter_pane(Bench *bench, Pane pane)
{
    cursor_release(&bench->cursor);
    bench->by_keys = true;
    bench->pane = pane;
    bench->focus = (Command){0};
}

static bool touch_stage(Bench *bench, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    bool shift = event->keysym.mod & KMOD_SHIFT;
    Place way = way_of(key);
    if (way.x != 0 || way.y != 0) {
        step_cursor(bench, way, shift ? STRIDE_CELLS : 1);
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        step_cursor(bench, (Place){key == SDLK_PAGEUP ? -1 : 1, 0}, PAGE_CELLS);
    } else if (key == SDLK_SPACE || key == SDLK_x) {
        if (event->repeat)
            return true;
        step_cursor(bench, way, 0);
        bench_press(bench, (Press){.erases = key == SDLK_x, .adds = shift});
    } else if (is_enter(key)) {
        if (cursor_piece_under(&bench->cursor).json)
            cursor_choose(&bench->cursor, cursor_piece_under(&bench->cursor).json);
        enter_pane(bench, PANE_PANEL);
    } else {
        return key == SDLK_ESCAPE && (event->repeat || cursor_cancel(&bench->cursor));
    }
    return true;
}

static void move_focus(Bench *bench, const Widget *focused, Place way)
{
    Command command = focused->command;
    int32_t top = bench->drawer_top;
    const Widget *next = widgets_beside(&bench->widgets, focused, (Vec){(float)way.x, (float)way.y});
    if (focused->kind == WIDGET_BRUSH && (!next || next->kind == WIDGET_TAB))
        bench_scroll_drawer(bench, way.y);
    if (top != bench->drawer_top)
        bench->focus.which = min_i32(command.which + way.y * DRAWER_COLUMNS, bench->palette.count - 1);
    else if (focused->kind == WIDGET_PROBLEM && way.y != 0)
        bench->focus.which = clamp_i32(command.which + way.y, 0, bench->parsed.problems.count - 1);
    else if (next)
        bench->focus = next->command;
    // Only a row waits to be asked.
    bool arrives_at_tabs = next && next->kind == WIDGET_TAB && focused->kind != WIDGET_TAB;
    if (bench->focus.kind != DO_WORK_ROW && (!arrives_at_tabs || top != bench->drawer_top))
        bench_dispatch(bench, bench->focus);
}

static bool touch_pane(Bench *bench, const Widget *focused, SDL_Keysym key)
{
    Place way = way_of(key.sym);
    Command command = focused->command;
    bool is_row = focused->kind == WIDGET_ROW;
    bench->by_keys = true;
    if (is_row && way.x != 0) {
        panel_turn(bench, command.which, way.x);
    } else if (way.x != 0 || way.y != 0) {
        move_focus(bench, focused, way);
    } else if (is_row && command_of_key(key) == DO_DELETE) {
        panel_reset(bench, command.which);
    } else if (is_enter(key.sym) || key.sym == SDLK_SPACE) {
        if (focused->kind == WIDGET_TAB)
            bench->focus = (Command){0};
        else if (!is_row)
            bench->pane = PANE_STAGE;
        bench_dispatch(bench, command);
    } else if (key.sym == SDLK_ESCAPE) {
        bench->pane = PANE_STAGE;
    } else {
        return false;
    }
    return true;
}

static void touch_card(Bench *bench, const Widget *focused, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    Place way = way_of(key);
    int32_t step = way.x + way.y + (key == SDLK_TAB);
    const Widget *next = step ? widgets_beside(&bench->widgets, focused, (Vec){(float)step, 0}) : NULL;
    if (key == SDLK_TAB && !next)
        next = widgets_first(&bench->widgets, PANE_CARD);
    if (next)
        bench->card_focus = next->command;
    else if (!event->repeat && (is_enter(key) || key == SDLK_SPACE))
        bench_dispatch(bench, focused->command);
    else if (!event->repeat && (key == SDLK_ESCAPE || (key == SDLK_F1 && bench->card == CARD_KEYS)))
        bench_dispatch(bench, (Command){cards_way_out(bench->card), 0});
}

static bool touch_typing(Typing *typing, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (typing->untouched && (event->type == SDL_TEXTINPUT || key == SDLK_DELETE))
        typing->text[0] = '\0';
    bool goes_to_end = key == SDLK_END || way_of(key).x != 0;
    if (event->type == SDL_TEXTINPUT || key == SDLK_BACKSPACE || goes_to_end)
        typing->untouched = false;
    return goes_to_end || typing_touch(typing->text, sizeof typing->text, event);
}

static bool repeats_well(CommandKind kind)
{
    return kind == DO_UNDO || kind == DO_REDO || (kind >= DO_NEXT_BRUSH && kind <= DO_ZOOM_OUT);
}

static void touch_key(Bench *bench, const Widget *focused, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    CommandKind kind = command_of_key(key);
    if (key.sym == SDLK_TAB) {
        int32_t panes = bench->parsed.problems.count > 0 ? PANE_BARS : PANE_PROBLEMS;
        enter_pane(bench, (Pane)(((int32_t)bench->pane + (key.mod & KMOD_SHIFT ? panes - 1 : 1)) % panes));
    } else if (slot_of(key) >= 0) {
        touch_slot(bench, slot_of(key), control, focused);
    } else if (!control && (focused ? touch_pane(bench, focused, key) : touch_stage(bench, event))) {
        return;
    } else if (!event->repeat || repeats_well(kind)) {
        bench_dispatch(bench, (Command){kind, 0});
    }
}

void keys_handle(Bench *bench, const Widget *focused, const SDL_Event *event)
{
    // The space that opened the card is no part of the text.
    bool stray_space = event->type == SDL_TEXTINPUT && bench->typing.untouched && event->text.text[0] == ' ';
    if (bench->card == CARD_TYPING && (stray_space || touch_typing(&bench->typing, event)))
        return;
    if (event->type == SDL_KEYUP && (event->key.keysym.sym == SDLK_SPACE || event->key.keysym.sym == SDLK_x))
        cursor_release(&bench->cursor);
    if (event->type != SDL_KEYDOWN || (event->key.keysym.mod & KMOD_LALT))
        return;
    if (bench->card != CARD_NONE)
        touch_card(bench, focused, &event->key);
    else
        touch_key(bench, focused, &event->key);
}
