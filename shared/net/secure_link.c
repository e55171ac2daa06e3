#include "net/secure_link.h"

#include "net/messages.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

// Each costs three curve multiplications, so a burst of clients is answered over several ticks.
enum { ANSWERS_PER_FLUSH = 16 };

typedef enum {
    CHANNEL_NONE,
    CHANNEL_OPEN,       // waiting for the other end's half of the handshake
    CHANNEL_UNANSWERED, // a server has the hello, and has yet to answer it
    CHANNEL_ENCRYPTED
} ChannelState;

// One for each peer.
typedef struct {
    ChannelState state;
    union {
        SecureSession session;
        uint8_t hello[HELLO_SIZE]; // while it waits for its answer
    };
} Channel;

typedef struct {
    LinkWrapper wrapper;
    bool is_server;
    KeyPair key; // a server's long-term one, or a client's ephemeral one
    uint8_t server_key[KEY_SIZE];
    int32_t unanswered_count;
    Peer next_answered;
    SecureLinkStats stats;
    uint8_t decrypted[PACKET_CAP];
    Channel channels[];
} SecureLink;

static void send_raw(SecureLink *secure, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    secure->stats.packets_out++;
    secure->stats.bytes_out += (int64_t)size;
    secure->wrapper.inner->send(secure->wrapper.inner, peer, bytes, size, delivery);
}

static void reset_channel(SecureLink *secure, Peer peer)
{
    secure->unanswered_count -= secure->channels[peer].state == CHANNEL_UNANSWERED;
    sodium_memzero(&secure->channels[peer], sizeof(Channel));
}

static void secure_disconnect(Link *link, Peer peer, int32_t reason)
{
    SecureLink *secure = (SecureLink *)link;
    if (secure->is_server && secure->channels[peer].state != CHANNEL_ENCRYPTED) {
        Packet packet;
        disconnect_write(&packet, (Disconnect){reason, PROTOCOL_VERSION});
        send_raw(secure, peer, packet.bytes, packet.size, RELIABLE);
    }
    reset_channel(secure, peer);
    secure->wrapper.inner->disconnect(secure->wrapper.inner, peer, reason);
}

// This and the handlers below may rewrite the event, and are true if it should go to the link's owner.
static bool refuse(SecureLink *secure, LinkEvent *event, DisconnectCause cause)
{
    secure_disconnect(&secure->wrapper.link, event->peer, (int32_t)cause);
    *event = (LinkEvent){.kind = LINK_CLOSED, .peer = event->peer, .reason = -(int32_t)cause};
    return true;
}

static bool handle_hello(SecureLink *secure, LinkEvent *event)
{
    Channel *channel = &secure->channels[event->peer];
    BitReader in = reader_on(event->bytes, event->size);
    bool is_hello = packet_kind(&in) == CLIENT_JOIN;
    uint32_t version = reader_bits(&in, VERSION_BITS);
    if (is_hello && !in.failed && version != PROTOCOL_VERSION)
        return refuse(secure, event, DISCONNECT_VERSION_MISMATCH);
    if (!is_hello || event->size != HELLO_SIZE || channel->state == CHANNEL_UNANSWERED)
        return refuse(secure, event, DISCONNECT_MALFORMED);
    memcpy(channel->hello, event->bytes, HELLO_SIZE);
    channel->state = CHANNEL_UNANSWERED;
    secure->unanswered_count++;
    return false;
}

static bool handle_answer(SecureLink *secure, LinkEvent *event)
{
    BitReader in = reader_on(event->bytes, event->size);
    if (packet_kind(&in) == SERVER_DISCONNECT)
        return true;
    if (!secure_session_accept(&secure->channels[0].session, &secure->key, event->bytes, event->size,
                               secure->server_key))
        return refuse(secure, event, DISCONNECT_TAMPERED);
    secure->channels[0].state = CHANNEL_ENCRYPTED;
    *event = (LinkEvent){.kind = LINK_OPENED};
    return true;
}

static bool handle_encrypted(SecureLink *secure, LinkEvent *event)
{
    DecryptResult result = secure_session_decrypt(&secure->channels[event->peer].session, event->bytes,
                                                  event->size, secure->decrypted);
    secure->stats.forged += result == DECRYPT_FORGED;
    secure->stats.replayed += result == DECRYPT_REPLAYED;
    if (result == DECRYPT_GAP)
        return refuse(secure, event, DISCONNECT_TAMPERED);
    event->bytes = secure->decrypted;
    event->size -= ENCRYPTION_OVERHEAD;
    return result == DECRYPT_OK;
}

static bool handle_opened(SecureLink *secure, Peer peer)
{
    reset_channel(secure, peer);
    secure->channels[peer].state = CHANNEL_OPEN;
    if (secure->is_server)
        return true;
    uint8_t hello[HELLO_SIZE];
    secure_session_hello(&secure->key, hello);
    send_raw(secure, peer, hello, sizeof hello, RELIABLE);
    secure->wrapper.inner->flush(secure->wrapper.inner);
    return false;
}

static bool handle_event(SecureLink *secure, LinkEvent *event)
{
    if (event->kind == LINK_OPENED)
        return handle_opened(secure, event->peer);
    if (event->kind != LINK_PACKET) {
        reset_channel(secure, event->peer);
        event->reason = max_i32(event->reason, 0);
        return true;
    }
    secure->stats.packets_in++;
    secure->stats.bytes_in += (int64_t)event->size;
    ChannelState state = secure->channels[event->peer].state;
    if (state == CHANNEL_ENCRYPTED)
        return handle_encrypted(secure, event);
    return state != CHANNEL_NONE &&
           (secure->is_server ? handle_hello(secure, event) : handle_answer(secure, event));
}

static bool secure_next(Link *link, LinkEvent *event)
{
    SecureLink *secure = (SecureLink *)link;
    while (secure->wrapper.inner->next(secure->wrapper.inner, event)) {
        if (handle_event(secure, event))
            return true;
    }
    return false;
}

static void secure_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    SecureLink *secure = (SecureLink *)link;
    assert(size <= PACKET_CAP);
    uint8_t encrypted[PACKET_CAP + ENCRYPTION_OVERHEAD];
    if (secure->channels[peer].state == CHANNEL_ENCRYPTED)
        send_raw(secure, peer, encrypted,
                 secure_session_encrypt(&secure->channels[peer].session, bytes, size, delivery, encrypted),
                 delivery);
}

// A hello with an invalid key gets no answer, and times out like any unfinished handshake.
static void answer_next(SecureLink *secure)
{
    do
        secure->next_answered = (secure->next_answered + 1) % secure->wrapper.link.peer_cap;
    while (secure->channels[secure->next_answered].state != CHANNEL_UNANSWERED);
    Channel *channel = &secure->channels[secure->next_answered];
    SecureSession session;
    uint8_t answer[ANSWER_SIZE];
    secure->unanswered_count--;
    channel->state = secure_session_answer(&session, &secure->key, channel->hello, answer) ? CHANNEL_ENCRYPTED
                                                                                           : CHANNEL_NONE;
    if (channel->state != CHANNEL_ENCRYPTED)
        return;
    channel->session = session;
    sodium_memzero(&session, sizeof session);
    send_raw(secure, secure->next_answered, answer, sizeof answer, RELIABLE);
}

static void secure_flush(Link *link)
{
    SecureLink *secure = (SecureLink *)link;
    secure->wrapper.inner->flush(secure->wrapper.inner);
    if (secure->unanswered_count == 0)
        return;
    for (int i = 0; i < ANSWERS_PER_FLUSH && secure->unanswered_count > 0; i++)
        answer_next(secure);
    secure->wrapper.inner->flush(secure->wrapper.inner);
}

static void secure_watch(Link *link, WaitSet *set)
{
    SecureLink *secure = (SecureLink *)link;
    set->ready |= secure->unanswered_count > 0;
    secure->wrapper.inner->watch(secure->wrapper.inner, set);
}

static size_t allocation_size(int32_t peer_cap)
{
    return sizeof(SecureLink) + (size_t)peer_cap * sizeof(Channel);
}

static void secure_destroy(Link *link)
{
    SecureLink *secure = (SecureLink *)link;
    secure->wrapper.inner->destroy(secure->wrapper.inner);
    sodium_memzero(secure, allocation_size(link->peer_cap));
    free(secure);
}

Link *secure_link_client(Link *inner)
{
    SecureLink *secure = calloc(1, allocation_size(inner->peer_cap));
    if (!secure) {
        inner->destroy(inner);
        return NULL;
    }
    secure->wrapper = link_wrap(inner, secure_destroy);
    Link *link = &secure->wrapper.link;
    link->next = secure_next;
    link->send = secure_send;
    link->flush = secure_flush;
    link->disconnect = secure_disconnect;
    link->watch = secure_watch;
    return link;
}

Link *secure_link_server(Link *inner, const KeyPair *key)
{
    SecureLink *secure = (SecureLink *)secure_link_client(inner);
    if (!secure)
        return NULL;
    secure->is_server = true;
    secure->key = *key;
    return &secure->wrapper.link;
}

Fingerprint secure_link_server_key(const Link *link)
{
    return key_fingerprint(((const SecureLink *)link)->server_key);
}

void secure_link_prove_password(const Link *link, Peer peer, const char *password, uint8_t proof[PROOF_SIZE])
{
    secure_session_prove_password(&((const SecureLink *)link)->channels[peer].session, password, proof);
}

const SecureLinkStats *secure_link_stats(const Link *link)
{
    return &((const SecureLink *)link)->stats;
}
