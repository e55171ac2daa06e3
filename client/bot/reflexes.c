#include "bot/reflexes.h"

#include <assert.h>

enum { MIN_MISTIMING_TICKS = 6, MAX_MISTIMING_TICKS = 24 };

const Tableau *reflexes_ticks_ago(const Reflexes *reflexes, int32_t ticks)
{
    assert(ticks >= 0);
    return ticks < min_i32(reflexes->history_count, REFLEX_HISTORY_TICKS)
               ? &reflexes->history[(reflexes->history_count - 1 - ticks) % REFLEX_HISTORY_TICKS]
               : NULL;
}

void reflexes_observe(Reflexes *reflexes, const Tableau *tableau)
{
    const Tableau *last = reflexes_ticks_ago(reflexes, 0);
    if (last && (last->match.epoch != tableau->match.epoch || last->cut != tableau->cut ||
                 abs_i32(tableau->tick - last->tick) > REFLEX_HISTORY_TICKS))
        reflexes->history_count = 0;
    if (reflexes->history_count % TICKS_PER_SECOND == 0)
        reflexes->timing_error_ticks =
            random_between(&reflexes->random, -reflexes->reaction_ticks / 2, reflexes->reaction_ticks / 2);
    reflexes->history[reflexes->history_count++ % REFLEX_HISTORY_TICKS] = *tableau;
}

const Tableau *reflexes_perceived(const Reflexes *reflexes)
{
    return reflexes_ticks_ago(reflexes, reflexes->reaction_ticks);
}

bool reflexes_roll_mistake(Reflexes *reflexes)
{
    return random_chance(&reflexes->random, reflexes->mistakes_per_thousand);
}

int32_t reflexes_roll_mistiming_ticks(Reflexes *reflexes)
{
    return random_between(&reflexes->random, MIN_MISTIMING_TICKS, MAX_MISTIMING_TICKS);
}
