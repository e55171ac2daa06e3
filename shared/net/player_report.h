// The player's report, as every program writes it.
#pragma once

#include "sim/tableau.h"

#include <jansson.h>

// The network figures are 0, for a network client to fill in. `playlist` and `tableau` are NULL if no
// snapshot ever arrived. `disconnected` is why a show with no ending stopped. The caller owns the result.
json_t *report_player(const Playlist *playlist, const Tableau *tableau, Role role, bool disconnected);
// Whom a report is on when nobody in particular asks: Tansy, or in a duel the first seat.
Role report_default_role(const MatchState *match);
void report_add_hash(json_t *report, const char *key, uint64_t hash);
// On one line of stdout.
void report_print(const json_t *report);
