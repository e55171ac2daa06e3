#include "play/staging.h"

#include "play/moment.h"
#include "sim/actor.h"
#include "sim/glove.h"

#include <math.h>
#include <string.h>

// The share of an offset that is left after a tick.
#define EASING_KEPT 0.82F
// Sliding further than this would look worse than a jump.
enum { EASING_LIMIT = PX(320) };

// A tableau with its bodies placed between ticks.
typedef struct {
    Tableau tableau;
    float fraction;
} Instant;

static void sample_instant(const Foresight *foresight, double time, bool since_cut, Instant *instant)
{
    int32_t clock = (int32_t)ceil(time);
    Tableau before;
    void (*sample)(const Timeline *, const Programme *, int32_t, Tableau *) =
        since_cut ? timeline_sample_since_cut : timeline_sample;
    sample(foresight->timeline, foresight->programme, clock - 1, &before);
    sample(foresight->timeline, foresight->programme, clock, &instant->tableau);
    instant->fraction = before.tick == instant->tableau.tick ? 1 : (float)(time - (clock - 1));
    moment_blend(&before, instant->fraction, &instant->tableau);
}

// How far a deck has moved on since the moment that its riders are shown at.
static Point deck_gain(const Frame *frame, const Instant *shown, int32_t deck)
{
    if (deck == NO_THING)
        return (Point){0};
    return point_minus(moment_deck_offset(&frame->rules, &frame->tableau, frame->fraction, deck),
                       moment_deck_offset(&frame->rules, &shown->tableau, shown->fraction, deck));
}

static bool reels(const Actor *actor)
{
    return actor->pose == POSE_HURT || actor->pose == POSE_FOLDED;
}

// Tansy's blows land in her present, so a puppet answers them at once, and travels when the past catches up.
static void show_blows(const Actor *predicted, const Actor *past, Actor *actor)
{
    if (predicted->id != past->id)
        return;
    actor->flags |= predicted->flags & ACTOR_USED;
    if (predicted->card < past->card)
        actor->card = predicted->card;
    const Actor *struck = reels(predicted) && predicted->pose_since >= past->pose_since ? predicted : past;
    if (reels(struck)) {
        actor->pose = struck->pose;
        actor->pose_since = struck->pose_since;
    }
}

static void mix_in_past(const Schema *schema, const Instant *shown, Frame *frame)
{
    Tableau *mixed = &frame->tableau;
    Tableau past = shown->tableau;
    schema_shift_time(schema, &past, mixed->tick - past.tick);
    int32_t own_slot = frame->role == ROLE_UNDERSTUDY ? glove_body(mixed) : NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor actor = past.actors[slot];
        if (actor.id != 0 && frame->role == ROLE_HERO)
            show_blows(&mixed->actors[slot], &shown->tableau.actors[slot], &actor);
        actor.body.at = point_plus(actor.body.at, deck_gain(frame, shown, actor.body.deck));
        if (slot != own_slot)
            mixed->actors[slot] = actor;
    }
    // The beat is heard when the Metronome is seen to strike it.
    if (own_slot == NO_ACTOR ||
        actor_part(&frame->rules, &mixed->actors[own_slot])->behaviour != BEHAVIOUR_METRONOME)
        mixed->beat = past.beat;
    if (frame->role == ROLE_HERO) {
        mixed->glove = past.glove;
        return;
    }
    Point gain = deck_gain(frame, shown, past.tansy.body.deck);
    past.tansy.body.at = point_plus(past.tansy.body.at, gain);
    past.tansy.shot.at = point_plus(past.tansy.shot.at, deck_gain(frame, shown, past.tansy.shot.deck));
    memcpy(mixed->spent, past.spent, sizeof past.spent);
    mixed->tansy = past.tansy;
    mixed->view = point_plus(past.view, gain);
}

void staging_compose(const Schema *schema, const Foresight *foresight, double own_time, double shown_time,
                     Frame *frame)
{
    frame->role = foresight_role(foresight);
    frame->event_count = 0;
    Instant shown;
    sample_instant(foresight, shown_time, frame->role != ROLE_AUDIENCE, &shown);
    if (frame->role == ROLE_AUDIENCE) {
        frame->tableau = shown.tableau;
        frame->fraction = shown.fraction;
        frame->rules = programme_rules(foresight->programme, shown.tableau.bill.act);
        return;
    }
    frame->tableau = foresight->now;
    frame->rules = programme_rules(foresight->programme, foresight->now.bill.act);
    bool moving = foresight->before.tick != foresight->now.tick;
    frame->fraction = moving ? (float)fmin(fmax(own_time - (foresight_clock(foresight) - 1), 0), 1) : 1;
    moment_blend(&foresight->before, frame->fraction, &frame->tableau);
    mix_in_past(schema, &shown, frame);
}

static Point within_limit(Point offset)
{
    return point_distance(offset, (Point){0}) > EASING_LIMIT ? (Point){0} : offset;
}

void easing_absorb(Easing *easing, const Foresight *foresight, Correction correction)
{
    Point *offset = &easing->tansy.offset;
    if (foresight_role(foresight) == ROLE_UNDERSTUDY) {
        int32_t slot = glove_body(&foresight->now);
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
