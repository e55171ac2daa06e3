// An Understudy who plays to ruin the show, not to win it.
#pragma once

#include "bot/bot.h"

// Call in every phase.
Intent griefer_play(Griefing griefing, const Rules *rules, const Tableau *tableau);
