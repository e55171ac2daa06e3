#include "editor/viewport.h"

// In canvas pixels.
#define MAP_MARGIN 14.0F
#define FOLLOW_MARGIN 70.0F
#define HANDLE_REACH 11.0F
#define SCROLL_EDGE 12.0F
// Pixels a second, for each pixel that the mouse is past that edge.
#define SCROLL_SPEED 14.0F

enum { DEFAULT_ZOOM = 3 };

float camera_scale(Camera camera)
{
    static const float TILE_SIDES[ZOOM_COUNT] = {5, 10, 15, 20, 30, 40};
    return TILE_SIDES[camera.zoom] / TILE_PIXELS;
}

Rect camera_view(Camera camera)
{
    float scale = camera_scale(camera);
    return (Rect){camera.corner.x, camera.corner.y, VIEWPORT_RECT.width / scale,
                  VIEWPORT_RECT.height / scale};
}

static Coord camera_to_map(Camera camera, Vec point)
{
    Vec within = vec_sub(point, (Vec){VIEWPORT_RECT.x, VIEWPORT_RECT.y});
    Vec at = vec_add(camera.corner, vec_scaled(within, 1 / camera_scale(camera)));
    return (Coord){(int32_t)floorf(at.x), (int32_t)floorf(at.y)};
}

Area camera_cells(Camera camera, Area cells)
{
    Rect shown = VIEWPORT_RECT;
    Coord first = cell_of(camera_to_map(camera, (Vec){shown.x, shown.y}));
    Coord last = cell_of(camera_to_map(camera, (Vec){shown.x + shown.width, shown.y + shown.height}));
    Coord low = {max_i32(first.x, cells.x), max_i32(first.y, cells.y)};
    Coord high = {min_i32(last.x + 1, cells.x + cells.width), min_i32(last.y + 1, cells.y + cells.height)};
    return (Area){low.x, low.y, max_i32(high.x - low.x, 0), max_i32(high.y - low.y, 0)};
}

Vec camera_to_canvas(Camera camera, Coord at)
{
    Vec within = vec_scaled(vec_sub((Vec){(float)at.x, (float)at.y}, camera.corner), camera_scale(camera));
    return vec_add(within, (Vec){VIEWPORT_RECT.x, VIEWPORT_RECT.y});
}

Rect camera_area_to_canvas(Camera camera, Area area)
{
    Vec corner = camera_to_canvas(camera, (Coord){area.x, area.y});
    float scale = camera_scale(camera);
    return (Rect){corner.x, corner.y, (float)area.width * scale, (float)area.height * scale};
}

Rect rect_overlap(Rect a, Rect b)
{
    Vec low = {fmaxf(a.x, b.x), fmaxf(a.y, b.y)};
    return (Rect){low.x, low.y, fminf(a.x + a.width, b.x + b.width) - low.x,
                  fminf(a.y + a.height, b.y + b.height) - low.y};
}

static void camera_centre_on(Camera *camera, Coord at)
{
    Rect view = camera_view(*camera);
    camera->corner = (Vec){(float)at.x - view.width / 2, (float)at.y - view.height / 2};
}

// Moves no more than it must to show that point.
static void camera_follow(Camera *camera, Coord at)
{
    Rect view = camera_view(*camera);
    float margin = FOLLOW_MARGIN / camera_scale(*camera);
    camera->corner.x = clamp_float(view.x, (float)at.x + margin - view.width, (float)at.x - margin);
    camera->corner.y = clamp_float(view.y, (float)at.y + margin - view.height, (float)at.y - margin);
}

// What is at `point` of the canvas stays there.
static void camera_zoom(Camera *camera, int32_t by, Vec point)
{
    Vec within = vec_sub(point, (Vec){VIEWPORT_RECT.x, VIEWPORT_RECT.y});
    Vec fixed = vec_add(camera->corner, vec_scaled(within, 1 / camera_scale(*camera)));
    camera->zoom = clamp_i32(camera->zoom + by, 0, ZOOM_COUNT - 1);
    camera->corner = vec_sub(fixed, vec_scaled(within, 1 / camera_scale(*camera)));
}

// A map smaller than the view is centred.
static float clamped_corner(float corner, float view, float map, float scale)
{
    float low = -MAP_MARGIN / scale;
    float high = map - view - low;
    return roundf((high < low ? (map - view) / 2 : clamp_float(corner, low, high)) * scale) / scale;
}

Viewport viewport_open(Workspace *workspace)
{
    Viewport viewport = {.workspace = workspace, .camera.zoom = DEFAULT_ZOOM, .direction = 1};
    Coord start = area_feet(object_first(workspace->draft, THING_START).box);
    viewport_go_to(&viewport, coord_plus(start, (Coord){3 * TILE_PIXELS, -1}));
    return viewport;
}

static Coord map_size(const Viewport *viewport)
{
    const Draft *draft = viewport->workspace->draft;
    return cell_corner((Coord){draft->width, draft->height});
}

void viewport_keep_on_map(Viewport *viewport)
{
    Rect view = camera_view(viewport->camera);
    float scale = camera_scale(viewport->camera);
    Coord size = map_size(viewport);
    viewport->camera.corner = (Vec){clamped_corner(view.x, view.width, (float)size.x, scale),
                                    clamped_corner(view.y, view.height, (float)size.y, scale)};
}

static void move_cursor(Viewport *viewport, Coord to)
{
    Cursor *cursor = &viewport->workspace->cursor;
    int32_t direction = sign_i32(cell_of(to).x - cell_of(cursor->at).x);
    if (direction != 0)
        viewport->direction = direction;
    cursor_move(cursor, to);
}

void viewport_go_to(Viewport *viewport, Coord at)
{
    Cursor *cursor = &viewport->workspace->cursor;
    cursor_release(cursor);
    cursor_move(cursor, cell_centre(cell_of(at)));
    camera_centre_on(&viewport->camera, cursor->at);
    viewport_keep_on_map(viewport);
    viewport->by_keys = true;
}

void viewport_step_cursor(Viewport *viewport, Coord cells)
{
    const Workspace *workspace = viewport->workspace;
    Coord cell = cell_of(workspace->cursor.at);
    if (!rect_contains(VIEWPORT_RECT, camera_to_canvas(viewport->camera, workspace->cursor.at)))
        cell = cell_of(camera_to_map(viewport->camera, rect_centre(VIEWPORT_RECT)));
    cell = (Coord){clamp_i32(cell.x + cells.x, 0, workspace->draft->width - 1),
                   clamp_i32(cell.y + cells.y, 0, workspace->draft->height - 1)};
    viewport->by_keys = true;
    move_cursor(viewport, cell_centre(cell));
    camera_follow(&viewport->camera, workspace->cursor.at);
    viewport_keep_on_map(viewport);
}

void viewport_zoom(Viewport *viewport, int32_t steps)
{
    Vec at = viewport->by_keys ? camera_to_canvas(viewport->camera, viewport->workspace->cursor.at)
                               : viewport->pointer;
    camera_zoom(&viewport->camera, steps, rect_contains(VIEWPORT_RECT, at) ? at : rect_centre(VIEWPORT_RECT));
    viewport_keep_on_map(viewport);
}

void viewport_scroll(Viewport *viewport, Vec by)
{
    Camera *camera = &viewport->camera;
    camera->corner = vec_add(camera->corner, vec_scaled(by, 1 / camera_scale(*camera)));
    viewport_keep_on_map(viewport);
}

void viewport_move_pointer(Viewport *viewport, Vec pointer)
{
    if (viewport->pan == PAN_BY_STAGE) {
        viewport_scroll(viewport, vec_sub(viewport->pointer, pointer));
    } else if (viewport->pan == PAN_BY_MINIMAP) {
        Rect minimap = MINIMAP_RECT;
        Coord size = map_size(viewport);
        camera_centre_on(&viewport->camera,
                         (Coord){(int32_t)((pointer.x - minimap.x) / minimap.width * (float)size.x),
                                 (int32_t)((pointer.y - minimap.y) / minimap.height * (float)size.y)});
        viewport_keep_on_map(viewport);
    }
    viewport->pointer = pointer;
    viewport->by_keys = false;
}

void viewport_move_cursor_to_pointer(Viewport *viewport)
{
    if (viewport->workspace->cursor.drag != DRAG_NONE || rect_contains(VIEWPORT_RECT, viewport->pointer))
        move_cursor(viewport, camera_to_map(viewport->camera, viewport->pointer));
}

void viewport_scroll_at_edge(Viewport *viewport, float seconds)
{
    Rect inner = rect_inset(VIEWPORT_RECT, SCROLL_EDGE);
    Vec at = viewport->pointer;
    if (viewport->by_keys || viewport->workspace->cursor.drag == DRAG_NONE || rect_contains(inner, at))
        return;
    Vec beyond = {at.x - clamp_float(at.x, inner.x, inner.x + inner.width),
                  at.y - clamp_float(at.y, inner.y, inner.y + inner.height)};
    viewport_scroll(viewport, vec_scaled(beyond, SCROLL_SPEED * fminf(seconds, 0.1F)));
    viewport_move_cursor_to_pointer(viewport);
}

bool viewport_shows_cursor(const Viewport *viewport)
{
    return viewport->by_keys || viewport->workspace->cursor.drag != DRAG_NONE ||
           rect_contains(VIEWPORT_RECT, viewport->pointer);
}

int32_t viewport_handle_reach(const Viewport *viewport)
{
    return viewport->by_keys ? 0 : (int32_t)(HANDLE_REACH / camera_scale(viewport->camera));
}
