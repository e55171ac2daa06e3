// The panel that slides in when a medal is earned. Several are shown one after another.
#pragma once

#include "screens/medals/medal_art.h"

// All zeros is ready.
typedef struct {
    MedalSet waiting;
    bool showing;
    Medal medal;
    MedalArt art;
    float age_seconds;
    double drawn_at;
} MedalToast;

void medal_toast_add(MedalToast *toast, Medal medal);
// Draw it last. Its time only passes while it is drawn.
void medal_toast_draw(MedalToast *toast, const UiContext *ui);
