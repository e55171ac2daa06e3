#include "game/room_setup_check.h"

#include "game/recorded_show.h"

// A client with another version of the stage will fetch this one, but its save is of no use here.
DisconnectCause room_setup_resolve(const Content *content, const BroughtStages *brought, const StageId *stage,
                                   const RoomSetup *asked, RoomSetup *setup)
{
    *setup = *asked;
    setup->stage = brought ? brought_stages_find(brought, stage) : NULL;
    if (stage->name[0] && !setup->stage)
        setup->stage = stage_find_by_id(content, stage);
    if (stage->name[0] && !setup->stage) {
        setup->stage = stage->edition ? NULL : content_find(content, stage->name);
        if (!setup->stage || setup->resumed)
            return setup->stage ? DISCONNECT_STAGE_MISMATCH : DISCONNECT_UNKNOWN_STAGE;
    }
    if (recorded_show_can_open(content, setup))
        return DISCONNECT_NONE;
    return setup->duel ? DISCONNECT_NO_DUEL_STAGE : DISCONNECT_BAD_SAVE;
}
