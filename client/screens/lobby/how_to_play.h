// The lobby's page for a newcomer: what the chosen match is, and what each role does, with its keys.
#pragma once

#include "screens/lobby/match_picker.h"

void how_to_play_draw(const UiContext *ui, Programme programme, const Tuning *tuning);
