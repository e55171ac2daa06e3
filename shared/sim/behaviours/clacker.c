// It patrols. Given a temperament, or a player, it also gapes and then snaps forward. Its second move is to
// clamp on a rope overhead, travel along, and drop.
#include "sim/body_collision.h"
#include "sim/keys.h"
#include "sim/temperament.h"
#include "sim/view.h"
#include "sim/walker.h"

enum {
    RISE_TICKS = 14,
    RISE_SPEED = PX(15),
    DROP_SPEED = PX(15),
    DROPS_PER_THOUSAND = 250,
    OVERHEAD = PX(12)
};

static bool clacker_drop(const Rules *rules, Tableau *tableau, Actor *clacker, Intent intent)
{
    (void)rules;
    (void)intent;
    return clacker->body.footing == FOOTING_AIR || actor_pose_ticks(tableau, clacker) == 0;
}

// It passes through boards on the way up, and on the way down as far as Tansy's feet.
static bool hang_or_drop(const Rules *rules, Tableau *tableau, Actor *clacker, Intent intent)
{
    if (clacker->aim != AIM_SECOND || (clacker->pose != POSE_WARN && clacker->pose != POSE_ATTACK))
        return false;
    const ActorType *type = actor_type(rules, clacker);
    Body *body = &clacker->body;
    bool hanging = clacker->pose == POSE_WARN;
    bool rising = actor_pose_ticks(tableau, clacker) < RISE_TICKS &&
                  actor_box(rules, clacker).top > view_open_box(tableau).top;
    body->speed = hanging ? (Point){intent_direction(intent) * walker_speed(rules, tableau, clacker),
                                    rising ? -RISE_SPEED : 0}
                          : (Point){0, DROP_SPEED};
    bool above_her = body->at.y + DROP_SPEED < tableau->tansy.body.at.y;
    body_move(rules, tableau, body,
              (Mover){.width = type->width, .height = type->height, .dropping = hanging || above_her});
    return true;
}

static const WalkerStyle SNAP = {
    .attack = walker_charge, .recover_ticks = 8, .second = clacker_drop, .move = hang_or_drop};

static Intent clacker_think(const Thinker *self)
{
    const Actor *clacker = self->actor;
    Fixed to_her = self->tableau->tansy.body.at.x - clacker->body.at.x;
    if (clacker->pose == POSE_WARN && clacker->aim == AIM_SECOND)
        return intent_toward(abs_i32(to_her) > OVERHEAD ? sign_i32(to_her) : 0);
    if (clacker->pose == POSE_ATTACK)
        return temperament_rein_in(self, walker_skid_length(clacker, SNAP));
    int32_t temperament = self->mind->temperament;
    bool snaps = temperament != TEMPERAMENT_PATROL && temperament != TEMPERAMENT_BOARDER;
    if (snaps && temperament_sees_tansy(self, false) &&
        !temperament_would_stray(self, clacker->facing * TILE))
        return (Intent){.pressed = temperament == TEMPERAMENT_HUNTER &&
                                           random_chance(&self->server->random, DROPS_PER_THOUSAND)
                                       ? BUTTON_SECOND_MOVE
                                       : BUTTON_ATTACK};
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
             .answer = TR_LATER("Swing first, before it snaps."),
             .captions = {TR_LATER("A Clacker gapes"), NULL, TR_LATER("A Clacker climbs overhead")},
             .moves = {{BUTTON_ATTACK, TR_LATER("gape, then lunge")},
                       {BUTTON_SECOND_MOVE, TR_LATER("climb, then drop")},
                       HOP_HINT}},
    .sounds = {.warning = {"peg-gape", NULL, "peg-climb"}, .attack = {"peg-snap", NULL, "peg-drop"}},
    .scene = {.tag_colour = 0xB8402F},
    .placing = {.help = TR_LATER("Walks its patrol. Given a temperament, it lunges when Tansy is near."),
                .area_width = 160,
                .walks = true},
};
