// Game events that feed back into the input devices: gamepad rumble, the end of a toggled glide, and ignoring
// held keys after a respawn.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/ui_context.h"

// Call once a frame.
void input_feedback_update(const UiContext *ui, const HudState *state);
