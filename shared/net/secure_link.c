#include "net/secure_link.h"

#include "net/messages.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

// Each costs three curve multiplications, so a crowd is answered over several ticks.
enum { ANSWERS_PER_FLUSH = 16 };

// CHANNEL_GREETED is a server's: it has the hello, and has yet to answer.
typedef enum { CHANNEL_NONE, CHANNEL_OPEN, CHANNEL_GREETED, CHANNEL_SEALED } ChannelState;

// One for each peer.
typedef struct {
    ChannelState state;
    union {
        SecureSession session;
        uint8_t hello[HELLO_SIZE]; // while it waits for its answer
    };
} Channel;

typedef struct {
    Link link;
    Link *inner;
    bool serving;
    KeyPair key; // a server's lasting one, or a client's ephemeral one
    uint8_t server_key[KEY_SIZE];
    int32_t greeted_count;
    Peer next_answered;
    SecureLinkStats figures;
    uint8_t unsealed[PACKET_CAP];
    Channel channels[];
} SecureLink;

static void send_as_is(SecureLink *secure, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    secure->figures.packets_out++;
    secure->figures.bytes_out += (int64_t)size;
    secure->inner->send(secure->inner, peer, bytes, size, delivery);
}

static void forget_channel(SecureLink *secure, Peer peer)
{
    secure->greeted_count -= secure->channels[peer].state == CHANNEL_GREETED;
    sodium_memzero(&secure->channels[peer], sizeof(Channel));
}

static void seal_hang_up(Link *link, Peer peer, int32_t reason)
{
    SecureLink *secure = (SecureLink *)link;
    if (secure->serving && secure->channels[peer].state != CHANNEL_SEALED) {
        Packet packet;
        disconnect_write(&packet, (Disconnect){reason, PROTOCOL_VERSION});
        send_as_is(secure, peer, packet.bytes, packet.size, RELIABLE);
    }
    forget_channel(secure, peer);
    secure->inner->disconnect(secure->inner, peer, reason);
}

// The hear functions are true if the event, as they leave it, is for the link's owner.
static bool refuse(SecureLink *secure, LinkEvent *event, DisconnectCause cause)
{
    seal_hang_up(&secure->link, event->peer, (int32_t)cause);
    *event = (LinkEvent){.kind = LINK_CLOSED, .peer = event->peer, .reason = -(int32_t)cause};
    return true;
}

static bool hear_hello(SecureLink *secure, LinkEvent *event)
{
    Channel *channel = &secure->channels[event->peer];
    BitReader in = reader_on(event->bytes, event->size);
    bool greeting = packet_kind(&in) == CLIENT_JOIN;
    uint32_t version = reader_bits(&in, VERSION_BITS);
    if (greeting && !in.failed && version != PROTOCOL_VERSION)
        return refuse(secure, event, DISCONNECT_VERSION_MISMATCH);
    if (!greeting || event->size != HELLO_SIZE || channel->state == CHANNEL_GREETED)
        return refuse(secure, event, DISCONNECT_MALFORMED);
    memcpy(channel->hello, event->bytes, HELLO_SIZE);
    channel->state = CHANNEL_GREETED;
    secure->greeted_count++;
    return false;
}

static bool hear_answer(SecureLink *secure, LinkEvent *event)
{
    BitReader in = reader_on(event->bytes, event->size);
    if (packet_kind(&in) == SERVER_DISCONNECT)
        return true;
    if (!secure_session_accept(&secure->channels[0].session, &secure->key, event->bytes, event->size,
                               secure->server_key))
        return refuse(secure, event, DISCONNECT_TAMPERED);
    secure->channels[0].state = CHANNEL_SEALED;
    *event = (LinkEvent){.kind = LINK_OPENED};
    return true;
}

static bool hear_sealed(SecureLink *secure, LinkEvent *event)
{
    DecryptResult result = secure_session_decrypt(&secure->channels[event->peer].session, event->bytes,
                                                  event->size, secure->unsealed);
    secure->figures.forged += result == DECRYPT_FORGED;
    secure->figures.replayed += result == DECRYPT_REPLAYED;
    if (result == DECRYPT_GAP)
        return refuse(secure, event, DISCONNECT_TAMPERED);
    event->bytes = secure->unsealed;
    event->size -= ENCRYPTION_OVERHEAD;
    return result == DECRYPT_OK;
}

static bool hear_opening(SecureLink *secure, Peer peer)
{
    forget_channel(secure, peer);
    secure->channels[peer].state = CHANNEL_OPEN;
    if (secure->serving)
        return true;
    uint8_t hello[HELLO_SIZE];
    secure_session_hello(&secure->key, hello);
    send_as_is(secure, peer, hello, sizeof hello, RELIABLE);
    secure->inner->flush(secure->inner);
    return false;
}

static bool hear(SecureLink *secure, LinkEvent *event)
{
    if (event->kind == LINK_OPENED)
        return hear_opening(secure, event->peer);
    if (event->kind != LINK_PACKET) {
        forget_channel(secure, event->peer);
        event->reason = max_i32(event->reason, 0);
        return true;
    }
    secure->figures.packets_in++;
    secure->figures.bytes_in += (int64_t)event->size;
    ChannelState state = secure->channels[event->peer].state;
    if (state == CHANNEL_SEALED)
        return hear_sealed(secure, event);
    return state != CHANNEL_NONE &&
           (secure->serving ? hear_hello(secure, event) : hear_answer(secure, event));
}

static bool seal_next(Link *link, LinkEvent *event)
{
    SecureLink *secure = (SecureLink *)link;
    while (secure->inner->next(secure->inner, event)) {
        if (hear(secure, event))
            return true;
    }
    return false;
}

static void seal_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    SecureLink *secure = (SecureLink *)link;
    assert(size <= PACKET_CAP);
    uint8_t sealed[PACKET_CAP + ENCRYPTION_OVERHEAD];
    if (secure->channels[peer].state == CHANNEL_SEALED)
        send_as_is(secure, peer, sealed,
                   secure_session_encrypt(&secure->channels[peer].session, bytes, size, delivery, sealed),
                   delivery);
}

// A hello with a key that is no key gets no answer, and runs out of time like any unfinished handshake.
static void answer_next(SecureLink *secure)
{
    do
        secure->next_answered = (secure->next_answered + 1) % secure->link.peer_cap;
    while (secure->channels[secure->next_answered].state != CHANNEL_GREETED);
    Channel *channel = &secure->channels[secure->next_answered];
    SecureSession session;
    uint8_t answer[ANSWER_SIZE];
    secure->greeted_count--;
    channel->state =
        secure_session_answer(&session, &secure->key, channel->hello, answer) ? CHANNEL_SEALED : CHANNEL_NONE;
    if (channel->state != CHANNEL_SEALED)
        return;
    channel->session = session;
    sodium_memzero(&session, sizeof session);
    send_as_is(secure, secure->next_answered, answer, sizeof answer, RELIABLE);
}

static void seal_flush(Link *link)
{
    SecureLink *secure = (SecureLink *)link;
    secure->inner->flush(secure->inner);
    if (secure->greeted_count == 0)
        return;
    for (int i = 0; i < ANSWERS_PER_FLUSH && secure->greeted_count > 0; i++)
        answer_next(secure);
    secure->inner->flush(secure->inner);
}

static void seal_receive(Link *link)
{
    Link *inner = ((SecureLink *)link)->inner;
    inner->receive(inner);
}

static bool seal_busy(Link *link)
{
    Link *inner = ((SecureLink *)link)->inner;
    return inner->busy(inner);
}

static void seal_wait(Link *link, Micros longest)
{
    SecureLink *secure = (SecureLink *)link;
    if (secure->greeted_count == 0)
        secure->inner->wait(secure->inner, longest);
}

static size_t seal_bytes(int32_t peer_cap)
{
    return sizeof(SecureLink) + (size_t)peer_cap * sizeof(Channel);
}

static void seal_destroy(Link *link)
{
    SecureLink *secure = (SecureLink *)link;
    secure->inner->destroy(secure->inner);
    sodium_memzero(secure, seal_bytes(link->peer_cap));
    free(secure);
}

Link *secure_link_client(Link *inner)
{
    SecureLink *secure = calloc(1, seal_bytes(inner->peer_cap));
    if (!secure) {
        inner->destroy(inner);
        return NULL;
    }
    secure->link = (Link){seal_receive, seal_next, seal_send,    seal_flush,     seal_hang_up,
                          seal_busy,    seal_wait, seal_destroy, inner->peer_cap};
    secure->inner = inner;
    return &secure->link;
}

Link *secure_link_server(Link *inner, const KeyPair *key)
{
    SecureLink *secure = (SecureLink *)secure_link_client(inner);
    if (!secure)
        return NULL;
    secure->serving = true;
    secure->key = *key;
    return &secure->link;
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
    return &((const SecureLink *)link)->figures;
}
