// The card that slides on from the wings when a medal is earned. Several take their turns.
#pragma once

#include "screens/medals/drawing.h"

// All zeros is ready.
typedef struct {
    MedalSet waiting;
    bool showing;
    Medal medal;
    MedalArt art;
    float age_seconds;
    double drawn_at;
} MedalNotice;

void medal_notice_add(MedalNotice *notice, Medal medal);
// Once a frame, over everything else. It is `raised` to keep clear of the Understudy's crib.
void medal_notice_draw(MedalNotice *notice, const Kit *kit, bool raised);
