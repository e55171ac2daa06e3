// The turned and typed lines that the pages share, and the Booking that they add up to.
#pragma once

#include "screens/playbill/page.h"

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

void form_open(Form *form, const Booking *defaults);
// A page's `enter`: no run is resumed because it was chosen on some other page.
void form_start_at_top(Playbill *playbill);
void form_add(Menu *menu, const Playbill *playbill, Field field);
void form_turn(Playbill *playbill, Field field, int by);
Blank form_blank(Playbill *playbill, Field field);
SeatWish form_join_part(const Form *form);

// The show from its top, or the stage whose page led here.
Booking form_booking(const Playbill *playbill, Mode mode);
// The same from wherever FIELD_START says.
Booking form_booking_from_start(const Playbill *playbill, Mode mode);
// Of the act that FIELD_ACT says.
void form_make_double_bill(const Playbill *playbill, Booking *booking);
// A new run of the show is given a spare slot. If there is none, the player is asked first.
void form_book(Playbill *playbill, const Booking *booking);
// False, and regretted, if what was typed for it is no port.
bool form_read_port(Playbill *playbill, Booking *booking);
