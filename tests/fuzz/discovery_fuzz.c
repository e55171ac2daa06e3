// Both ends of LAN discovery: each input is shown to a server as a query, and to a scanner as a reply.
#include "fuzz.h"
#include "lan/responder.h"

#include <arpa/inet.h>
#include <assert.h>
#include <string.h>

static void describe(void *room_count, LanServerInfo *info)
{
    char name[DISPLAY_NAME_SIZE] = "";
    strcpy(info->name, "Théâtre Ωμέγα");
    for (size_t i = 0; i < *(size_t *)room_count; i++) {
        memset(name, 'a' + (int)(i % 26), i * 7 % DISPLAY_NAME_SIZE);
        LanRoom *room =
            lan_server_info_add_room(info, name, (int32_t)(i % 3), (MatchKind)(i / 2 % MATCH_KIND_COUNT));
        if (room)
            memcpy(room->players[i % SEAT_COUNT], name, sizeof name);
    }
}

static size_t answer(size_t room_count, const uint8_t *bytes, size_t size, uint8_t *reply)
{
    LanResponder responder = {.describe = describe, .owner = &room_count};
    return lan_respond(&responder, htonl(INADDR_LOOPBACK), bytes, size, 0, reply);
}

void fuzz_prepare(Seeds *seeds)
{
    uint8_t query[LAN_DATAGRAM_SIZE];
    uint8_t reply[LAN_DATAGRAM_SIZE];
    lan_query_write(query, 7);
    seeds_add(seeds, query, sizeof query);
    for (size_t room_count = 0; room_count < 40; room_count = room_count * 3 + 1)
        seeds_add(seeds, reply, answer(room_count, query, sizeof query, reply));
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    uint8_t written[LAN_DATAGRAM_SIZE];
    LanReply reply;
    size_t reply_size = answer(size ? bytes[size - 1] : 0, bytes, size, written);
    assert(reply_size <= size);
    assert(reply_size == 0 || lan_reply_read(written, reply_size, &reply));

    if (!lan_reply_read(bytes, size, &reply))
        return;
    assert(reply_size == 0); // two servers can never be set answering each other
    assert(display_name_is_valid(reply.info.name) && reply.info.room_count <= LAN_ROOM_CAP);
    for (int32_t i = 0; i < reply.info.room_count; i++)
        assert(display_name_is_valid(reply.info.rooms[i].name) &&
               reply.info.rooms[i].free_seats <= SEAT_COUNT && reply.info.rooms[i].kind < MATCH_KIND_COUNT);
    LanReply again;
    assert(lan_reply_read(written, lan_reply_write(written, &reply), &again));
    assert(again.token == reply.token && again.info.room_count == reply.info.room_count);
}
