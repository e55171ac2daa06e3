// The extra stages that a server offers.
#pragma once

#include "host/offered_stages.h"

#include <stdio.h>

// Adds every stage in the folder, and names each file that will not load on a line of `log`.
// A bad .tmj fails the call. Other files there may not be meant as stages (a tileset can be .json), so they
// are only left out, as is one whose name another format has taken.
bool extra_stages_load(Content *content, const char *folder, FILE *log, Error *error);
// One line for each reason why a player could not fetch and play the stage: scenery or dressing that the game
// lacks, or its size.
void stage_print_warnings(const Level *level, const char *path, const char *prefix, FILE *out);

// The same a file at a time, for a content that has extra stages already. It only reads the content. A file
// that has not changed, or that no longer loads, gives the old stage of its name.
typedef struct {
    // Set these, and the rest to zeros.
    const Content *content;
    int32_t first_extra; // the stages before it are the shipped ones, which an extra stage may hide
    FILE *problems, *warnings;

    json_t *paths;
    size_t next_path;
    OfferedStage stages[STAGE_CAP];
    int32_t count, bad_count;
} StageScan;

bool stage_scan_begin(StageScan *scan, const char *folder, Error *error);
// False if no file was left.
bool stage_scan_step(StageScan *scan);
// Frees the stages that the content does not have. Set `count` to 0 first if a host has taken them.
void stage_scan_end(StageScan *scan);
bool stage_scan_has(const StageScan *scan, const char *name);
// The content's extra stage of that name, or NULL.
Level *stage_scan_old_stage(const StageScan *scan, const char *name);
