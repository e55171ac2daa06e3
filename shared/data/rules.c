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

bool playlist_begins_act(const Playlist *playlist, int32_t stage)
{
    assert(stage >= 0 && stage < playlist->act_count);
    return stage == 0 || !playlist->acts[stage]->continues_act;
}

bool playlist_ends_act(const Playlist *playlist, int32_t stage)
{
    return stage == playlist->act_count - 1 || playlist_begins_act(playlist, stage + 1);
}

int32_t playlist_act_start(const Playlist *playlist, int32_t stage)
{
    while (!playlist_begins_act(playlist, stage))
        stage--;
    return stage;
}

int32_t playlist_encore_applause(const Playlist *playlist, int32_t stage)
{
    int64_t sum = 0;
    bool any = false;
    stage = playlist_act_start(playlist, stage);
    do {
        int32_t share = playlist->acts[stage]->encore_applause;
        any |= share != NO_ENCORE;
        sum += share != NO_ENCORE ? share : 0;
    } while (!playlist_ends_act(playlist, stage++));
    return any && sum < NO_ENCORE ? (int32_t)sum : NO_ENCORE;
}
