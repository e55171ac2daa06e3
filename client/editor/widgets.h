// The editor's buttons, tabs and rows, as a list that is laid out again for each event and each frame. So the
// mouse, the keys and the drawing always agree about what is where.
#pragma once

#include "editor/brush_sprites.h"
#include "editor/commands.h"
#include "screens/ui/widgets.h"

enum { WIDGET_CAP = 112, ROW_ARROW_WIDTH = 18, ROW_VALUE_WIDTH = 122 };

// The Tab key cycles through the first four.
typedef enum { PANE_STAGE, PANE_PALETTE, PANE_PROPERTIES, PANE_PROBLEMS, PANE_TOOLBAR, PANE_DIALOG } Pane;

typedef enum {
    WIDGET_BUTTON,
    WIDGET_TAB,
    WIDGET_BRUSH,
    WIDGET_SLOT,
    WIDGET_ROW,
    WIDGET_ROW_BUTTON,
    WIDGET_PROBLEM,
    WIDGET_ANSWER
} WidgetKind;

// Its text is translated already.
typedef struct {
    WidgetKind kind;
    Pane pane;
    Rect rect;
    Command command;
    char label[200], value[96];
    const char *key_name, *help; // these four may be NULL
    Sprite *icon;
    const Brush *brush;
    bool active, disabled;
    bool has_arrows; // a row whose value can be stepped
} Widget;

typedef struct {
    Widget items[WIDGET_CAP];
    int32_t count;
} Widgets;

void widgets_add(Widgets *widgets, Widget widget, const char *label);
// These four give NULL if there is none. While a dialog is open, only its own widgets can be pointed at.
const Widget *widgets_at(const Widgets *widgets, Vec point);
const Widget *widgets_find(const Widgets *widgets, Pane pane, Command command);
// The pane's active widget, or else its first; but a tab only if the pane has nothing else.
const Widget *widgets_first(const Widgets *widgets, Pane pane);
// The nearest of the same pane in that direction.
const Widget *widgets_beside(const Widgets *widgets, const Widget *from, Vec direction);

void widget_draw(const UiContext *ui, BrushSprites *icons, const Widget *widget, bool pointed, bool focused);

// What the side panes are drawn with. `y` is the text's first baseline.
void pane_draw_background(const UiContext *ui, Rect pane, bool focused);
void pane_draw_heading(const UiContext *ui, const char *heading, Rect pane, float y);
void pane_draw_note(const UiContext *ui, const char *note, Rect pane, float y);
