// What the player has done so far: their saved runs, best results and medals.
#pragma once

#include "content/content.h"
#include "screens/launch_options.h"
#include "screens/ui/notice_queue.h"

typedef struct {
    SavedRun slots[SLOT_COUNT];
    Bests bests;
    int32_t medals;
} PlayerProgress;

// Whatever is wrong with the files joins the notices.
void player_progress_load(PlayerProgress *progress, const Content *content, NoticeQueue *notices);

// Each gives SLOT_UNCHOSEN if there is none. A spare slot is empty, or holds a run that was kept unasked.
int32_t player_progress_newest_slot(const PlayerProgress *progress);
int32_t player_progress_free_slot(const PlayerProgress *progress);
// Gives a spare slot to a new run as Tansy that has none. False if it needs one and none is spare.
bool player_progress_assign_slot(const PlayerProgress *progress, LaunchOptions *launch);
