// Draws a review, as a newspaper cutting, and its stars.
#pragma once

#include "screens/reviews/review_text.h"
#include "screens/ui/widgets.h"

// The stars are stamped on one by one. This is how many there are, that long after the cutting appeared.
int32_t review_stars_shown(const Review *review, float seconds);
void review_draw(const UiContext *ui, const Review *review, float seconds);

// `size` is its width.
void star_draw(const UiContext *ui, bool won, Vec centre, float size);
// Five, of which the first `won` are filled.
void star_draw_row(const UiContext *ui, int32_t won, Vec centre, float size);
