// Which server a client will talk to, and what it says to be let in.
#pragma once

#include "client/net/join_error.h"

// All zeros trusts any key and has no password, as suits a server inside the player's own program.
typedef struct {
    bool pins_key; // remember the server's key on first use, in the player's data folder, and refuse another
    // The fingerprint that the player has chosen to trust (from JoinError, or --accept-key). It replaces the
    // pin.
    char accepted_key[64];
    char password[PASSWORD_SIZE]; // "" for none
} ServerTrust;

// Whether to go on with the server that has this key. `server_name` is HOST:PORT.
bool server_trust_check(const ServerTrust *trust, const char *server_name, const Fingerprint *key,
                        JoinError *join_error);
