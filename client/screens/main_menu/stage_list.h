// The stages outside the story: the player's own, and the bonus stages that come with the game.
#pragma once

#include "content/content.h"
#include "profile/best_results.h"
#include "screens/ui/notice_queue.h"

enum { STAGE_LIST_CAP = 256 };

typedef struct {
    char file[256];
    char title[160]; // the file's name, until it has been read
    char author[STAGE_TITLE_SIZE];
    char byline[384]; // the author, if there is one, and the file
    uint64_t hash;
    uint32_t edition;
    bool shipped;
    bool read, playable, has_ghost;
    int32_t applause, ticks; // the best; both 0 until there is a result
    bool for_duels;
    Error error; // why it is not playable
} ListedStage;

typedef struct {
    ListedStage stages[STAGE_LIST_CAP];
    int32_t count;
} StageList;

// Lists the files without opening them.
void stage_list_scan(StageList *list, NoticeQueue *notices);
// Loads that stage, unless it has been read already, to learn its title and best results.
void stage_list_read(StageList *list, int32_t index, const Content *content, NoticeQueue *notices);
// Reads the first stage that has not been read. Call it once a frame, so that a long list does not freeze the
// menu.
void stage_list_read_next(StageList *list, const Content *content, NoticeQueue *notices);
Path stage_list_path(const StageList *list, int32_t index);
// -1 if it is not listed.
int32_t stage_list_find(const StageList *list, const char *path);

// An unused file name in the player's stage folder, which is created if need be.
bool stage_list_new_path(const char *stem, Path *path, Error *error);
// A file that the player may change: a shipped stage is first copied to their folder.
bool stage_list_path_to_edit(const StageList *list, int32_t index, Path *path, Error *error);
// Saves a fetched stage, byte for byte, among the player's own. It never replaces a file: a name that is
// taken gets a number, unless that file is this stage already.
bool stage_list_keep(const Level *stage, Path *path, Error *error);
