#include "bot/hero/hero_bot.h"

#include "bot/hero/combat.h"
#include "bot/hero/fight_attack.h"
#include "bot/hero/fight_planner.h"
#include "bot/hero/planner.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum {
    LOOK_EVERY_TICKS = 6,
    DECISION_TICKS = 24,    // the longest time between two chances of a mistake
    SETBACK_DISTANCE = 100, // after losing this much ground, it measures progress from the new position
    STUCK_TICKS = 7 * TICKS_PER_SECOND,
    STUCK_PENALTY = 12,
    MAX_BELIEF_WORK = 3 * WORK_PER_MS,
};

void hero_bot_reset(HeroBot *hero)
{
    goals_destroy(&hero->goals);
    flow_field_destroy(&hero->fight.goals.field);
    hero->graph = NULL;
}

bool hero_bot_is_lost(const HeroBot *hero)
{
    return hero->lost && !hero->fight.on && hero->goals.search == ROUTE_SEARCH_NONE;
}

// Starts again on a new stage, and after a cut. False if memory ran out.
static bool follow_cuts(HeroBot *hero, const NavGraph *graph, const Tableau *tableau)
{
    if (hero->graph != graph || hero->epoch != tableau->match.epoch) {
        hero_bot_reset(hero);
        if (!goals_create(&hero->goals, graph) || !flow_field_create(&hero->fight.goals.field, graph))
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
    hero->look_tick = tableau->tick - LOOK_EVERY_TICKS;
    hero->fight.on = false;
    return true;
}

// Whether it is a fight that she wins by going for each foe.
static bool is_brawl(const Rules *rules, const Tableau *tableau)
{
    const Actor *rival = actors_find_double(rules, tableau);
    return fight_is_on(tableau) ||
           (rival && box_overlaps(actor_box(rules, rival), box_grown(view_box(tableau), 0, VIEW_HEIGHT)));
}

static void follow_fights(HeroBot *hero, const Rules *rules, const Tableau *tableau)
{
    // A boss may keep time before it is in sight, and she must get there first.
    bool boss = goals_in_boss_arena(rules, tableau) ||
                (behaviours_boss_fight(tableau).phase != FIGHT_NONE && goals_boss_in_sight(&hero->forecast));
    if (hero->fight.on == (is_brawl(rules, tableau) || boss))
        return;
    hero->fight.on = !hero->fight.on;
    hero->fight.goals.count = -1;
    hero->fight.goals.sighting_tick = hero->fight.fruitful_tick = tableau->tick;
    hero->look_tick = tableau->tick - LOOK_EVERY_TICKS;
    hero->best_distance = UNREACHABLE;
    hero->best_distance_tick = tableau->tick;
}

static void look_at_fight(HeroFight *fight, const Reflexes *reflexes, const PlannerInput *input)
{
    WorkMeter meter = {.limit = MAX_BELIEF_WORK};
    belief_form(fight->beliefs, input->rules, reflexes, input->now, GUESS_PLAIN, &meter);
    if (fight->beliefs->in_doubt)
        belief_form(&fight->beliefs[GUESS_WILY], input->rules, reflexes, input->now, GUESS_WILY, &meter);
    input->meter->spent += meter.spent;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &fight->beliefs->tableau.actors[slot];
        int32_t card = actor_is_foe(input->rules, actor) ? actor->card : 0;
        fight->fruitful_tick = card != fight->cards[slot] ? input->now->tick : fight->fruitful_tick;
        fight->cards[slot] = card;
    }
}

// True if it has looked again. Between looks it goes by what it expected.
static bool look(HeroBot *hero, const Reflexes *reflexes, const PlannerInput *input)
{
    const Tableau *now = input->now;
    Belief *beliefs = hero->fight.beliefs;
    bool due =
        abs_i32(now->tick - hero->look_tick) >= LOOK_EVERY_TICKS || now->tansy.swing_struck != hero->struck;
    hero->struck = now->tansy.swing_struck;
    hero->look_tick = due ? now->tick : hero->look_tick;
    if (due && !is_brawl(input->rules, now))
        forecast_update(&hero->forecast, input->rules, reflexes, now, input->meter);
    if (due && hero->fight.on)
        look_at_fight(&hero->fight, reflexes, input);
    else if (hero->fight.on)
        for (int32_t which = 0; which < (beliefs->in_doubt ? GUESS_COUNT : 1); which++)
            belief_follow(&beliefs[which], input->rules, now);
    return due;
}

static FightInput aim_in_fight(HeroBot *hero, const PlannerInput *input, int32_t node)
{
    HeroFight *fight = &hero->fight;
    FightInput aim = {input->rules,   hero->graph, &fight->goals.field,
                      fight->beliefs, hero->style, input->now->tick - fight->fruitful_tick,
                      input->meter};
    if (node == NO_NODE)
        node = nav_node_below(hero->graph, input->rules, input->now, input->now->tansy.body.at);
    if (is_brawl(input->rules, input->now)) {
        fight_goals_update(&fight->goals, hero->graph, input->rules, fight->beliefs, hero->style, node,
                           input->meter);
        return aim;
    }
    // A boss is fought in its own time, from the places that `goals` gives.
    if (node != NO_NODE)
        goals_update(&hero->goals, hero->graph, input->rules, input->now, &hero->forecast, node,
                     input->meter);
    aim.field = goals_flow_field(&hero->goals);

    return aim;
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

// False if the route is not known yet.
static bool choose_move_on_route(HeroBot *hero, PlannerInput *input, int32_t node)
{
    const Tableau *tableau = input->now;
    if (node != NO_NODE) {
        if (!goals_update(&hero->goals, hero->graph, input->rules, tableau, &hero->forecast, node,
                          input->meter))
            return false;
        hero->lost &= hero->goals.route_field.distances[node] == UNREACHABLE;
    }
    input->field = goals_flow_field(&hero->goals);
    int32_t stalled_ticks = ticks_without_progress(hero, tableau, node);
    // An edge may depend on a timing that never comes, so a node where the bot is stuck gets less attractive.
    if (stalled_ticks > STUCK_TICKS && node != NO_NODE)
        flow_field_penalise(goals_flow_field(&hero->goals), node, STUCK_PENALTY);
    hero->steering = planner_choose_move(input, node, stalled_ticks);
    if (node != NO_NODE && hero->goals.overhead && input->field->distances[node] == 0 &&
        hero->steering.move.kind == MOVE_WAIT)
        hero->steering.move.kind = MOVE_JUMP;
    if (hero->steering.move.kind == MOVE_WAIT && goals_lever_at_hand(&hero->goals, input->rules, tableau))
        hero->steering.move.kind = MOVE_USE;

    return true;
}

static void decide(HeroBot *hero, Reflexes *reflexes, PlannerInput *input, int32_t node)
{
    Steering before = hero->steering;
    if (hero->fight.on) {
        FightInput fight = aim_in_fight(hero, input, node);
        hero->steering = fight_planner_choose_move(&fight, node);
    }
    hero->has_move = hero->fight.on || choose_move_on_route(hero, input, node);
    // Continuing to stand still is not a decision.
    bool idling = hero->steering.move.kind <= MOVE_DUCK && hero->steering.move.kind == before.move.kind;
    if (hero->has_move && !idling)
        maybe_make_mistake(hero, reflexes, input);
}

static Steering better_move(HeroBot *hero, const PlannerInput *input, int32_t node)
{
    if (!hero->fight.on)
        return planner_reconsider(input, hero->steering, ticks_without_progress(hero, input->now, NO_NODE));
    FightInput fight = aim_in_fight(hero, input, node);
    return fight_planner_reconsider(&fight, node, hero->steering);
}

static void reconsider(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input, int32_t node)
{
    Steering next = better_move(hero, input, node);
    bool changed =
        next.move.kind != hero->steering.move.kind || next.move.platform != hero->steering.move.platform;
    hero->steering = next;
    if (changed || input->now->tick - hero->decision_tick >= DECISION_TICKS)
        maybe_make_mistake(hero, reflexes, input);
}

static Attack find_attack(const HeroBot *hero, const PlannerInput *input, Intent steering)
{
    Attack at_paper = combat_find_paper(input->rules, input->now, steering);
    if (at_paper.swing != SWING_NONE)
        return at_paper;
    if (hero->style != STYLE_CAREFUL)
        return combat_blind_attack(hero->style, input->rules, input->now);
    if (hero->fight.on)
        return fight_attack_find(hero->fight.beliefs, input->rules, steering);
    Attack attack = combat_find_swing(&hero->forecast, input->rules, input->now, steering, 0);
    if (attack.swing == SWING_NONE && hero->steering.move.kind <= MOVE_WALK)
        attack = combat_find_shot(&hero->forecast, input->rules, input->now);
    return attack;
}

static Intent add_attack(HeroBot *hero, Reflexes *reflexes, const PlannerInput *input, Intent steering)
{
    const Tableau *tableau = input->now;
    if (tableau->tick < hero->swing_tick)
        return steering;
    Attack attack = find_attack(hero, input, steering);
    bool begins =
        attack.swing != SWING_NONE && (attack.swing != SWING_PLUNGE || tableau->tansy.swing != SWING_PLUNGE);
    if (begins && reflexes_roll_mistake(reflexes)) {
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
    follow_fights(hero, rules, tableau);
    PlannerInput input = {rules,       graph, goals_flow_field(&hero->goals), &hero->forecast, tableau,
                          hero->style, meter};
    bool looked = look(hero, reflexes, &input);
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
        else if (looked || tableau->tick == hero->unaware_until)
            reconsider(hero, reflexes, &input, footing);
    }
    if (!hero->has_move)
        return (Intent){0};
    if (tableau->tick < hero->held_until)
        return (Intent){.held = hero->held};
    Intent steering = steering_step(&hero->steering, graph, rules, tableau);
    hero->held = steering.held;
    return add_attack(hero, reflexes, &input, steering);
}
