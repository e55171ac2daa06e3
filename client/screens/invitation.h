// The address to tell a friend.
#pragma once

typedef struct {
    char text[64];
} Invitation;

// Where `bind` is NULL or means every address, this machine's own on its network is given.
Invitation invitation_host(const char *bind);
// The same with the port, from "ADDRESS:PORT".
Invitation invitation_to(const char *bound);
