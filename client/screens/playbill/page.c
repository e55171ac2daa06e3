// The table of pages, and the trail that leads from the front to the one on show.
#include "screens/playbill/page.h"

#include <assert.h>

enum { MENU_WIDTH = 508, MENU_TOP = 304, FRONT_MENU_TOP = 373, KEYS_MENU_TOP = 632 };
enum { MENU_ROWS = 9, WIDEST_PITCH = 44, NARROW_PITCH = 36 };

static const PageKind *const PAGES[PAGE_COUNT] = {
    [PAGE_FRONT] = &FRONT_PAGE,       [PAGE_SOLO] = &SOLO_PAGE,
    [PAGE_FRIEND] = &FRIEND_PAGE,     [PAGE_HOST] = &HOST_PAGE,
    [PAGE_JOIN] = &JOIN_PAGE,         [PAGE_SERVER] = &SERVER_PAGE,
    [PAGE_NEW_ROOM] = &NEW_ROOM_PAGE, [PAGE_SERVER_STAGES] = &SERVER_STAGES_PAGE,
    [PAGE_COUCH] = &COUCH_PAGE,       [PAGE_DOUBLE_BILL] = &DOUBLE_BILL_PAGE,
    [PAGE_BOT] = &BOT_PAGE,           [PAGE_STAGES] = &STAGES_PAGE,
    [PAGE_STAGE] = &STAGE_PAGE,       [PAGE_SCRAPBOOK] = &SCRAPBOOK_PAGE,
    [PAGE_KEYS] = &KEYS_PAGE,         [PAGE_SLOT] = &SLOT_PAGE,
    [PAGE_CALLING] = &CALLING_PAGE,   [PAGE_PASSWORD] = &PASSWORD_PAGE,
    [PAGE_NEW_KEY] = &NEW_KEY_PAGE,   [PAGE_NO_ANSWER] = &NO_ANSWER_PAGE,
    [PAGE_REGRET] = &REGRET_PAGE,     [PAGE_NOTICE] = &NOTICE_PAGE,
};

Page playbill_page(const Playbill *playbill)
{
    return playbill->trail[playbill->depth].page;
}

bool playbill_is_interrupted(const Playbill *playbill)
{
    return playbill_page(playbill) >= PAGE_SLOT;
}

const PageKind *page_kind(const Playbill *playbill)
{
    return PAGES[playbill_page(playbill)];
}

Phrase page_heading(const Playbill *playbill)
{
    const PageKind *kind = page_kind(playbill);
    return kind->head ? kind->head(playbill) : phrase("%s", TR(kind->heading));
}

Phrase playbill_title(const Playbill *playbill)
{
    Page page = playbill_page(playbill);
    return page == PAGE_FRONT || page == PAGE_REGRET ? (Phrase){""} : page_heading(playbill);
}

void playbill_turn_to(Playbill *playbill, Page page)
{
    if (!playbill_is_interrupted(playbill))
        playbill->depth++;
    assert(playbill->depth < TRAIL_CAP);
    playbill->trail[playbill->depth] = (Place){.page = page};
    playbill->keyboard.open = false;
    if (PAGES[page]->enter)
        PAGES[page]->enter(playbill);
}

void page_turn_back(Playbill *playbill)
{
    playbill->depth = max_i32(0, playbill->depth - 1);
}

bool page_is_on_trail(const Playbill *playbill, Page page)
{
    for (int step = 0; step <= playbill->depth; step++)
        if (playbill->trail[step].page == page)
            return true;
    return false;
}

void page_add_back(Menu *menu)
{
    menu_add(menu, CHOICE_BACK, TR("Back"), "", NULL);
}

Menu page_menu(const Playbill *playbill)
{
    const PageKind *kind = page_kind(playbill);
    Page page = playbill_page(playbill);
    Menu menu = {.rows = MENU_ROWS, .top = playbill->trail[playbill->depth].top};
    kind->list(playbill, &menu);
    float rows = (float)min_i32(menu.count, MENU_ROWS);
    float top = page == PAGE_FRONT ? FRONT_MENU_TOP : MENU_TOP;
    float room = SHEET_FOOT - 8 - top;
    float pitch = fminf(kind->draw ? NARROW_PITCH : WIDEST_PITCH, floorf(room / rows));
    float spare = room - pitch * rows;
    top += kind->draw ? spare : fminf(12, spare);
    menu.first =
        (Rect){CENTRE_X - MENU_WIDTH / 2.0F, page == PAGE_KEYS ? KEYS_MENU_TOP : top, MENU_WIDTH, pitch};
    return menu;
}
