// A Show, with its journal and perhaps its replay: what a room and an offline game have in common.
#pragma once

#include "game/journal.h"
#include "replay/recorder.h"

typedef struct {
    Show show;
    InputRun unwritten;
    Recorder *recorder; // or NULL
} Performance;

// False if the opening's bookmark does not fit its stage.
bool performance_open(Performance *performance, const Content *content, const Opening *opening,
                      uint32_t seed);
// Before the first step.
bool performance_record(Performance *performance, const Content *content, const char *path, Error *error);
// False if the replay could not be written.
bool performance_close(Performance *performance, Error *error);

// True if a page of the journal is due; turn it before the next step.
bool performance_step(Performance *performance, const ShowInput *input);
// Writes down the inputs since the last page; false if there are none. `page` is NULL if nobody wants it.
bool performance_turn_page(Performance *performance, Page *page);

static inline const Tableau *performance_tableau(const Performance *performance)
{
    return &performance->show.stage.tableau;
}
