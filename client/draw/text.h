// Draws UTF-8 text, kerned but not shaped.
// A character that a face lacks comes from another shipped font, or else from a system font. Invalid bytes
// show as U+FFFD.
#pragma once

#include "draw/canvas.h"

typedef enum {
    FACE_LABEL,   // EB Garamond Bold, turned into spaced capitals
    FACE_ITALIC,  // EB Garamond Italic, for asides
    FACE_FIGURES, // DejaVu Serif Condensed Bold
    FACE_BOOK,    // EB Garamond Regular, for longer reading
    FACE_COUNT
} Face;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// Members left at zero change nothing, but for `size` and `colour`.
typedef struct {
    Face face;
    float size; // the em, in stage pixels; capitals are about two thirds of it. Animate `scale`, not this
    Colour colour;
    Align align;
    float spacing; // more room between letters, in stage pixels
    float fit;     // a line wider than this is set smaller until it fits
    Colour edge;   // an outline
    float turn;    // about `at`
    float scale;   // about `at`
} TextStyle;

// Decodes one character of UTF-8, and moves past it. A control character becomes a space.
uint32_t text_next_letter(const char **text);

// Larger text grows the small sizes by a quarter; headings, and whatever is zoomed, stay as they are.
void text_set_large(Canvas *canvas, bool large);
bool text_is_large(const Canvas *canvas);
// The size after that growth.
float text_size(const Canvas *canvas, float size);

// One line. `at` is on its baseline, at the left, middle or right. Returns its width.
float text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style);
float text_width(Canvas *canvas, const char *text, TextStyle style);

// Breaks at newlines, at spaces, and inside a word longer than `width`. `at` is on the first baseline, and
// `leading` is the distance to the next. Both return the number of lines.
int text_draw_wrapped(Canvas *canvas, const char *text, Vec at, float width, float leading, TextStyle style);
int text_count_lines(Canvas *canvas, const char *text, float width, TextStyle style);
