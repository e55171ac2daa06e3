// What the mouse does on the bench.
#include "editor/bench.h"

#define HANDLE_REACH 11.0F
#define PULL_EDGE 12.0F
#define PULL_SPEED 14.0F
#define WHEEL_STRIDE 90.0F

static bool has_modifier(const Editor *editor, SDL_Keymod modifier)
{
    return (editor->modifiers & modifier) != 0;
}

int32_t mouse_reach(const Editor *editor)
{
    return editor->by_keys ? 0 : (int32_t)(HANDLE_REACH / camera_scale(editor->camera));
}

static void point_cursor(Editor *editor)
{
    bench_keep_camera(editor);
    if (editor->cursor.drag != DRAG_NONE || rect_contains(CAMERA_WINDOW, editor->pointer))
        bench_move_cursor(editor, camera_to_map(editor->camera, editor->pointer));
}

static void pan(Editor *editor, Vec by)
{
    editor->camera.corner = vec_add(editor->camera.corner, vec_scaled(by, 1 / camera_scale(editor->camera)));
}

static void move(Editor *editor, int x, int y)
{
    Vec pointer = canvas_from_window(editor->kit->canvas, x, y);
    if (editor->pans)
        pan(editor, vec_sub(editor->pointer, pointer));
    if (editor->scrubs)
        camera_centre_on(&editor->camera, (Coord){(int32_t)((pointer.x - STRIP_MAP.x) / STRIP_MAP.width *
                                                            (float)(editor->draft->width * TILE_PIXELS)),
                                                  (int32_t)((pointer.y - STRIP_MAP.y) / STRIP_MAP.height *
                                                            (float)(editor->draft->height * TILE_PIXELS))});
    editor->pointer = pointer;
    editor->by_keys = false;
    if (editor->card == CARD_NONE)
        point_cursor(editor);
    const Widget *widget = widgets_at(&editor->widgets, pointer);
    if (widget && widget->pane == PANE_CARD)
        editor->card_focus = widget->command;
}

static void click(Editor *editor, const Widget *widget, bool other_button)
{
    float from_right = widget->rect.x + widget->rect.width - editor->pointer.x;
    bool on_left_arrow = from_right <= ROW_VALUE_WIDTH && from_right > ROW_VALUE_WIDTH - ROW_ARROW_WIDTH;
    Command command = widget->command;
    ui_play_sound(editor->kit, SOUND_MENU_MOVE);
    if (other_button && widget->kind == WIDGET_ROW)
        panel_reset(editor, command.which);
    else if (other_button && widget->kind == WIDGET_SLOT)
        editor->slots[command.which] = editor->cursor.brush;
    else if (widget->turns && (on_left_arrow || from_right <= ROW_ARROW_WIDTH))
        panel_turn(editor, command.which, on_left_arrow ? -1 : 1);
    else if (!other_button)
        bench_dispatch(editor, command);
}

static void press(Editor *editor, const SDL_MouseButtonEvent *button)
{
    bool other_button = button->button == SDL_BUTTON_RIGHT;
    move(editor, button->x, button->y);
    if (button->button > SDL_BUTTON_RIGHT)
        return;
    const Widget *widget = widgets_at(&editor->widgets, editor->pointer);
    editor->pane = PANE_STAGE;
    if (widget)
        click(editor, widget, other_button);
    if (widget || editor->card != CARD_NONE)
        return;
    editor->scrubs = rect_contains(STRIP_MAP, editor->pointer);
    if (editor->scrubs)
        move(editor, button->x, button->y);
    if (!rect_contains(CAMERA_WINDOW, editor->pointer))
        return;
    editor->pans = button->button == SDL_BUTTON_MIDDLE || has_modifier(editor, KMOD_CTRL);
    if (!editor->pans)
        bench_press(editor, (Press){.erases = other_button,
                                    .adds = has_modifier(editor, KMOD_SHIFT),
                                    .reach = mouse_reach(editor)});
}

static void roll(Editor *editor, const SDL_MouseWheelEvent *wheel)
{
    const Widget *widget = widgets_at(&editor->widgets, editor->pointer);
    if (rect_contains(DRAWERS_CARD, editor->pointer))
        bench_scroll_drawer(editor, -wheel->y);
    else if (rect_contains(PROBLEMS_CARD, editor->pointer))
        editor->problems_top -= wheel->y;
    else if (widget && widget->turns && wheel->y != 0)
        panel_turn(editor, widget->command.which, sign_i32(wheel->y));
    else if (has_modifier(editor, KMOD_SHIFT) || rect_contains(STRIP_MAP, editor->pointer) || wheel->x != 0)
        pan(editor, (Vec){WHEEL_STRIDE * (float)(wheel->x ? wheel->x : -wheel->y), 0});
    else if (rect_contains(CAMERA_WINDOW, editor->pointer))
        camera_zoom(&editor->camera, sign_i32(wheel->y), editor->pointer);
    point_cursor(editor);
}

void mouse_handle(Editor *editor, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        move(editor, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press(editor, &event->button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        editor->pans = editor->scrubs = false;
        cursor_release(&editor->cursor);
    } else if (event->type == SDL_MOUSEWHEEL && editor->card == CARD_NONE) {
        roll(editor, &event->wheel);
    }
}

void mouse_pull_view(Editor *editor, float seconds)
{
    Rect calm = rect_inset(CAMERA_WINDOW, PULL_EDGE);
    Vec at = editor->pointer;
    if (editor->by_keys || editor->cursor.drag == DRAG_NONE || rect_contains(calm, at))
        return;
    Vec beyond = {at.x - clamp_float(at.x, calm.x, calm.x + calm.width),
                  at.y - clamp_float(at.y, calm.y, calm.y + calm.height)};
    pan(editor, vec_scaled(beyond, PULL_SPEED * fminf(seconds, 0.1F)));
    point_cursor(editor);
}
