// The glove in Tansy's spare costume: a boss that moves as she does, and has her swing, plunge and sling,
// each with a warning. It loses a third of its card in each of three rounds. In the first it mirrors her,
// and buttons glance off it. From the second it parries on its feet, and overhead once bounced on; there its
// swings come in pairs. In the third it keeps to the rings, from which a button drops it, and its plunges and
// shots spread.
#include "sim/behaviour.h"

#include "sim/attack.h"
#include "sim/body_collision.h"
#include "sim/decks.h"
#include "sim/double.h"
#include "sim/hook.h"
#include "sim/keys.h"
#include "sim/lag_allowance.h"
#include "sim/tansy.h"

typedef enum { ROUND_MIRROR, ROUND_PARRYING, ROUND_FLYING, ROUND_COUNT } Round;

#define AIM_SWING AIM_HIGH
#define AIM_PLUNGE AIM_LOW
#define AIM_SLING AIM_SECOND

// Why it is in POSE_RECOVER or POSE_HURT.
typedef enum {
    REST_SWUNG,
    REST_SLUNG,
    REST_STUCK, // its parasol is, in the boards: after a plunge, or the second swing of a pair
    REST_BOUNCED,
    REST_DRIED,
    REST_STRUCK,
    REST_FLUSTERED, // between two rounds
    REST_BOWING,    // to the house, for a swing that landed, unless a player timed it
    REST_COUNT
} Rest;

static const int32_t REST_TICKS[REST_COUNT] = {
    [REST_SWUNG] = 40,  [REST_SLUNG] = 28,  [REST_STUCK] = 52,     [REST_BOUNCED] = 8,
    [REST_DRIED] = 100, [REST_STRUCK] = 24, [REST_FLUSTERED] = 90, [REST_BOWING] = 84};

enum {
    GRACE_TICKS = 46, // after it stops reeling: time to answer her blow
    WARY_TICKS = 60,
    PLAYED_REST_PERCENT = 75,
    SLING_TICKS = 6,
    LONGEST_PLUNGE_TICKS = 60,
    GRIP_TICKS = 200,
    PARRY_STAGGER_TICKS = 16,
    // With no attack for this long it forgets its line and stands open, so that a player cannot stall.
    DRIES_AFTER_TICKS = 7 * TICKS_PER_SECOND,
    IDLE_STEP_TICKS = 4,
};

enum { PLUNGE_SPEED = PX(17), STEERING_PERCENT = 60, PARRY_PUSH = PX(4), SLING_HEIGHT = PX(58) };

// Its own word of Actor.state, of which a snapshot carries 29 bits.

typedef struct {
    int32_t round, rest;
    int32_t grace_ticks, wary_ticks; // left
    int32_t idle_steps;              // since its last attack, in IDLE_STEP_TICKS
    bool is_losing;                  // it has a player, and is losing
    bool swings_again;               // this swing is the second of a pair
    bool expects_plunge;             // she has bounced on it, and not landed a swing since
    bool delayed;                    // its player held the last warning on
} Status;

static Status status_of(const Actor *actor)
{
    uint32_t word = (uint32_t)actor->state[DOUBLE_STATE_WORDS];
    return (Status){.round = min_i32((int32_t)(word & 3), ROUND_COUNT - 1),
                    .rest = min_i32((int32_t)(word >> 2 & 7), REST_COUNT - 1),
                    .grace_ticks = (int32_t)(word >> 5 & 127),
                    .wary_ticks = (int32_t)(word >> 12 & 63),
                    .idle_steps = (int32_t)(word >> 18 & 127),
                    .is_losing = word >> 25 & 1,
                    .swings_again = word >> 26 & 1,
                    .expects_plunge = word >> 27 & 1,
                    .delayed = word >> 28 & 1};
}

static void set_status(Actor *actor, Status status)
{
    actor->state[DOUBLE_STATE_WORDS] =
        status.round | status.rest << 2 | min_i32(status.grace_ticks, 127) << 5 | status.wary_ticks << 12 |
        min_i32(status.idle_steps, 127) << 18 | status.is_losing << 25 | status.swings_again << 26 |
        status.expects_plunge << 27 | status.delayed << 28;
}

static void rest_for(Actor *actor, Rest rest)
{
    Status status = status_of(actor);
    status.rest = (int32_t)rest;
    status.idle_steps = 0;
    set_status(actor, status);
}

// A player is no mirror. They have its guard from the first round, and recover sooner, since her blows need
// no warning.
static bool has_a_player(const Actor *actor)
{
    return (actor->flags & ACTOR_CUED) != 0;
}

static bool can_parry(const Actor *actor)
{
    return status_of(actor).round != ROUND_MIRROR || has_a_player(actor);
}

static int32_t rest_ticks(const Actor *actor)
{
    int32_t rest = status_of(actor).rest;
    bool after_an_attack = rest == REST_SWUNG || rest == REST_SLUNG || rest == REST_STUCK;
    return REST_TICKS[rest] * (after_an_attack && has_a_player(actor) ? PLAYED_REST_PERCENT : 100) / 100;
}

static bool is_grounded(const Actor *actor)
{
    return actor->body.footing != FOOTING_AIR;
}

// The AI.

enum {
    ARRIVED = PX(14),
    SWING_RANGE = PX(170),
    FENCING_DISTANCE = PX(130),
    PLUNGE_RANGE = PX(110),
    SAME_LEVEL = PX(70),
    MIRROR_PATIENCE_TICKS = 100,
    PAUSE_TICKS = 30,
    LEAST_HANG_TICKS = 120,
};

static Point gap_to_tansy(const Thinker *self)
{
    return point_minus(self->tableau->tansy.body.at, self->actor->body.at);
}

static Intent go_by(Fixed distance)
{
    return intent_toward(abs_i32(distance) > ARRIVED ? sign_i32(distance) : 0);
}

static Intent attack_with(const Thinker *self, Aim aim)
{
    Intent intent = attack_keys(aim, actor_direction_to_tansy(self->tableau, self->actor));
    intent.held |= aim != AIM_PLUNGE && double_is_hooked(self->actor) ? BUTTON_JUMP : 0;
    return intent;
}

static Aim aim_for_distance(const Thinker *self)
{
    Point gap = gap_to_tansy(self);
    if (abs_i32(gap.x) > SWING_RANGE || gap.y < -2 * SAME_LEVEL)
        return AIM_SLING;
    return gap.y > SAME_LEVEL || random_below(&self->server->random, 4) == 0 ? AIM_PLUNGE : AIM_SWING;
}

static bool has_waited(const Thinker *self, int32_t ticks)
{
    return self->actor->pose == POSE_STAND && self->tableau->tansy.state == TANSY_ON_STAGE &&
           self->tableau->tick >= self->actor->ready_at + ticks;
}

static Intent jumping(const Actor *actor, Intent intent)
{
    intent.held |= BUTTON_JUMP;
    intent.pressed |= is_grounded(actor) ? BUTTON_JUMP : 0;
    return intent;
}

// The glass stands in the middle of the room. It gives back each of her attacks as soon as it can.
static Intent mirror(const Thinker *self)
{
    static const Aim COPIES[SWING_COUNT] = {
        [SWING_AHEAD] = AIM_SWING, [SWING_PLUNGE] = AIM_PLUNGE, [SWING_SLING] = AIM_SLING};
    const Tansy *tansy = &self->tableau->tansy;
    int32_t swing = self->mind->copied_swing;
    if (has_waited(self, swing != SWING_NONE ? 0 : MIRROR_PATIENCE_TICKS)) {
        self->mind->copied_swing = SWING_NONE;
        return attack_with(self, swing != SWING_NONE ? COPIES[swing] : aim_for_distance(self));
    }
    Box room = self->rules->level->rooms[self->tableau->room].box;
    Intent intent = go_by(room.left + room.right - tansy->body.at.x - self->actor->body.at.x);
    return tansy_holds_jump(tansy) ? jumping(self->actor, intent) : intent;
}

// It keeps a parasol's length off, and steps from under a jump.
static Intent fence(const Thinker *self)
{
    const Actor *actor = self->actor;
    const Body *her = &self->tableau->tansy.body;
    Point gap = gap_to_tansy(self);
    int32_t way = actor_direction_to_tansy(self->tableau, actor);
    if (her->footing == FOOTING_AIR && gap.y < 0 && abs_i32(gap.x) < FENCING_DISTANCE)
        return intent_toward(-way);
    if (has_waited(self, abs_i32(gap.x) < SWING_RANGE ? PAUSE_TICKS : 2 * PAUSE_TICKS))
        return attack_with(self, aim_for_distance(self));
    Intent intent = intent_toward(abs_i32(gap.x) > FENCING_DISTANCE || actor->facing != way ? way : 0);
    if (gap.y > SAME_LEVEL && her->footing != FOOTING_AIR && body_can_drop(self->rules, &actor->body))
        return (Intent){.held = BUTTON_DUCK, .pressed = BUTTON_JUMP};
    bool climbs = gap.y < -SAME_LEVEL && her->footing != FOOTING_AIR && abs_i32(gap.x) < SWING_RANGE;
    return climbs ? jumping(actor, intent) : intent;
}

// How far it is across to the ring that is furthest from her, or else to her.
static Fixed way_to_a_ring(const Thinker *self)
{
    Point her = self->tableau->tansy.body.at;
    Fixed goal = her.x;
    Fixed best = INT32_MIN;
    ThingList around = level_things_around(self->rules->level, self->actor->body.at);
    for (const int32_t *at = around.things; at < around.things + around.count; at++) {
        const Thing *ring = &self->rules->level->things[*at];
        Fixed x = box_centre(thing_box(self->rules, self->tableau, *at)).x;
        Fixed worth = abs_i32(x - her.x) / 2 - abs_i32(x - self->actor->body.at.x);
        if (ring->kind == THING_RING && ring->room == self->tableau->room && worth > best) {
            best = worth;
            goal = x;
        }
    }
    return goal - self->actor->body.at.x;
}

// From a ring it slings at her, and then flings itself over her to plunge.
static Intent fly(const Thinker *self)
{
    const Actor *actor = self->actor;
    Point gap = gap_to_tansy(self);
    if (double_is_hooked(actor)) {
        bool is_time = double_hooked_ticks(actor) > LEAST_HANG_TICKS;
        if (is_time && sign_i32(actor->body.speed.x) == sign_i32(gap.x) && actor->body.speed.y < 0)
            return go_by(gap.x);
        if (!is_time && has_waited(self, PAUSE_TICKS))
            return attack_with(self, AIM_SLING);
        // It steadies itself to shoot, which is her chance, and only then works up a swing.
        int32_t way = actor->body.speed.x < 0 ? -1 : 1;
        return jumping(actor, intent_toward(is_time ? way : -way));
    }
    if (!is_grounded(actor) && abs_i32(gap.x) < PLUNGE_RANGE && gap.y > SAME_LEVEL && has_waited(self, 0))
        return attack_with(self, AIM_PLUNGE);
    if (!is_grounded(actor) && has_waited(self, 0) && actor->body.speed.y >= 0)
        return jumping(actor, go_by(gap.x));
    if (has_waited(self, 4 * PAUSE_TICKS))
        return attack_with(self, aim_for_distance(self));
    Fixed to_ring = way_to_a_ring(self);
    return abs_i32(to_ring) < SWING_RANGE || !is_grounded(actor) ? jumping(actor, go_by(to_ring))
                                                                 : go_by(to_ring);
}

static Intent costume_think(const Thinker *self)
{
    const Actor *actor = self->actor;
    if (self->tableau->tansy.swing != SWING_NONE)
        self->mind->copied_swing = self->tableau->tansy.swing;
    if (actor->pose == POSE_WARN && actor->aim == AIM_PLUNGE)
        return go_by(gap_to_tansy(self).x);
    if (actor->pose == POSE_WARN && actor->aim == AIM_SWING)
        return intent_toward(gap_to_tansy(self).x * actor->facing > FENCING_DISTANCE ? actor->facing : 0);
    if (actor->pose != POSE_STAND)
        return (Intent){0};
    Round round = (Round)status_of(actor).round;
    if (round == ROUND_FLYING)
        return fly(self);
    // It cannot crouch in that dress, so it comes to find her.
    return round == ROUND_MIRROR && !self->tableau->tansy.ducking ? mirror(self) : fence(self);
}

// Its moves.

// A pit only sends it back to where it came on.
static void move(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    // It is no lower for ducking, so that key only drops it through a board.
    if (is_grounded(actor) && !(intent.pressed & BUTTON_JUMP))
        intent.held &= (uint16_t)~BUTTON_DUCK;
    if (double_is_hooked(actor) && double_hooked_ticks(actor) >= GRIP_TICKS)
        double_let_go(actor);
    if (double_move(rules, tableau, actor, intent))
        return;
    actor->body = (Body){.at = box_feet(thing_box(rules, tableau, actor->thing))};
    actor_set_pose(tableau, actor, POSE_RECOVER);
    rest_for(actor, REST_DRIED);
}

// While it is busy it neither turns nor lets go of its ring.
static void move_busily(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    int32_t facing = actor->facing;
    if (double_is_hooked(actor))
        intent = (Intent){.held = BUTTON_JUMP};
    move(rules, tableau, actor, intent);
    actor->facing = facing;
}

static void slide(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    body_move(rules, tableau, &actor->body, (Mover){.width = type->width, .height = type->height});
}

// It lets go of any ring, and stands open.
static void dry(Tableau *tableau, Actor *actor)
{
    double_let_go(actor);
    actor_set_pose(tableau, actor, POSE_RECOVER);
    rest_for(actor, REST_DRIED);
    tableau_emit(tableau, EVENT_RUN_DOWN, actor->body.at, 0, 0);
}

static void stand(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (status_of(actor).idle_steps * IDLE_STEP_TICKS >= DRIES_AFTER_TICKS) {
        dry(tableau, actor);
        return;
    }
    Fixed speed = actor->body.speed.x;
    if (!attack_try_warn(rules, tableau, actor, intent, true)) {
        move(rules, tableau, actor, intent);
        // One that is not going anywhere keeps its guard to her.
        if (!actor_is_played(tableau, actor) && actor->body.speed.x == 0)
            actor->facing = actor_direction_to_tansy(tableau, actor);
        return;
    }
    actor->body.speed.x = speed;
    if (actor->aim != AIM_SLING)
        double_let_go(actor);
    if (actor->aim == AIM_PLUNGE && is_grounded(actor)) {
        actor->body.speed.y = -rules->tuning->tansy.jump_speed;
        actor->body.footing = FOOTING_AIR;
    }
}

// It hangs under its parasol before a plunge, and drifts more slowly than she runs.
static void warn(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Status status = status_of(actor);
    status.delayed = actor_pose_ticks(tableau, actor) >= actor_type(rules, actor)->warn_ticks;
    set_status(actor, status);
    if (actor->aim == AIM_PLUNGE) {
        Fixed fastest = rules->tuning->tansy.run_speed * STEERING_PERCENT / 100;
        actor->body.speed.x = clamp_i32(actor->body.speed.x, -fastest, fastest);
        intent = (Intent){.held = (intent.held & (BUTTON_LEFT | BUTTON_RIGHT)) | BUTTON_JUMP};
    } else if (actor->aim == AIM_SLING && is_grounded(actor)) {
        intent = (Intent){0};
    }
    move_busily(rules, tableau, actor, intent);
}

static void finish(const Rules *rules, Tableau *tableau, Actor *actor, Rest rest)
{
    attack_end(rules, tableau, actor);
    rest_for(actor, rest);
    actor->ready_at = max_i32(has_a_player(actor) ? 0 : actor->ready_at, tableau->tick + rest_ticks(actor));
}

// Since this attack began.
static bool has_hurt_her(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    int32_t hurt_at = tableau->tansy.grace_until - rules->tuning->tansy.grace_ticks;
    return hurt_at <= tableau->tick && tableau->tick - hurt_at <= actor_pose_ticks(tableau, actor);
}

// In the second round, its AI follows a miss with another swing, and is open only after that.
static bool try_swinging_again(const Rules *rules, Tableau *tableau, Actor *actor)
{
    Status status = status_of(actor);
    if (status.round != ROUND_PARRYING || status.swings_again || has_a_player(actor) ||
        has_hurt_her(rules, tableau, actor))
        return false;
    status.swings_again = true;
    set_status(actor, status);
    actor->facing = actor_direction_to_tansy(tableau, actor);
    actor_warn(rules, tableau, actor, AIM_SWING);
    return true;
}

static void swing(const Rules *rules, Tableau *tableau, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    if (actor_pose_ticks(tableau, actor) >= type->attack_ticks) {
        actor->body.speed.x /= 2;
        if (try_swinging_again(rules, tableau, actor))
            return;
        bool bows = has_hurt_her(rules, tableau, actor) && !status_of(actor).delayed;
        Rest rest = status_of(actor).swings_again ? REST_STUCK : REST_SWUNG;
        finish(rules, tableau, actor, bows ? REST_BOWING : rest);
        return;
    }
    actor->body.speed =
        (Point){actor->facing * lag_allowance_attack_speed(tableau, actor, type->attack_speed),
                is_grounded(actor) ? PX(1) : 0};
    slide(rules, tableau, actor);
}

static void bounce(const Rules *rules, Tableau *tableau, Actor *actor)
{
    finish(rules, tableau, actor, REST_BOUNCED);
    actor->body.speed.y = -rules->tuning->parasol.bounce_speed;
    actor->body.footing = FOOTING_AIR;
    double_regain_grip(actor);
}

static void plunge(const Rules *rules, Tableau *tableau, Actor *actor)
{
    int32_t ticks = actor_pose_ticks(tableau, actor);
    if (ticks > 0 && box_overlaps(actor_box(rules, actor), tansy_box(rules, &tableau->tansy))) {
        bounce(rules, tableau, actor);
    } else if (!is_grounded(actor) && ticks < LONGEST_PLUNGE_TICKS) {
        double_let_go(actor);
        actor->body.speed = (Point){0, PLUNGE_SPEED};
        slide(rules, tableau, actor);
    } else if (status_of(actor).round == ROUND_FLYING && is_grounded(actor)) {
        int32_t ripple = actor_type(rules, actor)->sends;
        Fixed lift = ripple == NO_ACTOR_TYPE ? 0 : rules->cast->types[ripple].height / 2 + PX(1);
        for (int32_t way = -1; way <= 1; way += 2)
            actor_shoot(rules, tableau, actor, ripple, point_minus(actor->body.at, (Point){0, lift}),
                        (Point){way * FIXED_ONE, 0});
        tableau_emit(tableau, EVENT_SLAM, actor->body.at, actor->type, 0);
        bounce(rules, tableau, actor);
    } else {
        finish(rules, tableau, actor, REST_STUCK);
    }
}

// A level shot goes at her head, and can be ducked. One from above goes at her middle.
static void shoot(const Rules *rules, Tableau *tableau, Actor *actor)
{
    enum { SPREAD_DIVISOR = 3 };
    Point gap = point_minus(tableau->tansy.body.at, actor->body.at);
    gap.y += gap.y > SAME_LEVEL ? SLING_HEIGHT / 2 : 0;
    Fixed distance = point_distance(gap, (Point){0, 0});
    bool is_behind = gap.x * actor->facing < -TILE && !double_is_hooked(actor);
    Point way = is_behind || distance < TILE
                    ? (Point){actor->facing * FIXED_ONE, 0}
                    : (Point){scale_i32(FIXED_ONE, gap.x, distance), scale_i32(FIXED_ONE, gap.y, distance)};
    int32_t spread = status_of(actor).round == ROUND_FLYING;
    for (int32_t side = -spread; side <= spread; side++)
        actor_shoot(rules, tableau, actor, actor_type(rules, actor)->second_sends,
                    point_minus(actor->body.at, (Point){0, SLING_HEIGHT}),
                    (Point){way.x - side * way.y / SPREAD_DIVISOR, way.y + side * way.x / SPREAD_DIVISOR});
}

static void sling(const Rules *rules, Tableau *tableau, Actor *actor)
{
    if (actor_pose_ticks(tableau, actor) == 0)
        shoot(rules, tableau, actor);
    move_busily(rules, tableau, actor, (Intent){0});
    if (actor->pose == POSE_ATTACK && actor_pose_ticks(tableau, actor) >= SLING_TICKS)
        finish(rules, tableau, actor, REST_SLUNG);
}

// It hops back from a blow, and takes longer over the one that ends a round.
static void begin_to_reel(const Rules *rules, Tableau *tableau, Actor *actor)
{
    const ParasolTuning *parasol = &rules->tuning->parasol;
    actor->facing = actor_direction_to_tansy(tableau, actor);
    actor->body.speed = (Point){-actor->facing * parasol->knockback_speed, -parasol->knockback_lift};
    actor->body.footing = FOOTING_AIR;
    actor->ready_at = tableau->tick;
    double_let_go(actor);
}

static void recover(const Rules *rules, Tableau *tableau, Actor *actor)
{
    if (actor->pose == POSE_HURT && !is_grounded(actor)) {
        body_fall(rules, &actor->body);
        slide(rules, tableau, actor);
    } else {
        move_busily(rules, tableau, actor, (Intent){0});
    }
    if (actor_pose_ticks(tableau, actor) >= rest_ticks(actor))
        actor_set_pose(tableau, actor, POSE_STAND);
}

// Whether her swing has just hurt nobody.
static bool swings_blindly(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    return tansy_blow_just_ended(rules, tableau) &&
           (tansy->swing_struck == 0 || tableau->tick < tansy->stagger_until);
}

// Whether it has a smaller share of its card left than she has of hers, counting all her takes.
static bool is_losing(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    int32_t full = tansy_full_card(rules, &tableau->run);
    int64_t hers = (int64_t)max_i32(tableau->run.takes - 1, 0) * full + tableau->tansy.card;
    return (int64_t)actor->card * full * rules->tuning->tansy.takes < hers * actor_type(rules, actor)->card;
}

static void update_status(const Rules *rules, Tableau *tableau, Actor *actor)
{
    int32_t full = actor_type(rules, actor)->card;
    int32_t round = clamp_i32((full - actor->card) * ROUND_COUNT / max_i32(full, 1), 0, ROUND_FLYING);
    Status status = status_of(actor);
    bool was_struck = actor->pose == POSE_HURT && (actor->flags & ACTOR_KNOCKED);
    bool moves_on = round > status.round;
    status.round = round;
    status.grace_ticks = max_i32(status.grace_ticks - 1, 0);
    status.wary_ticks = swings_blindly(rules, tableau) ? WARY_TICKS : max_i32(status.wary_ticks - 1, 0);
    status.idle_steps += tableau->tansy.state == TANSY_ON_STAGE && !(actor->flags & ACTOR_ENTERING) &&
                         tableau->tick % IDLE_STEP_TICKS == 0;
    status.is_losing = has_a_player(actor) && is_losing(rules, tableau, actor);
    status.swings_again &= actor->pose == POSE_WARN || actor->pose == POSE_ATTACK;
    if (was_struck || moves_on) {
        actor->flags &= ~ACTOR_KNOCKED;
        actor_set_pose(tableau, actor, POSE_HURT);
        begin_to_reel(rules, tableau, actor);
        status.rest = moves_on ? REST_FLUSTERED : REST_STRUCK;
        status.grace_ticks = REST_TICKS[status.rest] + GRACE_TICKS;
        status.idle_steps = 0;
    }
    if (moves_on)
        tableau_emit(tableau, EVENT_RUN_DOWN, actor->body.at, 0, 0);
    set_status(actor, status);
}

static void costume_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    update_status(rules, tableau, actor);
    if (actor->ready_at == 0)
        actor->ready_at = tableau->tick;
    if (actor->pose == POSE_WARN)
        attack_step_warning(rules, tableau, actor, intent);
    if (actor->pose == POSE_STAND)
        stand(rules, tableau, actor, intent);
    else if (actor->pose == POSE_WARN)
        warn(rules, tableau, actor, intent);
    else if (actor->pose != POSE_ATTACK)
        recover(rules, tableau, actor);
    else
        (actor->aim == AIM_SWING ? swing : actor->aim == AIM_PLUNGE ? plunge : sling)(rules, tableau, actor);
    // Its guard is the parasol, and not a played puppet's.
    actor->flags &= ~ACTOR_BRACED;
}

// Her blows.

// After a blind swing it expects the next, and is ready on both sides, whatever else it is doing.
static bool is_wary(const Actor *actor)
{
    bool is_bowing = actor->pose == POSE_RECOVER && status_of(actor).rest == REST_BOWING;
    return can_parry(actor) && status_of(actor).wary_ticks > 0 && actor->pose != POSE_HURT && !is_bowing;
}

// Otherwise the parasol can do only one thing at a time.
static bool is_on_guard(const Actor *actor, int32_t pose)
{
    return is_wary(actor) || (can_parry(actor) && is_grounded(actor) &&
                              (pose == POSE_STAND || (pose == POSE_WARN && actor->aim == AIM_SWING)));
}

static bool parries_in_front(const Actor *actor, int32_t pose)
{
    return is_on_guard(actor, pose) || (pose == POSE_ATTACK && actor->aim == AIM_SWING);
}

// One bounce on its head is all that it allows, until she has fenced with it.
static bool parries_overhead(const Actor *actor, int32_t pose)
{
    return status_of(actor).expects_plunge && can_parry(actor) && parries_in_front(actor, pose);
}

static void learn_from(Actor *actor, BlowKind kind)
{
    Status status = status_of(actor);
    status.expects_plunge = kind == BLOW_PLUNGE || (status.expects_plunge && kind != BLOW_PARASOL);
    set_status(actor, status);
}

static bool is_untouchable(const Actor *actor)
{
    return status_of(actor).grace_ticks > 0 || actor->pose == POSE_HURT;
}

static bool glances_off(const Actor *actor, BlowKind kind)
{
    return kind == BLOW_BUTTON && !can_parry(actor);
}

static bool costume_is_open_to(const Actor *actor, BlowKind kind)
{
    return !is_untouchable(actor) && !glances_off(actor, kind) &&
           !(kind == BLOW_PLUNGE ? parries_overhead : parries_in_front)(actor, actor->pose);
}

// A parry throws her off balance, and it may answer at once.
static Reply costume_receive(Tableau *tableau, Actor *actor, Blow blow)
{
    // What it drops itself, it knows to step out of.
    if (blow.cued || is_untouchable(actor))
        return REPLY_MISSED;
    bool is_covered = (blow.kind == BLOW_PARASOL || blow.kind == BLOW_BUTTON) &&
                      (blow.way != blow.facing || is_wary(actor));
    if (glances_off(actor, blow.kind) || (blow.kind == BLOW_PLUNGE && parries_overhead(actor, blow.pose)))
        return REPLY_PARRIED;
    if (blow.kind == BLOW_BUTTON && double_is_hooked(actor)) {
        dry(tableau, actor);
        return REPLY_SHRUGGED;
    }
    if (!is_covered || !parries_in_front(actor, blow.pose)) {
        learn_from(actor, blow.kind);
        return blow.kind == BLOW_BUTTON ? REPLY_SHRUGGED : REPLY_STAGGERED;
    }
    if (blow.kind == BLOW_PARASOL) {
        Tansy *tansy = &tableau->tansy;
        tansy->body.speed.x = -blow.way * PARRY_PUSH;
        tansy->stagger_until = max_i32(tansy->stagger_until, tableau->tick + PARRY_STAGGER_TICKS);
        actor->ready_at = min_i32(actor->ready_at, max_i32(tableau->tick - PAUSE_TICKS, 1));
    }
    return REPLY_PARRIED;
}

// The first rewards a player's timing, and the second keeps the fight close.
static int32_t costume_extra_damage(const Actor *actor)
{
    enum { DELAYED_DAMAGE = 1, LOSING_DAMAGE = 2 };
    Status status = status_of(actor);
    return DELAYED_DAMAGE * status.delayed + LOSING_DAMAGE * status.is_losing;
}

// What is shown.

static const char *special_animation(const Actor *actor)
{
    static const char *const RESTS[REST_COUNT] = {[REST_BOUNCED] = "jump",
                                                  [REST_DRIED] = "dried",
                                                  [REST_FLUSTERED] = "flustered",
                                                  [REST_BOWING] = "bow"};
    if (actor->pose == POSE_HURT || actor->pose == POSE_RECOVER)
        return RESTS[status_of(actor).rest];
    return actor->pose == POSE_STAND && double_is_gliding(actor) ? "glide" : NULL;
}

static BossCondition costume_condition(const Rules *rules, const Actor *actor)
{
    static const char *const ANSWERS[ROUND_COUNT] = {
        [ROUND_MIRROR] = TR_LATER("It copies you. Strike, then dodge your own blow."),
        [ROUND_PARRYING] = TR_LATER("It has learnt your part. Never swing blind: let it miss twice."),
        [ROUND_FLYING] = TR_LATER("Jump its ripples. Sling it off its ring, or go up after it."),
    };
    const char *answer = has_a_player(actor)
                             ? TR_LATER("Let it miss, then strike. It hits harder while it is losing.")
                             : ANSWERS[status_of(actor).round];
    return (BossCondition){.animation = double_is_hooked(actor)                ? "hang"
                                        : parries_overhead(actor, actor->pose) ? "shelter"
                                        : is_on_guard(actor, actor->pose)      ? "guard"
                                                                               : NULL,
                           .answer = answer,
                           .instead = special_animation(actor),
                           .ring = double_ring(rules->level, actor),
                           .is_untouchable = is_untouchable(actor)};
}

const BehaviourCode UNDERSTUDY_IN_COSTUME_BEHAVIOUR = {
    .think = costume_think,
    .act = costume_act,
    .receive = costume_receive,
    .is_open_to = costume_is_open_to,
    .extra_damage = costume_extra_damage,
    .condition = costume_condition,
    .ends_stage = true,
    .is_the_glove = true,
    .is_double = true,
    .kept_phases = ROUND_COUNT,
    .attack_style = ATTACK_RANGED,
    .text = {.title = TR_LATER("The Understudy"),
             .lesson = TR_LATER("Run, jump, glide and hook as she does. Keep attacking, or you will dry."),
             .captions = {[AIM_SWING] = TR_LATER("A parasol is drawn back: jump"),
                          [AIM_PLUNGE] = TR_LATER("A plunge is coming: move"),
                          [AIM_SLING] = TR_LATER("A sling creaks")},
             .moves = {{BUTTON_ATTACK, TR_LATER("swing")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("plunge")},
                       {BUTTON_SECOND_MOVE, TR_LATER("sling a button")}}},
    .sounds =
        {.struck = "struck-glove",
         .folded = "folded-glove",
         .warning = {[AIM_SWING] = "glove-breath", [AIM_PLUNGE] = "glove-leap", [AIM_SLING] = "sling-drawn"},
         .attack = {[AIM_SWING] = "glove-lunge", [AIM_PLUNGE] = "glove-lunge", [AIM_SLING] = "sling"}},
    .scene = {.tag_colour = 0x6B2747},
    .placing = {.help = TR_LATER("Fights with Tansy’s own moves. Folding it clears the stage."),
                .area_width = 80},
};
