#include "client/net/prediction.h"

#include "client/net/interpolation.h"
#include "net/input_packet.h"
#include "sim/actor.h"
#include "sim/decks.h"
#include "sim/duel_casting.h"
#include "sim/glove.h"
#include "sim/stage.h"
#include "sim/view.h"

#include <string.h>

static void forget_recoils(Prediction *prediction)
{
    memset(prediction->recoils, 0, sizeof prediction->recoils);
    memset(prediction->confirmed_recoils, 0, sizeof prediction->confirmed_recoils);
}

void prediction_start(Prediction *prediction, const Tableau *snapshot)
{
    prediction->now = prediction->before = *snapshot;
    memset(prediction->intents, 0, sizeof prediction->intents);
    forget_recoils(prediction);
}

int32_t prediction_clock(const Prediction *prediction)
{
    return prediction->now.match.clock;
}

Role prediction_role(const Prediction *prediction)
{
    return prediction->seat == NO_SEAT ? ROLE_AUDIENCE : seat_role(&prediction->now.match, prediction->seat);
}

Intent prediction_intent(const Prediction *prediction, int32_t seat, int32_t tick)
{
    return prediction->intents[seat][tick % INTENT_HISTORY];
}

const Actor *prediction_recoil(const Prediction *prediction, const Tableau *past, int32_t slot)
{
    const Recoil *recoil = &prediction->recoils[slot];
    bool since =
        recoil->actor.id != 0 && recoil->actor.id == past->actors[slot].id && recoil->tick >= past->tick;
    return since ? &recoil->actor : NULL;
}

static void note_recoils(const Rules *rules, const Tableau *tableau, Recoil recoils[ACTOR_CAP])
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        if (!stage_predicts_recoil(rules, &tableau->actors[slot]))
            continue;
        recoils[slot] = (Recoil){tableau->tick, tableau->actors[slot]};
        Body *body = &recoils[slot].actor.body;
        body->at = point_minus(body->at, thing_offset(rules, tableau, body->deck));
    }
}

// A knock-back may have ended between two snapshots, and then only the prediction knows where.
static void rewind_recoils(Prediction *prediction, const Tableau *snapshot)
{
    const Tableau *now = &prediction->now;
    if (snapshot->match.epoch != now->match.epoch || snapshot->match.act != now->match.act)
        forget_recoils(prediction);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        if (prediction->recoils[slot].tick <= snapshot->tick)
            prediction->confirmed_recoils[slot] = prediction->recoils[slot];
    }
    Rules rules = playlist_rules(prediction->playlist, snapshot->match.act);
    note_recoils(&rules, snapshot, prediction->confirmed_recoils);
    memcpy(prediction->recoils, prediction->confirmed_recoils, sizeof prediction->recoils);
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

// A guess at what a puppet's AI, which only the server runs, will do: keep going.
static Intent guess_intent(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    bool goes_on = actor->pose == POSE_STAND && !(actor->flags & ACTOR_CUED); // one just left goes limp
    Fixed speed = goes_on ? actor->body.speed.x : 0;
    bool strolls =
        abs_i32(speed) <= actor_scaled_speed(rules, tableau, actor_type(rules, actor)->stroll_speed);
    return (Intent){.held = (uint16_t)((speed < 0 ? BUTTON_LEFT : 0) | (speed > 0 ? BUTTON_RIGHT : 0) |
                                       (strolls ? BUTTON_STROLL : 0))};
}

// Stepping into a puppet starts from where it is, and stepping out from where the view is, so the other
// bodies and the view are guessed too, although they are drawn interpolated.
static void predict_understudy(const Rules *rules, Tableau *tableau, Intent intent)
{
    if (tableau->tansy.state == TANSY_ON_STAGE)
        interpolation_extrapolate(rules, tableau, &tableau->tansy.body);
    view_follow(rules, tableau);
    stage_predict_understudy(rules, tableau, intent);
    Tableau guess = *tableau; // a copy, so that a wrong guess makes no event and no score
    for (Actor *actor = guess.actors; actor < guess.actors + ACTOR_CAP; actor++) {
        const ActorType *type = actor_type(rules, actor);
        bool guessed = actor->id == tableau->glove.body_id ? tableau->glove.unsteered : !type->boss;
        if (actor_active(actor) && type->playable && guessed)
            actor_step(rules, &guess, actor, guess_intent(rules, tableau, actor));
    }
    memcpy(tableau->actors, guess.actors, sizeof guess.actors);
    tableau->last_actor_id = guess.last_actor_id;
}

static bool predict_pause(const Rules *rules, MatchState *match, int32_t seat)
{
    // Pauses are limited in number and length only when the other player is there.
    bool limited = match->seats[1 - seat].present;
    bool pausable = match->phase == PHASE_PLAY || match->phase == PHASE_CASTING;
    if (!pausable || (limited && match->seats[seat].pauses_left == 0))
        return false;
    match->phase = PHASE_PAUSED;
    match->paused_by = seat;
    match->phase_since = match->clock;
    match->phase_until = limited ? match->clock + rules->tuning->show.pause_ticks : 0;
    return true;
}

// Her hits are checked against the others as she saw them, exactly as the server's lag compensation will.
static void predict_hero(Prediction *prediction, const Rules *rules, Intent intent)
{
    Tableau seen;
    snapshot_buffer_sample_since_cut(prediction->snapshots, prediction->playlist,
                                     prediction_clock(prediction) - intent.lag_ticks, &seen);
    RewindFrame rewind_frame;
    rewind_frame_capture(rules, &seen, &rewind_frame);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *foe = prediction_recoil(prediction, &seen, slot);
        if (foe)
            rewind_frame.actors[slot] = rewind_actor_of(&prediction->now, foe);
    }
    stage_predict_tansy(rules, &prediction->now, intent, &rewind_frame);
    note_recoils(rules, &prediction->now, prediction->recoils);
}

void prediction_replay_tick(Prediction *prediction)
{
    Tableau *now = &prediction->now;
    prediction->before = *now;
    MatchState *match = &now->match;
    match->clock++;
    bool runs = phase_runs_stage(match->phase);
    if (match->phase == PHASE_COUNT_IN && match->clock >= match->phase_until)
        match->phase = PHASE_PLAY;
    bool casts = match->phase == PHASE_CASTING && match->clock <= match->phase_until;
    if (!(runs || casts) || prediction->seat == NO_SEAT)
        return;
    Rules rules = playlist_rules(prediction->playlist, match->act);
    Intent intent = prediction_intent(prediction, prediction->seat, match->clock);
    if (intent.order == ORDER_PAUSE && predict_pause(&rules, match, prediction->seat))
        return;
    if (casts)
        duel_casting_step(&rules, now, prediction->seat, intent);
    else if (prediction_role(prediction) == ROLE_HERO)
        predict_hero(prediction, &rules, intent);
    else
        predict_understudy(&rules, now, intent);
}

int32_t prediction_step(Prediction *prediction, const Intent intents[SEAT_COUNT])
{
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        prediction->intents[seat][(prediction_clock(prediction) + 1) % INTENT_HISTORY] = intents[seat];
    prediction_replay_tick(prediction);
    return min_i32(prediction->now.events.count - prediction->before.events.count, EVENT_CAP);
}

static void hold_keys_until(Prediction *prediction, int32_t clock)
{
    int32_t played = prediction_clock(prediction);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Intent held = intent_sustained(prediction_intent(prediction, seat, played));
        for (int32_t tick = max_i32(played, clock - INTENT_HISTORY) + 1; tick <= clock; tick++)
            prediction->intents[seat][tick % INTENT_HISTORY] = held;
    }
}

void prediction_skip_to(Prediction *prediction, int32_t clock)
{
    hold_keys_until(prediction, clock);
    while (prediction_clock(prediction) < clock)
        prediction_replay_tick(prediction);
}

void prediction_rewind(Prediction *prediction)
{
    const Tableau *newest = snapshot_buffer_newest(prediction->snapshots);
    int32_t clock = newest->match.clock;
    // If the snapshot is not behind the prediction, no tick will be replayed to provide `before`.
    if (clock >= prediction_clock(prediction)) {
        hold_keys_until(prediction, clock);
        snapshot_buffer_sample(prediction->snapshots, prediction->playlist, clock - 1, &prediction->before);
    }
    rewind_recoils(prediction, newest);
    prediction->now = *newest;
}
