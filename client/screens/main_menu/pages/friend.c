// The ways for two to play.
#include "screens/main_menu/page.h"

static void list(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, PAGE_HOST, TR("Host a game"), TR("a friend joins you"),
             TR("Play at once; they can come and go as they please."));
    menu_add(menu, PAGE_JOIN, TR("Join a game"), TR("nearby, or by its address"),
             TR("As Tansy, as the Understudy, or in the audience."));
    menu_add(menu, PAGE_COUCH, TR("One keyboard"), TR("side by side"), TR("Elbows are not in the rules."));
    menu_add(menu, PAGE_DOUBLE_BILL, TR("A double bill"), TR("each plays Tansy once"),
             TR("One act, twice, and a winner."));
    page_add_back(menu);
}

const PageKind FRIEND_PAGE = {
    TR_LATER("Two players"),
    TR_LATER("One of you is Tansy. The other is the Understudy, a glove on a wire, who steps into her "
             "foes and works the trapdoors to stop her."),
    .list = list,
};
