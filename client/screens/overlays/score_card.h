// The pieces from which results are drawn. In a match between two players each seat keeps its own side of the
// screen and its own colour, whichever role it has.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/widgets.h"

Colour seat_colour(int32_t seat);
// Whether the one player at this screen is in that seat.
bool seat_is_viewer(const HudState *state, int32_t seat);
// "You" for that player, and otherwise seat_title.
const char *seat_short_title(const HudState *state, int32_t seat);

// A label and a value, joined by dots. `line` is their baseline, and has no height.
void statistic_draw(const UiContext *ui, const char *label, const char *value, Rect line);
// Tansy's face, or the glove, on a disc of that radius.
void role_badge_draw(const UiContext *ui, Role role, Vec centre, float radius);
// A star for each round that it takes to win the duel, lit if that seat has won it.
void round_stars_draw(const UiContext *ui, const Frame *frame, int32_t seat, Vec centre, float scale);

// The left or right of two cards that stand side by side.
Rect score_card_rect(int32_t seat, float top, float height);
// The card with its player's name, and a rosette for a winner.
void score_card_draw(const UiContext *ui, const HudState *state, int32_t seat, Rect card, bool winner);
// A line on it for statistic_draw, that far from its top.
Rect score_card_line(Rect card, float down);
