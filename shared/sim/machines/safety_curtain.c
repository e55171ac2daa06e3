// One section of the safety curtain. Sections that stand side by side chase Tansy to the right: each falls
// when she has left it, or when the one before has waited long enough. One that lands on her throws her
// forward and goes back up, so the curtain never gets ahead of her.
#include "sim/safety_curtain.h"

#include "sim/actor.h"
#include "sim/broad_phase.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/score.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

#include <string.h>

enum { WAIT }; // its place in `settings`
enum { CHASE_WARN_TICKS = 42, SLAM_TICKS = 10, RESPITE_TICKS = 45, DAMAGE = 3, THROW_SPEED = PX(7) };
enum { LONG_DOWN_TICKS = 10 * TICKS_PER_SECOND };

// So that a section has landed before Chase.falls forgets it.
enum { LEAST_GAP_TICKS = 12 };
_Static_assert(CHASE_FALL_CAP *LEAST_GAP_TICKS > CHASE_WARN_TICKS,
               "the chase holds every section that warns");

static const char *count(Level *level, int32_t index)
{
    level->curtain_count++;
    return level->things[index].carrier == NO_THING ? NULL
                                                    : TR_LATER("rides: a safety curtain cannot ride a deck");
}

static bool on_one_floor(const Thing *one, const Thing *other)
{
    return one->room == other->room && one->box.bottom == other->box.bottom;
}

// The section that touches it on that side (-1 or 1), or NO_THING.
static int32_t neighbour(const Rules *rules, const Tableau *tableau, int32_t index, int32_t side)
{
    const Thing *own = &rules->level->things[index];
    Fixed edge = side < 0 ? own->box.left : own->box.right;
    ThingList close = level_things_close(rules->level, (Point){edge, own->box.bottom});
    for (const int32_t *at = close.things; at < close.things + close.count; at++) {
        const Thing *other = &rules->level->things[*at];
        if (other->kind == THING_SAFETY_CURTAIN && *at != index && on_one_floor(own, other) &&
            (side < 0 ? other->box.right : other->box.left) == edge && thing_enabled(rules, tableau, *at))
            return *at;
    }
    return NO_THING;
}

// False if the chase has not reached it.
static bool state_in_chase(const Rules *rules, const Tableau *tableau, int32_t index, CurtainState *state)
{
    const Chase *chase = &tableau->chase;
    for (const CurtainFall *fall = chase->falls; fall < chase->falls + CHASE_FALL_CAP; fall++) {
        if (fall->section != index)
            continue;
        int32_t ticks = tableau->tick - fall->since;
        *state = ticks < CHASE_WARN_TICKS ? (CurtainState){CURTAIN_WARNING, ticks, CHASE_WARN_TICKS - ticks}
                                          : (CurtainState){CURTAIN_DOWN, ticks - CHASE_WARN_TICKS, 0};
        return true;
    }
    const Thing *own = &rules->level->things[index];
    const Thing *front = &rules->level->things[chase->falls[0].section];
    *state = (CurtainState){CURTAIN_DOWN, LONG_DOWN_TICKS, 0};
    if (chase->falls[0].section != NO_THING && on_one_floor(own, front) && own->box.left < front->box.left)
        return true;
    *state = (CurtainState){CURTAIN_RISING, tableau->tick - chase->rebound.since, 0};
    return chase->rebound.section == index && state->ticks < CURTAIN_RISE_TICKS;
}

CurtainState curtain_state(const Rules *rules, const Tableau *tableau, int32_t section)
{
    CurtainState chased;
    if (state_in_chase(rules, tableau, section, &chased))
        return chased;
    MachineState own = machine_state(rules, tableau, section);
    if (own.phase == MACHINE_WARNING)
        return (CurtainState){CURTAIN_WARNING, own.ticks, machine_ticks_left(rules, tableau, section)};
    if (own.phase == MACHINE_WORKING && own.ticks < CURTAIN_RISE_TICKS)
        return (CurtainState){CURTAIN_RISING, own.ticks, 0};
    return (CurtainState){CURTAIN_UP, 0, 0};
}

static bool is_up(const Rules *rules, const Tableau *tableau, int32_t index)
{
    return curtain_state(rules, tableau, index).phase == CURTAIN_UP;
}

// The chase.

static void let_fall(const Rules *rules, Tableau *tableau, int32_t index)
{
    Chase *chase = &tableau->chase;
    memmove(chase->falls + 1, chase->falls, sizeof chase->falls - sizeof *chase->falls);
    chase->falls[0] = (CurtainFall){index, tableau->tick};
    int32_t next = neighbour(rules, tableau, index, 1);
    chase->next_at =
        tableau->tick + actor_scaled_ticks(rules, tableau, rules->level->things[next].settings[WAIT]);
}

// Not before she has left the section that her chalk mark is under, so that she can rest there.
static void begin_chase(const Rules *rules, Tableau *tableau, int32_t over_her)
{
    const Thing *things = rules->level->things;
    int32_t front = tableau->chase.falls[0].section;
    const Thing *own = &things[over_her];
    if ((front != NO_THING && neighbour(rules, tableau, front, 1) != NO_THING &&
         on_one_floor(own, &things[front])) ||
        own->box.left <= box_centre(things[tableau->chalk_mark].box).x)
        return;
    int32_t behind[CHASE_FALL_CAP];
    int32_t found = 0;
    for (int32_t at = over_her; found < CHASE_FALL_CAP; behind[found++] = at) {
        at = neighbour(rules, tableau, at, -1);
        if (at == NO_THING || at == front)
            break;
    }
    if (found == 0)
        return;
    while (found > 0)
        let_fall(rules, tableau, behind[--found]);
    tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(things[behind[0]].box), behind[0],
                 THING_SAFETY_CURTAIN);
}

static void advance_chase(const Rules *rules, Tableau *tableau, Box her)
{
    const Chase *chase = &tableau->chase;
    if (chase->falls[0].section == NO_THING || tableau->tick - chase->falls[0].since < LEAST_GAP_TICKS ||
        fight_is_on(tableau))
        return;
    int32_t next = neighbour(rules, tableau, chase->falls[0].section, 1);
    if (next == NO_THING)
        return;
    Box box = rules->level->things[next].box;
    if (her.left < box.right && tableau->tick < chase->next_at)
        return;
    let_fall(rules, tableau, next);
    // One that she has already left would only drown the warnings that matter.
    if (her.left < box.right)
        tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(box), next, THING_SAFETY_CURTAIN);
}

// That section and those after it go back up.
static void rebound(const Rules *rules, Tableau *tableau, int32_t index)
{
    Chase *chase = &tableau->chase;
    const Thing *things = rules->level->things;
    for (int32_t left = CHASE_FALL_CAP; left > 0 && chase->falls[0].section != NO_THING &&
                                        things[chase->falls[0].section].box.left >= things[index].box.left;
         left--) {
        memmove(chase->falls, chase->falls + 1, sizeof chase->falls - sizeof *chase->falls);
        chase->falls[CHASE_FALL_CAP - 1] = (CurtainFall){0};
    }
    if (chase->falls[0].section == NO_THING)
        chase->falls[0] =
            (CurtainFall){neighbour(rules, tableau, index, -1), tableau->tick - LONG_DOWN_TICKS};
    chase->rebound = (CurtainFall){index, tableau->tick};
    chase->next_at = tableau->tick + RESPITE_TICKS + things[index].settings[WAIT];
}

// What it does to Tansy.

// A cue's trigger lasts while the section rests, and its timer may drop it meanwhile.
static bool was_cued(const Rules *rules, const Tableau *tableau, int32_t index)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing == index && trigger->cued)
            return machine_state(rules, tableau, index).triggered;
    return false;
}

static void land_on_her(const Rules *rules, Tableau *tableau, bool cued)
{
    Tansy *tansy = &tableau->tansy;
    if (!tansy_crush(rules, tableau, DAMAGE))
        return;
    tansy->body.speed.x = THROW_SPEED;
    if (!cued)
        return;
    score_add_notices(rules, tableau, rules->tuning->glove.hit_notices);
    score_blame_understudy(tableau);
}

static void keep_her_out(const Rules *rules, Tableau *tableau, Box section)
{
    Body *body = &tableau->tansy.body;
    Box her = tansy_box(rules, &tableau->tansy);
    Point clear = {section.right - her.left, 0};
    // Further in than this, she has come through a door or from another floor.
    if (clear.x > TILE || stage_blocks(rules, tableau, box_moved(her, clear)))
        return;
    hook_drop(tableau);
    body->at.x += clear.x;
    body->speed.x = max_i32(body->speed.x, 0);
}

static void meet_section(const Rules *rules, Tableau *tableau, int32_t index)
{
    CurtainState state;
    if (state_in_chase(rules, tableau, index, &state)) {
        if (state.phase == CURTAIN_DOWN && state.ticks == 0) {
            land_on_her(rules, tableau, false);
            rebound(rules, tableau, index);
        } else if (state.phase == CURTAIN_DOWN) {
            keep_her_out(rules, tableau, rules->level->things[index].box);
        }
        return;
    }
    state = curtain_state(rules, tableau, index);
    if (state.phase == CURTAIN_RISING && state.ticks < SLAM_TICKS)
        land_on_her(rules, tableau, was_cued(rules, tableau, index));
    begin_chase(rules, tableau, index);
}

static void meet_tansy(const Rules *rules, Tableau *tableau)
{
    if (rules->level->curtain_count == 0)
        return;
    Box her = tansy_box(rules, &tableau->tansy);
    advance_chase(rules, tableau, her);
    ThingList close = broad_phase_close(rules, box_centre(her));
    for (const int32_t *at = close.things; at < close.things + close.count; at++) {
        const Thing *thing = &rules->level->things[*at];
        if (thing->kind == THING_SAFETY_CURTAIN && box_overlaps(thing->box, her) &&
            tableau->tansy.state == TANSY_ON_STAGE && thing_enabled(rules, tableau, *at))
            meet_section(rules, tableau, *at);
    }
}

// What it does to puppets.

// One that stays down leaves nothing standing behind it, where it could not be seen.
static void flatten_puppets(const Rules *rules, Tableau *tableau, int32_t index, bool stays_down)
{
    for (Actor *puppet = tableau->actors; puppet < tableau->actors + ACTOR_CAP; puppet++) {
        if (!actor_is_foe(rules, puppet) || actor_type(rules, puppet)->boss)
            continue;
        Blow blow = actor_blow_at(rules, puppet, BLOW_SANDBAG,
                                  stays_down ? puppet->card : rules->tuning->machinery.sandbag_damage);
        blow.cued = stays_down || was_cued(rules, tableau, index);
        if (box_contains(rules->level->things[index].box, blow.at))
            actor_strike(rules, tableau, puppet, blow);
    }
}

static void land_on_the_stage(const Rules *rules, Tableau *tableau)
{
    if (rules->level->curtain_count == 0)
        return;
    Point her = tableau->tansy.body.at;
    ThingList around = level_things_around(rules->level, her);
    for (const int32_t *at = around.things; at < around.things + around.count; at++) {
        const Thing *thing = &rules->level->things[*at];
        if (thing->kind != THING_SAFETY_CURTAIN)
            continue;
        CurtainState state = curtain_state(rules, tableau, *at);
        bool lands = (state.phase == CURTAIN_DOWN || state.phase == CURTAIN_RISING) && state.ticks == 0;
        if (lands)
            tableau_emit(
                tableau, EVENT_MACHINE_STARTED,
                (Point){box_centre(thing->box).x, clamp_i32(her.y, thing->box.top, thing->box.bottom)}, *at,
                0);
        if (lands || state.phase == CURTAIN_DOWN)
            flatten_puppets(rules, tableau, *at, state.phase == CURTAIN_DOWN);
    }
}

static const char *refuse_always(Thing *section)
{
    return section->always ? TR_LATER("always: a safety curtain cannot be down from the start") : NULL;
}

const MachineCode SAFETY_CURTAIN_MACHINE = {
    .object = {.name = "safety-curtain",
               .label = TR_LATER("Safety curtain"),
               .help =
                   TR_LATER("Falls when it is triggered. Sections side by side chase Tansy to the right."),
               .width = 160,
               .height = 560,
               .symmetric = true,
               .resize = RESIZE_BOTH,
               .icon = {{"props/safety-curtain-hem", .x = -80, .y = -150}},
               HAS_PROPERTIES(TIMER_PROPERTIES)},
    .settings = {[WAIT] = {"wait", TR_LATER("Wait"),
                           TR_LATER("In a chase, how many ticks after the section before it this one falls."),
                           VALUE_WHOLE, .low = 20, .high = 600, .step = 10, .default_number = 60}},
    .check = refuse_always,
    .reserve = count,
    .effect = TRIGGER_SLAMS,
    .has_timer = true,
    .lever_works_it = true,
    .accepts_cue = is_up,
    .meet_tansy = meet_tansy,
    .server_step = land_on_the_stage,
    .text = {.cue = TR_LATER("drop the curtain"), .caption = TR_LATER("The safety curtain shudders")},
    .sounds = {.warning = "iron-shudder", .started = "iron-landed"},
};
