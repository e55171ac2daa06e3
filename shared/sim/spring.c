#include "sim/spring.h"

#include "sim/body_collision.h"
#include "sim/decks.h"

static Fixed speed_to_rise(const Rules *rules, Fixed height)
{
    Fixed speed = 0;
    for (; height > 0 && speed < TOP_THROW_SPEED; height -= speed)
        speed += max_i32(rules->tuning->stage.gravity, 1);
    return min_i32(speed + rules->tuning->stage.gravity, TOP_THROW_SPEED);
}

void spring_throw(const Rules *rules, Tableau *tableau, int32_t spring, Fixed height, bool bounced)
{
    Tansy *tansy = &tableau->tansy;
    tansy->body.speed.y = -speed_to_rise(rules, height);
    tansy->body.footing = FOOTING_AIR;
    tansy->rising = tansy->gliding = false;
    tansy->coyote_until = 0;
    tansy->swing = bounced ? SWING_NONE : tansy->swing;
    Box box = thing_box(rules, tableau, spring);
    tableau_emit(tableau, EVENT_SPRUNG, (Point){box_centre(box).x, box.top}, spring, bounced);
}
