// Which body or machine each of the Understudy's keys would act on, what it would cost, and why it may not.
#include "sim/glove.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

static Point nearest_in(Box box, Point point)
{
    return (Point){clamp_i32(point.x, box.left, box.right), clamp_i32(point.y, box.top, box.bottom)};
}

Point glove_handle(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    Box box = thing_box(rules, tableau, thing);
    if (machine_at(rules->level, thing)->floor == FLOOR_HATCH)
        return (Point){box_centre(box).x, box.top};
    return nearest_in(box, nearest_in(view_open_box(tableau), box_centre(box)));
}

static bool at_a_chalk_mark(const Rules *rules, const Tableau *tableau, Box box)
{
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (int32_t at = 0; at < around.count; at++) {
        if (rules->level->things[around.things[at]].kind != THING_CHALK_MARK)
            continue;
        Point mark = box_feet(thing_box(rules, tableau, around.things[at]));
        if (point_distance(mark, nearest_in(box, mark)) < rules->tuning->glove.chalk_clearance)
            return true;
    }
    return false;
}

static GloveTarget with_refusal(const Rules *rules, const Tableau *tableau, GloveTarget choice, Box danger,
                                bool ready)
{
    if (!fight_is_on(tableau) && tableau->match.phase != PHASE_REHEARSAL &&
        at_a_chalk_mark(rules, tableau, danger))
        choice.refusal = REFUSAL_CHALK_MARK;
    else if (!ready)
        choice.refusal = REFUSAL_BUSY;
    else if (tableau->glove.cues < choice.cost)
        choice.refusal = REFUSAL_NO_CUES;
    return choice;
}

bool glove_can_play(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return actor_active(actor) && actor_type(rules, actor)->playable &&
           box_overlaps(actor_box(rules, actor), view_open_box(tableau));
}

int32_t glove_step_in_cost(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    bool free = actor_type(rules, actor)->boss || fight_is_on(tableau) ||
                run_has_trick(&tableau->run, TRICK_OLD_HAND);
    return free ? 0 : rules->tuning->glove.step_in_cues;
}

GloveTarget glove_check_body(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &tableau->actors[slot];
    if (!glove_can_play(rules, tableau, actor))
        return (GloveTarget){NO_ACTOR, 0, REFUSAL_NOTHING_NEAR};
    GloveTarget choice = {slot, glove_step_in_cost(rules, tableau, actor), REFUSAL_NONE};
    return with_refusal(rules, tableau, choice, actor_box(rules, actor), true);
}

static bool can_be_cued(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    const MachineCode *machine = machine_of(thing->kind);
    bool always_working = machine->has_timer && thing->always;
    // Bringing a floor in could only help her.
    bool helps = machine->bears && machine->bears(thing, MACHINE_WORKING);
    return machine->effect != TRIGGER_IGNORED && !always_working && !helps &&
           thing_enabled(rules, tableau, index) &&
           box_contains(box_grown(view_open_box(tableau), 1, 1), glove_handle(rules, tableau, index));
}

GloveTarget glove_check_machine(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    if (!can_be_cued(rules, tableau, thing))
        return (GloveTarget){NO_THING, 0, REFUSAL_NOTHING_NEAR};
    const MachineCode *machine = machine_at(rules->level, thing);
    Box danger = thing_box(rules, tableau, thing);
    danger.bottom += machine->effect == TRIGGER_DROPS ? rules->level->things[thing].travel.y : 0;
    bool ready = machine_can_trigger(rules, tableau, thing) &&
                 (!machine->accepts_cue || machine->accepts_cue(rules, tableau, thing));
    int32_t cost = machine->cue_cost ? machine->cue_cost(rules->tuning) : rules->tuning->glove.machine_cues;
    GloveTarget choice = {thing, cost, REFUSAL_NONE};
    return with_refusal(rules, tableau, choice, danger, ready);
}

static Fixed reach_of(const Rules *rules, const Tableau *tableau)
{
    return glove_with_long_wire(rules, &tableau->run, rules->tuning->glove.reach);
}

GloveTarget glove_nearest_body(const Rules *rules, const Tableau *tableau)
{
    Point glove = glove_position(tableau);
    Fixed nearest = reach_of(rules, tableau);
    int32_t found = NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP && tableau->glove.body_id == 0; slot++) {
        const Actor *actor = &tableau->actors[slot];
        if (!glove_can_play(rules, tableau, actor))
            continue;
        Fixed distance = point_distance(glove, nearest_in(actor_box(rules, actor), glove));
        if (distance < nearest) {
            nearest = distance;
            found = slot;
        }
    }
    return found == NO_ACTOR ? (GloveTarget){NO_ACTOR, 0, REFUSAL_NOTHING_NEAR}
                             : glove_check_body(rules, tableau, found);
}

GloveTarget glove_next_body(const Rules *rules, const Tableau *tableau, int32_t side)
{
    GloveTarget best = {NO_ACTOR, 0, REFUSAL_NOTHING_NEAR};
    int32_t own = glove_body(tableau);
    if (own != NO_ACTOR && !glove_can_step_out(rules, tableau, &tableau->actors[own]))
        return best;
    int64_t least = INT64_MAX;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        if (actor->id == tableau->glove.body_id || !glove_can_play(rules, tableau, actor))
            continue;
        GloveTarget choice = glove_check_body(rules, tableau, slot);
        bool busy = actor->pose != POSE_STAND && actor->pose != POSE_ENTER;
        bool other_side = side * (actor->body.at.x - glove_position(tableau).x) < 0;
        int64_t rank = (int64_t)(4 * (choice.refusal != REFUSAL_NONE) + 2 * other_side + busy) << 32 |
                       point_distance(actor->body.at, tableau->tansy.body.at);
        if (rank < least) {
            least = rank;
            best = choice;
        }
    }
    return best;
}

GloveTarget glove_nearest_machine(const Rules *rules, const Tableau *tableau)
{
    int32_t body = glove_body(tableau);
    bool at_her =
        body != NO_ACTOR && (fight_is_on(tableau) || actor_type(rules, &tableau->actors[body])->boss);
    Point glove = at_her ? tableau->tansy.body.at : glove_position(tableau);
    Fixed nearest = at_her ? VIEW_WIDTH : reach_of(rules, tableau);
    int32_t found = NO_THING;
    ThingList close =
        at_her ? level_things_around(rules->level, glove) : level_things_close(rules->level, glove);
    for (int32_t at = 0; at < close.count; at++) {
        if (!can_be_cued(rules, tableau, close.things[at]))
            continue;
        Point handle = glove_handle(rules, tableau, close.things[at]);
        Fixed distance = at_her ? abs_i32(handle.x - glove.x) : point_distance(glove, handle);
        if (distance < nearest) {
            nearest = distance;
            found = close.things[at];
        }
    }
    return glove_check_machine(rules, tableau, found);
}
