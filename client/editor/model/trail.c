#include "editor/model/trail.h"

#include "sim/tansy.h"

#include <stdlib.h>

enum { STRIDE_PIXELS = 12, LEAP_PIXELS = 240, LONGEST_LEAP_TICKS = 6 * TICKS_PER_SECOND };

void trail_add(Trail *trail, Point feet, Point origin)
{
    Coord at = {fixed_to_pixels(feet.x + origin.x), fixed_to_pixels(feet.y + origin.y)};
    Coord moved = trail->count ? place_minus(at, trail->steps[trail->count - 1].at) : (Coord){LEAP_PIXELS, 0};
    int32_t distance = max_i32(abs_i32(moved.x), abs_i32(moved.y));
    if (distance < STRIDE_PIXELS)
        return;
    if (trail->count == trail->capacity) {
        int32_t capacity = 2 * trail->capacity + 1024;
        Footstep *grown = realloc(trail->steps, (size_t)capacity * sizeof *grown);
        if (!grown)
            return;
        *trail = (Trail){grown, trail->count, capacity};
    }
    trail->steps[trail->count++] = (Footstep){at, distance < LEAP_PIXELS};
}

void trail_free(Trail *trail)
{
    free(trail->steps);
    *trail = (Trail){0};
}

void trail_leap(Trail *trail, const Rules *rules, const Tableau *stage, Coord feet, int32_t way, bool glides)
{
    Tableau tableau = *stage;
    Body *body = &tableau.tansy.body;
    *body = (Body){.at = {PX(feet.x), PX(feet.y)}, .footing = FOOTING_SOLID};
    body->speed.x = way * rules->tuning->tansy.run_speed;
    trail->count = 0;
    tableau.room = max_i32(level_room_at(rules->level, point_minus(body->at, (Point){0, 1})), 0);
    trail_add(trail, body->at, (Point){0, 0});
    for (int32_t tick = 0; tick < LONGEST_LEAP_TICKS; tick++) {
        bool holds_jump = glides || tick == 0 || body->speed.y < 0;
        Intent intent = {
            .held = (uint16_t)((way < 0 ? BUTTON_LEFT : BUTTON_RIGHT) | (holds_jump ? BUTTON_JUMP : 0)),
            .pressed = tick == 0 ? BUTTON_JUMP : 0};
        tableau.tick++;
        tansy_move(rules, &tableau, intent);
        trail_add(trail, body->at, (Point){0, 0});
        if (body->footing != FOOTING_AIR || tableau.tansy.state == TANSY_FALLEN)
            return;
    }
}
