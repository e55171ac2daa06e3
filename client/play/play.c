#include "play/state.h"

#include "net/inputs.h"
#include "net/report.h"

#include <math.h>

#define JOINING_POLL MILLISECONDS(4)

// Further behind than this, ticks are skipped rather than played in a rush.
enum { CATCH_UP_TICKS = 20 };

void play_send(Play *play, const Packet *packet, Delivery delivery)
{
    play->gauge.figures.bytes_up += (int64_t)packet->size;
    packet_send(packet, play->connection.link, 0, delivery);
}

void play_say(Play *play, const Packet *packet)
{
    play_send(play, packet, DELIVERY_CERTAIN);
    play->connection.link->flush(play->connection.link);
}

static int32_t last_tick_allowed(const Play *play)
{
    return timeline_newest(&play->timeline)->bill.clock + FORESIGHT_TICKS;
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
        pace_advance(&play->pace, now, foresight_clock(&play->foresight));
    play_listen(play);
    play_mind_line(play, gap);
    if (play->state != PLAY_ON)
        return;

    double own_time = pace_own_time(&play->pace);
    int32_t due = (int32_t)fmin(own_time, last_tick_allowed(play) - 1);
    if (!play->sets_pace && due - foresight_clock(&play->foresight) > CATCH_UP_TICKS) {
        foresight_skip_to(&play->foresight, due);
        play->first_tick = due + 1;
    }
    int32_t newest = timeline_newest(&play->timeline)->bill.clock;
    double delay_ticks = fmax(newest - (own_time - play->pace.lag), 0);
    LineFigures *figures = &play->gauge.figures;
    figures->delay_ms += ((float)delay_ticks * 1000 / TICKS_PER_SECOND - figures->delay_ms) / 16;
    if (!play->sets_pace)
        gauge_update(&play->gauge, now, newest, play->connection.silence);
}

bool play_tick_due(const Play *play)
{
    int32_t played = foresight_clock(&play->foresight);
    return play->state == PLAY_ON && pace_own_time(&play->pace) > played && played < last_tick_allowed(play);
}

Micros play_next_due(const Play *play)
{
    int32_t played = foresight_clock(&play->foresight);
    if (play->state != PLAY_ON || played >= last_tick_allowed(play))
        return play->now + JOINING_POLL;
    // A little late, since the clock may be steered meanwhile and waking twice would cost more.
    Micros due = pace_moment_of(&play->pace, played + 0.05);
    return due < play->now + 2 * SECONDS(1) / TICKS_PER_SECOND
               ? due
               : play->now + 2 * SECONDS(1) / TICKS_PER_SECOND;
}

static void send_inputs(Play *play)
{
    int32_t tick = foresight_clock(&play->foresight);
    Inputs inputs = {.seen = timeline_newest(&play->timeline)->bill.clock,
                     .newest = tick,
                     .count = clamp_i32(tick - play->first_tick + 1, 1, INPUT_SPAN)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        inputs.seats[seat] = play->company.mine[seat];
        for (int32_t i = 0; i < inputs.count; i++)
            inputs.intents[seat][i] =
                play->foresight.intents[seat][(tick - inputs.count + 1 + i) % INTENT_HISTORY];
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
    Foresight *foresight = &play->foresight;
    int32_t tick = foresight_clock(foresight) + 1;
    Intent intents[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!play->company.mine[seat])
            continue;
        Intent wanted = seat == 1 && play->company.mine[0] ? second : first;
        intents[seat] = foresight_sign(foresight, seat, wanted, (int32_t)lround(play->pace.lag));
        if (!intent_equal(intents[seat],
                          intent_sustained(foresight->intents[seat][(tick - 1) % INTENT_HISTORY])))
            play->changed_tick = tick;
    }
    int32_t event_count = foresight_step(foresight, intents);
    pace_note_tick(&play->pace, tick);
    if (worth_sending(play, tick))
        send_inputs(play);
    // A room that keeps this player's time has answered already, so nothing needs foretelling.
    if (play->sets_pace)
        play_listen(play);
    else
        crier_foretell(&play->crier, &foresight->now, event_count);
}

const Frame *play_frame(Play *play)
{
    if (play->timeline.count == 0)
        return NULL;
    double own_time = pace_own_time(&play->pace);
    double shown_time = own_time - play->pace.lag;
    staging_compose(&play->schema, &play->foresight, own_time, shown_time, &play->frame);
    easing_apply(&play->easing, own_time, &play->frame);
    crier_tell(&play->crier, (int32_t)ceil(shown_time), &play->frame);
    return &play->frame;
}

const Frame *play_sight(Play *play)
{
    if (play->timeline.count == 0)
        return NULL;
    double played = foresight_clock(&play->foresight);
    staging_compose(&play->schema, &play->foresight, played, played - round(play->pace.lag), &play->sight);
    return &play->sight;
}

void play_ask_seat(Play *play, Role role)
{
    if (play->state != PLAY_ON || role == ROLE_AUDIENCE)
        return;
    Packet packet;
    ask_seat_write(&packet, role);
    play_say(play, &packet);
}

static void manage(Play *play, Manage order)
{
    if (play->state != PLAY_ON || !play->company.in_charge)
        return;
    Packet packet;
    manage_write(&packet, order);
    play_say(play, &packet);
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
        report_player(&play->programme, confirmed, confirmed ? foresight_role(&play->foresight) : wished,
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
