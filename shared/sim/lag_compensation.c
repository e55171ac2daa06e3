#include "sim/lag_compensation.h"

#include "sim/actor.h"
#include "sim/decks.h"

RewindActor rewind_actor_of(const Tableau *tableau, const Actor *actor)
{
    return (RewindActor){actor->id,
                         actor->body.at,
                         (uint16_t)actor->body.deck,
                         (uint32_t)actor->pose & 15U,
                         (actor->flags & ACTOR_CUED) != 0,
                         (actor->flags & ACTOR_BRACED) != 0,
                         actor_is_played(tableau, actor),
                         actor->aim == AIM_SECOND,
                         (int8_t)actor->facing};
}

void rewind_frame_capture(const Rules *rules, const Tableau *tableau, RewindFrame *rewind_frame)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        RewindActor *rewound = &rewind_frame->actors[slot];
        *rewound = rewind_actor_of(tableau, actor);
        if (actor->body.deck != NO_THING)
            rewound->at = point_minus(rewound->at, thing_offset(rules, tableau, actor->body.deck));
    }
}

void rewind_frame_as_seen(const Rules *rules, const Tableau *now, const RewindFrame history[HISTORY_TICKS],
                          int32_t lag_ticks, RewindFrame *seen)
{
    *seen = history[(now->tick + HISTORY_TICKS - lag_ticks) % HISTORY_TICKS];
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &now->actors[slot];
        bool may_have_reeled = actor->pose == POSE_HURT || actor_pose_ticks(now, actor) < lag_ticks;
        if (actor->id == 0 || actor->id != seen->actors[slot].id || !may_have_reeled)
            continue;
        for (int32_t age = 1; age < lag_ticks; age++) {
            const RewindActor *then =
                &history[(now->tick + HISTORY_TICKS - age) % HISTORY_TICKS].actors[slot];
            if (pose_reels(actor_type(rules, actor), then->pose)) {
                seen->actors[slot] = *then;
                break;
            }
        }
    }
}

Point rewind_actor_position(const Rules *rules, const Tableau *now, const RewindActor *rewound)
{
    return point_plus(rewound->at, thing_offset(rules, now, rewound->deck));
}
