// Draws a set piece's curtains, which are its walls, and the sign that announces it.
#pragma once

#include "draw/scenery/stage_view.h"

// The gathered curtains and the sign of each that is still to be won. They are scenery, behind the actors.
void set_pieces_draw_waiting(const StageView *view);
// The curtains that close for a fight. They cover all that is outside it, and go over any darkness.
void set_pieces_draw_closed(const StageView *view);
