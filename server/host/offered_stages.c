#include "host/offered_stages.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Freeing hundreds at once would make a tick late.
enum { FREED_PER_COLLECTION = 16 };

struct WithdrawnStage {
    OfferedStage stage;
    bool in_use;
    WithdrawnStage *next;
};

void offered_stages_init(OfferedStages *offered, const Content *content)
{
    offered->count = content->stage_count;
    for (int32_t i = 0; i < offered->count; i++)
        offered->current[i] =
            (OfferedStage){content->stages[i], compressed_stage_create(&content->stages[i]->source)};
}

static WithdrawnStage *unlink_withdrawn(OfferedStages *offered, WithdrawnStage **link)
{
    WithdrawnStage *withdrawn = *link;
    *link = withdrawn->next;
    offered->withdrawn_count--;
    return withdrawn;
}

static void withdrawn_free(WithdrawnStage *withdrawn)
{
    level_destroy(withdrawn->stage.level);
    compressed_stage_free(&withdrawn->stage.compressed);
    free(withdrawn);
}

void offered_stages_free(OfferedStages *offered)
{
    for (int32_t i = 0; i < offered->count; i++)
        compressed_stage_free(&offered->current[i].compressed);
    while (offered->withdrawn)
        withdrawn_free(unlink_withdrawn(offered, &offered->withdrawn));
}

static const OfferedStage *find_among(const OfferedStage *stages, int32_t count, const Level *level)
{
    for (int32_t i = 0; i < count; i++) {
        if (stages[i].level == level)
            return &stages[i];
    }
    return NULL;
}

static WithdrawnStage *find_withdrawn(const OfferedStages *offered, const Level *level)
{
    WithdrawnStage *withdrawn = offered->withdrawn;
    while (withdrawn && withdrawn->stage.level != level)
        withdrawn = withdrawn->next;
    return withdrawn;
}

CompressedStage offered_stages_compressed(const OfferedStages *offered, const Level *level)
{
    const OfferedStage *current = find_among(offered->current, offered->count, level);
    if (current)
        return current->compressed;
    const WithdrawnStage *withdrawn = find_withdrawn(offered, level);
    return withdrawn ? withdrawn->stage.compressed : (CompressedStage){0};
}

static bool withdraw_all_but(OfferedStages *offered, int32_t first, const OfferedStage *kept, int32_t count)
{
    int32_t count_before = offered->withdrawn_count;
    for (const OfferedStage *old = offered->current + first; old < offered->current + offered->count; old++) {
        if (find_among(kept, count, old->level))
            continue;
        WithdrawnStage *withdrawn = malloc(sizeof *withdrawn);
        if (!withdrawn) {
            while (offered->withdrawn_count > count_before)
                free(unlink_withdrawn(offered, &offered->withdrawn));
            return false;
        }
        *withdrawn = (WithdrawnStage){.stage = *old, .next = offered->withdrawn};
        offered->withdrawn = withdrawn;
        offered->withdrawn_count++;
    }
    return true;
}

bool offered_stages_replace(OfferedStages *offered, Content *content, int32_t first,
                            const OfferedStage *fresh, int32_t count)
{
    assert(offered->count == content->stage_count && first + count <= STAGE_CAP);
    if (!withdraw_all_but(offered, first, fresh, count))
        return false;
    OfferedStage next[STAGE_CAP];
    for (int32_t i = 0; i < count; i++) {
        const OfferedStage *known = find_among(offered->current, offered->count, fresh[i].level);
        next[i] = known ? *known : fresh[i];
        content->stages[first + i] = fresh[i].level;
    }
    memcpy(offered->current + first, next, (size_t)count * sizeof *next);
    offered->count = content->stage_count = first + count;
    return true;
}

static void mark_in_use(OfferedStages *offered, const Playlist *playlist, const Playlist *shipped)
{
    for (int32_t act = 0; act < playlist->act_count; act++) {
        WithdrawnStage *withdrawn =
            playlist->acts[act] == shipped->acts[act] ? NULL : find_withdrawn(offered, playlist->acts[act]);
        if (withdrawn)
            withdrawn->in_use = true;
    }
}

void offered_stages_collect(OfferedStages *offered, const Rooms *rooms)
{
    // A replay that is waiting for the disk borrows its stages' text, even once its room has closed.
    if (!offered->withdrawn || (rooms->replays && !replay_queue_is_idle(rooms->replays)))
        return;
    for (WithdrawnStage *withdrawn = offered->withdrawn; withdrawn; withdrawn = withdrawn->next)
        withdrawn->in_use = false;
    for (int32_t slot = 0; slot < rooms->options->max_rooms; slot++) {
        if (rooms->slots[slot])
            mark_in_use(offered, &rooms->slots[slot]->recorded.show.playlist,
                        &rooms->options->content->playlist);
    }
    WithdrawnStage **link = &offered->withdrawn;
    for (int32_t freed = 0; *link && freed < FREED_PER_COLLECTION;) {
        if ((*link)->in_use) {
            link = &(*link)->next;
        } else {
            withdrawn_free(unlink_withdrawn(offered, link));
            freed++;
        }
    }
}
