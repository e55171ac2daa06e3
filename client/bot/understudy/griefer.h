// An Understudy bot that tries to ruin the match instead of winning it.
#pragma once

#include "bot/bot.h"

// Call in every phase.
Intent griefer_play(Griefing griefing, const Rules *rules, const Tableau *tableau);
