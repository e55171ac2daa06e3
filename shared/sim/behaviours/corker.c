// It fizzes, then fires a cork high or low. Its second move lobs one.
#include "sim/lag_allowance.h"
#include "sim/temperament.h"
#include "sim/walker.h"

enum { MUZZLE_REACH = PX(44), RECOIL_TICKS = 6, LOW_SHOTS_PER_THOUSAND = 500 };

// Of the cork's centre.
static Fixed cork_height(const Actor *corker)
{
    return corker->aim == AIM_LOW ? PX(22) : corker->aim == AIM_SECOND ? PX(100) : PX(70);
}

static Intent corker_think(const Thinker *self)
{
    const Actor *corker = self->actor;
    if (temperament_sees_tansy(self, false)) {
        bool low = random_chance(&self->server->random, LOW_SHOTS_PER_THOUSAND);
        return (Intent){.held = low ? BUTTON_DUCK : 0, .pressed = BUTTON_ATTACK};
    }
    // A hunter that cannot get a straight shot lobs one.
    const Body *her = &self->tableau->tansy.body;
    Fixed across = her->at.x - corker->body.at.x;
    if (!temperament_hunter_is_ready(self) || her->footing == FOOTING_AIR || across * corker->facing < 0 ||
        abs_i32(across) > actor_type(self->rules, corker)->range)
        return temperament_steer(self);
    return (Intent){.pressed = BUTTON_SECOND_MOVE};
}

static void corker_fire(const Rules *rules, Tableau *tableau, const Actor *corker)
{
    const ActorType *type = actor_type(rules, corker);
    bool lobs = corker->aim == AIM_SECOND;
    Point muzzle = {corker->body.at.x + (lobs ? 0 : corker->facing * MUZZLE_REACH),
                    corker->body.at.y - cork_height(corker)};
    Actor *cork = actor_send(rules, tableau, corker, lobs ? type->second_sends : type->sends, muzzle);
    if (!cork)
        return;
    cork->aim = corker->aim;
    if (lobs)
        return;
    cork->pose = POSE_ATTACK;
    cork->body.speed.x =
        corker->facing * lag_allowance_attack_speed(tableau, cork, actor_type(rules, cork)->speed);
    if (corker->attacks > rules->tuning->house.paying_corks)
        cork->flags |= ACTOR_NO_APPLAUSE;
}

static bool corker_attack(const Rules *rules, Tableau *tableau, Actor *corker, Intent intent)
{
    (void)intent;
    if (actor_pose_ticks(tableau, corker) == 0)
        corker_fire(rules, tableau, corker);
    return actor_pose_ticks(tableau, corker) < actor_type(rules, corker)->attack_ticks;
}

static void corker_act(const Rules *rules, Tableau *tableau, Actor *corker, Intent intent)
{
    walker_act(
        rules, tableau, corker, intent,
        (WalkerStyle){.attack = corker_attack, .recover_ticks = RECOIL_TICKS, .second = corker_attack});
}

const BehaviourCode CORKER_BEHAVIOUR = {
    .think = corker_think,
    .act = corker_act,
    .attack_style = ATTACK_RANGED,
    .text = {.title = TR_LATER("Corker"),
             .lesson = TR_LATER(
                 "She must duck a high cork and jump a low one. Fire when she is busy with something else."),
             .answer = TR_LATER("Duck or jump its corks, then close in."),
             .captions = {TR_LATER("A high fizz: duck"), TR_LATER("A low fizz: jump"),
                          TR_LATER("A Corker aims upward: move")},
             .moves = {{BUTTON_ATTACK, TR_LATER("fire high")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("fire low")},
                       {BUTTON_SECOND_MOVE, TR_LATER("lob a cork at her")}}},
    .sounds = {.struck = "struck-glass",
               .folded = "folded-glass",
               .warning = {"fizz-high", "fizz-low", "fizz-lob"},
               .attack = {"pop-high", "pop-low", "pop-lob"}},
    .placing = {.help = TR_LATER("Fires corks, high or low."), .area_width = 120, .walks = true},
};
