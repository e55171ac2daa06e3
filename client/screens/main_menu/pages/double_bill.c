// Choosing the act of a double bill, and the rival.
#include "screens/main_menu/form.h"

enum { CHOICE_COUCH = CHOICE_OWN, CHOICE_BOT };

static void list(const MainMenu *main_menu, Menu *menu)
{
    form_add(menu, main_menu, FIELD_ACT);
    menu_add(menu, PAGE_HOST, TR("Host it"), TR("a friend joins you"),
             TR("Your friend chooses Join a game, as for any other."));
    menu_add(menu, CHOICE_COUCH, TR("One keyboard"), TR("side by side"),
             TR("Each keeps their own keys for both halves."));
    menu_add(menu, CHOICE_BOT, TR("Against a bot"), TR("you go first"), NULL);
    form_add(menu, main_menu, FIELD_SKILL);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    LaunchOptions launch = form_booking(main_menu, choice == CHOICE_COUCH ? MODE_COUCH : MODE_SOLO);
    launch.against_bot = choice == CHOICE_BOT;
    form_make_double_bill(main_menu, &launch);
    form_book(main_menu, &launch);
}

const PageKind DOUBLE_BILL_PAGE = {
    TR_LATER("A double bill"),
    TR_LATER("Each of you plays Tansy once in the same act, while the other is the Understudy. The higher "
             "Applause wins."),
    .list = list,
    .choose = choose,
};
