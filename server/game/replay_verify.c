#include "game/replay_verify.h"

#include "base/translation.h"
#include "game/journal.h"
#include "net/player_report.h"

json_t *verify_report(const Show *show)
{
    const Tableau *tableau = &show->stage.tableau;
    json_t *report = report_player(&show->playlist, tableau, report_default_role(&tableau->match), false);
    report_add_hash(report, "state_hash", show_hash(show));
    return report;
}

static bool read_setup(const Replay *replay, MatchSetup *setup)
{
    if (!journal_read_setup(replay->pages[0].bytes, replay->pages[0].size, setup) ||
        setup->first_act >= replay->playlist.act_count)
        return false;
    for (int32_t act = 0; setup->duel && act < replay->playlist.act_count; act++)
        if (level_duel_piece(replay->playlist.acts[act]) == NO_THING)
            return false;
    Rules rules = playlist_rules(&replay->playlist, setup->first_act);
    return !setup->resumed || save_state_is_valid(&rules, &setup->save_state);
}

static bool run_pages(const Replay *replay, Show *show, int32_t last_clock, Error *error)
{
    const MatchState *match = &show->stage.tableau.match;
    for (int32_t page = 1; page < replay->page_count; page++) {
        int32_t second = match->clock / TICKS_PER_SECOND + 1;
        JournalInputs inputs;
        if (!journal_read_inputs(replay->pages[page].bytes, replay->pages[page].size, &inputs))
            return error_set(error, TR("its journal is damaged in second %d"), second);
        for (int32_t i = 0; i < inputs.count; i++) {
            if (match->clock == last_clock)
                return true;
            show_step(show, &inputs.ticks[i]);
        }
        if (show_hash(show) != inputs.hash)
            return error_set(error, TR("it diverges in second %d"), second);
    }
    return replay->complete ||
           error_set(error, TR("it is cut short after second %d"), match->clock / TICKS_PER_SECOND);
}

bool verify_replay(const Replay *replay, json_t **report, Error *error)
{
    return verify_until(replay, INT32_MAX, report, error);
}

bool verify_until(const Replay *replay, int32_t clock, json_t **report, Error *error)
{
    *report = NULL;
    if (replay->rules_version != RULES_VERSION)
        return error_set(error,
                         TR("it was played by rules %d and these are rules %d, so it can only be watched"),
                         replay->rules_version, RULES_VERSION);
    if (replay->page_count == 0)
        return error_set(error,
                         TR("it does not hold the inputs from the show's start, so it can only be watched"));
    MatchSetup setup;
    if (!read_setup(replay, &setup))
        return error_set(error, TR("its journal is damaged"));
    Show show;
    show_open(&show, &replay->playlist, &setup);
    bool matches = run_pages(replay, &show, clock, error);
    *report = verify_report(&show);
    return matches;
}
