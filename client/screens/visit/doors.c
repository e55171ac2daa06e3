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
    Doors *doors = &visit->doors;
    RouterStatus status = router_status(visit->router);
    doors->router_words = router_words(&status);
    if (doors->router_asked && status.outside.host[0] && status.reach == REACH_PUBLIC) {
        char address[ADDRESS_SIZE];
        snprintf(address, sizeof address, "%s:%d", status.outside.host, (uint16_t)status.outside.port);
        doors->far = way_in(visit, address);
    }
    doors->router_open = status.state == ROUTER_OPEN;
}

void doors_update(Visit *visit)
{
    const Booking *booking = &visit->booking;
    Doors *doors = &visit->doors;
    doors->hosting = booking->mode == MODE_HOST;
    doors->near = way_in(visit, doors->hosting ? visit->invitation.text : booking->address);
    doors->far.text[0] = '\0';
    doors->has_password = booking->trust.password[0];
    if (doors->hosting && !doors->key.text[0])
        doors->key = local_fingerprint(visit->local);
    if (visit->router)
        follow_router(visit);
}

const char *doors_invitation(const Visit *visit)
{
    const Doors *doors = &visit->doors;
    if (!doors->hosting && (visit->booking.mode != MODE_JOIN || !visit->company.in_charge))
        return "";
    return doors->router_open && doors->far.text[0] ? doors->far.text : doors->near.text;
}

const Doors *visit_doors(const Visit *visit)
{
    return &visit->doors;
}

void visit_ask_router(Visit *visit, bool open)
{
    Address bound = {0};
    address_parse(local_address(visit->local), &bound, &visit->trouble);
    if (open && strncmp(bound.host, "127.", strlen("127.")) == 0) {
        snprintf(visit->doors.router_words.text, sizeof visit->doors.router_words.text,
                 TR("The game is hosted on %.15s, for this computer alone, so the router was not asked."),
                 bound.host);
    } else if (open) {
        router_destroy(visit->router);
        visit->router = router_open((RouterWish){.port = bound.port}, &visit->trouble);
    } else if (visit->router) {
        router_close(visit->router);
    }
    visit->doors.router_asked = open && visit->router;
}
