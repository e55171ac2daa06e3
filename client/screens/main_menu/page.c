// The table of pages, and the trail that leads from the front to the one on show.
#include "screens/main_menu/page.h"

#include <assert.h>

enum { MENU_WIDTH = 508, MENU_TOP = 304, FRONT_MENU_TOP = 373, KEYS_MENU_TOP = 632 };
enum { MENU_ROWS = 9, WIDEST_PITCH = 44, NARROW_PITCH = 36 };

static const PageKind *const PAGES[PAGE_COUNT] = {
    [PAGE_TITLE] = &FRONT_PAGE,
    [PAGE_SOLO] = &SOLO_PAGE,
    [PAGE_TWO_PLAYERS] = &FRIEND_PAGE,
    [PAGE_HOST] = &HOST_PAGE,
    [PAGE_JOIN] = &JOIN_PAGE,
    [PAGE_SERVER] = &SERVER_JOURNAL_PAGE,
    [PAGE_NEW_ROOM] = &NEW_ROOM_PAGE,
    [PAGE_SERVER_STAGES] = &SERVER_STAGES_PAGE,
    [PAGE_COUCH] = &COUCH_PAGE,
    [PAGE_DOUBLE_BILL] = &DOUBLE_BILL_PAGE,
    [PAGE_BOT] = &BOT_PAGE,
    [PAGE_STAGES] = &STAGES_PAGE,
    [PAGE_STAGE] = &STAGE_PAGE,
    [PAGE_SCRAPBOOK] = &SCRAPBOOK_PAGE,
    [PAGE_KEYS] = &KEYS_PAGE,
    [PAGE_SLOT] = &SLOT_PAGE,
    [PAGE_CONNECTING] = &CALLING_PAGE,
    [PAGE_PASSWORD] = &PASSWORD_PAGE,
    [PAGE_KEY_CHANGED] = &NEW_KEY_PAGE,
    [PAGE_NO_ANSWER] = &NO_ANSWER_PAGE,
    [PAGE_ERROR] = &REGRET_PAGE,
    [PAGE_NOTICE] = &NOTICE_PAGE,
};

Page main_menu_page(const MainMenu *main_menu)
{
    return main_menu->stack[main_menu->depth].page;
}

bool main_menu_is_modal(const MainMenu *main_menu)
{
    return main_menu_page(main_menu) >= PAGE_SLOT;
}

const PageKind *page_kind(const MainMenu *main_menu)
{
    return PAGES[main_menu_page(main_menu)];
}

UiText page_heading(const MainMenu *main_menu)
{
    const PageKind *kind = page_kind(main_menu);
    return kind->head ? kind->head(main_menu) : ui_format("%s", TR(kind->heading));
}

UiText main_menu_title(const MainMenu *main_menu)
{
    Page page = main_menu_page(main_menu);
    return page == PAGE_TITLE || page == PAGE_ERROR ? (UiText){""} : page_heading(main_menu);
}

void main_menu_open_page(MainMenu *main_menu, Page page)
{
    if (!main_menu_is_modal(main_menu))
        main_menu->depth++;
    assert(main_menu->depth < TRAIL_CAP);
    main_menu->stack[main_menu->depth] = (Place){.page = page};
    main_menu->typing.keyboard.open = false;
    if (PAGES[page]->enter)
        PAGES[page]->enter(main_menu);
}

void page_turn_back(MainMenu *main_menu)
{
    main_menu->depth = max_i32(0, main_menu->depth - 1);
}

bool page_is_on_trail(const MainMenu *main_menu, Page page)
{
    for (int step = 0; step <= main_menu->depth; step++)
        if (main_menu->stack[step].page == page)
            return true;
    return false;
}

void page_add_back(Menu *menu)
{
    menu_add(menu, CHOICE_BACK, TR("Back"), "", NULL);
}

Menu page_menu(const MainMenu *main_menu)
{
    const PageKind *kind = page_kind(main_menu);
    Page page = main_menu_page(main_menu);
    Menu menu = {.visible_rows = MENU_ROWS,
                 .typing = &main_menu->typing,
                 .top = main_menu->stack[main_menu->depth].top};
    kind->list(main_menu, &menu);
    float rows = (float)min_i32(menu.count, MENU_ROWS);
    float top = page == PAGE_TITLE ? FRONT_MENU_TOP : MENU_TOP;
    float room = SHEET_FOOT - 8 - top;
    float pitch = fminf(kind->draw ? NARROW_PITCH : WIDEST_PITCH, floorf(room / rows));
    float spare = room - pitch * rows;
    top += kind->draw ? spare : fminf(12, spare);
    menu.first =
        (Rect){CENTRE_X - MENU_WIDTH / 2.0F, page == PAGE_KEYS ? KEYS_MENU_TOP : top, MENU_WIDTH, pitch};
    return menu;
}
