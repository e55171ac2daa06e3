// The bench's buttons, drawers, rows and cards, as a list that is laid out afresh for each event and frame.
// So the mouse, the keys and the drawing always agree about what is where.
#pragma once

#include "draw/sprite.h"
#include "editor/commands.h"
#include "editor/model/palette.h"

#define DRAWERS_CARD ((Rect){6, 60, 208, 626})
#define PANEL_CARD ((Rect){1044, 60, 230, 452})
#define PROBLEMS_CARD ((Rect){1044, 520, 230, 166})
#define STRIP_MAP ((Rect){222, 607, 814, 28})

enum {
    WIDGET_CAP = 112,
    QUICK_SLOT_COUNT = 10,
    DRAWER_COLUMNS = 3,
    DRAWER_ROWS = 5,
    ROW_ARROW_WIDTH = 18,
    ROW_VALUE_WIDTH = 122
};

// Tab goes round the first four.
typedef enum { PANE_STAGE, PANE_DRAWERS, PANE_PANEL, PANE_PROBLEMS, PANE_BARS, PANE_CARD } Pane;

typedef enum {
    WIDGET_BUTTON,
    WIDGET_TAB,
    WIDGET_BRUSH,
    WIDGET_SLOT,
    WIDGET_ROW,
    WIDGET_PROBLEM,
    WIDGET_ANSWER
} WidgetKind;

// Its words are translated already.
typedef struct {
    WidgetKind kind;
    Pane pane;
    Rect rect;
    Command command;
    char label[200], value[96];
    const char *key_name, *help; // these four may be NULL
    Sprite *icon;
    const Brush *brush;
    bool lit, dim;
    bool turns; // a row with arrows
} Widget;

typedef struct {
    Widget each[WIDGET_CAP];
    int32_t count;
} Widgets;

void widgets_add(Widgets *widgets, Widget widget, const char *label);
// These give NULL if there is none. While a card is up, only its own widgets count.
const Widget *widgets_at(const Widgets *widgets, Vec point);
const Widget *widgets_doing(const Widgets *widgets, Pane pane, Command command);
// The pane's lit widget, or else its first; but not a tab, unless that is all it has.
const Widget *widgets_first(const Widgets *widgets, Pane pane);
// The nearest of the same pane in that direction.
const Widget *widgets_beside(const Widgets *widgets, const Widget *from, Vec way);
