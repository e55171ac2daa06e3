// It leaps over her, and lands with a ripple to either side. Its second move is a gust, which moves her and
// any missile.
#include "sim/attack.h"
#include "sim/lag_allowance.h"
#include "sim/set_piece.h"
#include "sim/temperament.h"
#include "sim/walker.h"

enum { LEAP_SPEED = PX(19), LEAP_TICKS = 50, OVERSHOOT = PX(110), SHORTEST_LEAP = PX(120) };
enum { GUST_TICKS = 20, GUST_HEIGHT = PX(96), GUST_REACH = PX(60), GUSTS_PER_THOUSAND = 250 };

static Fixed leap_length(const Rules *rules, const Tableau *tableau, const Actor *concertina)
{
    Fixed to_her =
        (lag_allowance_target(rules, tableau, concertina).x - concertina->body.at.x) * concertina->facing;
    return max_i32(min_i32(to_her, actor_type(rules, concertina)->range) + OVERSHOOT, SHORTEST_LEAP);
}

static bool leap(const Rules *rules, Tableau *tableau, Actor *concertina, Intent intent)
{
    (void)intent;
    const ActorType *type = actor_type(rules, concertina);
    Body *body = &concertina->body;
    int32_t ticks = actor_pose_ticks(tableau, concertina);
    if (ticks == 0) {
        body->speed = (Point){concertina->facing *
                                  min_i32(leap_length(rules, tableau, concertina) / LEAP_TICKS, LEAP_SPEED),
                              -LEAP_SPEED};
        return true;
    }
    if (body->footing == FOOTING_AIR)
        return ticks < type->attack_ticks;
    body->speed.x = 0;
    attack_send_ripples(rules, tableau, concertina, type->sends, body->at, type->width / 2);
    tableau_emit(tableau, EVENT_SLAM, body->at, concertina->type, 0);
    return false;
}

static bool gust(const Rules *rules, Tableau *tableau, Actor *concertina, Intent intent)
{
    (void)intent;
    Point at = {concertina->body.at.x + concertina->facing * GUST_REACH, concertina->body.at.y - GUST_HEIGHT};
    if (actor_pose_ticks(tableau, concertina) == 0)
        actor_shoot(rules, tableau, concertina, actor_type(rules, concertina)->second_sends, at,
                    (Point){concertina->facing * FIXED_ONE, 0});
    return actor_pose_ticks(tableau, concertina) < GUST_TICKS;
}

static Intent concertina_think(const Thinker *self)
{
    const Actor *concertina = self->actor;
    if (!temperament_sees_tansy(self, false))
        return temperament_steer(self);
    Box bounds = box_grown(set_piece_bounds(self->rules, self->tableau), -TILE, 0);
    Point landing = concertina->body.at;
    landing.x =
        clamp_i32(landing.x + concertina->facing * leap_length(self->rules, self->tableau, concertina),
                  bounds.left, bounds.right);
    bool over_pit =
        concertina->body.deck == NO_THING &&
        level_ledge_under(self->rules->level, (Point){landing.x, landing.y - 3 * TILE}) == NO_LEDGE &&
        level_ledge_under(self->rules->level, landing) == NO_LEDGE;
    bool gusts = over_pit || (temperament_hunter_is_ready(self) &&
                              random_chance(&self->server->random, GUSTS_PER_THOUSAND));
    return (Intent){.pressed = gusts ? BUTTON_SECOND_MOVE : BUTTON_ATTACK};
}

static void concertina_act(const Rules *rules, Tableau *tableau, Actor *concertina, Intent intent)
{
    walker_act(rules, tableau, concertina, intent,
               (WalkerStyle){.attack = leap, .recover_ticks = 34, .second = gust});
}

const BehaviourCode CONCERTINA_BEHAVIOUR = {
    .think = concertina_think,
    .act = concertina_act,
    .second_move_is_harmless = true,
    .text = {.title = TR_LATER("Concertina"),
             .lesson = TR_LATER(
                 "It lands behind her with a ripple. Its gust blows her, and any cork, wherever you like."),
             .answer = TR_LATER("Jump its ripple. A bounce on it goes very high."),
             .captions = {TR_LATER("A Concertina squeezes down"), NULL,
                          TR_LATER("A Concertina draws breath: duck")},
             .moves = {{BUTTON_ATTACK, TR_LATER("leap over her")},
                       {BUTTON_SECOND_MOVE, TR_LATER("blow a gust")},
                       HOP_HINT}},
    .sounds = {.struck = "struck-bellows",
               .folded = "folded-bellows",
               .warning = {"bellows-squeeze", NULL, "bellows-breath"},
               .attack = {"bellows-leap", NULL, "bellows-gust"}},
    .placing = {.help = TR_LATER("Leaps over Tansy. A bounce on it throws her very high."),
                .area_width = 160,
                .walks = true},
};
