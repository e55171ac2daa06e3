// The extra stages that a server offers.
#pragma once

#include "content/content.h"

#include <stdio.h>

// Adopts every stage in the folder, and names each file that will not load on a line of `complaints`.
// A bad .tmj fails the call. Other files there may not be meant as stages (a tileset can be .json), so they
// are only left out, as is one whose name another format has taken.
bool extra_stages_load(Content *content, const char *folder, FILE *complaints, Error *error);
