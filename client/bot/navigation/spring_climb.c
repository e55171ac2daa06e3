#include "bot/navigation/spring_climb.h"

#include "sim/behaviour.h"

enum { TAKE_OFF_DISTANCE = PX(130), PLUNGE_SLACK = PX(24) };

static bool is_spring(const Rules *rules, const Actor *actor)
{
    return actor_active(actor) && actor_behaviour(rules, actor)->is_spring;
}

const Actor *spring_climb_top(const Rules *rules, const Tableau *tableau)
{
    const Actor *top = NULL;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (is_spring(rules, actor) && (!top || actor->body.at.y < top->body.at.y))
            top = actor;
    return top;
}

// By a jump if she is standing, and a glide.
static bool can_come_down_on(const Rules *rules, const Body *body, Box spring)
{
    const Tuning *tuning = rules->tuning;
    Fixed speed = body->footing == FOOTING_AIR ? max_i32(-body->speed.y, 0) : tuning->tansy.jump_speed;
    int32_t rise_ticks = speed / tuning->stage.gravity;
    Fixed fall = spring.bottom - (body->at.y - rise_ticks * speed / 2);
    Fixed across = max_i32(spring.left - body->at.x, body->at.x - spring.right) - TILE;
    return fall >= 0 &&
           across / tuning->tansy.run_speed <= rise_ticks + fall / tuning->tansy.glide_fall_speed;
}

const Actor *spring_climb_next(const Rules *rules, const Tableau *tableau)
{
    const Actor *highest = NULL;
    const Actor *lowest = NULL;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (!is_spring(rules, actor))
            continue;
        if (!lowest || actor->body.at.y > lowest->body.at.y)
            lowest = actor;
        if ((!highest || actor->body.at.y < highest->body.at.y) &&
            can_come_down_on(rules, &tableau->tansy.body, actor_box(rules, actor)))
            highest = actor;
    }
    return highest ? highest : lowest;
}

Intent spring_climb_keys(const Rules *rules, const Tableau *tableau, const Actor *spring)
{
    const Tansy *tansy = &tableau->tansy;
    const Body *body = &tansy->body;
    Box box = actor_box(rules, spring);
    Fixed across = abs_i32(spring->body.at.x - body->at.x);
    if (body->footing != FOOTING_AIR) {
        uint16_t jump = across < TAKE_OFF_DISTANCE ? BUTTON_JUMP : 0;
        return (Intent){.held = jump, .pressed = jump};
    }
    if (body->at.y > box.bottom && body->speed.y >= 0)
        return (Intent){0};
    if (body->speed.y < 0 || across > (box.right - box.left) / 2 + PLUNGE_SLACK)
        return (Intent){.held = BUTTON_JUMP};
    return (Intent){.held = BUTTON_DUCK, .pressed = tansy->swing == SWING_PLUNGE ? 0 : BUTTON_ATTACK};
}

bool spring_climb_has_bounced(const Rules *rules, const Tableau *tableau, const Actor *spring)
{
    const Tansy *tansy = &tableau->tansy;
    return tansy->body.speed.y < 0 && (tansy->swing_struck >> (spring - tableau->actors) & 1U) &&
           box_contains(box_grown(actor_box(rules, spring), 2 * TILE, 2 * TILE), tansy->body.at);
}
