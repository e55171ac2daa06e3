// Playing a draft on the bench: the real game, with nothing saved and no medals.
#pragma once

#include "editor/model/trail.h"
#include "screens/auditorium.h"
#include "screens/visit.h"

// All zeros is closed.
typedef struct {
    Content *content; // a branch, which owns the level
    const Level *level;
    Visit *visit;
    Auditorium auditorium;
    Moment moment;
    bool seated, called_off;
    int32_t won_in_ticks; // 0 unless she reached the exit
} Tryout;

// Takes over `level`, even if it fails.
bool tryout_open(Tryout *tryout, const Kit *kit, const Content *content, const Booking *defaults,
                 Level *level, Error *error);
void tryout_close(Tryout *tryout, const Kit *kit);
void tryout_touch(Tryout *tryout, const Kit *kit, const Touch *touch);
// Plays and draws one frame, and adds to the trail. False once it is over; then `error` has any cause.
bool tryout_frame(Tryout *tryout, const Kit *kit, Trail *trail, Error *error);
