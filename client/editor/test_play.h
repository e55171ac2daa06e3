// Playing the stage from the editor: the real game at the player's own settings, with nothing saved and no
// medals.
#pragma once

#include "content/content.h"
#include "editor/model/trail.h"
#include "screens/play/play_view.h"
#include "screens/session/game_session.h"

// All zeros is closed.
typedef struct {
    Content *content; // a fork, which owns the level
    const Level *level;
    GameSession *session;
    PlayView view;
    HudState hud;
    bool joined, stopping;
    int32_t speed;        // per cent, as in force
    int32_t won_in_ticks; // 0 unless she reached the exit
} TestPlay;

typedef struct {
    SeatChoice seat; // the maker's
    bool against_bot, duel;
} TestPlayMode;

// Takes ownership of `level`, even if it fails.
bool test_play_open(TestPlay *test_play, const UiContext *ui, const Content *content,
                    const LaunchOptions *defaults, Level *level, TestPlayMode mode, Error *error);
void test_play_close(TestPlay *test_play, const UiContext *ui);
void test_play_handle_event(TestPlay *test_play, const UiContext *ui, const UiEvent *event);
// Plays and draws one frame, and adds to the trail. False once it is over; then `error` has any cause.
bool test_play_frame(TestPlay *test_play, const UiContext *ui, Trail *trail, Error *error);
