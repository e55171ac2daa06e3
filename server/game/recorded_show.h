// A Show, with its journal and perhaps its replay: what a room and an offline game have in common.
#pragma once

#include "content/content.h"
#include "game/journal.h"
#include "replay/replay_writer.h"

typedef struct {
    Show show;
    JournalInputs unwritten;
    ReplayWriter *writer; // or NULL
} RecordedShow;

// Both are false if the setup's save does not fit its stage, or content_duel_playlist refuses its duel.
bool recorded_show_can_open(const Content *content, const RoomSetup *setup);
bool recorded_show_open(RecordedShow *recorded, const Content *content, const RoomSetup *setup,
                        uint32_t seed);
// Either of these comes before the first step. The second takes ownership of a writer for the show's
// playlist.
bool recorded_show_record(RecordedShow *recorded, const Content *content, const char *path, Error *error);
void recorded_show_attach(RecordedShow *recorded, ReplayWriter *writer);
// As replay_writer_close.
bool recorded_show_close(RecordedShow *recorded, Error *error);

// True if a page of the journal is due. Flush it before the next step.
bool recorded_show_step(RecordedShow *recorded, const ShowInput *input);
// Makes a page of the inputs since the last one; false if there are none. `page` may be NULL.
bool recorded_show_flush_page(RecordedShow *recorded, JournalPage *page);

static inline const Tableau *recorded_show_tableau(const RecordedShow *recorded)
{
    return &recorded->show.stage.tableau;
}
