#include "sim/lag_allowance.h"

#include "sim/actor.h"
#include "sim/body_collision.h"
#include "sim/tansy.h"

// For each tick of her lag.
enum { WALK_PERCENT = 2, ATTACK_PERCENT = 4, RELOAD_PERCENT = 10 };

// A contest has none. Both players bear the cost in turn, and an allowance would go only to a host, whose
// guest has all the lag.
void lag_allowance_set(Tableau *tableau, int32_t rewind_ticks)
{
    bool is_due = glove_has_player(&tableau->glove) && !match_is_contest(&tableau->match);
    tableau->glove.lag_ticks = is_due ? clamp_i32(rewind_ticks - 1, 0, LAG_ALLOWANCE_LIMIT) : 0;
}

static int32_t lag_ticks(const Tableau *tableau, const Actor *actor)
{
    return actor->flags & ACTOR_CUED ? tableau->glove.lag_ticks : 0;
}

static Fixed quicker(Fixed speed, int32_t percent)
{
    return max_i32(speed, min_i32(scale_i32(speed, 100 + percent, 100), TOP_SPEED));
}

Fixed lag_allowance_walk_speed(const Tableau *tableau, const Actor *actor, Fixed speed)
{
    return quicker(speed, WALK_PERCENT * lag_ticks(tableau, actor));
}

Fixed lag_allowance_attack_speed(const Tableau *tableau, const Actor *actor, Fixed speed)
{
    return quicker(speed, ATTACK_PERCENT * lag_ticks(tableau, actor));
}

int32_t lag_allowance_reload_ticks(const Tableau *tableau, const Actor *actor, int32_t ticks)
{
    return ticks * 100 / (100 + RELOAD_PERCENT * lag_ticks(tableau, actor));
}

Point lag_allowance_target(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    return tansy_coast(rules, tableau, lag_ticks(tableau, actor));
}
