// Harmless. It flutters to and fro within its area, rising on one beat and sinking on the next.
#include "sim/behaviour.h"

#include "sim/body_collision.h"
#include "sim/decks.h"
#include "sim/keys.h"

enum { FLUTTER_TICKS = 36 };

static Intent moth_think(const Thinker *self)
{
    const Actor *moth = self->actor;
    Box own = actor_box(self->rules, moth);
    Box area = thing_box(self->rules, self->tableau, moth->thing);
    int32_t way = own.right >= area.right ? -1 : own.left <= area.left ? 1 : moth->facing;
    bool roomy = area.right - area.left > own.right - own.left + TILE / 2;
    Intent intent = intent_toward(roomy ? way : 0);

    bool rising = moth->body.speed.y < 0;
    if (self->tableau->tick % FLUTTER_TICKS == 0)
        rising = own.top < area.top ? false : own.bottom > area.bottom ? true : !rising;
    intent.held |= rising ? BUTTON_JUMP : BUTTON_DUCK;
    return intent;
}

static void moth_act(const Rules *rules, Tableau *tableau, Actor *moth, Intent intent)
{
    Fixed speed = actor_type(rules, moth)->speed;
    int32_t way = intent_direction(intent);
    moth->pose = POSE_STAND;
    moth->facing = way != 0 ? way : moth->facing;
    moth->body.speed = (Point){way * speed, intent.held & BUTTON_JUMP ? -speed * 2 / 3 : speed * 2 / 3};
    body_fly(rules, tableau, &moth->body);
}

const BehaviourCode MOTH_BEHAVIOUR = {
    .think = moth_think,
    .act = moth_act,
    .flies = true,
    .sounds = {.struck = "struck-soft"},
    .placing = {.help = TR_LATER("Flutters about its rectangle. Hitting it earns Jeers."),
                .area_width = 120,
                .floats = true},
};
