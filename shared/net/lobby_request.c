#include "net/lobby_request.h"

#include <string.h>

enum { STAMP_BITS = 16 };

bool person_name_is_valid(const char *name)
{
    return strlen(name) < DISPLAY_NAME_SIZE && chat_text_is_valid(name);
}

void lobby_request_write(Packet *packet, const LobbyRequest *request)
{
    BitWriter out = packet_begin(packet, CLIENT_LOBBY_REQUEST);
    writer_bounded(&out, (int32_t)request->kind, REQUEST_KIND_COUNT);
    writer_flag(&out, request->yes);
    writer_bounded(&out, request->number, LOBBY_NUMBER_BOUND);
    if (request->kind == REQUEST_SAY || request->kind == REQUEST_RENAME)
        writer_text(&out, request->text);
    if (request->kind == REQUEST_CHOOSE) {
        stage_id_write(&out, &request->stage);
        room_setup_write(&out, &request->setup);
    }
    packet_end(packet, &out);
}

static bool is_valid(const LobbyRequest *request)
{
    switch (request->kind) {
    case REQUEST_PROPOSE:
        return request->number < PROPOSAL_KIND_COUNT;
    case REQUEST_HECKLE:
        return request->number < HECKLE_COUNT;
    case REQUEST_SAY:
        return chat_text_is_valid(request->text);
    case REQUEST_RENAME:
        return person_name_is_valid(request->text);
    default:
        return true;
    }
}

bool lobby_request_read(BitReader *in, LobbyRequest *request)
{
    memset(request, 0, sizeof *request);
    request->kind = (RequestKind)reader_bounded(in, REQUEST_KIND_COUNT);
    request->yes = reader_flag(in);
    request->number = reader_bounded(in, LOBBY_NUMBER_BOUND);
    if (request->kind == REQUEST_SAY || request->kind == REQUEST_RENAME)
        reader_text(in, request->text, sizeof request->text);
    if (request->kind == REQUEST_CHOOSE) {
        stage_id_read(in, &request->stage);
        room_setup_read(in, &request->setup);
    }
    return reader_finished(in) && is_valid(request);
}

void ping_write(Packet *packet, int kind, uint16_t stamp)
{
    BitWriter out = packet_begin(packet, kind);
    writer_bits(&out, stamp, STAMP_BITS);
    packet_end(packet, &out);
}

bool ping_read(BitReader *in, uint16_t *stamp)
{
    *stamp = (uint16_t)reader_bits(in, STAMP_BITS);
    return reader_finished(in);
}
