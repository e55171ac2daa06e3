// It swings across its area and sheds moths, and only a sandbag hurts it. It falls on Tansy and lies there,
// which is her chance; swoops at her head; or shakes down stars.
#include "sim/behaviour.h"

#include "sim/attack.h"
#include "sim/swing.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum { MOTH_LIMIT = 3, FLINCH_TICKS = 40, LYING_TICKS = 190, REST_TICKS = 70, FIRST_REST_TICKS = 150 };
enum { WARN_TICKS = 48, STAR_EVERY_TICKS = 22, STAR_COUNT = 3, LONGEST_ATTACK_TICKS = 150 };
enum { FALL_SPEED = PX(14), SWOOP_SPEED = PX(9), HAUL_SPEED = PX(7) };
enum { ROUSING_DISTANCE = 4 * TILE };
enum { DEEPEST_FALL = 6 * TILE, SWOOP_CLEARANCE = PX(12), SWOOP_OVERSHOOT = 5 * TILE };

// So that a player cannot keep it from every sandbag, it falls unasked after this many other attacks, or when
// it has been ready for this long.
enum { ATTACKS_BETWEEN_FALLS = 2, PATIENCE_TICKS = 180 };

// The swing's clock goes this far in a tick, and a player makes it one more or less.
enum { CLOCK_STEP = 2 };

enum { CLOCK, GOAL_X, GOAL_Y, UNASKED }; // in Actor.state

static int32_t swing_period(const Rules *rules, const Tableau *tableau, const Actor *moon)
{
    int32_t ticks = actor_scaled_ticks(rules, tableau, actor_type(rules, moon)->attack_ticks);
    return CLOCK_STEP * max_i32(ticks, TICKS_PER_SECOND);
}

static Point place_on_swing(const Rules *rules, const Tableau *tableau, const Actor *moon)
{
    return swing_place(rules, tableau, moon, moon->state[CLOCK], swing_period(rules, tableau, moon));
}

// True once it is there.
static bool move_toward(Actor *moon, Point goal, Fixed speed)
{
    Point way = point_minus(goal, moon->body.at);
    Fixed distance = point_distance(goal, moon->body.at);
    if (distance > speed)
        way = (Point){scale_i32(way.x, speed, distance), scale_i32(way.y, speed, distance)};
    moon->body.at = point_plus(moon->body.at, way);
    return distance <= speed;
}

static void shed(const Rules *rules, Tableau *tableau, const Actor *moon)
{
    const ActorType *type = actor_type(rules, moon);
    int32_t period = max_i32(actor_scaled_ticks(rules, tableau, type->reload_ticks), 1);
    int32_t moths = actors_spawned_by(tableau, moon->thing) - 1; // less the Moon itself
    if (tableau->tick % period != 0 || moths >= MOTH_LIMIT || type->sends == NO_ACTOR_TYPE)
        return;
    Point middle = box_centre(thing_box(rules, tableau, moon->thing));
    Actor *moth = actor_spawn(rules, tableau, type->sends, (Point){moon->body.at.x, middle.y},
                              moon->body.at.x < middle.x ? 1 : -1);
    if (moth) {
        moth->thing = moon->thing;
        tableau_emit(tableau, EVENT_ENTERED, moth->body.at, moth->type, 0);
    }
}

// The floor under her, unless that is a long way down.
static Point her_ground(const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    Fixed drop = body->footing == FOOTING_AIR ? level_drop_below(rules->level, body->at) : 0;
    return (Point){body->at.x, body->at.y + (drop <= DEEPEST_FALL ? drop : 0)};
}

// Moved back toward it by up to its own width, if that is enough.
static Point clear_of_walls(const Rules *rules, const Actor *moon, Point goal)
{
    const ActorType *type = actor_type(rules, moon);
    for (Fixed back = 0; back <= type->width; back += TILE / 4) {
        Point at = {goal.x - moon->facing * back, goal.y};
        if (!level_blocks(rules->level, box_standing(at, type->width, type->height)))
            return at;
    }
    return goal;
}

// Its goal is fixed now, so that the path that is drawn is the one that it takes.
static void warn(const Rules *rules, Tableau *tableau, Actor *moon, Aim aim)
{
    Point goal = her_ground(rules, tableau);
    moon->facing = actor_direction_to_tansy(tableau, moon);
    if (aim == AIM_LOW) {
        Box open = box_grown(view_open_box(tableau), -TILE, 0);
        goal = (Point){clamp_i32(goal.x + moon->facing * SWOOP_OVERSHOOT, open.left, open.right),
                       goal.y - rules->tuning->tansy.duck_height - SWOOP_CLEARANCE};
    }
    goal = clear_of_walls(rules, moon, goal);
    moon->state[GOAL_X] = goal.x;
    moon->state[GOAL_Y] = goal.y;
    actor_warn(rules, tableau, moon, aim);
}

// It leaves her alone until she first comes near its swing, so that she can rest at a door.
static bool is_roused(const Rules *rules, const Tableau *tableau, const Actor *moon)
{
    Box near = box_grown(thing_box(rules, tableau, moon->thing), ROUSING_DISTANCE, VIEW_HEIGHT);
    return actor_is_played(tableau, moon) || box_contains(near, tableau->tansy.body.at);
}

static void swing(const Rules *rules, Tableau *tableau, Actor *moon, Intent intent)
{
    int32_t push = intent_direction(intent) * sign_i32(moon->body.speed.x);
    moon->state[CLOCK] = (moon->state[CLOCK] + CLOCK_STEP + push) % swing_period(rules, tableau, moon);
    moon->body.at = place_on_swing(rules, tableau, moon);
    moon->state[UNASKED] = true;
    if (moon->ready_at == 0 && !is_roused(rules, tableau, moon))
        return;
    if (!actor_is_in_view(rules, tableau, moon) || tableau->tansy.state != TANSY_ON_STAGE)
        moon->ready_at = tableau->tick + FIRST_REST_TICKS;
    else if (moon->ready_at == 0)
        moon->ready_at = tableau->tick + (actor_is_played(tableau, moon) ? 0 : FIRST_REST_TICKS);
    if (tableau->tick < moon->ready_at)
        return;
    bool asked = intent.pressed & (BUTTON_ATTACK | BUTTON_SECOND_MOVE);
    if (!asked && tableau->tick - moon->ready_at < PATIENCE_TICKS)
        return;
    Aim aim = !asked || moon->attacks >= ATTACKS_BETWEEN_FALLS ? AIM_HIGH
              : intent.pressed & BUTTON_SECOND_MOVE            ? AIM_SECOND
              : intent.held & BUTTON_DUCK                      ? AIM_LOW
                                                               : AIM_HIGH;
    moon->state[UNASKED] = !asked;
    warn(rules, tableau, moon, aim);
}

static void finish_warning(const Rules *rules, Tableau *tableau, Actor *moon)
{
    if (attack_warning_left_view(rules, tableau, moon)) {
        actor_set_pose(tableau, moon, POSE_STAND);
    } else if (actor_pose_ticks(tableau, moon) >= WARN_TICKS) {
        actor_set_pose(tableau, moon, POSE_ATTACK);
        moon->attacks = moon->aim == AIM_HIGH ? 0 : min_i32(moon->attacks + 1, ATTACKS_BETWEEN_FALLS);
        tableau_emit(tableau, EVENT_ATTACK, box_centre(actor_box(rules, moon)), moon->type, moon->aim);
    }
}

static void attack(const Rules *rules, Tableau *tableau, Actor *moon)
{
    Point goal = {moon->state[GOAL_X], moon->state[GOAL_Y]};
    Point *at = &moon->body.at;
    int32_t ticks = actor_pose_ticks(tableau, moon);
    bool over = ticks >= LONGEST_ATTACK_TICKS;
    if (moon->aim == AIM_HIGH) {
        // Across and then down, so that it misses her whichever way she runs.
        if (abs_i32(goal.x - at->x) > TILE && !over) {
            at->x = approach_i32(at->x, goal.x, FALL_SPEED);
        } else if (move_toward(moon, goal, FALL_SPEED) || over) {
            actor_set_pose(tableau, moon, POSE_RECOVER);
            tableau_emit(tableau, EVENT_SANDBAG_LANDED, *at, 0, 0);
        }
        return;
    }
    if (moon->aim == AIM_LOW) {
        *at = (Point){approach_i32(at->x, goal.x, SWOOP_SPEED), approach_i32(at->y, goal.y, FALL_SPEED)};
        over |= at->x == goal.x && at->y == goal.y;
    } else {
        if (ticks % STAR_EVERY_TICKS == 1)
            actor_send(rules, tableau, moon, actor_type(rules, moon)->second_sends,
                       box_centre(actor_box(rules, moon)));
        over = ticks >= STAR_COUNT * STAR_EVERY_TICKS;
    }
    if (over)
        actor_set_pose(tableau, moon, POSE_ENTER);
}

// It is harmless until it is back on its swing. Each sandbag shortens its rest.
static void haul_up(const Rules *rules, Tableau *tableau, Actor *moon)
{
    if (!move_toward(moon, place_on_swing(rules, tableau, moon), HAUL_SPEED))
        return;
    int32_t rest = REST_TICKS / 2 + scale_i32(REST_TICKS, moon->card, actor_type(rules, moon)->card);
    actor_set_pose(tableau, moon, POSE_STAND);
    moon->ready_at = tableau->tick + actor_scaled_ticks(rules, tableau, rest);
}

static void moon_act(const Rules *rules, Tableau *tableau, Actor *moon, Intent intent)
{
    Point from = moon->body.at;
    if (moon->pose == POSE_STAND)
        swing(rules, tableau, moon, intent);
    else if (moon->pose == POSE_WARN)
        finish_warning(rules, tableau, moon);
    else if (moon->pose == POSE_ATTACK)
        attack(rules, tableau, moon);
    else if (moon->pose == POSE_ENTER)
        haul_up(rules, tableau, moon);
    else if (actor_pose_ticks(tableau, moon) >= (moon->pose == POSE_HURT ? FLINCH_TICKS : LYING_TICKS))
        actor_set_pose(tableau, moon, POSE_ENTER);
    moon->body.speed = point_minus(moon->body.at, from);
    moon->body.footing = moon->pose == POSE_RECOVER ? FOOTING_SOLID : FOOTING_AIR;
    if (moon->state[UNASKED])
        moon->flags &= ~ACTOR_CUED;
    shed(rules, tableau, moon);
}

// Stars or a swoop, and then a fall. It does not swoop at her while she is ducking.
static Intent moon_think(const Thinker *self)
{
    const Actor *moon = self->actor;
    if (moon->pose != POSE_STAND || self->tableau->tick < moon->ready_at)
        return (Intent){0};
    if (moon->attacks > 0)
        return (Intent){.pressed = BUTTON_ATTACK};
    bool has_stars = actor_type(self->rules, moon)->second_sends != NO_ACTOR_TYPE;
    if (has_stars && (self->tableau->tansy.ducking || random_below(&self->server->random, 2) == 0))
        return (Intent){.pressed = BUTTON_SECOND_MOVE};
    return (Intent){.held = BUTTON_DUCK, .pressed = BUTTON_ATTACK};
}

static int32_t moon_warn_ticks(const Tableau *tableau)
{
    (void)tableau;
    return WARN_TICKS;
}

const BehaviourCode MOON_BEHAVIOUR = {
    .think = moon_think,
    .act = moon_act,
    .weak_side = WEAK_NOWHERE,
    .attack_style = ATTACK_QUEUED,
    .warn_ticks = moon_warn_ticks,
    .text = {.title = TR_LATER("The Moth-eaten Moon"),
             .lesson = TR_LATER("Every third attack is a fall. Do not fall under a sandbag."),
             .answer = TR_LATER("Lure it down under a sandbag, and drop that on it."),
             .captions = {TR_LATER("The Moon’s rope slips: move"), TR_LATER("The Moon swings back: duck"),
                          TR_LATER("Stars rattle loose: move")},
             .moves = {{BUTTON_ATTACK, TR_LATER("fall on her")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("swoop at her head")},
                       {BUTTON_SECOND_MOVE, TR_LATER("shake down stars")}}},
    .sounds = {.struck = "struck-boss",
               .folded = "folded-boss",
               .warning = {"moon-slipping", "moon-creak", "stars-rattle"},
               .attack = {"moon-fall", "moon-swoop", "shed"}},
    .placing = {.help = TR_LATER("Swings across its rectangle, and falls on Tansy. Only a sandbag hurts it."),
                .area_width = 640,
                .floats = true},
};
