#include "sim/machinery.h"

#include "sim/behaviour.h"
#include "sim/view.h"

#include <assert.h>

enum { DEFAULT_WORKING_TICKS = 40, ANNOUNCE_EVERY_TICKS = 4 };

static const MachineCode NOT_A_MACHINE;

#define AS_PLAIN_ENTRY(UPPER) &NOT_A_MACHINE,
#define AS_MACHINE_ENTRY(UPPER) &UPPER##_MACHINE,
static const MachineCode *const BY_KIND[THING_KIND_COUNT] = {THING_KINDS(AS_PLAIN_ENTRY, AS_MACHINE_ENTRY)};
static const MachineCode *const MACHINES[] = {THING_KINDS(AS_NOTHING, AS_MACHINE_ENTRY)};

const MachineCode *machine_of(int32_t kind)
{
    assert(kind >= 0);
    return kind < THING_KIND_COUNT ? BY_KIND[kind] : &NOT_A_MACHINE;
}

const MachineCode *machine_at(const Level *level, int32_t index)
{
    return machine_of(level->things[index].kind);
}

bool thing_kind_is_machine(int32_t kind)
{
    return machine_of(kind) != &NOT_A_MACHINE;
}

ThingKindSet machine_kinds_with_floor(MachineFloor floor)
{
    ThingKindSet kinds = 0;
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++)
        kinds |= BY_KIND[kind]->floor == floor ? 1U << kind : 0;
    return kinds;
}

static bool is_present(const Tableau *tableau, const Thing *thing)
{
    if (thing->set_piece != NO_THING && thing->set_piece == tableau->casting.piece)
        return tableau->casting.slots[thing->slot] != SLOT_EMPTY;
    return !thing->spare && (!thing->second_house_only || tableau->run.second_house);
}

// A lever comes and goes with the machines in the cast that it works.
static bool lever_has_machine(const Rules *rules, const Tableau *tableau, const Thing *lever)
{
    LeverMachines machines = lever_machines(lever);
    for (int32_t at = 0; at < machines.count; at++) {
        const Thing *machine = &rules->level->things[machines.things[at]];
        if (machine->set_piece == NO_THING || is_present(tableau, machine))
            return true;
    }
    return false;
}

bool thing_enabled(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    const Thing *own = &rules->level->things[thing];
    return is_present(tableau, own) && (own->kind != THING_LEVER || lever_has_machine(rules, tableau, own));
}

static int32_t triggered_working_ticks(const Rules *rules, int32_t thing)
{
    const MachineCode *machine = machine_at(rules->level, thing);
    return machine->working_ticks ? machine->working_ticks(rules->tuning) : DEFAULT_WORKING_TICKS;
}

static MachineState state_by_trigger(const Rules *rules, const Tableau *tableau, const Trigger *trigger)
{

    const struct {
        MachinePhase phase;
        int32_t ticks;
    } phases[] = {
        {MACHINE_WARNING, rules->tuning->machinery.warn_ticks},
        {MACHINE_WORKING, triggered_working_ticks(rules, trigger->thing)},
        {MACHINE_RESTING, rules->tuning->machinery.rest_ticks},
    };
    int32_t ticks = tableau->tick - trigger->since;
    for (int at = 0; at < COUNT_OF(phases); at++) {
        if (ticks < phases[at].ticks)
            return (MachineState){phases[at].phase, ticks, true};
        ticks -= phases[at].ticks;
    }
    return (MachineState){MACHINE_IDLE, ticks, false};
}

static MachineState state_by_timer(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    bool has_timer = machine_of(thing->kind)->has_timer && thing_enabled(rules, tableau, index);
    // A phase that never changes counts as having begun before the stage, so that it emits no event.
    int32_t ticks_unchanged = TICKS_PER_SECOND + tableau->tick;
    if (!has_timer || (!thing->always && thing->period_ticks == 0))
        return (MachineState){MACHINE_IDLE, ticks_unchanged, false};
    if (thing->always)
        return (MachineState){MACHINE_WORKING, ticks_unchanged, false};
    int32_t ticks = (tableau->tick + thing->phase_ticks) % thing->period_ticks;
    int32_t warns_at = max_i32(thing->on_ticks, thing->period_ticks - rules->tuning->machinery.warn_ticks);
    if (ticks < thing->on_ticks)
        return (MachineState){MACHINE_WORKING, ticks, false};
    if (ticks < warns_at)
        return (MachineState){MACHINE_IDLE, ticks - thing->on_ticks, false};
    return (MachineState){MACHINE_WARNING, ticks - warns_at, false};
}

// With NO_THING, it finds a free slot.
static const Trigger *find_trigger(const Tableau *tableau, int32_t thing)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing == thing)
            return trigger;
    return NULL;
}

static int urgency(MachinePhase phase)
{
    return phase == MACHINE_WORKING ? 2 : phase == MACHINE_WARNING;
}

MachineState machine_state(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    if (rules->replay_motion && rules->replay_motion->machine_state)
        return rules->replay_motion->machine_state(rules, tableau, thing);
    MachineState timed = state_by_timer(rules, tableau, thing);
    const Trigger *trigger = find_trigger(tableau, thing);
    if (!trigger)
        return timed;
    // A trigger never hides what the machine's own timer is doing.
    MachineState triggered = state_by_trigger(rules, tableau, trigger);
    return urgency(triggered.phase) >= urgency(timed.phase) ? triggered : timed;
}

int32_t machine_ticks_left(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    const Thing *own = &rules->level->things[thing];
    const MachineryTuning *tuning = &rules->tuning->machinery;
    MachineState state = machine_state(rules, tableau, thing);
    if (state.triggered)
        return (state.phase == MACHINE_WARNING   ? tuning->warn_ticks
                : state.phase == MACHINE_WORKING ? triggered_working_ticks(rules, thing)
                                                 : tuning->rest_ticks) -
               state.ticks;
    if (!machine_of(own->kind)->has_timer || !thing_enabled(rules, tableau, thing) || own->always ||
        own->period_ticks == 0)
        return INT32_MAX;
    int32_t off_ticks = own->period_ticks - own->on_ticks;
    int32_t warn_ticks = min_i32(tuning->warn_ticks, off_ticks);
    return (state.phase == MACHINE_WARNING   ? warn_ticks
            : state.phase == MACHINE_WORKING ? own->on_ticks
                                             : off_ticks - warn_ticks) -
           state.ticks;
}

bool machine_can_trigger(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return machine_state(rules, tableau, thing).phase == MACHINE_IDLE &&
           thing_enabled(rules, tableau, thing) && find_trigger(tableau, NO_THING) != NULL;
}

bool machine_trigger(const Rules *rules, Tableau *tableau, int32_t thing, bool cued)
{
    assert(machine_at(rules->level, thing)->effect != TRIGGER_IGNORED);
    if (!machine_can_trigger(rules, tableau, thing))
        return false;
    tableau->triggers[find_trigger(tableau, NO_THING) - tableau->triggers] =
        (Trigger){thing, tableau->tick, cued};
    tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(thing_box(rules, tableau, thing)), thing,
                 rules->level->things[thing].kind);
    return true;
}

bool machine_supports(const Rules *rules, const Tableau *tableau, int32_t thing, bool dropping)
{
    const MachineCode *machine = machine_at(rules->level, thing);
    switch (machine->floor) {
    case FLOOR_HATCH:
        return machine_state(rules, tableau, thing).phase != MACHINE_WORKING;
    case FLOOR_PLATFORM:
        return thing_enabled(rules, tableau, thing) &&
               !(dropping && rules->level->things[thing].drive == DRIVE_STILL) &&
               (!machine->is_there || machine->is_there(rules, tableau, thing)) &&
               (!machine->bears ||
                machine->bears(&rules->level->things[thing], machine_state(rules, tableau, thing).phase));
    case FLOOR_PAPER:
        return thing_enabled(rules, tableau, thing) && !thing_spent(tableau, thing);
    default:
        return false;
    }
}

void machinery_step(const Rules *rules, Tableau *tableau)
{
    tableau->tick++;
    for (Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing != NO_THING && !state_by_trigger(rules, tableau, trigger).triggered)
            *trigger = (Trigger){0};
    for (int at = 0; at < COUNT_OF(MACHINES); at++)
        if (MACHINES[at]->step)
            MACHINES[at]->step(rules, tableau);
    behaviours_keep_time(rules, tableau);
}

void machinery_meet_tansy(const Rules *rules, Tableau *tableau)
{
    for (int at = 0; at < COUNT_OF(MACHINES) && tableau->tansy.state == TANSY_ON_STAGE; at++)
        if (MACHINES[at]->meet_tansy)
            MACHINES[at]->meet_tansy(rules, tableau);
}

static void announce(const Rules *rules, Tableau *tableau, int32_t index)
{
    const MachineCode *machine = machine_at(rules->level, index);
    MachineState state = machine_state(rules, tableau, index);
    if (state.ticks >= ANNOUNCE_EVERY_TICKS)
        return;
    Box box = thing_box(rules, tableau, index);
    if (!box_overlaps(box, view_box(tableau)))
        return;
    if (state.phase == MACHINE_WARNING) {
        // machine_trigger has announced a triggered one.
        if (!state.triggered)
            tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(box), index,
                         rules->level->things[index].kind);
        return;
    }
    EventKind event = state.phase == MACHINE_WORKING ? machine->start_event : machine->stop_event;
    if (event != 0)
        tableau_emit(tableau, event, box_centre(box), index, 0);
}

void machinery_server_step(const Rules *rules, Tableau *tableau)
{
    for (int at = 0; at < COUNT_OF(MACHINES); at++)
        if (MACHINES[at]->server_step)
            MACHINES[at]->server_step(rules, tableau);
    if (tableau->tick % ANNOUNCE_EVERY_TICKS != 0)
        return;
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (int32_t at = 0; at < around.count; at++) {
        const MachineCode *machine = machine_at(rules->level, around.things[at]);
        if (machine->has_timer || machine->start_event != 0 || machine->stop_event != 0)
            announce(rules, tableau, around.things[at]);
    }
}
