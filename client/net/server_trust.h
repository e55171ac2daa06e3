// Key pinning: a client trusts the key that a server has on first use, and afterwards no other.
#pragma once

#include "client/net/join_error.h"

// All zeros trusts any key and has no password, as suits a server inside the player's own program.
typedef struct {
    bool pins_key;         // in the player's data folder
    char accepted_key[64]; // "", or a fingerprint that the player has chosen to trust; it replaces the pin
    Fingerprint link_key;  // "", or the one that an invitation link gave; it never replaces a pin
    char password[PASSWORD_SIZE]; // "" for none
} ServerTrust;

// Whether to continue with a server that has this key.
bool server_trust_check(const ServerTrust *trust, const Address *server, const Fingerprint *key,
                        JoinError *error);
