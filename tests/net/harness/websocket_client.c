#include "harness/websocket_client.h"

#include "base/tcp.h"
#include "base/text.h"

#include <assert.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

static const char REQUEST[] =
    "GET /ws HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";

typedef enum { CONNECTING, UPGRADING, OPEN, CLOSED } State;

typedef struct {
    Link link;
    Socket socket;
    State state;
    char head[1024];
    wslay_event_context_ptr frames;
    bool has_event, drained;
    LinkEvent event;
    uint8_t packet[ENCRYPTED_PACKET_CAP];
    size_t output_size;
    uint8_t output[1 << 16];
} Client;

static void report(Client *client, LinkEvent event, State state)
{
    client->event = event;
    client->has_event = true;
    client->state = state;
}

// A byte at a time, so that wslay stops after each message.
static ssize_t give_input(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags, void *owner)
{
    (void)size, (void)flags;
    Client *client = owner;
    int32_t read = client->has_event ? 0 : tcp_receive(client->socket, bytes, 1);
    if (read == TCP_ENDED)
        report(client, (LinkEvent){.kind = LINK_CLOSED}, CLOSED);
    client->drained = read <= 0;
    if (read <= 0)
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return read <= 0 ? -1 : read;
}

static ssize_t take_output(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                           void *owner)
{
    (void)flags;
    Client *client = owner;
    if (size > sizeof client->output - client->output_size) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(client->output + client->output_size, bytes, size);
    client->output_size += size;
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, void *owner)
{
    (void)frames, (void)owner;
    memset(bytes, 0x5A, size);
    return 0;
}

static void take_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
                         void *owner)
{
    (void)frames;
    Client *client = owner;
    assert(message->msg_length <= sizeof client->packet);
    if (message->opcode == WSLAY_BINARY_FRAME) {
        memcpy(client->packet, message->msg, message->msg_length);
        report(client, (LinkEvent){.kind = LINK_PACKET, .bytes = client->packet, .size = message->msg_length},
               OPEN);
    } else if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        char reason[16] = "";
        if (message->msg_length > 2)
            snprintf(reason, sizeof reason, "%.*s", (int)message->msg_length - 2, message->msg + 2);
        report(client, (LinkEvent){.kind = LINK_CLOSED, .reason = (int32_t)strtol(reason, NULL, 10)}, CLOSED);
    }
}

static void client_flush(Link *link)
{
    Client *client = (Client *)link;
    wslay_event_send(client->frames);
    int32_t sent = client->output_size ? tcp_send(client->socket, client->output, client->output_size) : 0;
    if (sent <= 0)
        return;
    client->output_size -= (size_t)sent;
    memmove(client->output, client->output + sent, client->output_size);
}

static void shake_hands(Client *client)
{
    if (client->state == CONNECTING &&
        tcp_send(client->socket, (const uint8_t *)REQUEST, strlen(REQUEST)) > 0)
        client->state = UPGRADING;
    for (size_t used = strlen(client->head); client->state == UPGRADING; used++) {
        assert(used + 1 < sizeof client->head);
        int32_t read = tcp_receive(client->socket, (uint8_t *)client->head + used, 1);
        if (read == 0)
            return;
        bool whole = text_ends_with(client->head, "\r\n\r\n");
        if (whole && strstr(client->head, " 101 "))
            report(client, (LinkEvent){.kind = LINK_OPENED}, OPEN);
        else if (whole || read == TCP_ENDED)
            report(client, (LinkEvent){.kind = LINK_CLOSED}, CLOSED);
    }
}

static bool client_next(Link *link, LinkEvent *event)
{
    Client *client = (Client *)link;
    client->drained = false;
    while (client->state == OPEN && !client->has_event && !client->drained &&
           wslay_event_want_read(client->frames))
        wslay_event_recv(client->frames);
    client_flush(link);
    bool any = client->has_event;
    *event = client->event;
    client->has_event = false;
    return any;
}

static void client_receive(Link *link)
{
    shake_hands((Client *)link);
}

static void client_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    (void)peer, (void)delivery;
    wslay_event_queue_msg(((Client *)link)->frames,
                          &(struct wslay_event_msg){WSLAY_BINARY_FRAME, bytes, size});
}

static void client_disconnect(Link *link, Peer peer, int32_t reason)
{
    (void)peer;
    Client *client = (Client *)link;
    char digits[16];
    int length = snprintf(digits, sizeof digits, "%d", reason);
    client_flush(link);
    wslay_event_queue_close(client->frames, WSLAY_CODE_NORMAL_CLOSURE, (const uint8_t *)digits,
                            (size_t)length);
    client->state = CLOSED;
}

static bool client_busy(Link *link)
{
    return ((Client *)link)->state != CLOSED;
}

static void client_watch(Link *link, WaitSet *set)
{
    wait_set_add(set, ((Client *)link)->socket);
}

static void client_destroy(Link *link)
{
    Client *client = (Client *)link;
    wslay_event_context_free(client->frames);
    socket_close(client->socket);
    free(client);
}

Link *websocket_client_connect(uint32_t ip, int32_t port)
{
    static const struct wslay_event_callbacks CALLBACKS = {.recv_callback = give_input,
                                                           .send_callback = take_output,
                                                           .genmask_callback = make_mask,
                                                           .on_msg_recv_callback = take_message};
    Client *client = calloc(1, sizeof *client);
    assert(client);
    client->link = (Link){client_receive, client_next,       client_send,
                          client_flush,   client_disconnect, client_busy,
                          client_watch,   client_destroy,    1};
    client->socket = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    int failed = wslay_event_context_client_init(&client->frames, &CALLBACKS, client);
    assert(client->socket != NO_SOCKET && !failed);
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    struct sockaddr_in server = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {ip}};
    // It goes on in the background. A failure shows as a server that never answers.
    (void)connect(client->socket, (struct sockaddr *)&server, sizeof server);
    return &client->link;
}
