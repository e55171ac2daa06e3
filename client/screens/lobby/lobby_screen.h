// The green room, where the members of an online room wait between matches and choose the next.
#pragma once

#include "screens/chat/chat_field.h"
#include "screens/lobby/lobby_menu.h"
#include "screens/lobby/match_picker.h"
#include "screens/lobby/name_prompt.h"

typedef struct {
    const Content *content;
    double entered_at;
    LobbyMenu menu;
    MatchPicker picker;
    NamePrompt name_prompt;
    bool shows_how_to_play;
    int32_t ready_count, chat_count; // as of the last update
    int32_t chat_lines_back;
    bool points_at_chat;
} LobbyScreen;

// What it leaves to its owner.
typedef enum {
    LOBBY_SCREEN_CONTINUE,
    LOBBY_SCREEN_CHAT,
    LOBBY_SCREEN_ROOM_OPTIONS,
    LOBBY_SCREEN_SETTINGS,
    LOBBY_SCREEN_EDITOR,
    LOBBY_SCREEN_LEAVE
} LobbyScreenResult;

// How a player is met, the first time that they come to the lobby with no name.
typedef enum {
    GREETING_NONE,
    GREETING_ASK_NAME,
    GREETING_OFFER_HELP // they came by a link, and nothing may stand between that and the seat
} Greeting;

// Each time that the room comes to its lobby.
void lobby_screen_enter(LobbyScreen *lobby, const UiContext *ui, const Content *content, Greeting greeting);
void lobby_screen_update(LobbyScreen *lobby, const UiContext *ui, const RoomState *room);
// What goes wrong is added to `notices`.
LobbyScreenResult lobby_screen_handle_event(LobbyScreen *lobby, const UiContext *ui, const RoomState *room,
                                            GameSession *session, NoticeQueue *notices, const UiEvent *event);
void lobby_screen_draw(const LobbyScreen *lobby, const UiContext *ui, const RoomState *room,
                       const ChatField *chat);
