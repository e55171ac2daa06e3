// The player's report, as every program writes it.
#pragma once

#include "sim/tableau.h"

#include <jansson.h>

// The line's figures are 0, for a caller that has a line to fill in. `programme` and `tableau` are NULL if
// the show was never seen. `cut_off` says why a show with no ending stopped. The caller owns the result.
json_t *report_player(const Playlist *playlist, const Tableau *tableau, Role role, bool cut_off);
void report_add_hash(json_t *report, const char *key, uint64_t hash);
// On one line of stdout.
void report_print(const json_t *report);
