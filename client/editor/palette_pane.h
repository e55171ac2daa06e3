// The palette on the left, with a tab for each group of brushes, and the ten numbered slots under the stage.
#pragma once

#include "editor/widgets.h"
#include "editor/workspace.h"

#define PALETTE_RECT ((Rect){6, 60, 208, 626})

enum { BRUSH_SLOT_COUNT = 10, PALETTE_COLUMNS = 3 };

typedef struct {
    Workspace *workspace;
    PaletteTab tab;
    int32_t first_row; // of those that show
    const Brush *slots[BRUSH_SLOT_COUNT];
} PalettePane;

PalettePane palette_pane_open(Workspace *workspace);
void palette_pane_open_tab(PalettePane *pane, PaletteTab tab);
void palette_pane_scroll(PalettePane *pane, int32_t rows);
// Gives the cursor that brush, and shows it in the palette.
void palette_pane_choose(PalettePane *pane, const Brush *brush);
// The brush after the cursor's if `direction` is 1, or the one before if -1.
void palette_pane_choose_next(PalettePane *pane, int32_t direction);

void palette_pane_lay_out(const PalettePane *pane, Widgets *widgets);
// All but its widgets. `hovered` may be NULL.
void palette_pane_draw(const PalettePane *pane, const Widget *hovered, bool focused);
