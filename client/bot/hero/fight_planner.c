#include "bot/hero/fight_planner.h"

#include "bot/hero/fight_attack.h"
#include "bot/hero/planner.h"
#include "bot/navigation/spring_climb.h"
#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/hook.h"
#include "sim/lingering.h"
#include "sim/set_piece.h"

// Scores are in the units of edge costs, and the lowest wins.
enum {
    STRIDE = 5, // slots walked for one decision
    NO_ROUTE_DISTANCE = 400,
    JUMP_PENALTY = 12,
    CHANGE_PENALTY = 15,
    NEGLIGIBLE_HARM = 12,
    CLIMB_GAIN = 260,
    CLIMB_REACH = 8 * TILE, // from the top spring to where it leads
    JUMP_HEIGHT = 4 * TILE,
    SOARING_RANGE = 8 * TILE,
    RESTLESS_TICKS = 30, // with nothing to hit, it looks for a better move this often
};

// Its caution is the percentage of harm that it counts.
enum { PATIENCE_TICKS = 5 * TICKS_PER_SECOND, HURRY_TICKS = 15 * TICKS_PER_SECOND, LEAST_CAUTION = 20 };

typedef struct {
    const FightInput *input;
    const Tableau *now;
    int32_t caution;
    Steering best;
    FightOutcome outcome;
    int32_t score;
} Choice;

// A boss cannot be hurried. In a duel, clearing the stage in time counts for more than any card.
static int32_t caution_of(const FightInput *input, const Tableau *now)
{
    if (input->style == STYLE_PACIFIST || !(fight_is_on(now) || actors_find_double(input->rules, now)))
        return 100;
    int32_t caution = 100 * PATIENCE_TICKS / max_i32(PATIENCE_TICKS, input->fruitless_ticks);
    if (match_is_duel(&now->match)) {
        int32_t ticks_left = input->rules->tuning->duel.fight_ticks - (now->tick - now->fight.since);
        caution = min_i32(caution, 100 * ticks_left / HURRY_TICKS);
    }
    return max_i32(caution, LEAST_CAUTION);
}

static int32_t distance_of(const FightInput *input, int32_t node)
{
    return node == NO_NODE ? NO_ROUTE_DISTANCE : min_i32(input->field->distances[node], NO_ROUTE_DISTANCE);
}

static int32_t score_of(const Choice *choice, NavMove move, FightOutcome outcome)
{
    int32_t harm =
        outcome.harm >= FIGHT_HARM_OF_LOSING / 3 ? outcome.harm : outcome.harm * choice->caution / 100;
    return (outcome.won ? 0 : distance_of(choice->input, outcome.node)) + outcome.ticks / 2 + harm -
           outcome.gain + (move.kind > MOVE_WALK ? JUMP_PENALTY : 0);
}

static FightOutcome look_ahead(const Choice *choice, Steering steering, Guess which)
{
    const FightInput *input = choice->input;
    int32_t harm_limit = (min_i32(choice->score, FIGHT_HARM_OF_LOSING) + FIGHT_MOST_GAIN / 2) * 100 /
                         choice->caution * (input->beliefs->in_doubt ? 2 : 1);
    FightOutcome outcome =
        fight_lookahead_run(&input->beliefs[which], input->rules, input->graph, input->style, steering,
                            max_i32(harm_limit, NEGLIGIBLE_HARM), input->meter);
    // A climb that is still under way when the look-ahead ends has not gone wrong.
    if (steering.by_springs &&
        (outcome.node == NO_NODE || input->graph->nodes[outcome.node].platform == steering.move.platform))
        outcome.gain += CLIMB_GAIN;
    return outcome;
}

// A played body's warning is weighed both ways.
static void consider(Choice *choice, Steering steering)
{
    FightOutcome outcome = look_ahead(choice, steering, GUESS_PLAIN);
    if (choice->input->beliefs->in_doubt) {
        outcome.harm /= 2;
        if (score_of(choice, steering.move, outcome) >= choice->score)
            return;
        FightOutcome late = look_ahead(choice, steering, GUESS_WILY);
        outcome.harm += late.harm / 2;
        outcome.gain = (outcome.gain + late.gain) / 2;
    }
    int32_t score = score_of(choice, steering.move, outcome);
    if (score >= choice->score)
        return;
    choice->best = steering;
    choice->outcome = outcome;
    choice->score = score;
}

static void consider_move(Choice *choice, NavMove move)
{
    consider(choice, (Steering){.move = move});
}

// To the first floor under a point that is `across` from Tansy, and `above` her feet.
static void consider_toward(Choice *choice, MoveKind kind, Fixed across, Fixed above)
{
    const FightInput *input = choice->input;
    Box bounds = set_piece_bounds(input->rules, choice->now);
    Point her = choice->now->tansy.body.at;
    Point at = {clamp_i32(her.x + across, bounds.left + TILE / 2, bounds.right - TILE / 2), her.y - above};
    if (!work_remains(input->meter) || abs_i32(at.x - her.x) < abs_i32(across) / 3)
        return;
    int32_t node = nav_node_below(input->graph, input->rules, choice->now, at);
    if (node != NO_NODE)
        consider_move(choice,
                      (NavMove){kind, input->graph->nodes[node].platform, input->graph->nodes[node].slot});
}

static void consider_landing_on_foes(Choice *choice, MoveKind kind)
{
    const Rules *rules = choice->input->rules;
    Point her = choice->now->tansy.body.at;
    for (const Actor *foe = choice->now->actors; foe < choice->now->actors + ACTOR_CAP; foe++)
        if (choice->input->style == STYLE_CAREFUL && actor_is_foe(rules, foe) &&
            abs_i32(foe->body.at.x - her.x) < 5 * TILE)
            consider_toward(choice, kind, foe->body.at.x - her.x, 0);
}

// A boss's springs lead to the nearest place that is higher than the top one.
static void consider_climb(Choice *choice)
{
    const FightInput *input = choice->input;
    const NavGraph *graph = input->graph;
    const Actor *top = spring_climb_top(input->rules, choice->now);
    const Tansy *tansy = &choice->now->tansy;
    if (!top || input->style == STYLE_PACIFIST || tansy_is_hooked(tansy) ||
        behaviours_boss_fight(choice->now).phase == FIGHT_STALKING)
        return;
    Point from = box_centre(actor_box(input->rules, top));
    NavMove best = {MOVE_GLIDE, NO_PLATFORM, 0};
    Fixed least = CLIMB_REACH;
    NavScan scan = nav_scan_begin(graph, input->rules->level, from, CLIMB_REACH);
    for (int32_t platform = nav_scan_next(&scan); platform != NO_PLATFORM; platform = nav_scan_next(&scan)) {
        NavMove move = nav_move_toward(graph, input->rules, choice->now, MOVE_GLIDE, platform, from.x);
        Point at = nav_slot_position(graph, input->rules, choice->now, platform, move.slot);
        if (at.y < from.y && point_distance(at, from) < least) {
            least = point_distance(at, from);
            best = move;
        }
    }
    bool is_above = tansy->body.at.y < from.y && tansy->body.footing != FOOTING_AIR;
    if (best.platform != NO_PLATFORM && !is_above)
        consider(choice, (Steering){.move = best, .by_springs = true});
}

// Up the steam beside a foe that only a bounce can hurt, and then over it. True if that would land a blow.
static bool consider_soaring(Choice *choice)
{
    const FightInput *input = choice->input;
    const Rules *rules = input->rules;
    Point her = choice->now->tansy.body.at;
    for (const Actor *foe = choice->now->actors; foe < choice->now->actors + ACTOR_CAP; foe++) {
        const BehaviourCode *behaviour = actor_behaviour(rules, foe);
        if (input->style != STYLE_CAREFUL || !actor_active(foe) || behaviour->weak_side != WEAK_ON_TOP ||
            behaviour_is_armoured(behaviour, foe->pose))
            continue;
        const Actor *steam = lingering_nearest_lift(rules, choice->now,
                                                    foe->body.at.x + sign_i32(her.x - foe->body.at.x) * TILE);
        int32_t node = nav_node_below(input->graph, rules, choice->now, foe->body.at);
        if (!steam || node == NO_NODE || abs_i32(steam->body.at.x - her.x) > SOARING_RANGE)
            continue;
        const NavNode *under = &input->graph->nodes[node];
        consider(choice, (Steering){.move = {MOVE_GLIDE, under->platform, under->slot},
                                    .via = {steam->body.at.x, actor_box(rules, steam).top + TILE / 2}});
        return choice->outcome.gain > 0 && choice->outcome.harm <= NEGLIGIBLE_HARM;
    }
    return false;
}

static void consider_ground_moves(Choice *choice, int32_t node)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        consider_toward(choice, MOVE_WALK, way * 2 * TILE, 0);
        consider_toward(choice, MOVE_WALK, way * 5 * TILE, 0);
    }
    consider_landing_on_foes(choice, MOVE_JUMP);
    consider_toward(choice, MOVE_JUMP, 0, JUMP_HEIGHT);
    for (int32_t way = -1; way <= 1; way += 2)
        consider_toward(choice, MOVE_JUMP, way * 5 * TILE, JUMP_HEIGHT);
    // Backing away may be harmless now, and end in a corner.
    bool advances = choice->outcome.gain > 0 || distance_of(choice->input, choice->outcome.node) <
                                                    max_i32(distance_of(choice->input, node), 1);
    if (choice->outcome.harm <= NEGLIGIBLE_HARM && advances)
        return;
    if (body_can_drop(choice->input->rules, &choice->now->tansy.body))
        consider_toward(choice, MOVE_DROP, 0, -TILE);
    for (int32_t way = -1; way <= 1; way += 2) {
        consider_toward(choice, MOVE_HOP, way * 2 * TILE, 0);
        consider_toward(choice, MOVE_GLIDE, way * 8 * TILE, JUMP_HEIGHT);
    }
}

// A move that is blocked over a drum never lands, and she would bounce there for ever.
static bool never_lands(const Choice *choice)
{
    return choice->outcome.node == NO_NODE && choice->outcome.gain == 0 && fight_is_on(choice->now) &&
           choice->input->fruitless_ticks > 2 * PATIENCE_TICKS;
}

static void consider_air_moves(Choice *choice)
{
    if (consider_soaring(choice))
        return;
    MoveKind unopened = choice->now->tansy.rising ? MOVE_JUMP : MOVE_WALK;
    consider_landing_on_foes(choice, unopened);
    consider_toward(choice, unopened, 0, 0);
    for (int32_t way = -1; way <= 1; way += 2)
        consider_toward(choice, unopened, way * 3 * TILE, 0);
    for (int32_t tiles = 3; tiles <= 12 && (choice->outcome.harm > NEGLIGIBLE_HARM || never_lands(choice));
         tiles *= 2)
        for (int32_t way = -1; way <= 1; way += 2)
            consider_toward(choice, MOVE_GLIDE, way * tiles * TILE, 0);
}

static Choice begin_choice(const FightInput *input)
{
    const Tableau *now = &input->beliefs->tableau;
    return (Choice){input, now, caution_of(input, now),
                    .outcome = {.node = NO_NODE, .harm = FIGHT_HARM_OF_LOSING}, .score = UNREACHABLE};
}

static void consider_from_node(Choice *choice, int32_t node)
{
    const FightInput *input = choice->input;
    consider_climb(choice);
    if (choice->best.by_springs && choice->outcome.gain > 0 && choice->outcome.harm <= NEGLIGIBLE_HARM)
        return;
    if (consider_soaring(choice))
        return;
    if (input->field->edges[node] != NO_EDGE) {
        NavMove move = planner_field_move(input->graph, input->field, node, STRIDE);
        consider_move(choice, move);
        if (choice->outcome.harm <= NEGLIGIBLE_HARM &&
            (move.kind == MOVE_WAIT || distance_of(input, choice->outcome.node) < distance_of(input, node)))
            return;
    }
    NavMove stay = nav_move_wait(input->graph, node);
    consider_move(choice, stay);
    bool restless = input->fruitless_ticks % RESTLESS_TICKS >= RESTLESS_TICKS - STEERING_WAIT_TICKS;
    if (choice->outcome.harm <= NEGLIGIBLE_HARM &&
        (choice->outcome.gain > 0 || (distance_of(input, node) == 0 && !restless)))
        return;
    stay.kind = MOVE_DUCK;
    if (choice->outcome.harm > 0 || choice->best.move.kind != MOVE_WAIT)
        consider_move(choice, stay);
    consider_ground_moves(choice, node);
}

Steering fight_planner_choose_move(const FightInput *input, int32_t node)
{
    Choice choice = begin_choice(input);
    if (node != NO_NODE)
        consider_from_node(&choice, node);
    else
        consider_air_moves(&choice);
    return choice.best;
}

Steering fight_planner_reconsider(const FightInput *input, int32_t node, Steering current)
{
    Choice choice = begin_choice(input);
    consider(&choice, current);
    bool misled = node != NO_NODE && distance_of(input, choice.outcome.node) > distance_of(input, node) &&
                  choice.outcome.gain == 0;
    if (choice.outcome.harm <= NEGLIGIBLE_HARM && !misled && !never_lands(&choice))
        return current;
    choice.score -= CHANGE_PENALTY;
    if (node != NO_NODE)
        consider_from_node(&choice, node);
    else
        consider_air_moves(&choice);
    return choice.best;
}
