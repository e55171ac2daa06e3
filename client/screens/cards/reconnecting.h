// The card shown while a dropped line is being called back.
#pragma once

#include "screens/kit/menu.h"

// Only the pause key or a click does, since the player may still be pressing all the others.
bool reconnecting_is_cancelled(const Touch *touch);
void reconnecting_draw(const Kit *kit, int32_t seconds_left);
