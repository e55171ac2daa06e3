#include "bot/prover/macro_sampler.h"

#include "sim/actor.h"
#include "sim/body_collision.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"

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
        Point position = macro_target_position(&target, sampler->rules, sampler->tableau);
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
    bool far = action.target.kind == TARGET_NONE ||
               abs_i32(macro_target_position(&action.target, sampler.rules, tableau).x - sampler.feet.x) >
                   SHORT_JUMP;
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
