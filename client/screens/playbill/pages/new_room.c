// Making a room on a server.
#include "screens/kit/typing.h"
#include "screens/playbill/call.h"
#include "screens/playbill/form.h"

#include <stdio.h>
#include <string.h>

enum { CHOICE_OPEN = CHOICE_OWN };

static bool name_is_taken(const Listing *listing, const char *name)
{
    for (int32_t index = 0; index < listing->room_count; index++)
        if (strcmp(listing->rooms[index].name, name) == 0)
            return true;
    return false;
}

static void enter(Playbill *playbill)
{
    Form *form = &playbill->form;
    form_start_at_top(playbill);
    form->server_stage[0] = '\0';
    SDL_strlcpy(form->new_room, "main", sizeof form->new_room);
    for (int number = 2; name_is_taken(&playbill->call.listing, form->new_room); number++)
        snprintf(form->new_room, sizeof form->new_room, "%s %d", TR("room"), number);
}

static void list(const Playbill *playbill, Menu *menu)
{
    const Form *form = &playbill->form;
    menu_add(menu, CHOICE_OPEN, TR("Open the room"), TR("and take your seat"),
             TR("What to tell your friend is shown on the stage."));
    form_add(menu, playbill, FIELD_UNLISTED);
    if (!form->unlisted)
        form_add(menu, playbill, FIELD_NEW_ROOM);
    if (playbill->call.listing.stage_count > 0)
        menu_add(menu, PAGE_SERVER_STAGES, TR("The stage"),
                 form->server_stage[0] ? form->server_stage : TR("the whole show"),
                 TR("This server has stages of its own."));
    if (!form->server_stage[0])
        form_add(menu, playbill, FIELD_START);
    form_add(menu, playbill, FIELD_JOIN_PART);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    Form *form = &playbill->form;
    typing_trim(form->new_room);
    if (choice != CHOICE_OPEN) {
        playbill->trail[playbill->depth].cursor = 0;
        return;
    }
    const char *name = form->unlisted ? "" : form->new_room;
    if (!form->unlisted && (!name[0] || name_is_taken(&playbill->call.listing, name))) {
        playbill_regret(playbill, TR("The room needs a name that no other room on this server has."));
        return;
    }
    Booking booking = call_booking(playbill, form_booking_from_start(playbill, MODE_JOIN), name);
    booking.unlisted = form->unlisted;
    booking.stage = path_format("%s", form->server_stage);
    booking.servers_stage = true;
    if (booking.seat == WISH_FIRST_FREE)
        booking.seat = WISH_HERO;
    form_book(playbill, &booking);
}

const PageKind NEW_ROOM_PAGE = {
    TR_LATER("Make a room"),
    TR_LATER("Whoever makes a room is in charge of it, and can lock it or remove a player from the pause "
             "card."),
    .enter = enter,
    .list = list,
    .choose = choose,
};
