// Text in a child's hand. Its letters are the groups of print/handwriting.svg; any other is set in italics.
#pragma once

#include "draw/sprite.h"

enum { HANDWRITING_LETTER_CAP = 160 };

// The letters loaded so far, for one canvas. All zeros is ready.
typedef struct {
    struct {
        uint32_t code;
        Sprite *sprite; // NULL if there is no such group
    } letters[HANDWRITING_LETTER_CAP];
    int count;
} Handwriting;

typedef struct {
    float size;  // as a TextStyle's, but larger text does not change it
    float width; // at which it wraps
    float leading;
    Colour colour;
} HandStyle;

// Breaks at newlines and spaces. `at` is the start of the first baseline. Both return the number of lines.
int handwriting_draw(Handwriting *hand, Canvas *canvas, const char *text, Vec at, HandStyle style);
int handwriting_count_lines(Handwriting *hand, Canvas *canvas, const char *text, HandStyle style);
// On one line.
float handwriting_width(Handwriting *hand, Canvas *canvas, const char *text, float size);
