#include "client/net/snapshot_buffer.h"

#include "client/net/interpolation.h"

#include <assert.h>

static int32_t clock_at(const SnapshotBuffer *buffer, int32_t index)
{
    return buffer->snapshots[index].match.clock;
}

void snapshot_buffer_clear(SnapshotBuffer *buffer)
{
    buffer->count = 0;
}

const Tableau *snapshot_buffer_newest(const SnapshotBuffer *buffer)
{
    return buffer->count > 0 ? &buffer->snapshots[buffer->newest] : NULL;
}

const Tableau *snapshot_buffer_find(const SnapshotBuffer *buffer, int32_t clock)
{
    for (int32_t i = 0; i < buffer->count; i++) {
        if (clock_at(buffer, i) == clock)
            return &buffer->snapshots[i];
    }
    return NULL;
}

static int32_t free_slot(SnapshotBuffer *buffer)
{
    if (buffer->count < SNAPSHOT_BUFFER_LENGTH)
        return buffer->count++;
    int32_t oldest = 0;
    for (int32_t i = 1; i < buffer->count; i++) {
        if (clock_at(buffer, i) < clock_at(buffer, oldest))
            oldest = i;
    }
    return oldest;
}

bool snapshot_buffer_add(SnapshotBuffer *buffer, const Tableau *snapshot)
{
    const Tableau *newest = snapshot_buffer_newest(buffer);
    bool is_newest = !newest || snapshot->match.clock > newest->match.clock;
    if (is_newest && (!newest || !interpolation_possible(newest, snapshot)))
        buffer->cut_clock = snapshot->match.clock;
    int32_t index = free_slot(buffer);
    buffer->snapshots[index] = *snapshot;
    if (is_newest)
        buffer->newest = index;
    return is_newest;
}

void snapshot_buffer_sample(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                            Tableau *state)
{
    assert(buffer->count > 0);
    const Tableau *earlier = NULL;
    const Tableau *later = NULL;
    for (const Tableau *each = buffer->snapshots; each < buffer->snapshots + buffer->count; each++) {
        if (each->match.clock <= clock && (!earlier || each->match.clock > earlier->match.clock))
            earlier = each;
        if (each->match.clock > clock && (!later || each->match.clock < later->match.clock))
            later = each;
    }
    if (!earlier) {
        *state = *(later ? later : buffer->snapshots);
        return;
    }
    Rules rules = playlist_rules(playlist, earlier->match.act);
    interpolation_at(&rules, earlier, later, clock, state);
}

void snapshot_buffer_sample_since_cut(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                                      Tableau *state)
{
    snapshot_buffer_sample(buffer, playlist, max_i32(clock, buffer->cut_clock), state);
    // Only a malicious server could put another stage between two snapshots of this one.
    if (state->match.act != snapshot_buffer_newest(buffer)->match.act)
        *state = *snapshot_buffer_newest(buffer);
}
