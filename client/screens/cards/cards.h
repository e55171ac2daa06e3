// The printed cards that stand between stretches of play. Each is drawn from a Moment alone.
#pragma once

#include "screens/kit/menu.h"
#include "screens/moment.h"

// What the player asks of the program, rather than of the stage.
typedef enum {
    WANT_NOTHING,
    WANT_TO_GO_ON, // from a pause, a wait or an ending
    WANT_KEYS,
    WANT_SETTINGS, // these two leave the show as it is, paused or not
    WANT_COMPANY,
    WANT_STAND_IN,
    WANT_NO_STAND_IN,
    WANT_SEAT,
    WANT_OTHER_PART, // and to go again
    WANT_TO_FOLLOW_OTHER,
    WANT_TO_LEAVE
} Want;

// Where the player has got to on a card's menu.
typedef struct {
    int line;
    bool doubts_leaving; // Leave has been chosen once, and would end a friend's show
} CardCursor;

// Each card's last line. Choosing it gives WANT_TO_LEAVE.
void card_add_leave(Menu *menu, const Moment *moment, CardCursor cursor);

// For a pause, a wait for an empty seat, and the menu over a show that cannot be paused. Choices are Wants.
Menu pause_menu(const Moment *moment, CardCursor cursor);
void pause_draw(const Kit *kit, const Moment *moment, CardCursor cursor);
void count_in_draw(const Kit *kit, const Moment *moment);

// `cursors` are by seat.
void tricks_touch(const Kit *kit, const Moment *moment, int cursors[SEAT_COUNT], const Touch *touch);
bool tricks_fill_the_stage(const Moment *moment);
void tricks_draw(const Kit *kit, const Moment *moment, const int cursors[SEAT_COUNT]);

void half_time_draw(const Kit *kit, const Moment *moment);
// For the three endings and a double bill's result. Choices are Wants.
Menu ending_menu(const Moment *moment, CardCursor cursor);
// False for a stage of somebody's own, which has no story and so no closing line.
bool ending_closes_the_show(const Moment *moment);
void ending_draw(const Kit *kit, const Moment *moment, CardCursor cursor);

// Every key of both parts, within `area`.
void keys_draw(const Kit *kit, Rect area);
// "Waiting for ...", with the time left if there is a limit.
Phrase waiting_words(const Moment *moment, int32_t seat);
