// The screen of a running session. It draws the PlayView in a match and the LobbyScreen between matches, adds
// what needs the session itself (the room's overlays, the reconnecting dialog, medals and warnings), and
// carries out the commands chosen in the menus.
#pragma once

#include "screens/lobby/lobby_screen.h"
#include "screens/medals/medal_toast.h"
#include "screens/play/play_view.h"
#include "screens/play/room_overlays.h"

typedef struct {
    GameSession *session; // borrowed, as is the next
    const Content *content;
    bool joined;   // it has something to show
    bool in_lobby; // or else, once joined, `state` is valid
    HudState state;
    PlayView view;
    int32_t match_count;

    bool in_room; // online and joined, so `room` is valid
    RoomState room;
    LobbyScreen lobby;
    RoomOverlays overlays;
    OwnStages *own_stages; // NULL offline
    bool editing;          // the owner sets it while it has the editor on top
    double editing_sent_at;
    int32_t chat_before_editing; // a count of lines
    bool greeted;
    char name_sent[DISPLAY_NAME_SIZE];
    // For one frame: play is about to begin or resume, so the owner should close whatever it has on top.
    bool wants_stage;

    double connected_at; // the last time that the connection was up
    NoticeQueue notices;
    RouterMessage router_message_shown;
    MedalToast medals;
} PlayScreen;

typedef enum {
    PLAY_SCREEN_CONTINUE,
    PLAY_SCREEN_OPEN_SETTINGS,
    PLAY_SCREEN_OPEN_EDITOR, // on play_screen_file_to_edit
    PLAY_SCREEN_RESTART_WITH_BOT,
    PLAY_SCREEN_LEAVE
} PlayScreenResult;

// Copies `notices`, and shows those not yet seen once play begins.
void play_screen_open(PlayScreen *screen, GameSession *session, const Content *content,
                      const NoticeQueue *notices);
void play_screen_close(PlayScreen *screen);

// Call after each game_session_update. Returns false if the session has failed and should be closed.
bool play_screen_read_session(PlayScreen *screen, const UiContext *ui);
// Whether the players' keys operate a menu or a text field instead of the game.
bool play_screen_shows_menu(const PlayScreen *screen);
bool play_screen_wants_text_input(const PlayScreen *screen);

// Takes the file to the room, as the next choice. It is played as a duel, or else alone or as a double bill.
void play_screen_bring_stage(PlayScreen *screen, const char *path, bool duel);

// The rest need `joined`. Update once a frame, before drawing. `covered` if the owner has a screen on top.
void play_screen_update(PlayScreen *screen, const UiContext *ui, bool covered);
PlayScreenResult play_screen_handle_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event);
// Fails if the stage's scenery cannot be loaded.
bool play_screen_draw(PlayScreen *screen, const UiContext *ui, Error *error);
// Call it last, after drawing any screen on top: no card may hide that a pause is running out.
void play_screen_draw_clock(const PlayScreen *screen, const UiContext *ui, bool covered);
UiText play_screen_title(const PlayScreen *screen);
Path play_screen_file_to_edit(const PlayScreen *screen);
// For a player who is in the editor: who is waiting, or what was last said.
UiText play_screen_room_note(const PlayScreen *screen);
