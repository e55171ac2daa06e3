#include "client/net/reconciliation.h"

#include "client/net/interpolation.h"
#include "sim/glove.h"
#include "sim/stage.h"

#include <math.h>

// The share of an error that is left after one tick.
#define ERROR_DECAY 0.82F

enum {
    VISIBLE_ERROR = PX(2),
    SMOOTHING_LIMIT = PX(320), // sliding further would look worse than a jump
    RECOIL_ERROR_RATE = PX(2), // a tick
};

static Point own_position(const Tableau *tableau, Role role)
{
    if (role == ROLE_HERO)
        return tableau->tansy.body.at;
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? tableau->glove.at : tableau->actors[slot].body.at;
}

static Point *own_offset(Smoothing *smoothing, const Tableau *tableau, Role role)
{
    if (role == ROLE_HERO)
        return &smoothing->tansy_offset;
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? &smoothing->glove_offset : &smoothing->actors[slot].offset;
}

// Whether both show the player in the same body, on the same tick of the same attempt at a stage.
static bool comparable(const Tableau *before, const Tableau *after, Role role)
{
    bool same_body =
        role == ROLE_HERO || (role == ROLE_UNDERSTUDY && before->glove.present && after->glove.present &&
                              before->glove.body_id == after->glove.body_id);
    return same_body && before->match.clock == after->match.clock &&
           before->match.epoch == after->match.epoch && before->cut == after->cut;
}

static Point unless_too_far(Point offset)
{
    return point_distance(offset, (Point){0}) > SMOOTHING_LIMIT ? (Point){0} : offset;
}

// A knock-back is first predicted from where the newest snapshot had the foe, which has since moved on.
static void add_recoil_errors(const Prediction *prediction, const Tableau *before, Smoothing *smoothing)
{
    Rules rules = playlist_rules(prediction->playlist, prediction->now.match.act);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *was = &before->actors[slot];
        const Actor *is = &prediction->now.actors[slot];
        SmoothedBody *smoothed = &smoothing->actors[slot];
        if (was->id == is->id && stage_predicts_recoil(&rules, was) && stage_predicts_recoil(&rules, is))
            smoothed->offset =
                unless_too_far(point_plus(smoothed->offset, point_minus(was->body.at, is->body.at)));
    }
}

Correction reconciliation_replay(Prediction *prediction, Smoothing *smoothing)
{
    const Tableau before = prediction->now;
    prediction_rewind(prediction);
    while (prediction_clock(prediction) < before.match.clock)
        prediction_replay_tick(prediction);

    const Tableau *after = &prediction->now;
    Role role = prediction_role(prediction);
    if (!comparable(&before, after, role))
        return CORRECTION_NONE;
    Point error = point_minus(own_position(&before, role), own_position(after, role));
    Point *offset = own_offset(smoothing, after, role);
    *offset = unless_too_far(point_plus(*offset, error));
    if (role == ROLE_HERO) {
        smoothing->view_offset =
            unless_too_far(point_plus(smoothing->view_offset, point_minus(before.view, after->view)));
        add_recoil_errors(prediction, &before, smoothing);
    }

    int64_t squared = (int64_t)error.x * error.x + (int64_t)error.y * error.y;
    if (squared == 0)
        return CORRECTION_NONE;
    return squared > VISIBLE_ERROR * VISIBLE_ERROR ? CORRECTION_VISIBLE : CORRECTION_TINY;
}

Point reconciliation_decay(Point offset, float ticks)
{
    return point_scaled(offset, powf(ERROR_DECAY, ticks));
}

// A body also jumps when it moves between the past and the present: the Understudy steps into or out of it,
// the hero knocks it back, or it steps onto or off a deck, which is drawn in the present.
static void follow_body(SmoothedBody *smoothed, int32_t id, bool predicted, float ticks, const Body *body)
{
    bool jumped = smoothed->predicted != predicted || (!predicted && smoothed->deck != body->deck);
    Point offset = smoothed->offset;
    if (smoothed->id != id) {
        offset = (Point){0};
    } else if (jumped) {
        Point expected = point_plus(smoothed->drawn_at, point_scaled(body->speed, ticks));
        offset = unless_too_far(point_minus(expected, body->at));
    }
    *smoothed = (SmoothedBody){.id = id, .deck = body->deck, .predicted = predicted, .offset = offset};
}

static void draw_at_offset(SmoothedBody *smoothed, Point offset, Body *body)
{
    smoothed->offset = offset;
    smoothed->drawn_at = body->at = point_plus(body->at, offset);
}

static void smooth_body(SmoothedBody *smoothed, int32_t id, bool predicted, float ticks, Body *body)
{
    follow_body(smoothed, id, predicted, ticks, body);
    draw_at_offset(smoothed, reconciliation_decay(smoothed->offset, ticks), body);
}

static Point deck_offset(const Frame *frame, int32_t deck)
{
    return interpolation_deck_offset(&frame->rules, &frame->tableau, frame->fraction, deck);
}

// A foe stays where it was seen to fold. Nothing touches it again, so it need never catch up.
static void hold_folded(SmoothedBody *smoothed, const Frame *frame, Actor *foe)
{
    smoothed->drawn_at = point_plus(smoothed->on_deck, deck_offset(frame, smoothed->deck));
    smoothed->predicted = true;
    foe->body = (Body){.at = smoothed->drawn_at, .footing = foe->body.footing, .deck = smoothed->deck};
}

static void smooth_foe(SmoothedBody *smoothed, const Frame *frame, float ticks, Actor *foe)
{
    bool recoils = stage_predicts_recoil(&frame->rules, foe);
    // In its first frame a recoil is shown whole.
    bool begins = recoils && !smoothed->predicted;
    follow_body(smoothed, foe->id, recoils, ticks, &foe->body);
    ticks = begins ? 0 : ticks;
    Point offset = reconciliation_decay(smoothed->offset, ticks);
    // Taken back any faster, the error would cancel the knock-back itself.
    if (recoils)
        offset.x = approach_i32(smoothed->offset.x, 0, (Fixed)(RECOIL_ERROR_RATE * ticks));
    draw_at_offset(smoothed, offset, &foe->body);
}

void reconciliation_smooth(Smoothing *smoothing, double predicted_time, Frame *frame)
{
    Tableau *tableau = &frame->tableau;
    if (smoothing->epoch != tableau->match.epoch || smoothing->act != tableau->match.act ||
        smoothing->cut != tableau->cut || frame->role == ROLE_AUDIENCE)
        *smoothing =
            (Smoothing){.epoch = tableau->match.epoch, .act = tableau->match.act, .cut = tableau->cut};
    float ticks = (float)fmin(fmax(predicted_time - smoothing->time, 0), TICKS_PER_SECOND);
    smoothing->time = predicted_time;

    int32_t own_slot = frame->role == ROLE_UNDERSTUDY ? glove_body(tableau) : NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        SmoothedBody *smoothed = &smoothing->actors[slot];
        if (actor->id == 0)
            continue;
        if (actor->pose == POSE_FOLDED && actor->id == smoothed->id)
            hold_folded(smoothed, frame, actor);
        else if (frame->role == ROLE_HERO)
            smooth_foe(smoothed, frame, ticks, actor);
        else
            smooth_body(smoothed, actor->id, slot == own_slot, ticks, &actor->body);
        smoothed->on_deck = point_minus(actor->body.at, deck_offset(frame, actor->body.deck));
    }
    smoothing->tansy_offset = reconciliation_decay(smoothing->tansy_offset, ticks);
    smoothing->view_offset = reconciliation_decay(smoothing->view_offset, ticks);
    smoothing->glove_offset = reconciliation_decay(smoothing->glove_offset, ticks);
    tableau->tansy.body.at = point_plus(tableau->tansy.body.at, smoothing->tansy_offset);
    tableau->view = point_plus(tableau->view, smoothing->view_offset);
    tableau->glove.at = point_plus(tableau->glove.at, smoothing->glove_offset);
}
