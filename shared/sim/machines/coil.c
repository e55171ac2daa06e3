// A hump of a knitted serpent: a one-way floor that travels out and back, and goes slack when it is
// triggered.
#include "sim/machinery.h"

static bool is_taut(const Thing *coil, MachinePhase phase)
{
    (void)coil;
    return phase != MACHINE_WORKING;
}

// They all come undone with the serpent.
static bool is_knitted(const Rules *rules, const Tableau *tableau, int32_t index)
{
    (void)rules;
    (void)index;
    return tableau->tansy.state != TANSY_BOWING;
}

static const char *choose_drive(Thing *coil)
{
    coil->drive = coil->travel.x == 0 && coil->travel.y == 0 ? DRIVE_STILL : DRIVE_CLOCK;
    return deck_check_period(coil) ? TR_LATER("period: a coil that travels needs one of at least 2 ticks")
                                   : NULL;
}

static const char *check_speed(const Level *level, const Cast *cast, Thing *coil)
{
    (void)level;
    (void)cast;
    return deck_check_speed(coil);
}

const MachineCode COIL_MACHINE = {
    .object =
        {.name = "coil",
         .label = TR_LATER("Coil"),
         .help = TR_LATER(
             "A hump of the Draught Excluder: a floor that travels, and goes slack when it is triggered."),
         .width = 160,
         .height = 20,
         .symmetric = true,
         .icon = {{"props/coil", .y = -20}},
         STARTS_WITH({PROPERTY_TRAVEL_X, .number = 240}, {PROPERTY_TRAVEL_Y, .number = -200},
                     {PROPERTY_PERIOD, .number = 360}),
         HAS_PROPERTIES(PROPERTY_TRAVEL_X, PROPERTY_TRAVEL_Y, PROPERTY_PERIOD, PROPERTY_PHASE)},
    .check = choose_drive,
    .prepare = check_speed,
    .floor = FLOOR_PLATFORM,
    .effect = TRIGGER_OPENS_FLOOR,
    .lever_works_it = true,
    .bears = is_taut,
    .is_there = is_knitted,
    .start_event = EVENT_MACHINE_STARTED,
    .text = {.cue = TR_LATER("slacken the coil"), .caption = TR_LATER("A coil quivers: jump")},
    .sounds = {.warning = "wool-creaks", .started = "coil-slack"},
};
