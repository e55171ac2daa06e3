// A Play from tick to tick: intents out, and Frames for the screen.
#include "play/state.h"

#include "net/inputs.h"
#include "net/report.h"

#include <math.h>

#define JOINING_POLL MILLISECONDS(4)
#define LONGEST_SLEEP (SECONDS(2) / TICKS_PER_SECOND)
// The clock may be steered during a sleep, and waking twice would cost more than waking a little late.
#define WAKE_LATE_TICKS 0.05

// Further behind than this, ticks are skipped rather than played in a rush.
enum { CATCH_UP_TICKS = 20 };

void play_send(Play *play, const Packet *packet, Delivery delivery)
{
    play->gauge.figures.bytes_up += (int64_t)packet->size;
    packet_send(packet, play->connection.link, 0, delivery);
}

void play_send_certain(Play *play, const Packet *packet)
{
    play_send(play, packet, DELIVERY_CERTAIN);
    play->connection.link->flush(play->connection.link);
}

static int32_t last_tick_allowed(const Play *play)
{
    return timeline_newest(&play->timeline)->bill.clock + PREDICTION_TICKS;
}

void play_update(Play *play, Micros now)
{
    Micros gap = play->begun ? now - play->now : 0;
    play->begun = true;
    play->now = now;
    if (play->state == PLAY_FAILED)
        return;
    gap = gap < LISTENING_GAP ? gap : LISTENING_GAP;
    if (!play->sets_pace)
        play->connection.silence += gap;
    if (play->state == PLAY_ON)
        pace_advance(&play->pace, now, prediction_clock(&play->prediction));
    play_receive(play);
    play_check_line(play, gap);
    if (play->state != PLAY_ON)
        return;

    double own_time = pace_own_time(&play->pace);
    int32_t due = (int32_t)fmin(own_time, last_tick_allowed(play) - 1);
    if (!play->sets_pace && due - prediction_clock(&play->prediction) > CATCH_UP_TICKS) {
        prediction_skip_to(&play->prediction, due);
        play->first_tick = due + 1;
    }
    int32_t newest = timeline_newest(&play->timeline)->bill.clock;
    gauge_note_delay(&play->gauge, fmax(newest - (own_time - play->pace.lag), 0));
    if (!play->sets_pace)
        gauge_update(&play->gauge, now, newest, play->connection.silence);
}

bool play_tick_due(const Play *play)
{
    int32_t played = prediction_clock(&play->prediction);
    return play->state == PLAY_ON && pace_own_time(&play->pace) > played && played < last_tick_allowed(play);
}

Micros play_next_due(const Play *play)
{
    int32_t played = prediction_clock(&play->prediction);
    if (play->state != PLAY_ON || played >= last_tick_allowed(play))
        return play->now + JOINING_POLL;
    Micros due = pace_moment_of(&play->pace, played + WAKE_LATE_TICKS);
    return due < play->now + LONGEST_SLEEP ? due : play->now + LONGEST_SLEEP;
}

static void send_inputs(Play *play)
{
    int32_t tick = prediction_clock(&play->prediction);
    Inputs inputs = {.seen = timeline_newest(&play->timeline)->bill.clock,
                     .newest = tick,
                     .count = clamp_i32(tick - play->first_tick + 1, 1, INPUT_SPAN)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        inputs.seats[seat] = play->company.mine[seat];
        for (int32_t i = 0; i < inputs.count; i++)
            inputs.intents[seat][i] =
                play->prediction.intents[seat][(tick - inputs.count + 1 + i) % INTENT_HISTORY];
    }
    Packet packet;
    inputs_write(&packet, &inputs);
    play_send(play, &packet, DELIVERY_ONCE);
    play->connection.link->flush(play->connection.link);
    play->sent_tick = tick;
    gauge_note_sent(&play->gauge, tick, play->now);
}

// Ticks that are played in one frame share a packet.
static bool worth_sending(const Play *play, int32_t tick)
{
    if (play->sets_pace || tick - play->sent_tick >= INPUT_SPAN / 2)
        return true;
    return !play_tick_due(play) && inputs_due(tick, play->changed_tick, play->sent_tick);
}

void play_tick(Play *play, Intent first, Intent second)
{
    if (play->state != PLAY_ON)
        return;
    Prediction *prediction = &play->prediction;
    int32_t tick = prediction_clock(prediction) + 1;
    Intent intents[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!play->company.mine[seat])
            continue;
        Intent wanted = seat == 1 && play->company.mine[0] ? second : first;
        intents[seat] = prediction_stamp(prediction, seat, wanted, (int32_t)lround(play->pace.lag));
        if (!intent_equal(intents[seat],
                          intent_sustained(prediction->intents[seat][(tick - 1) % INTENT_HISTORY])))
            play->changed_tick = tick;
    }
    int32_t event_count = prediction_step(prediction, intents);
    pace_note_tick(&play->pace, tick);
    if (worth_sending(play, tick))
        send_inputs(play);
    // A room that keeps this player's time has answered already, so nothing needs foretelling.
    if (play->sets_pace)
        play_receive(play);
    else
        event_queue_add_predicted(&play->events, &prediction->now, event_count);
}

const Frame *play_frame(Play *play)
{
    if (play->timeline.count == 0)
        return NULL;
    double own_time = pace_own_time(&play->pace);
    double shown_time = own_time - play->pace.lag;
    compose_frame(&play->schema, &play->prediction, own_time, shown_time, &play->frame);
    easing_apply(&play->easing, own_time, &play->frame);
    event_queue_deliver(&play->events, (int32_t)ceil(shown_time), &play->frame);
    return &play->frame;
}

const Frame *play_sight(Play *play)
{
    if (play->timeline.count == 0)
        return NULL;
    double played = prediction_clock(&play->prediction);
    compose_frame(&play->schema, &play->prediction, played, played - round(play->pace.lag), &play->sight);
    return &play->sight;
}

void play_ask_seat(Play *play, Role role)
{
    if (play->state != PLAY_ON || role == ROLE_AUDIENCE)
        return;
    Packet packet;
    ask_seat_write(&packet, role);
    play_send_certain(play, &packet);
}

void play_change_parts(Play *play)
{
    play_ask_seat(play, ROLE_UNDERSTUDY);
}

static void manage(Play *play, Manage order)
{
    if (play->state != PLAY_ON || !play->company.in_charge)
        return;
    Packet packet;
    manage_write(&packet, order);
    play_send_certain(play, &packet);
}

void play_lock_room(Play *play, bool locked)
{
    manage(play, locked ? MANAGE_LOCK : MANAGE_UNLOCK);
}

void play_remove(Play *play, Role role)
{
    manage(play, (Manage)role);
}

PlayState play_state(const Play *play)
{
    return play->state;
}

const char *play_failure(const Play *play)
{
    return play->setback.words.text;
}

const Setback *play_setback(const Play *play)
{
    return &play->setback;
}

const Tableau *play_confirmed(const Play *play)
{
    return timeline_newest(&play->timeline);
}

const Programme *play_programme(const Play *play)
{
    return &play->programme;
}

const Company *play_company(const Play *play)
{
    return &play->company;
}

const LineFigures *play_line(const Play *play)
{
    return &play->gauge.figures;
}

json_t *play_report(const Play *play)
{
    const Tableau *confirmed = play_confirmed(play);
    Role wished = play->join.seat < WISH_FIRST_FREE ? (Role)play->join.seat : ROLE_HERO;
    json_t *report =
        report_player(&play->programme, confirmed, confirmed ? prediction_role(&play->prediction) : wished,
                      play->state == PLAY_FAILED || play->state == PLAY_RECONNECTING);
    const LineFigures *line = play_line(play);
    json_object_set_new(report, "rtt_ms", json_integer(lroundf(line->rtt_ms)));
    json_object_set_new(report, "snapshots", json_integer(line->snapshots));
    json_object_set_new(report, "resumes", json_integer(play->resumes));
    json_object_set_new(report, "corrections", json_integer(line->corrections));
    json_object_set_new(report, "bytes_up", json_integer(line->bytes_up));
    json_object_set_new(report, "bytes_down", json_integer(line->bytes_down));
    return report;
}
