#include "sim/boss_entrance.h"

void boss_entrance_begin(const Tableau *tableau, Actor *boss, Mind *mind, bool met_before)
{
    bool lost_a_take = tableau_takes_lost_here(tableau) > 0;
    boss->flags |= ACTOR_ENTERING;
    mind->entrance_ticks = met_before && lost_a_take ? SHORT_ENTRANCE_TICKS : ENTRANCE_TICKS;
}

void boss_entrance_step(const Rules *rules, const Tableau *tableau, ServerState *server, Actor *boss)
{
    Mind *mind = &server->minds[boss - tableau->actors];
    bool in_view = actor_is_in_view(rules, tableau, boss);
    mind->entrance_ticks -= in_view;
    if (mind->entrance_ticks <= 0 || actor_is_played(tableau, boss) ||
        (boss->pose != POSE_STAND && boss->pose != POSE_ENTER)) {
        boss->flags &= ~ACTOR_ENTERING;
        return;
    }
    // A boss attacks unasked once it has been ready for long enough. At zero it has yet to begin its fight.
    if (boss->ready_at != 0)
        boss->ready_at = max_i32(boss->ready_at, tableau->tick);
    if (in_view)
        server->glove_mind.rest_until = max_i32(server->glove_mind.rest_until, tableau->tick + 2);
    else if (boss->pose == POSE_STAND)
        boss->pose_since = tableau->tick; // its animation waits to be seen
}
