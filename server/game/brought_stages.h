// The stages that players have brought to one room. No other room can see them.
#pragma once

#include "net/peer_address.h"
#include "net/stage_transfer.h"

// All zeros is none.
typedef struct {
    Level *level;               // it has no source and no scene
    CompressedStage compressed; // as it came, for others to fetch
    PeerAddress from;
} BroughtStage;

void brought_stage_free(BroughtStage *stage);

// One may be in the room's playlist while the other is the next choice.
enum { BROUGHT_STAGE_CAP = 2 };

typedef struct {
    BroughtStage stages[BROUGHT_STAGE_CAP]; // the newest first
} BroughtStages;

// Takes ownership of `stage`, and frees an older one that is not `in_use`.
void brought_stages_add(BroughtStages *brought, BroughtStage stage, const Level *in_use);
void brought_stages_free(BroughtStages *brought);
// These two give NULL if there is none.
const Level *brought_stages_find(const BroughtStages *brought, const StageId *id);
const BroughtStage *brought_stages_of_level(const BroughtStages *brought, const Level *level);
bool brought_stages_any_from(const BroughtStages *brought, PeerAddress address);

static inline bool brought_stages_any(const BroughtStages *brought)
{
    return brought->stages[0].level;
}
