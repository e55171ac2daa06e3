#include "bot/reflexes.h"

#include <assert.h>

enum { LEAST_MISTIMING_TICKS = 6, MOST_MISTIMING_TICKS = 24 };

static const Tableau *ticks_ago(const Reflexes *reflexes, int32_t ticks)
{
    assert(ticks < MEMORY_TICKS);
    return ticks < reflexes->remembered ? &reflexes->past[(reflexes->remembered - 1 - ticks) % MEMORY_TICKS]
                                        : NULL;
}

void reflexes_remember(Reflexes *reflexes, const Tableau *tableau)
{
    const Tableau *last = ticks_ago(reflexes, 0);
    if (last && (last->bill.epoch != tableau->bill.epoch || last->cut != tableau->cut ||
                 abs_i32(tableau->tick - last->tick) > MEMORY_TICKS))
        reflexes->remembered = 0;
    if (reflexes->remembered % TICKS_PER_SECOND == 0)
        reflexes->misjudged_ticks =
            random_between(&reflexes->random, -reflexes->reaction_ticks / 2, reflexes->reaction_ticks / 2);
    reflexes->past[reflexes->remembered++ % MEMORY_TICKS] = *tableau;
}

const Tableau *reflexes_noticed(const Reflexes *reflexes)
{
    return ticks_ago(reflexes, reflexes->reaction_ticks);
}

bool reflexes_slip(Reflexes *reflexes)
{
    return random_chance(&reflexes->random, reflexes->slips_per_thousand);
}

int32_t reflexes_mistiming(Reflexes *reflexes)
{
    return random_between(&reflexes->random, LEAST_MISTIMING_TICKS, MOST_MISTIMING_TICKS);
}
