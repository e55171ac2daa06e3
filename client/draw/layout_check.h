// Finds the text in a frame that overflows or overlaps. It is for tests, and costs nothing while no
// LayoutCheck is attached.
#pragma once

#include "draw/canvas.h"

enum { LAYOUT_CHECK_CAP = 512, LAYOUT_TEXT_SIZE = 96 };

typedef struct {
    Rect box;
    char text[LAYOUT_TEXT_SIZE];
} LayoutLine;

typedef struct {
    // A line is a fault if it runs off its panel or the canvas, overlaps another, or had to be shrunk below
    // two thirds of its size.
    int fault_count;
    char faults[2048]; // one a line, for as many as fit

    Rect panels[LAYOUT_CHECK_CAP];
    LayoutLine lines[LAYOUT_CHECK_CAP];
    int panel_count, line_count;
    Rect bounds; // with no width, there are none
} LayoutCheck;

// NULL ends it. canvas_begin empties the LayoutCheck, so read it after each frame.
void layout_check_attach(Canvas *canvas, LayoutCheck *check);
// Text drawn on this rectangle must fit within it. Earlier text under it counts as hidden.
void layout_check_add_panel(Canvas *canvas, Rect rect);
// Until it is given an empty rectangle, text belongs within this one as well.
void layout_check_set_bounds(Canvas *canvas, Rect rect);
// Counts all text drawn so far as hidden, as by the curtain.
void layout_check_forget_drawn(Canvas *canvas);
// For text.c. `shrunk` is the share of the requested size at which it was drawn.
void layout_check_add_line(Canvas *canvas, const char *text, size_t length, Rect box, float shrunk);
