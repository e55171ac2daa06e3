// One booking, from the knock at the door to leaving: the visit, what is seen of it, and the cards and news
// that are the program's business rather than the stage's.
#pragma once

#include "content/content.h"
#include "screens/medals/medal_toast.h"
#include "screens/overlays/room_card.h"
#include "screens/play/play_view.h"
#include "screens/session/game_session.h"
#include "screens/ui/notice_queue.h"

// All zeros is none.
typedef struct {
    GameSession *session;
    const Content *content;
    LaunchOptions launch;
    bool joined; // `moment` is good
    HudState state;
    PlayView view;
    RoomCard room_card;
    double connected_at; // when the line was last up
    NoticeQueue notices;
    RouterMessage router_message_shown;
    MedalToast medals;
    json_t *report; // of the last one that ended; its owner frees it
} PlayScreen;

typedef enum {
    PLAY_SCREEN_CONTINUE,
    PLAY_SCREEN_OPEN_SETTINGS,
    PLAY_SCREEN_LEFT,
    PLAY_SCREEN_FAILED // with a JoinError
} PlayScreenResult;

// The settings give the player's name and extra card. Any of `notices` not yet seen are told on the stage.
bool play_screen_open(PlayScreen *screen, const UiContext *ui, const Content *content,
                      const LaunchOptions *launch, const NoticeQueue *notices, Error *error);
// False names what could not be kept. Fine if there is none.
bool play_screen_close(PlayScreen *screen, const UiContext *ui, Error *error);

// Once a frame. While `hands_off`, the players' keys do not reach the stage.
PlayScreenResult play_screen_update(PlayScreen *screen, const UiContext *ui, Micros now, bool hands_off,
                                    JoinError *join_error);
// These three are for once it is admitted and in view.
void play_screen_animate(PlayScreen *screen, const UiContext *ui);
PlayScreenResult play_screen_handle_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event,
                                          JoinError *join_error);
// Fails if the stage's scenery cannot be loaded.
bool play_screen_draw(PlayScreen *screen, const UiContext *ui, Error *error);
UiText play_screen_title(const PlayScreen *screen);
