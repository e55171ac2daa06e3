// The menus and dialogs that interrupt play. They keep no state: each is drawn from a HudState and a cursor.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/menu.h"

// The ids of the items in the pause and ending menus.
typedef enum {
    PLAY_COMMAND_NONE,
    PLAY_COMMAND_CONTINUE, // resume from a pause, or play again after an ending
    PLAY_COMMAND_CONTROLS, // these three open another page, without resuming
    PLAY_COMMAND_SETTINGS,
    PLAY_COMMAND_ROOM,
    PLAY_COMMAND_ADD_BOT,
    PLAY_COMMAND_REMOVE_BOT,
    PLAY_COMMAND_TAKE_SEAT,
    PLAY_COMMAND_SWAP_ROLES,   // and play again
    PLAY_COMMAND_RESTART_SHOW, // after a lost Opening night
    PLAY_COMMAND_SPECTATE_OTHER,
    PLAY_COMMAND_LONG_PAUSE, // these two ask the other player, and do not resume
    PLAY_COMMAND_LOBBY,
    PLAY_COMMAND_QUEUE, // a spectator joins it, or leaves it
    PLAY_COMMAND_LEAVE
} PlayCommand;

typedef struct {
    int item, scroll_top;
    bool confirming_leave; // Leave has been chosen once, and would disconnect a friend
} OverlayCursor;

// pause_menu.c

// Shown in a pause, while waiting for a player, and over a game that cannot be paused.
Menu pause_menu(const HudState *state, OverlayCursor cursor);
void pause_draw(const UiContext *ui, const HudState *state, OverlayCursor cursor);
void countdown_draw(const UiContext *ui, const HudState *state);
void overlay_add_leave_item(Menu *menu, const HudState *state, OverlayCursor cursor);
// Adds nothing unless the player is a spectator who must wait for a seat.
void overlay_add_queue_item(Menu *menu, const HudState *state);
// "NAME is not ready yet.", with the time left if there is a limit.
UiText not_ready_text(const HudState *state, int32_t seat);

// ending.c

#define RESULT_DIALOG ((Rect){CENTRE_X - 330, 84, 660, 540})

Menu ending_menu(const HudState *state, OverlayCursor cursor);
void ending_draw(const UiContext *ui, const HudState *state, OverlayCursor cursor);
// False for a custom stage, whose win has no closing scene.
bool ending_has_story(const HudState *state);
// The ending of a double bill or a duel, without its menu.
void contest_ending_draw(const UiContext *ui, const HudState *state, Rect dialog);

// double_bill_result.c

void double_bill_ending_draw(const UiContext *ui, const HudState *state, Rect dialog);
void half_time_draw(const UiContext *ui, const HudState *state);
// In the second half: what Tansy's Applause, takes and time must come to more than.
int32_t double_bill_mark_to_beat(const Tableau *tableau);

// trick_choice.c

enum { OFFER_COUNT = 2 };

// Lets that seat's local player, if it has one, pick between the tricks that are drawn at `offers`.
void trick_offers_handle_event(const UiContext *ui, const HudState *state, int32_t seat,
                               const Rect offers[OFFER_COUNT], int *cursor, const UiEvent *event);
// `cursors` is indexed by seat.

void trick_choice_handle_event(const UiContext *ui, const HudState *state, int cursors[SEAT_COUNT],
                               const UiEvent *event);
void trick_choice_draw(const UiContext *ui, const HudState *state, const int cursors[SEAT_COUNT]);
bool trick_choice_has_two_sheets(const HudState *state);

// reconnecting.c

// Only the pause key or a click cancels, since the player may still be pressing the other keys.
bool reconnecting_is_cancelled(const UiEvent *event);
void reconnecting_draw(const UiContext *ui, int32_t seconds_left);

// match_clock.c

// Draws nothing unless the match is online, and is running or will go on by itself.
void match_clock_draw(const UiContext *ui, const HudState *state);

// key_table.c

// Draws both roles' controls within `area`.
void key_table_draw(const UiContext *ui, Rect area);
// Only that role's, on the device in use.
void key_table_draw_role(const UiContext *ui, Role role, Rect area);
