#include "bot/prover/macro_action.h"

#include "bot/navigation/swinging.h"
#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/interactables.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

// Playing an action

enum { ARRIVAL_TOLERANCE = PX(6), MAX_FLIGHT_TICKS = 600, PLUNGE_LEAD = PX(50), SLING_RANGE = 14 * TILE };

static Point target_position(const Target *target, const Rules *rules, const Tableau *tableau)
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

static uint16_t keys_toward(int32_t direction)
{
    return direction < 0 ? BUTTON_LEFT : direction > 0 ? BUTTON_RIGHT : 0;
}

// Releases the key early enough to stop on the target.
static int32_t steering_direction(const MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    if (action->target.kind == TARGET_NONE)
        return action->direction;
    const Body *body = &tableau->tansy.body;
    Fixed across = target_position(&action->target, rules, tableau).x - body->at.x;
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
    Point to_go = point_minus(target_position(target, rules, tableau), tableau->tansy.body.at);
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
        way = target_position(&action->target, rules, tableau).x <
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
        return keys_toward(steering_direction(action, rules, tableau));
    }
    if (action->drops && ticks == 0)
        return BUTTON_DUCK | BUTTON_JUMP;
    bool steers = ticks >= action->steer_from && ticks < action->steer_until;
    bool rises = ticks < action->jump_ticks && !action->drops;
    bool glides = ticks >= action->glide_from && ticks < action->glide_until && !tansy->rising &&
                  tableau->tick > tansy->coyote_until && !is_above_target(action, rules, tableau);
    return (
        uint16_t)(keys_toward(steers ? steering_direction(action, rules, tableau) : action->other_direction) |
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
        return (uint16_t)(keys_toward(direction) | (crawls ? BUTTON_DUCK : 0));
    if (action->jump_ticks == 0 && action->air_ticks == 0) {
        begin_phase(action, MACRO_OVER);
        return keys_toward(direction);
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
                                        keys_toward(actor->body.at.x - tansy->body.at.x));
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

// Drawing an action at random. The odds only decide what is tried sooner: any action can come up anywhere.

enum {
    REACH_TILES = 16,
    REACH = REACH_TILES * TILE,
    SHORT_JUMP = 5 * TILE,
    FULL_JUMP_TICKS = 24,
    FLIGHT_TICKS = 500,
    MAX_WAIT_TICKS = 420,
    MAX_SAMPLES = 4,
};

typedef struct {
    const Milestones *milestones;
    const Rules *rules;
    const Heuristic *heuristic;
    int32_t goal;
    const Tableau *tableau;
    Point feet;
    Random *random;
} Sampler;

static bool percent(const Sampler *sampler, int32_t chance)
{
    return random_below(sampler->random, 100) < chance;
}

static int32_t between(const Sampler *sampler, int32_t low, int32_t high)
{
    return random_between(sampler->random, low, high);
}

// Favours small numbers.
static int32_t up_to(const Sampler *sampler, int32_t most)
{
    return between(sampler, 1, between(sampler, 1, most));
}

static Target random_floor(const Sampler *sampler)
{
    const Level *level = sampler->rules->level;
    int32_t reach = between(sampler, 3, REACH_TILES);
    Fixed x = sampler->feet.x + between(sampler, -reach * TILE, reach * TILE);
    int32_t first = tile_of(sampler->feet.y) + (percent(sampler, 70) ? -4 : between(sampler, -8, 8));
    for (int32_t row = first; row < first + 2 * REACH_TILES; row++)
        if (tile_supports(level_tile(level, tile_of(x), row)) &&
            !tile_blocks(level_tile(level, tile_of(x), row - 1)))
            return (Target){TARGET_POINT, 0, {x, row * TILE}};
    return (Target){0};
}

static bool is_useful_target(const Sampler *sampler, int32_t index)
{
    const Thing *thing = &sampler->rules->level->things[index];
    const MachineCode *machine = machine_of(thing->kind);
    if (thing->kind == THING_PICKUP)
        return (thing->pickup == PICKUP_ITEM || thing->pickup == PICKUP_PASTE) &&
               !thing_spent(sampler->tableau, index);
    return thing->kind == THING_EXIT || thing->kind == THING_DOOR || machine->floor != FLOOR_NONE ||
           machine->aids_travel;
}

static bool within_reach(const Sampler *sampler, Box box)
{
    return box_contains(box_grown(box, REACH, REACH * 2 / 3), sampler->feet);
}

static Target random_point_on(const Sampler *sampler, int32_t thing)
{
    Box box = sampler->rules->level->things[thing].box;
    Fixed half = (box.right - box.left) / 2;
    return (Target){TARGET_THING, thing, {between(sampler, -half, half) * 3 / 4, 0}};
}

// A random one of the machines that Tansy has started, and must reach in time; or NO_THING.
static int32_t machine_to_race(const Sampler *sampler)
{
    const Level *level = sampler->rules->level;
    const Tableau *tableau = sampler->tableau;
    int32_t chosen = NO_THING;
    int32_t seen = 0;
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing != NO_THING && machine_at(level, trigger->thing)->aids_travel &&
            machine_state(sampler->rules, tableau, trigger->thing).phase != MACHINE_RESTING &&
            random_below(sampler->random, ++seen) == 0)
            chosen = trigger->thing;
    for (int32_t index = 0; index < level->thing_count && level->driven_deck_count > 0; index++) {
        const Thing *deck = &level->things[index];
        if (deck->drive == DRIVE_WEIGHT && deck->link != NO_THING &&
            tableau->decks[deck->slot].progress > 0 && index != tableau->tansy.body.deck &&
            random_below(sampler->random, ++seen) == 0)
            chosen = index;
    }
    return chosen;
}

static Target random_thing(const Sampler *sampler)
{
    ThingList around = level_things_around(sampler->rules->level, sampler->feet);
    Target target = {0};
    for (int32_t at = 0, seen = 0; at < around.count; at++) {
        int32_t index = around.things[at];
        if (!is_useful_target(sampler, index) ||
            !within_reach(sampler, sampler->rules->level->things[index].sweep) ||
            random_below(sampler->random, ++seen) != 0)
            continue;
        target = random_point_on(sampler, index);
    }
    return target;
}

static Target random_actor(const Sampler *sampler)
{
    Target target = {0};
    for (int32_t slot = 0, seen = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &sampler->tableau->actors[slot];
        if (!actor_active(actor) || !within_reach(sampler, actor_box(sampler->rules, actor)))
            continue;
        int32_t weight =
            milestones_require_defeat(sampler->milestones, actor) || actor->type == sampler->rules->cast->key
                ? 4
                : 1;
        seen += weight;
        if (random_below(sampler->random, seen) >= weight)
            continue;
        Fixed beside = actor_type(sampler->rules, actor)->width / 2 + TILE;
        target = (Target){TARGET_ACTOR, slot, {between(sampler, -1, 1) * beside, 0}};
    }
    return target;
}

static Target random_target(const Sampler *sampler)
{
    int32_t roll = random_below(sampler->random, 10);
    Target target = roll < (fight_is_on(sampler->tableau) ? 7 : 2) ? random_actor(sampler)
                    : roll < 5                                     ? random_thing(sampler)
                                                                   : (Target){0};
    return target.kind != TARGET_NONE ? target : random_floor(sampler);
}

static Target promising_target(const Sampler *sampler)
{
    Target best = {0};
    int32_t least = INT32_MAX;
    // Between the curtains, no place is nearer to the end than another.
    bool aimless = sampler->goal == NO_GOAL || fight_is_on(sampler->tableau);
    for (int32_t samples = aimless ? 1 : between(sampler, 1, MAX_SAMPLES); samples > 0; samples--) {
        Target target = random_target(sampler);
        if (target.kind == TARGET_NONE)
            continue;
        Point position = target_position(&target, sampler->rules, sampler->tableau);
        int32_t distance = heuristic_distance(sampler->heuristic, max_i32(sampler->goal, GOAL_END), position);
        if (distance < least) {
            least = distance;
            best = target;
        }
    }
    return best;
}

static int32_t promising_direction(const Sampler *sampler)
{
    int32_t direction = 0;
    if (sampler->goal != NO_GOAL && percent(sampler, 70)) {
        Point aside = {TILE, 0};
        direction = sign_i32(
            heuristic_distance(sampler->heuristic, sampler->goal, point_minus(sampler->feet, aside)) %
                WALL_COST -
            heuristic_distance(sampler->heuristic, sampler->goal, point_plus(sampler->feet, aside)) %
                WALL_COST);
    }
    return direction != 0 ? direction : 2 * between(sampler, 0, 1) - 1;
}

static void choose_run_up(const Sampler *sampler, MacroAction *action)
{
    const Tansy *tansy = &sampler->tableau->tansy;
    bool riding =
        tansy->body.deck != NO_THING ||
        (tansy_is_hooked(tansy) && sampler->rules->level->things[tansy->hook.ring].carrier != NO_THING);
    if (percent(sampler, riding ? 50 : 15))
        action->wait_ticks = up_to(sampler, percent(sampler, 50) ? MAX_WAIT_TICKS : TICKS_PER_SECOND);
    action->run_ticks = percent(sampler, 25)   ? 0
                        : percent(sampler, 50) ? up_to(sampler, 40)
                                               : between(sampler, 30, 120);
    int32_t latest = sampler->rules->tuning->tansy.late_jump_ticks;
    action->late_ticks = percent(sampler, 40) ? latest : between(sampler, 1, max_i32(latest, 1));
    action->ducks = percent(sampler, 8);
    action->drops = percent(sampler, body_can_drop(sampler->rules, &sampler->tableau->tansy.body) ? 15 : 2);
}

static void choose_flight(const Sampler *sampler, MacroAction *action, bool far)
{
    if (action->drops || percent(sampler, 65))
        action->jump_ticks = percent(sampler, 75) ? FULL_JUMP_TICKS : up_to(sampler, FULL_JUMP_TICKS);
    if (percent(sampler, far ? 75 : 30) || sampler->tableau->tansy.gliding ||
        tansy_is_hooked(&sampler->tableau->tansy)) {
        action->glide_from = percent(sampler, 80) ? 0 : up_to(sampler, 90);
        action->glide_until = percent(sampler, 75) ? FLIGHT_TICKS : action->glide_from + up_to(sampler, 180);
    }
    action->steer_from = percent(sampler, 75) ? 0 : up_to(sampler, percent(sampler, 80) ? 30 : 150);
    action->steer_until = percent(sampler, 75) ? FLIGHT_TICKS : action->steer_from + up_to(sampler, 120);
    action->other_direction = percent(sampler, 50) ? 0 : between(sampler, -1, 1);
}

MacroAction macro_action_random(const Milestones *milestones, const Heuristic *heuristic, int32_t goal,
                                const Tableau *tableau, Random *random)
{
    const Sampler sampler = {milestones, &milestones->rules,     heuristic, goal,
                             tableau,    tableau->tansy.body.at, random};
    MacroAction action = {.direction = promising_direction(&sampler)};
    int32_t raced = percent(&sampler, 50) ? machine_to_race(&sampler) : NO_THING;
    if (raced != NO_THING)
        action.target = random_point_on(&sampler, raced);
    else if (percent(&sampler, 65))
        action.target = promising_target(&sampler);
    bool far =
        action.target.kind == TARGET_NONE ||
        abs_i32(target_position(&action.target, sampler.rules, tableau).x - sampler.feet.x) > SHORT_JUMP;
    choose_run_up(&sampler, &action);
    choose_flight(&sampler, &action, far);
    action.interacts_from = percent(&sampler, 50) ? tableau->tick + up_to(&sampler, 30) - 1 : INT32_MAX;
    action.swings = percent(&sampler, 70);
    action.slings = percent(&sampler, fight_is_on(tableau) ? 50 : 10);
    action.plunges = percent(&sampler, action.target.kind == TARGET_ACTOR ? 75 : 40);
    if (tableau->tansy.body.footing == FOOTING_AIR) {
        action.phase = MACRO_FLYING;
        action.drops = false;
        action.jump_ticks = tableau->tansy.rising ? action.jump_ticks : 0;
    }
    if (tansy_is_hooked(&tableau->tansy)) {
        action.release_percent = between(&sampler, 5, 85);
        action.swing_percent = percent(&sampler, 50) ? 0 : 90;
    }
    return action;
}
