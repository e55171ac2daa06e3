#include "bot/hero/forecast.h"

enum { MAX_FORECAST_WORK = 6 * WORK_PER_MS };

static bool is_vulnerable(const ActorType *type, const Actor *actor)
{
    return type->card > 0 && actor->pose != POSE_ENTER &&
           !behaviour_is_armoured(behaviour_of(type), actor->pose);
}

static ForecastActor *add_actor(Forecast *forecast, const Rules *rules, const Tableau *tableau,
                                const Actor *actor)
{
    if (forecast->count == FORECAST_ACTOR_CAP)
        return NULL;
    ForecastActor *other = &forecast->actors[forecast->count++];
    *other = (ForecastActor){.type = actor_type(rules, actor),
                             .actor = *actor,
                             .guarded = actor_has_guard(rules, tableau, actor),
                             .sweep = actor_box(rules, actor)};
    return other;
}

static void record_step(ForecastActor *other, int32_t ahead, const Rules *rules, const Tableau *tableau,
                        const Actor *actor)
{
    Box box = actor_box(rules, actor);
    Box *sweep = &other->sweep;
    other->steps[ahead] =
        (ForecastStep){.box = box,
                       .pose = actor->pose,
                       .touches = actor_touches(other->type, actor->pose, (actor->flags & ACTOR_CUED) != 0),
                       .vulnerable = is_vulnerable(other->type, actor),
                       .pricks = actor_pricks(rules, tableau, actor)};
    *sweep = (Box){min_i32(sweep->left, box.left), min_i32(sweep->top, box.top),
                   max_i32(sweep->right, box.right), max_i32(sweep->bottom, box.bottom)};
}

void forecast_update(Forecast *forecast, const Rules *rules, const Reflexes *reflexes, const Tableau *now,
                     WorkMeter *meter)
{
    const Tableau *perceived = reflexes_perceived(reflexes);
    forecast->tick = now->tick;
    forecast->perceived_tick = perceived ? perceived->tick : 0;
    forecast->fight_phase = FIGHT_NONE;
    forecast->count = 0;
    WorkMeter own_meter = {.limit = MAX_FORECAST_WORK};
    Belief belief;
    if (!belief_form(&belief, rules, reflexes, now, GUESS_PLAIN, &own_meter))
        return;
    // Only the actors move from here on, so the machinery can keep their time.
    Tableau *guess = &belief.tableau;
    guess->tick += belief.actors_ahead;
    belief.actors_ahead = 0;
    forecast->fight_phase = behaviours_boss_fight(guess).phase;

    ForecastActor *by_slot[ACTOR_CAP] = {0};
    for (int32_t ahead = 0; ahead < FORECAST_TICKS; ahead++) {
        for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
            const Actor *actor = &guess->actors[slot];
            if (!actor_active(actor))
                continue;
            if (!by_slot[slot])
                by_slot[slot] = add_actor(forecast, rules, guess, actor);
            if (by_slot[slot])
                record_step(by_slot[slot], ahead, rules, guess, actor);
        }
        if (!work_remains(&own_meter))
            continue;
        own_meter.spent += work_of_all_bodies_tick(rules->level, guess);
        belief_step_machinery(&belief, rules);
        belief_step_actors(&belief, rules);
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
