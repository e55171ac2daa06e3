// Draws the green room and who is in it: the players at their mirrors, the spectators on the sofa, the tally
// on the slate and the chat on the hamper. The call board's sheet is left blank for a menu.
#pragma once

#include "screens/chat/chat_field.h"
#include "screens/room_state.h"

#define LOBBY_SHEET ((Rect){CENTRE_X - 243, 88, 486, 394})
#define LOBBY_CHAT_PAPER ((Rect){CENTRE_X - 259, 532, 518, 170})

// `lines_back` of the chat's newest lines are scrolled out of view.
void lobby_scene_draw(const UiContext *ui, const RoomState *room, const ChatField *chat, int32_t lines_back);
