// A client's bytes on a WebSocket, in pieces, while the server sends, falls behind and closes.
#include "fuzz.h"

#include "web/websocket.h"

#include <assert.h>

// An input is steps: a byte of these, a byte of length, and that many bytes from the client.
enum { SEND_RELIABLE = 1, SEND_UNRELIABLE = 2, DRAIN = 4, LET_TIME_PASS = 8, CLOSE = 0xF0 };

void fuzz_prepare(Seeds *seeds)
{
    // clang-format off
    static const uint8_t TALK[] = {
        7,  9, 0x82, 0x83, 1, 2, 3, 4, 'a', 'b', 'c',
        12, 7, 0x02, 0x81, 0, 0, 0, 0, 'd',
        3,  13, 0x89, 0x80, 0, 0, 0, 0, 0x80, 0x81, 0, 0, 0, 0, 'e',
        14, 6, 0x8A, 0x80, 0, 0, 0, 0,
        4,  10, 0x88, 0x84, 0, 0, 0, 0, 0x03, 0xE8, '4', '2'};
    // clang-format on
    static const uint8_t LONG_FRAME[300] = {1, 255, 0x82, 0xFE, 0, 247, [257] = CLOSE | DRAIN};
    seeds_add(seeds, TALK, sizeof TALK);
    seeds_add(seeds, LONG_FRAME, sizeof LONG_FRAME);
}

// Whatever came in, only whole frames of the server's own kinds go out, and nothing after a close.
static void drain(WebSocket *websocket, bool *closed)
{
    while (websocket_has_output(websocket)) {
        const uint8_t *bytes = NULL;
        size_t size = websocket_output(websocket, &bytes), at = 0;
        assert(size > 0);
        while (at < size) {
            assert(!*closed && (bytes[at] == 0x82 || (bytes[at] >= 0x88 && bytes[at] <= 0x8A)));
            *closed = bytes[at] == 0x88;
            at += bytes[at + 1] < 126 ? 2U + bytes[at + 1] : 4U + 256U * bytes[at + 2] + bytes[at + 3];
        }
        assert(at == size);
        websocket_output_sent(websocket, size);
    }
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    static const uint8_t PACKET[ENCRYPTED_PACKET_CAP];
    Micros now = 0;
    WebSocket *websocket = websocket_create(now);
    bool closed = false;
    for (const uint8_t *end = bytes + size; end - bytes >= 2;) {
        uint8_t step = *bytes++;
        size_t length = *bytes++;
        length = length < (size_t)(end - bytes) ? length : (size_t)(end - bytes);
        now += step & LET_TIME_PASS ? SECONDS(1) : 0;
        websocket_feed(websocket, bytes, length, now);
        bytes += length;
        const uint8_t *packet = NULL;
        for (size_t packet_size = 0; websocket_next_packet(websocket, &packet, &packet_size);)
            assert(packet_size > 0 && packet_size <= ENCRYPTED_PACKET_CAP);
        websocket_run_timers(websocket, now);
        if (step & SEND_RELIABLE)
            websocket_send(websocket, PACKET, sizeof PACKET - length, RELIABLE);
        if (step & SEND_UNRELIABLE)
            websocket_send(websocket, PACKET, sizeof PACKET - length, UNRELIABLE);
        if ((step & CLOSE) == CLOSE)
            websocket_close(websocket, step);
        if (step & DRAIN)
            drain(websocket, &closed);
    }
    drain(websocket, &closed);
    assert(websocket_client_reason(websocket) >= 0);
    websocket_destroy(websocket);
}
