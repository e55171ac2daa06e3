// A link that wraps another, runs a handshake on each connection, and then encrypts every packet. Forged and
// replayed packets are dropped. When this link closes a connection itself, the LINK_CLOSED's reason is the
// DisconnectCause, negated.
#pragma once

#include "net/secure_session.h"

// Both take ownership of `inner`, even if they fail (out of memory).
// A server gets LINK_OPENED before the handshake, so that it can count and time those that are unfinished.
// Until that is done, nothing can be sent, and `disconnect` sends an unencrypted Disconnect.
Link *secure_link_server(Link *inner, const KeyPair *key);
// A client gets LINK_OPENED after it. Any packet before that is a Disconnect, which anyone could have sent.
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
