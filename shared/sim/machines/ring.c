// A ring on a cord. sim/hook.c swings Tansy from it.
#include "sim/hook.h"
#include "sim/machinery.h"

enum { CORD }; // its place in `settings`

Fixed ring_cord(const Thing *ring)
{
    return PX(ring->settings[CORD]);
}

Point ring_pivot(const Rules *rules, const Tableau *tableau, int32_t ring)
{
    return point_minus(box_centre(thing_box(rules, tableau, ring)),
                       (Point){0, ring_cord(&rules->level->things[ring])});
}

static const char *include_cord(const Level *level, const Cast *cast, Thing *ring)
{
    (void)level;
    (void)cast;
    ring->sweep.top -= ring_cord(ring);
    return NULL;
}

const MachineCode RING_MACHINE = {
    .object = {.name = "ring",
               .label = TR_LATER("Ring"),
               .help = TR_LATER("Tansy catches it by gliding into it, and swings until she lets go of jump."),
               .width = 40,
               .height = 40,
               .anchor = ANCHOR_FLOATS,
               .symmetric = true},
    .settings = {[CORD] = {"cord", TR_LATER("Cord"),
                           TR_LATER("Its length in pixels. A longer cord makes a wider, slower swing."),
                           VALUE_WHOLE, .low = 80, .high = 320, .step = 20, .default_number = 160}},
    .prepare = include_cord,
    .aids_travel = true,
};
