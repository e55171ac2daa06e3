// The lobby's page for choosing what to play: a kind of match, and then where it starts.
#pragma once

#include "screens/main_menu/player_progress.h"
#include "screens/room_state.h"
#include "screens/session/game_session.h"
#include "screens/ui/menu.h"

// What players choose between. One stage is a MATCH_SHOW that ends with it.
typedef enum {
    PROGRAMME_SHOW,
    PROGRAMME_STAGE,
    PROGRAMME_DUEL,
    PROGRAMME_DOUBLE_BILL,
    PROGRAMME_COUNT
} Programme;

Programme programme_of(const MatchChoice *choice, const Content *content);
const char *programme_title(Programme programme);

typedef struct {
    bool open;
    const Content *content;
    PlayerProgress progress;
    Programme programme;
    int cursor, scroll_top;
} MatchPicker;

// Reads the player's saves afresh, since the last match may have changed them.
void match_picker_open(MatchPicker *picker, const Content *content, const RoomState *room,
                       NoticeQueue *notices);
// Sends the choice to the room, and closes.
void match_picker_handle_event(MatchPicker *picker, const UiContext *ui, const RoomState *room,
                               GameSession *session, const UiEvent *event);
void match_picker_draw(const MatchPicker *picker, const UiContext *ui, const RoomState *room);
