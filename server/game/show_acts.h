// The order of the evening: which stage comes next, and with what run. Private to the show.
#pragma once

#include "game/show.h"

// `limit_ticks` of 0 sets no limit.
void show_enter_phase(Show *show, Phase phase, int32_t limit_ticks);

void show_begin_rehearsal(Show *show);
void show_begin_run(Show *show, const MatchSetup *setup);
void show_begin_play(Show *show);
// Goes on to the interval, the other half of a double bill, or the ending.
void show_end_act(Show *show, Outcome outcome);
// From an ending.
void show_play_again(Show *show);
// `choice` is 0 or 1.
void show_pick_trick(Show *show, int32_t seat, int32_t choice);
