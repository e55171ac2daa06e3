#include "client/net/event_queue.h"

#include "net/snapshot_validation.h"

// A late input moves its events by a few ticks. What is older than STALE_TICKS is no longer worth a sound.
enum { SLIP_TICKS = 10, STALE_TICKS = 60 };

void event_queue_start(EventQueue *queue, const Tableau *tableau)
{
    *queue = (EventQueue){.confirmed_count = tableau->events.count};
}

static void enqueue(EventQueue *queue, WaitingEvent waiting)
{
    if (queue->waiting_count < WAITING_CAP)
        queue->waiting[queue->waiting_count++] = waiting;
}

static PredictedEvent *find_predicted(EventQueue *queue, const Event *event, int32_t epoch,
                                      int32_t before_revision)
{
    PredictedEvent *nearest = NULL;
    int32_t least_slip = SLIP_TICKS + 1;
    for (PredictedEvent *delivered = queue->predicted; delivered < queue->predicted + PREDICTED_CAP;
         delivered++) {
        int32_t slip = abs_i32(delivered->event.tick - event->tick);
        if (delivered->unconfirmed && delivered->epoch == epoch && delivered->revision < before_revision &&
            delivered->event.kind == event->kind && delivered->event.subject == event->subject &&
            slip < least_slip) {
            nearest = delivered;
            least_slip = slip;
        }
    }
    return nearest;
}

void event_queue_add_predicted(EventQueue *queue, const Tableau *predicted, int32_t count)
{
    int32_t epoch = predicted->match.epoch;
    for (int32_t number = predicted->events.count - count; number < predicted->events.count; number++) {
        Event event = predicted->events.ring[number % EVENT_CAP];
        PredictedEvent *delivered = find_predicted(queue, &event, epoch, queue->revision);
        if (!delivered) {
            delivered = &queue->predicted[queue->predicted_count++ % PREDICTED_CAP];
            enqueue(queue, (WaitingEvent){event, epoch, INT32_MIN});
        }
        *delivered = (PredictedEvent){event, epoch, queue->revision, true};
    }
}

void event_queue_on_correction(EventQueue *queue)
{
    queue->revision++;
}

void event_queue_add_confirmed(EventQueue *queue, const Tableau *confirmed)
{
    const Events *events = &confirmed->events;
    for (int32_t number = max_i32(queue->confirmed_count, events->count - EVENT_CAP); number < events->count;
         number++) {
        Event event = events->ring[number % EVENT_CAP];
        int32_t age = confirmed->tick - event.tick;
        PredictedEvent *delivered = find_predicted(queue, &event, confirmed->match.epoch, INT32_MAX);
        if (delivered)
            delivered->unconfirmed = false;
        else if (age >= 0 && age <= STALE_TICKS)
            enqueue(queue, (WaitingEvent){event, confirmed->match.epoch, confirmed->match.clock - age});
    }
    queue->confirmed_count = max_i32(queue->confirmed_count, events->count);
}

void event_queue_deliver(EventQueue *queue, int32_t shown_clock, Frame *frame)
{
    frame->event_count = 0;
    int32_t kept = 0;
    for (const WaitingEvent *waiting = queue->waiting; waiting < queue->waiting + queue->waiting_count;
         waiting++) {
        if (waiting->due_clock > shown_clock || frame->event_count == FRAME_EVENT_CAP)
            queue->waiting[kept++] = *waiting;
        else if (waiting->epoch == frame->tableau.match.epoch &&
                 event_is_valid(&frame->rules, &waiting->event) &&
                 waiting->event.tick >= frame->tableau.tick - 2 * STALE_TICKS)
            frame->events[frame->event_count++] = waiting->event;
    }
    queue->waiting_count = kept;
}
