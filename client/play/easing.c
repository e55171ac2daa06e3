#include "play/easing.h"

#include "play/interpolation.h"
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

void easing_absorb(Easing *easing, const Prediction *prediction, Correction correction)
{
    Point *offset = &easing->tansy.offset;
    if (prediction_role(prediction) == ROLE_UNDERSTUDY) {
        int32_t slot = glove_body(&prediction->now);
        offset = slot == NO_ACTOR ? &easing->glove_offset : &easing->actors[slot].offset;
    }
    *offset = within_limit(point_minus(*offset, correction.body));
    easing->view_offset = within_limit(point_minus(easing->view_offset, correction.view));
}

static void glide_body(Glide *glide, int32_t id, bool predicted, float ticks, Body *body)
{
    bool rebased = glide->predicted != predicted || (!predicted && glide->deck != body->deck);
    if (glide->id != id)
        glide->offset = (Point){0};
    else if (rebased)
        glide->offset =
            within_limit(point_minus(point_plus(glide->drawn, point_scaled(body->speed, ticks)), body->at));
    glide->offset = point_scaled(glide->offset, powf(EASING_KEPT, ticks));
    body->at = point_plus(body->at, glide->offset);
    *glide = (Glide){id, body->deck, predicted, body->at, glide->offset};
}

void easing_apply(Easing *easing, double own_time, Frame *frame)
{
    Tableau *tableau = &frame->tableau;
    if (easing->epoch != tableau->bill.epoch || easing->cut != tableau->cut || frame->role == ROLE_AUDIENCE)
        *easing = (Easing){.epoch = tableau->bill.epoch, .cut = tableau->cut};
    float ticks = (float)fmin(fmax(own_time - easing->time, 0), TICKS_PER_SECOND);
    easing->time = own_time;

    int32_t own_slot = frame->role == ROLE_UNDERSTUDY ? glove_body(tableau) : NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        if (actor->id != 0)
            glide_body(&easing->actors[slot], actor->id, slot == own_slot, ticks, &actor->body);
    }
    glide_body(&easing->tansy, 1, frame->role == ROLE_HERO, ticks, &tableau->tansy.body);
    easing->view_offset = point_scaled(easing->view_offset, powf(EASING_KEPT, ticks));
    easing->glove_offset = point_scaled(easing->glove_offset, powf(EASING_KEPT, ticks));
    tableau->view =
        point_plus(tableau->view, frame->role == ROLE_HERO ? easing->view_offset : easing->tansy.offset);
    tableau->glove.at = point_plus(tableau->glove.at, easing->glove_offset);
}
