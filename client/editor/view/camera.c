#include "editor/view/camera.h"

#define MARGIN 14.0F
#define LEAD 70.0F

float camera_scale(Camera camera)
{
    static const float TILE_SIDES[ZOOM_COUNT] = {5, 10, 15, 20, 30, 40};
    return TILE_SIDES[camera.zoom] / TILE_PIXELS;
}

Rect camera_view(Camera camera)
{
    float scale = camera_scale(camera);
    return (Rect){camera.corner.x, camera.corner.y, CAMERA_WINDOW.width / scale,
                  CAMERA_WINDOW.height / scale};
}

Area camera_cells(Camera camera, Area cells)
{
    Rect window = CAMERA_WINDOW;
    Coord first = cell_of(camera_to_map(camera, (Vec){window.x, window.y}));
    Coord last = cell_of(camera_to_map(camera, (Vec){window.x + window.width, window.y + window.height}));
    Coord low = {max_i32(first.x, cells.x), max_i32(first.y, cells.y)};
    Coord high = {min_i32(last.x + 1, cells.x + cells.width), min_i32(last.y + 1, cells.y + cells.height)};
    return (Area){low.x, low.y, max_i32(high.x - low.x, 0), max_i32(high.y - low.y, 0)};
}

Vec camera_to_canvas(Camera camera, Coord place)
{
    Vec within =
        vec_scaled(vec_sub((Vec){(float)place.x, (float)place.y}, camera.corner), camera_scale(camera));
    return vec_add(within, (Vec){CAMERA_WINDOW.x, CAMERA_WINDOW.y});
}

Rect camera_area_to_canvas(Camera camera, Area area)
{
    Vec corner = camera_to_canvas(camera, (Coord){area.x, area.y});
    float scale = camera_scale(camera);
    return (Rect){corner.x, corner.y, (float)area.width * scale, (float)area.height * scale};
}

Coord camera_to_map(Camera camera, Vec point)
{
    Vec within = vec_sub(point, (Vec){CAMERA_WINDOW.x, CAMERA_WINDOW.y});
    Vec at = vec_add(camera.corner, vec_scaled(within, 1 / camera_scale(camera)));
    return (Coord){(int32_t)floorf(at.x), (int32_t)floorf(at.y)};
}

void camera_centre_on(Camera *camera, Coord place)
{
    Rect view = camera_view(*camera);
    camera->corner = (Vec){(float)place.x - view.width / 2, (float)place.y - view.height / 2};
}

void camera_follow(Camera *camera, Coord place)
{
    Rect view = camera_view(*camera);
    float lead = LEAD / camera_scale(*camera);
    camera->corner.x = clamp_float(view.x, (float)place.x + lead - view.width, (float)place.x - lead);
    camera->corner.y = clamp_float(view.y, (float)place.y + lead - view.height, (float)place.y - lead);
}

void camera_zoom(Camera *camera, int32_t by, Vec point)
{
    Vec within = vec_sub(point, (Vec){CAMERA_WINDOW.x, CAMERA_WINDOW.y});
    Vec held = vec_add(camera->corner, vec_scaled(within, 1 / camera_scale(*camera)));
    camera->zoom = clamp_i32(camera->zoom + by, 0, ZOOM_COUNT - 1);
    camera->corner = vec_sub(held, vec_scaled(within, 1 / camera_scale(*camera)));
}

// A map smaller than the view is set in its middle.
static float kept_within(float corner, float view, float map, float scale)
{
    float low = -MARGIN / scale;
    float high = map - view - low;
    return roundf((high < low ? (map - view) / 2 : clamp_float(corner, low, high)) * scale) / scale;
}

void camera_keep_on_map(Camera *camera, Coord size)
{
    Rect view = camera_view(*camera);
    float scale = camera_scale(*camera);
    camera->corner = (Vec){kept_within(view.x, view.width, (float)size.x, scale),
                           kept_within(view.y, view.height, (float)size.y, scale)};
}
