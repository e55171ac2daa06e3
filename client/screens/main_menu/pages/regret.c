// Why something could not be done.
#include "screens/main_menu/call.h"

static void list(const MainMenu *main_menu, Menu *menu)
{
    bool lost =
        main_menu->error.kind == JOIN_ERROR_CONNECTION_LOST || main_menu->error.kind == JOIN_ERROR_HOST_LEFT;
    menu_add(menu, CHOICE_BACK, TR("Back"), "",
             lost ? TR("To go on from a saved run, host a game or make a room.") : NULL);
    if (lost && main_menu->launch.mode == MODE_JOIN)
        menu_add(menu, CHOICE_OWN, TR("Knock again"), "", NULL);
}

static void choose(MainMenu *main_menu, int choice)
{
    (void)choice;
    call_again(main_menu);
}

static void draw(const MainMenu *main_menu, const UiContext *ui, Rect room)
{
    page_print_prose(ui, main_menu->error.message.text, FACE_BOOK, room);
}

const PageKind REGRET_PAGE = {TR_LATER("We regret"), .list = list, .choose = choose, .draw = draw};
