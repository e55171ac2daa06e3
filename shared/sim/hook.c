#include "sim/hook.h"

#include "data/units.h"
#include "sim/body_collision.h"
#include "sim/broad_phase.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

enum {

    HIGHEST_PERCENT = 80, // of the way up to the pivot, so that the cord is never slack
    SLIDE_SPEED = PX(7),  // along the cord, until she hangs at its end
    LEAST_DROP = PX(80),  // she catches nothing nearer to the pivot than this
    STRETCH = PX(40),     // beyond her reach, before a deck that drags her at a wall pulls the ring away
    AGAINST_DIVISOR = 3,  // pumping against her motion is this much weaker
    IDLE_DIVISOR = 160,   // with no key held, she loses this share of her speed each tick
    REBOUND_DIVISOR = 3,
    RECATCH_TICKS = 40,
    TURN_TICKS = 100, // longer than any one way of a swing, so that pumping never turns the view
};

static Fixed length_of(Point way)
{
    int64_t square = (int64_t)way.x * way.x + (int64_t)way.y * way.y;
    // Newton's method, from an estimate that is within an eighth.
    int64_t root = max_i32(point_distance(way, (Point){0}), 1);
    for (int step = 0; step < 3; step++)
        root = (root + square / root + 1) / 2;
    return (Fixed)root;
}

static Point with_length(Point way, Fixed length)
{
    Fixed own = length_of(way);
    return (Point){scale_i32(way.x, length, own), scale_i32(way.y, length, own)};
}

// At right angles to the cord, and rightward at the bottom of a swing.
static Point along_arc(Point arm, Fixed speed)
{
    return with_length((Point){arm.y, -arm.x}, speed);
}

static Point middle_of(const Rules *rules, const Tansy *tansy)
{
    return (Point){tansy->body.at.x, tansy->body.at.y - rules->tuning->tansy.height / 2};
}

// From the pivot to her middle.
static Point arm_to(const Rules *rules, const Tableau *tableau, int32_t ring)
{
    return point_minus(middle_of(rules, &tableau->tansy), ring_pivot(rules, tableau, ring));
}

static Fixed full_arm(const Rules *rules, int32_t ring)
{
    return ring_cord(&rules->level->things[ring]) + HOOK_HANG;
}

// How the ring moves, as seen from the ferry that carries her, if one does.
static Point ring_drift(const Rules *rules, const Tableau *tableau, int32_t ring)
{
    return point_minus(thing_motion(rules, tableau, ring),
                       thing_motion(rules, tableau, tableau->tansy.body.deck));
}

Point hook_resting_feet(const Rules *rules, Box box)
{
    return point_plus(box_centre(box), (Point){0, HOOK_HANG + rules->tuning->tansy.height / 2});
}

// The ring just left is safe from her at first, and then for as long as she flies away from it.
static bool was_just_left(const Tableau *tableau, int32_t ring, Point arm)
{
    const Tansy *tansy = &tableau->tansy;
    return ring == tansy->hook.last_ring &&
           (tableau->tick - tansy->hook.since < RECATCH_TICKS ||
            (tansy->hook.flung && sign_i32(arm.x) * tansy->body.speed.x > 0));
}

int32_t hook_ring_in_reach(const Rules *rules, const Tableau *tableau, Fixed extra)
{
    const Tansy *tansy = &tableau->tansy;
    if (tansy->hook.tired || tansy->state != TANSY_ON_STAGE)
        return NO_THING;
    Point middle = middle_of(rules, tansy);
    Fixed reach = rules->tuning->hook.reach + extra;
    int32_t nearest = NO_THING;
    Fixed least = INT32_MAX;
    ThingList close = broad_phase_close(rules, middle);
    for (int32_t at = 0; at < close.count; at++) {
        int32_t index = close.things[at];
        if (rules->level->things[index].kind != THING_RING || index == tansy->hook.ring)
            continue;
        // The cord counts too: her crook slides down it.
        Point arm = arm_to(rules, tableau, index);
        if (abs_i32(arm.x) > reach || arm.y < LEAST_DROP - extra ||
            arm.y > full_arm(rules, index) + rules->tuning->hook.reach * 2 / 3 + extra ||
            was_just_left(tableau, index, arm) || !thing_enabled(rules, tableau, index))
            continue;
        Point ring = box_centre(thing_box(rules, tableau, index));
        Fixed distance = point_distance(middle, ring);
        if (distance < least && box_contains(set_piece_bounds(rules, tableau), ring) &&
            level_sight_clear(rules->level, middle, ring)) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

// How high above the bottom of the swing this speed will take her, from where she is.
static int64_t swing_height(const Rules *rules, Point arm, Fixed speed)
{
    return length_of(arm) - arm.y + (int64_t)speed * speed / (2 * rules->tuning->stage.gravity);
}

static Fixed highest_swing(const Rules *rules, int32_t ring)
{
    return full_arm(rules, ring) / 100 * HIGHEST_PERCENT;
}

int32_t hook_swing_percent(const Rules *rules, const Tableau *tableau)
{
    const Hook *hook = &tableau->tansy.hook;
    int64_t percent = swing_height(rules, arm_to(rules, tableau, hook->ring), hook->speed) * 100 /
                      highest_swing(rules, hook->ring);
    return percent < 100 ? (int32_t)percent : 100;
}

// All her speed goes into the swing, whichever way she was falling, and a run is made up to `catch_speed`.
static void catch_ring(const Rules *rules, Tableau *tableau, int32_t ring)
{
    Tansy *tansy = &tableau->tansy;
    Point speed = point_minus(tansy->body.speed, ring_drift(rules, tableau, ring));
    Fixed run = rules->tuning->tansy.run_speed;
    Fixed share = min_i32(abs_i32(speed.x), run);
    Fixed pace = scale_i32(max_i32(length_of(speed), rules->tuning->hook.catch_speed), share, run);
    int32_t heading = speed.x != 0 ? sign_i32(speed.x) : tansy->facing;
    tansy->hook = (Hook){.ring = ring,
                         .last_ring = tansy->hook.last_ring,
                         .since = tableau->tick,
                         .speed = heading * min_i32(pace, TOP_SPEED),
                         .heading = heading};
    tansy->gliding = tansy->rising = false;
    tansy->swing = SWING_NONE;
    tansy->jump_buffer_until = tansy->coyote_until = 0;
    tableau_emit(tableau, EVENT_HOOKED, box_centre(thing_box(rules, tableau, ring)), ring, 0);
}

static bool wants_to_catch(const Rules *rules, const Tableau *tableau, Intent intent)
{
    const Tansy *tansy = &tableau->tansy;
    // A jump is not cut short: she catches the ring as it slows.
    bool leaping = tansy->rising && tansy->body.speed.y < -rules->tuning->tansy.jump_cut_speed;
    Box blow;
    return (intent.held & BUTTON_JUMP) && !(intent.held & BUTTON_DUCK) && !leaping &&
           tansy->body.footing == FOOTING_AIR && !tansy_blow_box(rules, tableau, &blow);
}

static void leave_ring(Tableau *tableau, int32_t fling_percent)
{
    Tansy *tansy = &tableau->tansy;
    tableau_emit(tableau, EVENT_UNHOOKED, tansy->body.at, tansy->hook.ring, fling_percent);
    tansy->hook = (Hook){.last_ring = tansy->hook.ring, .since = tableau->tick};
}

void hook_drop(Tableau *tableau)
{
    if (tansy_is_hooked(&tableau->tansy))
        leave_ring(tableau, 0);
    tableau->tansy.hook.flung = false;
}

Point hook_fling(const Rules *rules, const Tableau *tableau)
{
    const HookTuning *tuning = &rules->tuning->hook;
    const Hook *hook = &tableau->tansy.hook;
    Point speed = along_arc(arm_to(rules, tableau, hook->ring), hook->speed * tuning->fling_percent / 100);
    // The lift goes by the whole swing, so that letting go late, at its very top, still throws her.
    speed.y -= tuning->lift_speed * min_i32(2 * hook_swing_percent(rules, tableau), 100) / 100;
    speed = point_plus(speed, ring_drift(rules, tableau, hook->ring));
    return (Point){clamp_i32(speed.x, -TOP_SPEED, TOP_SPEED),
                   clamp_i32(speed.y, -rules->tuning->tansy.jump_speed, TOP_SPEED)};
}

static void fling(const Rules *rules, Tableau *tableau)
{
    tableau->tansy.body.speed = hook_fling(rules, tableau);
    leave_ring(tableau, hook_swing_percent(rules, tableau));
    tableau->tansy.hook.flung = true;
}

static void steer(Tansy *tansy, int32_t direction)
{
    Hook *hook = &tansy->hook;
    if (direction == 0)
        return;
    tansy->facing = direction;
    hook->turn_ticks = direction == hook->heading ? 0 : hook->turn_ticks + 1;
    if (hook->turn_ticks >= TURN_TICKS) {
        hook->heading = direction;
        hook->turn_ticks = 0;
    }
}

static Fixed next_speed(const Rules *rules, const Hook *hook, Point arm, int32_t direction)
{
    Fixed pump = rules->tuning->hook.pump_acceleration;
    Fixed speed = hook->speed - with_length(arm, rules->tuning->stage.gravity).x;
    if (direction == 0)
        speed = approach_i32(speed, 0, abs_i32(speed) / IDLE_DIVISOR + 1);
    else
        speed += direction * (direction * speed >= 0 ? pump : pump / AGAINST_DIVISOR);
    // Too much is shed over a few ticks, so that a fast catch does not jerk.
    if (swing_height(rules, arm, speed) > highest_swing(rules, hook->ring))
        speed = approach_i32(speed, 0, pump + abs_i32(speed) / 24);
    return clamp_i32(speed, -TOP_SPEED, TOP_SPEED);
}

static void swing(const Rules *rules, Tableau *tableau, int32_t direction)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    Hook *hook = &tansy->hook;
    Body *body = &tansy->body;
    // The ring has moved on this tick, and she has not.
    Point arm = point_plus(arm_to(rules, tableau, hook->ring), thing_motion(rules, tableau, hook->ring));
    Fixed full = full_arm(rules, hook->ring);
    if (length_of(arm) > full + rules->tuning->hook.reach + STRETCH) {
        hook_drop(tableau);
        return;
    }
    steer(tansy, direction);
    hook->speed = next_speed(rules, hook, arm, direction);
    Point next = with_length(point_plus(arm, along_arc(arm, hook->speed)),
                             approach_i32(length_of(arm), full, SLIDE_SPEED));
    Point way = point_plus(point_minus(next, arm), ring_drift(rules, tableau, hook->ring));
    way = (Point){clamp_i32(way.x, -TOP_SPEED, TOP_SPEED), clamp_i32(way.y, -TOP_SPEED, TOP_SPEED)};
    body->speed = way;
    Collision collision =
        body_move(rules, tableau, body, (Mover){tuning->width, tuning->height, tuning->corner_nudge, false});
    if (body->footing != FOOTING_AIR) {
        hook_drop(tableau);
        tableau_emit(tableau, EVENT_LAND, body->at, 0, fixed_to_pixels(collision.landing_speed));
    } else if ((collision.wall && sign_i32(way.x) == sign_i32(hook->speed)) || body->speed.y > way.y) {
        hook->speed = -hook->speed / REBOUND_DIVISOR;
    }
}

// A ring is no place to sit out a fight, and the curtains take away one that is behind them.
static bool loses_grip(const Rules *rules, const Tableau *tableau)
{
    const Hook *hook = &tableau->tansy.hook;
    return fight_is_on(tableau) &&
           (tableau->tick - max_i32(hook->since, tableau->fight.since) >= rules->tuning->hook.fight_ticks ||
            !box_contains(set_piece_bounds(rules, tableau),
                          box_centre(thing_box(rules, tableau, hook->ring))));
}

bool hook_move(const Rules *rules, Tableau *tableau, Intent intent)
{
    Tansy *tansy = &tableau->tansy;
    Hook *hook = &tansy->hook;
    if (tansy->body.footing != FOOTING_AIR)
        hook->flung = hook->tired = false;
    if (!tansy_is_hooked(tansy)) {
        int32_t ring =
            wants_to_catch(rules, tableau, intent) ? hook_ring_in_reach(rules, tableau, 0) : NO_THING;
        if (ring == NO_THING)
            return false;
        catch_ring(rules, tableau, ring);
    } else if (!(intent.held & BUTTON_JUMP)) {
        if (intent.held & BUTTON_DUCK)
            hook_drop(tableau);
        else
            fling(rules, tableau);
        return false;
    } else if (loses_grip(rules, tableau)) {
        hook_drop(tableau);
        hook->tired = true;
        return false;
    }
    swing(rules, tableau, intent_direction(intent));
    return true;
}
