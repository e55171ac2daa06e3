// A server's Link over WebSockets. The HTTP thread hands it each socket that has been upgraded, and takes
// back those that are finished. They share no lock, so that thread can never hold up a tick.
#pragma once

#include "net/link.h"
#include "web/web_stats.h"

// Clients past the cap are told that the server is full, for which there are spare places.
enum { WEBSOCKET_CAP = 512, WEBSOCKET_PLACES = WEBSOCKET_CAP + 32 };

// NULL comes with errno set. `stats` must outlive it. Reclaim every socket before destroying it.
Link *websocket_link_create(WebStats *stats);

// These are for the HTTP thread. `handle` is whatever it knows the socket by.
bool websocket_link_has_place(const Link *link);
// False if there is no place or no memory.
bool websocket_link_adopt(Link *link, Socket socket, PeerAddress address, void *handle);
// Calls `close_socket` for each socket that is finished; or for `all`, once the link is no longer in use.
void websocket_link_reclaim(Link *link, bool all, void (*close_socket)(void *handle));
