// It flies above her swing, and dives at her in an arc. A button brings it down. Its second move drops a bow.
#include "sim/attack.h"
#include "sim/body_collision.h"
#include "sim/decks.h"
#include "sim/keys.h"
#include "sim/lag_allowance.h"
#include "sim/tansy.h"
#include "sim/temperament.h"
#include "sim/view.h"
#include "sim/walker.h"

enum { HOVER_HEIGHT = PX(310), HOVER_ASIDE = PX(220), HOVER_SLACK = PX(24), NOTICE_DISTANCE = PX(640) };
enum { SHORTEST_DIVE = PX(60), DEEPEST_DIVE = PX(400), SKIM_HEIGHT = PX(8), FASTEST_DIVE = PX(32) };
enum { ENTER_TICKS = 40, RECOVER_TICKS = 16, BOW_TICKS = 12, DOWNED_TICKS = 70, SINK_SPEED = PX(7) };
enum { BOW_THROW_SPEED = PX(4), BOWS_PER_THOUSAND = 200 };
enum { FASTEST_THROW = PX(14), SHORTEST_THROW_TICKS = 12, LONGEST_THROW_TICKS = 60 };
enum { DIVE_SPEED }; // in Actor.state: downward, as the dive began

// Beside her, on the side that it is on; or with Tansy far off, in the middle of its area.
static Point station(const Thinker *self)
{
    const Actor *kite = self->actor;
    Point her = self->tableau->tansy.body.at;
    Box area = thing_box(self->rules, self->tableau, kite->thing);
    bool roams = self->mind->temperament == TEMPERAMENT_HUNTER || !actor_owns_spawn_point(self->rules, kite);
    if (!roams && point_distance(her, box_centre(area)) > NOTICE_DISTANCE)
        return box_centre(area);
    Fixed x = her.x - actor_direction_to_tansy(self->tableau, kite) * HOVER_ASIDE;
    Fixed floor = her.y + min_i32(level_drop_below(self->rules->level, her), HOVER_HEIGHT);
    return (Point){roams ? x : clamp_i32(x, area.left, area.right), floor - HOVER_HEIGHT};
}

static Intent kite_think(const Thinker *self)
{
    const Actor *kite = self->actor;
    if (kite->pose != POSE_STAND)
        return (Intent){0};
    Point her = self->tableau->tansy.body.at;
    Point away = point_minus(station(self), kite->body.at);
    bool under_ceiling = kite->body.speed.y == 0 && actor_pose_ticks(self->tableau, kite) > 1;
    bool aloft = away.y > -2 * HOVER_SLACK || under_ceiling;
    if (temperament_is_ready(self) && aloft && her.y > kite->body.at.y &&
        abs_i32(her.x - kite->body.at.x) < actor_type(self->rules, kite)->range &&
        level_sight_clear(self->rules->level, box_centre(actor_box(self->rules, kite)),
                          (Point){her.x, her.y - TILE})) {
        Intent intent = intent_toward(actor_direction_to_tansy(self->tableau, kite));
        bool bow =
            temperament_hunter_is_ready(self) && random_chance(&self->server->random, BOWS_PER_THOUSAND);
        intent.pressed = bow ? BUTTON_SECOND_MOVE : BUTTON_ATTACK;
        return intent;
    }
    return (Intent){.held = key_toward(away.x, HOVER_SLACK, BUTTON_LEFT, BUTTON_RIGHT) |
                            key_toward(away.y, HOVER_SLACK, BUTTON_JUMP, BUTTON_DUCK)};
}

static void steer(const Tableau *tableau, Actor *kite, Intent intent, Fixed speed)
{
    kite->body.speed = (Point){intent_direction(intent) * speed, intent_vertical(intent) * speed};
    if (kite->pose == POSE_STAND)
        kite->facing = actor_direction_to_tansy(tableau, kite);
}

// A parabola whose lowest point is where she is as it begins. False once it is over.
static bool dive(const Rules *rules, const Tableau *tableau, Actor *kite)
{
    const ActorType *type = actor_type(rules, kite);
    int32_t half = max_i32(type->attack_ticks / 2, 1);
    int32_t ticks = actor_pose_ticks(tableau, kite);
    if (ticks == 0) {
        Point way = point_minus(lag_allowance_target(rules, tableau, kite), kite->body.at);
        kite->body.speed.x =
            kite->facing *
            min_i32(clamp_i32(way.x * kite->facing, SHORTEST_DIVE, type->range) / half, FASTEST_DIVE);
        kite->state[DIVE_SPEED] =
            min_i32(2 * clamp_i32(way.y - SKIM_HEIGHT, 0, DEEPEST_DIVE) / half, FASTEST_DIVE);
    }
    Fixed first = clamp_i32(kite->state[DIVE_SPEED], 0, FASTEST_DIVE);
    kite->body.speed.y = first - scale_i32(first, 2 * clamp_i32(ticks, 0, 2 * half) + 1, 2 * half);
    return ticks < 2 * half;
}

// A player's bow is thrown to meet her, if she keeps going.
static Point throw_speed(const Rules *rules, const Tableau *tableau, const Actor *kite, const Actor *bow)
{
    if (!actor_makes_players_second_move(tableau, kite))
        return (Point){kite->facing * BOW_THROW_SPEED, 0};
    Fixed sink = max_i32(actor_type(rules, bow)->speed, PX(1));
    int32_t ticks = clamp_i32((tansy_box(rules, &tableau->tansy).top - bow->body.at.y) / sink,
                              SHORTEST_THROW_TICKS, LONGEST_THROW_TICKS);
    Fixed across = tansy_coast(rules, tableau, ticks + tableau->glove.lag_ticks).x - bow->body.at.x;
    return (Point){clamp_i32(across / ticks, -FASTEST_THROW, FASTEST_THROW), sink};
}

static bool drop_bow(const Rules *rules, Tableau *tableau, Actor *kite)
{
    kite->body.speed = (Point){0, 0};
    Point middle = box_centre(actor_box(rules, kite));
    Actor *bow = actor_pose_ticks(tableau, kite) == 0
                     ? actor_send(rules, tableau, kite, actor_type(rules, kite)->second_sends, middle)
                     : NULL;
    if (bow) {
        bow->body.speed = throw_speed(rules, tableau, kite, bow);
        bow->flags |= ACTOR_DODGED;
    }
    return actor_pose_ticks(tableau, kite) < BOW_TICKS;
}

static void step_pose(const Rules *rules, Tableau *tableau, Actor *kite, Intent intent)
{
    Point *speed = &kite->body.speed;
    if (kite->pose == POSE_WARN && !attack_step_warning(rules, tableau, kite, intent))
        steer(tableau, kite, intent, walker_speed(rules, tableau, kite));
    switch (kite->pose) {
    case POSE_STAND:
        steer(tableau, kite, intent, walker_speed(rules, tableau, kite));
        attack_try_warn(rules, tableau, kite, intent, true);
        break;
    case POSE_ENTER:
        actor_stand_after(tableau, kite, ENTER_TICKS);
        break;
    case POSE_ATTACK:
        if (!(kite->aim == AIM_SECOND ? drop_bow(rules, tableau, kite) : dive(rules, tableau, kite)))
            attack_end(rules, tableau, kite);
        break;
    case POSE_RECOVER:
        *speed = (Point){speed->x * 7 / 8, 0};
        actor_stand_after(tableau, kite, RECOVER_TICKS);
        break;
    case POSE_HURT:
        body_fall(rules, &kite->body);
        *speed = (Point){speed->x * 15 / 16, min_i32(speed->y, SINK_SPEED)};
        actor_stand_after(tableau, kite, DOWNED_TICKS);
        break;
    default:
        break;
    }
}

// It passes through boards unless it is down, and never flies out of the view's top or bottom.
static void kite_act(const Rules *rules, Tableau *tableau, Actor *kite, Intent intent)
{
    const ActorType *type = actor_type(rules, kite);
    step_pose(rules, tableau, kite, intent);
    Box open = view_open_box(tableau);
    Box own = actor_box(rules, kite);
    Point *speed = &kite->body.speed;
    // A blow lifts it even at the top, or it would not seem to have landed.
    if (kite->pose != POSE_HURT)
        speed->y = max_i32(speed->y, min_i32(open.top + TILE - own.top, 0));
    speed->y = min_i32(speed->y, max_i32(open.bottom - own.bottom, 0));
    body_move(rules, tableau, &kite->body,
              (Mover){.width = type->width, .height = type->height, .dropping = kite->pose != POSE_HURT});
}

static Reply kite_receive(Tableau *tableau, Actor *kite, Blow blow)
{
    (void)tableau;
    (void)kite;
    // One that is down already is not kept down by more buttons.
    return blow.kind == BLOW_BUTTON && blow.pose == POSE_HURT ? REPLY_SHRUGGED : REPLY_STAGGERED;
}

const BehaviourCode KITE_BEHAVIOUR = {
    .think = kite_think,
    .act = kite_act,
    .receive = kite_receive,
    .flies = true,
    .second_move_is_harmless = true,
    .text = {.title = TR_LATER("Kite"),
             .lesson = TR_LATER(
                 "Out of her reach until it dives, but a button brings it down. Tangle her in a bow first."),
             .answer = TR_LATER("Sling it, or swing as it dives."),
             .captions = {TR_LATER("A Kite tips to dive"), NULL, TR_LATER("A Kite shakes a bow loose")},
             .moves = {{BUTTON_ATTACK, TR_LATER("dive at her")},
                       {BUTTON_SECOND_MOVE, TR_LATER("drop a bow")},
                       {BUTTON_JUMP, TR_LATER("fly higher")}}},
    .sounds = {.struck = "struck-tissue",
               .folded = "folded-tissue",
               .warning = {"kite-flutter", NULL, "bow-shaken"},
               .attack = {"kite-dive", NULL, "bow-dropped"}},
    .placing = {.help = TR_LATER("Flies above Tansy's swing, and dives at her."),
                .area_width = 320,
                .floats = true},
};
