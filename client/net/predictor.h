// The half of a network client that deals with time. Snapshots and the player's intents go in; input packets
// and Frames come out. It has no link and reads no clock.
#pragma once

#include "client/net/clock_sync.h"
#include "client/net/frame.h"
#include "client/net/net_stats.h"
#include "client/net/prediction.h"
#include "net/messages.h"

typedef struct Predictor Predictor;

// It starts stopped. NULL if there is no memory.
Predictor *predictor_create(void);
void predictor_destroy(Predictor *predictor);

// Stops, and starts afresh from the next snapshot, which is of a show with this playlist. `round_trip` is a
// first estimate. For `lockstep`, see ClockSync.
void predictor_restart(Predictor *predictor, const Playlist *playlist, bool lockstep, Micros round_trip,
                       int32_t match_tag);
// While it is stopped no tick is due, and the last Frame stays available.
void predictor_stop(Predictor *predictor);
// The seats that this client sends inputs for.
void predictor_set_seats(Predictor *predictor, const bool seats[SEAT_COUNT]);

typedef enum {
    SNAPSHOT_NEWEST, // predictor_confirmed gives it
    SNAPSHOT_OLD,    // out of order, a duplicate, or a delta from a snapshot that is no longer buffered
    SNAPSHOT_MALFORMED
} SnapshotResult;

// Each frame: advance, receive every snapshot that has arrived, catch up, then tick while a tick is due.
void predictor_advance(Predictor *predictor, Micros now);
// Only after a restart. `in` is just past the message's kind.
SnapshotResult predictor_receive_snapshot(Predictor *predictor, BitReader *in);
// Skips the ticks that a long stall has missed, and updates the statistics. `snapshot_age` is how long ago
// the newest snapshot arrived.
void predictor_catch_up(Predictor *predictor, Micros snapshot_age);
bool predictor_tick_due(const Predictor *predictor);
Micros predictor_next_due(const Predictor *predictor);
// Predicts one tick. True if it wrote `packet`, which should be sent at once.
bool predictor_tick(Predictor *predictor, Intent first, Intent second, Packet *packet);
// In place of ticks. True if it wrote `packet`, which acknowledges the snapshots and has no inputs.
bool predictor_stand_by(Predictor *predictor, Packet *packet);

// NULL until the first snapshot. net_client.h describes these three.
const Frame *predictor_frame(Predictor *predictor);
const Frame *predictor_bot_frame(Predictor *predictor);
const Tableau *predictor_confirmed(const Predictor *predictor);

Role predictor_role(const Predictor *predictor);
const NetStats *predictor_stats(const Predictor *predictor);
const Prediction *predictor_prediction(const Predictor *predictor);
const ClockSync *predictor_clock_sync(const Predictor *predictor);
