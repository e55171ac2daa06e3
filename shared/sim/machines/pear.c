// A pear on a string. Tansy falls past it, unless she bounces on it with her parasol.
#include "sim/machinery.h"

#include "sim/spring.h"
#include "sim/tansy.h"

enum { HEIGHT }; // its place in `settings`

static const char *measure_throw(const Level *level, const Cast *cast, Thing *pear)
{
    (void)level;
    (void)cast;
    pear->travel.y = -PX(pear->settings[HEIGHT]);
    pear->sweep.top += pear->travel.y;
    return NULL;
}

// She reaches the same height wherever she strikes it, so a late bounce is as good as an early one.
static void throw_up(const Rules *rules, Tableau *tableau, int32_t index, Air *air)
{
    (void)air;
    Tansy *tansy = &tableau->tansy;
    Box pear = thing_box(rules, tableau, index);
    Box blow;
    if (tansy->swing != SWING_PLUNGE || tansy->body.speed.y < 0 || !tansy_blow_box(rules, tableau, &blow) ||
        !box_overlaps(blow, pear) || !thing_enabled(rules, tableau, index))
        return;
    tansy->hook.flung = false;
    spring_throw(rules, tableau, index, tansy->body.at.y - pear.top - rules->level->things[index].travel.y,
                 true);
}

const MachineCode PEAR_MACHINE = {
    .object = {.name = "pear",
               .label = TR_LATER("Pear"),
               .help = TR_LATER("Throws Tansy up when she bounces on it with the parasol."),
               .width = 80,
               .height = 80,
               .anchor = ANCHOR_FLOATS,
               .symmetric = true},
    .settings = {[HEIGHT] = {"throw", TR_LATER("Throw"), TR_LATER("How high it throws her, in pixels."),
                             VALUE_WHOLE, .low = 80, .high = 600, .step = 40, .default_number = 200}},
    .prepare = measure_throw,
    .is_spring = true,
    .spring_needs_bounce = true,
    .aids_travel = true,
    .move_tansy = throw_up,
};
