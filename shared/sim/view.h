// The camera. It is part of the sim, because it decides who is awake and where the glove may fly.
#pragma once

#include "sim/tableau.h"

Box view_box(const Tableau *tableau);
// Less what the curtains, the valance and the audience hide. No attack begins outside it.
Box view_open_box(const Tableau *tableau);
// False for what the dark hides from Tansy.
bool view_lit(const Rules *rules, const Tableau *tableau, Point point);

// Eases after Tansy, a little ahead of her, and low enough to show where she may land.
void view_follow(const Rules *rules, Tableau *tableau);
// Jumps to her, and counts a cut.
void view_cut(const Rules *rules, Tableau *tableau);
