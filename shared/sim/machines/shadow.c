// The shadow of something that is held between a lamp and the sheet: a one-way floor, while the lamp is lit.
//
// Its box is where it falls with the lamp at rest. Where it falls at the other end of the lamp's travel is
// found by projection as the stage loads, and it goes straight between the two, so it travels as a deck does.
#include "sim/machinery.h"

#include "sim/shadows.h"

enum { LAMP, SILHOUETTE, SIZE }; // their places in `settings`
enum { FURTHEST_FROM_LAMP = PX(2000), WIDEST = PX(1280) };

static const char *const SILHOUETTES[SILHOUETTE_COUNT] = {"comb",   "key",    "scissors", "spoon",
                                                          "teacup", "rabbit", "bird"};

int32_t shadow_lamp(const Thing *shadow)
{
    return shadow->kind == THING_SHADOW ? shadow->settings[LAMP] : NO_THING;
}

Silhouette shadow_silhouette(const Thing *shadow)
{
    return (Silhouette)shadow->settings[SILHOUETTE];
}

// What a length in the object's plane comes to on the sheet, once the lamp has come its whole way. With the
// sheet at 1 from the lamp's rest, the object is at 1 / size.
static Fixed magnified(const Thing *lamp, const Thing *shadow, Fixed length)
{
    int32_t approach = lamp_approach_percent(lamp);
    int32_t size = shadow->settings[SIZE];
    return scale_i32(length, size * (100 - approach), 100 * 100 - size * approach);
}

static Fixed growth(const Level *level, const Thing *shadow)
{
    const Thing *lamp = &level->things[shadow->settings[LAMP]];
    Fixed half = min_i32(shadow->box.right - shadow->box.left, WIDEST) / 2;
    Fixed object = scale_i32(half, 100, shadow->settings[SIZE]);
    return lamp_approach_percent(lamp) == 0 ? 0 : magnified(lamp, shadow, object) - half;
}

// Along one axis: how far it goes, if it lies `from_lamp` at rest and the lamp goes `lamp_travel`.
static Fixed projected_travel(const Thing *lamp, const Thing *shadow, Fixed from_lamp, Fixed lamp_travel)
{
    Fixed object = scale_i32(from_lamp, 100, shadow->settings[SIZE]);
    return lamp_travel + magnified(lamp, shadow, object - lamp_travel) - from_lamp;
}

static const char *project(Level *level, int32_t index)
{
    Thing *shadow = &level->things[index];
    const Thing *lamp = &level->things[shadow->settings[LAMP]];
    if (shadow->settings[LAMP] == NO_THING)
        return NULL;
    Point from_lamp = point_minus((Point){box_centre(shadow->box).x, shadow->box.top}, box_centre(lamp->box));
    if (max_i32(abs_i32(from_lamp.x), abs_i32(from_lamp.y)) > FURTHEST_FROM_LAMP ||
        max_i32(abs_i32(lamp->travel.x), abs_i32(lamp->travel.y)) > FURTHEST_FROM_LAMP)
        return TR_LATER("lamp: it must be within 2000 pixels, and travel no further than that");
    shadow->drive = lamp->drive;
    shadow->period_ticks = lamp->period_ticks;
    shadow->phase_ticks = lamp->phase_ticks;
    if (shadow->drive != DRIVE_STILL)
        shadow->travel = (Point){projected_travel(lamp, shadow, from_lamp.x, lamp->travel.x),
                                 projected_travel(lamp, shadow, from_lamp.y, lamp->travel.y)};
    return NULL;
}

static const char *follow_lamp(const Level *level, const Cast *cast, Thing *shadow)
{
    (void)cast;
    if (shadow->carrier != NO_THING)
        return TR_LATER("rides: a lamp or a shadow cannot ride a deck");
    if (shadow->drive == DRIVE_STILL)
        return NULL;
    shadow->slot = level->things[shadow->settings[LAMP]].slot;
    shadow->sweep = box_grown(shadow->sweep, growth(level, shadow), 0);
    return deck_check_speed(shadow) ? TR_LATER("lamp: its period is too short for so long a throw") : NULL;
}

static bool is_cast(const Rules *rules, const Tableau *tableau, int32_t index)
{
    int32_t lamp = rules->level->things[index].settings[LAMP];
    return lamp == NO_THING || lamp_is_lit(rules, tableau, lamp);
}

static bool is_lamp(int32_t kind)
{
    return kind == THING_LAMP;
}

const MachineCode SHADOW_MACHINE = {
    .object = {.name = "shadow",
               .label = TR_LATER("Shadow"),
               .help = TR_LATER("A floor that moves and grows with the lamp that throws it."),
               .width = 240,
               .height = 20,
               .icon = {{"props/shadow-comb", .y = -20}}},
    .settings =
        {[LAMP] = {"lamp", TR_LATER("Lamp"), TR_LATER("The lamp that throws it. With none, it stays still."),
                   VALUE_LINK, .high = INT32_MAX, .links_to = is_lamp,
                   .bad_link = TR_LATER("must link to a lamp")},
         [SILHOUETTE] = {"shape", TR_LATER("Shape"), TR_LATER("What it is the shadow of."), VALUE_CHOICE,
                         .default_text = "comb", .choices = SILHOUETTES,
                         .choice_count = COUNT_OF(SILHOUETTES)},
         [SIZE] =
             {"size", TR_LATER("Size"),
              TR_LATER(
                  "In percent of the object that casts it. A larger one slides further, and grows more."),
              VALUE_WHOLE, .low = 110, .high = 300, .step = 10, .default_number = 200}},
    .reserve = project,
    .prepare = follow_lamp,
    .floor = FLOOR_PLATFORM,
    .is_there = is_cast,
    .growth = growth,
};
