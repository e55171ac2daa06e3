#include "sim/run.h"

void run_lose_take(const Rules *rules, Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    bool hit = tansy->state == TANSY_KNOCKED_OUT || tableau->tick < tansy->knocked_until;
    tableau->run.takes -= !run_has_unlimited_takes(rules, tableau);
    tableau->run.takes_lost_to_hits += hit;
    tableau->run.takes_lost_to_falls += !hit;
}

StageResult stage_result(const Tableau *tableau)
{
    const Run *now = &tableau->run;
    const Run *before = &tableau->run_at_start;
    int32_t end = tableau->tansy.state == TANSY_BOWING ? tableau->tansy.state_since : tableau->tick;
    // A save from another player's game need not add up, so none of these is let below zero.
    return (StageResult){.ticks = max_i32(ticks_into_stage(tableau, end), 1),
                         .applause = max_i32(now->applause - before->applause, 0),
                         .hits_taken = max_i32(now->hits_taken - before->hits_taken, 0),
                         .takes_lost = max_i32(run_takes_lost(now) - run_takes_lost(before), 0),
                         .jeers = max_i32(now->jeers_earned - before->jeers_earned, 0),
                         .secrets = max_i32(now->secrets - before->secrets, 0),
                         .notices = max_i32(now->notices - before->notices, 0)};
}

bool run_earns_encore(const Playlist *playlist, int32_t stage, const Run *run)
{
    return playlist_ends_act(playlist, stage) &&
           run->applause - run->applause_before_act >= playlist_encore_applause(playlist, stage);
}

// No stage begins with the darts flying, or one swing from the curtain.
static int32_t most_jeers_at_start(const Tuning *tuning)
{
    return max_i32(tuning->house.dart_jeers - tuning->house.forgiven_jeers, 0);
}

NextStage run_next_stage(const Playlist *playlist, const Tableau *tableau)
{
    const Tuning *tuning = playlist->tuning;
    int32_t cleared = tableau->match.act;
    NextStage next = {.run = tableau->run};
    Run *run = &next.run;
    if (playlist_ends_act(playlist, cleared)) {
        next.picks[ROLE_HERO] = 1 + run_earns_encore(playlist, cleared, run);
        next.picks[ROLE_UNDERSTUDY] = 1;
        run->applause_before_act = run->applause;
    }
    run->stages_cleared++;
    run->earlier_ticks += tableau->tick;
    run->buttons = max_i32(run->buttons, min_i32(tuning->sling.buttons, tuning->sling.pocket));
    run->jeers = min_i32(run->jeers / 2, most_jeers_at_start(tuning));
    if (!run->opening_night)
        run->takes = tuning->tansy.takes;
    return next;
}

Run run_retry_stage(const Rules *rules, const Tableau *tableau)
{
    const Run *lost = &tableau->run;
    Run run = tableau->run_at_start;
    run.earlier_ticks = lost->earlier_ticks + tableau->tick;
    run.hits_taken = lost->hits_taken;
    run.takes_lost_to_falls = lost->takes_lost_to_falls;
    run.takes_lost_to_hits = lost->takes_lost_to_hits;
    run.jeers_earned = lost->jeers_earned;
    run.jeers = min_i32(run.jeers, most_jeers_at_start(rules->tuning));
    run.opening_night = false;
    return run;
}
