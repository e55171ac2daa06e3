// Puts into the test's data folder what a returning player would have there.
#pragma once

#include "content/content.h"

// A run at the start of the show's second stage.
void give_saved_run(const Content *content, int32_t slot, int32_t applause);
// A short, bare stage among the player's own.
void give_stage(const char *file);
