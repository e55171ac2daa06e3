// The lobby's first page: what will be played, and all that a player or a spectator can do about it.
#pragma once

#include "screens/room_state.h"
#include "screens/ui/menu.h"

typedef enum {
    LOBBY_READY, // or start, for a player alone
    LOBBY_TAKE_SEAT,
    LOBBY_WAIT, // does nothing
    LOBBY_QUEUE,
    LOBBY_CHOOSE_MATCH,
    LOBBY_EDIT_STAGE,
    LOBBY_KEEP_STAGE,
    LOBBY_HANDICAP,
    LOBBY_SWAP_ROLES,
    LOBBY_WATCH,
    LOBBY_HOW_TO_PLAY,
    LOBBY_GIVE_NAME,
    LOBBY_COPY_INVITATION,
    LOBBY_ADD_BOT,
    LOBBY_REMOVE_BOT,
    LOBBY_ROOM_OPTIONS,
    LOBBY_SETTINGS,
    LOBBY_LEAVE
} LobbyItem;

// All zeros is ready.
typedef struct {
    LobbyItem current; // not an index, since items come and go as people do
    int scroll_top;
    bool copied;
    bool confirming_leave; // Leave has been chosen once, and would disconnect a friend
} LobbyMenu;

// Returns a LobbyItem for the caller to carry out, or MENU_NO_CHOICE.
int lobby_menu_handle_event(LobbyMenu *lobby_menu, const UiContext *ui, const RoomState *room,
                            const UiEvent *event);
void lobby_menu_draw(const LobbyMenu *lobby_menu, const UiContext *ui, const RoomState *room,
                     const Content *content);
// Whether LOBBY_READY starts the match without waiting for anyone.
bool lobby_starts_alone(const RoomState *room);
bool lobby_has_asked_to_swap(const RoomState *room);
// ROLE_AUDIENCE if both are taken.
Role lobby_free_part(const RoomState *room);
