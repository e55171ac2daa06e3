#include "client/net/dead_reckoning.h"

#include "client/net/frame_builder.h"
#include "client/net/interpolation.h"
#include "client/net/reconciliation.h"
#include "sim/actor.h"
#include "sim/body_collision.h"
#include "sim/glove.h"
#include "sim/hook.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

#include <math.h>

// The most that the lead changes in a tick, and how fast it gets up to that. At under a third of her running
// speed it looks like a change of pace. DRIFT_RATE is the most for the lead and a deck's offset together.
enum { LEAD_RATE = PX(3) / 2, LEAD_EASE = PX(1) / 4, DRIFT_RATE = PX(2) };
enum { LOOK_AHEAD_TICKS = 45, PROBE_STRIDE = PX(16), SHOT_FADE_TICKS = 10 };

// Where she goes from interpolated time on: by the snapshots as far as they reach, and then by the real
// mover.
typedef struct {
    const Prediction *prediction;
    Rules rules;
    Intent keys;
    Tableau state;
} Path;

// Her keys are not sent, but two states tell which she was holding.
static Intent guess_keys(const Tansy *before, const Tansy *tansy)
{
    Fixed pace = tansy->facing * tansy->body.speed.x;
    Fixed pace_before = tansy->facing * before->body.speed.x;
    Intent intent = {0};
    // One who swings is nearly always pumping.
    if (pace > pace_before || (pace > 0 && pace == pace_before) || tansy_is_hooked(tansy) ||
        (tansy->hook.flung && pace > 0))
        intent.held |= tansy->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    if (tansy_holds_jump(tansy))
        intent.held |= BUTTON_JUMP;
    if (tansy->ducking)
        intent.held |= BUTTON_DUCK;
    return intent;
}

static void path_start(Path *path, const Prediction *prediction, int32_t clock)
{
    const Tableau *newest = snapshot_buffer_newest(prediction->snapshots);
    const Tableau *previous = NULL;
    for (int32_t age = 1; age <= EXTRAPOLATION_TICKS && !previous; age++)
        previous = snapshot_buffer_find(prediction->snapshots, newest->match.clock - age);
    path->prediction = prediction;
    path->rules = playlist_rules(prediction->playlist, newest->match.act);
    path->keys = guess_keys(previous ? &previous->tansy : &newest->tansy, &newest->tansy);
    snapshot_buffer_sample_since_cut(prediction->snapshots, prediction->playlist, clock, &path->state);
}

static void path_step(Path *path)
{
    const Prediction *prediction = path->prediction;
    int32_t clock = ++path->state.match.clock;
    if (clock <= snapshot_buffer_newest(prediction->snapshots)->match.clock) {
        snapshot_buffer_sample_since_cut(prediction->snapshots, prediction->playlist, clock, &path->state);
    } else {
        machinery_step(&path->rules, &path->state);
        tansy_move(&path->rules, &path->state, path->keys);
    }
}

static bool has_floor(const Path *path, Box box)
{
    return body_floor_at(&path->rules, &path->state, (Point){box.left, box.bottom}) ||
           body_floor_at(&path->rules, &path->state, (Point){box.right - 1, box.bottom});
}

// How far she could be moved `way` (-1 or 1), up to `wanted`, without entering a wall or leaving her floor.
static Fixed clearance(const Path *path, int32_t way, Fixed wanted)
{
    Box own = tansy_box(&path->rules, &path->state.tansy);
    Box room = set_piece_bounds(&path->rules, &path->state);
    bool grounded = path->state.tansy.body.footing != FOOTING_AIR && has_floor(path, own);
    Fixed clear = 0;
    for (Fixed stride = PROBE_STRIDE; clear < wanted && stride >= PX(1);) {
        Fixed next = min_i32(clear + stride, wanted);
        Box box = box_moved(own, (Point){way * next, 0});
        if (box.left >= room.left && box.right <= room.right && !level_blocks(path->rules.level, box) &&
            (!grounded || has_floor(path, box)))
            clear = next;
        else
            stride /= 2;
    }
    return clear;
}

// She usually stops at a foe to strike it. Led on into it, she would seem to be hit.
static Fixed gap_to_foe(const Path *path, int32_t way, Fixed wanted)
{
    const Tableau *now = &path->prediction->now;
    int32_t own_slot = glove_body(now);
    Box own = tansy_box(&path->rules, &path->state.tansy);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *foe = slot == own_slot ? &now->actors[slot] : &path->state.actors[slot];
        const ActorType *type = actor_type(&path->rules, foe);
        if (!actor_active(foe) || type->card == 0 || type->touch_damage == 0)
            continue;
        Box box = actor_box(&path->rules, foe);
        Fixed gap = way > 0 ? box.left - own.right : own.left - box.right;
        if (gap >= 0 && box.top < own.bottom && own.top < box.bottom)
            wanted = min_i32(wanted, gap);
    }
    return wanted;
}

// By her own speed, apart from any deck's: decks are drawn at predicted time already.
static Fixed distance_run(Path path, int32_t ticks)
{
    Fixed distance = 0;
    for (int32_t tick = 0; tick < min_i32(ticks, LOOK_AHEAD_TICKS); tick++) {
        path_step(&path);
        distance += path.state.tansy.body.speed.x;
    }
    return distance;
}

// The lead has to be gone by the time that she reaches a wall, an edge, a ring or a foe, so it starts to
// shrink well before.
static Fixed lead_with_room_to_shrink(Path path, Fixed lead)
{
    int32_t way = sign_i32(lead);
    Fixed allowed = abs_i32(lead);
    for (Fixed shrunk = 0; shrunk < allowed && shrunk < LOOK_AHEAD_TICKS * LEAD_RATE; shrunk += LEAD_RATE) {
        if (tansy_is_hooked(&path.state.tansy))
            return way * shrunk;
        allowed = shrunk + clearance(&path, way, gap_to_foe(&path, way, allowed - shrunk));
        path_step(&path);
    }
    return way * allowed;
}

static int32_t deck_landed_on(Path path)
{
    for (int32_t tick = 0; tick < LOOK_AHEAD_TICKS && path.state.tansy.body.footing == FOOTING_AIR &&
                           !tansy_is_hooked(&path.state.tansy);
         tick++)
        path_step(&path);
    return tansy_carrier(&path.state.tansy);
}

// The lead starts to change gently, and never so fast against her that she would seem to stand still.
static void step_lead(DeadReckoning *reckoning, Fixed goal, Fixed speed)
{
    int32_t way = sign_i32(goal - reckoning->lead);
    Fixed last_rate = max_i32(way * (reckoning->lead - reckoning->lead_before), 0);
    Fixed rate = min_i32(last_rate + LEAD_EASE, LEAD_RATE);
    if (way == -sign_i32(speed))
        rate = min_i32(rate, abs_i32(speed) / 2);
    reckoning->lead_before = reckoning->lead;
    reckoning->lead = approach_i32(reckoning->lead, goal, rate);
}

void dead_reckoning_update(DeadReckoning *reckoning, const Prediction *prediction, int32_t lag)
{
    const Tableau *now = &prediction->now;
    if (prediction_role(prediction) != ROLE_UNDERSTUDY || reckoning->epoch != now->match.epoch ||
        reckoning->act != now->match.act || reckoning->cut != now->cut)
        *reckoning = (DeadReckoning){
            .epoch = now->match.epoch, .act = now->match.act, .cut = now->cut, .tick = now->tick};
    int32_t ticks = min_i32(now->tick - reckoning->tick, LOOK_AHEAD_TICKS);
    reckoning->tick = now->tick;
    if (ticks <= 0)
        return;
    Path path;
    path_start(&path, prediction, now->match.clock - lag);
    Fixed goal = lead_with_room_to_shrink(path, distance_run(path, lag));
    for (; ticks > 0; ticks--)
        step_lead(reckoning, goal, path.state.tansy.body.speed.x);
    reckoning->next_deck = deck_landed_on(path);
}

static bool happens_at_tansy(int32_t kind)
{
    switch (kind) {
    case EVENT_JUMP:
    case EVENT_LAND:
    case EVENT_DUCK:
    case EVENT_GLIDE:
    case EVENT_HOOKED:
    case EVENT_UNHOOKED:
    case EVENT_SWING:
    case EVENT_SLING:
    case EVENT_SLING_EMPTY:
    case EVENT_WEAPON:
    case EVENT_HURT:
    case EVENT_HEALED:
    case EVENT_FELL:
    case EVENT_KNOCKED_OUT:
    case EVENT_BOUNCE:
    case EVENT_CORK_DUCKED:
    case EVENT_CORK_JUMPED:
    case EVENT_TANGLED:
    case EVENT_PUSHED:
    case EVENT_BUTTON_REGAINED:
        return true;
    default:
        return false;
    }
}

void dead_reckoning_apply(const DeadReckoning *reckoning, Frame *frame)
{
    Tansy *tansy = &frame->tableau.tansy;
    Fixed lead =
        reckoning->lead_before + (Fixed)((float)(reckoning->lead - reckoning->lead_before) * frame->fraction);
    tansy->body.at.x += lead;
    if (tansy->shot.until != 0) {
        int32_t slung_at = tansy->shot.until - frame->rules.tuning->sling.flight_ticks;
        int32_t ticks_left = clamp_i32(slung_at + SHOT_FADE_TICKS - frame->tableau.tick, 0, SHOT_FADE_TICKS);
        tansy->shot.at.x += scale_i32(lead, ticks_left, SHOT_FADE_TICKS);
    }
    for (Event *event = frame->events; event < frame->events + frame->event_count; event++)
        event->x += happens_at_tansy(event->kind) ? fixed_to_pixels(lead) : 0;
}

static Point approach_point(Point from, Point to, Fixed step)
{
    Fixed distance = point_distance(from, to);
    return distance <= step
               ? to
               : point_plus(from, point_scaled(point_minus(to, from), (float)step / (float)distance));
}

void dead_reckoning_smooth_decks(DeadReckoning *reckoning, const Prediction *prediction,
                                 double interpolated_time, Frame *frame)
{
    if (frame->role != ROLE_UNDERSTUDY)
        return;
    Body *body = &frame->tableau.tansy.body;
    int32_t carrier = tansy_carrier(&frame->tableau.tansy);
    Point shift = frame_deck_shift(prediction, interpolated_time, frame, carrier);
    Point offset = reckoning->deck_offset;
    bool first = reckoning->drawn_time == 0;
    if (!first && carrier != reckoning->drawn_deck)
        offset = point_plus(
            offset, point_minus(frame_deck_shift(prediction, interpolated_time, frame, reckoning->drawn_deck),
                                shift));
    float ticks = (float)fmin(fmax(interpolated_time - reckoning->drawn_time, 0), TICKS_PER_SECOND);
    if (body->footing == FOOTING_AIR) {
        Point goal =
            point_minus(frame_deck_shift(prediction, interpolated_time, frame, reckoning->next_deck), shift);
        Fixed rate = DRIFT_RATE - abs_i32(reckoning->lead - reckoning->lead_before);
        offset = approach_point(offset, goal, (Fixed)((float)rate * ticks));
    } else {
        offset = reconciliation_decay(offset, ticks);
    }
    reckoning->drawn_time = interpolated_time;
    reckoning->drawn_deck = carrier;
    reckoning->deck_offset = offset;
    body->at = point_plus(body->at, offset);
    frame->tableau.view = point_plus(frame->tableau.view, offset);
}
