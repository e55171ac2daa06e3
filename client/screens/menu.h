// A list to choose from, by keys, pad or mouse. Its owner builds the lines afresh for each frame and event.
#pragma once

#include "screens/print.h"

enum { MENU_CAP = 9, NOTHING_CHOSEN = -1 };

// One event, as the screens see it.
typedef struct {
    Gesture gesture;
    bool pointed, clicked; // by the mouse, at `pointer`
    Vec pointer;
    const SDL_Event *event;
} Touch;

typedef struct {
    int choice; // the owner's own name for it
    const char *label;
    Phrase aside;
    const char *help;  // a sentence for the foot of the page, or NULL
    const char *typed; // for a line that is typed into, whose aside is then an example
} MenuLine;

typedef struct {
    Rect first; // where the first line goes; the rest follow below it
    MenuLine lines[MENU_CAP];
    int count;
} Menu;

void menu_add(Menu *menu, int choice, const char *label, const char *aside, const char *help);
// `cursor` is a line's index. Returns the choice made, or NOTHING_CHOSEN.
int menu_touch(const Kit *kit, const Menu *menu, int *cursor, const Touch *touch);
const MenuLine *menu_line_at(const Menu *menu, int cursor);
void menu_draw(const Kit *kit, const Menu *menu, int cursor);

static inline bool touch_backs_out(const Touch *touch)
{
    return touch->gesture.kind == GESTURE_BACK || touch->gesture.kind == GESTURE_PAUSE;
}
