// The sections of the safety curtain, and the shadows that warn of them.
#pragma once

#include "draw/scenery/stage_view.h"

void safety_curtain_draw_shadow(const ObjectView *section);
void safety_curtain_draw(const ObjectView *section);
