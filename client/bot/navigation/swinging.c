#include "bot/navigation/swinging.h"

enum { STEP_TICKS = 2, MAX_FLIGHT_TICKS = 5 * TICKS_PER_SECOND };

uint16_t swinging_pump_key(const Tansy *tansy, int32_t way)
{
    return (tansy->hook.speed != 0 ? tansy->hook.speed : way) < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

int32_t swinging_outward_percent(const Rules *rules, const Tableau *tableau, int32_t way)
{
    const Tansy *tansy = &tableau->tansy;
    if (way * tansy->hook.speed < 0)
        return -1;
    return scale_i32(way * (tansy->body.at.x - ring_pivot(rules, tableau, tansy->hook.ring).x), 100,
                     ring_cord(&rules->level->things[tansy->hook.ring]) + HOOK_HANG);
}

bool swinging_fling_reaches(const Rules *rules, const Tableau *tableau, Point goal)
{
    const Tuning *tuning = rules->tuning;
    Point to_go = point_minus(goal, tableau->tansy.body.at);
    Point speed = hook_fling(rules, tableau);
    speed.x *= sign_i32(to_go.x);
    to_go.x = abs_i32(to_go.x);
    for (int32_t tick = 0; tick < MAX_FLIGHT_TICKS && to_go.x > 0; tick += STEP_TICKS) {
        Fixed change = speed.x > tuning->tansy.run_speed ? tuning->hook.drag : tuning->tansy.air_acceleration;
        speed.x = approach_i32(speed.x, tuning->tansy.run_speed, STEP_TICKS * change);
        speed.y = approach_i32(speed.y, tuning->tansy.glide_fall_speed, STEP_TICKS * tuning->stage.gravity);
        to_go = point_minus(to_go, (Point){STEP_TICKS * speed.x, STEP_TICKS * speed.y});
    }
    return to_go.x <= 0 && to_go.y >= 0;
}
