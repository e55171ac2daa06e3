// The player's saved runs, best results and medals as the main menu needs them: which save slot a new run
// gets, and where a run may start.
#pragma once

#include "content/content.h"
#include "profile/collection.h"
#include "screens/launch_options.h"
#include "screens/ui/notice_queue.h"
#include "screens/ui/ui_text.h"

typedef struct {
    SavedRun slots[SLOT_COUNT];
    Bests bests;
    Collection collection;
    int32_t medals;
} PlayerProgress;

// Problems with the files are added to `notices`.
void player_progress_load(PlayerProgress *progress, const Content *content, NoticeQueue *notices);

// Whether there is a saved run, or a stage has been cleared.
bool player_progress_has_played(const PlayerProgress *progress);
// Each returns SLOT_UNCHOSEN if there is none. A free slot is empty, or holds a run from a friend's game.
int32_t player_progress_newest_slot(const PlayerProgress *progress);
int32_t player_progress_free_slot(const PlayerProgress *progress);
// Gives a free slot to a new run as Tansy that has none. False if it needs one and none is free.
bool player_progress_assign_slot(const PlayerProgress *progress, LaunchOptions *launch);

typedef enum { START_ACT, START_SECOND_HOUSE, START_OPENING_NIGHT, START_SAVED_RUN } StartKind;

// All zeros is the beginning of the story.
typedef struct {
    StartKind kind;
    int32_t number; // of an act's first stage from 0, or of the slot from 1
} StartPoint;

typedef struct {
    StartPoint points[ACT_CAP + 2 + SLOT_COUNT];
    int count;
} StartPoints;

// The beginning comes first.
StartPoints player_progress_start_points(const PlayerProgress *progress, const Playlist *show,
                                         bool with_saved_runs);
void start_point_apply(StartPoint start, const Content *content, const PlayerProgress *progress,
                       LaunchOptions *launch);
UiText start_point_text(StartPoint start, const Content *content, const PlayerProgress *progress);
// "The Fly Loft", or "empty".
UiText saved_run_text(const SavedRun *run);
