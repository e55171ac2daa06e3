// The server's end of one WebSocket, which carries a Link's packets: docs/protocol.md specifies how. It is
// given bytes and the time, and touches no socket. Its memory is bounded whatever the client does.
#pragma once

#include "net/link.h"

enum {
    WEBSOCKET_READ_CAP = 4096,          // bytes for one call of websocket_feed
    WEBSOCKET_RELIABLE_CAP = 256 << 10, // bytes of reliable packets that wait to be sent
    WEBSOCKET_FRAMES_PER_SECOND = 480,  // of any kind, with a burst of 5 s
    WEBSOCKET_DEAD_SECONDS = 8          // for a ping's answer
};

// Why it ended.
typedef enum {
    WEBSOCKET_OPEN,
    WEBSOCKET_CLOSED,      // by either end
    WEBSOCKET_BAD_FRAME,   // malformed, too long, or text
    WEBSOCKET_FLOODED,     // too many frames
    WEBSOCKET_UNRESPONSIVE // it stopped reading or answering
} WebSocketState;

typedef struct WebSocket WebSocket;

// NULL if out of memory.
WebSocket *websocket_create(Micros now);
void websocket_destroy(WebSocket *websocket);

// Takes bytes from the client. The packets of the last call must all have been taken.
void websocket_feed(WebSocket *websocket, const uint8_t *bytes, size_t size, Micros now);
// The packet stays valid until the next websocket_feed.
bool websocket_next_packet(WebSocket *websocket, const uint8_t **bytes, size_t *size);
bool websocket_has_packet(const WebSocket *websocket);
// Pings, and gives up on a client that does not answer.
void websocket_run_timers(WebSocket *websocket, Micros now);

// An unreliable packet replaces one that is still waiting, and then this is false.
bool websocket_send(WebSocket *websocket, const uint8_t *bytes, size_t size, Delivery delivery);
// The close frame follows the reliable packets that are waiting.
void websocket_close(WebSocket *websocket, int32_t reason);
bool websocket_has_output(const WebSocket *websocket);
// The next bytes for the client. Ask only when they can leave at once: a packet cannot be replaced after it.
size_t websocket_output(WebSocket *websocket, const uint8_t **bytes);
void websocket_output_sent(WebSocket *websocket, size_t size);

WebSocketState websocket_state(const WebSocket *websocket);
// What the client gave to its `disconnect`, or 0.
int32_t websocket_client_reason(const WebSocket *websocket);
