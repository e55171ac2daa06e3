// An Understudy who plays to ruin the show, not to win it.
#pragma once

#include "bot/bot.h"

// Call in every phase.
Intent spoiler_play(Spoiler spoiler, const Rules *rules, const Tableau *tableau);
