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
} MedalToast;

void medal_toast_add(MedalToast *notice, Medal medal);
// Over everything else. While it is not called, the cards wait.
void medal_toast_draw(MedalToast *notice, const UiContext *ui);
