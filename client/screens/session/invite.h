// What a friend needs to join an online session, and the router port forwarding that may let them reach it.
#pragma once

#include "local/local_server.h"
#include "net/invitation.h"
#include "router/port_forward.h"
#include "screens/launch_options.h"

// This computer's address, as a friend on the same network would type it.
typedef struct {
    char text[64];
} LanAddress;

// Returns `bind`, unless that is NULL or "0.0.0.0": then the first network interface's address.
LanAddress invite_lan_address(const char *bind);

// "HOST:PORT", then a space and the room's name or code unless it is the default room. The Join page reads
// it.
typedef struct {
    char text[ADDRESS_SIZE + DISPLAY_NAME_SIZE];
} JoinAddress;

typedef struct {
    bool hosting;
    JoinAddress lan;           // when joining, the server's address as the player gave it
    JoinAddress internet;      // "" unless the router reported a public address
    InvitationLink link;       // by the best way in that is known; see invite_link
    InvitationLink short_link; // the same without the key, to be shown and typed
    PageUrl page;              // the link's; if it is "", the link has to be pasted into the game
    bool has_password;
    Fingerprint key;
    bool forwarding_requested, forwarding_open;
    RouterMessage router_message;

    // Private.
    char server_address[ADDRESS_SIZE];
    Address bound;
    PageUrl joined_by; // the page of the link that this player came by
    bool serves_page;  // when hosting
    const RouterClient *router_client;
    PortForward *port_forward; // NULL until forwarding is first requested
} Invite;

// `server` is read only when hosting. A zero-initialised Invite may be closed too.
void invite_open(Invite *invite, const LaunchOptions *launch, const LocalServer *server);
void invite_close(Invite *invite);
// Call once a frame. `room` is the room's name or code, or "" for the default room.
void invite_update(Invite *invite, const NetClient *client, const char *room, SeatChoice seat);
// When hosting: asks the router to forward the server's port, or to stop. The result arrives later, in
// `router_message`; `error` is set only if the request could not be started.
void invite_forward_port(Invite *invite, bool forward, Error *error);
// The internet address once its port is forwarded, and otherwise the LAN address.
const char *invite_best_address(const Invite *invite);
// What to copy for a friend. It has the room, the seat and the server's key, and never the password.
const char *invite_link(const Invite *invite);
