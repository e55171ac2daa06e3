// Finding a game to join: nearby, visited lately, or by its address.
#include "screens/playbill/call.h"
#include "screens/playbill/form.h"

enum { CHOICE_VENUE = CHOICE_OWN }; // plus its index

static Phrase introduce(const Playbill *playbill)
{
    if (!playbill->form.address[0] && playbill->form.room[0])
        return phrase("%s", TR("Which server is that room on? Type its address, or choose it below."));
    if (playbill->venues.heard > 0)
        return phrase("%s", TR("Choose a game on your network, or type or paste the address of a friend’s "
                               "game or of a server."));
    return phrase("%s", TR("Type or paste the address of a friend’s game or of a server. Games on your "
                           "network appear below; there are none just now."));
}

static void update(Playbill *playbill, Micros now)
{
    venues_seek(&playbill->venues, now, &playbill->notices);
}

static Phrase venue_words(const Venue *venue)
{
    if (!venue->heard)
        return phrase("%s", TR("visited lately"));
    if (venue->other_version)
        return phrase("%s", TR("another version"));
    if (venue->wants_password)
        return phrase("%s", TR("nearby, with a password"));
    if (venue->rooms == 0)
        return phrase("%s", TR("nearby, with no room yet"));
    return phrase(TR_COUNTED("nearby, %d seat free", "nearby, %d seats free", venue->free_seats),
                  venue->free_seats);
}

static void list(const Playbill *playbill, Menu *menu)
{
    form_add(menu, playbill, FIELD_ADDRESS);
    for (int index = 0; index < playbill->venues.count; index++) {
        const Venue *venue = &playbill->venues.all[index];
        bool named = venue->name[0];
        menu_add(menu, CHOICE_VENUE + index, named ? venue->name : venue->address, venue_words(venue).text,
                 NULL)
            ->verbatim = true;
    }
    form_add(menu, playbill, FIELD_ROOM);
    form_add(menu, playbill, FIELD_JOIN_PART);
    form_add(menu, playbill, FIELD_NAME);
    page_add_back(menu);
}

// Of the game under the cursor, which may be listed by its name.
static Phrase address(const Playbill *playbill)
{
    int index = playbill->trail[playbill->depth].cursor - 1;
    bool on_venue = index >= 0 && index < playbill->venues.count;
    return phrase("%s", on_venue ? playbill->venues.all[index].address : "");
}

static void choose(Playbill *playbill, int choice)
{
    Form *form = &playbill->form;
    if (choice >= CHOICE_VENUE) {
        call_on(playbill, playbill->venues.all[choice - CHOICE_VENUE].address);
        return;
    }
    Directions directions = directions_read(form->address);
    SDL_strlcpy(form->address, directions.address, sizeof form->address);
    if (directions.room[0])
        SDL_strlcpy(form->room, directions.room, sizeof form->room);
    if (form->address[0] && choice != CHOICE_FIELD + FIELD_NAME)
        call_on(playbill, form->address);
    else
        playbill->trail[playbill->depth].cursor = 0;
}

const PageKind JOIN_PAGE = {TR_LATER("Join a game"), .introduce = introduce, .address = address,
                            .update = update,        .list = list,           .choose = choose};
