#include "play/crier.h"

#include "net/vetting.h"

// A late input moves its events by a few ticks. What is older than STALE_TICKS is no longer worth a sound.
enum { SLIP_TICKS = 10, STALE_TICKS = 60 };

void crier_start(Crier *crier, const Tableau *tableau)
{
    *crier = (Crier){.heard = tableau->events.count};
}

static void queue(Crier *crier, Untold untold)
{
    if (crier->untold_count < UNTOLD_CAP)
        crier->untold[crier->untold_count++] = untold;
}

static Foretold *find_foretold(Crier *crier, const Event *event, int32_t epoch, int32_t before_revision)
{
    Foretold *nearest = NULL;
    int32_t least_slip = SLIP_TICKS + 1;
    for (Foretold *told = crier->foretold; told < crier->foretold + FORETOLD_CAP; told++) {
        int32_t slip = abs_i32(told->event.tick - event->tick);
        if (told->open && told->epoch == epoch && told->revision < before_revision &&
            told->event.kind == event->kind && told->event.subject == event->subject && slip < least_slip) {
            nearest = told;
            least_slip = slip;
        }
    }
    return nearest;
}

void crier_foretell(Crier *crier, const Tableau *predicted, int32_t count)
{
    int32_t epoch = predicted->bill.epoch;
    for (int32_t number = predicted->events.count - count; number < predicted->events.count; number++) {
        Event event = predicted->events.ring[number % EVENT_CAP];
        Foretold *told = find_foretold(crier, &event, epoch, crier->revision);
        if (!told) {
            told = &crier->foretold[crier->foretold_count++ % FORETOLD_CAP];
            queue(crier, (Untold){event, epoch, INT32_MIN});
        }
        *told = (Foretold){event, epoch, crier->revision, true};
    }
}

void crier_revise(Crier *crier)
{
    crier->revision++;
}

void crier_confirm(Crier *crier, const Tableau *confirmed)
{
    const Events *events = &confirmed->events;
    for (int32_t number = max_i32(crier->heard, events->count - EVENT_CAP); number < events->count;
         number++) {
        Event event = events->ring[number % EVENT_CAP];
        int32_t age = confirmed->tick - event.tick;
        Foretold *told = find_foretold(crier, &event, confirmed->bill.epoch, INT32_MAX);
        if (told)
            told->open = false;
        else if (age >= 0 && age <= STALE_TICKS)
            queue(crier, (Untold){event, confirmed->bill.epoch, confirmed->bill.clock - age});
    }
    crier->heard = max_i32(crier->heard, events->count);
}

void crier_tell(Crier *crier, int32_t shown_clock, Frame *frame)
{
    frame->event_count = 0;
    int32_t kept = 0;
    for (const Untold *untold = crier->untold; untold < crier->untold + crier->untold_count; untold++) {
        if (untold->due_clock > shown_clock || frame->event_count == FRAME_EVENT_CAP)
            crier->untold[kept++] = *untold;
        else if (untold->epoch == frame->tableau.bill.epoch && event_vet(&frame->rules, &untold->event) &&
                 untold->event.tick >= frame->tableau.tick - 2 * STALE_TICKS)
            frame->events[frame->event_count++] = untold->event;
    }
    crier->untold_count = kept;
}
