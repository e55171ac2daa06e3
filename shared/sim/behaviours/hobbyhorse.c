// It paws, then gallops. It reins in only once it is past Tansy, so it can be baited over a ledge. Its second
// move kicks behind.
#include "sim/lag_allowance.h"
#include "sim/pathfinding.h"
#include "sim/temperament.h"
#include "sim/walker.h"

// A stickler does not set off with less of its patrol area than this ahead.
enum { SHORTEST_GALLOP = 5 * TILE };

enum { KICK_TICKS = 13, KICK_SPEED = PX(11), KICK_REACH = KICK_TICKS * KICK_SPEED };

static bool kick(const Rules *rules, Tableau *tableau, Actor *horse, Intent intent)
{
    (void)rules;
    (void)intent;
    bool kicking = actor_pose_ticks(tableau, horse) < KICK_TICKS;
    horse->body.speed.x =
        kicking ? -horse->facing * lag_allowance_attack_speed(tableau, horse, KICK_SPEED) : 0;
    return kicking;
}

static const WalkerStyle GALLOP = {.attack = walker_charge, .recover_ticks = 34, .second = kick};

static Intent hobbyhorse_think(const Thinker *self)
{
    const Actor *horse = self->actor;
    if (horse->pose == POSE_ATTACK) {
        bool past = horse->facing * (horse->body.at.x - self->tableau->tansy.body.at.x) > TILE;
        bool straying = temperament_would_stray(self, horse->facing * walker_skid_length(horse, GALLOP));
        return intent_toward(past || straying ? -horse->facing : 0);
    }
    int32_t way = temperament_sees_tansy(self, true);
    if (way == -horse->facing && temperament_hunter_is_ready(self) &&
        abs_i32(self->tableau->tansy.body.at.x - horse->body.at.x) < KICK_REACH &&
        path_is_clear(self, way, KICK_REACH))
        return (Intent){.pressed = BUTTON_SECOND_MOVE};
    if (way == 0 || temperament_would_stray(self, way * SHORTEST_GALLOP))
        return temperament_steer(self);
    Intent intent = intent_toward(way);
    intent.pressed = BUTTON_ATTACK;
    return intent;
}

static void hobbyhorse_act(const Rules *rules, Tableau *tableau, Actor *horse, Intent intent)
{
    walker_act(rules, tableau, horse, intent, GALLOP);
}

const BehaviourCode HOBBYHORSE_BEHAVIOUR = {
    .think = hobbyhorse_think,
    .act = hobbyhorse_act,
    .armoured_poses = POSE_BIT(POSE_ATTACK),
    .text = {.title = TR_LATER("Hobbyhorse"),
             .lesson =
                 TR_LATER("It hits hardest, and it skids. Pull back to rein it in, well before a trapdoor."),
             .answer = TR_LATER("Bait its gallop, or bounce on it."),
             .captions = {TR_LATER("A Hobbyhorse paws"), NULL,
                          TR_LATER("A Hobbyhorse rears: it kicks behind")},
             .moves = {{BUTTON_ATTACK, TR_LATER("paw, then gallop")},
                       {BUTTON_SECOND_MOVE, TR_LATER("rear, then kick behind")},
                       HOP_HINT}},
    .sounds = {.warning = {"pawing", NULL, "whinny"}, .attack = {"gallop", NULL, "kick"}},
    .placing = {.help = TR_LATER("Charges along a long floor."), .area_width = 160, .walks = true},
};
