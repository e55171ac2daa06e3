#include "client/net/reconciliation.h"

#include "client/net/interpolation.h"
#include "sim/glove.h"

#include <math.h>

// The share of an error that is left after one tick.
#define ERROR_DECAY 0.82F

enum {
    VISIBLE_ERROR = PX(2),
    SMOOTHING_LIMIT = PX(320), // sliding further would look worse than a jump
    TANSY_ID = 1               // she has none, and any but 0 will do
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
        return &smoothing->tansy.offset;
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
    if (role == ROLE_HERO)
        smoothing->view_offset =
            unless_too_far(point_plus(smoothing->view_offset, point_minus(before.view, after->view)));

    int64_t squared = (int64_t)error.x * error.x + (int64_t)error.y * error.y;
    if (squared == 0)
        return CORRECTION_NONE;
    return squared > VISIBLE_ERROR * VISIBLE_ERROR ? CORRECTION_VISIBLE : CORRECTION_TINY;
}

static Point decayed(Point offset, float ticks)
{
    return point_scaled(offset, powf(ERROR_DECAY, ticks));
}

// A body also jumps when the Understudy steps into or out of it, which moves it between the present and the
// past, and when an interpolated body steps onto or off a deck, which is drawn in the present.
static void smooth_body(SmoothedBody *smoothed, int32_t id, bool predicted, float ticks, Body *body)
{
    bool jumped = smoothed->predicted != predicted || (!predicted && smoothed->deck != body->deck);
    Point offset = smoothed->offset;
    if (smoothed->id != id) {
        offset = (Point){0};
    } else if (jumped) {
        Point expected = point_plus(smoothed->drawn_at, point_scaled(body->speed, ticks));
        offset = unless_too_far(point_minus(expected, body->at));
    }
    offset = decayed(offset, ticks);
    body->at = point_plus(body->at, offset);
    *smoothed = (SmoothedBody){id, body->deck, predicted, body->at, offset};
}

void reconciliation_smooth(Smoothing *smoothing, double predicted_time, Frame *frame)
{
    Tableau *tableau = &frame->tableau;
    if (smoothing->epoch != tableau->match.epoch || smoothing->cut != tableau->cut ||
        frame->role == ROLE_AUDIENCE)
        *smoothing = (Smoothing){.epoch = tableau->match.epoch, .cut = tableau->cut};
    float ticks = (float)fmin(fmax(predicted_time - smoothing->time, 0), TICKS_PER_SECOND);
    smoothing->time = predicted_time;

    int32_t own_slot = frame->role == ROLE_UNDERSTUDY ? glove_body(tableau) : NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        if (actor->id != 0)
            smooth_body(&smoothing->actors[slot], actor->id, slot == own_slot, ticks, &actor->body);
    }
    smooth_body(&smoothing->tansy, TANSY_ID, frame->role == ROLE_HERO, ticks, &tableau->tansy.body);
    smoothing->view_offset = decayed(smoothing->view_offset, ticks);
    smoothing->glove_offset = decayed(smoothing->glove_offset, ticks);
    // For the others the view is interpolated along with Tansy, and so slides with her.
    tableau->view = point_plus(tableau->view,
                               frame->role == ROLE_HERO ? smoothing->view_offset : smoothing->tansy.offset);
    tableau->glove.at = point_plus(tableau->glove.at, smoothing->glove_offset);
}
