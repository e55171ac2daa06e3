// The words that a stage's file holds, in the player's language.
#pragma once

// Translates a title or a sign of the game's own stages. Other text comes back unchanged, even if a menu
// has the same word.
const char *stage_text(const char *english);
