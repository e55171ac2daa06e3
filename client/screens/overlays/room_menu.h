// The "Room options" page, in the lobby and in a match: the address to invite a friend with, port forwarding,
// everyone's name and whether they are muted, and the owner's commands to lock the room and remove players.
#pragma once

#include "screens/room_state.h"
#include "screens/ui/menu.h"

typedef enum {
    ROOM_MENU_NONE,
    ROOM_MENU_BACK,
    ROOM_MENU_COPY,
    ROOM_MENU_FORWARD_PORT, // these two are toggles
    ROOM_MENU_LOCK,
    ROOM_MENU_REMOVE,                              // plus a Role
    ROOM_MENU_MUTE = ROOM_MENU_REMOVE + ROLE_COUNT // plus an index into LobbyView.people; a toggle
} RoomMenuChoice;

// Zero-initialised, it is closed.
typedef struct {
    bool open;
    int cursor, scroll_top;
    bool copied;
    int confirming; // a ROOM_MENU_REMOVE that was chosen once, and takes effect if chosen again
} RoomMenu;

// Returns a RoomMenuChoice for the caller to carry out. It handles ROOM_MENU_BACK and ROOM_MENU_COPY itself.
int room_menu_handle_event(RoomMenu *options, const UiContext *ui, const RoomState *room,
                           const UiEvent *event);
void room_menu_draw(const RoomMenu *options, const UiContext *ui, const RoomState *room);
