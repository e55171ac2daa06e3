// The odds here only decide what is tried sooner. Any of it can come up anywhere.
#include "bot/prover/macro_action.h"

#include "sim/actor.h"
#include "sim/body.h"
#include "sim/machinery.h"

enum {
    REACH_TILES = 16,
    REACH = REACH_TILES * TILE,
    SHORT_LEAP = 5 * TILE,
    FULL_JUMP_TICKS = 24,
    FLIGHT_TICKS = 500,
    LONGEST_WAIT_TICKS = 420,
    LOOKS = 4,
};

typedef struct {
    const Milestones *milestones;
    const Rules *rules;
    const Heuristic *heuristic;
    int32_t goal;
    const Tableau *tableau;
    Point feet;
    Random *random;
} Draw;

static bool percent(const Draw *draw, int32_t chance)
{
    return random_below(draw->random, 100) < chance;
}

static int32_t between(const Draw *draw, int32_t low, int32_t high)
{
    return random_between(draw->random, low, high);
}

// Small numbers oftener than large.
static int32_t up_to(const Draw *draw, int32_t most)
{
    return between(draw, 1, between(draw, 1, most));
}

static Target some_floor(const Draw *draw)
{
    const Level *level = draw->rules->level;
    int32_t reach = between(draw, 3, REACH_TILES);
    Fixed x = draw->feet.x + between(draw, -reach * TILE, reach * TILE);
    int32_t first = tile_of(draw->feet.y) + (percent(draw, 70) ? -4 : between(draw, -8, 8));
    for (int32_t row = first; row < first + 2 * REACH_TILES; row++)
        if (tile_supports(level_tile(level, tile_of(x), row)) &&
            !tile_blocks(level_tile(level, tile_of(x), row - 1)))
            return (Target){AIM_AT_PLACE, 0, {x, row * TILE}};
    return (Target){0};
}

static bool worth_a_visit(const Draw *draw, int32_t index)
{
    const Thing *thing = &draw->rules->level->things[index];
    switch (thing->kind) {
    case THING_PICKUP:
        return (thing->pickup == PICKUP_ITEM || thing->pickup == PICKUP_PASTE) &&
               !thing_spent(draw->tableau, index);
    case THING_EXIT:
    case THING_DECK:
    case THING_CRANK:
    case THING_TRAPDOOR:
    case THING_WIND:
    case THING_LEVER:
    case THING_DOOR:
        return true;
    default:
        return false;
    }
}

static bool within_reach(const Draw *draw, Box box)
{
    return box_contains(box_grown(box, REACH, REACH * 2 / 3), draw->feet);
}

static Target somewhere_on(const Draw *draw, int32_t thing)
{
    Box box = draw->rules->level->things[thing].box;
    Fixed half = (box.right - box.left) / 2;
    return (Target){AIM_AT_THING, thing, {between(draw, -half, half) * 3 / 4, 0}};
}

// A machine that she has set going, which will not wait for her.
static int32_t machine_to_race(const Draw *draw)
{
    const Level *level = draw->rules->level;
    const Tableau *tableau = draw->tableau;
    int32_t chosen = NO_THING;
    int32_t seen = 0;
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing != NO_THING && level->things[trigger->thing].kind != THING_SANDBAG &&
            machine_state(draw->rules, tableau, trigger->thing).phase != MACHINE_RESTING &&
            random_below(draw->random, ++seen) == 0)
            chosen = trigger->thing;
    for (int32_t index = 0; index < level->thing_count && level->driven_deck_count > 0; index++) {
        const Thing *deck = &level->things[index];
        if (deck->kind == THING_DECK && deck->drive == DRIVE_WEIGHT && deck->link != NO_THING &&
            tableau->decks[deck->slot].progress > 0 && index != tableau->tansy.body.deck &&
            random_below(draw->random, ++seen) == 0)
            chosen = index;
    }
    return chosen;
}

static Target some_thing(const Draw *draw)
{
    ThingList around = level_things_around(draw->rules->level, draw->feet);
    Target target = {0};
    for (int32_t at = 0, seen = 0; at < around.count; at++) {
        int32_t index = around.things[at];
        if (!worth_a_visit(draw, index) || !within_reach(draw, draw->rules->level->things[index].sweep) ||
            random_below(draw->random, ++seen) != 0)
            continue;
        target = somewhere_on(draw, index);
    }
    return target;
}

static Target some_actor(const Draw *draw)
{
    Target target = {0};
    for (int32_t slot = 0, seen = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &draw->tableau->actors[slot];
        if (!actor_active(actor) || !within_reach(draw, actor_box(draw->rules, actor)))
            continue;
        int32_t weight =
            milestones_require_defeat(draw->milestones, actor) || actor->type == draw->rules->cast->key ? 4
                                                                                                        : 1;
        seen += weight;
        if (random_below(draw->random, seen) >= weight)
            continue;
        Fixed beside = actor_type(draw->rules, actor)->width / 2 + TILE;
        target = (Target){AIM_AT_ACTOR, slot, {between(draw, -1, 1) * beside, 0}};
    }
    return target;
}

static Target some_target(const Draw *draw)
{
    int32_t lot = random_below(draw->random, 10);
    Target target = lot < 2 ? some_actor(draw) : lot < 5 ? some_thing(draw) : (Target){0};
    return target.kind != AIM_AT_NOTHING ? target : some_floor(draw);
}

static Target promising_target(const Draw *draw)
{
    Target best = {0};
    int32_t least = INT32_MAX;
    for (int32_t looks = draw->goal == NO_GOAL ? 1 : between(draw, 1, LOOKS); looks > 0; looks--) {
        Target target = some_target(draw);
        if (target.kind == AIM_AT_NOTHING)
            continue;
        Point place = target_place(&target, draw->rules, draw->tableau);
        int32_t distance = heuristic_distance(draw->heuristic, max_i32(draw->goal, GOAL_END), place);
        if (distance < least) {
            least = distance;
            best = target;
        }
    }
    return best;
}

static int32_t promising_way(const Draw *draw)
{
    int32_t way = 0;
    if (draw->goal != NO_GOAL && percent(draw, 70)) {
        Point aside = {TILE, 0};
        way = sign_i32(
            heuristic_distance(draw->heuristic, draw->goal, point_minus(draw->feet, aside)) % WALL_COST -
            heuristic_distance(draw->heuristic, draw->goal, point_plus(draw->feet, aside)) % WALL_COST);
    }
    return way != 0 ? way : 2 * between(draw, 0, 1) - 1;
}

static void draw_run_up(const Draw *draw, MacroAction *action)
{
    bool riding = draw->tableau->tansy.body.deck != NO_THING;
    if (percent(draw, riding ? 50 : 15))
        action->wait_ticks = up_to(draw, percent(draw, 50) ? LONGEST_WAIT_TICKS : TICKS_PER_SECOND);
    action->run_ticks = percent(draw, 25) ? 0 : percent(draw, 50) ? up_to(draw, 40) : between(draw, 30, 120);
    int32_t latest = draw->rules->tuning->tansy.late_jump_ticks;
    action->late_ticks = percent(draw, 40) ? latest : between(draw, 1, max_i32(latest, 1));
    action->ducks = percent(draw, 8);
    action->drops = percent(draw, body_can_drop(draw->rules, &draw->tableau->tansy.body) ? 15 : 2);
}

static void draw_flight(const Draw *draw, MacroAction *action, bool far)
{
    if (action->drops || percent(draw, 65))
        action->jump_ticks = percent(draw, 75) ? FULL_JUMP_TICKS : up_to(draw, FULL_JUMP_TICKS);
    if (percent(draw, far ? 75 : 30) || draw->tableau->tansy.gliding) {
        action->glide_from = percent(draw, 80) ? 0 : up_to(draw, 90);
        action->glide_until = percent(draw, 75) ? FLIGHT_TICKS : action->glide_from + up_to(draw, 180);
    }
    action->steer_from = percent(draw, 75) ? 0 : up_to(draw, percent(draw, 80) ? 30 : 150);
    action->steer_until = percent(draw, 75) ? FLIGHT_TICKS : action->steer_from + up_to(draw, 120);
    action->later_way = percent(draw, 50) ? 0 : between(draw, -1, 1);
}

MacroAction macro_action_random(const Milestones *milestones, const Heuristic *heuristic, int32_t goal,
                                const Tableau *tableau, Random *random)
{
    const Draw draw = {milestones, &milestones->rules,     heuristic, goal,
                       tableau,    tableau->tansy.body.at, random};
    MacroAction action = {.way = promising_way(&draw)};
    int32_t raced = percent(&draw, 50) ? machine_to_race(&draw) : NO_THING;
    if (raced != NO_THING)
        action.target = somewhere_on(&draw, raced);
    else if (percent(&draw, 65))
        action.target = promising_target(&draw);
    bool far = action.target.kind == AIM_AT_NOTHING ||
               abs_i32(target_place(&action.target, draw.rules, tableau).x - draw.feet.x) > SHORT_LEAP;
    draw_run_up(&draw, &action);
    draw_flight(&draw, &action, far);
    action.uses_from = percent(&draw, 50) ? tableau->tick + up_to(&draw, 30) - 1 : INT32_MAX;
    action.swings = percent(&draw, 70);
    action.slings = percent(&draw, 10);
    action.plunges = percent(&draw, action.target.kind == AIM_AT_ACTOR ? 75 : 40);
    if (tableau->tansy.body.footing == FOOTING_AIR) {
        action.phase = MACRO_FLYING;
        action.drops = false;
        action.jump_ticks = tableau->tansy.rising ? action.jump_ticks : 0;
    }
    return action;
}
