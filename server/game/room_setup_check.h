// Turns what a client asked to play into a setup that the server can open.
#pragma once

#include "game/brought_stages.h"

// `stage` stands for `asked->stage`, and is found by its hash, or else by its name. One with an
// edition is found only as it is, and first among `brought`, which may be NULL. Returns why it cannot be
// played, or DISCONNECT_NONE.
DisconnectCause room_setup_resolve(const Content *content, const BroughtStages *brought, const StageId *stage,
                                   const RoomSetup *asked, RoomSetup *setup);
