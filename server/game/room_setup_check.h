// Turns what a client asked to play into a setup that the server can open.
#pragma once

#include "net/messages.h"

// `stage` stands for `asked->stage`, and is found by its hash, or else by its name. Returns why it cannot be
// played, or DISCONNECT_NONE.
DisconnectCause room_setup_resolve(const Content *content, const StageId *stage, const RoomSetup *asked,
                                   RoomSetup *setup);
