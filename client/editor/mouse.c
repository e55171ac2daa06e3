// What the mouse does on the bench.
#include "editor/bench.h"

#define HANDLE_REACH 11.0F
#define PULL_EDGE 12.0F
#define PULL_SPEED 14.0F
#define WHEEL_STRIDE 90.0F

static bool has_modifier(const Bench *bench, SDL_Keymod modifier)
{
    return (bench->modifiers & modifier) != 0;
}

int32_t mouse_reach(const Bench *bench)
{
    return bench->by_keys ? 0 : (int32_t)(HANDLE_REACH / camera_scale(bench->camera));
}

static void point_cursor(Bench *bench)
{
    bench_keep_camera(bench);
    if (bench->cursor.drag != DRAG_NONE || rect_holds(CAMERA_WINDOW, bench->pointer))
        bench_move_cursor(bench, camera_to_map(bench->camera, bench->pointer));
}

static void pan(Bench *bench, Vec by)
{
    bench->camera.corner = vec_add(bench->camera.corner, vec_scaled(by, 1 / camera_scale(bench->camera)));
}

static void move(Bench *bench, int x, int y)
{
    Vec pointer = canvas_from_window(bench->kit->canvas, x, y);
    if (bench->pans)
        pan(bench, vec_sub(bench->pointer, pointer));
    if (bench->scrubs)
        camera_centre_on(&bench->camera, (Place){(int32_t)((pointer.x - STRIP_MAP.x) / STRIP_MAP.width *
                                                           (float)(bench->draft->width * TILE_PIXELS)),
                                                 (int32_t)((pointer.y - STRIP_MAP.y) / STRIP_MAP.height *
                                                           (float)(bench->draft->height * TILE_PIXELS))});
    bench->pointer = pointer;
    bench->by_keys = false;
    if (bench->card == CARD_NONE)
        point_cursor(bench);
    const Widget *widget = widgets_at(&bench->widgets, pointer);
    if (widget && widget->pane == PANE_CARD)
        bench->card_focus = widget->command;
}

static void click(Bench *bench, const Widget *widget, bool other_button)
{
    float from_right = widget->rect.x + widget->rect.width - bench->pointer.x;
    bool on_left_arrow = from_right <= ROW_VALUE_WIDTH && from_right > ROW_VALUE_WIDTH - ROW_ARROW_WIDTH;
    Command command = widget->command;
    kit_sound(bench->kit, SOUND_MENU_MOVE);
    if (other_button && widget->kind == WIDGET_ROW)
        panel_reset(bench, command.which);
    else if (other_button && widget->kind == WIDGET_SLOT)
        bench->slots[command.which] = bench->cursor.brush;
    else if (widget->turns && (on_left_arrow || from_right <= ROW_ARROW_WIDTH))
        panel_turn(bench, command.which, on_left_arrow ? -1 : 1);
    else if (!other_button)
        bench_dispatch(bench, command);
}

static void press(Bench *bench, const SDL_MouseButtonEvent *button)
{
    bool other_button = button->button == SDL_BUTTON_RIGHT;
    move(bench, button->x, button->y);
    if (button->button > SDL_BUTTON_RIGHT)
        return;
    const Widget *widget = widgets_at(&bench->widgets, bench->pointer);
    bench->pane = PANE_STAGE;
    if (widget)
        click(bench, widget, other_button);
    if (widget || bench->card != CARD_NONE)
        return;
    bench->scrubs = rect_holds(STRIP_MAP, bench->pointer);
    if (bench->scrubs)
        move(bench, button->x, button->y);
    if (!rect_holds(CAMERA_WINDOW, bench->pointer))
        return;
    bench->pans = button->button == SDL_BUTTON_MIDDLE || has_modifier(bench, KMOD_CTRL);
    if (!bench->pans)
        bench_press(bench, (Press){.erases = other_button,
                                   .adds = has_modifier(bench, KMOD_SHIFT),
                                   .reach = mouse_reach(bench)});
}

static void roll(Bench *bench, const SDL_MouseWheelEvent *wheel)
{
    const Widget *widget = widgets_at(&bench->widgets, bench->pointer);
    if (rect_holds(DRAWERS_CARD, bench->pointer))
        bench_scroll_drawer(bench, -wheel->y);
    else if (rect_holds(PROBLEMS_CARD, bench->pointer))
        bench->problems_top -= wheel->y;
    else if (widget && widget->turns && wheel->y != 0)
        panel_turn(bench, widget->command.which, sign_i32(wheel->y));
    else if (has_modifier(bench, KMOD_SHIFT) || rect_holds(STRIP_MAP, bench->pointer) || wheel->x != 0)
        pan(bench, (Vec){WHEEL_STRIDE * (float)(wheel->x ? wheel->x : -wheel->y), 0});
    else if (rect_holds(CAMERA_WINDOW, bench->pointer))
        camera_zoom(&bench->camera, sign_i32(wheel->y), bench->pointer);
    point_cursor(bench);
}

void mouse_handle(Bench *bench, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        move(bench, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press(bench, &event->button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        bench->pans = bench->scrubs = false;
        cursor_release(&bench->cursor);
    } else if (event->type == SDL_MOUSEWHEEL && bench->card == CARD_NONE) {
        roll(bench, &event->wheel);
    }
}

void mouse_pull_view(Bench *bench, float seconds)
{
    Rect calm = rect_inset(CAMERA_WINDOW, PULL_EDGE);
    Vec at = bench->pointer;
    if (bench->by_keys || bench->cursor.drag == DRAG_NONE || rect_holds(calm, at))
        return;
    Vec beyond = {at.x - clamp_float(at.x, calm.x, calm.x + calm.width),
                  at.y - clamp_float(at.y, calm.y, calm.y + calm.height)};
    pan(bench, vec_scaled(beyond, PULL_SPEED * fminf(seconds, 0.1F)));
    point_cursor(bench);
}
