// What a page of the main menu consists of. The pages themselves are in the *_pages.c files.
#pragma once

#include "base/page.h"
#include "base/translation.h"
#include "screens/main_menu/menu_state.h"

enum { FORM_FIELD_CAP = 32 };

// The ids of menu items. An id below PAGE_COUNT opens that page.
enum {
    MENU_ID_BACK = PAGE_COUNT,
    MENU_ID_FIELD,                               // plus a FormField
    MENU_ID_OWN = MENU_ID_FIELD + FORM_FIELD_CAP // and upwards: the page's own, passed to `choose`
};

// Of the printed area, in canvas pixels.
enum { PAGE_WIDTH = 536 };

// Only a heading is required.
typedef struct {
    const char *heading, *introduction; // marked with TR_LATER
    // These replace the two above, for text that varies.
    UiText (*get_heading)(const MainMenu *main_menu);
    UiText (*get_introduction)(const MainMenu *main_menu);
    // A network address, shown under the introduction.
    UiText (*get_address)(const MainMenu *main_menu);
    // Called when the item with this page's id is chosen, but not on coming back.
    void (*enter)(MainMenu *main_menu);
    void (*update)(MainMenu *main_menu, Micros now);
    // Without it, the page has only Back.
    void (*add_items)(const MainMenu *main_menu, Menu *menu);
    // Called for the page's own items, and for Enter in a text field.
    void (*choose)(MainMenu *main_menu, int id);
    // Draws between the heading and the items, which then move to the bottom of the page.
    void (*draw)(const MainMenu *main_menu, const UiContext *ui, Rect area);
    bool fills_sheet; // `draw` has all of it but a small heading and one item
} PageType;

// title_pages.c
extern const PageType TITLE_PAGE, RECORDS_PAGE, KEYS_PAGE, BESTS_PAGE, ERROR_PAGE, NOTICE_PAGE;
// play_pages.c
extern const PageType SOLO_PAGE, SLOT_PAGE, TWO_PLAYERS_PAGE, HOST_PAGE, COUCH_PAGE, DOUBLE_BILL_PAGE,
    BOT_PAGE;
// duel_page.c
extern const PageType DUEL_PAGE;
// join_pages.c
extern const PageType JOIN_PAGE, ONLINE_PAGE, CONNECTING_PAGE, ROOMS_PAGE, NEW_ROOM_PAGE, ROLE_TAKEN_PAGE,
    PASSWORD_PAGE, KEY_CHANGED_PAGE, NO_ANSWER_PAGE;
// stage_pages.c
extern const PageType STAGES_PAGE, STAGE_PAGE;

static inline void page_add_back(Menu *menu)
{
    menu_add(menu, MENU_ID_BACK, TR("Back"), "", NULL);
}

// A browser cannot host, and reaches only the game server that served its page, if one did.
static inline void page_add_host(Menu *menu, const char *help)
{
    if (!IN_BROWSER)
        menu_add(menu, PAGE_HOST, TR("Host a game"), TR("a friend joins you"), help);
}

static inline void page_add_online(const MainMenu *main_menu, Menu *menu)
{
    if (IN_BROWSER && main_menu->defaults.page.text[0])
        menu_add(menu, PAGE_JOIN, TR("Play online"), TR("join a room, or create one"),
                 TR("Create a room, and send its link to a friend."));
}

static inline void page_select_first_item(MainMenu *main_menu)
{
    main_menu->stack[main_menu->depth].cursor = 0;
}

// Centred in `area`, and shrunk if need be.
static inline void page_draw_text(const UiContext *ui, const char *text, Face face, Rect area)
{
    ui_draw_text_box(ui, text, face, (LabelStyle){.size = 23, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     area);
}
