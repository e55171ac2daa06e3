// It swings across its area and sheds moths. Only a sandbag hurts it.
#include "sim/behaviour.h"

#include "sim/decks.h"

enum { MOTH_LIMIT = 3, FLINCH_TICKS = 40 };

// Along a parabola that fills its area.
static Point place_on_swing(const Rules *rules, const Tableau *tableau, const Actor *moon, int32_t tick)
{
    const ActorType *type = actor_type(rules, moon);
    Box area = thing_box(rules, tableau, moon->thing);
    Fixed reach = max_i32((area.right - area.left - type->width) / 2, 1);
    Fixed lift = max_i32(area.bottom - area.top - type->height, 0);
    int32_t period = max_i32(actor_scaled_ticks(rules, tableau, type->attack_ticks), TICKS_PER_SECOND);
    Fixed aside = wave_at(tick, period, reach);
    Fixed rise = scale_i32(scale_i32(lift, aside, reach), aside, reach);
    return (Point){box_centre(area).x + aside, area.bottom - rise};
}

static void shed(const Rules *rules, Tableau *tableau, Actor *moon)
{
    const ActorType *type = actor_type(rules, moon);
    bool first = moon->ready_at == 0;
    moon->ready_at = tableau->tick + max_i32(actor_scaled_ticks(rules, tableau, type->reload_ticks), 1);
    int32_t moths = actors_spawned_by(tableau, moon->thing) - 1; // less the Moon itself
    if (first || moths >= MOTH_LIMIT || type->sends == NO_ACTOR_TYPE)
        return;
    Actor *moth = actor_spawn(rules, tableau, type->sends, moon->body.at, moon->body.speed.x < 0 ? 1 : -1);
    if (moth) {
        moth->thing = moon->thing;
        tableau_emit(tableau, EVENT_ENTERED, moth->body.at, moth->type, 0);
    }
}

static void moon_act(const Rules *rules, Tableau *tableau, Actor *moon, Intent intent)
{
    (void)intent;
    moon->body.at = place_on_swing(rules, tableau, moon, tableau->tick);
    moon->body.speed = point_minus(moon->body.at, place_on_swing(rules, tableau, moon, tableau->tick - 1));
    if (moon->pose != POSE_STAND && actor_pose_ticks(tableau, moon) >= FLINCH_TICKS)
        actor_set_pose(tableau, moon, POSE_STAND);
    if (tableau->tick >= moon->ready_at)
        shed(rules, tableau, moon);
}

const BehaviourCode MOON_BEHAVIOUR = {
    .act = moon_act,
    .weak_side = WEAK_NOWHERE,
    .text = {.title = TR_LATER("The Moth-eaten Moon"), .captions = {TR_LATER("The Moon’s rope slips")}},
    .sounds = {.struck = "struck-boss",
               .folded = "folded-boss",
               .warning = {"rope-slipping"},
               .attack = {"shed"}},
    .placing = {.help = TR_LATER("Swings across its rectangle, shedding moths."),
                .area_width = 640,
                .floats = true},
};
