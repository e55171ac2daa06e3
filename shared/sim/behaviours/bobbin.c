// Harmless. It rolls to and fro.
#include "sim/temperament.h"
#include "sim/walker.h"

static void bobbin_act(const Rules *rules, Tableau *tableau, Actor *bobbin, Intent intent)
{
    walker_act(rules, tableau, bobbin, intent, (WalkerStyle){0});
}

const BehaviourCode BOBBIN_BEHAVIOUR = {
    .think = temperament_steer,
    .act = bobbin_act,
    .sounds = {.struck = "struck-soft"},
    .placing = {.help = TR_LATER("Rolls along its patrol. Hitting it earns Jeers."),
                .area_width = 200,
                .walks = true},
};
