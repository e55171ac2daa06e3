#include "bot/hero/forecast.h"

#include "sim/actor.h"
#include "sim/body_collision.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum { TURNING_TICKS = 36, MAX_FORECAST_WORK = 6 * WORK_PER_MS };

static bool in_sight(const Rules *rules, const Tableau *tableau, Box box)
{
    return box_overlaps(box, box_grown(view_open_box(tableau), 0, TILE)) &&
           view_lit(rules, tableau, box_centre(box));
}

// A walker is assumed to stop at an edge, unless it is charging.
static Intent assumed_intent(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const Body *body = &actor->body;
    const ActorType *type = actor_type(rules, actor);
    int32_t direction = sign_i32(body->speed.x);
    Intent intent = {0};
    if (behaviour_of(type)->flies)
        intent.held = tableau->tick % 2 ? BUTTON_JUMP : BUTTON_DUCK;
    else if (actor->pose != POSE_STAND || direction == 0 ||
             (body->footing != FOOTING_AIR &&
              !body_floor_at(rules, tableau, (Point){body->at.x + direction * type->width / 2, body->at.y})))
        return intent;
    if (direction != 0)
        intent.held |= direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (abs_i32(body->speed.x) <= actor_scaled_speed(rules, tableau, type->stroll_speed))
        intent.held |= BUTTON_STROLL;
    return intent;
}

// The server spawns what a machine drops, so the sim's prediction leaves it out.
static void spawn_drops(const Rules *rules, Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++) {
        const MachineCode *machine = machine_at(rules->level, trigger->thing);
        if (machine->effect != TRIGGER_DROPS || !machine->released_type ||
            tableau->tick - trigger->since != rules->tuning->machinery.warn_ticks)
            continue;
        Actor *dropped = actor_spawn(rules, tableau, machine->released_type(rules->cast),
                                     box_feet(thing_box(rules, tableau, trigger->thing)), 1);
        if (dropped)
            dropped->body.deck = thing_ferry(rules->level, trigger->thing);
    }
}

static void step(const Rules *rules, Tableau *tableau, WorkMeter *meter)
{
    if (!work_remains(meter))
        return;
    meter->spent += work_of_all_bodies_tick(rules->level, tableau);
    machinery_step(rules, tableau);
    spawn_drops(rules, tableau);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor_active(actor))
            actor_step(rules, tableau, actor, assumed_intent(rules, tableau, actor));
}

// False if that leaves nothing to predict.
static bool remove_unseen(const Rules *rules, Tableau *tableau)
{
    bool anything = false;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        bool seen = actor_active(actor) && in_sight(rules, tableau, actor_box(rules, actor));
        actor->id = seen ? actor->id : 0;
        anything |= seen;
    }
    // The warning of a drop is heard, even in the dark.
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        anything |= machine_at(rules->level, trigger->thing)->effect == TRIGGER_DROPS &&
                    tableau->tick - trigger->since < rules->tuning->machinery.warn_ticks;
    return anything;
}

static void apply_own_hits(Tableau *guess, const Tableau *now)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &now->actors[slot];
        if (actor->id != guess->actors[slot].id || actor->card >= guess->actors[slot].card)
            continue;
        if (actor->pose == POSE_HURT || actor->pose == POSE_FOLDED)
            guess->actors[slot] = *actor;
        if (actor->pose == POSE_HURT && behaviours_boss_fight(guess).phase != FIGHT_NONE)
            guess->beat = now->beat;
    }
}

static bool is_vulnerable(const ActorType *type, const Actor *actor)
{
    return type->card > 0 && actor->pose != POSE_ENTER &&
           !behaviour_is_armoured(behaviour_of(type), actor->pose);
}

static ForecastActor *add_actor(Forecast *forecast, const Rules *rules, const Actor *actor)
{
    if (forecast->count == FORECAST_ACTOR_CAP)
        return NULL;
    ForecastActor *other = &forecast->actors[forecast->count++];
    *other =
        (ForecastActor){.type = actor_type(rules, actor), .actor = *actor, .sweep = actor_box(rules, actor)};
    return other;
}

static void record_step(ForecastActor *other, int32_t ahead, const Rules *rules, const Actor *actor)
{
    Box box = actor_box(rules, actor);
    // One that turns to chase Tansy may soon be behind where it is heading, so its box covers that too.
    if (behaviour_of(other->type)->turns_to_chase && actor->pose == POSE_STAND)
        *(actor->facing > 0 ? &box.left : &box.right) -= actor->body.speed.x * min_i32(ahead, TURNING_TICKS);
    Box *sweep = &other->sweep;
    other->steps[ahead] = (ForecastStep){box, actor->pose, actor_pose_touches(other->type, actor->pose),
                                         is_vulnerable(other->type, actor)};
    *sweep = (Box){min_i32(sweep->left, box.left), min_i32(sweep->top, box.top),
                   max_i32(sweep->right, box.right), max_i32(sweep->bottom, box.bottom)};
}

void forecast_update(Forecast *forecast, const Rules *rules, const Tableau *perceived, const Tableau *now,
                     int32_t timing_error_ticks, WorkMeter *meter)
{
    forecast->tick = now->tick;
    forecast->perceived_tick = perceived ? perceived->tick : 0;
    forecast->fight_phase = FIGHT_NONE;
    forecast->count = 0;
    if (!perceived)
        return;
    Tableau guess = *perceived;
    if (!remove_unseen(rules, &guess))
        return;
    WorkMeter own_meter = {.limit = MAX_FORECAST_WORK};
    for (int32_t tick = guess.tick; tick < now->tick + timing_error_ticks; tick++)
        step(rules, &guess, &own_meter);
    apply_own_hits(&guess, now);
    forecast->fight_phase = behaviours_boss_fight(&guess).phase;

    ForecastActor *by_slot[ACTOR_CAP] = {0};
    for (int32_t ahead = 0; ahead < FORECAST_TICKS; ahead++) {
        for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
            const Actor *actor = &guess.actors[slot];
            if (!actor_active(actor))
                continue;
            if (!by_slot[slot])
                by_slot[slot] = add_actor(forecast, rules, actor);
            if (by_slot[slot])
                record_step(by_slot[slot], ahead, rules, actor);
        }
        step(rules, &guess, &own_meter);
    }
    meter->spent += own_meter.spent;
    // The last step stands for all later ticks, by when a projectile will have gone.
    for (ForecastActor *other = forecast->actors; other < forecast->actors + forecast->count; other++)
        other->steps[FORECAST_TICKS - 1].touches &= other->type->card > 0;
}

void forecast_known_state(const Forecast *forecast, const Tableau *now, Tableau *known)
{
    *known = *now;
    for (Trigger *trigger = known->triggers; trigger < known->triggers + TRIGGER_CAP; trigger++)
        if (trigger->since > forecast->perceived_tick)
            *trigger = (Trigger){0};
}
