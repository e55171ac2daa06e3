#include "data/rules.h"

#include <assert.h>

Rules playlist_rules(const Playlist *playlist, int32_t act)
{
    assert(act == ACT_REHEARSAL || (act >= 0 && act < playlist->act_count));
    const Level *level = act == ACT_REHEARSAL ? playlist->rehearsal : playlist->acts[act];
    return (Rules){.tuning = level && level->tuning ? level->tuning : playlist->tuning,
                   .cast = playlist->cast,
                   .level = level,
                   .replay_motion = playlist->replay_motion};
}
