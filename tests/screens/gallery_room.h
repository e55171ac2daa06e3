// The gallery's pictures of an online room, drawn from invented people and chat.
#pragma once

#include "screens/hud/hud.h"
#include "screens/room_state.h"

typedef enum {
    ROOM_PICTURE_NONE,
    ROOM_PICTURE_CHAT,
    ROOM_PICTURE_TYPING,
    ROOM_PICTURE_HOST_OPTIONS, // from here on they cover the match
    ROOM_PICTURE_GUEST_OPTIONS,
    ROOM_PICTURE_LONG_PAUSE,
    ROOM_PICTURE_ABANDON,
    ROOM_PICTURE_LOBBY, // and from here on there is none
    ROOM_PICTURE_ALONE,
    ROOM_PICTURE_NAME,
    ROOM_PICTURE_CROWDED,
    ROOM_PICTURE_SWAP,
    ROOM_PICTURE_HOW_TO_PLAY,
    ROOM_PICTURE_CHOOSE_SHOW,
    ROOM_PICTURE_CHOOSE_STAGE,
    ROOM_PICTURE_CHOOSE_DUEL,
    ROOM_PICTURE_DOWNLOADING
} RoomPicture;

static inline bool room_picture_covers_match(RoomPicture picture)
{
    return picture >= ROOM_PICTURE_HOST_OPTIONS;
}

const LobbyView *room_picture_view(void);
void room_picture_draw_over_match(const UiContext *ui, RoomPicture picture, FreeSpace space);
void room_picture_draw_lobby(const UiContext *ui, const Content *content, RoomPicture picture);
