#include "bot/prover/macro_action.h"

#include "bot/navigation/swinging.h"
#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/interactables.h"
#include "sim/keys.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

enum { ARRIVAL_TOLERANCE = PX(6), MAX_FLIGHT_TICKS = 600, PLUNGE_LEAD = PX(50), SLING_RANGE = 14 * TILE };

Point macro_target_position(const Target *target, const Rules *rules, const Tableau *tableau)
{
    if (target->kind == TARGET_ACTOR)
        return point_plus(tableau->actors[target->index].body.at, target->at);
    if (target->kind != TARGET_THING)
        return target->at;
    Box box = thing_box(rules, tableau, target->index);
    const MachineCode *machine = machine_at(rules->level, target->index);
    bool by_its_top = machine->floor != FLOOR_NONE || machine->is_wind || machine->is_spring;
    return (Point){box_centre(box).x + target->at.x, by_its_top ? box.top : box.bottom};
}

// Releases the key early enough to stop on the target.
static int32_t steering_direction(const MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    if (action->target.kind == TARGET_NONE)
        return action->direction;
    const Body *body = &tableau->tansy.body;
    Fixed across = macro_target_position(&action->target, rules, tableau).x - body->at.x;
    Fixed deceleration = max_i32(rules->tuning->tansy.air_acceleration, 1);
    across -= scale_i32(body->speed.x, abs_i32(body->speed.x), 2 * deceleration);
    return abs_i32(across) <= ARRIVAL_TOLERANCE ? 0 : sign_i32(across);
}

static void begin_phase(MacroAction *action, MacroPhase phase)
{
    action->phase = phase;
    action->ticks = 0;
}

static bool is_above_target(const MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    const Target *target = &action->target;
    if (target->kind == TARGET_NONE ||
        (target->kind == TARGET_THING && rules->level->things[target->index].kind != THING_DOOR))
        return false;
    Point to_go = point_minus(macro_target_position(target, rules, tableau), tableau->tansy.body.at);
    return abs_i32(to_go.x) < TILE / 2 && to_go.y > 0;
}

// Catching a ring ends an action, so that the search can try many ways to leave it.
static uint16_t ring_keys(MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    if (action->release_percent == 0 || action->ticks >= MAX_FLIGHT_TICKS) {
        begin_phase(action, MACRO_OVER);
        return BUTTON_JUMP;
    }
    int32_t way = action->direction;
    if (action->target.kind != TARGET_NONE)
        way = macro_target_position(&action->target, rules, tableau).x <
                      ring_pivot(rules, tableau, tansy->hook.ring).x
                  ? -1
                  : 1;
    uint16_t pump = swinging_pump_key(tansy, way);
    if (action->ticks < action->wait_ticks ||
        swinging_outward_percent(rules, tableau, way) < action->release_percent ||
        hook_swing_percent(rules, tableau) < action->swing_percent)
        return pump | BUTTON_JUMP;
    action->release_percent = 0;
    begin_phase(action, MACRO_FLYING);
    return pump;
}

static uint16_t air_keys(MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    if (tansy_is_hooked(tansy))
        return ring_keys(action, rules, tableau);
    int32_t ticks = action->ticks;
    if ((ticks > 0 && tansy->body.footing != FOOTING_AIR) || ticks >= MAX_FLIGHT_TICKS) {
        begin_phase(action, MACRO_OVER);
        return key_across(steering_direction(action, rules, tableau));
    }
    if (action->drops && ticks == 0)
        return BUTTON_DUCK | BUTTON_JUMP;
    bool steers = ticks >= action->steer_from && ticks < action->steer_until;
    bool rises = ticks < action->jump_ticks && !action->drops;
    bool glides = ticks >= action->glide_from && ticks < action->glide_until && !tansy->rising &&
                  tableau->tick > tansy->coyote_until && !is_above_target(action, rules, tableau);
    return (
        uint16_t)(key_across(steers ? steering_direction(action, rules, tableau) : action->other_direction) |
                  (rises || glides ? BUTTON_JUMP : 0));
}

static bool could_crawl_on(const Rules *rules, const Tansy *tansy, int32_t direction)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Point ahead = {tansy->body.at.x + direction * ARRIVAL_TOLERANCE, tansy->body.at.y};
    return level_blocks(rules->level, box_standing(ahead, tuning->width, tuning->height)) &&
           !level_blocks(rules->level, box_standing(ahead, tuning->width, tuning->duck_height));
}

static uint16_t run_keys(MacroAction *action, const Rules *rules, const Tableau *tableau,
                         uint16_t keys_before)
{
    const Tansy *tansy = &tableau->tansy;
    int32_t direction = steering_direction(action, rules, tableau);
    bool slow = abs_i32(tansy->body.speed.x) <= rules->tuning->tansy.crawl_speed;
    bool crawls = action->ducks || (slow && could_crawl_on(rules, tansy, direction));
    bool stopped = action->ticks > 2 && tansy->body.speed.x == 0 && !crawls;
    action->air_ticks = tansy->body.footing == FOOTING_AIR ? action->air_ticks + 1 : 0;
    bool done = action->air_ticks > 0 ? action->air_ticks >= action->late_ticks
                                      : action->ticks >= action->run_ticks || stopped;
    if (!done || (keys_before & BUTTON_JUMP))
        return (uint16_t)(key_across(direction) | (crawls ? BUTTON_DUCK : 0));
    if (action->jump_ticks == 0 && action->air_ticks == 0) {
        begin_phase(action, MACRO_OVER);
        return key_across(direction);
    }
    begin_phase(action, MACRO_FLYING);
    return air_keys(action, rules, tableau);
}

static bool spring_in(const Rules *rules, const Tableau *tableau, Box box)
{
    ThingList close = level_things_close(rules->level, box_centre(box));
    for (const int32_t *index = close.things; index < close.things + close.count; index++)
        if (machine_at(rules->level, *index)->is_spring &&
            box_overlaps(thing_box(rules, tableau, *index), box))
            return true;
    return false;
}

// Adds to `keys` whichever of the action's attacks would hit.
static uint16_t add_attack(MacroAction *action, const Milestones *milestones, const Tableau *tableau,
                           uint16_t keys)
{
    const Rules *rules = &milestones->rules;
    const Tansy *tansy = &tableau->tansy;
    Box own = tansy_box(rules, tansy);
    bool falling = tansy->body.footing == FOOTING_AIR && tansy->body.speed.y >= 0;
    Box below = {own.left, own.bottom, own.right,
                 own.bottom + rules->tuning->parasol.plunge_reach + PLUNGE_LEAD};
    if (action->plunges && falling &&
        (paper_in(rules, tableau, below) != NO_THING || spring_in(rules, tableau, below)))
        return (uint16_t)((keys & ~BUTTON_JUMP) | BUTTON_DUCK | BUTTON_ATTACK);
    Box within_swing = {own.left - TILE, own.top - TILE / 4, own.right + TILE, own.bottom};
    int32_t paper =
        action->swings && tansy->swing == SWING_NONE ? paper_in(rules, tableau, within_swing) : NO_THING;
    if (paper != NO_THING)
        return keys | BUTTON_ATTACK |
               (paper_needs_button(&rules->level->things[paper]) ? BUTTON_SLING : BUTTON_PARASOL);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        if (!actor_active(actor) || actor_type(rules, actor)->card == 0)
            continue;
        const BehaviourCode *behaviour = actor_behaviour(rules, actor);
        bool pricks = actor_pricks(rules, tableau, actor);
        Box box = actor_box(rules, actor);
        if (action->plunges && !pricks && falling && box_overlaps(box, below))
            return (uint16_t)((keys & ~BUTTON_JUMP) | BUTTON_DUCK | BUTTON_ATTACK);
        if (tansy->swing != SWING_NONE ||
            (actor_type(rules, actor)->jeers > 0 && !milestones_require_defeat(milestones, actor)))
            continue;
        uint16_t facing_it = (uint16_t)((keys & ~(BUTTON_LEFT | BUTTON_RIGHT)) | BUTTON_ATTACK |
                                        key_across(actor->body.at.x - tansy->body.at.x));
        if (action->swings && !pricks &&
            box_overlaps(box, box_grown(own, rules->tuning->parasol.reach - own.right + tansy->body.at.x, 0)))
            return facing_it | BUTTON_PARASOL;
        if (action->slings && tansy->shot.until == 0 && tableau->run.buttons > 0 &&
            box_overlaps(box, box_grown(own, SLING_RANGE, behaviour->flies ? SLING_RANGE : -TILE / 2)))
            return facing_it | BUTTON_SLING;
    }
    return keys;
}

static bool can_use_something(const Rules *rules, const Tableau *tableau)
{
    Interaction context = interactables_nearest(rules, tableau);
    if (context.verb == VERB_PULL) {
        LeverMachines machines = lever_machines(&rules->level->things[context.thing]);
        for (int32_t at = 0; at < machines.count; at++)
            if (machine_can_trigger(rules, tableau, machines.things[at]))
                return true;
    }
    return context.verb == VERB_OPEN || context.verb == VERB_UNLOCK;
}

uint16_t macro_action_keys(MacroAction *action, const Milestones *milestones, const Tableau *tableau,
                           uint16_t keys_before)
{
    const Rules *rules = &milestones->rules;
    const Tansy *tansy = &tableau->tansy;
    if (action->phase == MACRO_WAITING &&
        (action->ticks >= action->wait_ticks || tansy->body.footing == FOOTING_AIR))
        begin_phase(action, MACRO_RUNNING);
    uint16_t keys = action->phase == MACRO_WAITING   ? (action->ducks ? BUTTON_DUCK : 0)
                    : action->phase == MACRO_RUNNING ? run_keys(action, rules, tableau, keys_before)
                                                     : air_keys(action, rules, tableau);
    action->ticks++;
    if (tansy->swing == SWING_PLUNGE)
        return (uint16_t)((keys & ~BUTTON_JUMP) | BUTTON_DUCK);
    if (!(keys_before & BUTTON_ATTACK))
        keys = add_attack(action, milestones, tableau, keys);
    if (!(keys_before & BUTTON_CONTEXT) && tableau->tick >= action->interacts_from &&
        can_use_something(rules, tableau)) {
        begin_phase(action, MACRO_OVER);
        keys |= BUTTON_CONTEXT;
    }
    return keys;
}
