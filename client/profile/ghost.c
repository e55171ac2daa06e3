#include "profile/ghost.h"

#include "base/translation.h"
#include "profile/medal_tracker.h"
#include "profile/replay_list.h"
#include "replay/replay.h"

#include <stdlib.h>

// Over a longer gap in the recording, she is not shown.
enum { LONGEST_GAP_TICKS = 60 };

typedef struct {
    int32_t ticks; // into the act
    int32_t tick, cut, room;
    Tansy tansy;
} GhostSample;

typedef struct {
    uint64_t stage_hash;
    GhostSample *samples; // their times rise
    int32_t count;
} GhostPath;

struct Ghost {
    GhostPath paths[ACT_CAP];
    int32_t path_count;
};

static bool add_block(GhostPath *path, const TrackBlock *block, int32_t epoch)
{
    GhostSample *grown = realloc(path->samples, (size_t)(path->count + block->count) * sizeof *grown);
    if (!grown)
        return false;
    path->samples = grown;
    for (const Tableau *seen = block->frames; seen < block->frames + block->count; seen++)
        if (seen->match.epoch == epoch &&
            (path->count == 0 || ticks_into_stage(seen, seen->tick) > grown[path->count - 1].ticks))
            grown[path->count++] = (GhostSample){ticks_into_stage(seen, seen->tick), seen->tick, seen->cut,
                                                 seen->room, seen->tansy};
    return true;
}

// The first block that ends in `epoch` or later.
static int32_t find_epoch(const Replay *replay, const Schema *schema, int32_t epoch, TrackBlock *block)
{
    int32_t low = 0;
    for (int32_t high = replay->block_count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (replay_read_block(replay, schema, middle, block) &&
            block->frames[block->count - 1].match.epoch < epoch)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void read_path(const Replay *replay, const BestReplay *best_replay, TrackBlock *block, GhostPath *path)
{
    Schema schema;
    schema_build(&schema, NULL);
    for (int32_t index = find_epoch(replay, &schema, best_replay->epoch, block); index < replay->block_count;
         index++) {
        if (!replay_read_block(replay, &schema, index, block) ||
            block->frames[0].match.epoch > best_replay->epoch)
            return;
        // Her deck and what she is using are things of that stage, so it must be the one expected.
        for (const Tableau *seen = block->frames; seen < block->frames + block->count; seen++)
            if (seen->match.epoch == best_replay->epoch &&
                playlist_rules(&replay->playlist, seen->match.act).level->hash != path->stage_hash)
                return;
        if (!add_block(path, block, best_replay->epoch))
            return;
    }
}

static void add_path(Ghost *ghost, const Content *content, ProfileOwner owner, const Level *stage,
                     Error *cause)
{
    Best best;
    best_load(content, owner, stage, &best, &(Error){0});
    if (best_has_outdated_ghost(&best, stage))
        error_set(cause, "%s", TR("the stage has changed since. Finish it again for a new ghost."));
    if (!best_has_ghost(&best, stage))
        return;
    const BestReplay *best_replay = &best.replays[BEST_FASTEST_UNINTERRUPTED];
    Replay *replay = replay_load(replay_list_path(owner, &best_replay->name).text, content, cause);
    TrackBlock *block = malloc(sizeof *block);
    GhostPath path = {.stage_hash = stage->hash};
    if (replay && block)
        read_path(replay, best_replay, block, &path);
    if (path.count > 0)
        ghost->paths[ghost->path_count++] = path;
    else
        free(path.samples);
    free(block);
    replay_destroy(replay);
}

Ghost *ghost_open(const Content *content, ProfileOwner owner, const Level *stage, Error *error)
{
    Ghost *ghost = calloc(1, sizeof *ghost);
    Playlist playlist;
    int32_t first_act = content_playlist(content, stage ? stage : content->playlist.acts[0], &playlist);
    Error cause = {0};
    for (int32_t act = first_act; ghost && act < playlist.act_count; act++)
        add_path(ghost, content, owner, playlist.acts[act], &cause);
    if (ghost && ghost->path_count > 0)
        return ghost;
    if (cause.text[0])
        error_set(error, TR("Your best run cannot be raced: %s"), cause.text);
    else
        error_set(error, "%s", TR("There is no ghost to race until you have played this through in one go."));
    ghost_close(ghost);
    return NULL;
}

void ghost_close(Ghost *ghost)
{
    for (int32_t at = 0; ghost && at < ghost->path_count; at++)
        free(ghost->paths[at].samples);
    free(ghost);
}

// The last one made by then, or the first.
static const GhostSample *sample_before(const GhostPath *path, float ticks)
{
    int32_t low = 0;
    for (int32_t high = path->count; high - low > 1;) {
        int32_t middle = low + (high - low) / 2;
        if ((float)path->samples[middle].ticks <= ticks)
            low = middle;
        else
            high = middle;
    }
    return &path->samples[low];
}

static Fixed lerp(Fixed from, Fixed to, float share)
{
    return from + (Fixed)(((float)to - (float)from) * share);
}

static bool follow_path(const GhostPath *path, const Frame *frame, Tansy *tansy)
{
    float ticks = (float)(ticks_into_stage(&frame->tableau, frame->tableau.tick) - 1) + frame->fraction;
    const GhostSample *from = sample_before(path, ticks);
    float since = ticks - (float)from->ticks;
    if (since > LONGEST_GAP_TICKS || since < -LONGEST_GAP_TICKS || from->room != frame->tableau.room)
        return false;
    *tansy = from->tansy;
    const GhostSample *to = from + 1;
    if (since > 0 && to < path->samples + path->count && to->cut == from->cut) {
        float share = since / (float)(to->ticks - from->ticks);
        tansy->body.at = (Point){lerp(from->tansy.body.at.x, to->tansy.body.at.x, share),
                                 lerp(from->tansy.body.at.y, to->tansy.body.at.y, share)};
    }
    int32_t shift = (frame->tableau.tick - ticks_into_stage(&frame->tableau, frame->tableau.tick)) -
                    (from->tick - from->ticks);
    int32_t *timers[] = {&tansy->state_since, &tansy->swing_since, &tansy->stagger_until,
                         &tansy->grace_until};
    for (int at = 0; at < COUNT_OF(timers); at++)
        *timers[at] += shift;
    tansy->shot = (Shot){0};
    return true;
}

bool ghost_at(const Ghost *ghost, const Frame *frame, Tansy *tansy)
{
    for (int32_t at = 0; ghost && at < ghost->path_count; at++)
        if (ghost->paths[at].stage_hash == frame->rules.level->hash)
            return follow_path(&ghost->paths[at], frame, tansy);
    return false;
}
