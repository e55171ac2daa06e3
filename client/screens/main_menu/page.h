// What a page of the playbill is made of. Each is one file in pages/.
#pragma once

#include "base/translation.h"
#include "screens/main_menu/main_menu.h"

enum { FIELD_CAP = 32 };

// A choice below PAGE_COUNT turns to that page.
enum {
    CHOICE_BACK = PAGE_COUNT,
    CHOICE_FIELD,                         // plus a Field
    CHOICE_OWN = CHOICE_FIELD + FIELD_CAP // and upwards: the page's own
};

enum { SHEET_MEASURE = 536, SHEET_FOOT = 613 };

// All but `heading` and `list` may be left out.
typedef struct {
    const char *heading, *introduction; // marked with TR_LATER
    // In place of those two.
    UiText (*head)(const MainMenu *playbill);
    UiText (*introduce)(const MainMenu *playbill);
    // Set under the introduction, in figures that cannot be taken for letters.
    UiText (*address)(const MainMenu *playbill);
    // On being turned to, but not on coming back.
    void (*enter)(MainMenu *playbill);
    void (*update)(MainMenu *playbill, Micros now);
    void (*list)(const MainMenu *playbill, Menu *menu);
    // For the page's own choices, and for Enter in one of its blanks.
    void (*choose)(MainMenu *playbill, int choice);
    // Whatever stands between the heading and the menu, which then keeps to the foot of the sheet.
    void (*draw)(const MainMenu *playbill, const UiContext *kit, Rect room);
} PageKind;

extern const PageKind FRONT_PAGE, SOLO_PAGE, FRIEND_PAGE, HOST_PAGE, JOIN_PAGE, SERVER_JOURNAL_PAGE,
    NEW_ROOM_PAGE, SERVER_STAGES_PAGE, COUCH_PAGE, DOUBLE_BILL_PAGE, BOT_PAGE, STAGES_PAGE, STAGE_PAGE,
    SCRAPBOOK_PAGE, KEYS_PAGE, SLOT_PAGE, CALLING_PAGE, PASSWORD_PAGE, NEW_KEY_PAGE, NO_ANSWER_PAGE,
    REGRET_PAGE, NOTICE_PAGE;

const PageKind *page_kind(const MainMenu *main_menu);
UiText page_heading(const MainMenu *main_menu);
// Laid out, and scrolled to where it was left.
Menu page_menu(const MainMenu *main_menu);
void page_add_back(Menu *menu);
void page_turn_back(MainMenu *main_menu);
// Whether it is the page on show, or one that led to it.
bool page_is_on_trail(const MainMenu *main_menu, Page page);
// Centred in `room`, and set smaller if it has to be.
void page_print_prose(const UiContext *ui, const char *text, Face face, Rect room);
