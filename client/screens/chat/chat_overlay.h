// The chat during a match. It keeps to the seats below the stage: lines on the right, which fade, a
// spectator's heckle on the left, and the line being typed in the middle.
#pragma once

#include "screens/chat/chat_field.h"
#include "screens/hud/hud.h"
#include "screens/room_state.h"

// All zeros is ready. Times are on the UiContext's clock.
typedef struct {
    int32_t seen;                      // lines of the log so far
    double arrived_at[CHAT_LOG_LINES]; // by a line's number, wrapped
} ChatOverlay;

// Call it once a frame, in the lobby too. It plays the sound of each new line.
void chat_overlay_update(ChatOverlay *overlay, const UiContext *ui, const RoomState *room);
void chat_overlay_draw(const ChatOverlay *overlay, const ChatField *field, const UiContext *ui,
                       const RoomState *room, FreeSpace space);
