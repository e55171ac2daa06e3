// A sliding flat: a one-way floor of painted scenery, which bears weight only while it is in.
#include "sim/flats.h"

#include "sim/machinery.h"
#include "sim/view.h"

enum { WAITS_OUT, PAINTING }; // their places in `settings`
enum { LOOK_EVERY_TICKS = 4 };

static const char *const PAINTINGS[PAINTING_COUNT] = {"day", "night", "frost"};

static bool is_in(const Thing *flat, MachinePhase phase)
{
    return (phase == MACHINE_WORKING) == (flat->settings[WAITS_OUT] != 0);
}

Painting flat_painting(const Thing *flat)
{
    return (Painting)flat->settings[PAINTING];
}

bool flat_has_cycle(const Thing *thing)
{
    return thing->kind == THING_FLAT && !thing->always && thing->on_ticks > 0 &&
           thing->on_ticks < thing->period_ticks;
}

FlatCycle flat_cycle(const Thing *flat, int32_t tick)
{
    int32_t ticks = (tick + flat->phase_ticks) % flat->period_ticks;
    bool working = ticks < flat->on_ticks;
    int32_t left = (working ? flat->on_ticks : flat->period_ticks) - ticks;
    return (FlatCycle){.in = is_in(flat, working ? MACHINE_WORKING : MACHINE_IDLE),
                       .ticks_since = working ? ticks : ticks - flat->on_ticks,
                       .ticks_left = left,
                       .count = max_i32(FLAT_COUNT_BEATS - (left - 1) / FLAT_BEAT_TICKS, 0)};
}

const Thing *flats_leader(const Level *level)
{
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (flat_has_cycle(thing))
            return thing;
    return NULL;
}

static int32_t triggered_ticks(const Tuning *tuning)
{
    return 2 * tuning->machinery.trapdoor_ticks;
}

// One that waits out leaves when its work ends, which the cycle that all machines share does not warn of.
static void warn_of_leaving(const Rules *rules, Tableau *tableau)
{
    if (tableau->tick % LOOK_EVERY_TICKS != 0)
        return;
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (const int32_t *index = around.things; index < around.things + around.count; index++) {
        const Thing *flat = &rules->level->things[*index];
        if (flat->kind != THING_FLAT || !flat->settings[WAITS_OUT] ||
            !machine_supports(rules, tableau, *index, false))
            continue;
        int32_t late = rules->tuning->machinery.warn_ticks - machine_ticks_left(rules, tableau, *index);
        Box box = thing_box(rules, tableau, *index);
        if (late >= 0 && late < LOOK_EVERY_TICKS && box_overlaps(box, view_box(tableau)))
            tableau_emit(tableau, EVENT_MACHINE_WARNING, box_centre(box), *index, THING_FLAT);
    }
}

const MachineCode FLAT_MACHINE = {
    .object = {.name = "flat",
               .label = TR_LATER("Sliding flat"),
               .help = TR_LATER("A floor of painted scenery that slides out while it works."),
               .width = 160,
               .height = 20,
               .icon = {{"props/flat-day", .x = -80, .y = -20}},
               STARTS_WITH({PROPERTY_PERIOD, .number = 240}, {PROPERTY_ON, .number = 120}),
               HAS_PROPERTIES(TIMER_PROPERTIES)},
    .settings = {[WAITS_OUT] = {"waits_out", TR_LATER("Waits out"),
                                TR_LATER("It slides in while it works, and is out the rest of the time."),
                                VALUE_FLAG, .high = 1},
                 [PAINTING] = {"painting", TR_LATER("Painting"), TR_LATER("What is painted on it."),
                               VALUE_CHOICE, .default_text = "day", .choices = PAINTINGS,
                               .choice_count = COUNT_OF(PAINTINGS)}},
    .floor = FLOOR_PLATFORM,
    .effect = TRIGGER_OPENS_FLOOR,
    .has_timer = true,
    .lever_works_it = true,
    .aids_travel = true,
    .working_ticks = triggered_ticks,
    .bears = is_in,
    .server_step = warn_of_leaving,
    .start_event = EVENT_MACHINE_STARTED,
    .stop_event = EVENT_MACHINE_STOPPED,
    .text = {.cue = TR_LATER("pull the flat"), .caption = TR_LATER("A flat creaks in its groove")},
    .sounds = {.warning = "flat-creak", .started = "flat-slid", .stopped = "flat-slid"},
};
