// The log's line for a match's result, as KEY=VALUE pairs with players' text quoted.
#pragma once

#include "game/game_room.h"

#include <stdio.h>

void match_log_result(FILE *log, const GameRoom *room, const MatchResult *result);
