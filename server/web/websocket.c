#include "web/websocket.h"

#include "base/budget.h"
#include "net/messages.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#define PING_EVERY MILLISECONDS(500)
// A pong shows that the client has read all that came before its ping. While one is this late, snapshots are
// held back, so they cannot pile up in a proxy or in the client's own buffers either.
#define PONG_LATE SECONDS(1)
#define FRAME_COST (SECONDS(1) / WEBSOCKET_FRAMES_PER_SECOND)
#define FRAME_BURST SECONDS(5)

enum {
    OUTPUT_CAP = 8 << 10,
    FRAME_CAP = 4 + ENCRYPTED_PACKET_CAP,
    WAITING_PONG_CAP = 32,
    REASON_DIGITS = 10,
    // What one feed can complete: its own bytes, and a packet that began before.
    INBOX_CAP = WEBSOCKET_READ_CAP + FRAME_CAP
};

// Packets in order, each after its 16-bit size.
typedef struct {
    uint8_t *bytes;
    size_t start, end, capacity;
} PacketQueue;

struct WebSocket {
    wslay_event_context_ptr frames;
    WebSocketState state;
    int32_t own_reason, client_reason;
    bool close_waiting; // for the reliable packets to leave
    Micros now, pinged_at;
    Budget frame_budget;
    bool awaits_pong;

    const uint8_t *input; // during a feed
    size_t input_size;
    PacketQueue inbox, reliable;
    size_t unreliable_size; // 0 if none is waiting
    uint8_t unreliable[ENCRYPTED_PACKET_CAP];
    size_t output_start, output_end;
    uint8_t output[OUTPUT_CAP];
};

static bool queue_is_empty(const PacketQueue *queue)
{
    return queue->start == queue->end;
}

// False if it would then hold over `limit` bytes, or memory is short.
static bool queue_add(PacketQueue *queue, const uint8_t *bytes, size_t size, size_t limit)
{
    uint16_t header = (uint16_t)size;
    size_t held = queue->end - queue->start, added = sizeof header + size;
    if (held + added > limit)
        return false;
    if (queue->end + added > queue->capacity) {
        size_t capacity = 2 * (held + added) + FRAME_CAP;
        uint8_t *moved = malloc(capacity);
        if (!moved)
            return false;
        if (held > 0)
            memcpy(moved, queue->bytes + queue->start, held);
        free(queue->bytes);
        *queue = (PacketQueue){moved, 0, held, capacity};
    }
    memcpy(queue->bytes + queue->end, &header, sizeof header);
    memcpy(queue->bytes + queue->end + sizeof header, bytes, size);
    queue->end += added;
    return true;
}

// The packet stays valid until the next queue_add.
static bool queue_take(PacketQueue *queue, const uint8_t **bytes, size_t *size)
{
    if (queue_is_empty(queue))
        return false;
    uint16_t header = 0;
    memcpy(&header, queue->bytes + queue->start, sizeof header);
    *bytes = queue->bytes + queue->start + sizeof header;
    *size = header;
    queue->start += sizeof header + header;
    if (queue_is_empty(queue))
        queue->start = queue->end = 0;
    return true;
}

static void queue_close_frame(WebSocket *websocket, uint16_t status, int32_t reason)
{
    char digits[REASON_DIGITS + 2];
    int length = snprintf(digits, sizeof digits, "%d", reason);
    wslay_event_queue_close(websocket->frames, status, (const uint8_t *)digits, (size_t)length);
}

static void end(WebSocket *websocket, WebSocketState state)
{
    if (websocket->state == WEBSOCKET_OPEN)
        websocket->state = state;
    websocket->reliable.start = websocket->reliable.end = websocket->unreliable_size = 0;
    websocket->close_waiting = false;
}

static void fail(WebSocket *websocket, WebSocketState state, uint16_t status, DisconnectCause cause)
{
    end(websocket, state);
    queue_close_frame(websocket, status, (int32_t)cause);
}

// ---- What wslay calls

static ssize_t would_block(wslay_event_context_ptr frames)
{
    wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static ssize_t give_input(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags, void *owner)
{
    (void)flags;
    WebSocket *websocket = owner;
    size = size < websocket->input_size ? size : websocket->input_size;
    if (size == 0)
        return would_block(frames);
    memcpy(bytes, websocket->input, size);
    websocket->input += size;
    websocket->input_size -= size;
    return (ssize_t)size;
}

static ssize_t take_output(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                           void *owner)
{
    (void)flags;
    WebSocket *websocket = owner;
    if (size > OUTPUT_CAP - websocket->output_end)
        return would_block(frames);
    memcpy(websocket->output + websocket->output_end, bytes, size);
    websocket->output_end += size;
    return (ssize_t)size;
}

// Pings and forged packets never reach the host's own count.
static void count_frame(wslay_event_context_ptr frames,
                        const struct wslay_event_on_frame_recv_start_arg *frame, void *owner)
{
    (void)frame;
    WebSocket *websocket = owner;
    if (!budget_try_spend(&websocket->frame_budget, websocket->now, FRAME_COST, FRAME_BURST) ||
        wslay_event_get_queued_msg_count(frames) > WAITING_PONG_CAP) {
        fail(websocket, WEBSOCKET_FLOODED, WSLAY_CODE_POLICY_VIOLATION, DISCONNECT_RATE_LIMITED);
        wslay_event_shutdown_read(frames);
    }
}

// After the close frame's two bytes of status.
static int32_t read_reason(const uint8_t *body, size_t size)
{
    int64_t reason = 0;
    for (size_t at = sizeof(uint16_t); at < size; at++) {
        reason = reason * 10 + (body[at] - '0');
        if (body[at] < '0' || body[at] > '9' || reason > INT32_MAX)
            return 0;
    }
    return (int32_t)reason;
}

static void take_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
                         void *owner)
{
    (void)frames;
    WebSocket *websocket = owner;
    if (websocket->state != WEBSOCKET_OPEN || message->opcode == WSLAY_PING)
        return;
    if (message->opcode == WSLAY_PONG) {
        websocket->awaits_pong = false;
    } else if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        websocket->client_reason = read_reason(message->msg, message->msg_length);
        end(websocket, WEBSOCKET_CLOSED);
    } else if (message->opcode != WSLAY_BINARY_FRAME || message->msg_length == 0 ||
               !queue_add(&websocket->inbox, message->msg, message->msg_length, INBOX_CAP)) {
        fail(websocket, WEBSOCKET_BAD_FRAME, WSLAY_CODE_UNSUPPORTED_DATA, DISCONNECT_MALFORMED);
    }
}

// ---- Receiving

WebSocket *websocket_create(Micros now)
{
    static const struct wslay_event_callbacks CALLBACKS = {.recv_callback = give_input,
                                                           .send_callback = take_output,
                                                           .on_frame_recv_start_callback = count_frame,
                                                           .on_msg_recv_callback = take_message};
    WebSocket *websocket = calloc(1, sizeof *websocket);
    if (!websocket || wslay_event_context_server_init(&websocket->frames, &CALLBACKS, websocket) != 0) {
        free(websocket);
        return NULL;
    }
    wslay_event_config_set_max_recv_msg_length(websocket->frames, ENCRYPTED_PACKET_CAP);
    websocket->now = websocket->pinged_at = now;
    return websocket;
}

void websocket_destroy(WebSocket *websocket)
{
    if (!websocket)
        return;
    wslay_event_context_free(websocket->frames);
    free(websocket->inbox.bytes);
    free(websocket->reliable.bytes);
    free(websocket);
}

void websocket_feed(WebSocket *websocket, const uint8_t *bytes, size_t size, Micros now)
{
    if (websocket->state != WEBSOCKET_OPEN)
        return;
    assert(size <= WEBSOCKET_READ_CAP && queue_is_empty(&websocket->inbox));
    websocket->now = now;
    websocket->input = bytes;
    websocket->input_size = size;
    // Of a frame that breaks the protocol or is too long, wslay says only that it reads no more.
    if (wslay_event_recv(websocket->frames) != 0 || !wslay_event_get_read_enabled(websocket->frames))
        end(websocket, WEBSOCKET_BAD_FRAME);
    assert(websocket->input_size == 0 || websocket->state != WEBSOCKET_OPEN);
}

bool websocket_next_packet(WebSocket *websocket, const uint8_t **bytes, size_t *size)
{
    return queue_take(&websocket->inbox, bytes, size);
}

bool websocket_has_packet(const WebSocket *websocket)
{
    return !queue_is_empty(&websocket->inbox);
}

void websocket_run_timers(WebSocket *websocket, Micros now)
{
    websocket->now = now;
    Micros waited = now - websocket->pinged_at;
    if (websocket->state != WEBSOCKET_OPEN)
        return;
    if (websocket->awaits_pong && waited >= SECONDS(WEBSOCKET_DEAD_SECONDS)) {
        fail(websocket, WEBSOCKET_UNRESPONSIVE, WSLAY_CODE_GOING_AWAY, DISCONNECT_NONE);
    } else if (!websocket->awaits_pong && waited >= PING_EVERY) {
        wslay_event_queue_msg(websocket->frames, &(struct wslay_event_msg){WSLAY_PING, NULL, 0});
        websocket->awaits_pong = true;
        websocket->pinged_at = now;
    }
}

// ---- Sending

bool websocket_send(WebSocket *websocket, const uint8_t *bytes, size_t size, Delivery delivery)
{
    assert(size > 0 && size <= ENCRYPTED_PACKET_CAP);
    if (websocket->state != WEBSOCKET_OPEN)
        return true;
    if (delivery == RELIABLE) {
        if (!queue_add(&websocket->reliable, bytes, size, WEBSOCKET_RELIABLE_CAP))
            fail(websocket, WEBSOCKET_UNRESPONSIVE, WSLAY_CODE_GOING_AWAY, DISCONNECT_NONE);
        return true;
    }
    bool replaces = websocket->unreliable_size > 0;
    memcpy(websocket->unreliable, bytes, size);
    websocket->unreliable_size = size;
    return !replaces;
}

void websocket_close(WebSocket *websocket, int32_t reason)
{
    if (websocket->state != WEBSOCKET_OPEN)
        return;
    websocket->state = WEBSOCKET_CLOSED;
    websocket->own_reason = reason;
    websocket->close_waiting = true;
    websocket->unreliable_size = 0;
}

static bool unreliable_may_leave(const WebSocket *websocket)
{
    bool lagging = websocket->awaits_pong && websocket->now - websocket->pinged_at >= PONG_LATE;
    return websocket->unreliable_size > 0 && !lagging;
}

bool websocket_has_output(const WebSocket *websocket)
{
    return websocket->output_end > 0 || wslay_event_want_write(websocket->frames) ||
           !queue_is_empty(&websocket->reliable) || unreliable_may_leave(websocket) ||
           websocket->close_waiting;
}

static void write_frames(WebSocket *websocket)
{
    if (wslay_event_send(websocket->frames) != 0) {
        wslay_event_shutdown_write(websocket->frames);
        end(websocket, WEBSOCKET_CLOSED);
    }
}

static void write_packet(WebSocket *websocket, const uint8_t *bytes, size_t size)
{
    if (wslay_event_queue_msg(websocket->frames, &(struct wslay_event_msg){WSLAY_BINARY_FRAME, bytes, size}))
        fail(websocket, WEBSOCKET_CLOSED, WSLAY_CODE_INTERNAL_SERVER_ERROR, DISCONNECT_NONE);
    write_frames(websocket);
}

// Each round has room for a snapshot, so a long download does not starve them.
static void fill_output(WebSocket *websocket)
{
    write_frames(websocket);
    const uint8_t *bytes = NULL;
    size_t size = 0;
    while (websocket->output_end + 2 * (size_t)FRAME_CAP <= OUTPUT_CAP &&
           queue_take(&websocket->reliable, &bytes, &size))
        write_packet(websocket, bytes, size);
    if (unreliable_may_leave(websocket)) {
        write_packet(websocket, websocket->unreliable, websocket->unreliable_size);
        websocket->unreliable_size = 0;
    }
    if (websocket->close_waiting && queue_is_empty(&websocket->reliable)) {
        websocket->close_waiting = false;
        queue_close_frame(websocket, WSLAY_CODE_NORMAL_CLOSURE, websocket->own_reason);
        write_frames(websocket);
    }
}

size_t websocket_output(WebSocket *websocket, const uint8_t **bytes)
{
    if (websocket->output_end == 0)
        fill_output(websocket);
    *bytes = websocket->output + websocket->output_start;
    return websocket->output_end - websocket->output_start;
}

void websocket_output_sent(WebSocket *websocket, size_t size)
{
    websocket->output_start += size;
    assert(websocket->output_start <= websocket->output_end);
    if (websocket->output_start == websocket->output_end)
        websocket->output_start = websocket->output_end = 0;
}

WebSocketState websocket_state(const WebSocket *websocket)
{
    return websocket->state;
}

int32_t websocket_client_reason(const WebSocket *websocket)
{
    return websocket->client_reason;
}
