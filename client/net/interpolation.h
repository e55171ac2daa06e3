// Interpolation: the state between two snapshots. And extrapolation, for when the next one is late.
#pragma once

#include "sim/tableau.h"

// How far past its last snapshot a body is kept moving.
enum { EXTRAPOLATION_TICKS = 10 };

// Whether one follows from the other with no new stage, take or door between them.
bool interpolation_possible(const Tableau *earlier, const Tableau *later);
// At a whole tick of the room's clock, from `earlier`'s on. With no `later`, bodies are extrapolated.
void interpolation_at(const Rules *rules, const Tableau *earlier, const Tableau *later, int32_t clock,
                      Tableau *state);
// Moves a body on by one tick at the speed that it has.
void interpolation_extrapolate(const Rules *rules, const Tableau *state, Body *body);
// Draws the bodies and the view of `tableau` back toward the tick before it: all the way at fraction 0.
void interpolation_blend(const Tableau *before, float fraction, Tableau *tableau);
// Where a deck has got to, `fraction` of the way from the tick before.
Point interpolation_deck_offset(const Rules *rules, const Tableau *tableau, float fraction, int32_t deck);

static inline Point point_scaled(Point point, float factor)
{
    return (Point){(Fixed)((float)point.x * factor), (Fixed)((float)point.y * factor)};
}
