#include "client/net/predictor.h"

#include "client/net/dead_reckoning.h"
#include "client/net/event_queue.h"
#include "client/net/frame_builder.h"
#include "client/net/reconciliation.h"
#include "net/input_packet.h"
#include "net/snapshot_delta.h"
#include "net/snapshot_validation.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// How long to sleep when no tick can be played until something arrives, and at most.
#define IDLE_SLEEP MILLISECONDS(4)
#define LONGEST_SLEEP (SECONDS(2) / TICKS_PER_SECOND)
// The clock may be adjusted during a sleep, and waking twice would cost more than waking a little late.
#define WAKE_LATE_TICKS 0.05

// Further behind than this, ticks are skipped rather than played in a burst.
enum { CATCH_UP_TICKS = 20 };

// What holds for all the snapshots of one connection.
typedef struct {
    Playlist playlist;
    bool lockstep;
    Micros round_trip;
    int32_t match_tag;
} SnapshotStream;

struct Predictor {
    Schema schema;
    bool running;
    Micros now;
    // `next` takes over at its first snapshot, so that until then the last Frame keeps its own stages.
    SnapshotStream stream, next;
    bool seats[SEAT_COUNT];

    SnapshotBuffer snapshots;
    ClockSync clock;
    Prediction prediction;
    Smoothing smoothing;
    DeadReckoning reckoning;
    EventQueue events;
    NetStatsMeter meter;

    int32_t started_at_tick;                  // the last before this connection's first input
    int32_t first_tick;                       // of the current run of ticks that were played, not skipped
    int32_t sent_tick;                        // the newest in the last input packet
    int32_t sent_before;                      // and in the one before
    int32_t changed_tick;                     // the last on which an intent changed
    bool reduced_rate;                        // as the newest snapshot says
    int32_t last_reduced_tick;                // the last that was played at the reduced rate
    int32_t packets_sent, snapshots_received; // see InputPacket
    Frame frame, bot_frame;
};

Predictor *predictor_create(void)
{
    Predictor *predictor = calloc(1, sizeof *predictor);
    if (!predictor)
        return NULL;
    schema_build(&predictor->schema, NULL);
    predictor->prediction.playlist = &predictor->stream.playlist;
    predictor->prediction.snapshots = &predictor->snapshots;
    return predictor;
}

void predictor_destroy(Predictor *predictor)
{
    free(predictor);
}

void predictor_stop(Predictor *predictor)
{
    if (predictor->running)
        net_stats_on_disconnect(&predictor->meter);
    predictor->running = false;
}

void predictor_restart(Predictor *predictor, const Playlist *playlist, bool lockstep, Micros round_trip,
                       int32_t match_tag)
{
    predictor_stop(predictor);
    predictor->next = (SnapshotStream){*playlist, lockstep, round_trip, match_tag};
}

// A client with both seats predicts the hero. Which seat is hers can change with any snapshot.
static void choose_predicted_seat(Predictor *predictor)
{
    const Tableau *newest = predictor_confirmed(predictor);
    int32_t hero = newest ? newest->match.hero_seat : 0;
    const bool *seats = predictor->seats;
    predictor->prediction.seat = seats[hero] ? hero : seats[1 - hero] ? 1 - hero : NO_SEAT;
}

void predictor_set_seats(Predictor *predictor, const bool seats[SEAT_COUNT])
{
    memcpy(predictor->seats, seats, sizeof predictor->seats);
    choose_predicted_seat(predictor);
}

static int32_t newest_clock(const Predictor *predictor)
{
    return predictor_confirmed(predictor)->match.clock;
}

static void reset_clock(Predictor *predictor, Micros round_trip)
{
    clock_sync_start(&predictor->clock, predictor->now, newest_clock(predictor), round_trip,
                     predictor->stream.lockstep);
    // The server will have run these ticks before an input for them could reach it.
    prediction_skip_to(&predictor->prediction, (int32_t)clock_sync_predicted_time(&predictor->clock));
    predictor->sent_tick = predictor->sent_before = prediction_clock(&predictor->prediction);
    predictor->first_tick = predictor->sent_tick + 1;
}

static void start(Predictor *predictor, const Tableau *first)
{
    predictor->running = true;
    predictor->stream = predictor->next;
    predictor->changed_tick = predictor->last_reduced_tick = 0;
    predictor->smoothing = (Smoothing){0};
    predictor->reckoning = (DeadReckoning){0};
    snapshot_buffer_clear(&predictor->snapshots);
    snapshot_buffer_add(&predictor->snapshots, first);
    choose_predicted_seat(predictor);
    prediction_start(&predictor->prediction, first);
    event_queue_start(&predictor->events, first);
    net_stats_restart(&predictor->meter);
    reset_clock(predictor, predictor->stream.round_trip);
    predictor->started_at_tick = predictor->sent_tick;
}

static void on_input_ack(Predictor *predictor, const SnapshotHeader *header)
{
    int32_t tick = header->clock + header->input_lead_ticks;
    bool remembered = tick >= predictor->first_tick && tick <= predictor->sent_tick &&
                      tick > predictor->sent_tick - CLOCK_SYNC_HISTORY;
    if (!header->has_input_ack || !remembered)
        return;
    predictor->clock.covers_holdups = predictor_role(predictor) == ROLE_HERO;
    // At the reduced rate, the time since the newest input came is mostly a gap that this client chose to
    // leave.
    if (!predictor->reduced_rate && tick > predictor->last_reduced_tick)
        clock_sync_on_input_ack(&predictor->clock, header->clock, tick);
    else if (header->input_age_ticks < INPUT_AGE_LIMIT)
        clock_sync_on_input_arrival(&predictor->clock, header->clock - header->input_age_ticks, tick);
    if (!predictor->clock.stalled && header->input_age_ticks < INPUT_AGE_LIMIT)
        net_stats_on_input_ack(&predictor->meter, tick, header->input_age_ticks, predictor->now);
}

static void reconcile(Predictor *predictor)
{
    const Tableau *newest = predictor_confirmed(predictor);
    if (newest->match.clock > prediction_clock(&predictor->prediction))
        predictor->first_tick = newest->match.clock + 1;
    event_queue_add_confirmed(&predictor->events, newest);
    Correction correction = reconciliation_replay(&predictor->prediction, &predictor->smoothing);
    if (correction != CORRECTION_NONE)
        event_queue_on_correction(&predictor->events);
    if (correction == CORRECTION_VISIBLE)
        net_stats_on_correction(&predictor->meter);
}

static void on_newest_snapshot(Predictor *predictor, int32_t previous_clock)
{
    choose_predicted_seat(predictor);
    reconcile(predictor);
    // The local clock has stood still, as a sleeping laptop's does, and no tick would ever be due again.
    bool overtaken = newest_clock(predictor) > clock_sync_predicted_time(&predictor->clock) + 1;
    if (overtaken && !predictor->stream.lockstep)
        reset_clock(predictor, MILLISECONDS(predictor->meter.stats.rtt_ms));
    else
        clock_sync_on_snapshot(&predictor->clock, previous_clock);
}

SnapshotResult predictor_receive_snapshot(Predictor *predictor, BitReader *in)
{
    assert(predictor->next.playlist.tuning);
    bool first = !predictor->running;
    int32_t previous_clock = first ? 0 : newest_clock(predictor);
    SnapshotHeader header;
    if (!snapshot_read_header(in, previous_clock, &header))
        return SNAPSHOT_MALFORMED;
    if (header.match_tag != predictor->next.match_tag ||
        (!first && snapshot_buffer_find(&predictor->snapshots, header.clock)))
        return SNAPSHOT_OLD;
    const Tableau *base = NULL;
    if (header.base_age > 0) {
        base = first ? NULL : snapshot_buffer_find(&predictor->snapshots, header.clock - header.base_age);
        if (!base)
            return SNAPSHOT_OLD;
    }
    Tableau snapshot;
    if (!snapshot_read(in, &predictor->schema, &header, base, &snapshot) ||
        !tableau_is_valid(&predictor->schema, &predictor->next.playlist, &snapshot))
        return SNAPSHOT_MALFORMED;

    predictor->snapshots_received = (predictor->snapshots_received + 1) % PACKET_COUNT_MODULUS;
    if (first || header.clock > previous_clock)
        predictor->reduced_rate = header.reduced_rate;
    net_stats_on_snapshot(&predictor->meter, first ? 0 : header.clock - previous_clock, header.reduced_rate);
    if (first) {
        start(predictor, &snapshot);
        return SNAPSHOT_NEWEST;
    }
    on_input_ack(predictor, &header);
    if (!snapshot_buffer_add(&predictor->snapshots, &snapshot))
        return SNAPSHOT_OLD;
    on_newest_snapshot(predictor, previous_clock);
    return SNAPSHOT_NEWEST;
}

void predictor_advance(Predictor *predictor, Micros now)
{
    predictor->now = now;
    if (predictor->running)
        clock_sync_advance(&predictor->clock, now, prediction_clock(&predictor->prediction));
}

static int32_t last_tick_allowed(const Predictor *predictor)
{
    return newest_clock(predictor) + PREDICTION_TICKS;
}

void predictor_catch_up(Predictor *predictor, Micros snapshot_age)
{
    if (!predictor->running)
        return;
    const ClockSync *clock = &predictor->clock;
    net_stats_on_delay(&predictor->meter,
                       fmax(newest_clock(predictor) - clock_sync_interpolated_time(clock), 0), clock->lag);
    if (predictor->stream.lockstep)
        return;
    net_stats_update(&predictor->meter, predictor->now, snapshot_age);
    int32_t due = (int32_t)fmin(clock_sync_predicted_time(clock), last_tick_allowed(predictor) - 1);
    if (due - prediction_clock(&predictor->prediction) > CATCH_UP_TICKS) {
        prediction_skip_to(&predictor->prediction, due);
        predictor->first_tick = due + 1;
    }
}

static bool may_tick(const Predictor *predictor)
{
    return predictor->running && prediction_clock(&predictor->prediction) < last_tick_allowed(predictor);
}

bool predictor_tick_due(const Predictor *predictor)
{
    return may_tick(predictor) &&
           clock_sync_predicted_time(&predictor->clock) > prediction_clock(&predictor->prediction);
}

Micros predictor_next_due(const Predictor *predictor)
{
    if (!may_tick(predictor))
        return predictor->now + IDLE_SLEEP;
    Micros due = clock_sync_real_time_of(&predictor->clock,
                                         prediction_clock(&predictor->prediction) + WAKE_LATE_TICKS);
    return due < predictor->now + LONGEST_SLEEP ? due : predictor->now + LONGEST_SLEEP;
}

// At the reduced rate the ticks of one frame share a packet, unless there are so many that a lost packet
// could lose an input.
static bool input_packet_wanted(const Predictor *predictor, int32_t tick)
{
    if (!predictor->reduced_rate || tick - predictor->sent_tick >= INPUTS_PER_PACKET / 2)
        return true;
    return !predictor_tick_due(predictor) &&
           input_packet_due(tick, predictor->changed_tick, predictor->sent_tick, predictor->sent_before);
}

// It repeats skipped ticks too, and so reaches back to a press that was sent only once before a stall.
static InputPacket begin_input_packet(Predictor *predictor, int32_t tick)
{
    predictor->packets_sent = (predictor->packets_sent + 1) % PACKET_COUNT_MODULUS;
    return (InputPacket){.acked_snapshot = newest_clock(predictor),
                         .newest = tick,
                         .count = clamp_i32(tick - predictor->started_at_tick, 1, INPUTS_PER_PACKET),
                         .packets_sent = predictor->packets_sent,
                         .snapshots_received = predictor->snapshots_received,
                         .match_tag = predictor->stream.match_tag};
}

bool predictor_stand_by(Predictor *predictor, Packet *packet)
{
    if (!predictor->running || predictor->stream.lockstep)
        return false;
    InputPacket inputs = begin_input_packet(predictor, prediction_clock(&predictor->prediction));
    input_packet_write(packet, &inputs);
    return true;
}

static void write_input_packet(Predictor *predictor, int32_t tick, Packet *packet)
{
    InputPacket inputs = begin_input_packet(predictor, tick);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        inputs.seats[seat] = predictor->seats[seat];
        for (int32_t i = 0; i < inputs.count; i++)
            inputs.intents[seat][i] =
                prediction_intent(&predictor->prediction, seat, tick - inputs.count + 1 + i);
    }
    input_packet_write(packet, &inputs);
    predictor->sent_before = predictor->sent_tick;
    predictor->sent_tick = tick;
    net_stats_on_input_sent(&predictor->meter, tick, predictor->now);
}

bool predictor_tick(Predictor *predictor, Intent first, Intent second, Packet *packet)
{
    if (!predictor->running)
        return false;
    Prediction *prediction = &predictor->prediction;
    int32_t tick = prediction_clock(prediction) + 1;
    Intent intents[SEAT_COUNT] = {0};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        if (!predictor->seats[seat])
            continue;
        Intent intent = seat == 1 && predictor->seats[0] ? second : first;
        intents[seat] = prediction_stamp(prediction, seat, intent, (int32_t)lround(predictor->clock.lag));
        if (!intent_equal(intents[seat], intent_sustained(prediction_intent(prediction, seat, tick - 1))))
            predictor->changed_tick = tick;
    }
    int32_t event_count = prediction_step(prediction, intents);
    clock_sync_on_tick(&predictor->clock, tick);
    // In lockstep the server's own events arrive before the frame is drawn.
    if (!predictor->stream.lockstep)
        event_queue_add_predicted(&predictor->events, &prediction->now, event_count);
    if (predictor->reduced_rate)
        predictor->last_reduced_tick = tick;
    if (!input_packet_wanted(predictor, tick))
        return false;
    write_input_packet(predictor, tick, packet);
    return true;
}

static void run_tansy_forward(Predictor *predictor, Frame *frame)
{
    dead_reckoning_update(&predictor->reckoning, &predictor->prediction,
                          (int32_t)lround(predictor->clock.lag));
    dead_reckoning_apply(&predictor->reckoning, frame);
}

const Frame *predictor_frame(Predictor *predictor)
{
    if (!predictor_confirmed(predictor))
        return NULL;
    double predicted_time = clock_sync_predicted_time(&predictor->clock);
    double interpolated_time = clock_sync_interpolated_time(&predictor->clock);
    Frame *frame = &predictor->frame;
    frame_build(&predictor->schema, &predictor->prediction, predicted_time, interpolated_time, frame);
    reconciliation_smooth(&predictor->smoothing, predicted_time, frame);
    event_queue_deliver(&predictor->events, (int32_t)ceil(interpolated_time), frame);
    run_tansy_forward(predictor, frame);
    dead_reckoning_smooth_decks(&predictor->reckoning, &predictor->prediction, interpolated_time, frame);
    return frame;
}

const Frame *predictor_bot_frame(Predictor *predictor)
{
    if (!predictor_confirmed(predictor))
        return NULL;
    double tick = prediction_clock(&predictor->prediction);
    frame_build(&predictor->schema, &predictor->prediction, tick, tick - round(predictor->clock.lag),
                &predictor->bot_frame);
    run_tansy_forward(predictor, &predictor->bot_frame);
    return &predictor->bot_frame;
}

const Tableau *predictor_confirmed(const Predictor *predictor)
{
    return snapshot_buffer_newest(&predictor->snapshots);
}

Role predictor_role(const Predictor *predictor)
{
    return prediction_role(&predictor->prediction);
}

const NetStats *predictor_stats(const Predictor *predictor)
{
    return &predictor->meter.stats;
}

const Prediction *predictor_prediction(const Predictor *predictor)
{
    return &predictor->prediction;
}

const ClockSync *predictor_clock_sync(const Predictor *predictor)
{
    return &predictor->clock;
}
