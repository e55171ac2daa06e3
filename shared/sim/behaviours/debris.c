// A piece of scenery that works loose overhead for the length of its warning, and falls through any boards.
#include "sim/behaviour.h"

#include "sim/attack.h"
#include "sim/body_collision.h"
#include "sim/machinery.h"
#include "sim/view.h"

static void debris_act(const Rules *rules, Tableau *tableau, Actor *piece, Intent intent)
{
    (void)intent;
    piece->aim = piece->id % AIM_COUNT; // picks its drawing
    if (piece->pose != POSE_ATTACK) {
        if (attack_warning_left_view(rules, tableau, piece)) {
            actor_set_pose(tableau, piece, POSE_GONE);
        } else if (actor_pose_ticks(tableau, piece) >= actor_type(rules, piece)->warn_ticks) {
            actor_set_pose(tableau, piece, POSE_ATTACK);
            tableau_emit(tableau, EVENT_ATTACK, piece->body.at, piece->type, piece->aim);
        }
        return;
    }
    body_fall(rules, &piece->body);
    body_fly(rules, tableau, &piece->body);
    Box box = actor_box(rules, piece);
    // Only its middle, or a wall beside her would shelter her.
    bool landed = stage_blocks(rules, tableau, box_standing(piece->body.at, 2, 2));
    if (landed)
        tableau_emit(tableau, EVENT_TORN, piece->body.at, NO_THING, 0);
    if (landed || box.top > view_box(tableau).bottom)
        actor_set_pose(tableau, piece, POSE_GONE);
}

const BehaviourCode DEBRIS_BEHAVIOUR = {
    .act = debris_act,
    .is_projectile = true,
    .text = {.captions = {TR_LATER("Scenery works loose overhead")}},
    .sounds = {.warning = {"flat-creak"}, .attack = {"scenery-falls"}},
};
