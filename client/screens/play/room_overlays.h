// What an online room adds over both its lobby and its matches: the chat, a spectator's heckles, requests
// for consent and the room's options.
#pragma once

#include "screens/chat/chat_overlay.h"
#include "screens/overlays/consent_prompt.h"
#include "screens/overlays/room_menu.h"
#include "screens/session/game_session.h"
#include "screens/ui/notice_queue.h"

// All zeros is ready.
typedef struct {
    ChatField chat_field;
    char last_said[CHAT_TEXT_SIZE]; // until the server has taken or refused it
    ChatOverlay chat;
    ConsentPrompt consent;
    RoomMenu menu;
} RoomOverlays;

// Call it once a frame. `in_menu` if the player is in a menu that a question may interrupt.
void room_overlays_update(RoomOverlays *overlays, const UiContext *ui, const RoomState *room, bool in_menu);
// Returns whether they used the event. What goes wrong is added to `notices`.
bool room_overlays_handle_event(RoomOverlays *overlays, const UiContext *ui, const RoomState *room,
                                GameSession *session, NoticeQueue *notices, const UiEvent *event);
// Whether a card of theirs is over the stage.
bool room_overlays_cover(const RoomOverlays *overlays);
// The chat's lines are left to the caller, who knows where they belong.
void room_overlays_draw(const RoomOverlays *overlays, const UiContext *ui, const RoomState *room);
