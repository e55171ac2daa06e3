// A server's rooms.
#include "screens/kit/names.h"
#include "screens/playbill/call.h"
#include "screens/playbill/form.h"

enum { CHOICE_ROOM = CHOICE_OWN, REFRESH_SECONDS = 4 };

static Phrase introduce(const Playbill *playbill)
{
    const Call *call = &playbill->call;
    const Listing *listing = &call->listing;
    Phrase rooms = phrase(TR_COUNTED("%d room is open.", "%d rooms are open.", listing->room_total),
                          listing->room_total);
    if (listing->room_total == 0)
        rooms = phrase("%s", TR("No room is open yet."));
    else if (listing->room_total > listing->room_count)
        rooms = phrase(TR("Here are %d of its %d rooms."), listing->room_count, listing->room_total);
    return phrase("%s %s\n%s", rooms.text, listing->full ? TR("It can open no more just now.") : "",
                  phrase(TR("The round trip takes %d ms."), call->rtt_ms).text);
}

static void update(Playbill *playbill, Micros now)
{
    if (now - playbill->call.answered_at >= SECONDS(REFRESH_SECONDS))
        call_inquire(playbill, now);
}

static const char *seat_words(const ListedRoom *room)
{
    if (room->locked)
        return TR("locked");
    if (room->free[ROLE_HERO])
        return room->free[ROLE_UNDERSTUDY] ? TR("both seats free") : TR("Tansy wanted");
    return room->free[ROLE_UNDERSTUDY] ? TR("Understudy wanted") : TR("full, but you may watch");
}

static void list(const Playbill *playbill, Menu *menu)
{
    const Listing *listing = &playbill->call.listing;
    if (!listing->full)
        menu_add(menu, PAGE_NEW_ROOM, TR("Make a room"), TR("for you and a friend"),
                 TR("Listed or not, from a saved run or on one of the server’s stages."));
    for (int32_t index = 0; index < listing->room_count; index++) {
        const ListedRoom *room = &listing->rooms[index];
        const Level *act = content_find(playbill->content, room->stage);
        const char *stage = act && act->heading.title[0] ? stage_words(act->heading.title) : room->stage;
        menu_add(menu, CHOICE_ROOM + index, room->name, phrase("%s  ·  %s", stage, seat_words(room)).text,
                 room->locked ? TR("Its maker lets nobody new in.") : NULL)
            ->verbatim = true;
    }
    form_add(menu, playbill, FIELD_JOIN_PART);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    call_join_room(playbill, &playbill->call.listing.rooms[choice - CHOICE_ROOM]);
}

const PageKind SERVER_PAGE = {TR_LATER("The rooms"), .introduce = introduce, .address = call_address,
                              .update = update,      .list = list,           .choose = choose};
