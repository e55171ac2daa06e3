// The stages that a host offers, compressed for download. The operator can replace some while it runs: a
// stage that is withdrawn is kept for as long as a room's playlist names it. Nothing else may keep a pointer
// to a content's stage from one tick to the next.
#pragma once

#include "host/rooms.h"
#include "net/stage_transfer.h"

typedef struct {
    Level *level;
    CompressedStage compressed;
} OfferedStage;

typedef struct WithdrawnStage WithdrawnStage;

// All zeros offers nothing for download.
typedef struct OfferedStages {
    OfferedStage current[STAGE_CAP]; // in the content's order; the levels are the content's
    int32_t count;
    WithdrawnStage *withdrawn;
    int32_t withdrawn_count;
} OfferedStages;

void offered_stages_init(OfferedStages *offered, const Content *content);
void offered_stages_free(OfferedStages *offered);
// All zeros if it is too big to send, or is not known here.
CompressedStage offered_stages_compressed(const OfferedStages *offered, const Level *level);

// Makes `fresh` the content's stages from `first` on, and takes ownership of them. One that is offered
// already needs only its `level`. False, with nothing changed or taken, if out of memory.
bool offered_stages_replace(OfferedStages *offered, Content *content, int32_t first,
                            const OfferedStage *fresh, int32_t count);
// Frees a few of the withdrawn stages that no room plays any more.
void offered_stages_collect(OfferedStages *offered, const Rooms *rooms);
