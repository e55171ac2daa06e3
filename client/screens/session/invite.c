#include "screens/session/invite.h"

#include "base/translation.h"
#include "lan/networks.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

LanAddress invite_lan_address(const char *bind)
{
    LanAddress address;
    snprintf(address.text, sizeof address.text, "%s", networks_own_address(bind).text);
    return address;
}

void invite_open(Invite *invite, const LaunchOptions *launch, const LocalServer *server)
{
    *invite = (Invite){.hosting = launch->mode == MODE_HOST, .has_password = launch->trust.password[0]};
    if (!invite->hosting) {
        snprintf(invite->server_address, sizeof invite->server_address, "%s", launch->address);
        invite->joined_by = launch->page;
        return;
    }
    invite->serves_page = launch->web;
    invite->router_client = launch->router_client;
    invite->key = local_server_fingerprint(server);
    address_parse(local_server_address(server), &invite->bound, &(Error){0});
    snprintf(invite->server_address, sizeof invite->server_address, "%s:%d",
             invite_lan_address(invite->bound.host).text, invite->bound.port);
}

void invite_close(Invite *invite)
{
    port_forward_destroy(invite->port_forward);
    invite->port_forward = NULL;
}

static JoinAddress join_address(const char *address, const char *room)
{
    JoinAddress joined;
    snprintf(joined.text, sizeof joined.text, "%s%s%s", address, room[0] ? " " : "", room);
    return joined;
}

// Sets `server` to the router's address once its port is open.
static void update_forwarding(Invite *invite, const char *room, Address *server)
{
    PortForwardStatus status = port_forward_update(invite->port_forward, clock_now());
    invite->router_message = port_forward_message(&status);
    invite->forwarding_open = status.state == PORT_FORWARD_OPEN;
    if (invite->forwarding_requested && status.external.host[0] && status.reach == REACH_PUBLIC) {
        char address[ADDRESS_SIZE];
        snprintf(address, sizeof address, "%s:%d", status.external.host, (uint16_t)status.external.port);
        invite->internet = join_address(address, room);
        if (invite->forwarding_open)
            *server = status.external;
    }
}

void invite_update(Invite *invite, const NetClient *client, const char *room, SeatChoice seat)
{
    room = strcmp(room, DEFAULT_ROOM) == 0 ? "" : room;
    invite->lan = join_address(invite->server_address, room);
    invite->internet.text[0] = '\0';
    invite->key = net_client_server_key(client);
    Address server = {0};
    address_parse(invite->server_address, &server, &(Error){0});
    if (invite->port_forward)
        update_forwarding(invite, room, &server);

    const WebOffer *offer = &net_client_roster(client)->web;
    Invitation invitation = invitation_by_offer(&server, offer);
    // It may be a proxy's, of which the server knows nothing.
    if (offer->serves_page && !offer->public_page.text[0] && invite->joined_by.text[0])
        invitation.page = invite->joined_by;
    snprintf(invitation.room, sizeof invitation.room, "%s", room);
    invitation.seat = seat;
    invite->short_link = invitation_write(&invitation);
    invitation.key = invite->key;
    invite->link = invitation_write(&invitation);
    invite->page = invitation.page;
}

void invite_forward_port(Invite *invite, bool forward, Error *error)
{
    assert(invite->hosting);
    bool on_loopback = strncmp(invite->bound.host, "127.", strlen("127.")) == 0;
    if (forward && on_loopback) {
        snprintf(invite->router_message.text, sizeof invite->router_message.text,
                 TR("The router’s port was not opened: only this computer can reach a game hosted on %.15s."),
                 invite->bound.host);
    } else if (forward) {
        port_forward_destroy(invite->port_forward);
        invite->port_forward =
            port_forward_open((PortForwardRequest){invite->router_client, .port = invite->bound.port,
                                                   .tcp_too = invite->serves_page},
                              error);
    } else if (invite->port_forward) {
        port_forward_close(invite->port_forward);
    }
    invite->forwarding_requested = forward && invite->port_forward;
}

const char *invite_best_address(const Invite *invite)
{
    return invite->forwarding_open && invite->internet.text[0] ? invite->internet.text : invite->lan.text;
}

const char *invite_link(const Invite *invite)
{
    return invite->link.text;
}
