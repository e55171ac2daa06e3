#include "client/net/snapshot_buffer.h"

#include "client/net/interpolation.h"

static int32_t clock_at(const SnapshotBuffer *buffer, int32_t index)
{
    return buffer->snapshots[index].match.clock;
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

static int32_t make_room(SnapshotBuffer *buffer)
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

bool snapshot_buffer_add(SnapshotBuffer *buffer, const Tableau *tableau)
{
    const Tableau *newest = snapshot_buffer_newest(buffer);
    bool is_newest = !newest || tableau->match.clock > newest->match.clock;
    if (is_newest && (!newest || !interpolation_possible(newest, tableau)))
        buffer->cut_clock = tableau->match.clock;
    int32_t index = make_room(buffer);
    buffer->snapshots[index] = *tableau;
    if (is_newest)
        buffer->newest = index;
    return is_newest;
}

void snapshot_buffer_sample(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                            Tableau *moment)
{
    const Tableau *earlier = NULL;
    const Tableau *later = NULL;
    for (const Tableau *kept = buffer->snapshots; kept < buffer->snapshots + buffer->count; kept++) {
        if (kept->match.clock <= clock && (!earlier || kept->match.clock > earlier->match.clock))
            earlier = kept;
        if (kept->match.clock > clock && (!later || kept->match.clock < later->match.clock))
            later = kept;
    }
    if (!earlier) {
        *moment = *(later ? later : buffer->snapshots);
        return;
    }
    Rules rules = playlist_rules(playlist, earlier->match.act);
    interpolation_at(&rules, earlier, later, clock, moment);
}

void snapshot_buffer_sample_since_cut(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                                      Tableau *moment)
{
    snapshot_buffer_sample(buffer, playlist, max_i32(clock, buffer->cut_clock), moment);
    // Only a server that lies could put another stage between two snapshots of this one.
    if (moment->match.act != snapshot_buffer_newest(buffer)->match.act)
        *moment = *snapshot_buffer_newest(buffer);
}
