// It is armoured in front and slow to turn, and it shoves. Its second move is a stance that turns her buttons
// back.
#include "sim/pathfinding.h"
#include "sim/temperament.h"
#include "sim/walker.h"

enum { TURN_TICKS = 28, STANCE_TICKS = 80, RETURN_HEIGHT = PX(62), RETURN_REACH = PX(44) };
enum { TURNING_TICKS, BUTTON_TO_RETURN }; // in Actor.state

static bool stance(const Rules *rules, Tableau *tableau, Actor *tray, Intent intent)
{
    const ActorType *type = actor_type(rules, tray);
    Point at = {tray->body.at.x + tray->facing * RETURN_REACH, tray->body.at.y - RETURN_HEIGHT};
    if (tray->state[BUTTON_TO_RETURN])
        actor_shoot(rules, tableau, tray, type->second_sends, at, (Point){tray->facing * FIXED_ONE, 0});
    tray->state[BUTTON_TO_RETURN] = false;
    tray->body.speed.x = intent_direction(intent) * type->stroll_speed;
    return actor_pose_ticks(tableau, tray) < STANCE_TICKS;
}

static const WalkerStyle SHOVE = {.attack = walker_charge, .recover_ticks = 22, .second = stance};

static Intent tea_tray_think(const Thinker *self)
{
    const Actor *tray = self->actor;
    if (tray->pose == POSE_ATTACK)
        return tray->aim == AIM_SECOND ? (Intent){0}
                                       : temperament_rein_in(self, walker_skid_length(tray, SHOVE));
    // Or a step back from the end of its patrol would undo its reason to turn.
    if (tray->state[TURNING_TICKS] > 0 && self->mind->temperament != TEMPERAMENT_HUNTER &&
        path_is_clear(self, -tray->facing, TILE / 4))
        return intent_toward(-tray->facing);
    if (temperament_sees_tansy(self, false))
        return (Intent){.pressed = BUTTON_ATTACK};
    bool under_fire =
        self->tableau->tansy.shot.until != 0 && sign_i32(self->tableau->tansy.shot.speed) == -tray->facing;
    if (under_fire && temperament_hunter_is_ready(self) &&
        actor_direction_to_tansy(self->tableau, tray) == tray->facing)
        return (Intent){.pressed = BUTTON_SECOND_MOVE};
    return temperament_steer(self);
}

// Steered the other way, it backs away slowly for a moment before it turns.
static void tea_tray_act(const Rules *rules, Tableau *tableau, Actor *tray, Intent intent)
{
    int32_t facing = tray->facing;
    if (intent_direction(intent) == -facing)
        intent.held |= BUTTON_STROLL;
    walker_act(rules, tableau, tray, intent, SHOVE);
    int32_t turning_ticks = tray->facing == facing ? 0 : tray->state[TURNING_TICKS] + 1;
    bool turned = turning_ticks >= TURN_TICKS;
    tray->facing = turned ? -facing : facing;
    tray->state[TURNING_TICKS] = turned ? 0 : turning_ticks;
}

static Reply tea_tray_receive(Tableau *tableau, Actor *tray, Blow blow)
{
    (void)tableau;
    Reply reply = behaviour_default_reply(&TEA_TRAY_BEHAVIOUR, blow);
    // Only if she has seen the whole of its warning, however far her view lags.
    if (reply == REPLY_PARRIED && blow.kind == BLOW_BUTTON && blow.pose == POSE_ATTACK &&
        tray->pose == POSE_ATTACK && tray->aim == AIM_SECOND)
        tray->state[BUTTON_TO_RETURN] = true;
    return reply;
}

const BehaviourCode TEA_TRAY_BEHAVIOUR = {
    .think = tea_tray_think,
    .act = tea_tray_act,
    .receive = tea_tray_receive,
    .second_move_is_harmless = true,
    .weak_side = WEAK_EXCEPT_FRONT,
    .text = {.title = TR_LATER("Tea Tray"),
             .lesson = TR_LATER("Nothing gets through its front, but it is slow to turn. Shove her into "
                                "somebody else's attack."),
             .answer = TR_LATER("Armoured in front: get over or behind it."),
             .captions = {TR_LATER("A Tea Tray leans back"), NULL,
                          TR_LATER("A Tea Tray gleams: do not shoot")},
             .moves = {{BUTTON_ATTACK, TR_LATER("shove")},
                       {BUTTON_SECOND_MOVE, TR_LATER("turn her buttons back")},
                       HOP_HINT}},
    .sounds = {.struck = "struck-tin",
               .folded = "folded-tin",
               .warning = {"tray-rattle", NULL, "tray-gleam"},
               .attack = {"tray-shove", NULL, "tray-stance"}},
    .placing = {.help = TR_LATER("Shoves. It can be hurt only from above or behind."),
                .area_width = 160,
                .walks = true},
};
