#include "sim/lag_compensation.h"

#include "sim/decks.h"

void rewind_frame_capture(const Rules *rules, const Tableau *tableau, RewindFrame *rewind_frame)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        RewindActor *rewound = &rewind_frame->actors[slot];
        *rewound = (RewindActor){actor->id, actor->body.at, (uint16_t)actor->body.deck, (uint8_t)actor->pose,
                                 (int8_t)actor->facing};
        if (actor->body.deck != NO_THING)
            rewound->at = point_minus(rewound->at, thing_offset(rules, tableau, actor->body.deck));
    }
}

Point rewind_actor_position(const Rules *rules, const Tableau *now, const RewindActor *rewound)
{
    return point_plus(rewound->at, thing_offset(rules, now, rewound->deck));
}
