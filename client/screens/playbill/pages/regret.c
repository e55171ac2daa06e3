// Why something could not be done.
#include "screens/playbill/call.h"

static void list(const Playbill *playbill, Menu *menu)
{
    bool lost = playbill->setback.kind == SETBACK_LOST || playbill->setback.kind == SETBACK_HOST_LEFT;
    menu_add(menu, CHOICE_BACK, TR("Back"), "",
             lost ? TR("To go on from a saved run, host a game or make a room.") : NULL);
    if (lost && playbill->booking.mode == MODE_JOIN)
        menu_add(menu, CHOICE_OWN, TR("Knock again"), "", NULL);
}

static void choose(Playbill *playbill, int choice)
{
    (void)choice;
    call_again(playbill);
}

static void draw(const Playbill *playbill, const Kit *kit, Rect room)
{
    page_print_prose(kit, playbill->setback.words.text, FACE_BOOK, room);
}

const PageKind REGRET_PAGE = {TR_LATER("We regret"), .list = list, .choose = choose, .draw = draw};
