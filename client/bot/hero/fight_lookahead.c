#include "bot/hero/fight_lookahead.h"

#include "bot/hero/fight_attack.h"
#include "sim/behaviour.h"
#include "sim/hit_detection.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

enum {
    CERTAIN_TICKS = 20, // on the ground, harm after this long may yet be avoided by another move
    HORIZON_TICKS = 40, // and harm after this long surely can
    LANDING_TICKS = 12,
    MAX_TICKS = 240,
};

enum {
    HARM_PER_HIT = 60,
    HARM_PER_CARD = 90,
    HARM_OF_TANGLE = 60,
    HARM_OF_PUSH = 40,
    HARM_PER_JEER = 8,
    HARM_PER_BUTTON = 6,
    GAIN_PER_CARD = 22,
    GAIN_OF_FOLD = 40,
    GAIN_OF_GUARD = 15,
};

// A near miss counts for up to this share of a hit, so that it leaves room for its own timing error.
enum { GRAZE_PERCENT = 70 };
enum { GRAZE_MARGIN_X = PX(14), GRAZE_MARGIN_Y = PX(8), BOSS_MARGIN_Y = PX(48), GRAZE_TICKS = 6 };

// Further apart than this, nothing is struck, touched or grazed.
enum { CONTACT_RANGE = PX(110) };

typedef struct {
    Belief belief;
    const Rules *rules;
    Style style;
    RewindFrame seen;
    uint16_t held;
    uint8_t grazes[ACTOR_CAP]; // the share that has been counted, for each slot
    int32_t ticks;
    int32_t certain_ticks, horizon_ticks;
    FightOutcome outcome;
} Simulation;

static int32_t harm_of_damage(int32_t damage)
{
    return HARM_PER_HIT + HARM_PER_CARD * damage;
}

static int32_t harm_of_touch(const ActorType *type)
{
    if (type->touch_damage > 0)
        return harm_of_damage(type->touch_damage);
    return type->tangle_ticks > 0 ? HARM_OF_TANGLE : type->push_speed > 0 ? HARM_OF_PUSH : 0;
}

static void add_harm(Simulation *sim, int32_t harm)
{
    int32_t fade_ticks = sim->horizon_ticks - sim->certain_ticks;
    sim->outcome.harm += harm * clamp_i32(sim->horizon_ticks - sim->ticks, 1, fade_ticks) / fade_ticks;
}

static void add_gain(Simulation *sim, int32_t gain)
{
    sim->outcome.gain += gain * max_i32(100 - sim->ticks, 25) / 100;
}

static int32_t harm_of_fall(const Simulation *sim)
{
    const Tableau *tableau = &sim->belief.tableau;
    bool survives = match_is_duel(&tableau->match) && tableau->tansy.card > 0;
    return survives ? 2 * harm_of_damage(sim->rules->tuning->duel.fall_damage) : FIGHT_HARM_OF_LOSING;
}

static void score_event(Simulation *sim, const Event *event)
{
    switch (event->kind) {
    case EVENT_HURT:
        add_harm(sim, harm_of_damage(event->value));
        break;
    case EVENT_KNOCKED_OUT:
        add_harm(sim, FIGHT_HARM_OF_LOSING / 3);
        break;
    case EVENT_FELL:
        sim->outcome.harm += harm_of_fall(sim);
        break;
    case EVENT_TANGLED:
        add_harm(sim, HARM_OF_TANGLE);
        break;
    case EVENT_PUSHED:
        add_harm(sim, HARM_OF_PUSH);
        break;
    case EVENT_BUTTONS_LOST:
        add_harm(sim, HARM_PER_BUTTON * event->value);
        break;
    case EVENT_STRUCK:
        if (sim->rules->cast->types[event->subject].jeers == 0)
            add_gain(sim, GAIN_PER_CARD * event->value);
        else if (sim->style != STYLE_MASHER)
            add_harm(sim, HARM_PER_JEER * sim->rules->cast->types[event->subject].jeers);
        break;
    case EVENT_FOLDED:
    case EVENT_ACTOR_FELL:
        add_gain(sim, sim->rules->cast->types[event->subject].playable ? GAIN_OF_FOLD : 0);
        break;
    case EVENT_GUARDED:
        add_gain(sim, GAIN_OF_GUARD);
        break;
    default:
        break;
    }
}

static bool is_flying_boss(const Rules *rules, const Actor *actor)
{
    return actor_active(actor) && actor_type(rules, actor)->boss && actor_behaviour(rules, actor)->flies;
}

// One that comes through the air is too large to be dodged at the last moment.
static int32_t extra_foresight_ticks(const Rules *rules, const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->pose == POSE_WARN && is_flying_boss(rules, actor))
            return CERTAIN_TICKS;
    return 0;
}

static void check_graze(Simulation *sim, int32_t slot, Box own)
{
    const Tableau *tableau = &sim->belief.tableau;
    const Actor *actor = &tableau->actors[slot];
    const ActorType *type = actor_type(sim->rules, actor);
    if (tableau->tick < tableau->tansy.grace_until ||
        !actor_touches(type, actor->pose, (actor->flags & ACTOR_CUED) != 0))
        return;
    Box box = hit_detection_touch_box(type, actor_box(sim->rules, actor), own);
    // Whether a thing passes over her as she ducks does not depend on timing.
    if (tableau->tansy.ducking && actor->body.speed.y <= 0 && box.bottom <= own.top)
        return;
    Point margin = {GRAZE_MARGIN_X + abs_i32(actor->body.speed.x) * GRAZE_TICKS,
                    (type->boss ? BOSS_MARGIN_Y : GRAZE_MARGIN_Y) +
                        abs_i32(actor->body.speed.y) * GRAZE_TICKS};
    // However fast a lunge is, it stops where it was aimed.
    if (is_flying_boss(sim->rules, actor))
        margin = (Point){min_i32(margin.x, BOSS_MARGIN_Y), min_i32(margin.y, BOSS_MARGIN_Y)};
    Point gap = {max_i32(box.left - own.right, own.left - box.right),
                 max_i32(box.top - own.bottom, own.top - box.bottom)};
    if (gap.x >= margin.x || gap.y >= margin.y)
        return;
    int32_t percent = GRAZE_PERCENT - max_i32(max_i32(scale_i32(GRAZE_PERCENT, gap.x, margin.x),
                                                      scale_i32(GRAZE_PERCENT, gap.y, margin.y)),
                                              0);
    if (percent <= sim->grazes[slot])
        return;
    add_harm(sim, harm_of_touch(type) * (percent - sim->grazes[slot]) / 100);
    sim->grazes[slot] = (uint8_t)percent;
}

static void detect_hits(Simulation *sim)
{
    Tableau *tableau = &sim->belief.tableau;
    Box own = tansy_box(sim->rules, &tableau->tansy);

    const Shot *shot = &tableau->tansy.shot;
    // A new button aims itself, so it must see them all.
    bool aiming = shot->until == tableau->tick + sim->rules->tuning->sling.flight_ticks;
    bool anyone = false;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        sim->seen.actors[slot].id = 0;
        if (!actor_active(actor))
            continue;
        Box near = box_grown(actor_box(sim->rules, actor), CONTACT_RANGE, CONTACT_RANGE);
        bool from_afar = aiming || actor_behaviour(sim->rules, actor)->meet_tansy;
        if (!from_afar && !box_overlaps(near, own) && (shot->until == 0 || !box_contains(near, shot->at)))
            continue;
        anyone = true;
        sim->seen.actors[slot] = rewind_actor_of(tableau, actor);
        sim->seen.actors[slot].deck = NO_THING; // its position is already on the map
        check_graze(sim, slot, own);
    }
    if (anyone)
        hit_detection_step(sim->rules, tableau, &sim->seen);
}

static void simulate_tick(Simulation *sim, Intent intent)
{
    const Rules *rules = sim->rules;
    Tableau *tableau = &sim->belief.tableau;
    Attack attack = sim->style == STYLE_CAREFUL ? fight_attack_find(&sim->belief, rules, intent)
                                                : combat_blind_attack(sim->style, rules, tableau);
    intent = combat_apply_attack(attack, rules, tableau, intent);
    intent.pressed |= intent.held & ~sim->held;
    sim->held = intent.held;
    tableau->events.count = 0;
    belief_step_machinery(&sim->belief, rules);
    tansy_move(rules, tableau, intent);
    machinery_meet_tansy(rules, tableau);
    tansy_use_weapon(rules, tableau, intent);
    detect_hits(sim);
    belief_step_actors(&sim->belief, rules);
    sim->ticks++;
    // In the air she cannot change her mind, nor for a moment after.
    if (tableau->tansy.body.footing == FOOTING_AIR) {
        sim->certain_ticks = max_i32(sim->certain_ticks, sim->ticks + LANDING_TICKS / 2);
        sim->horizon_ticks = max_i32(sim->horizon_ticks, sim->certain_ticks + LANDING_TICKS);
    }
    for (int32_t index = 0; index < min_i32(tableau->events.count, EVENT_CAP); index++)
        score_event(sim, &tableau->events.ring[index]);
}

FightOutcome fight_lookahead_run(const Belief *belief, const Rules *rules, const NavGraph *graph, Style style,
                                 Steering steering, int32_t harm_limit, WorkMeter *meter)
{
    int32_t foresight_ticks = extra_foresight_ticks(rules, &belief->tableau);
    Simulation sim = {.belief = *belief,
                      .rules = rules,
                      .style = style,
                      .held = tansy_holds_jump(&belief->tableau.tansy) ? BUTTON_JUMP : 0,
                      .certain_ticks = CERTAIN_TICKS + foresight_ticks,
                      .horizon_ticks = HORIZON_TICKS + foresight_ticks,
                      .outcome.node = NO_NODE};
    const Tableau *tableau = &sim.belief.tableau;
    FightOutcome *outcome = &sim.outcome;
    while (tableau->tansy.state == TANSY_ON_STAGE && outcome->harm <= harm_limit && sim.ticks < MAX_TICKS &&
           (outcome->node == NO_NODE || sim.ticks < sim.horizon_ticks)) {
        simulate_tick(&sim, steering_step(&steering, graph, rules, tableau));
        if (outcome->node != NO_NODE)
            continue;
        outcome->ticks = sim.ticks;
        outcome->node = steering_end_node(&steering, graph, rules, tableau);
        if (outcome->node != NO_NODE && steering.move.kind != MOVE_DUCK)
            steering = (Steering){.move = nav_move_wait(graph, outcome->node)};
    }
    // Where she is thrown by a blow on a boss does not matter: the blow was the goal.
    outcome->won = tableau->tansy.state == TANSY_BOWING ||
                   behaviours_boss_fight(tableau).hits > behaviours_boss_fight(&belief->tableau).hits;
    meter->spent += sim.ticks * work_of_all_bodies_tick(rules->level, &belief->tableau);
    return *outcome;
}
