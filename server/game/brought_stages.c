#include "game/brought_stages.h"

#include <string.h>

void brought_stage_free(BroughtStage *stage)
{
    level_destroy(stage->level);
    compressed_stage_free(&stage->compressed);
    *stage = (BroughtStage){0};
}

void brought_stages_add(BroughtStages *brought, BroughtStage stage, const Level *in_use)
{
    BroughtStage *newer = &brought->stages[0];
    BroughtStage *older = &brought->stages[1];
    if (in_use && older->level == in_use) {
        brought_stage_free(newer);
    } else {
        brought_stage_free(older);
        *older = *newer;
    }
    *newer = stage;
}

void brought_stages_free(BroughtStages *brought)
{
    for (int at = 0; at < BROUGHT_STAGE_CAP; at++)
        brought_stage_free(&brought->stages[at]);
}

const Level *brought_stages_find(const BroughtStages *brought, const StageId *id)
{
    for (int at = 0; at < BROUGHT_STAGE_CAP; at++) {
        const Level *level = brought->stages[at].level;
        if (level && level->hash == id->hash && level->edition == id->edition &&
            strcmp(level->name, id->name) == 0)
            return level;
    }
    return NULL;
}

const BroughtStage *brought_stages_of_level(const BroughtStages *brought, const Level *level)
{
    for (int at = 0; at < BROUGHT_STAGE_CAP; at++)
        if (level && brought->stages[at].level == level)
            return &brought->stages[at];
    return NULL;
}

bool brought_stages_any_from(const BroughtStages *brought, PeerAddress address)
{
    for (int at = 0; at < BROUGHT_STAGE_CAP; at++)
        if (brought->stages[at].level && peer_address_same_origin(brought->stages[at].from, address))
            return true;
    return false;
}
