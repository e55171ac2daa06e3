// The stages that are no part of the show: the player's own, and those that come with the game.
#pragma once

#include "local/bests.h"
#include "screens/playbill/notices.h"

enum { REPERTORY_CAP = 256 };

typedef struct {
    char file[256];
    char title[160]; // the file's name, until it has been read
    bool shipped;
    bool read, playable, has_ghost;
    int32_t applause, ticks; // the best; both 0 until there is a result
    Error fault;             // if it is not playable
} Piece;

typedef struct {
    Piece pieces[REPERTORY_CAP];
    int32_t count;
} Repertory;

// Only looks at the folders, which is quick.
void repertory_list(Repertory *repertory, Notices *notices);
// Loads that stage, unless it has been read already, to learn its title and best results.
void repertory_read(Repertory *repertory, int32_t index, const Content *content, Notices *notices);
Path repertory_path(const Repertory *repertory, int32_t index);
// -1 if it is not listed.
int32_t repertory_find(const Repertory *repertory, const char *path);

// A name in the player's folder that no file has yet. The folder is made.
bool repertory_new_path(const char *stem, Path *path, Error *error);
// A file that the player may change: a shipped stage is first copied to their folder.
bool repertory_path_to_edit(const Repertory *repertory, int32_t index, Path *path, Error *error);
