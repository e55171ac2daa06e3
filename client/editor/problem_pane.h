// The list of what stops the stage from being played.
#pragma once

#include "editor/viewport.h"
#include "editor/widgets.h"

#define PROBLEMS_RECT ((Rect){1044, 520, 230, 166})

// It starts as its two pointers and zeros.
typedef struct {
    Workspace *workspace;
    Viewport *viewport;
    int32_t first_row; // of those that show; the layout clamps it
    int32_t next;      // the one after the last that was visited
} ProblemPane;

// Moves the cursor to that problem, selects its object, and shows its text in full. `index` wraps round.
void problem_pane_visit(ProblemPane *pane, int32_t index);
void problem_pane_lay_out(ProblemPane *pane, Widgets *widgets);
// All but its widgets.
void problem_pane_draw(const ProblemPane *pane, bool focused);
