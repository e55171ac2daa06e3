// Finding a game to join: nearby, visited lately, or by its address.
#include "screens/main_menu/call.h"
#include "screens/main_menu/form.h"

enum { CHOICE_VENUE = CHOICE_OWN }; // plus its index

static UiText introduce(const MainMenu *main_menu)
{
    if (!main_menu->form.address[0] && main_menu->form.room[0])
        return ui_format("%s", TR("Which server is that room on? Type its address, or choose it below."));
    if (main_menu->game_list.heard > 0)
        return ui_format("%s", TR("Choose a game on your network, or type or paste the address of a friend’s "
                                  "game or of a server."));
    return ui_format("%s", TR("Type or paste the address of a friend’s game or of a server. Games on your "
                              "network appear below; there are none just now."));
}

static void update(MainMenu *main_menu, Micros now)
{
    venues_seek(&main_menu->game_list, now, &main_menu->notices);
}

static UiText venue_words(const Venue *venue)
{
    if (!venue->heard)
        return ui_format("%s", TR("visited lately"));
    if (venue->other_version)
        return ui_format("%s", TR("another version"));
    if (venue->wants_password)
        return ui_format("%s", TR("nearby, with a password"));
    if (venue->rooms == 0)
        return ui_format("%s", TR("nearby, with no room yet"));
    return ui_format(TR_COUNTED("nearby, %d seat free", "nearby, %d seats free", venue->free_seats),
                     venue->free_seats);
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    form_add(menu, main_menu, FIELD_ADDRESS);
    for (int index = 0; index < main_menu->game_list.count; index++) {
        const Venue *venue = &main_menu->game_list.all[index];
        bool named = venue->name[0];
        menu_add(menu, CHOICE_VENUE + index, named ? venue->name : venue->address, venue_words(venue).text,
                 NULL)
            ->verbatim = true;
    }
    form_add(menu, main_menu, FIELD_ROOM);
    form_add(menu, main_menu, FIELD_JOIN_PART);
    form_add(menu, main_menu, FIELD_NAME);
    page_add_back(menu);
}

// Of the game under the cursor, which may be listed by its name.
static UiText address(const MainMenu *main_menu)
{
    int index = main_menu->stack[main_menu->depth].cursor - 1;
    bool on_venue = index >= 0 && index < main_menu->game_list.count;
    return ui_format("%s", on_venue ? main_menu->game_list.all[index].address : "");
}

static void choose(MainMenu *main_menu, int choice)
{
    Form *form = &main_menu->form;
    if (choice >= CHOICE_VENUE) {
        call_on(main_menu, main_menu->game_list.all[choice - CHOICE_VENUE].address);
        return;
    }
    Directions directions = directions_read(form->address);
    SDL_strlcpy(form->address, directions.address, sizeof form->address);
    if (directions.room[0])
        SDL_strlcpy(form->room, directions.room, sizeof form->room);
    if (form->address[0] && choice != CHOICE_FIELD + FIELD_NAME)
        call_on(main_menu, form->address);
    else
        main_menu->stack[main_menu->depth].cursor = 0;
}

const PageKind JOIN_PAGE = {TR_LATER("Join a game"), .introduce = introduce, .address = address,
                            .update = update,        .list = list,           .choose = choose};
