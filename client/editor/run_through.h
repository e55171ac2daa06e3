// Playing a draft on the bench: the real game, with nothing saved and no medals.
#pragma once

#include "editor/model/trail.h"
#include "screens/performance/auditorium.h"
#include "screens/visit/visit.h"

// All zeros is closed.
typedef struct {
    Content *content; // a branch, which owns the level
    const Level *level;
    Visit *visit;
    Auditorium auditorium;
    Moment moment;
    bool seated, called_off;
    int32_t won_in_ticks; // 0 unless she reached the exit
} RunThrough;

// Takes over `level`, even if it fails.
bool run_through_open(RunThrough *run_through, const Kit *kit, const Content *content,
                      const Booking *defaults, Level *level, Error *error);
void run_through_close(RunThrough *run_through, const Kit *kit);
void run_through_touch(RunThrough *run_through, const Kit *kit, const Touch *touch);
// Plays and draws one frame, and adds to the trail. False once it is over; then `error` has any cause.
bool run_through_frame(RunThrough *run_through, const Kit *kit, Trail *trail, Error *error);
