// A box of moving air. It carries Tansy while she glides, and when triggered it also shoves her sideways.
#include "sim/machinery.h"

#include "sim/tansy.h"

static int32_t gust_ticks(const Tuning *tuning)
{
    return tuning->machinery.gust_ticks;
}

static void blow(const Rules *rules, Tableau *tableau, int32_t index, Air *air)
{
    if (!box_contains(thing_box(rules, tableau, index), box_centre(tansy_box(rules, &tableau->tansy))))
        return;
    const Thing *wind = &rules->level->things[index];
    MachineState state = machine_state(rules, tableau, index);
    if (state.phase != MACHINE_WORKING)
        return;
    air->wind = wind->travel;
    if (state.triggered)
        air->shove = wind->facing * rules->tuning->machinery.gust_speed;
}

const MachineCode WIND_MACHINE = {
    .object = {.name = "wind",
               .label = TR_LATER("Wind"),
               .help = TR_LATER("Carries Tansy while she glides, and shoves her when it is triggered."),
               .width = 160,
               .height = 200,
               .anchor = ANCHOR_FLOATS,
               .resize = RESIZE_BOTH,
               .icon = {{.file = "props/wind-stand"}, {"props/wind-drum", .y = -72}},
               STARTS_WITH({PROPERTY_ALWAYS, .number = true}, {PROPERTY_SPEED_Y, .number = -300}),
               HAS_PROPERTIES(PROPERTY_SPEED_X, PROPERTY_SPEED_Y, TIMER_PROPERTIES)},
    .effect = TRIGGER_PUSHES,
    .has_timer = true,
    .lever_works_it = true,
    .is_wind = true,
    .aids_travel = true,
    .working_ticks = gust_ticks,
    .move_tansy = blow,
    .start_event = EVENT_GUST,
    .text = {.cue = TR_LATER("raise a gust"), .caption = TR_LATER("The wind is cranked")},
    .sounds = {.warning = "wind-cranked", .started = "gust"},
};
