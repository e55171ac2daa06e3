// Where a run can start from, given what the player has done so far, and how a menu says so.
#pragma once

#include "content/content.h"
#include "screens/main_menu/main_menu.h"

typedef enum { START_ACT, START_SECOND_HOUSE, START_SAVED } StartKind;

// All zeros is the top of the show.
typedef struct {
    StartKind kind;
    int32_t number; // of the act from 0, or of the slot from 1
} Start;

typedef struct {
    Start all[ACT_CAP + 1 + SLOT_COUNT];
    int count;
} Starts;

// The top comes first.
Starts starts_list(const PlayerProgress *progress, bool with_saved_runs);
UiText start_words(Start start, const Content *content, const PlayerProgress *progress);
void start_book(Start start, const Content *content, const PlayerProgress *progress, LaunchOptions *launch);

// "Act II, from the chalk mark", or "empty".
UiText saved_run_words(const SavedRun *saved);
// A line for each slot, whose choice is `first_choice` plus its number.
void starts_add_slots(Menu *menu, const PlayerProgress *progress, int first_choice, const char *help_if_saved,
                      const char *help_if_empty);
