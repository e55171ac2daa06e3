// Bad news: why something could not be done, or what has become of a file.
#include "screens/playbill/page.h"

static void list_regret(const Playbill *playbill, Menu *menu)
{
    bool lost = playbill->setback.kind == SETBACK_LOST;
    menu_add(menu, CHOICE_BACK, TR("Back"), "",
             lost ? TR("To go on from a saved run, host a game or make a room.") : NULL);
}

static void draw_regret(const Playbill *playbill, const Kit *kit, Rect room)
{
    page_print_prose(kit, playbill->setback.words.text, FACE_BOOK, room);
}

const PageKind REGRET_PAGE = {TR_LATER("We regret"), .list = list_regret, .draw = draw_regret};

static void list_notice(const Playbill *playbill, Menu *menu)
{
    (void)playbill;
    menu_add(menu, CHOICE_BACK, TR("Very well"), "", NULL);
}

static void draw_notice(const Playbill *playbill, const Kit *kit, Rect room)
{
    page_print_prose(kit, notices_current(&playbill->notices), FACE_BOOK, room);
}

const PageKind NOTICE_PAGE = {TR_LATER("Kindly note"), .list = list_notice, .draw = draw_notice};
