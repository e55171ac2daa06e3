// A list to choose from, by keys, pad or mouse. Its owner builds the lines afresh for each frame and event.
#pragma once

#include "screens/kit/print.h"

enum { MENU_CAP = 288, NOTHING_CHOSEN = -1 };

// One event, as the screens see it.
typedef struct {
    Gesture gesture;
    bool pointed, clicked; // by the mouse, at `pointer`
    Vec pointer;
    const SDL_Event *event; // never NULL
} Touch;

typedef struct {
    int choice; // the owner's own name for it
    const char *label;
    char aside[160];
    const char *help;  // a sentence for the foot of the page, or NULL
    const char *typed; // for a line that is typed into, whose aside is then an example
    bool masked;       // what is typed shows as dots
    bool turned;       // its aside is one of several values
    bool verbatim;     // its label is a name or an address, and keeps its small letters
} MenuLine;

typedef struct {
    Rect first; // where the first line goes; the rest follow below it
    int rows;   // how many are seen at once; 0 for all
    int top;    // the first of those: the owner keeps what menu_top gave after the last touch
    int count;
    MenuLine lines[MENU_CAP];
} Menu;

// Each returns the new line. `label`, `help` and `typed` are borrowed.
MenuLine *menu_add(Menu *menu, int choice, const char *label, const char *aside, const char *help);
MenuLine *menu_add_turned(Menu *menu, int choice, const char *label, const char *value, const char *help);
// screen_keyboard.h does the typing.
MenuLine *menu_add_typed(Menu *menu, int choice, const char *label, const char *typed, const char *example,
                         const char *help);

// `cursor` is a line's index. Returns the choice made, or NOTHING_CHOSEN. A turned line is never chosen.
int menu_touch(const Kit *kit, const Menu *menu, int *cursor, const Touch *touch);
// After menu_touch: -1 or 1 if the touch turns the line at the cursor, else 0.
int menu_turn(const Kit *kit, const Menu *menu, int cursor, const Touch *touch);
// Scrolled no further than it takes to show the cursor.
int menu_top(const Menu *menu, int cursor);
const MenuLine *menu_line_at(const Menu *menu, int cursor);
Rect menu_line_rect(const Menu *menu, int cursor);
// What is typed into it, or its dots.
Phrase menu_shown_text(const MenuLine *line);
void menu_draw(const Kit *kit, const Menu *menu, int cursor);

// `value` moved on `by`, going round from `count` - 1 to 0.
static inline int menu_turned(int value, int by, int count)
{
    return (value + by + count) % count;
}

static inline bool touch_backs_out(const Touch *touch)
{
    return touch->gesture.kind == GESTURE_BACK || touch->gesture.kind == GESTURE_PAUSE;
}
