#include "lan/notice.h"

#include "net/stream.h"

#include <stdio.h>
#include <string.h>

// To ENet, the first two bytes would mean a compressed datagram, which the game never sends.
static const uint8_t MARK[] = {0xFF, 0xFF, 'M', 'a', 't', 'i', 'n', 'e', 'e'};

enum { KIND_QUERY = '?', KIND_REPLY = '!', COUNT_BOUND = 1 << 16 };

void lan_notice_add_room(LanNotice *notice, const char *name, int32_t free_seats)
{
    notice->room_total++;
    notice->free_seats += free_seats;
    int32_t place = notice->room_count;
    if (place < LAN_ROOM_CAP) {
        notice->room_count++;
    } else {
        // A room that can be joined is worth more to a seeker than a full one.
        for (place = 0; place < LAN_ROOM_CAP && notice->rooms[place].free_seats > 0;)
            place++;
        if (place == LAN_ROOM_CAP || free_seats == 0)
            return;
    }
    snprintf(notice->rooms[place].name, LABEL_SIZE, "%s", name);
    notice->rooms[place].free_seats = free_seats;
}

static Writer heading_write(uint8_t *bytes, uint32_t kind, uint32_t token)
{
    Writer out = writer_on(bytes, LAN_DATAGRAM_SIZE);
    for (size_t i = 0; i < sizeof MARK; i++)
        writer_bits(&out, MARK[i], 8);
    writer_bits(&out, kind, 8);
    writer_bits(&out, LAN_VERSION, 8);
    writer_bits(&out, token, 32);
    return out;
}

// Returns the version, or 0 for a datagram of another kind.
static uint32_t heading_read(Reader *in, uint32_t kind, uint32_t *token)
{
    bool matches = true;
    for (size_t i = 0; i < sizeof MARK; i++)
        matches &= reader_bits(in, 8) == MARK[i];
    matches &= reader_bits(in, 8) == kind;
    uint32_t version = reader_bits(in, 8);
    *token = reader_bits(in, 32);
    return matches && !in->failed ? version : 0;
}

void lan_query_write(uint8_t bytes[LAN_DATAGRAM_SIZE], uint32_t token)
{
    memset(bytes, 0, LAN_DATAGRAM_SIZE);
    Writer out = heading_write(bytes, KIND_QUERY, token);
    writer_finish(&out);
}

// A query's version is the newest that its sender reads, so a later one is answered too.
bool lan_query_read(const uint8_t *bytes, size_t size, uint32_t *token)
{
    Reader in = reader_on(bytes, size);
    return size >= LAN_DATAGRAM_SIZE && heading_read(&in, KIND_QUERY, token) >= LAN_VERSION;
}

static size_t reply_write_with(uint8_t *bytes, const LanReply *reply, int32_t room_count)
{
    const LanNotice *notice = &reply->notice;
    Writer out = heading_write(bytes, KIND_REPLY, reply->token);
    writer_bits(&out, reply->instance, 32);
    writer_below(&out, notice->protocol, COUNT_BOUND);
    writer_text(&out, notice->name);
    writer_flag(&out, notice->wants_password);
    writer_flag(&out, notice->opens_rooms);
    writer_below(&out, notice->room_total, COUNT_BOUND);
    writer_below(&out, notice->free_seats, COUNT_BOUND);
    writer_below(&out, room_count, LAN_ROOM_CAP + 1);
    for (int32_t i = 0; i < room_count; i++) {
        writer_text(&out, notice->rooms[i].name);
        writer_below(&out, notice->rooms[i].free_seats, SEAT_COUNT + 1);
    }
    return writer_finish(&out);
}

size_t lan_reply_write(uint8_t bytes[LAN_DATAGRAM_SIZE], const LanReply *reply)
{
    size_t size = 0;
    for (int32_t room_count = reply->notice.room_count; size == 0 && room_count >= 0; room_count--)
        size = reply_write_with(bytes, reply, room_count);
    return size;
}

bool lan_reply_read(const uint8_t *bytes, size_t size, LanReply *reply)
{
    *reply = (LanReply){0};
    LanNotice *notice = &reply->notice;
    Reader in = reader_on(bytes, size);
    if (size > LAN_DATAGRAM_SIZE || heading_read(&in, KIND_REPLY, &reply->token) != LAN_VERSION)
        return false;
    reply->instance = reader_bits(&in, 32);
    notice->protocol = reader_below(&in, COUNT_BOUND);
    reader_text(&in, notice->name, sizeof notice->name);
    notice->wants_password = reader_flag(&in);
    notice->opens_rooms = reader_flag(&in);
    notice->room_total = reader_below(&in, COUNT_BOUND);
    notice->free_seats = reader_below(&in, COUNT_BOUND);
    notice->room_count = reader_below(&in, LAN_ROOM_CAP + 1);
    for (int32_t i = 0; i < notice->room_count; i++) {
        reader_text(&in, notice->rooms[i].name, LABEL_SIZE);
        notice->rooms[i].free_seats = reader_below(&in, SEAT_COUNT + 1);
    }
    return reader_finished(&in) && notice->room_count <= notice->room_total;
}
