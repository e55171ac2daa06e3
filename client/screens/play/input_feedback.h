// What the stage tells the hands: rumble, when a toggled glide is over, and when to let go of a held key.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/ui_context.h"

// Once a frame.
void input_feedback_update(const UiContext *ui, const HudState *state);
