// Something to be told once, such as what has become of a damaged file.
#include "screens/main_menu/page.h"

static void list(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, CHOICE_BACK, TR("Very well"), "", NULL);
}

static void draw(const MainMenu *main_menu, const UiContext *ui, Rect room)
{
    page_print_prose(ui, notice_queue_current(&main_menu->notices), FACE_BOOK, room);
}

const PageKind NOTICE_PAGE = {TR_LATER("Kindly note"), .list = list, .draw = draw};
