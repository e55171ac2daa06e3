// The address to tell a friend.
#pragma once

typedef struct {
    char text[64];
} Invitation;

// `bound` is "ADDRESS:PORT". Where that means every address, this machine's own on its network is given.
Invitation invitation_to(const char *bound);
