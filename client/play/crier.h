// Tells each event once: a predicted one at once, and any other when the stage that is shown reaches it.
#pragma once

#include "play/frame.h"

enum { FORETOLD_CAP = 64, UNTOLD_CAP = 128 };

typedef struct {
    Event event;
    int32_t epoch;
    int32_t revision; // of the prediction that made it
    bool open;        // the server has yet to confirm it
} Foretold;

typedef struct {
    Event event;
    int32_t epoch, due_clock;
} Untold;

typedef struct {
    int32_t heard; // the server's count of events
    int32_t revision;
    int32_t foretold_count, untold_count;
    Foretold foretold[FORETOLD_CAP];
    Untold untold[UNTOLD_CAP];
} Crier;

// Forgets everything, and takes the events of `tableau` as told.
void crier_start(Crier *crier, const Tableau *tableau);
// The last `count` events of a tick that has been predicted for the first time.
void crier_foretell(Crier *crier, const Tableau *predicted, int32_t count);
// The prediction was corrected, so it may be about to make its last events over again.
void crier_revise(Crier *crier);
// Each newest snapshot.
void crier_confirm(Crier *crier, const Tableau *confirmed);
// Fills in the frame's events.
void crier_tell(Crier *crier, int32_t shown_clock, Frame *frame);
