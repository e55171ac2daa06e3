#include "net/seal.h"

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
        Session session;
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
    SealFigures figures;
    uint8_t unsealed[PACKET_CAP];
    Channel channels[];
} Seal;

static void send_as_is(Seal *seal, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    seal->figures.packets_out++;
    seal->figures.bytes_out += (int64_t)size;
    seal->inner->send(seal->inner, peer, bytes, size, delivery);
}

static void forget_channel(Seal *seal, Peer peer)
{
    seal->greeted_count -= seal->channels[peer].state == CHANNEL_GREETED;
    sodium_memzero(&seal->channels[peer], sizeof(Channel));
}

static void seal_hang_up(Link *link, Peer peer, int32_t reason)
{
    Seal *seal = (Seal *)link;
    if (seal->serving && seal->channels[peer].state != CHANNEL_SEALED) {
        Packet packet;
        farewell_write(&packet, (Farewell){reason, PROTOCOL_VERSION});
        send_as_is(seal, peer, packet.bytes, packet.size, DELIVERY_CERTAIN);
    }
    forget_channel(seal, peer);
    seal->inner->hang_up(seal->inner, peer, reason);
}

// The hear functions are true if the event, as they leave it, is for the link's owner.
static bool refuse(Seal *seal, LinkEvent *event, FarewellCause cause)
{
    seal_hang_up(&seal->link, event->peer, (int32_t)cause);
    *event = (LinkEvent){.kind = LINK_CLOSED, .peer = event->peer, .reason = -(int32_t)cause};
    return true;
}

static bool hear_hello(Seal *seal, LinkEvent *event)
{
    Channel *channel = &seal->channels[event->peer];
    Reader in = reader_on(event->bytes, event->size);
    bool greeting = packet_kind(&in) == CLIENT_JOIN;
    uint32_t version = reader_bits(&in, VERSION_BITS);
    if (greeting && !in.failed && version != PROTOCOL_VERSION)
        return refuse(seal, event, FAREWELL_OTHER_VERSION);
    if (!greeting || event->size != HELLO_SIZE || channel->state == CHANNEL_GREETED)
        return refuse(seal, event, FAREWELL_MALFORMED);
    memcpy(channel->hello, event->bytes, HELLO_SIZE);
    channel->state = CHANNEL_GREETED;
    seal->greeted_count++;
    return false;
}

static bool hear_answer(Seal *seal, LinkEvent *event)
{
    Reader in = reader_on(event->bytes, event->size);
    if (packet_kind(&in) == SERVER_FAREWELL)
        return true;
    if (!session_accept(&seal->channels[0].session, &seal->key, event->bytes, event->size, seal->server_key))
        return refuse(seal, event, FAREWELL_TAMPERED);
    seal->channels[0].state = CHANNEL_SEALED;
    *event = (LinkEvent){.kind = LINK_OPENED};
    return true;
}

static bool hear_sealed(Seal *seal, LinkEvent *event)
{
    Unsealing result =
        session_unseal(&seal->channels[event->peer].session, event->bytes, event->size, seal->unsealed);
    seal->figures.forged += result == UNSEAL_FORGED;
    seal->figures.repeated += result == UNSEAL_REPEATED;
    if (result == UNSEAL_GAP)
        return refuse(seal, event, FAREWELL_TAMPERED);
    event->bytes = seal->unsealed;
    event->size -= SEAL_SIZE;
    return result == UNSEALED;
}

static bool hear_opening(Seal *seal, Peer peer)
{
    forget_channel(seal, peer);
    seal->channels[peer].state = CHANNEL_OPEN;
    if (seal->serving)
        return true;
    uint8_t hello[HELLO_SIZE];
    session_hello(&seal->key, hello);
    send_as_is(seal, peer, hello, sizeof hello, DELIVERY_CERTAIN);
    seal->inner->flush(seal->inner);
    return false;
}

static bool hear(Seal *seal, LinkEvent *event)
{
    if (event->kind == LINK_OPENED)
        return hear_opening(seal, event->peer);
    if (event->kind != LINK_PACKET) {
        forget_channel(seal, event->peer);
        event->reason = max_i32(event->reason, 0);
        return true;
    }
    seal->figures.packets_in++;
    seal->figures.bytes_in += (int64_t)event->size;
    ChannelState state = seal->channels[event->peer].state;
    if (state == CHANNEL_SEALED)
        return hear_sealed(seal, event);
    return state != CHANNEL_NONE && (seal->serving ? hear_hello(seal, event) : hear_answer(seal, event));
}

static bool seal_next(Link *link, LinkEvent *event)
{
    Seal *seal = (Seal *)link;
    while (seal->inner->next(seal->inner, event)) {
        if (hear(seal, event))
            return true;
    }
    return false;
}

static void seal_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    Seal *seal = (Seal *)link;
    assert(size <= PACKET_CAP);
    uint8_t sealed[PACKET_CAP + SEAL_SIZE];
    if (seal->channels[peer].state == CHANNEL_SEALED)
        send_as_is(seal, peer, sealed,
                   session_seal(&seal->channels[peer].session, bytes, size, delivery, sealed), delivery);
}

// A hello with a key that is no key gets no answer, and runs out of time like any unfinished handshake.
static void answer_next(Seal *seal)
{
    do
        seal->next_answered = (seal->next_answered + 1) % seal->link.peer_cap;
    while (seal->channels[seal->next_answered].state != CHANNEL_GREETED);
    Channel *channel = &seal->channels[seal->next_answered];
    Session session;
    uint8_t answer[ANSWER_SIZE];
    seal->greeted_count--;
    channel->state =
        session_answer(&session, &seal->key, channel->hello, answer) ? CHANNEL_SEALED : CHANNEL_NONE;
    if (channel->state != CHANNEL_SEALED)
        return;
    channel->session = session;
    sodium_memzero(&session, sizeof session);
    send_as_is(seal, seal->next_answered, answer, sizeof answer, DELIVERY_CERTAIN);
}

static void seal_flush(Link *link)
{
    Seal *seal = (Seal *)link;
    seal->inner->flush(seal->inner);
    if (seal->greeted_count == 0)
        return;
    for (int i = 0; i < ANSWERS_PER_FLUSH && seal->greeted_count > 0; i++)
        answer_next(seal);
    seal->inner->flush(seal->inner);
}

static void seal_receive(Link *link)
{
    Link *inner = ((Seal *)link)->inner;
    inner->receive(inner);
}

static bool seal_busy(Link *link)
{
    Link *inner = ((Seal *)link)->inner;
    return inner->busy(inner);
}

static void seal_wait(Link *link, Micros longest)
{
    Seal *seal = (Seal *)link;
    if (seal->greeted_count == 0)
        seal->inner->wait(seal->inner, longest);
}

static size_t seal_bytes(int32_t peer_cap)
{
    return sizeof(Seal) + (size_t)peer_cap * sizeof(Channel);
}

static void seal_destroy(Link *link)
{
    Seal *seal = (Seal *)link;
    seal->inner->destroy(seal->inner);
    sodium_memzero(seal, seal_bytes(link->peer_cap));
    free(seal);
}

Link *seal_calling(Link *inner)
{
    Seal *seal = calloc(1, seal_bytes(inner->peer_cap));
    if (!seal) {
        inner->destroy(inner);
        return NULL;
    }
    seal->link = (Link){seal_receive, seal_next, seal_send,    seal_flush,     seal_hang_up,
                        seal_busy,    seal_wait, seal_destroy, inner->peer_cap};
    seal->inner = inner;
    return &seal->link;
}

Link *seal_serving(Link *inner, const KeyPair *key)
{
    Seal *seal = (Seal *)seal_calling(inner);
    if (!seal)
        return NULL;
    seal->serving = true;
    seal->key = *key;
    return &seal->link;
}

Fingerprint seal_server_key(const Link *link)
{
    return key_fingerprint(((const Seal *)link)->server_key);
}

void seal_prove(const Link *link, Peer peer, const char *password, uint8_t proof[PROOF_SIZE])
{
    session_prove(&((const Seal *)link)->channels[peer].session, password, proof);
}

const SealFigures *seal_figures(const Link *link)
{
    return &((const Seal *)link)->figures;
}
