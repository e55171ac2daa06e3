// What joining a server and asking it what is on have in common.
#pragma once

#include "client/net/server_trust.h"
#include "net/address.h"
#include "net/messages.h"

// How long a server has to answer.
enum { JOIN_TIMEOUT_SECONDS = 5 };

// Of a longer gap between updates, no more than this counts as the server's silence.
#define LISTENING_GAP MILLISECONDS(250)

typedef struct {
    char text[sizeof(Address) + 16];
} ServerName;

// HOST:PORT
ServerName call_name(const Address *address);
// Takes over `link`, which may be NULL with the error already set.
Link *call_seal(Link *link, Error *error);
// For a sealed link that has opened to a trusted server.
PasswordProof call_proof(const Link *link, const ServerTrust *trust);
// What a LINK_CLOSED says, of which nothing is sealed.
Disconnect call_hung_up(const LinkEvent *event);
