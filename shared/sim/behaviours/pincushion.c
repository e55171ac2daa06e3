// It fires a fan of pins, or for its second move rolls. Until it has done either it hurts to strike or bounce
// on, and afterwards it is bald until it can attack again.
#include "sim/attack.h"
#include "sim/temperament.h"
#include "sim/walker.h"

enum { FAN_HEIGHT = PX(52), FAN_TICKS = 10, ROLLS_PER_THOUSAND = 300, PLAYED_ROLL_PERCENT = 200 };

enum { BALD_UNTIL }; // in Actor.state

// The lowest passes just over her if she ducks.
static const Point FAN[] = {{254, -30}, {217, -136}, {136, -217}, {22, -255}, {-128, -222}};

static bool fan(const Rules *rules, Tableau *tableau, Actor *cushion, Intent intent)
{
    (void)intent;
    Point at = {cushion->body.at.x, cushion->body.at.y - FAN_HEIGHT};
    for (int pin = 0; pin < COUNT_OF(FAN) && actor_pose_ticks(tableau, cushion) == 0; pin++)
        actor_shoot(rules, tableau, cushion, actor_type(rules, cushion)->sends, at,
                    (Point){cushion->facing * FAN[pin].x, FAN[pin].y});
    // Its pins are spent even if a blow stops it now.
    if (actor_pose_ticks(tableau, cushion) == 0)
        cushion->state[BALD_UNTIL] = cushion->ready_at =
            tableau->tick + FAN_TICKS + attack_reload_ticks(rules, tableau, cushion);
    return actor_pose_ticks(tableau, cushion) < FAN_TICKS;
}

// A player's roll goes on for longer, and turns as they steer it.
static bool roll(const Rules *rules, Tableau *tableau, Actor *cushion, Intent intent)
{
    if (!actor_is_played(tableau, cushion) || !actor_makes_players_second_move(tableau, cushion))
        return walker_charge(rules, tableau, cushion, intent);
    cushion->facing = intent_direction(intent) ? intent_direction(intent) : cushion->facing;
    cushion->body.speed.x = cushion->facing * walker_charge_speed(rules, tableau, cushion);
    return actor_pose_ticks(tableau, cushion) <
           actor_type(rules, cushion)->attack_ticks * PLAYED_ROLL_PERCENT / 100;
}

static const WalkerStyle PINS = {.attack = fan, .recover_ticks = 20, .second = roll};

static Intent pincushion_think(const Thinker *self)
{
    const Actor *cushion = self->actor;
    if (cushion->pose == POSE_ATTACK)
        return temperament_rein_in(self, walker_skid_length(cushion, PINS));
    if (!temperament_sees_tansy(self, false))
        return temperament_steer(self);
    bool rolls =
        temperament_hunter_is_ready(self) && random_chance(&self->server->random, ROLLS_PER_THOUSAND);
    return (Intent){.pressed = rolls ? BUTTON_SECOND_MOVE : BUTTON_ATTACK};
}

static void pincushion_act(const Rules *rules, Tableau *tableau, Actor *cushion, Intent intent)
{
    bool attacking = cushion->pose == POSE_ATTACK;
    walker_act(rules, tableau, cushion, intent, PINS);
    if (attacking && cushion->pose == POSE_RECOVER)
        cushion->state[BALD_UNTIL] = cushion->ready_at;
}

static bool pincushion_pricks(const Tableau *tableau, const Actor *cushion)
{
    return tableau->tick >= cushion->state[BALD_UNTIL];
}

// It had its pins when she saw it warn or roll, even if it has spent them since.
static Reply pincushion_receive(Tableau *tableau, Actor *cushion, Blow blow)
{
    (void)tableau;
    bool seen_armed = blow.pose == POSE_WARN || (blow.pose == POSE_ATTACK && cushion->aim == AIM_SECOND);
    return seen_armed && blow_is_by_parasol(blow) ? REPLY_PRICKED
                                                  : behaviour_default_reply(&PINCUSHION_BEHAVIOUR, blow);
}

const BehaviourCode PINCUSHION_BEHAVIOUR = {
    .think = pincushion_think,
    .act = pincushion_act,
    .receive = pincushion_receive,
    .pricks = pincushion_pricks,
    .second_move_is_steered = true,
    .attack_style = ATTACK_RANGED,
    .text = {.title = TR_LATER("Pincushion"),
             .lesson = TR_LATER("She dare not strike it until it has fired. Its pins catch her in the air, "
                                "and its roll on the floor."),
             .answer = TR_LATER("Strike it only after it has fired."),
             .captions = {TR_LATER("A Pincushion bristles: duck"), NULL,
                          TR_LATER("A Pincushion rocks: jump")},
             .moves = {{BUTTON_ATTACK, TR_LATER("fire a fan of pins")},
                       {BUTTON_SECOND_MOVE, TR_LATER("roll at her")},
                       HOP_HINT}},
    .sounds = {.struck = "struck-velvet",
               .folded = "folded-velvet",
               .warning = {"pins-bristle", NULL, "cushion-rock"},
               .attack = {"pins-fired", NULL, "cushion-roll"}},
    .placing = {.help = TR_LATER("Fires a fan of pins, and hurts to strike until it has."),
                .area_width = 120,
                .walks = true},
};
