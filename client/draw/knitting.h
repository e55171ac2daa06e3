// Knitted tubes and loose yarn, along any curve.
#pragma once

#include "draw/sprite.h"

// A cubic Bézier curve.
typedef struct {
    Vec from, first_pull, second_pull, to;
} Curve;

// A striped tube along `count` curves that join end to end. `stitches` is one row of it, which is repeated
// and tinted. The stripes are counted from the start, beginning `first_row` rows into their pattern.
void knitting_draw_tube(Canvas *canvas, Sprite *stitches, const Curve *curves, int count, float width,
                        int first_row, float opacity);
// One strand, still crinkled from being knitted. `travelled` is how far the crinkles have run along it.
void knitting_draw_yarn(Canvas *canvas, Curve curve, float travelled, int strand);
