// The card, reached from the pause card, of who is in the room and how a friend can come in.
#pragma once

#include "screens/hud_state.h"
#include "screens/session/invite.h"
#include "screens/ui/menu.h"

typedef enum {
    ROOM_CARD_NONE,
    ROOM_CARD_BACK,
    ROOM_CARD_COPY,
    ROOM_CARD_FORWARD_PORT, // these two turn it the other way
    ROOM_CARD_LOCK,
    ROOM_CARD_REMOVE // plus a Role
} RoomCardChoice;

// All zeros is shut.
typedef struct {
    bool open;
    int cursor;
    bool copied;
    int confirming; // a ROOM_CARD_REMOVE that has been chosen once, and takes effect the second time
} RoomCard;

// Returns a RoomCardChoice. ROOM_CARD_BACK and ROOM_CARD_COPY have been seen to already.
int room_card_handle_event(RoomCard *card, const UiContext *ui, const HudState *state, const Invite *invite,
                           const UiEvent *event);
void room_card_draw(const RoomCard *card, const UiContext *ui, const HudState *state, const Invite *invite);
