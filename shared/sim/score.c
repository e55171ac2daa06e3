#include "sim/score.h"

enum { APPLAUSE_LIMIT = 99999999, NOTICE_LIMIT = 99999, BLAME_TICKS = 90 };

int32_t score_add_applause(Tableau *tableau, int32_t applause)
{
    int32_t given = applause * tableau->multiplier;
    tableau->run.applause = min_i32(tableau->run.applause + given, APPLAUSE_LIMIT);
    return given;
}

int32_t score_add_combo(const Rules *rules, Tableau *tableau, int32_t applause)
{
    const HouseTuning *tuning = &rules->tuning->house;
    tableau->combo_until = tableau->tick + tuning->chain_ticks;
    if (tableau->multiplier < tuning->top_multiplier && ++tableau->multiplier == tuning->top_multiplier)
        tableau_emit(tableau, EVENT_OVATION, tableau->tansy.body.at, 0, score_remove_jeers(rules, tableau));
    return score_add_applause(tableau, applause);
}

void score_end_combo(Tableau *tableau)
{
    if (tableau->multiplier > 1)
        tableau_emit(tableau, EVENT_COMBO_ENDED, tableau->tansy.body.at, 0, 0);
    tableau->multiplier = 1;
    tableau->combo_until = 0;
}

void score_add_jeers(const Rules *rules, Tableau *tableau, int32_t jeers, Point at)
{
    tableau->run.jeers = min_i32(tableau->run.jeers + jeers, rules->tuning->house.curtain_jeers);
    tableau->run.jeers_earned += jeers;
    tableau_emit(tableau, EVENT_JEER, at, 0, jeers);
}

int32_t score_remove_jeers(const Rules *rules, Tableau *tableau)
{
    int32_t forgiven = min_i32(tableau->run.jeers, rules->tuning->house.forgiven_jeers);
    tableau->run.jeers -= forgiven;
    return forgiven;
}

void score_add_to_purse(const Rules *rules, Tableau *tableau, int32_t coins)
{
    // A duel's purse is fixed for the half. Never less than it was: what is cast already must stay paid for.
    int32_t *purse = &tableau->run.purse;
    if (glove_has_player(&tableau->glove) && !match_is_duel(&tableau->match))
        *purse = max_i32(*purse, min_i32(*purse + coins, rules->tuning->purse.limit));
}

void score_add_notices(const Rules *rules, Tableau *tableau, int32_t notices)
{
    if (!glove_has_player(&tableau->glove))
        return;
    tableau->run.notices = min_i32(tableau->run.notices + notices, NOTICE_LIMIT);
    score_add_to_purse(rules, tableau, notices * rules->tuning->purse.per_notice);
    tableau_emit(tableau, EVENT_NOTICE, tableau->tansy.body.at, 0, notices);
}

void score_blame_understudy(Tableau *tableau)
{
    tableau->tansy.blamed_until = tableau->tick + BLAME_TICKS;
}
