#include "game/show_dev.h"

#include "game/show_acts.h"
#include "sim/machinery.h"
#include "sim/props.h"

// In the order that the map lists them: a climb may double back, so distance is no guide.
static void skip_to_next_mark(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    Rules rules = show_rules(show);
    int32_t next = NO_THING;
    for (int32_t index = rules.level->thing_count - 1; index > tableau->chalk_mark; index--)
        if (rules.level->things[index].kind == THING_CHALK_MARK && thing_enabled(&rules, tableau, index))
            next = index;
    if (next == NO_THING || tableau->run.takes == 0)
        return;
    props_reach_chalk_mark(&rules, tableau, next);
    stage_respawn_at(&rules, &show->stage, next);
}

bool show_apply_dev_order(Show *show, int32_t order)
{
    Tableau *tableau = &show->stage.tableau;
    if (!show->setup.dev || (tableau->match.phase != PHASE_PLAY && tableau->match.phase != PHASE_STEPPING))
        return false;
    if (order == ORDER_DEV_INVULNERABLE)
        tableau->invulnerable = !tableau->invulnerable;
    else if (order == ORDER_DEV_NEXT_MARK)
        skip_to_next_mark(show);
    else if (order == ORDER_DEV_NEXT_ACT)
        show_end_act(show, OUTCOME_WON);
    else if (order == ORDER_DEV_STEP)
        show_enter_phase(show, PHASE_STEPPING, 0);
    else if (order == ORDER_RESUME && tableau->match.phase == PHASE_STEPPING)
        show_enter_phase(show, PHASE_PLAY, 0);
    return order == ORDER_DEV_STEP;
}
