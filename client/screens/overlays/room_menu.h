// The "Room options" page of the pause menu: the address to invite a friend with, port forwarding, and the
// owner's commands to lock the room and remove players.
#pragma once

#include "screens/hud_state.h"
#include "screens/session/invite.h"
#include "screens/ui/menu.h"

typedef enum {
    ROOM_MENU_NONE,
    ROOM_MENU_BACK,
    ROOM_MENU_COPY,
    ROOM_MENU_FORWARD_PORT, // these two are toggles
    ROOM_MENU_LOCK,
    ROOM_MENU_REMOVE // plus a Role
} RoomMenuChoice;

// Zero-initialised, it is closed.
typedef struct {
    bool open;
    int cursor;
    bool copied;
    int confirming; // a ROOM_MENU_REMOVE that was chosen once, and takes effect if chosen again
} RoomMenu;

// Returns a RoomMenuChoice for the caller to carry out. It handles ROOM_MENU_BACK and ROOM_MENU_COPY itself.
int room_menu_handle_event(RoomMenu *room, const UiContext *ui, const HudState *state, const Invite *invite,
                           const UiEvent *event);
void room_menu_draw(const RoomMenu *room, const UiContext *ui, const HudState *state, const Invite *invite);
