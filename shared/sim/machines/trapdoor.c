// A lid over a hole in the floor. It opens on a timer, or when it is triggered.
#include "sim/machinery.h"

static int32_t open_ticks(const Tuning *tuning)
{
    return tuning->machinery.trapdoor_ticks;
}

const MachineCode TRAPDOOR_MACHINE = {
    .object = {.name = "trapdoor",
               .label = TR_LATER("Trapdoor"),
               .help = TR_LATER("A lid over a hole that you leave in the floor."),
               .width = 120,
               .height = 20,
               .symmetric = true,
               .icon = {{.file = "props/trap-leaf"}, {"props/trap-post", .y = 10}},
               HAS_PROPERTIES(TIMER_PROPERTIES)},
    .floor = FLOOR_HATCH,
    .effect = TRIGGER_OPENS_FLOOR,
    .has_timer = true,
    .lever_works_it = true,
    .aids_travel = true,
    .working_ticks = open_ticks,
    .start_event = EVENT_MACHINE_STARTED,
    .stop_event = EVENT_MACHINE_STOPPED,
    .text = {.cue = TR_LATER("open the trap"), .caption = TR_LATER("A trapdoor rattles")},
    .sounds = {.warning = "trapdoor-rattle", .started = "trapdoor-opened", .stopped = "trapdoor-shut"},
};
