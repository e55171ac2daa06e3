#include "client/net/prediction.h"

#include "client/net/interpolation.h"
#include "net/input_packet.h"
#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/stage.h"
#include "sim/view.h"

#include <string.h>

enum { SURPRISE = PX(2) };

int32_t prediction_clock(const Prediction *prediction)
{
    return prediction->now.match.clock;
}

Role prediction_role(const Prediction *prediction)
{
    return prediction->seat < 0 ? ROLE_AUDIENCE : seat_role(&prediction->now.match, prediction->seat);
}

Intent prediction_stamp(const Prediction *prediction, int32_t seat, Intent intent, int32_t lag)
{
    const Tableau *now = &prediction->now;
    intent.held &= BUTTON_ALL;
    intent.pressed &= BUTTON_ALL;
    intent.lag_ticks = intent.control = 0;
    if (seat_role(&now->match, seat) == ROLE_UNDERSTUDY) {
        intent.control = (uint8_t)now->glove.control;
        return intent;
    }
    Tableau seen;
    snapshot_buffer_sample_since_cut(prediction->snapshots, prediction->playlist,
                                     now->match.clock + 1 - max_i32(lag, 1), &seen);
    int32_t limit = min_i32(prediction->playlist->tuning->stage.rewind_ticks, HISTORY_TICKS - 1);
    intent.lag_ticks = (uint8_t)min_i32(max_i32(now->tick + 1 - seen.tick, 1), limit);
    return intent;
}

static Intent carrying_on(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    Fixed speed = actor->pose == POSE_STAND ? actor->body.speed.x : 0;
    bool strolls =
        abs_i32(speed) <= actor_scaled_speed(rules, tableau, actor_type(rules, actor)->stroll_speed);
    return (Intent){.held = (uint16_t)((speed < 0 ? BUTTON_LEFT : 0) | (speed > 0 ? BUTTON_RIGHT : 0) |
                                       (strolls ? BUTTON_STROLL : 0))};
}

// Stepping in starts from where a body is, and stepping out from where the view is, so those are guessed at
// too, though never shown.
static void foresee_understudy(const Rules *rules, Tableau *tableau, Intent intent)
{
    if (tableau->tansy.state == TANSY_ON_STAGE)
        interpolation_extrapolate(rules, tableau, &tableau->tansy.body);
    view_follow(rules, tableau);
    stage_predict_understudy(rules, tableau, intent);
    Tableau guess = *tableau; // so that a wrong guess leaves no sound or score
    for (Actor *actor = guess.actors; actor < guess.actors + ACTOR_CAP; actor++) {
        const ActorType *type = actor_type(rules, actor);
        if (actor_active(actor) && type->playable && !type->boss && actor->id != tableau->glove.body_id)
            actor_step(rules, &guess, actor, carrying_on(rules, tableau, actor));
    }
    memcpy(tableau->actors, guess.actors, sizeof guess.actors);
    tableau->last_actor_id = guess.last_actor_id;
}

static bool foresee_pause(const Rules *rules, MatchState *match, int32_t seat)
{
    bool limited = match->seats[1 - seat].present;
    if (match->phase != PHASE_PLAY || (limited && match->seats[seat].pauses_left == 0))
        return false;
    match->phase = PHASE_PAUSED;
    match->paused_by = seat;
    match->phase_since = match->clock;
    match->phase_until = limited ? match->clock + rules->tuning->show.pause_ticks : 0;
    return true;
}

static void run_tick(Prediction *prediction)
{
    Tableau *now = &prediction->now;
    prediction->before = *now;
    MatchState *match = &now->match;
    match->clock++;
    bool runs = phase_runs_stage(match->phase);
    if (match->phase == PHASE_COUNT_IN && match->clock >= match->phase_until)
        match->phase = PHASE_PLAY;
    if (!runs || prediction->seat < 0)
        return;
    Rules rules = playlist_rules(prediction->playlist, match->act);
    Intent intent = prediction->intents[prediction->seat][match->clock % INTENT_HISTORY];
    if (intent.order == ORDER_PAUSE && foresee_pause(&rules, match, prediction->seat))
        return;
    if (prediction_role(prediction) == ROLE_UNDERSTUDY) {
        foresee_understudy(&rules, now, intent);
        return;
    }
    Tableau seen;
    snapshot_buffer_sample_since_cut(prediction->snapshots, prediction->playlist,
                                     match->clock - intent.lag_ticks, &seen);
    RewindFrame rewind_frame;
    rewind_frame_capture(&rules, &seen, &rewind_frame);
    stage_predict_tansy(&rules, now, intent, &rewind_frame);
}

int32_t prediction_step(Prediction *prediction, const Intent intents[SEAT_COUNT])
{
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        prediction->intents[seat][(prediction_clock(prediction) + 1) % INTENT_HISTORY] = intents[seat];
    run_tick(prediction);
    return min_i32(prediction->now.events.count - prediction->before.events.count, EVENT_CAP);
}

static void sustain_until(Prediction *prediction, int32_t clock)
{
    int32_t played = prediction_clock(prediction);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Intent held = intent_sustained(prediction->intents[seat][played % INTENT_HISTORY]);
        for (int32_t tick = max_i32(played, clock - INTENT_HISTORY) + 1; tick <= clock; tick++)
            prediction->intents[seat][tick % INTENT_HISTORY] = held;
    }
}

void prediction_skip_to(Prediction *prediction, int32_t clock)
{
    sustain_until(prediction, clock);
    while (prediction_clock(prediction) < clock)
        run_tick(prediction);
}

static Point own_place(const Tableau *tableau, Role role)
{
    if (role == ROLE_HERO)
        return tableau->tansy.body.at;
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? tableau->glove.at : tableau->actors[slot].body.at;
}

Correction prediction_reconcile(Prediction *prediction)
{
    const Tableau *newest = snapshot_buffer_newest(prediction->snapshots);
    Tableau was = prediction->now;
    sustain_until(prediction, newest->match.clock);
    prediction->now = *newest;
    if (newest->match.clock >= was.match.clock)
        snapshot_buffer_sample(prediction->snapshots, prediction->playlist, newest->match.clock - 1,
                               &prediction->before);
    while (prediction_clock(prediction) < was.match.clock)
        run_tick(prediction);

    const Tableau *now = &prediction->now;
    Role role = prediction_role(prediction);
    bool same_body =
        role == ROLE_HERO || (role == ROLE_UNDERSTUDY && was.glove.body_id == now->glove.body_id &&
                              was.glove.present && now->glove.present);
    if (!same_body || was.match.epoch != now->match.epoch || was.cut != now->cut ||
        was.match.clock != now->match.clock)
        return (Correction){0};
    Correction correction = {point_minus(own_place(now, role), own_place(&was, role)),
                             role == ROLE_HERO ? point_minus(now->view, was.view) : (Point){0}, false};
    int64_t x = correction.body.x;
    int64_t y = correction.body.y;
    correction.surprising = x * x + y * y > SURPRISE * SURPRISE;
    return correction;
}
