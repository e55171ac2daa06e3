// The printed cards that stand between stretches of play. Each is drawn from a HudState alone.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/menu.h"

// What the player asks of the program, rather than of the stage.
typedef enum {
    PLAY_COMMAND_NONE,
    PLAY_COMMAND_CONTINUE, // from a pause, a wait or an ending
    PLAY_COMMAND_CONTROLS,
    PLAY_COMMAND_SETTINGS, // these two leave the show as it is, paused or not
    PLAY_COMMAND_ROOM,
    PLAY_COMMAND_ADD_BOT,
    PLAY_COMMAND_REMOVE_BOT,
    PLAY_COMMAND_TAKE_SEAT,
    PLAY_COMMAND_SWAP_ROLES, // and to go again
    PLAY_COMMAND_SPECTATE_OTHER,
    PLAY_COMMAND_LEAVE
} PlayCommand;

// Where the player has got to on a card's menu.
typedef struct {
    int line;
    bool confirming_leave; // Leave has been chosen once, and would end a friend's show
} CardCursor;

// Each card's last line. Choosing it gives PLAY_COMMAND_LEAVE.
void card_add_leave(Menu *menu, const HudState *state, CardCursor cursor);

// For a pause, a wait for an empty seat, and the menu over a show that cannot be paused. Choices are Wants.
Menu pause_menu(const HudState *state, CardCursor cursor);
void pause_draw(const UiContext *ui, const HudState *state, CardCursor cursor);
void count_in_draw(const UiContext *ui, const HudState *state);

// `cursors` are by seat.
void trick_choice_handle_event(const UiContext *ui, const HudState *state, int cursors[SEAT_COUNT],
                               const UiEvent *event);
bool trick_choice_has_two_sheets(const HudState *state);
void trick_choice_draw(const UiContext *ui, const HudState *state, const int cursors[SEAT_COUNT]);

void half_time_draw(const UiContext *ui, const HudState *state);
// For the three endings and a double bill's result. Choices are Wants.
Menu ending_menu(const HudState *state, CardCursor cursor);
// False for a stage of somebody's own, which has no story and so no closing line.
bool ending_has_story(const HudState *state);
void ending_draw(const UiContext *ui, const HudState *state, CardCursor cursor);

// Every key of both parts, within `area`.
void key_table_draw(const UiContext *ui, Rect area);
// "Waiting for ...", with the time left if there is a limit.
UiText not_ready_text(const HudState *state, int32_t seat);
