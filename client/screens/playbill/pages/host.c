// Hosting a game on this computer.
#include "screens/playbill/form.h"

#include <stdlib.h>

enum { CHOICE_OPEN = CHOICE_OWN };

static bool is_double_bill(const Playbill *playbill)
{
    return page_is_on_trail(playbill, PAGE_DOUBLE_BILL);
}

static void enter(Playbill *playbill)
{
    playbill->own_address = own_address_host(playbill->defaults.bind);
    form_start_at_top(playbill);
}

static Phrase address(const Playbill *playbill)
{
    const char *port = playbill->form.port;
    return phrase("%s:%s", playbill->own_address.text, strtol(port, NULL, 10) ? port : "…");
}

static void list(const Playbill *playbill, Menu *menu)
{
    menu_add(menu, CHOICE_OPEN, TR("Open the doors"), TR("start hosting"),
             TR("The pause card has all that a friend needs to be told."));
    if (!is_double_bill(playbill)) {
        form_add(menu, playbill, FIELD_HOST_PART);
        form_add(menu, playbill, FIELD_START);
    }
    form_add(menu, playbill, FIELD_NAME);
    form_add(menu, playbill, FIELD_PORT);
    form_add(menu, playbill, FIELD_HOST_PASSWORD);
    form_add(menu, playbill, FIELD_ROUTER);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    const Form *form = &playbill->form;
    if (choice != CHOICE_OPEN) {
        playbill->trail[playbill->depth].cursor = 0;
        return;
    }
    Booking booking = form_booking_from_start(playbill, MODE_HOST);
    if (is_double_bill(playbill))
        form_make_double_bill(playbill, &booking);
    else
        booking.seat = (SeatWish)form->host_part;
    booking.opens_router = form->opens_router;
    SDL_strlcpy(booking.trust.password, form->host_password, sizeof booking.trust.password);
    if (form_read_port(playbill, &booking))
        form_book(playbill, &booking);
}

const PageKind HOST_PAGE = {
    TR_LATER("Host a game"),
    TR_LATER(
        "The show runs on this computer. A friend on your network finds it under Join a game, or types this "
        "address there."),
    .address = address,
    .enter = enter,
    .list = list,
    .choose = choose,
};
