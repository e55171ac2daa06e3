#include "editor/model/trail.h"

#include "sim/tansy.h"

#include <stdlib.h>

enum { MIN_SPACING_PIXELS = 12, TELEPORT_PIXELS = 240, MAX_JUMP_TICKS = 6 * TICKS_PER_SECOND };

void trail_add(Trail *trail, Point feet, Point origin)
{
    Coord at = {fixed_to_pixels(feet.x + origin.x), fixed_to_pixels(feet.y + origin.y)};
    Coord moved =
        trail->count ? coord_minus(at, trail->points[trail->count - 1].at) : (Coord){TELEPORT_PIXELS, 0};
    int32_t distance = coord_max_abs(moved);
    if (distance < MIN_SPACING_PIXELS)
        return;
    if (trail->count == trail->capacity) {
        int32_t capacity = 2 * trail->capacity + 1024;
        TrailPoint *grown = realloc(trail->points, (size_t)capacity * sizeof *grown);
        if (!grown)
            return;
        *trail = (Trail){grown, trail->count, capacity};
    }
    trail->points[trail->count++] = (TrailPoint){at, distance < TELEPORT_PIXELS};
}

void trail_free(Trail *trail)
{
    free(trail->points);
    *trail = (Trail){0};
}

void trail_simulate_jump(Trail *trail, const Rules *rules, const Tableau *stage, Coord feet,
                         int32_t direction, bool glides)
{
    Tableau tableau = *stage;
    Body *body = &tableau.tansy.body;
    *body = (Body){.at = {PX(feet.x), PX(feet.y)}, .footing = FOOTING_SOLID};
    body->speed.x = direction * rules->tuning->tansy.run_speed;
    trail->count = 0;
    tableau.room = max_i32(level_room_at(rules->level, point_minus(body->at, (Point){0, 1})), 0);
    trail_add(trail, body->at, (Point){0, 0});
    for (int32_t tick = 0; tick < MAX_JUMP_TICKS; tick++) {
        bool holds_jump = glides || tick == 0 || body->speed.y < 0;
        Intent intent = {
            .held = (uint16_t)((direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT) | (holds_jump ? BUTTON_JUMP : 0)),
            .pressed = tick == 0 ? BUTTON_JUMP : 0};
        tableau.tick++;
        tansy_move(rules, &tableau, intent);
        trail_add(trail, body->at, (Point){0, 0});
        if (body->footing != FOOTING_AIR || tableau.tansy.state == TANSY_FALLEN)
            return;
    }
}
