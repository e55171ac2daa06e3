#include "sim/booing.h"

#include "sim/behaviour.h"
#include "sim/tansy.h"

// Not every tick, so that `boo_at` seldom changes in a snapshot.
enum { CHECK_TICKS = 30 };
// A puppet this near to her is in the fight, whatever it does.
enum { CLOSE_ACROSS = PX(240), CLOSE_ABOVE = PX(170) };

void booing_start(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    if (actor->boo_at == 0)
        actor->boo_at = tableau->tick + rules->tuning->set_piece.boo_ticks;
}

static bool is_within_reach(const Rules *rules, const Tableau *tableau, const Actor *actor, Point gap)
{
    return abs_i32(gap.x) < CLOSE_ACROSS && abs_i32(gap.y) < CLOSE_ABOVE &&
           level_sight_clear(rules->level, box_centre(actor_box(rules, actor)),
                             box_centre(tansy_box(rules, &tableau->tansy)));
}

static bool begins_attack_on_her(const Rules *rules, const Tableau *tableau, const Actor *actor, Point gap)
{
    if (actor->pose != POSE_ATTACK || actor->pose_since != tableau->tick ||
        abs_i32(gap.x) > actor_type(rules, actor)->range)
        return false;
    return actor->aim == AIM_SECOND ? !actor_behaviour(rules, actor)->second_move_is_harmless
                                    : sign_i32(gap.x) != -actor->facing;
}

// Its time stands still while it makes for her, so that she cannot win by running away. That is measured by
// the ground that it has covered, which a twitch at the right moment does not fake.
static int32_t ticks_in_pursuit(const Rules *rules, const Actor *actor, const Mind *mind, Point gap)
{
    Fixed covered = (actor->body.at.x - mind->checked_x) * sign_i32(gap.x);
    return clamp_i32(covered / max_i32(actor_type(rules, actor)->speed, 1), 0, CHECK_TICKS);
}

static void boo_off(const Rules *rules, Tableau *tableau, Actor *actor)
{
    actor_set_pose(tableau, actor, POSE_FOLDED);
    actor->body.speed = (Point){0, 0};
    tableau_emit(tableau, EVENT_BOOED, box_centre(actor_box(rules, actor)), actor->type, 0);
    actor_record_defeat(rules, tableau, actor);
}

void booing_step(const Rules *rules, Tableau *tableau, Actor *actor, Mind *mind)
{
    if (actor->boo_at == 0)
        return;
    int32_t boo_ticks = rules->tuning->set_piece.boo_ticks;
    Point gap = point_minus(tableau->tansy.body.at, actor->body.at);
    bool checking = tableau->tick % CHECK_TICKS == 0;
    // No active puppet's card is 0, so this also holds the first time.
    bool hurt = actor->card != mind->checked_card;
    if (hurt || (checking && is_within_reach(rules, tableau, actor, gap)))
        mind->met_at = tableau->tick;

    if (mind->met_at == tableau->tick || begins_attack_on_her(rules, tableau, actor, gap))
        actor->boo_at = tableau->tick + boo_ticks;
    else if (checking)
        actor->boo_at += ticks_in_pursuit(rules, actor, mind, gap);
    // Or it could shoot for ever from where she cannot get at it.
    actor->boo_at = min_i32(actor->boo_at,
                            min_i32(tableau->tick + boo_ticks, mind->met_at + BOO_LIMIT_TIMES * boo_ticks));

    mind->checked_card = actor->card;
    if (checking || hurt)
        mind->checked_x = actor->body.at.x;
    if (tableau->tick >= actor->boo_at)
        boo_off(rules, tableau, actor);
}
