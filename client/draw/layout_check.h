// Proofreading: which text of a frame does not fit where it is set. It is for tests, and costs nothing while
// no LayoutCheck is attached.
#pragma once

#include "draw/canvas.h"

enum { LAYOUT_CHECK_CAP = 512, LAYOUT_TEXT_SIZE = 96 };

typedef struct {
    Rect box;
    char text[LAYOUT_TEXT_SIZE];
} LayoutLine;

typedef struct {
    // A line is at fault if it runs off its placard or the canvas, runs into another, or had to be shrunk
    // below two thirds of its size.
    int fault_count;
    char faults[2048]; // one a line, for as many as fit

    Rect panels[LAYOUT_CHECK_CAP];
    LayoutLine lines[LAYOUT_CHECK_CAP];
    int panel_count, line_count;
    Rect bounds; // with no width, there are none
} LayoutCheck;

// NULL ends it. canvas_begin empties the LayoutCheck, so read it after each frame.
void layout_check_attach(Canvas *canvas, LayoutCheck *check);
// Text set on this rectangle belongs within it, and earlier text under it is hidden.
void layout_check_add_panel(Canvas *canvas, Rect rect);
// Until it is given an empty rectangle, text belongs within this one as well.
void layout_check_set_bounds(Canvas *canvas, Rect rect);
// Text that has been drawn is out of sight, as behind a curtain.
void layout_check_forget_drawn(Canvas *canvas);
// For text.c. `shrunk` is the share of its size that it was set at.
void layout_check_add_line(Canvas *canvas, const char *text, size_t length, Rect box, float shrunk);
