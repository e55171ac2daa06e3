#include "draw/scenery/lighting.h"

#include "sim/tansy.h"

#include <stdlib.h>

// ---- Dark rooms ----

#define SPOTLIGHT_COLOUR RGB(0xFFF0C0)
// Light goes this far into what stops it, so that the face of a wall shows.
#define WALL_PENETRATION 44.0F
// A shadow's edge softens by this much for each pixel that it runs.
#define PENUMBRA_SPREAD 0.09F
#define CORNER_MISS_RADIANS 0.0001F
#define BEYOND_THE_VIEW 1700.0F
#define EYE_DEPTH 20.0F
#define BRIGHT_REACH 190.0F
#define DIM_REACH 720.0F

enum { EVEN_RAYS = 48, RAY_CAP = 720, RING_COUNT = 6, MOTE_COUNT = 22 };

typedef struct {
    float angle;
    Vec heading;
    float reach;
} Ray;

typedef struct {
    const StageView *view;
    Vec source;
    float unseen, dim; // how dark it is out of sight, and far off in sight
    int ray_count;
    Ray rays[RAY_CAP];
} Light;

static bool is_opaque(const Level *level, int32_t column, int32_t row)
{
    Tile tile = level_tile(level, column, row);
    return tile_blocks(tile) || tile == TILE_VEIL;
}

// Steps from one tile edge to the next. Light that starts inside a veil passes through veils.
static float cast_ray(const Light *light, Vec heading)
{
    const Level *level = light->view->level;
    int32_t column = tile_at(light->source.x);
    int32_t row = tile_at(light->source.y);
    bool in_veil = level_tile(level, column, row) == TILE_VEIL;
    Vec stride = {TILE_PIXELS / fmaxf(fabsf(heading.x), 1e-6F), TILE_PIXELS / fmaxf(fabsf(heading.y), 1e-6F)};
    Vec next = {fabsf(tile_edge(column + (heading.x > 0)) - light->source.x) / TILE_PIXELS * stride.x,
                fabsf(tile_edge(row + (heading.y > 0)) - light->source.y) / TILE_PIXELS * stride.y};
    for (;;) {
        float reach = fminf(next.x, next.y);
        if (next.x < next.y) {
            column += heading.x > 0 ? 1 : -1;
            next.x += stride.x;
        } else {
            row += heading.y > 0 ? 1 : -1;
            next.y += stride.y;
        }
        bool stops = in_veil ? tile_blocks(level_tile(level, column, row)) : is_opaque(level, column, row);
        if (stops || reach >= BEYOND_THE_VIEW)
            return fminf(reach, BEYOND_THE_VIEW);
    }
}

static void add_ray(Light *light, float angle)
{
    Vec heading = {cosf(angle), sinf(angle)};
    if (light->ray_count < RAY_CAP)
        light->rays[light->ray_count++] =
            (Ray){atan2f(heading.y, heading.x), heading, cast_ray(light, heading)};
}

// A ray just each side of every corner makes the edges of the shadows exact, and so steady.
static void add_corner_rays(Light *light)
{
    const Level *level = light->view->level;
    Rect camera = rect_grown(light->view->camera, TILE_PIXELS, TILE_PIXELS);
    for (int32_t row = tile_at(camera.y); row <= tile_at(camera.y + camera.height); row++) {
        for (int32_t column = tile_at(camera.x); column <= tile_at(camera.x + camera.width); column++) {
            bool above_left = is_opaque(level, column - 1, row - 1);
            bool above = is_opaque(level, column, row - 1);
            bool left = is_opaque(level, column - 1, row);
            bool here = is_opaque(level, column, row);
            if ((above_left == above && left == here) || (above_left == left && above == here))
                continue;
            float angle = atan2f(tile_edge(row) - light->source.y, tile_edge(column) - light->source.x);
            add_ray(light, angle - CORNER_MISS_RADIANS);
            add_ray(light, angle + CORNER_MISS_RADIANS);
        }
    }
}

static int by_angle(const void *a, const void *b)
{
    float difference = ((const Ray *)a)->angle - ((const Ray *)b)->angle;
    return (difference > 0) - (difference < 0);
}

typedef struct {
    Vec at;
    Colour shade;
} Stop;

static float dimness_at(const Light *light, float reach)
{
    return light->dim * clamp_float((reach - BRIGHT_REACH) / (DIM_REACH - BRIGHT_REACH), 0, 1);
}

// The shade along one ray: clear by her, dimming with distance, and dark past what stops it.
static void ray_stops(const Light *light, const Ray *ray, Stop stops[RING_COUNT])
{
    const float reaches[RING_COUNT] = {
        0,          fminf(ray->reach, BRIGHT_REACH), fminf(ray->reach, DIM_REACH),
        ray->reach, ray->reach + WALL_PENETRATION,   2 * BEYOND_THE_VIEW};
    for (int ring = 0; ring < RING_COUNT; ring++) {
        float darkness = reaches[ring] > ray->reach ? light->unseen : dimness_at(light, reaches[ring]);
        stops[ring] = (Stop){vec_add(light->source, vec_scaled(ray->heading, reaches[ring])),
                             colour_faded(light->view->set->dark, darkness)};
    }
}

static void draw_between(const Light *light, const Stop a[2], const Stop b[2])
{
    Canvas *canvas = light->view->canvas;
    shape_triangle(canvas, (Vec[]){a[0].at, b[0].at, a[1].at},
                   (Colour[]){a[0].shade, b[0].shade, a[1].shade});
    shape_triangle(canvas, (Vec[]){b[1].at, b[0].at, a[1].at},
                   (Colour[]){b[1].shade, b[0].shade, a[1].shade});
}

static void draw_shade(const Light *light)
{
    Stop a[RING_COUNT];
    Stop b[RING_COUNT];
    ray_stops(light, &light->rays[light->ray_count - 1], a);
    for (const Ray *ray = light->rays; ray < light->rays + light->ray_count; ray++) {
        ray_stops(light, ray, b);
        for (int ring = 1; ring + 1 < RING_COUNT; ring++)
            draw_between(light, &a[ring], &b[ring]);
        SDL_memcpy(a, b, sizeof a);
    }
}

// Across a shadow's edge, `run` pixels past the corner that stopped this ray: from dark to clear.
static void penumbra_stops(const Light *light, const Ray *stopped, float side, float run, Stop stops[2])
{
    float reach = stopped->reach + run;
    Vec edge = vec_add(light->source, vec_scaled(stopped->heading, reach));
    Vec across =
        vec_scaled((Vec){-stopped->heading.y, stopped->heading.x}, side * (2 + PENUMBRA_SPREAD * run));
    // Just enough, over the dimness that is there already, to match the shadow.
    float darkness = 1 - (1 - light->unseen) / (1 - dimness_at(light, reach));
    stops[0] = (Stop){edge, colour_faded(light->view->set->dark, darkness)};
    stops[1] = (Stop){vec_add(edge, across), colour_faded(light->view->set->dark, 0)};
}

// Feathers the lit side of the shadow that falls between two neighbouring rays, if one does.
static void draw_penumbra(const Light *light, const Ray *a, const Ray *b)
{
    if (fabsf(vec_cross(a->heading, b->heading)) > 3 * CORNER_MISS_RADIANS)
        return;
    const Ray *stopped = a->reach < b->reach ? a : b;
    float side = stopped == a ? 1 : -1;
    float length = fabsf(a->reach - b->reach);
    // In lengths that each widen only a little, since two triangles shade a long wedge unevenly.
    for (float run = 0; run + 1 < length;) {
        Stop near[2];
        Stop far[2];
        penumbra_stops(light, stopped, side, run, near);
        run = fminf(run * 1.3F + 8, length);
        penumbra_stops(light, stopped, side, run, far);
        draw_between(light, near, far);
    }
}

// Dust drifts down the beam. `spread` reaches from its middle to its edge, at the far end.
static void draw_motes(const StageView *view, Vec lens, Vec target, Vec spread)
{
    for (int32_t mote = 0; mote < MOTE_COUNT; mote++) {
        float way = stage_view_cycle(view, 9 + 8 * scatter(mote), scatter(mote + 50));
        float aside =
            (0.2F + 0.7F * way) * stage_view_wave(view, 11 + 9 * scatter(mote + 100), scatter(mote + 150));
        Vec at = vec_add(vec_mix(lens, target, way), vec_scaled(spread, aside));
        shape_disc(view->canvas, at, 1 + scatter(mote + 200),
                   colour_faded(SPOTLIGHT_COLOUR, 0.6F * sinf(way * PI_F)));
    }
}

// The lamp is in front of the stage, so nothing casts a shadow in its beam.
static void draw_beam(const StageView *view, Vec target)
{
    Vec lamp = {view->camera.x + view->camera.width - 330, view->camera.y + 84};
    Vec along = vec_sub(target, lamp);
    float length = fmaxf(vec_length(along), 1);
    Vec across = {-along.y / length, along.x / length};
    Vec lens = vec_add(lamp, vec_scaled(along, 40 / length));
    Colour near = colour_faded(SPOTLIGHT_COLOUR, 0.22F);
    Colour far = colour_faded(SPOTLIGHT_COLOUR, 0);
    Vec corners[] = {vec_add(lens, vec_scaled(across, 22)), vec_add(lens, vec_scaled(across, -22)),
                     vec_add(target, vec_scaled(across, 104)), vec_add(target, vec_scaled(across, -104))};
    Blend before = canvas_blend(view->canvas, BLEND_ADD);
    shape_triangle(view->canvas, corners, (Colour[]){near, near, far});
    shape_triangle(view->canvas, corners + 1, (Colour[]){near, far, far});
    draw_motes(view, lens, target, vec_sub(corners[2], target));
    canvas_blend(view->canvas, before);
    shape_rect(view->canvas, (Rect){lamp.x - 2, view->camera.y, 4, lamp.y - view->camera.y}, COLOUR_BRASS);
    prop_draw(view, PROP_SPRITE_LIMELIGHT,
              (Placement){.at = lamp, .scale = 0.66F, .stretch = {1, -1}, .turn = vec_degrees(along)});
}

static Vec tansy_eye(const StageView *view)
{
    Rect body = rect_of_box(tansy_box(&view->frame->rules, &view->frame->tableau.tansy));
    return (Vec){rect_centre(body).x, body.y + EYE_DEPTH};
}

static Vec tansy_middle(const StageView *view)
{
    return rect_centre(rect_of_box(tansy_box(&view->frame->rules, &view->frame->tableau.tansy)));
}

void lighting_draw_spotlight(const StageView *view)
{
    prop_draw(view, PROP_SPRITE_SPOT, (Placement){.at = tansy_middle(view)});
}

void lighting_draw_darkness(const StageView *view)
{
    bool sees_all = view->frame->role != ROLE_HERO;
    Light light = {view, tansy_eye(view), .unseen = sees_all ? 0.52F : 0.8F, .dim = sees_all ? 0.25F : 0.6F};
    for (int ray = 0; ray < EVEN_RAYS; ray++)
        add_ray(&light, 2 * PI_F * ((float)ray + 0.5F) / EVEN_RAYS);
    add_corner_rays(&light);
    qsort(light.rays, (size_t)light.ray_count, sizeof light.rays[0], by_angle);
    draw_shade(&light);
    for (int ray = 0; ray < light.ray_count; ray++)
        draw_penumbra(&light, &light.rays[ray], &light.rays[(ray + 1) % light.ray_count]);
    draw_beam(view, tansy_middle(view));
}

// ---- Footlights ----

#define LAMP_SPACING 180.0F
#define LAMP_BELOW_FLOOR 73.0F

typedef void DrawLamp(const StageView *view, Vec at, float flicker);

// There are none over a gap in the floor, which they would hide.
static void each_lamp(const StageView *view, DrawLamp *draw)
{
    float first = view->home.x + 100;
    int32_t lamp = (int32_t)floorf((view->camera.x - first) / LAMP_SPACING);
    for (int32_t last = lamp + (int32_t)(view->camera.width / LAMP_SPACING) + 2; lamp <= last; lamp++) {
        Vec at = {first + (float)lamp * LAMP_SPACING, view->floor_y + LAMP_BELOW_FLOOR};
        bool on_solid_floor = true;
        for (int side = -1; side <= 1 && view->level; side++)
            on_solid_floor &=
                level_tile(view->level, tile_at(at.x + 30 * (float)side), tile_at(at.y)) == TILE_SOLID;
        float phase = scatter(lamp);
        if (on_solid_floor)
            draw(view, at,
                 0.9F + 0.06F * stage_view_wave(view, 0.9F, phase) +
                     0.04F * stage_view_wave(view, 0.23F, phase));
    }
}

static void draw_lamp_beam(const StageView *view, Vec at, float flicker)
{
    Colour light = colour_faded(view->set->footlights, 0.2F * flicker);
    prop_draw(view, PROP_SPRITE_BEAM, (Placement){.at = {at.x, at.y - 30}, .tint = light});
}

static void draw_halo(const StageView *view, Vec at, float flicker)
{
    Colour light = colour_faded(view->set->footlights, 0.7F * flicker);
    prop_draw(view, PROP_SPRITE_HALO, (Placement){.at = {at.x, at.y - 30}, .tint = light});
}

static void draw_lamp(const StageView *view, Vec at, float flicker)
{
    (void)flicker;
    prop_draw(view, PROP_SPRITE_FOOTLIGHT, (Placement){.at = at});
}

void lighting_draw_on_backdrop(const StageView *view)
{
    Rect camera = view->camera;
    Colour shade = colour_faded(view->set->shade, 0.3F);
    float bottom = fminf(view->floor_y, camera.y + camera.height);
    stage_view_draw_side_shade(view, camera.x, 170, camera.y, bottom, shade);
    stage_view_draw_side_shade(view, camera.x + camera.width, -170, camera.y, bottom, shade);
    Blend before = canvas_blend(view->canvas, BLEND_ADD);
    each_lamp(view, draw_lamp_beam);
    canvas_blend(view->canvas, before);
}

void lighting_draw_footlights(const StageView *view)
{
    Blend before = canvas_blend(view->canvas, BLEND_ADD);
    each_lamp(view, draw_halo);
    canvas_blend(view->canvas, before);
    each_lamp(view, draw_lamp);
}
