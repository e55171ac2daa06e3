#include "sim/machinery.h"

#include "sim/actor.h"
#include "sim/view.h"

enum { DROP_TICKS = 40, ANNOUNCE_STRIDE_TICKS = 4, QUICKEST_BEAT_TICKS = 12 };

bool thing_enabled(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return !rules->level->things[thing].second_house_only || tableau->run.second_house;
}

static int32_t working_ticks(const MachineryTuning *tuning, const Thing *thing)
{
    if (thing->kind == THING_TRAPDOOR)
        return tuning->trapdoor_ticks;
    return thing->kind == THING_WIND ? tuning->gust_ticks : DROP_TICKS;
}

static MachineState pulled_state(const Rules *rules, const Tableau *tableau, const Trigger *trigger)
{
    const MachineryTuning *tuning = &rules->tuning->machinery;
    int32_t lengths[] = {[MACHINE_WARNING] = tuning->warn_ticks,
                         [MACHINE_WORKING] = working_ticks(tuning, &rules->level->things[trigger->thing]),
                         [MACHINE_RESTING] = tuning->rest_ticks};
    int32_t ticks = tableau->tick - trigger->since;
    for (int phase = MACHINE_WARNING; phase <= MACHINE_RESTING; phase++) {
        if (ticks < lengths[phase])
            return (MachineState){(MachinePhase)phase, ticks, true};
        ticks -= lengths[phase];
    }
    return (MachineState){MACHINE_IDLE, ticks, false};
}

static MachineState clocked_state(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    bool clocked =
        (thing->kind == THING_TRAPDOOR || thing->kind == THING_WIND) && thing_enabled(rules, tableau, index);
    // A phase that never changes counts as begun before the stage was, so that nothing announces it.
    int32_t ticks_unchanged = TICKS_PER_SECOND + tableau->tick;
    if (!clocked || (!thing->always && thing->period_ticks == 0))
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
static const Trigger *pull_of(const Tableau *tableau, int32_t thing)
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
    MachineState clocked = clocked_state(rules, tableau, thing);
    const Trigger *trigger = pull_of(tableau, thing);
    if (!trigger)
        return clocked;
    // A pull never hides what the machine's own clock is doing.
    MachineState pulled = pulled_state(rules, tableau, trigger);
    return urgency(pulled.phase) >= urgency(clocked.phase) ? pulled : clocked;
}

bool machine_can_trigger(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return machine_state(rules, tableau, thing).phase == MACHINE_IDLE &&
           thing_enabled(rules, tableau, thing) && pull_of(tableau, NO_THING) != NULL;
}

bool machine_trigger(const Rules *rules, Tableau *tableau, int32_t thing, bool cued)
{
    if (!machine_can_trigger(rules, tableau, thing))
        return false;
    tableau->triggers[pull_of(tableau, NO_THING) - tableau->triggers] = (Trigger){thing, tableau->tick, cued};
    tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(thing_box(rules, tableau, thing)), thing,
                 rules->level->things[thing].kind);
    return true;
}

static void announce(const Rules *rules, Tableau *tableau, int32_t index)
{
    int32_t kind = rules->level->things[index].kind;
    MachineState state = machine_state(rules, tableau, index);
    Box box = thing_box(rules, tableau, index);
    if (state.ticks >= ANNOUNCE_STRIDE_TICKS || !box_overlaps(box, view_box(tableau)))
        return;
    if (state.phase == MACHINE_WARNING && !state.triggered)
        tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(box), index, kind);
    else if (state.phase == MACHINE_WORKING)
        tableau_emit(tableau, kind == THING_WIND ? EVENT_GUST : EVENT_MACHINE_STARTED, box_centre(box), index,
                     0);
    else if (state.phase != MACHINE_WARNING && kind == THING_TRAPDOOR)
        tableau_emit(tableau, EVENT_MACHINE_STOPPED, box_centre(box), index, 0);
}

void machinery_announce(const Rules *rules, Tableau *tableau)
{
    if (tableau->tick % ANNOUNCE_STRIDE_TICKS != 0)
        return;
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (int32_t at = 0; at < around.count; at++) {
        int32_t kind = rules->level->things[around.things[at]].kind;
        if (kind == THING_TRAPDOOR || kind == THING_WIND)
            announce(rules, tableau, around.things[at]);
    }
}

static void keep_time(const Rules *rules, Tableau *tableau)
{
    Beat *beat = &tableau->beat;
    if (beat->section == SECTION_SILENT || tableau->tick < beat->since + beat->length_ticks)
        return;
    const MetronomeTuning *tuning = &rules->tuning->metronome;
    int32_t length = tuning->beat_ticks - beat->blows * tuning->quicker_per_blow_ticks;
    beat->count++;
    beat->since = tableau->tick;
    beat->length_ticks = max_i32(actor_scaled_ticks(rules, tableau, length), QUICKEST_BEAT_TICKS);
}

void machinery_step(const Rules *rules, Tableau *tableau)
{
    tableau->tick++;
    for (Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing != NO_THING && !pulled_state(rules, tableau, trigger).triggered)
            *trigger = (Trigger){0};
    decks_step(rules, tableau);
    keep_time(rules, tableau);
}
