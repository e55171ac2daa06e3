// What the glove could step into or cue, and at what cost.
#include "sim/glove.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum { HOVER_HEIGHT = PX(140) }; // above the feet of its body
enum { LEAST_CALLED_CAP = 2 };   // from one wing door, however low its own cap

int32_t glove_body(const Tableau *tableau)
{
    for (int32_t slot = 0; slot < ACTOR_CAP && tableau->glove.body_id != 0; slot++)
        if (tableau->actors[slot].id == tableau->glove.body_id)
            return slot;
    return NO_ACTOR;
}

Point glove_position(const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return point_plus(tableau->view, tableau->glove.at);
    return point_minus(tableau->actors[slot].body.at, (Point){0, HOVER_HEIGHT});
}

static Point nearest_in(Box box, Point point)
{
    return (Point){clamp_i32(point.x, box.left, box.right), clamp_i32(point.y, box.top, box.bottom)};
}

Point glove_handle(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    Box box = thing_box(rules, tableau, thing);
    if (rules->level->things[thing].kind == THING_TRAPDOOR)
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

static GloveTarget with_refusal(const Rules *rules, const Tableau *tableau, GloveTarget reach, Box danger,
                                bool ready)
{
    if (at_a_chalk_mark(rules, tableau, danger))
        reach.refusal = REFUSAL_CHALK_MARK;
    else if (!ready)
        reach.refusal = REFUSAL_BUSY;
    else if (tableau->glove.cues < reach.cost)
        reach.refusal = REFUSAL_NO_CUES;
    return reach;
}

static bool can_be_played(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return actor_active(actor) && actor_type(rules, actor)->playable &&
           box_overlaps(actor_box(rules, actor), view_open_box(tableau));
}

int32_t glove_step_in_cost(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    bool free = actor_type(rules, actor)->boss || run_has_trick(&tableau->run, TRICK_OLD_HAND);
    return free ? 0 : rules->tuning->glove.step_in_cues;
}

GloveTarget glove_check_body(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &tableau->actors[slot];
    if (!can_be_played(rules, tableau, actor))
        return (GloveTarget){NO_ACTOR, 0, REFUSAL_NOTHING_NEAR};
    GloveTarget reach = {slot, glove_step_in_cost(rules, tableau, actor), REFUSAL_NONE};
    return with_refusal(rules, tableau, reach, actor_box(rules, actor), true);
}

static bool can_be_cued(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    bool machine = thing->kind == THING_SANDBAG || thing->kind == THING_WING_DOOR ||
                   ((thing->kind == THING_TRAPDOOR || thing->kind == THING_WIND) && !thing->always);
    return machine && thing_enabled(rules, tableau, index) &&
           box_contains(box_grown(view_open_box(tableau), 1, 1), glove_handle(rules, tableau, index));
}

GloveTarget glove_check_machine(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    if (!can_be_cued(rules, tableau, thing))
        return (GloveTarget){NO_THING, 0, REFUSAL_NOTHING_NEAR};
    const GloveTuning *tuning = &rules->tuning->glove;
    const Thing *machine = &rules->level->things[thing];
    bool door = machine->kind == THING_WING_DOOR;
    Box danger = thing_box(rules, tableau, thing);
    danger.bottom += machine->kind == THING_SANDBAG ? machine->travel.y : 0;
    bool ready = machine_can_trigger(rules, tableau, thing) &&
                 (!door || actors_spawned_by(tableau, thing) < max_i32(machine->cap, LEAST_CALLED_CAP));
    GloveTarget reach = {thing, door ? tuning->call_cues : tuning->machine_cues, REFUSAL_NONE};
    return with_refusal(rules, tableau, reach, danger, ready);
}

static Fixed arm_length(const Rules *rules, const Tableau *tableau)
{
    return glove_with_long_wire(rules, &tableau->run, rules->tuning->glove.reach);
}

GloveTarget glove_nearest_body(const Rules *rules, const Tableau *tableau)
{
    Point glove = glove_position(tableau);
    Fixed nearest = arm_length(rules, tableau);
    int32_t found = NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP && tableau->glove.body_id == 0; slot++) {
        const Actor *actor = &tableau->actors[slot];
        if (!can_be_played(rules, tableau, actor))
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

GloveTarget glove_nearest_machine(const Rules *rules, const Tableau *tableau)
{
    Point glove = glove_position(tableau);
    Fixed nearest = arm_length(rules, tableau);
    int32_t found = NO_THING;
    ThingList close = level_things_close(rules->level, glove);
    for (int32_t at = 0; at < close.count; at++) {
        if (!can_be_cued(rules, tableau, close.things[at]))
            continue;
        Fixed distance = point_distance(glove, glove_handle(rules, tableau, close.things[at]));
        if (distance < nearest) {
            nearest = distance;
            found = close.things[at];
        }
    }
    return glove_check_machine(rules, tableau, found);
}
