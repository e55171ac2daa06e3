// The extra stages that a server offers.
#pragma once

#include "content/content.h"

#include <stdio.h>

// Adds every stage in the folder, and names each file that will not load on a line of `log`.
// A bad .tmj fails the call. Other files there may not be meant as stages (a tileset can be .json), so they
// are only left out, as is one whose name another format has taken.
bool extra_stages_load(Content *content, const char *folder, FILE *log, Error *error);
// One line for each reason why a player could not fetch and play the stage: scenery or dressing that the game
// lacks, or its size.
void stage_print_warnings(const Level *level, const char *path, const char *prefix, FILE *out);
