#include "game/broadcast.h"

#include <string.h>

// On good lines only the first few places are ever touched, which keeps a room small and in the cache.
void reel_add(Reel *reel, const Tableau *tableau, int32_t oldest_wanted)
{
    int32_t index = 0;
    for (int32_t i = 1; i < KEPT_SNAPSHOTS && reel->clocks[index] >= oldest_wanted; i++) {
        if (reel->clocks[i] < reel->clocks[index])
            index = i;
    }
    reel->newest = index;
    reel->clocks[index] = tableau->bill.clock;
    reel->tableaux[index] = *tableau;
}

static int32_t find_base(const Reel *reel, const Viewer *viewer, int32_t clock)
{
    if (!viewer->heard_any || viewer->seen <= viewer->since || viewer->seen >= clock ||
        viewer->seen < clock - BASE_AGE_LIMIT)
        return -1;
    for (int32_t i = 0; i < KEPT_SNAPSHOTS; i++) {
        if (reel->clocks[i] == viewer->seen)
            return i;
    }
    return -1;
}

void reel_write(const Reel *reel, const Schema *schema, Viewer *viewer, Packet *packet)
{
    int32_t newest = reel->newest;
    int32_t clock = reel->clocks[newest];
    int32_t base = find_base(reel, viewer, clock);
    SnapshotHead head = {.clock = clock,
                         .base_age = base < 0 ? 0 : clock - viewer->seen,
                         .heard_any = viewer->heard_any,
                         .heard_ahead = clamp_i32(viewer->newest_input - clock, -HEARD_LIMIT, HEARD_LIMIT),
                         .waited_ticks = clamp_i32(clock - 1 - viewer->heard_at, 0, WAITED_LIMIT)};
    viewer->lacking[newest] =
        snapshot_write(packet, schema, &head, base < 0 ? NULL : &reel->tableaux[base],
                       base < 0 ? (Omissions){0} : viewer->lacking[base], &reel->tableaux[newest]);
}

void viewer_hear(Viewer *viewer, int32_t clock, int32_t seen, int32_t newest_input)
{
    if (viewer->heard_any && newest_input <= viewer->newest_input)
        return;
    viewer->heard_any = true;
    viewer->seen = seen;
    viewer->newest_input = newest_input;
    viewer->heard_at = clock;
}

static uint16_t page_size_at(const Archive *archive, size_t at)
{
    uint16_t size = 0;
    memcpy(&size, archive->bytes + at, sizeof size);
    return size;
}

void archive_add(Archive *archive, const Page *page)
{
    uint16_t size = (uint16_t)page->size;
    while (archive->size + sizeof size + size > ARCHIVE_BYTES) {
        size_t oldest = sizeof size + page_size_at(archive, 0);
        archive->size -= oldest;
        memmove(archive->bytes, archive->bytes + oldest, archive->size);
        archive->first++;
        archive->count--;
    }
    memcpy(archive->bytes + archive->size, &size, sizeof size);
    memcpy(archive->bytes + archive->size + sizeof size, page->bytes, size);
    archive->size += sizeof size + size;
    archive->count++;
}

void archive_skip(Archive *archive)
{
    archive->first += archive->count + 1;
    archive->count = 0;
    archive->size = 0;
}

bool archive_send(const Archive *archive, int32_t from_page, Link *link, Peer peer)
{
    if (from_page < archive->first || from_page > archive->first + archive->count)
        return false;
    int32_t number = archive->first;
    for (size_t at = 0; at < archive->size; at += sizeof(uint16_t) + page_size_at(archive, at)) {
        if (number++ < from_page)
            continue;
        Packet packet;
        page_write(&packet, archive->bytes + at + sizeof(uint16_t), page_size_at(archive, at));
        packet_send(&packet, link, peer, DELIVERY_CERTAIN);
    }
    return true;
}
