// Keeping a visit's Invitation up to date, and working its router.
#include "screens/visit/state.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

static WayIn way_in(const Visit *visit, const char *address)
{
    const char *room = visit->company.code.text[0] ? visit->company.code.text : visit->booking.room;
    bool needed = room[0] && strcmp(room, "main") != 0;
    WayIn way;
    snprintf(way.text, sizeof way.text, "%s%s%s", address, needed ? " " : "", needed ? room : "");
    return way;
}

static void follow_router(Visit *visit)
{
    Invitation *invitation = &visit->invitation;
    RouterStatus status = router_status(visit->router);
    invitation->router_words = router_words(&status);
    if (invitation->router_asked && status.outside.host[0] && status.reach == REACH_PUBLIC) {
        char address[ADDRESS_SIZE];
        snprintf(address, sizeof address, "%s:%d", status.outside.host, (uint16_t)status.outside.port);
        invitation->far = way_in(visit, address);
    }
    invitation->router_open = status.state == ROUTER_OPEN;
}

void invitation_update(Visit *visit)
{
    const Booking *booking = &visit->booking;
    Invitation *invitation = &visit->invitation;
    invitation->hosting = booking->mode == MODE_HOST;
    invitation->near = way_in(visit, invitation->hosting ? visit->own_address.text : booking->address);
    invitation->far.text[0] = '\0';
    invitation->has_password = booking->trust.password[0];
    if (invitation->hosting && !invitation->key.text[0])
        invitation->key = local_fingerprint(visit->local);
    if (visit->router)
        follow_router(visit);
}

const char *invitation_on_stage(const Visit *visit)
{
    const Invitation *invitation = &visit->invitation;
    if (!invitation->hosting && (visit->booking.mode != MODE_JOIN || !visit->company.in_charge))
        return "";
    return invitation->router_open && invitation->far.text[0] ? invitation->far.text : invitation->near.text;
}

const Invitation *visit_invitation(const Visit *visit)
{
    return &visit->invitation;
}

void visit_ask_router(Visit *visit, bool open)
{
    Address bound = {0};
    address_parse(local_address(visit->local), &bound, &visit->trouble);
    if (open && strncmp(bound.host, "127.", strlen("127.")) == 0) {
        snprintf(visit->invitation.router_words.text, sizeof visit->invitation.router_words.text,
                 TR("The game is hosted on %.15s, for this computer alone, so the router was not asked."),
                 bound.host);
    } else if (open) {
        router_destroy(visit->router);
        visit->router = router_open((RouterWish){.port = bound.port}, &visit->trouble);
    } else if (visit->router) {
        router_close(visit->router);
    }
    visit->invitation.router_asked = open && visit->router;
}
