#include "bot/hero/belief.h"

#include "sim/attack.h"
#include "sim/body_collision.h"
#include "sim/double.h"
#include "sim/glove.h"
#include "sim/keys.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/temperament.h"
#include "sim/view.h"

#include <string.h>

enum { SOON_TICKS = 8, HOP_LEAD_TICKS = 16, LATE_TICKS = 30, OVERHEAD = PX(12) };

static bool in_sight(const Rules *rules, const Tableau *tableau, Box box)
{
    return box_overlaps(box, box_grown(view_open_box(tableau), 0, TILE)) &&
           view_lit(rules, tableau, box_centre(box));
}

// A puppet of a cast that nobody plays comes within its range of her, and waits there facing her. Any
// other is assumed to stop at an edge.
static int32_t assumed_walk(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const Body *body = &actor->body;
    const ActorType *type = actor_type(rules, actor);
    int32_t direction = sign_i32(body->speed.x);
    Point gap = point_minus(tableau->tansy.body.at, body->at);
    // One that stalks her with its attack raised will not walk past her.
    if (actor->pose == POSE_WARN && direction == actor->facing && direction * gap.x < type->width)
        return 0;
    if (body->footing == FOOTING_AIR)
        return direction;
    if (behaviour_of(type)->turns_to_chase && direction != 0)
        direction = sign_i32(gap.x);
    if (actor_is_in_cast(rules, actor) && !(actor->flags & ACTOR_CUED)) {
        if (abs_i32(gap.x) < type->range * HUNTING_RANGE_PERCENT / 100 && gap.y > -6 * TILE && gap.y < TILE)
            direction = sign_i32(gap.x) == -actor->facing ? -actor->facing : 0;
    }
    Point ahead = {body->at.x + direction * type->width / 2, body->at.y};
    bool comes_down = actor_is_in_cast(rules, actor) && gap.y > TILE;
    return direction != 0 && (comes_down || body_floor_at(rules, tableau, ahead)) ? direction : 0;
}

static int32_t assumed_direction(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    Fixed to_her = tableau->tansy.body.at.x - actor->body.at.x;
    if (actor_behaviour(rules, actor)->flies)
        return sign_i32(actor->body.speed.x);
    // One that hangs overhead follows her.
    if (actor->pose == POSE_WARN && actor->body.footing == FOOTING_AIR && actor->body.speed.y == 0)
        return abs_i32(to_her) > OVERHEAD ? sign_i32(to_her) : 0;
    // A steered leap's speed says nothing of the keys, so she goes by its mark.
    if (actor->pose == POSE_ATTACK && actor_is_played(tableau, actor) &&
        !actor_behaviour(rules, actor)->second_move_is_steered)
        return sign_i32(actor->body.speed.x);
    return actor->pose == POSE_STAND || actor->pose == POSE_WARN ? assumed_walk(rules, tableau, actor) : 0;
}

static Intent assumed_intent(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    int32_t direction = assumed_direction(rules, tableau, actor);
    Intent intent = intent_toward(direction);
    if (behaviour_of(type)->flies)
        intent.held |= tableau->tick % 2 ? BUTTON_JUMP : BUTTON_DUCK;
    if (behaviour_of(type)->is_double && double_holds_jump(actor))
        intent.held |= BUTTON_JUMP;
    if (direction != 0 &&
        abs_i32(actor->body.speed.x) <= actor_scaled_speed(rules, tableau, type->stroll_speed))
        intent.held |= BUTTON_STROLL;
    return intent;
}

static uint16_t assume_hold(Belief *belief, int32_t slot)
{
    Actor *actor = &belief->tableau.actors[slot];
    bool holding = (belief->held >> slot & 1) && belief->tableau.tick < belief->release_tick;
    actor->flags &= holding ? ~0 : ~ACTOR_HOLDING;
    return holding ? BUTTON_ATTACK | BUTTON_SECOND_MOVE : 0;
}

static bool may_hop_at_her(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return actor->pose == POSE_WARN && actor_is_played(tableau, actor) &&
           actor->body.footing != FOOTING_AIR && actor_type(rules, actor)->jump_speed > 0;
}

// Late in its warning, so that the attack begins at her height.
static bool hops_at_her(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return may_hop_at_her(rules, tableau, actor) && tableau->tansy.body.at.y < actor->body.at.y - 2 * TILE &&
           actor_pose_ticks(tableau, actor) >= actor_type(rules, actor)->warn_ticks - HOP_LEAD_TICKS;
}

// The server spawns what a machine drops, so the sim's prediction leaves it out.
static void spawn_drops(const Rules *rules, Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++) {
        if (trigger->thing == NO_THING ||
            tableau->tick - trigger->since != rules->tuning->machinery.warn_ticks)
            continue;
        const MachineCode *machine = machine_at(rules->level, trigger->thing);
        if (machine->effect != TRIGGER_DROPS || !machine->released_type)
            continue;
        Actor *dropped = actor_spawn(rules, tableau, machine->released_type(rules->cast),
                                     box_feet(thing_box(rules, tableau, trigger->thing)), 1);
        if (dropped)
            dropped->body.deck = thing_ferry(rules->level, trigger->thing);
    }
}

// Whether a tick with no keys would leave it as it is. Most of a fight's ticks are such.
static bool is_at_rest(const Rules *rules, const Actor *actor)
{
    const Body *body = &actor->body;
    const ActorType *type = actor_type(rules, actor);
    return actor->pose == POSE_STAND && type->playable && !type->boss && body->speed.x == 0 &&
           body->deck == NO_THING && body->footing != FOOTING_AIR &&
           tile_supports(level_tile(rules->level, tile_of(body->at.x), tile_of(body->at.y)));
}

void belief_step_machinery(Belief *belief, const Rules *rules)
{
    Beat beat = belief->tableau.beat;
    machinery_step(rules, &belief->tableau);
    belief->tableau.beat = beat;
}

void belief_step_actors(Belief *belief, const Rules *rules)
{
    Tableau *tableau = &belief->tableau;
    tableau->tick += belief->actors_ahead;
    if (tableau->beat.section != SECTION_SILENT)
        behaviours_keep_time(rules, tableau);
    spawn_drops(rules, tableau);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        if (!actor_active(actor))
            continue;
        Intent intent = assumed_intent(rules, tableau, actor);
        if (actor->flags & ACTOR_HOLDING)
            intent.held |= assume_hold(belief, slot);
        if (belief->expects_hop && hops_at_her(rules, tableau, actor))
            intent.pressed |= BUTTON_JUMP;
        if (intent.held != 0 || !is_at_rest(rules, actor))
            actor_step(rules, tableau, actor, intent);
    }
    tableau->tick -= belief->actors_ahead;
}

// False if that leaves nothing to predict.
static bool remove_unseen(const Rules *rules, Tableau *tableau)
{
    bool anything = false;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        // A boss that keeps time is heard wherever it is, and she remembers where its springs are.
        const BehaviourCode *behaviour = actor_behaviour(rules, actor);
        bool known =
            tableau->beat.movement != MOVEMENT_ONLY && (behaviour->keep_time || behaviour->is_spring);
        bool seen = actor_active(actor) && (known || in_sight(rules, tableau, actor_box(rules, actor)));
        actor->id = seen ? actor->id : 0;
        anything |= seen;
    }
    // The warning of a drop is heard, even in the dark.
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        anything |= machine_at(rules->level, trigger->thing)->effect == TRIGGER_DROPS &&
                    tableau->tick - trigger->since < rules->tuning->machinery.warn_ticks;
    return anything;
}

static uint32_t warnings_shown_as_held(const Tableau *tableau)
{
    uint32_t held = 0;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        if (actor->id != 0 && (actor->flags & ACTOR_HOLDING) &&
            actor_pose_ticks(tableau, actor) >= ATTACK_TAP_TICKS)
            held |= 1U << slot;
    }
    return held;
}

static void apply_own_hits(Tableau *guess, const Tableau *now)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &now->actors[slot];
        Actor *guessed = &guess->actors[slot];
        if (actor->id != guessed->id || actor->card >= guessed->card)
            continue;
        guessed->card = actor->card;
        guessed->flags &= actor->flags | ~ACTOR_BRACED;
        if (actor->id == guess->glove.body_id)
            guess->glove.guard_at = now->glove.guard_at;
        if (actor->pose == POSE_HURT || actor->pose == POSE_FOLDED)
            *guessed = *actor;
        if (actor->pose == POSE_HURT && behaviours_boss_fight(guess).phase != FIGHT_NONE)
            guess->beat = now->beat;
    }
}

static void take_own_state(Tableau *guess, const Tableau *now)
{
    guess->tick = now->tick;
    guess->tansy = now->tansy;
    guess->run = now->run;
    guess->view = now->view;
    guess->fight = now->fight;
    memcpy(guess->decks, now->decks, sizeof guess->decks);
}

bool belief_form(Belief *belief, const Rules *rules, const Reflexes *reflexes, const Tableau *now,
                 Guess which, WorkMeter *meter)
{
    const Tableau *perceived = reflexes_perceived(reflexes);
    Tableau *guess = &belief->tableau;
    int32_t present = now->tick + reflexes->timing_error_ticks;
    *guess = perceived ? *perceived : *now;
    if (!perceived) {
        memset(guess->actors, 0, sizeof guess->actors);
        memset(guess->triggers, 0, sizeof guess->triggers);
    }
    belief->actors_ahead = 0;
    belief->release_tick = present + (which == GUESS_WILY ? LATE_TICKS : SOON_TICKS);
    bool anything = remove_unseen(rules, guess);
    belief->held = warnings_shown_as_held(guess);
    int32_t body = glove_body(guess);
    belief->in_doubt =
        belief->held != 0 || (body != NO_ACTOR && may_hop_at_her(rules, guess, &guess->actors[body]));
    belief->expects_hop = which == GUESS_WILY;
    Work work = work_of_all_bodies_tick(rules->level, guess);
    while (anything && guess->tick < present && work_remains(meter)) {
        meter->spent += work;
        belief_step_machinery(belief, rules);
        // She remembers where she has been, which is where an attack was aimed.
        const Tableau *then = reflexes_ticks_ago(reflexes, max_i32(now->tick - guess->tick, 0));
        guess->tansy.body = (then ? then : now)->tansy.body;
        belief_step_actors(belief, rules);
    }
    apply_own_hits(guess, now);
    take_own_state(guess, now);
    belief->actors_ahead = reflexes->timing_error_ticks;
    return anything;
}

void belief_follow(Belief *belief, const Rules *rules, const Tableau *now)
{
    while (belief->tableau.tick < now->tick) {
        belief_step_machinery(belief, rules);
        belief_step_actors(belief, rules);
    }
    take_own_state(&belief->tableau, now);
}
