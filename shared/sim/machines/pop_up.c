// Pop-up scenery: a one-way floor that lies flat while it works, and throws Tansy up as it springs back.
#include "sim/machinery.h"

#include "sim/body_collision.h"
#include "sim/tansy.h"

// HELD_TICKS is how soon one that is being pressed springs back once it is let go.
enum { FLAT_TICKS = 4 * TICKS_PER_SECOND, HELD_TICKS = 30, SPRING_TICKS = 3, THROW_PERCENT = 135 };

static bool stands(const Thing *pop_up, MachinePhase phase)
{
    (void)pop_up;
    return phase != MACHINE_WORKING;
}

static int32_t flat_ticks(const Tuning *tuning)
{
    (void)tuning;
    return FLAT_TICKS;
}

// Its own, or else a free one, or else NULL.
static Trigger *trigger_for(Tableau *tableau, int32_t index)
{
    Trigger *found = NULL;
    for (Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing == index || (trigger->thing == NO_THING && !found))
            found = trigger;
    return found;
}

static void press(const Rules *rules, Tableau *tableau, int32_t index, int32_t lead_ticks)
{
    Trigger *trigger = trigger_for(tableau, index);
    MachinePhase phase = machine_state(rules, tableau, index).phase;
    int32_t ticks_left = machine_ticks_left(rules, tableau, index);
    if (!trigger || (phase == MACHINE_WARNING && ticks_left <= lead_ticks))
        return;
    if (phase != MACHINE_WORKING)
        *trigger = (Trigger){
            index, tableau->tick - max_i32(rules->tuning->machinery.warn_ticks - lead_ticks, 0), false};
    else if (ticks_left < HELD_TICKS)
        trigger->since += HELD_TICKS;
}

void pop_ups_press(const Rules *rules, Tableau *tableau, Box box, int32_t lead_ticks)
{
    ThingList around = level_things_around(rules->level, box_centre(box));
    for (const int32_t *index = around.things; index < around.things + around.count; index++)
        if (rules->level->things[*index].kind == THING_POP_UP && thing_enabled(rules, tableau, *index) &&
            box_overlaps(thing_box(rules, tableau, *index), box))
            press(rules, tableau, *index, lead_ticks);
}

static void spring_back(const Rules *rules, Tableau *tableau, int32_t index, Air *air)
{
    (void)air;
    Tansy *tansy = &tableau->tansy;
    MachineState state = machine_state(rules, tableau, index);
    if (state.phase != MACHINE_RESTING || state.ticks >= SPRING_TICKS || tansy->state != TANSY_ON_STAGE ||
        tansy->body.footing == FOOTING_AIR ||
        !box_overlaps(thing_box(rules, tableau, index), tansy_box(rules, tansy)))
        return;
    tansy->body.speed.y =
        -min_i32(scale_i32(rules->tuning->tansy.jump_speed, THROW_PERCENT, 100), TOP_THROW_SPEED);
    tansy->body.footing = FOOTING_AIR;
    tansy->rising = false;
    tansy->coyote_until = 0;
    tableau_emit(tableau, EVENT_JUMP, tansy->body.at, 0, 0);
}

const MachineCode POP_UP_MACHINE = {
    .object = {.name = "pop-up",
               .label = TR_LATER("Pop-up"),
               .help = TR_LATER(
                   "A floor that a trigger or the Flat Iron lays flat. It throws Tansy as it springs back."),
               .width = 160,
               .height = 100},
    .floor = FLOOR_PLATFORM,
    .effect = TRIGGER_OPENS_FLOOR,
    .lever_works_it = true,
    .aids_travel = true,
    .working_ticks = flat_ticks,
    .bears = stands,
    .move_tansy = spring_back,
    .start_event = EVENT_MACHINE_STARTED,
    .stop_event = EVENT_MACHINE_STOPPED,
    .text = {.cue = TR_LATER("fold the pop-up"), .caption = TR_LATER("A pop-up trembles")},
    .sounds = {.warning = "flat-creak", .started = "pop-up-pressed", .stopped = "pop-up-sprung"},
};
