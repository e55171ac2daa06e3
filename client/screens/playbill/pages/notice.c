// Something to be told once, such as what has become of a damaged file.
#include "screens/playbill/page.h"

static void list(const Playbill *playbill, Menu *menu)
{
    (void)playbill;
    menu_add(menu, CHOICE_BACK, TR("Very well"), "", NULL);
}

static void draw(const Playbill *playbill, const Kit *kit, Rect room)
{
    page_print_prose(kit, notices_current(&playbill->notices), FACE_BOOK, room);
}

const PageKind NOTICE_PAGE = {TR_LATER("Kindly note"), .list = list, .draw = draw};
