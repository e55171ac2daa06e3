#include "client/net/frame_builder.h"

#include "client/net/interpolation.h"
#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/hook.h"

#include <math.h>
#include <string.h>

// A tableau with its bodies placed between ticks.
typedef struct {
    Tableau tableau;
    float fraction;
} Instant;

static void sample_instant(const Prediction *prediction, double time, bool since_cut, Instant *instant)
{
    int32_t clock = (int32_t)ceil(time);
    Tableau before;
    void (*sample)(const SnapshotBuffer *, const Playlist *, int32_t, Tableau *) =
        since_cut ? snapshot_buffer_sample_since_cut : snapshot_buffer_sample;
    sample(prediction->snapshots, prediction->playlist, clock - 1, &before);
    sample(prediction->snapshots, prediction->playlist, clock, &instant->tableau);
    instant->fraction = before.tick == instant->tableau.tick ? 1 : (float)(time - (clock - 1));
    interpolation_blend(&before, instant->fraction, &instant->tableau);
}

// How far a deck has moved on since the moment that its riders are shown at.
static Point deck_shift(const Frame *frame, const Instant *shown, int32_t deck)
{
    if (deck == NO_THING)
        return (Point){0};
    return point_minus(interpolation_deck_offset(&frame->rules, &frame->tableau, frame->fraction, deck),
                       interpolation_deck_offset(&frame->rules, &shown->tableau, shown->fraction, deck));
}

Point frame_deck_shift(const Prediction *prediction, double interpolated_time, const Frame *frame,
                       int32_t deck)
{
    if (deck == NO_THING)
        return (Point){0};
    Instant shown;
    sample_instant(prediction, interpolated_time, true, &shown);
    return deck_shift(frame, &shown, deck);
}

static bool is_hurt(const Actor *actor)
{
    return actor->pose == POSE_HURT || actor->pose == POSE_FOLDED;
}

// The hero's hits are predicted, so a foe's pose and health change at once.
static void show_predicted_hit(const Actor *predicted, const Actor *past, Actor *actor)
{
    if (predicted->id != past->id)
        return;
    actor->flags |= predicted->flags & ACTOR_USED;
    if (predicted->flags & ACTOR_GUARD_SPENT)
        actor->flags &= ~ACTOR_BRACED;
    if (predicted->card < past->card)
        actor->card = predicted->card;
    const Actor *struck = is_hurt(predicted) && predicted->pose_since >= past->pose_since ? predicted : past;
    if (is_hurt(struck)) {
        actor->pose = struck->pose;
        actor->pose_since = struck->pose_since;
    }
}

// A foe that she knocks back is drawn at predicted time, and then waits where it came to rest.
static void show_recoil(const Prediction *prediction, const Instant *shown, const Frame *frame, int32_t slot,
                        Actor *actor)
{
    const Actor *foe = prediction_recoil(prediction, &shown->tableau, slot);
    if (!foe || actor->pose == POSE_FOLDED)
        return;
    actor->pose = foe->pose;
    actor->pose_since = foe->pose_since;
    actor->facing = foe->facing;
    actor->flags |= foe->flags & ACTOR_KNOCKED;
    actor->body = foe->body;
    if (prediction->recoils[slot].tick == frame->tableau.tick) {
        actor->body = frame->tableau.actors[slot].body;
        return;
    }
    actor->body.speed = (Point){0};
    actor->body.at = point_plus(foe->body.at, interpolation_deck_offset(&frame->rules, &frame->tableau,
                                                                        frame->fraction, foe->body.deck));
}

static void add_interpolated(const Schema *schema, const Prediction *prediction, const Instant *shown,
                             Frame *frame)
{
    Tableau *mixed = &frame->tableau;
    Tableau past = shown->tableau;
    schema_shift_time(schema, &past, mixed->tick - past.tick);
    int32_t own_slot = frame->role == ROLE_UNDERSTUDY ? glove_body(mixed) : NO_ACTOR;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor actor = past.actors[slot];
        actor.body.at = point_plus(actor.body.at, deck_shift(frame, shown, actor.body.deck));
        if (actor.id != 0 && frame->role == ROLE_HERO) {
            show_predicted_hit(&mixed->actors[slot], &shown->tableau.actors[slot], &actor);
            show_recoil(prediction, shown, frame, slot, &actor);
        }
        if (slot != own_slot)
            mixed->actors[slot] = actor;
    }
    // The beat is heard when the boss that keeps it is seen to strike it.
    if (own_slot == NO_ACTOR || !actor_behaviour(&frame->rules, &mixed->actors[own_slot])->keep_time)
        mixed->beat = past.beat;
    if (frame->role == ROLE_HERO) {
        // Her blows are judged against the guard as it is now, and she sees at once that one has spent it.
        past.glove.guard_at = mixed->glove.guard_at;
        mixed->glove = past.glove;
        return;
    }
    Point shift = deck_shift(frame, shown, tansy_carrier(&past.tansy));
    past.tansy.body.at = point_plus(past.tansy.body.at, shift);
    past.tansy.shot.at = point_plus(past.tansy.shot.at, deck_shift(frame, shown, past.tansy.shot.deck));
    memcpy(mixed->spent, past.spent, sizeof past.spent);
    mixed->tansy = past.tansy;
    mixed->view = point_plus(past.view, shift);
}

void frame_build(const Schema *schema, const Prediction *prediction, double predicted_time,
                 double interpolated_time, Frame *frame)
{
    frame->role = prediction_role(prediction);
    frame->event_count = 0;
    Instant shown;
    sample_instant(prediction, interpolated_time, frame->role != ROLE_AUDIENCE, &shown);
    if (frame->role == ROLE_AUDIENCE) {
        frame->tableau = shown.tableau;
        frame->fraction = shown.fraction;
        frame->rules = playlist_rules(prediction->playlist, shown.tableau.match.act);
        return;
    }
    frame->tableau = prediction->now;
    frame->rules = playlist_rules(prediction->playlist, prediction->now.match.act);
    bool moving = prediction->before.tick != prediction->now.tick;
    frame->fraction =
        moving ? (float)fmin(fmax(predicted_time - (prediction_clock(prediction) - 1), 0), 1) : 1;
    interpolation_blend(&prediction->before, frame->fraction, &frame->tableau);
    add_interpolated(schema, prediction, &shown, frame);
}
