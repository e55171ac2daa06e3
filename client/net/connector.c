#include "client/net/connector.h"

#include "base/translation.h"
#include "net/secure_link.h"

#include <assert.h>
#include <stdlib.h>

// Of a longer gap between two calls of connector_receive, the rest is this program's fault.
#define LONGEST_COUNTED_GAP MILLISECONDS(250)
// A server may keep sending, and yet never send what is awaited.
#define PROGRESS_TIMEOUT SECONDS(10)

// So that no server, and no network, can keep a client trying for ever.
enum { ATTEMPT_LIMIT = 12 };

// The transport doubles its wait after each loss of a reliable packet, so after a few losses a new connection
// is quicker. It is also the only cure when a router has changed the client's source port.
static const Micros SILENCE_TIMEOUTS[] = {
    [ATTEMPT_CLOSED] = SECONDS(1),  [ATTEMPT_DIALING] = SECONDS(2), [ATTEMPT_HANDSHAKING] = SECONDS(2),
    [ATTEMPT_READY] = SECONDS(5), // the server may delay a password or a room code by 4 s
    [ATTEMPT_REPLIED] = SECONDS(2),
};

static void enter_phase(Connector *connector, AttemptPhase phase)
{
    connector->phase = phase;
    connector->since_packet = 0;
}

static bool dial(Connector *connector, Error *error)
{
    connector->attempts++;
    Link *transport = connector->dialer.dial(connector->dialer.context, &connector->address, error);
    if (!transport)
        return false;
    connector->link = secure_link_client(transport);
    if (!connector->link)
        return error_set(error, TR("out of memory"));
    enter_phase(connector, ATTEMPT_DIALING);
    return true;
}

bool connector_open(Connector *connector, const char *address, Dialer dialer, const ServerTrust *trust,
                    Error *error)
{
    *connector = (Connector){.dialer = dialer, .trust = *trust};
    return address_parse(address, &connector->address, error) && dial(connector, error);
}

void connector_close(Connector *connector)
{
    if (connector->link)
        connector->link->destroy(connector->link);
    connector->link = NULL;
    connector->since_progress = 0;
    enter_phase(connector, ATTEMPT_CLOSED);
}

void connector_close_with_reason(Connector *connector, int32_t reason)
{
    if (connector->phase >= ATTEMPT_READY) {
        connector->link->disconnect(connector->link, 0, reason);
        connector->link->flush(connector->link);
    }
    connector_close(connector);
}

void connector_redial(Connector *connector)
{
    connector_close(connector);
    // If this fails the attempt stays closed, and times out like any other.
    dial(connector, &(Error){""});
}

bool connector_retry(Connector *connector, JoinError *error)
{
    if (connector->answered && connector->attempts < ATTEMPT_LIMIT) {
        connector_redial(connector);
        return true;
    }
    *error = connector->answered ? join_error_unstable(&connector->address)
                                 : join_error_no_answer(&connector->address);
    return false;
}

Micros connector_receive(Connector *connector, Micros now)
{
    Micros gap = connector->has_time ? now - connector->now : 0;
    gap = gap < LONGEST_COUNTED_GAP ? gap : LONGEST_COUNTED_GAP;
    connector->has_time = true;
    connector->now = now;
    connector->since_packet += gap;
    connector->since_progress += gap;
    if (connector->link)
        connector->link->receive(connector->link);
    return gap;
}

static bool trusts_key(const Connector *connector, const Fingerprint *key, JoinError *error)
{
    if (!connector->server_key.text[0])
        return server_trust_check(&connector->trust, &connector->address, key, error);
    if (fingerprint_matches(key, connector->server_key.text))
        return true;
    *error = join_error_key_changed(&connector->address, &connector->server_key, key);
    return false;
}

static void on_handshake(Connector *connector, ConnectorEvent *event)
{
    Fingerprint key = secure_link_server_key(connector->link);
    if (!trusts_key(connector, &key, &event->error)) {
        event->kind = CONNECTOR_FAILED;
        connector_close(connector);
        return;
    }
    event->kind = CONNECTOR_READY;
    connector->server_key = key;
    enter_phase(connector, ATTEMPT_READY);
}

static void on_packet(Connector *connector, const LinkEvent *packet, ConnectorEvent *event)
{
    connector->bytes_received += (int64_t)packet->size;
    event->authentic = connector->phase >= ATTEMPT_READY;
    event->body = reader_on(packet->bytes, packet->size);
    event->message = packet_kind(&event->body);
    if (event->message != SERVER_DISCONNECT) {
        assert(event->authentic); // a secure link passes on nothing else before its handshake
        event->kind = CONNECTOR_MESSAGE;
        enter_phase(connector, ATTEMPT_REPLIED);
    } else if (disconnect_read(&event->body, &event->disconnect)) {
        event->kind = CONNECTOR_DISCONNECTED;
        connector_close(connector);
    } else {
        event->kind = CONNECTOR_FAILED;
        event->error = join_error_malformed(&connector->address);
    }
}

// False if there is nothing for the owner in it.
static bool translate(Connector *connector, const LinkEvent *from, ConnectorEvent *event)
{
    switch (from->kind) {
    case LINK_OPENED:
        on_handshake(connector, event);
        break;
    case LINK_PACKET:
        on_packet(connector, from, event);
        break;
    case LINK_CLOSED:
        event->kind = CONNECTOR_DISCONNECTED;
        event->disconnect = (Disconnect){.cause = abs(from->reason)};
        event->authentic = false;
        connector_close(connector);
        break;
    case LINK_LOOKING_UP: // a slow name server is not a silent game server
        connector->since_packet = connector->since_progress = 0;
        return false;
    case LINK_LOOKUP_FAILED:
        connector_close(connector);
        event->kind = CONNECTOR_FAILED;
        event->error = join_error_lookup_failed(&connector->address, (IpLookupResult)from->reason);
        // A name that has worked before fails only because the network is down.
        return !connector->answered;
    }
    return true;
}

// A secure link reports nothing when its transport connects, but it sends its hello then.
static void notice_transport_connected(Connector *connector)
{
    if (connector->phase == ATTEMPT_DIALING && secure_link_stats(connector->link)->packets_out > 0) {
        connector->answered = true;
        enter_phase(connector, ATTEMPT_HANDSHAKING);
    }
}

bool connector_next(Connector *connector, ConnectorEvent *event)
{
    while (connector->link) {
        LinkEvent from;
        bool any = connector->link->next(connector->link, &from);
        notice_transport_connected(connector);
        if (!any)
            break;
        if (translate(connector, &from, event))
            return true;
    }
    return false;
}

void connector_on_progress(Connector *connector)
{
    connector->since_progress = 0;
}

bool connector_timed_out(const Connector *connector)
{
    if (!connector->answered)
        return connector->since_packet >= SECONDS(NO_ANSWER_SECONDS);
    return connector->since_packet >= SILENCE_TIMEOUTS[connector->phase] ||
           connector->since_progress >= PROGRESS_TIMEOUT;
}

void connector_send(Connector *connector, const Packet *packet, Delivery delivery)
{
    assert(connector->phase >= ATTEMPT_READY);
    connector->bytes_sent += (int64_t)packet->size;
    packet_send(packet, connector->link, 0, delivery);
    connector->link->flush(connector->link);
}

PasswordProof connector_password_proof(const Connector *connector)
{
    assert(connector->phase >= ATTEMPT_READY);
    PasswordProof proof = {.given = connector->trust.password[0] != '\0'};
    if (proof.given)
        secure_link_prove_password(connector->link, 0, connector->trust.password, proof.bytes);
    return proof;
}

void connector_wait(Connector *connector, Micros longest)
{
    assert(connector->phase >= ATTEMPT_READY);
    link_wait(connector->link, longest);
}
