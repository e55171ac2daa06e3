#include "lan/discovery_messages.h"

#include "net/bitstream.h"

#include <stdio.h>
#include <string.h>

// To ENet, the first two bytes would mean a compressed datagram, which the game never sends.
static const uint8_t MAGIC[] = {0xFF, 0xFF, 'M', 'a', 't', 'i', 'n', 'e', 'e'};

enum { KIND_QUERY = '?', KIND_REPLY = '!', COUNT_BOUND = 1 << 16, MATCH_KIND_BITS = 4 };

LanRoom *lan_server_info_add_room(LanServerInfo *info, const char *name, int32_t free_seats, MatchKind kind)
{
    info->room_total++;
    info->free_seats += free_seats;
    int32_t slot = info->room_count;
    if (slot < LAN_ROOM_CAP) {
        info->room_count++;
    } else {
        // A room that can be joined replaces a full one.
        for (slot = 0; slot < LAN_ROOM_CAP && info->rooms[slot].free_seats > 0;)
            slot++;
        if (slot == LAN_ROOM_CAP || free_seats == 0)
            return NULL;
    }
    info->rooms[slot] = (LanRoom){.free_seats = free_seats, .kind = kind};
    snprintf(info->rooms[slot].name, DISPLAY_NAME_SIZE, "%s", name);
    return &info->rooms[slot];
}

static BitWriter header_write(uint8_t *bytes, uint32_t kind, uint32_t version, uint32_t token)
{
    BitWriter out = writer_on(bytes, LAN_DATAGRAM_SIZE);
    for (size_t i = 0; i < sizeof MAGIC; i++)
        writer_bits(&out, MAGIC[i], 8);
    writer_bits(&out, kind, 8);
    writer_bits(&out, version, 8);
    writer_bits(&out, token, 32);
    return out;
}

// Returns the version, or 0 for a datagram of another kind.
static uint32_t header_read(BitReader *in, uint32_t kind, uint32_t *token)
{
    bool matches = true;
    for (size_t i = 0; i < sizeof MAGIC; i++)
        matches &= reader_bits(in, 8) == MAGIC[i];
    matches &= reader_bits(in, 8) == kind;
    uint32_t version = reader_bits(in, 8);
    *token = reader_bits(in, 32);
    return matches && !in->failed ? version : 0;
}

void lan_query_write(uint8_t bytes[LAN_DATAGRAM_SIZE], uint32_t token)
{
    memset(bytes, 0, LAN_DATAGRAM_SIZE);
    BitWriter out = header_write(bytes, KIND_QUERY, LAN_VERSION, token);
    writer_finish(&out);
}

// A query's version is the newest that its sender reads, so a later one is answered too.
bool lan_query_read(const uint8_t *bytes, size_t size, LanReply *reply)
{
    BitReader in = reader_on(bytes, size);
    uint32_t version = header_read(&in, KIND_QUERY, &reply->token);
    reply->version = version < LAN_VERSION ? version : LAN_VERSION;
    return size >= LAN_DATAGRAM_SIZE && version != 0;
}

static void players_write(BitWriter *out, const LanRoom *room)
{
    writer_flag(out, room->in_lobby);
    for (int role = 0; role < SEAT_COUNT; role++) {
        writer_flag(out, room->free[role]);
        writer_text(out, room->players[role]);
    }
}

static void players_read(BitReader *in, LanRoom *room)
{
    room->in_lobby = reader_flag(in);
    for (int role = 0; role < SEAT_COUNT; role++) {
        room->free[role] = reader_flag(in);
        reader_label(in, room->players[role], DISPLAY_NAME_SIZE);
    }
}

static size_t reply_write_with(uint8_t *bytes, const LanReply *reply, int32_t room_count)
{
    const LanServerInfo *info = &reply->info;
    BitWriter out = header_write(bytes, KIND_REPLY, reply->version, reply->token);
    writer_bits(&out, reply->instance, 32);
    writer_bounded(&out, info->protocol, COUNT_BOUND);
    writer_text(&out, info->name);
    writer_flag(&out, info->wants_password);
    writer_flag(&out, info->opens_rooms);
    writer_bounded(&out, info->room_total, COUNT_BOUND);
    writer_bounded(&out, info->free_seats, COUNT_BOUND);
    writer_bounded(&out, room_count, LAN_ROOM_CAP + 1);
    for (int32_t i = 0; i < room_count; i++) {
        writer_text(&out, info->rooms[i].name);
        writer_bounded(&out, info->rooms[i].free_seats, SEAT_COUNT + 1);
        if (reply->version > 1)
            writer_bits(&out, info->rooms[i].kind, MATCH_KIND_BITS);
        if (reply->version > 2)
            players_write(&out, &info->rooms[i]);
    }
    return writer_finish(&out);
}

size_t lan_reply_write(uint8_t bytes[LAN_DATAGRAM_SIZE], const LanReply *reply)
{
    size_t size = 0;
    for (int32_t room_count = reply->info.room_count; size == 0 && room_count >= 0; room_count--)
        size = reply_write_with(bytes, reply, room_count);
    return size;
}

bool lan_reply_read(const uint8_t *bytes, size_t size, LanReply *reply)
{
    *reply = (LanReply){0};
    LanServerInfo *info = &reply->info;
    BitReader in = reader_on(bytes, size);
    reply->version = header_read(&in, KIND_REPLY, &reply->token);
    if (size > LAN_DATAGRAM_SIZE || reply->version == 0 || reply->version > LAN_VERSION)
        return false;
    reply->instance = reader_bits(&in, 32);
    info->protocol = reader_bounded(&in, COUNT_BOUND);
    reader_text(&in, info->name, sizeof info->name);
    info->wants_password = reader_flag(&in);
    info->opens_rooms = reader_flag(&in);
    info->room_total = reader_bounded(&in, COUNT_BOUND);
    info->free_seats = reader_bounded(&in, COUNT_BOUND);
    info->room_count = reader_bounded(&in, LAN_ROOM_CAP + 1);
    for (int32_t i = 0; i < info->room_count; i++) {
        reader_text(&in, info->rooms[i].name, DISPLAY_NAME_SIZE);
        info->rooms[i].free_seats = reader_bounded(&in, SEAT_COUNT + 1);
        // A later release may play kinds that this one does not know.
        uint32_t kind = reply->version > 1 ? reader_bits(&in, MATCH_KIND_BITS) : MATCH_SHOW;
        info->rooms[i].kind = kind < MATCH_KIND_COUNT ? (MatchKind)kind : MATCH_SHOW;
        if (reply->version > 2)
            players_read(&in, &info->rooms[i]);
    }
    return reader_finished(&in) && info->room_count <= info->room_total;
}
