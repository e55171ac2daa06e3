// Two players at one screen.
#include "screens/main_menu/form.h"

static void list(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOICE_OWN, TR("Raise the curtain"), TR("begin"),
             TR("The Understudy’s keys are printed under the stage."));
    form_add(menu, main_menu, FIELD_START);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    (void)choice;
    LaunchOptions launch = form_booking_from_start(main_menu, MODE_COUCH);
    form_book(main_menu, &launch);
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
