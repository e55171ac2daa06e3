// It fizzes, then fires a cork high or low.
#include "sim/decks.h"
#include "sim/foe_ai.h"
#include "sim/walker.h"

enum { MUZZLE_REACH = PX(44), RECOIL_TICKS = 6, LOW_SHOTS_PER_THOUSAND = 500 };

// Of the cork's centre.
static Fixed cork_height(const Actor *corker)
{
    return corker->aim == AIM_LOW ? PX(22) : PX(70);
}

static Intent corker_think(const Thinker *self)
{
    if (!temperament_sees_tansy(self, false))
        return temperament_steer(self);
    bool low = random_chance(&self->server->random, LOW_SHOTS_PER_THOUSAND);
    return (Intent){.held = low ? BUTTON_DUCK : 0, .pressed = BUTTON_ATTACK};
}

static void corker_fire(const Rules *rules, Tableau *tableau, const Actor *corker, int32_t sends)
{
    const ActorType *type = &rules->cast->types[sends];

    Point muzzle = {corker->body.at.x + corker->facing * MUZZLE_REACH,
                    corker->body.at.y - cork_height(corker) + type->height / 2};
    Actor *cork = actor_spawn(rules, tableau, sends, muzzle, corker->facing);
    if (!cork)
        return;
    cork->pose = POSE_ATTACK;
    cork->aim = corker->aim;
    cork->body.speed.x = corker->facing * type->speed;
    cork->body.deck = thing_ferry(rules->level, corker->body.deck);
    cork->flags = corker->flags & (ACTOR_NO_APPLAUSE | ACTOR_CUED);
    if (corker->attacks > rules->tuning->house.paying_corks)
        cork->flags |= ACTOR_NO_APPLAUSE;
}

static bool corker_attack(const Rules *rules, Tableau *tableau, Actor *corker, Intent intent)
{
    (void)intent;
    const ActorType *type = actor_type(rules, corker);
    if (actor_pose_ticks(tableau, corker) == 0 && type->sends != NO_ACTOR_TYPE)
        corker_fire(rules, tableau, corker, type->sends);
    return actor_pose_ticks(tableau, corker) < type->attack_ticks;
}

static void corker_act(const Rules *rules, Tableau *tableau, Actor *corker, Intent intent)
{
    walker_act(rules, tableau, corker, intent, (WalkerStyle){corker_attack, RECOIL_TICKS});
}

const BehaviourCode CORKER_BEHAVIOUR = {
    .think = corker_think,
    .act = corker_act,
    .attack_style = ATTACK_RANGED,
    .attack_height = cork_height,
    .text = {.title = TR_LATER("Corker"),
             .lesson = TR_LATER(
                 "She must duck a high cork and jump a low one. Fire when she is busy with something else."),
             .captions = {TR_LATER("A high fizz: duck"), TR_LATER("A low fizz: jump")},
             .moves = {{BUTTON_ATTACK, TR_LATER("fire high")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("fire low")},
                       HOP_HINT}},
    .sounds = {.struck = "struck-glass",
               .folded = "folded-glass",
               .warning = {"fizz-high", "fizz-low"},
               .attack = {"pop-high", "pop-low"}},
    .placing = {.help = TR_LATER("Fires corks, high or low."), .area_width = 120, .walks = true},
};
