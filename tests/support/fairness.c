#include "support/fairness.h"

#include "sim/behaviour.h"
#include "sim/safety_curtain.h"
#include "sim/tansy.h"
#include "sim/view.h"
#include "support/testing.h"

#include <string.h>

enum { HALF_A_SECOND = TICKS_PER_SECOND / 2 };

static bool is_in_view(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    // The audience throws from in front of the boards.
    Box view = actor->type == rules->cast->dart ? view_box(tableau) : view_open_box(tableau);
    return box_overlaps(actor_box(rules, actor), view);
}

static bool has_sender_in_mid_attack(const Rules *rules, const Tableau *tableau, const Actor *missile)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        const ActorType *type = actor_type(rules, actor);
        // One with a third missile names it as what its first sends.
        bool sends_it = type->sends == missile->type || type->second_sends == missile->type ||
                        (type->boss && type->sends != NO_ACTOR_TYPE &&
                         rules->cast->types[type->sends].sends == missile->type);
        if (actor->id != 0 && sends_it && (actor->pose == POSE_ATTACK || actor->pose_since == tableau->tick))
            return true;
    }
    return false;
}

static void watch_actor(FairnessWatch *watch, const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &tableau->actors[slot];
    const Actor *before = &watch->before.actors[slot];
    const char *name = rules->cast->names[actor->type];
    WatchedActor *watched = &watch->actors[slot];
    bool is_new = watched->id != actor->id;
    if (is_new)
        *watched = (WatchedActor){.id = actor->id};
    if (!actor_active(actor))
        return;

    bool is_missile = actor_behaviour(rules, actor)->is_projectile;
    if (is_new && is_missile && actor->pose != POSE_WARN && !has_sender_in_mid_attack(rules, tableau, actor))
        fail_msg("%s: a %s came from no attack", rules->level->name, name);
    if (actor->pose == POSE_ATTACK && (is_new ? !is_missile : before->pose != POSE_ATTACK)) {
        watch->attacks++;
        if (is_new || before->pose != POSE_WARN || watched->warned_ticks < HALF_A_SECOND)
            fail_msg("%s: a %s attacked after %d ticks of warning in view", rules->level->name, name,
                     watched->warned_ticks);
    }
    bool in_view = is_in_view(rules, tableau, actor);

    watched->warned_ticks = actor->pose == POSE_WARN ? watched->warned_ticks + in_view : 0;

    bool on_her = box_overlaps(actor_box(rules, actor), tansy_box(rules, &tableau->tansy));
    if (actor_is_played(tableau, actor) && actor->pose != POSE_ATTACK) {
        watched->steered_at = tableau->tick;
        watched->left_on_her = true;
    }
    watched->left_on_her &= on_her;
}

// Its attacks are checked as they begin. Otherwise it must be a foe that she could see coming, and that no
// player could have put in her way.
static bool may_harm(const FairnessWatch *watch, const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &watch->before.actors[slot];
    const WatchedActor *watched = &watch->actors[slot];
    const ActorType *type = actor_type(rules, actor);
    if (actor->pose == POSE_ATTACK || type->card == 0 || type->boss)
        return true;
    if (behaviour_of(type)->pricks && (tableau->tansy.swing_struck >> slot & 1U))
        return true;
    bool lately_steered = watched->steered_at != 0 && tableau->tick - watched->steered_at < HALF_A_SECOND;
    return actor->pose != POSE_ENTER && !lately_steered && !watched->left_on_her;
}

// A section of the safety curtain that has just landed, or whose warning had lasted long enough.
static bool curtain_may_harm(const Rules *rules, const Tableau *before, Box near_her)
{
    for (int32_t thing = 0; thing < rules->level->thing_count; thing++) {
        const Thing *section = &rules->level->things[thing];
        if (section->kind != THING_SAFETY_CURTAIN || !box_overlaps(section->box, near_her))
            continue;
        CurtainState state = curtain_state(rules, before, thing);
        if (state.phase == CURTAIN_RISING || (state.phase == CURTAIN_WARNING && state.ticks >= HALF_A_SECOND))
            return true;
    }
    return false;
}

static void check_harm(FairnessWatch *watch, const Rules *rules, const Tableau *tableau, int32_t type)
{
    Box near_her = box_grown(tansy_box(rules, &tableau->tansy), 3 * TILE, 2 * TILE);
    watch->harms++;
    watch->harmed_by |= actor_type_bit(type);
    if (type == rules->cast->sandbag && curtain_may_harm(rules, &watch->before, near_her))
        return;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &watch->before.actors[slot];
        if (actor->id != 0 && actor->type == type && box_overlaps(actor_box(rules, actor), near_her) &&
            may_harm(watch, rules, tableau, slot))
            return;
    }
    fail_msg("%s: a %s hurt her unannounced on tick %d", rules->level->name, rules->cast->names[type],
             tableau->tick);
}

void fairness_watch(FairnessWatch *watch, const Rules *rules, const Tableau *tableau, int32_t lag_ticks)
{
    bool same_stage = tableau->match.epoch == watch->before.match.epoch;
    if (same_stage && tableau->tick == watch->before.tick)
        return;
    if (!same_stage)
        memset(watch->actors, 0, sizeof watch->actors);
    const Events *events = &tableau->events;
    for (int32_t number = max_i32(watch->before.events.count, events->count - EVENT_CAP);
         number < events->count && same_stage && lag_ticks <= 1; number++) {
        const Event *event = &events->ring[number % EVENT_CAP];
        if (event->kind == EVENT_HURT || event->kind == EVENT_PUSHED || event->kind == EVENT_TANGLED)
            check_harm(watch, rules, tableau, event->subject);
    }
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        watch_actor(watch, rules, tableau, slot);
    watch->before = *tableau;
}
