// A server's rooms.
#include "screens/main_menu/call.h"
#include "screens/main_menu/form.h"
#include "screens/ui/display_names.h"

enum { CHOICE_ROOM = CHOICE_OWN, REFRESH_SECONDS = 4 };

static UiText introduce(const MainMenu *main_menu)
{
    const ServerChoice *call = &main_menu->server;
    const Listing *listing = &call->listing;
    UiText rooms = ui_format(TR_COUNTED("%d room is open.", "%d rooms are open.", listing->room_total),
                             listing->room_total);
    if (listing->room_total == 0)
        rooms = ui_format("%s", TR("No room is open yet."));
    else if (listing->room_total > listing->room_count)
        rooms = ui_format(TR("Here are %d of its %d rooms."), listing->room_count, listing->room_total);
    return ui_format("%s %s\n%s", rooms.text, listing->full ? TR("It can open no more just now.") : "",
                     ui_format(TR("The round trip takes %d ms."), call->rtt_ms).text);
}

static void update(MainMenu *main_menu, Micros now)
{
    if (now - main_menu->server.answered_at >= SECONDS(REFRESH_SECONDS))
        call_inquire(main_menu, now);
}

static const char *seat_words(const ListedRoom *room)
{
    if (room->locked)
        return TR("locked");
    if (room->free[ROLE_HERO])
        return room->free[ROLE_UNDERSTUDY] ? TR("both seats free") : TR("Tansy wanted");
    return room->free[ROLE_UNDERSTUDY] ? TR("Understudy wanted") : TR("full, but you may watch");
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    const Listing *listing = &main_menu->server.listing;
    if (!listing->full)
        menu_add(menu, PAGE_NEW_ROOM, TR("Make a room"), TR("for you and a friend"),
                 TR("Listed or not, from a saved run or on one of the server’s stages."));
    for (int32_t index = 0; index < listing->room_count; index++) {
        const ListedRoom *room = &listing->rooms[index];
        const Level *act = content_find(main_menu->content, room->stage);
        const char *stage = act && act->heading.title[0] ? stage_text(act->heading.title) : room->stage;
        menu_add(menu, CHOICE_ROOM + index, room->name, ui_format("%s  ·  %s", stage, seat_words(room)).text,
                 room->locked ? TR("Its maker lets nobody new in.") : NULL)
            ->verbatim = true;
    }
    form_add(menu, main_menu, FIELD_JOIN_PART);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    call_join_room(main_menu, &main_menu->server.listing.rooms[choice - CHOICE_ROOM]);
}

const PageKind SERVER_JOURNAL_PAGE = {TR_LATER("The rooms"), .introduce = introduce, .address = call_address,
                                      .update = update,      .list = list,           .choose = choose};
