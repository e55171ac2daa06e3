// A sandbag on its rope. Once triggered it is released as an actor, and behaviours/sandbag.c moves it.
#include "sim/machinery.h"

#include "sim/spawning.h"
#include "sim/view.h"

enum { TRIP_DISTANCE = PX(110) };

static const char *measure_fall(const Level *level, const Cast *cast, Thing *bag)
{
    (void)cast;
    bag->travel.y = level_drop_below(level, box_feet(bag->box));
    bag->sweep.bottom += bag->travel.y;
    return NULL;
}

// The bag must be in view, or she could not see its warning.
static bool tansy_is_under(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *bag = &rules->level->things[index];
    if (!bag->always)
        return false;
    Box box = thing_box(rules, tableau, index);
    Point feet = tableau->tansy.body.at;
    return abs_i32(feet.x - box_centre(box).x) < TRIP_DISTANCE && feet.y > box.bottom &&
           feet.y <= box.bottom + bag->travel.y && box_overlaps(box, view_open_box(tableau));
}

static int32_t falling_type(const Cast *cast)
{
    return cast->sandbag;
}

static Actor *drop(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index)
{
    return spawning_spawn_at(rules, tableau, server, index, falling_type(rules->cast));
}

const MachineCode SANDBAG_MACHINE = {
    .object = {.name = "sandbag",
               .label = TR_LATER("Sandbag"),
               .help = TR_LATER("Hangs here, and falls when it is triggered or struck."),
               .width = 52,
               .height = 60,
               .anchor = ANCHOR_FLOATS,
               .symmetric = true,
               HAS_PROPERTIES(PROPERTY_ALWAYS)},
    .prepare = measure_fall,
    .effect = TRIGGER_DROPS,
    .lever_works_it = true,
    .blow_triggers_it = true,
    .tripped = tansy_is_under,
    .release = drop,
    .released_type = falling_type,
    .text = {.cue = TR_LATER("drop the sandbag"), .caption = TR_LATER("A sandbag’s rope slips")},
    .sounds = {.warning = "rope-slipping"},
};
