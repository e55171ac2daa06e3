#include "sim/contest.h"

// The counts came in a snapshot, so they are held to what cannot overflow the total.
enum { COUNT_LIMIT = 99999, TOTAL_LIMIT = 1 << 30 };

static int32_t add_to_total(int32_t total, int32_t more)
{
    return total + min_i32(more, TOTAL_LIMIT - total);
}

void contest_count_half(MatchState *match, const Run *run, bool cleared, int32_t ticks)
{
    Seat *hero = &match->seats[role_seat(match, ROLE_HERO)];
    hero->applause = add_to_total(hero->applause, run->applause);
    hero->jeers = add_to_total(hero->jeers, run->jeers);
    hero->hits_taken = add_to_total(hero->hits_taken, run->hits_taken);
    hero->takes_lost_to_falls = add_to_total(hero->takes_lost_to_falls, run->takes_lost_to_falls);
    hero->takes_lost_to_hits = add_to_total(hero->takes_lost_to_hits, run->takes_lost_to_hits);
    hero->ticks = add_to_total(hero->ticks, ticks);
    hero->cleared = add_to_total(hero->cleared, cleared);
    hero->takes = run->takes;
    Seat *understudy = &match->seats[role_seat(match, ROLE_UNDERSTUDY)];
    understudy->notices = add_to_total(understudy->notices, run->notices);
    understudy->possessions = add_to_total(understudy->possessions, run->possessions);
}

DoubleBillScore double_bill_score(const MatchState *match, int32_t seat)
{
    const Seat *player = &match->seats[seat];
    DoubleBillScore score = {.itemised = match->scores_contest,
                             .applause = player->applause,
                             .takes.count = min_i32(player->takes, COUNT_LIMIT),
                             .seconds.count = player->ticks / TICKS_PER_SECOND,
                             .notices.count = min_i32(player->notices, COUNT_LIMIT)};
    if (score.itemised)
        score.notices.points = score.notices.count * POINTS_PER_NOTICE;
    if (score.itemised && player->cleared) {
        score.takes.points = score.takes.count * POINTS_PER_TAKE;
        score.seconds.points = max_i32(PAR_SECONDS - score.seconds.count, 0) * POINTS_PER_SECOND;
    }
    score.total = score.applause + score.takes.points + score.seconds.points + score.notices.points;
    return score;
}

bool duel_is_decided(const Tuning *tuning, const Duel *duel)
{
    return duel->verdict == VERDICT_FORFEIT ||
           max_i32(duel->rounds_won[0], duel->rounds_won[1]) >= tuning->duel.rounds_to_win;
}

int32_t duel_fight_ticks_left(const Tuning *tuning, const Tableau *tableau)
{
    int32_t stopped_at = tableau->match.duel.halves[tableau->match.hero_seat].ticks;
    return max_i32(tuning->duel.fight_ticks - (stopped_at ? stopped_at : tableau->tick), 0);
}

int32_t contest_winner(const MatchState *match)
{
    if (match->phase != PHASE_ENDING || !match_is_contest(match))
        return NO_WINNER;
    if (match_is_duel(match))
        return match->duel.round_winner;
    int32_t lead = double_bill_score(match, 0).total - double_bill_score(match, 1).total;
    return lead == 0 ? NO_WINNER : lead < 0;
}
