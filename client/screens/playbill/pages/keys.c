// The table of keys. It needs the whole sheet, so it sets its own heading.
#include "screens/cards/cards.h"
#include "screens/playbill/page.h"

static void list(const Playbill *playbill, Menu *menu)
{
    (void)playbill;
    page_add_back(menu);
}

static void draw(const Playbill *playbill, const Kit *kit, Rect room)
{
    (void)room;
    print_label(kit, page_heading(playbill).text, (Slug){{CENTRE_X, 90}, 36, COLOUR_PLUM, ALIGN_CENTRE, 480});
    print_rule(kit, (Vec){CENTRE_X, 112}, SHEET_MEASURE);
    keys_draw(kit, (Rect){CENTRE_X - 270, 128, 540, 494});
}

const PageKind KEYS_PAGE = {TR_LATER("The keys"), .list = list, .draw = draw};
