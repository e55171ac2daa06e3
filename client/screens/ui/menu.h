// A list to choose from, by keys, pad or mouse. Its owner builds the lines afresh for each frame and event.
#pragma once

#include "screens/ui/widgets.h"

enum { MENU_CAP = 288, MENU_NO_CHOICE = -1 };

// One event, as the screens see it.
typedef struct {
    NavInput nav;
    bool pointed, clicked; // by the mouse, at `pointer`
    Vec pointer;
    const SDL_Event *sdl; // never NULL
} UiEvent;

typedef struct {
    int id; // the owner's own name for it
    const char *label;
    char detail[160];
    const char *help;  // a sentence for the foot of the page, or NULL
    const char *typed; // for a line that is typed into, whose aside is then an example
    bool masked;       // what is typed shows as dots
    bool is_selector;  // its aside is one of several values
    bool verbatim;     // its label is a name or an address, and keeps its small letters
} MenuItem;

typedef struct {
    Rect first;       // where the first line goes; the rest follow below it
    int visible_rows; // how many are seen at once; 0 for all
    int top;          // the first of those: the owner keeps what menu_scroll_top gave after the last touch
    int count;
    MenuItem items[MENU_CAP];
} Menu;

// Each returns the new line. `label`, `help` and `typed` are borrowed.
MenuItem *menu_add(Menu *menu, int choice, const char *label, const char *aside, const char *help);
MenuItem *menu_add_selector(Menu *menu, int choice, const char *label, const char *value, const char *help);
// screen_keyboard.h does the typing.
MenuItem *menu_add_text_field(Menu *menu, int choice, const char *label, const char *typed,
                              const char *example, const char *help);

// `cursor` is a line's index. Returns the choice made, or MENU_NO_CHOICE. A turned line is never chosen.
int menu_handle_event(const UiContext *ui, const Menu *menu, int *cursor, const UiEvent *event);
// After menu_handle_event: -1 or 1 if the touch turns the line at the cursor, else 0.
int menu_selector_step(const UiContext *ui, const Menu *menu, int cursor, const UiEvent *event);
// Scrolled no further than it takes to show the cursor.
int menu_scroll_top(const Menu *menu, int cursor);
const MenuItem *menu_item_at(const Menu *menu, int cursor);
Rect menu_item_rect(const Menu *menu, int cursor);
// What is typed into it, or its dots.
UiText menu_shown_text(const MenuItem *item);
void menu_draw(const UiContext *ui, const Menu *menu, int cursor);

// `value` moved on `by`, going round from `count` - 1 to 0.
static inline int menu_wrap(int value, int by, int count)
{
    return (value + by + count) % count;
}

static inline bool ui_event_is_back(const UiEvent *event)
{
    return event->nav.action == NAV_BACK || event->nav.action == NAV_PAUSE;
}
