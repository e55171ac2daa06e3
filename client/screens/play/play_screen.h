// The screen of a running session. It draws the PlayView, adds what needs the session itself (the room menu,
// the reconnecting dialog, medals and warnings), and carries out the commands chosen in the menus.
#pragma once

#include "screens/medals/medal_toast.h"
#include "screens/overlays/room_menu.h"
#include "screens/play/play_view.h"
#include "screens/session/game_session.h"
#include "screens/ui/notice_queue.h"

typedef struct {
    GameSession *session; // borrowed
    bool joined;          // `state` is valid
    HudState state;
    PlayView view;
    RoomMenu room_menu;
    double connected_at; // the last time that the connection was up
    NoticeQueue notices;
    RouterMessage router_message_shown;
    MedalToast medals;
} PlayScreen;

typedef enum {
    PLAY_SCREEN_CONTINUE,
    PLAY_SCREEN_OPEN_SETTINGS,
    PLAY_SCREEN_RESTART_WITH_BOT,
    PLAY_SCREEN_LEAVE
} PlayScreenResult;

// Copies `notices`, and shows those not yet seen once play begins.
void play_screen_open(PlayScreen *screen, GameSession *session, const NoticeQueue *notices);
void play_screen_close(PlayScreen *screen);

// Call after each game_session_update. Returns false if the session has failed and should be closed.
bool play_screen_read_session(PlayScreen *screen, const UiContext *ui);
// Whether the players' keys operate a menu instead of the game.
bool play_screen_shows_menu(const PlayScreen *screen);

// The rest need `joined`. Update once a frame, before drawing.
void play_screen_update(PlayScreen *screen, const UiContext *ui);
PlayScreenResult play_screen_handle_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event);
// Fails if the stage's scenery cannot be loaded.
bool play_screen_draw(PlayScreen *screen, const UiContext *ui, Error *error);
UiText play_screen_title(const PlayScreen *screen);
