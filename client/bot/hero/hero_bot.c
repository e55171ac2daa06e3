#include "bot/hero/hero_bot.h"

#include "bot/hero/combat.h"
#include "bot/hero/planner.h"

enum {
    GLANCE_TICKS = 6,    // between forecasts
    DECISION_TICKS = 24, // the longest between two chances to slip
    SETBACK = 100,       // thrown back this far, she measures her progress afresh
    STUCK_TICKS = 7 * TICKS_PER_SECOND,
    STUCK_PENALTY = 12,
};

void hero_bot_reset(HeroBot *hero)
{
    goals_destroy(&hero->goals);
    hero->graph = NULL;
}

// Starts afresh on a new stage, and after a cut. False if memory ran out.
static bool take_the_stage(HeroBot *hero, const NavGraph *graph, const Tableau *tableau)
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
    hero->nearest = UNREACHABLE;
    hero->nearest_at = tableau->tick;
    hero->held_until = hero->unaware_until = hero->swing_at = 0;
    hero->forecast.tick = tableau->tick - GLANCE_TICKS;
    return true;
}

// The ticks since she last came nearer to her goal.
static int32_t impatience(HeroBot *hero, const Tableau *tableau, int32_t node)
{
    if (node != NO_NODE) {
        int32_t distance = goals_flow_field(&hero->goals)->distances[node];
        bool set_back = distance < UNREACHABLE && distance > hero->nearest + SETBACK;
        if (distance < hero->nearest || distance == 0 || set_back || hero->goal != hero->goals.node) {
            hero->nearest = distance;
            hero->nearest_at = tableau->tick;
            hero->goal = hero->goals.node;
        }
    }
    return tableau->tick - hero->nearest_at;
}

// She keeps to `keys` for a while, and then takes a reaction to see what has come of it.
static void fumble(HeroBot *hero, uint16_t keys, int32_t until, int32_t unaware_ticks)
{
    hero->held = keys;
    hero->held_until = until;
    hero->unaware_until = until + unaware_ticks;
}

// Half her slips are the right move made late. The rest are a wrong one; in the air, that is letting go.
// Either takes a moment to show, and then a reaction to notice.
static void perhaps_slip(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input)
{
    const Tableau *now = input->now;
    hero->decided_at = now->tick;
    if (!reflexes_roll_mistake(reflexes))
        return;
    int32_t node = nav_node_of_body(hero->graph, input->rules, now, &now->tansy.body);
    int32_t shows_at = now->tick + reflexes_roll_mistiming_ticks(reflexes);
    if (random_below(&reflexes->random, 2) == 0) {
        fumble(hero, hero->held, shows_at, reflexes->reaction_ticks);
    } else if (node == NO_NODE) {
        fumble(hero, 0, shows_at + reflexes->reaction_ticks, 0);
    } else {
        hero->steering =
            (Steering){.move = planner_wrong_move(hero->graph, node, hero->steering.move, &reflexes->random)};
        fumble(hero, 0, now->tick, shows_at - now->tick + reflexes->reaction_ticks);
    }
}

static void decide(HeroBot *hero, Reflexes *reflexes, PlannerInput *input, int32_t node)
{
    const Tableau *tableau = input->now;
    if (node != NO_NODE) {
        goals_update(&hero->goals, hero->graph, input->rules, tableau, &hero->forecast, node);
        hero->lost &= hero->goals.main_field.distances[node] == UNREACHABLE;
    }
    input->field = goals_flow_field(&hero->goals);
    int32_t waited = impatience(hero, tableau, node);
    // The chart may promise a way from here that never comes.
    if (waited > STUCK_TICKS && node != NO_NODE)
        goals_flow_field(&hero->goals)->penalties[node] += STUCK_PENALTY;
    Steering before = hero->steering;
    hero->steering = planner_choose_move(input, node, waited);
    hero->has_move = true;
    if (node != NO_NODE && hero->goals.overhead && input->field->distances[node] == 0 &&
        hero->steering.move.kind == MOVE_WAIT)
        hero->steering.move.kind = MOVE_JUMP;

    // Going on standing still is no decision.
    bool idling = hero->steering.move.kind <= MOVE_DUCK && hero->steering.move.kind == before.move.kind;
    if (!idling)
        perhaps_slip(hero, reflexes, input);
}

static void review(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input)
{
    Steering next = planner_reconsider(input, hero->steering, impatience(hero, input->now, NO_NODE));
    bool changed =
        next.move.kind != hero->steering.move.kind || next.move.platform != hero->steering.move.platform;
    hero->steering = next;
    if (changed || input->now->tick - hero->decided_at >= DECISION_TICKS)
        perhaps_slip(hero, reflexes, input);
}

static Intent strike(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input, Intent steering)
{
    const Tableau *tableau = input->now;
    if (tableau->tick < hero->swing_at)
        return steering;
    Attack attack = combat_find_swing(&hero->forecast, input->rules, tableau, steering, 0);
    if (attack.swing == SWING_NONE && hero->steering.move.kind <= MOVE_WALK)
        attack = combat_find_shot(&hero->forecast, input->rules, tableau);
    if (attack.swing != SWING_NONE && reflexes_roll_mistake(reflexes)) {
        hero->swing_at = tableau->tick + reflexes_roll_mistiming_ticks(reflexes);
        return steering;
    }
    return combat_apply_attack(attack, input->rules, tableau, steering);
}

Intent hero_bot_play(HeroBot *hero, Reflexes *reflexes, const NavGraph *graph, const Rules *rules,
                     const Tableau *tableau)
{
    hero->lost |= graph->node_count == 0;
    if (tableau->tansy.state != TANSY_ON_STAGE || graph->node_count == 0 ||
        !take_the_stage(hero, graph, tableau))
        return (Intent){0};
    bool glances = abs_i32(tableau->tick - hero->forecast.tick) >= GLANCE_TICKS ||
                   tableau->tansy.swing_struck != hero->struck;
    if (glances)
        forecast_update(&hero->forecast, rules, reflexes_perceived(reflexes), tableau,
                        reflexes->timing_error_ticks);
    hero->struck = tableau->tansy.swing_struck;

    PlannerInput input = {rules, graph, goals_flow_field(&hero->goals), &hero->forecast, tableau};
    // A hit takes her by surprise like anything else.
    if (tableau->run.hits_taken > hero->hits_taken)
        fumble(hero, hero->held, tableau->tick + reflexes->reaction_ticks, 0);
    hero->hits_taken = tableau->run.hits_taken;
    if (tableau->tick >= hero->unaware_until) {
        int32_t footing = nav_node_of_body(graph, rules, tableau, &tableau->tansy.body);
        int32_t arrival =
            hero->has_move ? steering_end_node(&hero->steering, graph, rules, tableau) : NO_NODE;
        if (!hero->has_move || arrival != NO_NODE)
            decide(hero, reflexes, &input, hero->has_move ? arrival : footing);
        else if (glances)
            review(hero, reflexes, &input);
    }
    if (tableau->tick < hero->held_until)
        return (Intent){.held = hero->held};
    Intent steering = steering_step(&hero->steering, graph, rules, tableau);
    hero->held = steering.held;
    return strike(hero, reflexes, &input, steering);
}
