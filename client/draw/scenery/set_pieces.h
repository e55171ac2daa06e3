// Draws a set piece's curtains, which are its walls, and the sign that announces it.
#pragma once

#include "draw/scenery/stage_view.h"

// What is behind the actors: the gathered curtains and the sign of each that is still to be won, and the
// shade of closed curtains.
void set_pieces_draw_behind(const StageView *view);
// The curtains that close for a fight. They cover all that is outside it, and go over any darkness.
void set_pieces_draw_closed(const StageView *view);
