// Gets an encrypted connection to one server, and another whenever that one fails: it dials, checks the
// server's key, and times the server's silences. Joining a room and asking for a room list are built on it.
#pragma once

#include "client/net/server_trust.h"
#include "net/address.h"
#include "net/messages.h"

// How far the current attempt has got.
typedef enum {
    ATTEMPT_CLOSED, // there is no link
    ATTEMPT_DIALING,
    ATTEMPT_HANDSHAKING,
    ATTEMPT_READY, // encrypted, to a trusted server: messages can be sent
    ATTEMPT_REPLIED
} AttemptPhase;

// Its owner may read any member.
typedef struct {
    Address address;
    Dialer dialer;
    ServerTrust trust;
    Fingerprint server_key; // "" until the first handshake; after it, no other key will do
    bool answered;          // in any attempt
    int32_t attempts;
    int64_t bytes_sent, bytes_received; // of messages, without encryption or the transport's headers
    bool has_time;
    Micros now;

    Link *link;
    AttemptPhase phase;
    // Time for which this program was too busy to receive counts toward neither.
    Micros since_packet, since_progress;
} Connector;

// Starts the first attempt. `connector` needs closing only if this succeeds.
bool connector_open(Connector *connector, const char *address, Dialer dialer, const ServerTrust *trust,
                    Error *error);
// Ends the current attempt, if there is one. After a pause, that too counts as a time-out.
void connector_close(Connector *connector);
// The same, giving the server a reason (see Link's `disconnect`) if it can be reached.
void connector_close_with_reason(Connector *connector, int32_t reason);
void connector_redial(Connector *connector);
// Redials, unless that is hopeless: nothing has ever answered, or there have been too many attempts.
bool connector_retry(Connector *connector, JoinError *error);

typedef enum {
    CONNECTOR_READY,        // the phase has become ATTEMPT_READY: send the first request
    CONNECTOR_MESSAGE,      // `message`, a ServerMessage, and `body`, which is valid until the next event
    CONNECTOR_DISCONNECTED, // `disconnect` and `authentic`; the attempt is closed
    CONNECTOR_FAILED        // `error`; another attempt would not help
} ConnectorEventKind;

typedef struct {
    ConnectorEventKind kind;
    int message;
    BitReader body;
    Disconnect disconnect;
    bool authentic; // it came encrypted; otherwise anyone on the path could have sent it
    JoinError error;
} ConnectorEvent;

// Takes in what has arrived, for connector_next. Returns how much of the time since the last call counts
// toward time-outs.
Micros connector_receive(Connector *connector, Micros now);
bool connector_next(Connector *connector, ConnectorEvent *event);
// The owner has got something that it was waiting for.
void connector_on_progress(Connector *connector);
// Whether the current attempt should be given up.
bool connector_timed_out(const Connector *connector);

// These three are for ATTEMPT_READY and later.
void connector_send(Connector *connector, const Packet *packet, Delivery delivery);
PasswordProof connector_password_proof(const Connector *connector);
void connector_wait(Connector *connector, Micros longest);
