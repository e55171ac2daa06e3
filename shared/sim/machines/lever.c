// Lets Tansy trigger the machine that it is linked to.
#include "sim/machinery.h"

static void pull(const Rules *rules, Tableau *tableau, int32_t index)
{
    if (machine_trigger(rules, tableau, rules->level->things[index].link, false))
        tableau_emit(tableau, EVENT_LEVER, box_centre(thing_box(rules, tableau, index)), index, 0);
}

const MachineCode LEVER_MACHINE = {
    .object = {.name = "lever",
               .label = TR_LATER("Lever"),
               .help = TR_LATER("Lets Tansy trigger a machine, such as a trapdoor."),
               .width = 40,
               .height = 60,
               .icon = {{"props/lever-arm", .y = -14, .degrees = -25}, {.file = "props/lever-base"}},
               HAS_PROPERTIES(PROPERTY_PULLS)},
    .aids_travel = true,
    .use = pull,
};
