// A lamp behind a sheet. It travels as a deck does, and its shadows move and grow with it.
#include "sim/machinery.h"

#include "sim/shadows.h"

enum { MOVES, APPROACH }; // their places in `settings`
enum { MOVES_BY_CLOCK, MOVES_BY_WEIGHT, MOVES_BY_TRIGGER };
enum { TRIGGERED_TICKS = 5 * TICKS_PER_SECOND, DARK_TICKS = 36, BLAME_TICKS = 2 * TICKS_PER_SECOND };

static const char *const MOVERS[] = {"clock", "weight", "trigger"};

int32_t lamp_approach_percent(const Thing *lamp)
{
    return lamp->settings[APPROACH];
}

bool lamp_travels_when_triggered(const Thing *lamp)
{
    return lamp->settings[MOVES] == MOVES_BY_TRIGGER;
}

bool lamp_is_lit(const Rules *rules, const Tableau *tableau, int32_t lamp)
{
    MachineState state = machine_state(rules, tableau, lamp);
    return thing_enabled(rules, tableau, lamp) &&
           (state.phase != MACHINE_WORKING || state.ticks >= DARK_TICKS ||
            lamp_travels_when_triggered(&rules->level->things[lamp]));
}

static bool tansy_is_on_its_shadow(const Rules *rules, const Tableau *tableau, int32_t lamp)
{
    const Body *body = &tableau->tansy.body;
    return body->footing == FOOTING_DECK && shadow_lamp(&rules->level->things[body->deck]) == lamp;
}

static bool is_pushed(const Rules *rules, const Tableau *tableau, int32_t lamp)
{
    return lamp_travels_when_triggered(&rules->level->things[lamp])
               ? machine_state(rules, tableau, lamp).phase == MACHINE_WORKING
               : tansy_is_on_its_shadow(rules, tableau, lamp);
}

// She may fall a long way from the lamp that a cue blew out.
static void blame_the_cue(const Rules *rules, Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->cued && tansy_is_on_its_shadow(rules, tableau, trigger->thing) &&
            !lamp_is_lit(rules, tableau, trigger->thing))
            tableau->tansy.blamed_until = tableau->tick + BLAME_TICKS;
}

static int32_t triggered_ticks(const Tuning *tuning)
{
    (void)tuning;
    return TRIGGERED_TICKS;
}

static const char *choose_drive(Thing *lamp)
{
    bool still = lamp->travel.x == 0 && lamp->travel.y == 0 && lamp->settings[APPROACH] == 0;
    lamp->drive = still ? DRIVE_STILL : lamp->settings[MOVES] == MOVES_BY_CLOCK ? DRIVE_CLOCK : DRIVE_WEIGHT;
    return deck_check_period(lamp) ? TR_LATER("period: a lamp that travels needs one of at least 2 ticks")
                                   : NULL;
}

static const char *include_travel(const Level *level, const Cast *cast, Thing *lamp)
{
    (void)level;
    (void)cast;
    lamp->sweep.left += min_i32(lamp->travel.x, 0);
    lamp->sweep.right += max_i32(lamp->travel.x, 0);
    lamp->sweep.top += min_i32(lamp->travel.y, 0);
    lamp->sweep.bottom += max_i32(lamp->travel.y, 0);
    return lamp->carrier == NO_THING ? deck_check_speed(lamp)
                                     : TR_LATER("rides: a lamp or a shadow cannot ride a deck");
}

const MachineCode LAMP_MACHINE = {
    .object = {.name = "lamp",
               .label = TR_LATER("Lamp"),
               .help = TR_LATER(
                   "Throws shadows, which slide the other way as it travels, and grow as it comes nearer."),
               .width = 80,
               .height = 80,
               .anchor = ANCHOR_FLOATS,
               .symmetric = true,
               .icon = {{"props/lamp", .y = -40}},
               STARTS_WITH({PROPERTY_TRAVEL_X, .number = 160}, {PROPERTY_PERIOD, .number = 360}),
               HAS_PROPERTIES(PROPERTY_TRAVEL_X, PROPERTY_TRAVEL_Y, PROPERTY_PERIOD, PROPERTY_PHASE)},
    .settings = {[MOVES] = {"moves_by", TR_LATER("Moves by"),
                            TR_LATER("The clock, Tansy's weight on its shadows, or a lever or a cue."),
                            VALUE_CHOICE, .default_text = "clock", .choices = MOVERS,
                            .choice_count = COUNT_OF(MOVERS)},
                 [APPROACH] = {"approach", TR_LATER("Approach"),
                               TR_LATER(
                                   "How much of the way to the sheet it comes as it travels, in percent."),
                               VALUE_WHOLE, .high = 25, .step = 5}},
    .check = choose_drive,
    .reserve = deck_reserve_slot,
    .prepare = include_travel,
    .effect = TRIGGER_OPENS_FLOOR,
    .lever_works_it = true,
    .aids_travel = true,
    .working_ticks = triggered_ticks,
    .is_driven_out = is_pushed,
    .step = blame_the_cue,
    .start_event = EVENT_MACHINE_STARTED,
    .text = {.cue = TR_LATER("jog the lamp"), .caption = TR_LATER("A lamp gutters")},
    .sounds = {.warning = "lamp-gutters", .started = "lamp-jogged"},
};
