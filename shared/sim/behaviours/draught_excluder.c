// A knitted sea serpent. The actor is its head, which keeps to its rectangle; its humps are coils, which are
// machines. It lunges, blows a draught, and spits wool that tangles. It comes apart in three phases:
//
//   rearing      at one end, out of reach from the floor. A swing from a coil loosens its first eye,
//                and it dives and comes up at the other end
//   prowling     lower, with its cap pulled down. Only a bounce from above loosens its second eye
//   unravelling  blind, with its loose end snagged on a ring. It unravels while she hangs from that
#include "sim/attack.h"
#include "sim/behaviour.h"
#include "sim/decks.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

// In Actor.state. Its home is where it lunges from, and the mark is where it lunges to.
enum { PHASE, HOME_X, MARK_X, MARK_Y };
typedef enum { REARING, PROWLING, UNRAVELLING, SERPENT_PHASE_COUNT } SerpentPhase;

enum {
    END_ROOM = PX(140),
    SWAY = PX(30),
    PROWLING_DROP = PX(150),
    PROWLING_GAP = PX(260),
    STEP_LIMIT = PX(60)
};
enum { REEL_TICKS = 24, DIVE_TICKS = 26, SUBMERGED_TICKS = 20, SURFACE_TICKS = 34 };
enum {
    MARK_LEAD_TICKS = 24,
    LATE_MARK_LEAD_TICKS = 20,
    WITHDRAW_TICKS = 30,
    SPIT_TICKS = 20,
    REST_TICKS = 14
};
enum {
    SLOWNESS_TICKS = 50,
    SURFACED_REST_TICKS = 10,
    PATIENCE_TICKS = 150,
    SNAG_TICKS = 45,
    TUG_TICKS = 45,
    TUGS_PER_RING = 3
};
enum { WOOL_FLIGHT_TICKS = 44, WOOL_SPREAD = PX(170), WOOL_LIFT = PX(7), FASTEST_WOOL = PX(20) };
enum { DRAUGHTS_PER_THOUSAND = 200, WOOL_PER_THOUSAND = 450 };

static Box area_of(const Rules *rules, const Tableau *tableau, const Actor *head)
{
    return thing_box(rules, tableau, head->thing);
}

// The ring that its loose end would be on, or NO_THING. It moves to the next one as each row comes undone.
static int32_t snagged_ring(const Rules *rules, const Actor *head)
{
    enum { RING_CAP = 8 };
    int32_t rings[RING_CAP];
    int32_t count = 0;
    Box area = box_grown(rules->level->things[head->thing].box, 0, 4 * TILE);
    ThingList around = level_things_around(rules->level, box_centre(area));
    for (int32_t at = 0; at < around.count && count < RING_CAP; at++) {
        const Thing *thing = &rules->level->things[around.things[at]];
        if (thing->kind == THING_RING && !thing->second_house_only && box_overlaps(thing->box, area))
            rings[count++] = around.things[at];
    }
    return count == 0 ? NO_THING : rings[max_i32(head->card - 1, 0) / TUGS_PER_RING % count];
}

// With no ring to snag on, it prowls to the end.
static SerpentPhase phase_by_card(const Rules *rules, const Actor *head)
{
    int32_t full = actor_type(rules, head)->card;
    int32_t phases_won = (full - head->card) / max_i32(full / SERPENT_PHASE_COUNT, 1);
    if (phases_won == 0)
        return REARING;
    return phases_won == 1 || snagged_ring(rules, head) == NO_THING ? PROWLING : UNRAVELLING;
}

// Where it comes up, at the end on that side.
static Fixed end_x(Box area, int32_t side)
{
    return box_centre(area).x + side * max_i32((area.right - area.left) / 2 - END_ROOM, 0);
}

static int32_t side_of(Box area, const Actor *head)
{
    return head->state[HOME_X] < box_centre(area).x ? -1 : 1;
}

static Point home_of(const Rules *rules, const Tableau *tableau, const Actor *head)
{
    Box area = area_of(rules, tableau, head);
    Fixed y =
        area.top + actor_type(rules, head)->height + (head->state[PHASE] == PROWLING ? PROWLING_DROP : 0);
    return (Point){clamp_i32(head->state[HOME_X], area.left, area.right), min_i32(y, area.bottom)};
}

// It covers an even share of the way in each of the ticks that are left.
static void head_for(Actor *head, Point place, int32_t ticks_left)
{
    Point way = point_minus(place, head->body.at);
    int32_t ticks = max_i32(ticks_left, 1);
    head->body.speed = (Point){clamp_i32(way.x / ticks, -STEP_LIMIT, STEP_LIMIT),
                               clamp_i32(way.y / ticks, -STEP_LIMIT, STEP_LIMIT)};
}

// The platform whose travel ends nearest to its head.
static int32_t nearest_platform(const Rules *rules, const Tableau *tableau, const Actor *head)
{
    Point home = home_of(rules, tableau, head);
    int32_t found = NO_THING;
    Fixed least = INT32_MAX;
    ThingList around = level_things_around(rules->level, home);
    for (const int32_t *index = around.things; index < around.things + around.count; index++) {
        const Thing *thing = &rules->level->things[*index];
        if (machine_of(thing->kind)->floor != FLOOR_PLATFORM || !thing_enabled(rules, tableau, *index))
            continue;
        Fixed distance = point_distance(home, point_plus(box_centre(thing->box), thing->travel));
        found = distance < least ? *index : found;
        least = min_i32(distance, least);
    }
    return found;
}

static int32_t serpent_foothold(const Rules *rules, const Tableau *tableau, const Actor *head)
{
    return head->state[PHASE] == UNRAVELLING ? snagged_ring(rules, head)
                                             : nearest_platform(rules, tableau, head);
}

// ---- Its AI ----

static Intent serpent_think(const Thinker *self)
{
    const Actor *head = self->actor;
    const Tansy *tansy = &self->tableau->tansy;
    if (head->pose != POSE_STAND || self->tableau->tick < head->ready_at)
        return (Intent){0};
    // Wool is followed up, and a draught is for when she has something to be blown off.
    bool tangled = self->tableau->tick < tansy->tangled_until;
    bool aloft = tansy->body.footing != FOOTING_SOLID;
    Random *random = &self->server->random;
    if (!tangled && head->aim != AIM_LOW && aloft && random_chance(random, DRAUGHTS_PER_THOUSAND))
        return (Intent){.held = BUTTON_DUCK, .pressed = BUTTON_ATTACK};
    bool spits = !tangled && head->aim == AIM_HIGH && random_chance(random, WOOL_PER_THOUSAND);
    return (Intent){.pressed = spits ? BUTTON_SECOND_MOVE : BUTTON_ATTACK};
}

// ---- Its moves ----

static void stand(const Rules *rules, Tableau *tableau, Actor *head, Intent intent)
{
    Box area = area_of(rules, tableau, head);
    bool roams = head->state[PHASE] == PROWLING;
    Fixed end = end_x(area, side_of(area, head));
    // Prowling, it keeps near her whoever plays it, and so cannot hide where no coil reaches.
    bool closes_in = roams && abs_i32(tableau->tansy.body.at.x - head->body.at.x) > PROWLING_GAP;
    int32_t way = closes_in ? actor_direction_to_tansy(tableau, head) : intent_direction(intent);
    Fixed x = home_of(rules, tableau, head).x +
              way * actor_scaled_speed(rules, tableau, actor_type(rules, head)->speed);
    head->state[HOME_X] =
        roams ? clamp_i32(x, end_x(area, -1), end_x(area, 1)) : clamp_i32(x, end - SWAY, end + SWAY);
    head_for(head, home_of(rules, tableau, head), 1);
    head->facing = actor_direction_to_tansy(tableau, head);
    // It always attacks toward her, cannot draw its warning out, and like any boss has no guard.
    intent.held &= BUTTON_DUCK;
    // A lunge is her best opening, so a player cannot withhold it by doing nothing.
    if (tableau->tick >= head->ready_at + PATIENCE_TICKS)
        intent = (Intent){.pressed = BUTTON_ATTACK};
    attack_try_warn(rules, tableau, head, intent, true);
    head->flags &= ~ACTOR_BRACED;
}

// It stops following her early enough that she can run clear of a head so large.
static void take_aim(const Rules *rules, const Tableau *tableau, Actor *head)
{
    const ActorType *type = actor_type(rules, head);
    int32_t lead_ticks = head->state[PHASE] == REARING ? MARK_LEAD_TICKS : LATE_MARK_LEAD_TICKS;
    if (actor_pose_ticks(tableau, head) > max_i32(type->warn_ticks - lead_ticks, 1))
        return;
    Point her = box_centre(tansy_box(rules, &tableau->tansy));
    head->state[MARK_X] = her.x;
    head->state[MARK_Y] = min_i32(her.y + type->height / 2, area_of(rules, tableau, head).bottom);
    head->facing = actor_direction_to_tansy(tableau, head);
}

static Point mark_of(const Rules *rules, const Tableau *tableau, const Actor *head)
{
    Fixed half = actor_type(rules, head)->width / 2;
    Box reach = area_of(rules, tableau, head);
    reach = box_grown(reach, -min_i32(half, (reach.right - reach.left) / 2), 0);
    reach.top = min_i32(reach.top + 2 * TILE, reach.bottom);
    return (Point){clamp_i32(head->state[MARK_X], reach.left, reach.right),
                   clamp_i32(head->state[MARK_Y], reach.top, reach.bottom)};
}

static Point mouth_of(const Rules *rules, const Actor *head)
{
    Box box = actor_box(rules, head);
    return (Point){head->facing < 0 ? box.left : box.right, box_centre(box).y};
}

static void blow_draught(const Rules *rules, Tableau *tableau, const Actor *head)
{
    const ActorType *type = actor_type(rules, head);
    Point mouth = mouth_of(rules, head);
    Point way = point_minus(mark_of(rules, tableau, head), (Point){mouth.x, mouth.y + type->height / 2});
    Fixed length = max_i32(point_distance(way, (Point){0}), FIXED_ONE);
    actor_shoot(rules, tableau, head, type->sends, mouth,
                (Point){scale_i32(way.x, FIXED_ONE, length), scale_i32(way.y, FIXED_ONE, length)});
}

// One ball at her, and in each later phase another to one side.
static void spit_wool(const Rules *rules, Tableau *tableau, const Actor *head)
{
    static const int32_t SIDES[] = {0, 1, -1};
    Point mouth = mouth_of(rules, head);
    for (int32_t ball = 0; ball <= head->state[PHASE] && ball < COUNT_OF(SIDES); ball++) {
        Actor *wool = actor_send(rules, tableau, head, actor_type(rules, head)->second_sends, mouth);
        if (!wool)
            return;
        Fixed across = mark_of(rules, tableau, head).x + SIDES[ball] * head->facing * WOOL_SPREAD - mouth.x;
        wool->body.speed =
            (Point){clamp_i32(across / WOOL_FLIGHT_TICKS, -FASTEST_WOOL, FASTEST_WOOL), -WOOL_LIFT};
        wool->flags |= ACTOR_DODGED;
    }
}

// A lunge that meets the floor sends a ripple to either side: the one that its draught's type names.
static void slam(const Rules *rules, Tableau *tableau, const Actor *head)
{
    const ActorType *type = actor_type(rules, head);
    tableau_emit(tableau, EVENT_SLAM, head->body.at, head->type, 0);
    Point on_floor = {head->body.at.x, area_of(rules, tableau, head).bottom};
    if (type->sends != NO_ACTOR_TYPE)
        attack_send_ripples(rules, tableau, head, rules->cast->types[type->sends].sends, on_floor,
                            type->width / 4);
}

// From 0 to FIXED_ONE, as the cube of the time.
static Fixed share_dropped(int32_t ticks, int32_t length)
{
    return scale_i32(scale_i32(scale_i32(FIXED_ONE, ticks, length), ticks, length), ticks, length);
}

// It stays high and strikes down at the last, so that she may run under it as well as away.
static void lunge(Actor *head, Point mark, int32_t ticks, int32_t length)
{
    head_for(head, mark, length - ticks);
    if (mark.y > head->body.at.y) {
        int32_t gone = share_dropped(ticks, length);
        Fixed drop = scale_i32(mark.y - head->body.at.y, share_dropped(ticks + 1, length) - gone,
                               max_i32(FIXED_ONE - gone, 1));
        head->body.speed.y = min_i32(drop, STEP_LIMIT);
    }
}

static void attack(const Rules *rules, Tableau *tableau, Actor *head)
{
    int32_t ticks = actor_pose_ticks(tableau, head);
    int32_t length = head->aim == AIM_HIGH ? actor_type(rules, head)->attack_ticks : SPIT_TICKS;
    if (ticks >= length) {
        if (head->aim == AIM_HIGH && head->body.at.y > area_of(rules, tableau, head).bottom - TILE / 2)
            slam(rules, tableau, head);
        attack_end(rules, tableau, head);
    } else if (head->aim == AIM_HIGH) {
        lunge(head, mark_of(rules, tableau, head), ticks, length);
    } else if (ticks == 0) {
        (head->aim == AIM_LOW ? blow_draught : spit_wool)(rules, tableau, head);
    }
}

// It rests for longer while she learns the coils.
static int32_t slowness_ticks(const Actor *head)
{
    return head->state[PHASE] == REARING ? SLOWNESS_TICKS : 0;
}

// After a lunge it lies where it fell, and then draws back. Prowling, it lies long enough for her to jump the
// ripple, turn round and bounce on it; blind, it is too frantic to lie still.
static void recover(const Rules *rules, Tableau *tableau, Actor *head)
{
    static const int32_t DAZED_TICKS[SERPENT_PHASE_COUNT] = {[REARING] = 34, [PROWLING] = 64};
    int32_t ticks = actor_pose_ticks(tableau, head);
    int32_t dazed_ticks = DAZED_TICKS[clamp_i32(head->state[PHASE], REARING, UNRAVELLING)];
    int32_t length = head->aim == AIM_HIGH ? dazed_ticks + WITHDRAW_TICKS : REST_TICKS;
    if (ticks >= dazed_ticks)
        head_for(head, home_of(rules, tableau, head), length - ticks);
    if (ticks < length)
        return;
    actor_set_pose(tableau, head, POSE_STAND);
    // So that its head always stays at home for a while, however it is played.
    int32_t wait_ticks = actor_type(rules, head)->reload_ticks + slowness_ticks(head);
    head->ready_at = tableau->tick + actor_scaled_ticks(rules, tableau, wait_ticks);
}

// It reels, dives, and crosses to the end that is further from her.
static void dive(const Rules *rules, Tableau *tableau, Actor *head)
{
    Box area = area_of(rules, tableau, head);
    Fixed depth = area.bottom + actor_type(rules, head)->height + TILE / 2;
    int32_t ticks = actor_pose_ticks(tableau, head) - REEL_TICKS;
    if (ticks >= DIVE_TICKS + SUBMERGED_TICKS) {
        actor_set_pose(tableau, head, POSE_ENTER);
        head->flags &= ~ACTOR_KNOCKED;
        tableau_emit(tableau, EVENT_ENTERED, (Point){head->body.at.x, area.bottom}, head->type, 0);
    } else if (ticks >= DIVE_TICKS) {
        if (ticks == DIVE_TICKS)
            head->state[HOME_X] = end_x(area, tableau->tansy.body.at.x < box_centre(area).x ? 1 : -1);
        head->state[PHASE] = (int32_t)phase_by_card(rules, head);
        head_for(head, (Point){home_of(rules, tableau, head).x, depth}, DIVE_TICKS + SUBMERGED_TICKS - ticks);
    } else if (ticks >= 0) {
        head_for(head, (Point){head->body.at.x, depth}, DIVE_TICKS - ticks);
    }
}

static void surface(const Rules *rules, Tableau *tableau, Actor *head)
{
    int32_t ticks_left = SURFACE_TICKS - actor_pose_ticks(tableau, head);
    head->facing = actor_direction_to_tansy(tableau, head);
    head_for(head, home_of(rules, tableau, head), ticks_left);
    if (ticks_left > 0)
        return;
    actor_set_pose(tableau, head, POSE_STAND);
    // If she has stayed on the coils, she arrives during its next warning and can just swing first.
    head->ready_at = max_i32(head->ready_at, tableau->tick + SURFACED_REST_TICKS + slowness_ticks(head));
}

// Her weight on its loose end draws out a stitch every so often.
static void unravel(const Rules *rules, Tableau *tableau, Actor *head)
{
    const Hook *hook = &tableau->tansy.hook;
    if (head->state[PHASE] != UNRAVELLING || hook->ring == NO_THING ||
        (tableau->tick - hook->since) % TUG_TICKS != TUG_TICKS - 1 || hook->ring != snagged_ring(rules, head))
        return;
    actor_strike(rules, tableau, head, actor_blow_at(rules, head, BLOW_TUG, 1));
}

static void begin(const Rules *rules, Tableau *tableau, Actor *head)
{
    Box area = area_of(rules, tableau, head);
    head->state[PHASE] = (int32_t)phase_by_card(rules, head);
    head->state[HOME_X] = end_x(area, -head->facing);
    head->body.at = (Point){head->state[HOME_X], area.bottom + actor_type(rules, head)->height / 2};
    head->ready_at = tableau->tick;
    actor_set_pose(tableau, head, POSE_ENTER);
}

static void serpent_act(const Rules *rules, Tableau *tableau, Actor *head, Intent intent)
{
    if (head->ready_at == 0)
        begin(rules, tableau, head);
    head->body.speed = (Point){0, 0};
    if (head->pose == POSE_WARN) {
        // The lunge that it makes unasked earns no Notice.
        if (head->pose_since >= head->ready_at + PATIENCE_TICKS)
            head->flags &= ~ACTOR_CUED;
        take_aim(rules, tableau, head);
        attack_step_warning(rules, tableau, head, intent);
    }
    switch (head->pose) {
    case POSE_STAND:
        stand(rules, tableau, head, intent);
        break;
    case POSE_ATTACK:
        attack(rules, tableau, head);
        break;
    case POSE_RECOVER:
        recover(rules, tableau, head);
        break;
    case POSE_HURT:
        dive(rules, tableau, head);
        break;
    case POSE_ENTER:
        surface(rules, tableau, head);
        break;
    default:
        break;
    }
    head->body.at = point_plus(head->body.at, head->body.speed);
    // She may walk into it, which earns no Notice.
    if (head->pose == POSE_STAND && head->body.speed.x == 0)
        head->flags &= ~ACTOR_CUED;
}

// ---- Blows ----

// It screws its eyes shut to lunge, but lies with the top of its head bare.
static bool is_open_in(const Actor *head, int32_t pose, BlowKind kind)
{
    bool lunging = head->aim == AIM_HIGH && (pose == POSE_ATTACK || pose == POSE_RECOVER);
    if (pose == POSE_HURT || pose == POSE_ENTER)
        return false;
    switch (head->state[PHASE]) {
    case REARING:
        return !lunging && (kind == BLOW_PARASOL || kind == BLOW_PLUNGE);
    case PROWLING:
        return kind == BLOW_PLUNGE && !(lunging && pose == POSE_ATTACK);
    default:
        return kind == BLOW_TUG;
    }
}

static bool serpent_is_open_to(const Actor *head, BlowKind kind)
{
    return is_open_in(head, head->pose, kind);
}

static Reply serpent_receive(Tableau *tableau, Actor *head, Blow blow)
{
    if (head->pose == POSE_HURT || blow.pose == POSE_HURT || blow.pose == POSE_ENTER)
        return REPLY_MISSED;
    if (!is_open_in(head, blow.pose, blow.kind)) {
        // A swing that misses its eye catches in the knitting.
        if (blow.kind == BLOW_PARASOL && tableau->tick >= tableau->tansy.tangled_until) {
            tableau->tansy.tangled_until = tableau->tick + SNAG_TICKS;
            tableau_emit(tableau, EVENT_TANGLED, tableau->tansy.body.at, head->type, 0);
        }
        return REPLY_PARRIED;
    }
    bool row_is_undone = (head->card - blow.damage) % TUGS_PER_RING == 0;
    return blow.kind != BLOW_TUG || row_is_undone ? REPLY_STAGGERED : REPLY_SHRUGGED;
}

// Its phase follows its card once it is under water, and until then the eye is seen coming off.
static BossCondition serpent_condition(const Rules *rules, const Actor *head)
{
    SerpentPhase phase = phase_by_card(rules, head);
    bool changing = (int32_t)phase != head->state[PHASE] && head->pose == POSE_HURT;
    if (phase == PROWLING)
        return (BossCondition){.animation = changing ? "losing-an-eye" : "one-eyed",
                               .answer = TR_LATER("Its cap is down. Get above it, and bounce.")};
    if (phase == UNRAVELLING)
        return (BossCondition){.animation = changing ? "losing-the-other" : "blind",
                               .answer = TR_LATER("Hook the ring with its loose end, and hang on.")};
    return (BossCondition){.animation = "afloat"};
}

const BehaviourCode DRAUGHT_EXCLUDER_BEHAVIOUR = {
    .think = serpent_think,
    .act = serpent_act,
    .receive = serpent_receive,
    .meet_tansy = unravel,
    .is_open_to = serpent_is_open_to,
    .foothold = serpent_foothold,
    .condition = serpent_condition,
    .ends_stage = true,
    .flies = true,
    .kept_phases = SERPENT_PHASE_COUNT,
    .attack_style = ATTACK_RANGED,
    .text = {.title = TR_LATER("The Draught Excluder"),
             .lesson =
                 TR_LATER("Tangle her in wool, and then lunge. A draught blows her off a coil or a ring."),
             .answer = TR_LATER("Ride a coil, and swing at its eye."),
             .captions = {TR_LATER("The Draught Excluder rears: move"), TR_LATER("It draws breath: duck"),
                          TR_LATER("It coughs up wool")},
             .moves = {{BUTTON_ATTACK, TR_LATER("lunge at her")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("blow a draught")},
                       {BUTTON_SECOND_MOVE, TR_LATER("spit wool")}}},
    .sounds = {.struck = "struck-wool",
               .folded = "unravelled",
               .warning = {"serpent-rears", "serpent-breath", "serpent-coughs"},
               .attack = {"serpent-lunge", "gust", "wool-spat"}},
    .scene = {.tag_colour = 0xB8503F, .scale_percent = 150},
    .placing =
        {.help = TR_LATER(
             "Its head keeps to this rectangle, whose bottom is the floor. It needs coils, and a ring."),
         .area_width = 1080,
         .area_height = 410},
};
