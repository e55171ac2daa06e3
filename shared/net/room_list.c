#include "net/room_list.h"

#include "net/messages.h"

enum { ROOMS_PER_PACKET = 2, STAGES_PER_PACKET = 32, TOTAL_BOUND = 1 << 16 };

static void room_write(BitWriter *out, const ListedRoom *room)
{
    writer_text(out, room->name);
    writer_text(out, room->stage);
    writer_text(out, room->stage_title);
    writer_bounded(out, (int32_t)room->kind, MATCH_KIND_COUNT);
    for (int role = 0; role < SEAT_COUNT; role++)
        writer_flag(out, room->free[role]);
    writer_flag(out, room->locked);
    writer_bounded(out, room->audience, AUDIENCE_BOUND);
    writer_flag(out, room->in_lobby);
    for (int role = 0; role < SEAT_COUNT; role++)
        writer_text(out, room->players[role]);
}

static void room_read(BitReader *in, ListedRoom *room)
{
    reader_text(in, room->name, sizeof room->name);
    reader_text(in, room->stage, sizeof room->stage);
    reader_text(in, room->stage_title, sizeof room->stage_title);
    room->kind = (MatchKind)reader_bounded(in, MATCH_KIND_COUNT);
    for (int role = 0; role < SEAT_COUNT; role++)
        room->free[role] = reader_flag(in);
    room->locked = reader_flag(in);
    room->audience = reader_bounded(in, AUDIENCE_BOUND);
    room->in_lobby = reader_flag(in);
    for (int role = 0; role < SEAT_COUNT; role++)
        reader_label(in, room->players[role], DISPLAY_NAME_SIZE);
}

void listing_send(const Listing *listing, Link *link, Peer peer)
{
    int32_t room = 0;
    int32_t stage = 0;
    for (bool last = false; !last;) {
        Packet packet;
        BitWriter out = packet_begin(&packet, SERVER_LISTING);
        writer_flag(&out, listing->wants_password);
        writer_flag(&out, listing->listen_server);
        writer_flag(&out, listing->withheld);
        writer_flag(&out, listing->full);
        writer_bounded(&out, listing->room_total, TOTAL_BOUND);
        int32_t rooms = min_i32(listing->room_count - room, ROOMS_PER_PACKET);
        int32_t stages = rooms > 0 ? 0 : min_i32(listing->stage_count - stage, STAGES_PER_PACKET);
        while (writer_flag(&out, rooms-- > 0))
            room_write(&out, &listing->rooms[room++]);
        while (writer_flag(&out, stages-- > 0))
            writer_text(&out, listing->stages[stage++]);
        last = writer_flag(&out, room == listing->room_count && stage == listing->stage_count);
        packet_end(&packet, &out);
        packet_send(&packet, link, peer, RELIABLE);
    }
}

bool listing_read(BitReader *in, Listing *listing, bool *last)
{
    listing->wants_password = reader_flag(in);
    listing->listen_server = reader_flag(in);
    listing->withheld = reader_flag(in);
    listing->full = reader_flag(in);
    listing->room_total = reader_bounded(in, TOTAL_BOUND);
    while (reader_flag(in)) {
        if (listing->room_count == LISTED_ROOM_CAP)
            return false;
        room_read(in, &listing->rooms[listing->room_count++]);
    }
    while (reader_flag(in)) {
        if (listing->stage_count == STAGE_CAP)
            return false;
        reader_text(in, listing->stages[listing->stage_count++], NAME_SIZE);
    }
    *last = reader_flag(in);
    return reader_finished(in);
}
