// Invitation links: http://HOST:PORT/#room=NAME-OR-CODE&as=SEAT&key=FINGERPRINT. docs/protocol.md specifies
// them. A browser keeps the part after "#" to itself, so no proxy or log sees a room's code.
#pragma once

#include "net/address.h"
#include "net/room_setup.h"
#include "net/server_key.h"
#include "net/web_offer.h"

enum { INVITATION_LINK_SIZE = 768 };

typedef struct {
    PageUrl page;                 // without one, the link begins with udp://
    Address server;               // what a native game dials; with a page, its host is the page's
    char room[DISPLAY_NAME_SIZE]; // a valid display name, or "" for the default room
    SeatChoice seat;              // a role, or SEAT_CHOICE_FIRST_FREE
    Fingerprint key;              // or ""
} Invitation;

typedef struct {
    char text[INVITATION_LINK_SIZE];
} InvitationLink;

// To a server that is reached directly. Its page, if it has one, is on the TCP port of the same number.
Invitation invitation_to(const Address *server, bool has_page);
// The same, unless the server has a public URL.
Invitation invitation_by_offer(const Address *server, const WebOffer *offer);
// To a server that listens on `udp_port`, and whose page is at the operator's `url`.
bool invitation_to_public_url(const char *url, int32_t udp_port, Invitation *invitation, Error *error);

InvitationLink invitation_write(const Invitation *invitation);
// Whether the text is meant as a link, and not as a bare address.
bool invitation_is_in(const char *text);
// Finds the link among other words, and undoes what chat programs do to one. Parts that it does not know are
// ignored, but a damaged key is an error: joining without it would skip the check that it was sent for.
bool invitation_read(const char *text, Invitation *invitation, Error *error);
