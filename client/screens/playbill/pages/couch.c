// Two players at one screen.
#include "screens/playbill/form.h"

static void list(const Playbill *playbill, Menu *menu)
{
    menu_add(menu, CHOICE_OWN, TR("Raise the curtain"), TR("begin"),
             TR("The Understudy’s keys are printed under the stage."));
    form_add(menu, playbill, FIELD_START);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    (void)choice;
    Booking booking = form_booking_from_start(playbill, MODE_COUCH);
    form_book(playbill, &booking);
}

const PageKind COUCH_PAGE = {
    TR_LATER("One keyboard"),
    TR_LATER(
        "Tansy has the arrows, Space and Enter. The Understudy has the letters on the left, or the first "
        "gamepad."),
    .enter = form_start_at_top,
    .list = list,
    .choose = choose,
};
