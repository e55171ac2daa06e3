// The Metronome's third movement. It leaps at Tansy and brings scenery down on her. Then it winds itself up,
// flies to the top corner of its area that is further from her, and runs down there. It leaves a stair of
// notes, which leads to the middle of the area; the stage must take her on from there, as with a ring.
#include "sim/behaviours/metronome_common.h"

#include "sim/attack.h"
#include "sim/decks.h"
#include "sim/view.h"

enum { ANDANTE_BARS = 4, FERMATA_BARS = 8, LEAP_BEATS = 2 };
enum { LEAP_HEIGHT = PX(210), LONGEST_LEAP = PX(720), CLIMB_SPEED = PX(14), DEBRIS_LEAD_TICKS = 30 };
enum { DEBRIS_DEPTH = PX(120) }; // of its foot, below the top of the view

// It is harmless in POSE_ENTER, and its aim says what it is doing there.
enum { FLYING = AIM_HIGH, WINDING = AIM_LOW, DROPPING = AIM_SECOND };

enum { LEAP_FROM_X = HAS_ANSWERED_A_SWING + 1, LEAP_TO_X }; // in Actor.state

// Their tops, short of the area's middle and above its floor. One bounce takes about a beat.
static const Point STAIR[] = {{PX(560), PX(130)}, {PX(390), PX(245)}, {PX(220), PX(360)}};

static Intent finale_think(const Thinker *self)
{
    const Tableau *tableau = self->tableau;
    const Beat *beat = &tableau->beat;
    if (beat->section != SECTION_ANDANTE)
        return (Intent){.pressed = beat_falls(tableau) && (beat->blows > 0 || beat_is_downbeat(tableau))
                                       ? BUTTON_SECOND_MOVE
                                       : 0};
    int32_t bars = metronome_bars_after_opening(beat);
    if (bars < 0)
        return (Intent){0};
    Intent intent = metronome_approach(self);
    if (bars % 2 == 0 || beat->blows > 0)
        intent.pressed = BUTTON_ATTACK;
    if (beat_falls(tableau))
        intent.pressed |= BUTTON_SECOND_MOVE;
    return intent;
}

// Where its feet may be.
static Box range_of(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    Box area = thing_box(rules, tableau, actor->thing);
    Fixed middle = box_centre(area).x;
    return (Box){min_i32(area.left + type->width / 2, middle), min_i32(area.top + type->height, area.bottom),
                 max_i32(area.right - type->width / 2, middle), area.bottom};
}

static void set_harmless(const Tableau *tableau, Actor *actor, int32_t doing)
{
    actor_set_pose(tableau, actor, POSE_ENTER);
    actor->aim = doing;
}

static void make_lesser_move(const Rules *rules, Tableau *tableau, Actor *actor, Aim move)
{
    const Body *her = &tableau->tansy.body;
    int32_t way = actor_direction_to_tansy(tableau, actor);
    Point at = move == AIM_LOW
                   ? (Point){actor->body.at.x + way * actor_type(rules, actor)->width / 2, actor->body.at.y}
                   : (Point){her->at.x + her->speed.x * DEBRIS_LEAD_TICKS,
                             view_open_box(tableau).top + DEBRIS_DEPTH};
    if (move == AIM_HIGH || (move == AIM_LOW && actor->pose != POSE_STAND) ||
        !metronome_send(rules, tableau, actor, move, at, way))
        return;
    metronome_reload(rules, tableau, actor);
}

static void warn_of_leap(const Rules *rules, Tableau *tableau, Actor *actor)
{
    if (attack_warning_left_view(rules, tableau, actor)) {
        actor_set_pose(tableau, actor, POSE_STAND);
        return;
    }
    actor->facing = actor_direction_to_tansy(tableau, actor);
    if (tableau->beat.count % BEATS_PER_BAR < BEATS_PER_BAR - LEAP_BEATS)
        return;
    Box range = range_of(rules, tableau, actor);
    Fixed x = actor->body.at.x;
    actor->state[LEAP_FROM_X] = x;
    actor->state[LEAP_TO_X] = clamp_i32(
        clamp_i32(tableau->tansy.body.at.x, x - LONGEST_LEAP, x + LONGEST_LEAP), range.left, range.right);
    actor_set_pose(tableau, actor, POSE_ATTACK);
    tableau_emit(tableau, EVENT_ATTACK, actor->body.at, actor->type, 0);
}

// It lands on the downbeat, with a ripple each way.
static void leap(const Rules *rules, Tableau *tableau, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    Box range = range_of(rules, tableau, actor);
    bool landed = tableau->beat.count % BEATS_PER_BAR < BEATS_PER_BAR - LEAP_BEATS;
    int32_t ticks = max_i32(actor_pose_ticks(tableau, actor), 1);
    int32_t length = ticks + (landed ? 0 : max_i32(beat_ticks_to_downbeat(tableau), 0));
    Fixed from = clamp_i32(actor->state[LEAP_FROM_X], range.left, range.right);
    Fixed to = clamp_i32(actor->state[LEAP_TO_X], range.left, range.right);
    actor->body.at =
        (Point){from + scale_i32(to - from, ticks, length),
                range.bottom - scale_i32(scale_i32(4 * LEAP_HEIGHT, ticks, length), length - ticks, length)};
    if (!landed)
        return;
    attack_send_ripples(rules, tableau, actor, type->sends, actor->body.at, type->width / 2);
    actor->state[CHARGE_IS_PLAYERS] &= (actor->flags & ACTOR_ATTACK_QUEUED) != 0;
    actor_set_pose(tableau, actor, POSE_STAND);
    tableau_emit(tableau, EVENT_SLAM, actor->body.at, actor->type, 0);
}

// It drives her off its perch before it comes down. False while it is dropping.
static bool come_down(const Rules *rules, Tableau *tableau, Actor *actor)
{
    Fixed floor_y = range_of(rules, tableau, actor).bottom;
    bool shares_perch = actor->pose != POSE_ENTER && level_drop_below(rules->level, actor->body.at) == 0 &&
                        tableau->tansy.body.at.y <= actor->body.at.y;
    if (actor->body.at.y == floor_y || shares_perch)
        return true;
    if (actor->pose != POSE_ENTER)
        set_harmless(tableau, actor, DROPPING);
    actor->body.at.y =
        approach_i32(actor->body.at.y, floor_y, min_i32(PX(actor_pose_ticks(tableau, actor) % 64), PX(22)));
    if (actor->body.at.y == floor_y)
        tableau_emit(tableau, EVENT_SANDBAG_LANDED, actor->body.at, 0, 0);
    return false;
}

static void stalk(const Rules *rules, Tableau *tableau, Actor *actor, int32_t way)
{
    Box range = range_of(rules, tableau, actor);
    if (beat_is_downbeat(tableau) &&
        metronome_bars_after_opening(&tableau->beat) >= ANDANTE_BARS + tableau->beat.blows) {
        beat_begin_section(&tableau->beat, SECTION_COUNT_IN);
        actor->flags &= ~ACTOR_ATTACK_QUEUED;
        actor->facing = tableau->tansy.body.at.x < box_centre(range).x ? 1 : -1;
        set_harmless(tableau, actor, WINDING);
    } else if (beat_is_downbeat(tableau) && (actor->flags & ACTOR_ATTACK_QUEUED) &&
               actor->body.at.y == range.bottom && actor_is_in_view(rules, tableau, actor)) {
        actor->flags &= ~ACTOR_ATTACK_QUEUED;
        actor_warn(rules, tableau, actor, AIM_HIGH);
    } else if (way != 0) {
        Fixed speed = actor_scaled_speed(rules, tableau, actor_type(rules, actor)->speed);
        actor->facing = way;
        if (actor->body.at.y != range.bottom || !metronome_would_corner(rules, actor, way))
            actor->body.at.x = approach_i32(actor->body.at.x, way < 0 ? range.left : range.right, speed);
    }
}

static void andante(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    if (actor->pose == POSE_WARN)
        warn_of_leap(rules, tableau, actor);
    else if (actor->pose == POSE_ATTACK)
        leap(rules, tableau, actor);
    else if ((actor->pose == POSE_HURT && !metronome_stand_up(tableau, actor)) ||
             !come_down(rules, tableau, actor))
        return;
    else
        metronome_stand_up(tableau, actor);
    // On the tick of landing too, so that one leap can follow another.
    if (actor->pose == POSE_STAND)
        stalk(rules, tableau, actor, intent_direction(intent));
}

static void fly(const Rules *rules, Tableau *tableau, Actor *actor)
{
    Box range = range_of(rules, tableau, actor);
    Point perch = {actor->facing < 0 ? range.left : range.right, range.top};
    Point *at = &actor->body.at;
    *at = (Point){approach_i32(at->x, perch.x, max_i32(actor_type(rules, actor)->attack_speed, PX(1))),
                  approach_i32(at->y, perch.y, CLIMB_SPEED)};
    int32_t beats = beat_beats_played(&tableau->beat);
    if (!beat_falls(tableau) || beats < 0)
        return;
    if (beats < COUNT_OF(STAIR))
        metronome_lay_note(
            rules, tableau, actor,
            (Point){box_centre(range).x - actor->facing * STAIR[beats].x, range.bottom - STAIR[beats].y});
    else if (at->x == perch.x && at->y == perch.y)
        metronome_run_down(tableau, actor);
}

static void finale_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Beat *beat = &tableau->beat;
    Point from = actor->body.at;
    if (beat->section == SECTION_SILENT)
        beat_start(rules, tableau, actor, MOVEMENT_THIRD);
    if (actor->pose != POSE_HURT)
        make_lesser_move(rules, tableau, actor, metronome_take_request(tableau, actor, intent));
    if (beat->section == SECTION_ANDANTE) {
        andante(rules, tableau, actor, intent);
    } else if (beat->section == SECTION_COUNT_IN && beat_bars_played(beat) >= 1) {
        beat_begin_section(beat, SECTION_PRESTO);
        set_harmless(tableau, actor, FLYING);
    } else if (beat->section == SECTION_FERMATA && beat_bars_played(beat) >= FERMATA_BARS) {
        beat_begin_section(beat, SECTION_ANDANTE);
    }
    if (beat->section == SECTION_PRESTO)
        fly(rules, tableau, actor);
    actor->body.speed = point_minus(actor->body.at, from);
    bool grounded = actor->pose == POSE_RECOVER || actor->pose == POSE_STAND ||
                    actor->body.at.y == range_of(rules, tableau, actor).bottom;
    actor->body.footing = grounded ? FOOTING_SOLID : FOOTING_AIR;
    metronome_disown_unasked(actor);
}

static int32_t leap_warn_ticks(const Tableau *tableau)
{
    return tableau->beat.length_ticks * (BEATS_PER_BAR - LEAP_BEATS);
}

static BossCondition finale_condition(const Rules *rules, const Actor *actor)
{
    (void)rules;
    bool aloft = actor->pose == POSE_RECOVER || (actor->pose == POSE_ENTER && actor->aim == FLYING);

    return (BossCondition){
        .answer = aloft ? TR_LATER("Bounce up its notes, catch the ring, and glide to its key.") : NULL};
}

const BehaviourCode METRONOME_FINALE_BEHAVIOUR = {
    METRONOME_TRAITS,
    .think = finale_think,
    .act = finale_act,
    .receive = metronome_receive_aloft,
    .warn_ticks = leap_warn_ticks,
    .condition = finale_condition,
    .text = {.title = TR_LATER("The Metronome"),
             .lesson = TR_LATER("Even when you have wound down, you can drop scenery on her climb."),
             .answer = TR_LATER("Run from its leap, and jump the ripple."),
             .captions = {TR_LATER("It crouches to leap: move")},
             .moves = {{BUTTON_ATTACK, TR_LATER("leap at her, next bar")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("send a ripple")},
                       {BUTTON_SECOND_MOVE, TR_LATER("drop scenery on her")}}},
    .sounds = {.struck = "struck-boss",
               .folded = "folded-boss",
               .warning = {"mainspring"},
               .attack = {"great-leap"}},
    .placing = {.help = TR_LATER(
                    "The Metronome’s third movement. It winds down in a top corner of its rectangle."),
                .area_width = 1280,
                .floats = true},
};
