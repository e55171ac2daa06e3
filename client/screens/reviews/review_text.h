// The words of a review, in the current language. They follow from the result alone, so both players read
// the same.
#pragma once

#include "profile/stars.h"
#include "screens/ui/ui_text.h"

typedef struct {
    const Level *stage;
    bool in_show; // the critic knows it
    Par par;
    StageResult result;
    bool had_understudy;
    int32_t earlier_stars; // the player's most before this, or 0
} Review;

const char *review_headline(const Review *review);
const char *review_line_on_stage(const Review *review);
UiText review_line_on_tansy(const Review *review);
UiText review_line_on_understudy(const Review *review);
// What the next star would take.
UiText review_advice(const Review *review);
// Such as "Finish within 1:30".
UiText star_requirement(Star star, Par par);
