// Never change what these functions return, and call nothing of the sim from them.
#include "replay/frozen_motion.h"

#include <assert.h>

enum { RULES_1_EASE = 1 << 16, RULES_1_DECK_STEP = 2, RULES_1_WORKING_TICKS = 40 };

static Point rules_1_deck_offset(const Thing *deck, const Tableau *tableau, int32_t ticks_ago)
{
    int32_t whole = RULES_1_EASE;
    int32_t part = 0;
    if (deck->drive == DRIVE_CLOCK) {
        int32_t period = deck->period_ticks;
        int32_t into = ((tableau->tick - ticks_ago + deck->phase_ticks) % period + period) % period;
        int64_t linear = scale_i32(whole, 2 * min_i32(into, period - into), period);
        part = (int32_t)(linear * linear * (3 * (int64_t)whole - 2 * linear) / whole / whole);
    } else if (deck->drive != DRIVE_STILL) {
        const DeckProgress *driven = &tableau->decks[deck->slot];
        whole = deck->period_ticks * RULES_1_DECK_STEP;
        part = clamp_i32(driven->progress - ticks_ago * driven->step, 0, whole);
    }
    return (Point){scale_i32(deck->travel.x, part, whole), scale_i32(deck->travel.y, part, whole)};
}

static Point rules_1_offset(const Level *level, const Tableau *tableau, int32_t index, int32_t ticks_ago)
{
    Point offset = {0, 0};
    for (; index != NO_THING; index = level->things[index].carrier)
        offset = point_plus(offset, rules_1_deck_offset(&level->things[index], tableau, ticks_ago));
    return offset;
}

static MachineState rules_1_timer(const MachineryTuning *tuning, const Tableau *tableau, const Thing *thing)
{
    bool runs = (thing->kind == THING_TRAPDOOR || thing->kind == THING_WIND) &&
                (!thing->second_house_only || tableau->run.second_house);
    if (!runs || thing->always || thing->period_ticks == 0)
        return (MachineState){runs && thing->always ? MACHINE_WORKING : MACHINE_IDLE,
                              TICKS_PER_SECOND + tableau->tick, false};
    int32_t ticks = (tableau->tick + thing->phase_ticks) % thing->period_ticks;
    int32_t warning_start = max_i32(thing->on_ticks, thing->period_ticks - tuning->warn_ticks);
    if (ticks >= warning_start)
        return (MachineState){MACHINE_WARNING, ticks - warning_start, false};
    if (ticks >= thing->on_ticks)
        return (MachineState){MACHINE_IDLE, ticks - thing->on_ticks, false};
    return (MachineState){MACHINE_WORKING, ticks, false};
}

static MachineState rules_1_machine_state(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const MachineryTuning *tuning = &rules->tuning->machinery;
    const Thing *thing = &rules->level->things[index];
    MachineState timed = rules_1_timer(tuning, tableau, thing);
    int32_t slot = 0;
    while (slot < TRIGGER_CAP && tableau->triggers[slot].thing != index)
        slot++;
    if (slot == TRIGGER_CAP)
        return timed;

    int32_t ticks = tableau->tick - tableau->triggers[slot].since;
    if (ticks < tuning->warn_ticks)
        return timed.phase == MACHINE_WORKING ? timed : (MachineState){MACHINE_WARNING, ticks, true};
    ticks -= tuning->warn_ticks;
    int32_t working_ticks = thing->kind == THING_TRAPDOOR ? tuning->trapdoor_ticks
                            : thing->kind == THING_WIND   ? tuning->gust_ticks
                                                          : RULES_1_WORKING_TICKS;
    if (ticks < working_ticks)
        return (MachineState){MACHINE_WORKING, ticks, true};
    ticks -= working_ticks;
    bool resting = ticks < tuning->rest_ticks && timed.phase == MACHINE_IDLE;
    return resting ? (MachineState){MACHINE_RESTING, ticks, true} : timed;
}

// By version, from 1.
static const ReplayMotion FROZEN[] = {
    {.offset = rules_1_offset, .machine_state = rules_1_machine_state, .plain_bodies = true}};
static_assert(COUNT_OF(FROZEN) >= RULES_VERSION - 1, "freeze the last rules' motion before changing them");

const ReplayMotion *frozen_motion_for(int32_t rules_version)
{
    static const ReplayMotion NOT_FROZEN;
    return rules_version >= 1 && rules_version <= COUNT_OF(FROZEN) ? &FROZEN[rules_version - 1] : &NOT_FROZEN;
}
