// The card shown while a dropped line is being called back.
#pragma once

#include "screens/ui/menu.h"

// Only the pause key or a click does, since the player may still be pressing all the others.
bool reconnecting_is_cancelled(const UiEvent *event);
void reconnecting_draw(const UiContext *ui, int32_t seconds_left);
