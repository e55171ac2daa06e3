#include "client/net/correction_smoothing.h"

#include "client/net/interpolation.h"
#include "sim/glove.h"

#include <math.h>

// The share of an offset that is left after a tick.
#define EASING_KEPT 0.82F
// Sliding further than this would look worse than a jump.
enum { EASING_LIMIT = PX(320) };

static Point within_limit(Point offset)
{
    return point_distance(offset, (Point){0}) > EASING_LIMIT ? (Point){0} : offset;
}

void correction_smoothing_add(CorrectionSmoothing *smoothing, const Prediction *prediction,
                              Correction correction)
{
    Point *offset = &smoothing->tansy.offset;
    if (prediction_role(prediction) == ROLE_UNDERSTUDY) {
        int32_t slot = glove_body(&prediction->now);
        offset = slot == NO_ACTOR ? &smoothing->glove_offset : &smoothing->actors[slot].offset;
    }
    *offset = within_limit(point_minus(*offset, correction.body));
    smoothing->view_offset = within_limit(point_minus(smoothing->view_offset, correction.view));
}

static void glide_body(SmoothedBody *glide, int32_t id, bool predicted, float ticks, Body *body)
{
    bool rebased = glide->predicted != predicted || (!predicted && glide->deck != body->deck);
    if (glide->id != id)
        glide->offset = (Point){0};
    else if (rebased)
        glide->offset =
            within_limit(point_minus(point_plus(glide->drawn, point_scaled(body->speed, ticks)), body->at));
    glide->offset = point_scaled(glide->offset, powf(EASING_KEPT, ticks));
    body->at = point_plus(body->at, glide->offset);
    *glide = (SmoothedBody){id, body->deck, predicted, body->at, glide->offset};
}

void correction_smoothing_apply(CorrectionSmoothing *smoothing, double own_time, Frame *frame)
{
    Tableau *tableau = &frame->tableau;
    if (smoothing->epoch != tableau->match.epoch || smoothing->cut != tableau->cut ||
        frame->role == ROLE_AUDIENCE)
        *smoothing = (CorrectionSmoothing){.epoch = tableau->match.epoch, .cut = tableau->cut};
    float ticks = (float)fmin(fmax(own_time - smoothing->time, 0), TICKS_PER_SECOND);
    smoothing->time = own_time;

    int32_t own_slot = frame->role == ROLE_UNDERSTUDY ? glove_body(tableau) : NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        if (actor->id != 0)
            glide_body(&smoothing->actors[slot], actor->id, slot == own_slot, ticks, &actor->body);
    }
    glide_body(&smoothing->tansy, 1, frame->role == ROLE_HERO, ticks, &tableau->tansy.body);
    smoothing->view_offset = point_scaled(smoothing->view_offset, powf(EASING_KEPT, ticks));
    smoothing->glove_offset = point_scaled(smoothing->glove_offset, powf(EASING_KEPT, ticks));
    tableau->view = point_plus(tableau->view,
                               frame->role == ROLE_HERO ? smoothing->view_offset : smoothing->tansy.offset);
    tableau->glove.at = point_plus(tableau->glove.at, smoothing->glove_offset);
}
