// It patrols. Given a temperament, or a player, it also gapes and then snaps forward.
#include "sim/foe_ai.h"
#include "sim/pathfinding.h"
#include "sim/walker.h"

static const WalkerStyle SNAP = {.attack = walker_charge, .recover_ticks = 8};

static Intent clacker_think(const Thinker *self)
{
    const Actor *clacker = self->actor;
    if (clacker->pose == POSE_ATTACK) {
        Fixed skid = walker_skid_length(clacker, SNAP);
        bool safe = path_is_clear(self, clacker->facing, skid) &&
                    !temperament_would_stray(self, clacker->facing * skid);
        return intent_toward(safe ? 0 : -clacker->facing);
    }
    int32_t temperament = self->mind->temperament;
    bool snaps = temperament != TEMPERAMENT_PATROL && temperament != TEMPERAMENT_BOARDER;
    if (snaps && temperament_sees_tansy(self, false) &&
        !temperament_would_stray(self, clacker->facing * TILE))
        return (Intent){.pressed = BUTTON_ATTACK};
    return temperament_steer(self);
}

static void clacker_act(const Rules *rules, Tableau *tableau, Actor *clacker, Intent intent)
{
    walker_act(rules, tableau, clacker, intent, SNAP);
}

const BehaviourCode CLACKER_BEHAVIOUR = {
    .think = clacker_think,
    .act = clacker_act,
    .text = {.title = TR_LATER("Clacker"),
             .lesson = TR_LATER(
                 "Quick and flimsy. It gapes before it lunges, so begin early, or catch her landing."),
             .captions = {TR_LATER("A Clacker gapes")},
             .moves = {{BUTTON_ATTACK, TR_LATER("gape, then lunge")}, WALK_HINT, HOP_HINT}},
    .sounds = {.warning = {"peg-gape"}, .attack = {"peg-snap"}},
    .scene = {.tag_colour = 0xB8402F},
    .placing = {.help = TR_LATER("Walks its patrol. Given a temperament, it lunges when Tansy is near."),
                .area_width = 160,
                .walks = true},
};
