#include "bot/hero/forecast.h"

#include "sim/actor.h"
#include "sim/body.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum { TURNING_TICKS = 36 };

static bool in_sight(const Rules *rules, const Tableau *tableau, Box box)
{
    return box_overlaps(box, box_grown(view_open_box(tableau), 0, TILE)) &&
           view_lit(rules, tableau, box_centre(box));
}

// A walker is supposed to stop at an edge, unless it is charging.
static Intent carry_on(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const Body *body = &actor->body;
    const ActorType *type = actor_type(rules, actor);
    int32_t way = sign_i32(body->speed.x);
    Intent intent = {0};
    if (type->behaviour == BEHAVIOUR_MOTH)
        intent.held = tableau->tick % 2 ? BUTTON_JUMP : BUTTON_DUCK;
    else if (actor->pose != POSE_STAND || way == 0 ||
             (body->footing != FOOTING_AIR &&
              !body_floor_at(rules, tableau, (Point){body->at.x + way * type->width / 2, body->at.y})))
        return intent;
    if (way != 0)
        intent.held |= way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (abs_i32(body->speed.x) <= actor_scaled_speed(rules, tableau, type->stroll_speed))
        intent.held |= BUTTON_STROLL;
    return intent;
}

static void drop_sandbags(const Rules *rules, Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++) {
        if (rules->level->things[trigger->thing].kind != THING_SANDBAG ||
            tableau->tick - trigger->since != rules->tuning->machinery.warn_ticks)
            continue;
        Actor *bag = actor_spawn(rules, tableau, rules->cast->sandbag,
                                 box_feet(thing_box(rules, tableau, trigger->thing)), 1);
        if (bag)
            bag->body.deck = thing_ferry(rules->level, trigger->thing);
    }
}

static void step(const Rules *rules, Tableau *tableau)
{
    machinery_step(rules, tableau);
    drop_sandbags(rules, tableau);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor_active(actor))
            actor_step(rules, tableau, actor, carry_on(rules, tableau, actor));
}

// Removes whatever she could not see. False if that leaves nothing.
static bool keep_what_was_seen(const Rules *rules, Tableau *tableau)
{
    bool anything = false;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        bool seen = actor_active(actor) && in_sight(rules, tableau, actor_box(rules, actor));
        actor->id = seen ? actor->id : 0;
        anything |= seen;
    }
    // A sandbag's warning is heard, even in the dark.
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        anything |= rules->level->things[trigger->thing].kind == THING_SANDBAG &&
                    tableau->tick - trigger->since < rules->tuning->machinery.warn_ticks;
    return anything;
}

static void take_in_own_blows(Tableau *guess, const Tableau *now)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &now->actors[slot];
        if (actor->id != guess->actors[slot].id || actor->card >= guess->actors[slot].card)
            continue;
        if (actor->pose == POSE_HURT || actor->pose == POSE_FOLDED)
            guess->actors[slot] = *actor;
        if (actor->pose == POSE_HURT && guess->beat.section != SECTION_SILENT)
            guess->beat = now->beat;
    }
}

static bool open_to_blows(const ActorType *type, const Actor *actor)
{
    if (type->behaviour == BEHAVIOUR_METRONOME)
        return actor->pose == POSE_RECOVER;
    return type->card > 0 && actor->pose != POSE_ENTER &&
           !(type->behaviour == BEHAVIOUR_HOBBYHORSE && actor->pose == POSE_ATTACK);
}

static ForecastActor *add_figure(Forecast *forecast, const Rules *rules, const Actor *actor)
{
    if (forecast->count == FORECAST_ACTOR_CAP)
        return NULL;
    ForecastActor *figure = &forecast->actors[forecast->count++];
    *figure =
        (ForecastActor){.part = actor_type(rules, actor), .actor = *actor, .sweep = actor_box(rules, actor)};
    return figure;
}

static void note_stance(ForecastActor *figure, int32_t ahead, const Rules *rules, const Actor *actor)
{
    Box box = actor_box(rules, actor);
    // Rolling after her, the Metronome turns round as she goes over it.
    if (figure->part->behaviour == BEHAVIOUR_METRONOME && actor->pose == POSE_STAND)
        *(actor->facing > 0 ? &box.left : &box.right) -= actor->body.speed.x * min_i32(ahead, TURNING_TICKS);
    Box *sweep = &figure->sweep;
    figure->steps[ahead] = (ForecastStep){box, actor_pose_touches(figure->part, actor->pose),
                                          open_to_blows(figure->part, actor)};
    *sweep = (Box){min_i32(sweep->left, box.left), min_i32(sweep->top, box.top),
                   max_i32(sweep->right, box.right), max_i32(sweep->bottom, box.bottom)};
}

void forecast_update(Forecast *forecast, const Rules *rules, const Tableau *perceived, const Tableau *now,
                     int32_t misjudged_ticks)
{
    forecast->tick = now->tick;
    forecast->perceived_tick = perceived ? perceived->tick : 0;
    forecast->beat = (Beat){0};
    forecast->count = 0;
    if (!perceived)
        return;
    Tableau guess = *perceived;
    if (!keep_what_was_seen(rules, &guess))
        return;
    while (guess.tick < now->tick + misjudged_ticks)
        step(rules, &guess);
    take_in_own_blows(&guess, now);
    forecast->beat = guess.beat;

    ForecastActor *figures[ACTOR_CAP] = {0};
    for (int32_t ahead = 0; ahead < FORECAST_TICKS; ahead++) {
        for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
            const Actor *actor = &guess.actors[slot];
            if (!actor_active(actor))
                continue;
            if (!figures[slot])
                figures[slot] = add_figure(forecast, rules, actor);
            if (figures[slot])
                note_stance(figures[slot], ahead, rules, actor);
        }
        step(rules, &guess);
    }
    // Nothing that flies stays where the forecast leaves it.
    for (ForecastActor *figure = forecast->actors; figure < forecast->actors + forecast->count; figure++)
        figure->steps[FORECAST_TICKS - 1].touches &= figure->part->card > 0;
}

void forecast_known_state(const Forecast *forecast, const Tableau *now, Tableau *believed)
{
    *believed = *now;
    for (Trigger *trigger = believed->triggers; trigger < believed->triggers + TRIGGER_CAP; trigger++)
        if (trigger->since > forecast->perceived_tick)
            *trigger = (Trigger){0};
}
