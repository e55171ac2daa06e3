// The turned and typed lines that the pages share, and the LaunchOptions that they add up to.
#pragma once

#include "screens/main_menu/page.h"

typedef enum {
    // Turned by left and right.
    FIELD_HOST_PART,
    FIELD_JOIN_PART,
    FIELD_START, // left out while there is only the top to start from
    FIELD_ACT,
    FIELD_SKILL,
    FIELD_RACE,
    FIELD_UNLISTED,
    FIELD_ROUTER,

    // Typed; the last two show as dots.
    FIELD_ADDRESS,
    FIELD_ROOM,
    FIELD_NEW_ROOM,
    FIELD_NAME,
    FIELD_PORT,
    FIELD_HOST_PASSWORD,
    FIELD_PASSWORD
} Field;

typedef struct {
    char *text;
    size_t size;
} Blank;

void form_open(Form *form, const LaunchOptions *defaults);
// A page's `enter`: no run is resumed because it was chosen on some other page.
void form_start_at_top(MainMenu *main_menu);
void form_add(Menu *menu, const MainMenu *main_menu, Field field);
void form_turn(MainMenu *main_menu, Field field, int by);
Blank form_blank(MainMenu *main_menu, Field field);
SeatChoice form_join_part(const Form *form);

// The show from its top, or the stage whose page led here.
LaunchOptions form_booking(const MainMenu *main_menu, LaunchMode mode);
// The same from wherever FIELD_START says.
LaunchOptions form_booking_from_start(const MainMenu *main_menu, LaunchMode mode);
// Of the act that FIELD_ACT says.
void form_make_double_bill(const MainMenu *main_menu, LaunchOptions *launch);
// A new run of the show is given a spare slot. If there is none, the player is asked first.
void form_book(MainMenu *main_menu, const LaunchOptions *launch);
// False, and regretted, if what was typed for it is no port.
bool form_read_port(MainMenu *main_menu, LaunchOptions *launch);
