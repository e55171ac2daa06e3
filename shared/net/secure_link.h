// A Link that wraps a Link, shakes hands on each connection, and then seals every packet. What is forged or
// repeated is dropped. A LINK_CLOSED with a negative reason is the seal's own doing: the DisconnectCause,
// negated.
#pragma once

#include "net/secure_session.h"

// Both take over `inner`, even if they fail, which is only for want of memory.
// A server hears LINK_OPENED before the handshake, so that it can count and time those that are unfinished.
// Until that is done, nothing can be sent, and hanging up says farewell in the clear.
Link *secure_link_server(Link *inner, const KeyPair *key);
// A client hears LINK_OPENED after it. Any packet before that is a Disconnect, which anyone could have sent.
Link *secure_link_client(Link *inner);

// A client's, from LINK_OPENED.
Fingerprint secure_link_server_key(const Link *link);
// Once that peer's handshake is done.
void secure_link_prove_password(const Link *link, Peer peer, const char *password, uint8_t proof[PROOF_SIZE]);

typedef struct {
    int64_t packets_in, packets_out, bytes_in, bytes_out;
    int64_t forged, replayed;
} SecureLinkStats;

const SecureLinkStats *secure_link_stats(const Link *link);
