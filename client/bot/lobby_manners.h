// What a bot does in a room outside the game itself: it is always ready, agrees to whatever is proposed, and
// follows the other player back to the lobby.
#pragma once

#include "client/net/net_lobby.h"

// All zeros is a new one.
typedef struct {
    Micros quiet_until; // so that it does not repeat a request that is on its way
} LobbyManners;

// After each net_client_update.
void lobby_manners_update(LobbyManners *manners, NetClient *client, Micros now);
