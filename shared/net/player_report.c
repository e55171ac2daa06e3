#include "net/player_report.h"

#include "net/messages.h"
#include "sim/contest.h"
#include "sim/glove.h"

#include <inttypes.h>

static const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"quit", "won", "out-of-takes", "curtain"};

static Point player_position(const Tableau *tableau, Role role)
{
    if (role != ROLE_UNDERSTUDY)
        return tableau->tansy.body.at;
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? glove_position(tableau) : tableau->actors[slot].body.at;
}

Role report_default_role(const MatchState *match)
{
    return match_is_duel(match) ? seat_role(match, 0) : ROLE_HERO;
}

// One player's own figures over the whole duel, with the half that is under way.
static Run duel_run(const Tableau *tableau, int32_t seat)
{
    MatchState match = tableau->match;
    if (!match.duel.halves[match.hero_seat].played)
        contest_count_half(&match, &tableau->run, false, tableau->tick);
    const Seat *totals = &match.seats[seat];
    return (Run){.stages_cleared = totals->cleared,
                 .earlier_ticks = tableau->run.earlier_ticks,
                 .applause = totals->applause,
                 .jeers = totals->jeers,
                 .takes = totals->takes,
                 .takes_lost_to_falls = totals->takes_lost_to_falls,
                 .takes_lost_to_hits = totals->takes_lost_to_hits,
                 .hits_taken = totals->hits_taken,
                 .possessions = totals->possessions,
                 .notices = totals->notices};
}

static void add_duel(json_t *report, const MatchState *match, int32_t seat)
{
    int32_t winner = contest_winner(match);
    const char *result = winner == NO_WINNER ? NULL : winner == seat ? "won" : "lost";
    json_object_update_new(report, json_pack("{ss? si si}", "duel", result, "rounds_won",
                                             match->duel.rounds_won[seat], "rounds_lost",
                                             match->duel.rounds_won[1 - seat]));
    if (winner == 1 - seat)
        json_object_set_new(report, "outcome", json_string(OUTCOME_NAMES[OUTCOME_CURTAIN]));
}

json_t *report_player(const Playlist *playlist, const Tableau *tableau, Role role, bool disconnected)
{
    static const Tableau EMPTY;
    StageId stage = {0};
    if (tableau)
        stage = stage_id(playlist_rules(playlist, tableau->match.act).level);
    else
        tableau = &EMPTY;
    int32_t outcome = tableau->match.outcome;
    const char *outcome_name =
        outcome == OUTCOME_NONE && disconnected ? "disconnected" : OUTCOME_NAMES[outcome];
    json_t *report =
        json_pack("{ss ss ss}", "seat", ROLE_NAMES[role], "outcome", outcome_name, "stage", stage.name);

    bool duel = match_is_duel(&tableau->match);
    int32_t seat = role == ROLE_AUDIENCE ? 0 : role_seat(&tableau->match, role);
    Run own_run = duel ? duel_run(tableau, seat) : tableau->run;
    const Run *run = &own_run;
    Point at = player_position(tableau, role);
    const struct {
        const char *key;
        int32_t value;
    } figures[] = {{"stages_cleared", run->stages_cleared},
                   {"ticks", run->earlier_ticks + tableau->tick},
                   {"x", fixed_to_pixels(at.x)},
                   {"y", fixed_to_pixels(at.y)},
                   {"applause", run->applause},
                   {"jeers", run->jeers},
                   {"takes", run->takes},
                   {"takes_lost_to_falls", run->takes_lost_to_falls},
                   {"takes_lost_to_hits", run->takes_lost_to_hits},
                   {"hits_taken", run->hits_taken},
                   {"possessions", run->possessions},
                   {"notices", run->notices},
                   {"rtt_ms", 0},
                   {"snapshots", 0},
                   {"resumes", 0},
                   {"corrections", 0}};
    for (int i = 0; i < COUNT_OF(figures); i++)
        json_object_set_new(report, figures[i].key, json_integer(figures[i].value));
    if (duel)
        add_duel(report, &tableau->match, seat);
    return report;
}

void report_add_hash(json_t *report, const char *key, uint64_t hash)
{
    json_object_set_new(report, key, json_sprintf("%016" PRIx64, hash));
}

void report_print(const json_t *report)
{
    json_dumpf(report, stdout, 0);
    putchar('\n');
}
