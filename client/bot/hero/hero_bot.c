#include "bot/hero/hero_bot.h"

#include "bot/hero/combat.h"
#include "bot/hero/planner.h"

enum {
    FORECAST_EVERY_TICKS = 6,
    DECISION_TICKS = 24,    // the longest time between two chances of a mistake
    SETBACK_DISTANCE = 100, // after losing this much ground, it measures progress from the new position
    STUCK_TICKS = 7 * TICKS_PER_SECOND,
    STUCK_PENALTY = 12,
};

void hero_bot_reset(HeroBot *hero)
{
    goals_destroy(&hero->goals);
    hero->graph = NULL;
}

bool hero_bot_is_lost(const HeroBot *hero)
{
    return hero->lost && hero->goals.search == ROUTE_SEARCH_NONE;
}

// Starts again on a new stage, and after a cut. False if memory ran out.
static bool follow_cuts(HeroBot *hero, const NavGraph *graph, const Tableau *tableau)
{
    if (hero->graph != graph || hero->epoch != tableau->match.epoch) {
        hero_bot_reset(hero);
        if (!goals_create(&hero->goals, graph))
            return false;
    } else if (hero->cut == tableau->cut) {
        return true;
    }
    hero->graph = graph;
    hero->epoch = tableau->match.epoch;
    hero->cut = tableau->cut;
    hero->has_move = false;
    hero->lost = true;
    hero->hits_taken = tableau->run.hits_taken;
    hero->best_distance = UNREACHABLE;
    hero->best_distance_tick = tableau->tick;
    hero->held_until = hero->unaware_until = hero->swing_tick = 0;
    hero->forecast.tick = tableau->tick - FORECAST_EVERY_TICKS;
    return true;
}

static int32_t ticks_without_progress(HeroBot *hero, const Tableau *tableau, int32_t node)
{
    if (node != NO_NODE) {
        int32_t distance = goals_flow_field(&hero->goals)->distances[node];
        bool set_back = distance < UNREACHABLE && distance > hero->best_distance + SETBACK_DISTANCE;
        if (distance < hero->best_distance || distance == 0 || set_back ||
            hero->detour_node != hero->goals.detour_node) {
            hero->best_distance = distance;
            hero->best_distance_tick = tableau->tick;
            hero->detour_node = hero->goals.detour_node;
        }
    }
    return tableau->tick - hero->best_distance_tick;
}

// Holds `keys` until a tick, and makes no decision for `unaware_ticks` more.
static void freeze_keys(HeroBot *hero, uint16_t keys, int32_t until, int32_t unaware_ticks)
{
    hero->held = keys;
    hero->held_until = until;
    hero->unaware_until = until + unaware_ticks;
}

// Half of the mistakes are the right move made late. The rest are a wrong move, or in the air, releasing the
// keys. Either takes a moment to become visible, and then a reaction time to notice.
static void maybe_make_mistake(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input)
{
    const Tableau *now = input->now;
    hero->decision_tick = now->tick;
    if (!reflexes_roll_mistake(reflexes))
        return;
    int32_t node = nav_node_of_body(hero->graph, input->rules, now, &now->tansy.body);
    int32_t visible_tick = now->tick + reflexes_roll_mistiming_ticks(reflexes);
    if (random_below(&reflexes->random, 2) == 0) {
        freeze_keys(hero, hero->held, visible_tick, reflexes->reaction_ticks);
    } else if (node == NO_NODE) {
        freeze_keys(hero, 0, visible_tick + reflexes->reaction_ticks, 0);
    } else {
        hero->steering =
            (Steering){.move = planner_wrong_move(hero->graph, node, hero->steering.move, &reflexes->random)};
        freeze_keys(hero, 0, now->tick, visible_tick - now->tick + reflexes->reaction_ticks);
    }
}

static void decide(HeroBot *hero, Reflexes *reflexes, PlannerInput *input, int32_t node)
{
    const Tableau *tableau = input->now;
    if (node != NO_NODE) {
        if (!goals_update(&hero->goals, hero->graph, input->rules, tableau, &hero->forecast, node,
                          input->meter)) {
            hero->has_move = false;
            return;
        }
        hero->lost &= hero->goals.route_field.distances[node] == UNREACHABLE;
    }
    input->field = goals_flow_field(&hero->goals);
    int32_t stalled_ticks = ticks_without_progress(hero, tableau, node);
    // An edge may depend on a timing that never comes, so a node where the bot is stuck gets less attractive.
    if (stalled_ticks > STUCK_TICKS && node != NO_NODE)
        flow_field_penalise(goals_flow_field(&hero->goals), node, STUCK_PENALTY);
    Steering before = hero->steering;
    hero->steering = planner_choose_move(input, node, stalled_ticks);
    hero->has_move = true;
    if (node != NO_NODE && hero->goals.overhead && input->field->distances[node] == 0 &&
        hero->steering.move.kind == MOVE_WAIT)
        hero->steering.move.kind = MOVE_JUMP;

    // Continuing to stand still is not a decision.
    bool idling = hero->steering.move.kind <= MOVE_DUCK && hero->steering.move.kind == before.move.kind;
    if (!idling)
        maybe_make_mistake(hero, reflexes, input);
}

static void reconsider(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input)
{
    Steering next =
        planner_reconsider(input, hero->steering, ticks_without_progress(hero, input->now, NO_NODE));
    bool changed =
        next.move.kind != hero->steering.move.kind || next.move.platform != hero->steering.move.platform;
    hero->steering = next;
    if (changed || input->now->tick - hero->decision_tick >= DECISION_TICKS)
        maybe_make_mistake(hero, reflexes, input);
}

static Intent add_attack(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input, Intent steering)
{
    const Tableau *tableau = input->now;
    if (tableau->tick < hero->swing_tick)
        return steering;
    Attack attack = combat_find_swing(&hero->forecast, input->rules, tableau, steering, 0);
    if (attack.swing == SWING_NONE && hero->steering.move.kind <= MOVE_WALK)
        attack = combat_find_shot(&hero->forecast, input->rules, tableau);
    if (attack.swing != SWING_NONE && reflexes_roll_mistake(reflexes)) {
        hero->swing_tick = tableau->tick + reflexes_roll_mistiming_ticks(reflexes);
        return steering;
    }
    return combat_apply_attack(attack, input->rules, tableau, steering);
}

Intent hero_bot_play(HeroBot *hero, Reflexes *reflexes, const NavGraph *graph, const Rules *rules,
                     const Tableau *tableau, WorkMeter *meter)
{
    hero->lost |= graph->node_count == 0;
    if (tableau->tansy.state != TANSY_ON_STAGE || graph->node_count == 0 ||
        !follow_cuts(hero, graph, tableau))
        return (Intent){0};
    bool new_forecast = abs_i32(tableau->tick - hero->forecast.tick) >= FORECAST_EVERY_TICKS ||
                        tableau->tansy.swing_struck != hero->struck;
    if (new_forecast)
        forecast_update(&hero->forecast, rules, reflexes_perceived(reflexes), tableau,
                        reflexes->timing_error_ticks, meter);
    hero->struck = tableau->tansy.swing_struck;

    PlannerInput input = {rules, graph, goals_flow_field(&hero->goals), &hero->forecast, tableau, meter};
    // Being hit also takes a reaction time to notice.
    if (tableau->run.hits_taken > hero->hits_taken)
        freeze_keys(hero, hero->held, tableau->tick + reflexes->reaction_ticks, 0);
    hero->hits_taken = tableau->run.hits_taken;
    if (tableau->tick >= hero->unaware_until && work_remains(meter)) {
        int32_t footing = nav_node_of_body(graph, rules, tableau, &tableau->tansy.body);
        int32_t arrival =
            hero->has_move ? steering_end_node(&hero->steering, graph, rules, tableau) : NO_NODE;
        if (!hero->has_move || arrival != NO_NODE)
            decide(hero, reflexes, &input, hero->has_move ? arrival : footing);
        else if (new_forecast)
            reconsider(hero, reflexes, &input);
    }
    if (!hero->has_move)
        return (Intent){0};
    if (tableau->tick < hero->held_until)
        return (Intent){.held = hero->held};
    Intent steering = steering_step(&hero->steering, graph, rules, tableau);
    hero->held = steering.held;
    return add_attack(hero, reflexes, &input, steering);
}
