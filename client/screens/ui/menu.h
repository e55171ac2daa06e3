// A list of items to choose from, by keyboard, gamepad or mouse. Its owner builds it afresh for each frame
// and each event, and keeps only the cursor, which is an item's index.
#pragma once

#include "screens/ui/screen_keyboard.h"

enum { MENU_CAP = 288, MENU_NO_CHOICE = -1 };

typedef struct {
    int id; // the owner's; never negative
    const char *label;
    char detail[160]; // shown at the right: a short explanation, a selector's value or a field's placeholder
    const char *help; // a sentence for the bottom of the page, or NULL
    bool is_selector; // left and right step through its values
    bool verbatim;    // its label is a name or an address, so it is not drawn in capitals
    bool quotes;      // its detail holds a player's own words, so it may be cut short
    char *text;       // the owner's buffer if it is a text field, else NULL
    size_t text_size;
    TextKind text_kind;
} MenuItem;

// What a menu with text fields remembers between events. All zeros is ready.
typedef struct {
    TextField field;
    ScreenKeyboard keyboard;
} MenuTyping;

typedef struct {
    Rect first;       // where the first visible item goes; the rest follow below it
    int visible_rows; // 0 for all
    int top;          // the first visible item: the owner stores menu_scroll_top's result after each event
    const MenuTyping *typing; // needed only with text fields
    int count;
    MenuItem items[MENU_CAP];
} Menu;

// Each returns the new item. `label`, `help` and `text` are borrowed.
MenuItem *menu_add(Menu *menu, int id, const char *label, const char *detail, const char *help);
MenuItem *menu_add_selector(Menu *menu, int id, const char *label, const char *value, const char *help);
MenuItem *menu_add_text_field(Menu *menu, int id, const char *label, char *text, size_t size,
                              const char *placeholder, const char *help);

typedef enum {
    TYPING_IGNORED, // the event is for menu_handle_event
    TYPING_HANDLED,
    TYPING_DONE, // the on-screen keyboard's Done key, which means what Enter would
} TypingResult;

// Call it before menu_handle_event. It edits the text field at the cursor, if there is one. Confirming that
// field with a gamepad, or clicking it, opens the on-screen keyboard.
TypingResult menu_handle_typing(const UiContext *ui, const Menu *menu, int cursor, MenuTyping *typing,
                                const UiEvent *event);
// Moves the cursor. Returns the id of the item chosen, or MENU_NO_CHOICE. A selector is never chosen.
int menu_handle_event(const UiContext *ui, const Menu *menu, int *cursor, const UiEvent *event);
// Call it after menu_handle_event. Returns -1 or 1 if the event steps the selector at the cursor, else 0.
int menu_selector_step(const UiContext *ui, const Menu *menu, int cursor, const UiEvent *event);

// The first visible item, after scrolling just far enough to show the cursor.
int menu_scroll_top(const Menu *menu, int cursor);
// A cursor that is out of range counts as the nearest item.
const MenuItem *menu_item_at(const Menu *menu, int cursor);
Rect menu_item_rect(const Menu *menu, int cursor);
// For a menu whose items come and go, and whose owner therefore keeps an id. 0 if that item has gone.
int menu_find_id(const Menu *menu, int id);
// The index of the first item with that label, or -1.
int menu_find_label(const Menu *menu, const char *label);

void menu_draw(const UiContext *ui, const Menu *menu, int cursor);
// Draws the on-screen keyboard if it is open. Call it after drawing everything else.
void menu_draw_keyboard(const UiContext *ui, const Menu *menu, int cursor);

// `value` + `step`, wrapped into 0 to `count` - 1.
static inline int menu_wrap(int value, int step, int count)
{
    return (value + step + count) % count;
}
