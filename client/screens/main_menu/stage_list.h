// The stages that are no part of the show: the player's own, and those that come with the game.
#pragma once

#include "content/content.h"
#include "profile/best_results.h"
#include "screens/ui/notice_queue.h"

enum { STAGE_LIST_CAP = 256 };

typedef struct {
    char file[256];
    char title[160]; // the file's name, until it has been read
    bool shipped;
    bool read, playable, has_ghost;
    int32_t applause, ticks; // the best; both 0 until there is a result
    Error fault;             // if it is not playable
} ListedStage;

typedef struct {
    ListedStage all[STAGE_LIST_CAP];
    int32_t count;
} StageList;

// Only looks at the folders, which is quick.
void stage_list_scan(StageList *stages, NoticeQueue *notices);
// Loads that stage, unless it has been read already, to learn its title and best results.
void stage_list_read(StageList *stages, int32_t index, const Content *content, NoticeQueue *notices);
Path stage_list_path(const StageList *stages, int32_t index);
// -1 if it is not listed.
int32_t stage_list_find(const StageList *stages, const char *path);

// A name in the player's folder that no file has yet. The folder is made.
bool stage_list_new_path(const char *stem, Path *path, Error *error);
// A file that the player may change: a shipped stage is first copied to their folder.
bool stage_list_path_to_edit(const StageList *stages, int32_t index, Path *path, Error *error);
