// A Show, with its journal and perhaps its replay: what a room and an offline game have in common.
#pragma once

#include "content/content.h"
#include "game/journal.h"
#include "replay/replay_writer.h"

typedef struct {
    Show show;
    JournalInputs unwritten;
    ReplayWriter *recorder; // or NULL
} RecordedShow;

// False if the opening's bookmark does not fit its stage.
bool recorded_show_open(RecordedShow *recorded, const Content *content, const RoomSetup *setup,
                        uint32_t seed);
// Before the first step.
bool recorded_show_record(RecordedShow *recorded, const Content *content, const char *path, Error *error);
// False if the replay could not be written.
bool recorded_show_close(RecordedShow *recorded, Error *error);

// True if a page of the journal is due; turn it before the next step.
bool recorded_show_step(RecordedShow *recorded, const ShowInput *input);
// Writes down the inputs since the last page; false if there are none. `page` is NULL if nobody wants it.
bool recorded_show_flush_page(RecordedShow *recorded, JournalPage *page);

static inline const Tableau *recorded_show_tableau(const RecordedShow *recorded)
{
    return &recorded->show.stage.tableau;
}
