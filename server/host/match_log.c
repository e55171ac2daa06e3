#include "host/match_log.h"

#include "host/server_log.h"
#include "sim/contest.h"

static const char *outcome_label(const MatchResult *result)
{
    if (result->abandoned)
        return "abandoned";
    if (result->winner == NO_WINNER)
        return "draw";
    return result->winner == 0 ? "player1_won" : "player2_won";
}

// An empty seat has no quotes, which tells it from a player of any name.
static QuotedName player_in(const MatchResult *result, int32_t seat)
{
    return result->taken[seat] ? server_log_quote(result->names[seat]) : (QuotedName){"none"};
}

void match_log_result(FILE *log, const GameRoom *room, const MatchResult *result)
{
    server_log(log,
               "match ended: room=%s mode=%s stage=%s seconds=%d result=%s player1=%s score1=%d player2=%s "
               "score2=%d",
               server_log_quote(room->name).text, server_log_kind_label(result->kind),
               server_log_quote(result->stage.name).text, result->ticks / TICKS_PER_SECOND,
               outcome_label(result), player_in(result, 0).text, result->scores[0], player_in(result, 1).text,
               result->scores[1]);
}
