// What a duel draws over the game. Like the other overlays, these keep no state.
#pragma once

#include "screens/hud_state.h"
#include "screens/ui/widgets.h"

// duel_scoreboard.c

// At the top of the stage. A `banner` shows under it, unless there is something there that matters more.
void duel_scoreboard_draw(const UiContext *ui, const HudState *state, const char *banner);
// How this half's Tansy is doing, in a few words.
UiText duel_progress_text(const HudState *state);
// Once a round's first half is over: what the second Tansy must still do to take the round.
UiText duel_mark_to_beat(const HudState *state);
// "Round 2", and its stage.
UiText duel_round_title(const HudState *state);
// Of the cast's cost, rounded down.
int32_t duel_folded_percent(const DuelHalf *half);

// duel_preparation.c: Tansy's choice of a trick, and the head start, while the Understudy casts.

void duel_preparation_handle_event(const UiContext *ui, const HudState *state, int *cursor,
                                   const UiEvent *event);
void duel_preparation_draw(const UiContext *ui, const HudState *state, int cursor);

// duel_result.c

// After each half.
void duel_result_draw(const UiContext *ui, const HudState *state);
// All of the ending but its menu.
void duel_ending_draw(const UiContext *ui, const HudState *state, Rect dialog);
