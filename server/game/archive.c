#include "game/archive.h"

#include <string.h>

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
