// Lets Tansy trigger the machines that it is linked to.
#include "sim/machinery.h"

LeverMachines lever_machines(const Thing *lever)
{
    LeverMachines machines = {1, {lever->link}};
    for (int at = 0; at < THING_SETTING_CAP; at++)
        if (lever->settings[at] != NO_THING)
            machines.things[machines.count++] = lever->settings[at];
    return machines;
}

// One that is busy does not hold up the others.
static void pull(const Rules *rules, Tableau *tableau, int32_t index)
{
    LeverMachines machines = lever_machines(&rules->level->things[index]);
    bool pulled = false;
    for (int32_t at = 0; at < machines.count; at++)
        pulled |= machine_trigger(rules, tableau, machines.things[at], false);
    if (pulled)
        tableau_emit(tableau, EVENT_LEVER, box_centre(thing_box(rules, tableau, index)), index, 0);
}

static bool is_worked_by_lever(int32_t kind)
{
    return machine_of(kind)->lever_works_it;
}

#define ALSO_PULLS(name)                                                                                     \
    {                                                                                                        \
        name, TR_LATER("Also pulls"), TR_LATER("Another machine that it triggers."), VALUE_LINK,             \
            .high = INT32_MAX, .links_to = is_worked_by_lever,                                               \
            .bad_link = TR_LATER("must link to a machine that a lever can work, such as a trapdoor")         \
    }

const MachineCode LEVER_MACHINE = {
    .object = {.name = "lever",
               .label = TR_LATER("Lever"),
               .help = TR_LATER("Lets Tansy trigger a machine, such as a trapdoor."),
               .width = 40,
               .height = 60,
               .icon = {{"props/lever-arm", .y = -14, .degrees = -25}, {.file = "props/lever-base"}},
               HAS_PROPERTIES(PROPERTY_PULLS)},
    .settings = {ALSO_PULLS("pulls_2"), ALSO_PULLS("pulls_3"), ALSO_PULLS("pulls_4"), ALSO_PULLS("pulls_5")},
    .aids_travel = true,
    .use = pull,
};
