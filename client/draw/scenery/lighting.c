#include "draw/scenery/lighting.h"

#include "sim/tansy.h"

#include <stdlib.h>

#define LIME RGB(0xFFF0C0)
// Light goes this far into what stops it, so that the face of a wall shows.
#define SOAK 44.0F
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
    Rect view = rect_grown(light->view->camera, TILE_PIXELS, TILE_PIXELS);
    for (int32_t row = tile_at(view.y); row <= tile_at(view.y + view.height); row++) {
        for (int32_t column = tile_at(view.x); column <= tile_at(view.x + view.width); column++) {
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
    const float reaches[RING_COUNT] = {0,
                                       fminf(ray->reach, BRIGHT_REACH),
                                       fminf(ray->reach, DIM_REACH),
                                       ray->reach,
                                       ray->reach + SOAK,
                                       2 * BEYOND_THE_VIEW};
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
static void draw_motes(const StageView *sight, Vec lens, Vec target, Vec spread)
{
    for (int32_t mote = 0; mote < MOTE_COUNT; mote++) {
        float way = stage_view_cycle(sight, 9 + 8 * scatter(mote), scatter(mote + 50));
        float aside =
            (0.2F + 0.7F * way) * stage_view_wave(sight, 11 + 9 * scatter(mote + 100), scatter(mote + 150));
        Vec at = vec_add(vec_mix(lens, target, way), vec_scaled(spread, aside));
        shape_disc(sight->canvas, at, 1 + scatter(mote + 200), colour_faded(LIME, 0.6F * sinf(way * PI_F)));
    }
}

// The lamp hangs on the house's side of the stage, so nothing comes between it and her.
static void draw_beam(const StageView *sight, Vec target)
{
    Vec lamp = {sight->camera.x + sight->camera.width - 330, sight->camera.y + 84};
    Vec along = vec_sub(target, lamp);
    float length = fmaxf(vec_length(along), 1);
    Vec across = {-along.y / length, along.x / length};
    Vec lens = vec_add(lamp, vec_scaled(along, 40 / length));
    Colour near = colour_faded(LIME, 0.22F);
    Colour far = colour_faded(LIME, 0);
    Vec corners[] = {vec_add(lens, vec_scaled(across, 22)), vec_add(lens, vec_scaled(across, -22)),
                     vec_add(target, vec_scaled(across, 104)), vec_add(target, vec_scaled(across, -104))};
    Blend before = canvas_blend(sight->canvas, BLEND_ADD);
    shape_triangle(sight->canvas, corners, (Colour[]){near, near, far});
    shape_triangle(sight->canvas, corners + 1, (Colour[]){near, far, far});
    draw_motes(sight, lens, target, vec_sub(corners[2], target));
    canvas_blend(sight->canvas, before);
    shape_rect(sight->canvas, (Rect){lamp.x - 2, sight->camera.y, 4, lamp.y - sight->camera.y}, COLOUR_BRASS);
    prop_draw(sight, PROP_SPRITE_LIMELIGHT,
              (Placement){.at = lamp, .scale = 0.66F, .stretch = {1, -1}, .turn = vec_degrees(along)});
}

static Vec tansy_eye(const StageView *sight)
{
    Rect body = rect_of_box(tansy_box(&sight->frame->rules, &sight->frame->tableau.tansy));
    return (Vec){rect_centre(body).x, body.y + EYE_DEPTH};
}

static Vec tansy_middle(const StageView *sight)
{
    return rect_centre(rect_of_box(tansy_box(&sight->frame->rules, &sight->frame->tableau.tansy)));
}

void lighting_draw_spotlight(const StageView *sight)
{
    prop_draw(sight, PROP_SPRITE_SPOT, (Placement){.at = tansy_middle(sight)});
}

void lighting_draw_darkness(const StageView *sight)
{
    bool sees_all = sight->frame->role != ROLE_HERO;
    Light light = {sight, tansy_eye(sight), .unseen = sees_all ? 0.52F : 0.8F,
                   .dim = sees_all ? 0.25F : 0.6F};
    for (int ray = 0; ray < EVEN_RAYS; ray++)
        add_ray(&light, 2 * PI_F * ((float)ray + 0.5F) / EVEN_RAYS);
    add_corner_rays(&light);
    qsort(light.rays, (size_t)light.ray_count, sizeof light.rays[0], by_angle);
    draw_shade(&light);
    for (int ray = 0; ray < light.ray_count; ray++)
        draw_penumbra(&light, &light.rays[ray], &light.rays[(ray + 1) % light.ray_count]);
    draw_beam(sight, tansy_middle(sight));
}
