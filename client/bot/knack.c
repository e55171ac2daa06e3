#include "bot/knack.h"

#include <assert.h>

enum { LEAST_MISTIMING_TICKS = 6, MOST_MISTIMING_TICKS = 24 };

static const Tableau *ticks_ago(const Knack *knack, int32_t ticks)
{
    assert(ticks < MEMORY_TICKS);
    return ticks < knack->remembered ? &knack->past[(knack->remembered - 1 - ticks) % MEMORY_TICKS] : NULL;
}

void knack_remember(Knack *knack, const Tableau *tableau)
{
    const Tableau *last = ticks_ago(knack, 0);
    if (last && (last->bill.epoch != tableau->bill.epoch || last->cut != tableau->cut ||
                 abs_i32(tableau->tick - last->tick) > MEMORY_TICKS))
        knack->remembered = 0;
    if (knack->remembered % TICKS_PER_SECOND == 0)
        knack->misjudged_ticks =
            random_between(&knack->random, -knack->reaction_ticks / 2, knack->reaction_ticks / 2);
    knack->past[knack->remembered++ % MEMORY_TICKS] = *tableau;
}

const Tableau *knack_noticed(const Knack *knack)
{
    return ticks_ago(knack, knack->reaction_ticks);
}

bool knack_slips(Knack *knack)
{
    return random_chance(&knack->random, knack->slips_per_thousand);
}

int32_t knack_mistiming(Knack *knack)
{
    return random_between(&knack->random, LEAST_MISTIMING_TICKS, MOST_MISTIMING_TICKS);
}
