// Delivers each event once, for drawing and sound: a predicted one at once, and any other when interpolated
// time reaches it.
#pragma once

#include "client/net/frame.h"

enum { PREDICTED_CAP = 64, WAITING_CAP = 128 };

typedef struct {
    Event event;
    int32_t epoch;
    int32_t revision; // of the prediction that made it
    bool unconfirmed;
} PredictedEvent;

typedef struct {
    Event event;
    int32_t epoch, due_clock;
} WaitingEvent;

typedef struct {
    int32_t confirmed_count; // the server's count of events
    int32_t revision;
    int32_t predicted_count, waiting_count;
    PredictedEvent predicted[PREDICTED_CAP];
    WaitingEvent waiting[WAITING_CAP];
} EventQueue;

// Forgets everything, and takes the events of `tableau` as delivered.
void event_queue_start(EventQueue *queue, const Tableau *tableau);
// The last `count` events of a tick that has been predicted for the first time.
void event_queue_add_predicted(EventQueue *queue, const Tableau *predicted, int32_t count);
// The prediction was corrected, so it may be about to make its last events over again.
void event_queue_on_correction(EventQueue *queue);
// Each newest snapshot.
void event_queue_add_confirmed(EventQueue *queue, const Tableau *confirmed);
// Fills in the frame's events.
void event_queue_deliver(EventQueue *queue, int32_t shown_clock, Frame *frame);
