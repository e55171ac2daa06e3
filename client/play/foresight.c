#include "play/foresight.h"

#include "net/inputs.h"
#include "play/moment.h"
#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/stage.h"
#include "sim/view.h"

#include <string.h>

enum { SURPRISE = PX(2) };

int32_t foresight_clock(const Foresight *foresight)
{
    return foresight->now.bill.clock;
}

Role foresight_role(const Foresight *foresight)
{
    return foresight->seat < 0 ? ROLE_AUDIENCE : seat_role(&foresight->now.bill, foresight->seat);
}

Intent foresight_sign(const Foresight *foresight, int32_t seat, Intent intent, int32_t lag)
{
    const Tableau *now = &foresight->now;
    intent.held &= BUTTON_ALL;
    intent.pressed &= BUTTON_ALL;
    intent.lag_ticks = intent.control = 0;
    if (seat_role(&now->bill, seat) == ROLE_UNDERSTUDY) {
        intent.control = (uint8_t)now->glove.control;
        return intent;
    }
    Tableau seen;
    timeline_sample_since_cut(foresight->timeline, foresight->programme,
                              now->bill.clock + 1 - max_i32(lag, 1), &seen);
    int32_t limit = min_i32(foresight->programme->tuning->stage.rewind_ticks, HISTORY_TICKS - 1);
    intent.lag_ticks = (uint8_t)min_i32(max_i32(now->tick + 1 - seen.tick, 1), limit);
    return intent;
}

static Intent carrying_on(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    Fixed speed = actor->pose == POSE_STAND ? actor->body.speed.x : 0;
    bool strolls =
        abs_i32(speed) <= actor_paced_speed(rules, tableau, actor_part(rules, actor)->stroll_speed);
    return (Intent){.held = (uint16_t)((speed < 0 ? BUTTON_LEFT : 0) | (speed > 0 ? BUTTON_RIGHT : 0) |
                                       (strolls ? BUTTON_STROLL : 0))};
}

// Stepping in starts from where a body is, and stepping out from where the view is, so those are guessed at
// too, though never shown.
static void foresee_understudy(const Rules *rules, Tableau *tableau, Intent intent)
{
    if (tableau->tansy.state == TANSY_ON_STAGE)
        moment_coast(rules, tableau, &tableau->tansy.body);
    view_follow(rules, tableau);
    stage_foresee_understudy(rules, tableau, intent);
    Tableau guess = *tableau; // so that a wrong guess leaves no sound or score
    for (Actor *actor = guess.actors; actor < guess.actors + ACTOR_CAP; actor++) {
        const Part *part = actor_part(rules, actor);
        if (actor_standing(actor) && part->playable && !part->boss && actor->id != tableau->glove.body_id)
            actor_step(rules, &guess, actor, carrying_on(rules, tableau, actor));
    }
    memcpy(tableau->actors, guess.actors, sizeof guess.actors);
    tableau->last_actor_id = guess.last_actor_id;
}

static bool foresee_pause(const Rules *rules, Bill *bill, int32_t seat)
{
    bool limited = bill->seats[1 - seat].present;
    if (bill->phase != PHASE_PLAY || (limited && bill->seats[seat].pauses_left == 0))
        return false;
    bill->phase = PHASE_PAUSED;
    bill->paused_by = seat;
    bill->phase_since = bill->clock;
    bill->phase_until = limited ? bill->clock + rules->tuning->show.pause_ticks : 0;
    return true;
}

static void run_tick(Foresight *foresight)
{
    Tableau *now = &foresight->now;
    foresight->before = *now;
    Bill *bill = &now->bill;
    bill->clock++;
    bool runs = phase_runs_stage(bill->phase);
    if (bill->phase == PHASE_COUNT_IN && bill->clock >= bill->phase_until)
        bill->phase = PHASE_PLAY;
    if (!runs || foresight->seat < 0)
        return;
    Rules rules = programme_rules(foresight->programme, bill->act);
    Intent intent = foresight->intents[foresight->seat][bill->clock % INTENT_HISTORY];
    if (intent.order == ORDER_PAUSE && foresee_pause(&rules, bill, foresight->seat))
        return;
    if (foresight_role(foresight) == ROLE_UNDERSTUDY) {
        foresee_understudy(&rules, now, intent);
        return;
    }
    Tableau seen;
    timeline_sample_since_cut(foresight->timeline, foresight->programme, bill->clock - intent.lag_ticks,
                              &seen);
    Glimpse glimpse;
    glimpse_take(&rules, &seen, &glimpse);
    stage_foresee_tansy(&rules, now, intent, &glimpse);
}

int32_t foresight_step(Foresight *foresight, const Intent intents[SEAT_COUNT])
{
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        foresight->intents[seat][(foresight_clock(foresight) + 1) % INTENT_HISTORY] = intents[seat];
    run_tick(foresight);
    return min_i32(foresight->now.events.count - foresight->before.events.count, EVENT_CAP);
}

static void sustain_until(Foresight *foresight, int32_t clock)
{
    int32_t played = foresight_clock(foresight);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Intent held = intent_sustained(foresight->intents[seat][played % INTENT_HISTORY]);
        for (int32_t tick = max_i32(played, clock - INTENT_HISTORY) + 1; tick <= clock; tick++)
            foresight->intents[seat][tick % INTENT_HISTORY] = held;
    }
}

void foresight_skip_to(Foresight *foresight, int32_t clock)
{
    sustain_until(foresight, clock);
    while (foresight_clock(foresight) < clock)
        run_tick(foresight);
}

static Point own_place(const Tableau *tableau, Role role)
{
    if (role == ROLE_HERO)
        return tableau->tansy.body.at;
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? tableau->glove.at : tableau->actors[slot].body.at;
}

Correction foresight_redo(Foresight *foresight)
{
    const Tableau *newest = timeline_newest(foresight->timeline);
    Tableau was = foresight->now;
    sustain_until(foresight, newest->bill.clock);
    foresight->now = *newest;
    if (newest->bill.clock >= was.bill.clock)
        timeline_sample(foresight->timeline, foresight->programme, newest->bill.clock - 1,
                        &foresight->before);
    while (foresight_clock(foresight) < was.bill.clock)
        run_tick(foresight);

    const Tableau *now = &foresight->now;
    Role role = foresight_role(foresight);
    bool same_body =
        role == ROLE_HERO || (role == ROLE_UNDERSTUDY && was.glove.body_id == now->glove.body_id &&
                              was.glove.present && now->glove.present);
    if (!same_body || was.bill.epoch != now->bill.epoch || was.cut != now->cut ||
        was.bill.clock != now->bill.clock)
        return (Correction){0};
    Correction correction = {point_minus(own_place(now, role), own_place(&was, role)),
                             role == ROLE_HERO ? point_minus(now->view, was.view) : (Point){0}, false};
    int64_t x = correction.body.x;
    int64_t y = correction.body.y;
    correction.surprising = x * x + y * y > SURPRISE * SURPRISE;
    return correction;
}
