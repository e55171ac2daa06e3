// Why something could not be done.
#include "screens/playbill/page.h"

static void list(const Playbill *playbill, Menu *menu)
{
    bool lost = playbill->setback.kind == SETBACK_LOST;
    menu_add(menu, CHOICE_BACK, TR("Back"), "",
             lost ? TR("To go on from a saved run, host a game or make a room.") : NULL);
}

static void draw(const Playbill *playbill, const Kit *kit, Rect room)
{
    page_print_prose(kit, playbill->setback.words.text, FACE_BOOK, room);
}

const PageKind REGRET_PAGE = {TR_LATER("We regret"), .list = list, .draw = draw};
