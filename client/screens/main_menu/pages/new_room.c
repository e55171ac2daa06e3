// Making a room on a server.
#include "screens/main_menu/call.h"
#include "screens/main_menu/form.h"
#include "screens/ui/text_field.h"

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

static void enter(MainMenu *main_menu)
{
    Form *form = &main_menu->form;
    form_start_at_top(main_menu);
    form->server_stage[0] = '\0';
    SDL_strlcpy(form->new_room, "main", sizeof form->new_room);
    for (int number = 2; name_is_taken(&main_menu->server.listing, form->new_room); number++)
        snprintf(form->new_room, sizeof form->new_room, "%s %d", TR("room"), number);
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    const Form *form = &main_menu->form;
    menu_add(menu, CHOICE_OPEN, TR("Open the room"), TR("and take your seat"),
             TR("What to tell your friend is shown on the stage."));
    form_add(menu, main_menu, FIELD_UNLISTED);
    if (!form->unlisted)
        form_add(menu, main_menu, FIELD_NEW_ROOM);
    if (main_menu->server.listing.stage_count > 0)
        menu_add(menu, PAGE_SERVER_STAGES, TR("The stage"),
                 form->server_stage[0] ? form->server_stage : TR("the whole show"),
                 TR("This server has stages of its own."));
    if (!form->server_stage[0])
        form_add(menu, main_menu, FIELD_START);
    form_add(menu, main_menu, FIELD_JOIN_PART);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    Form *form = &main_menu->form;
    text_trim(form->new_room);
    if (choice != CHOICE_OPEN) {
        main_menu->stack[main_menu->depth].cursor = 0;
        return;
    }
    const char *name = form->unlisted ? "" : form->new_room;
    if (!form->unlisted && (!name[0] || name_is_taken(&main_menu->server.listing, name))) {
        main_menu_show_error(main_menu, TR("The room needs a name that no other room on this server has."));
        return;
    }
    LaunchOptions launch = call_booking(main_menu, form_booking_from_start(main_menu, MODE_JOIN), name);
    launch.unlisted = form->unlisted;
    launch.stage = path_format("%s", form->server_stage);
    launch.stage_on_server = true;
    if (launch.seat == SEAT_CHOICE_FIRST_FREE)
        launch.seat = SEAT_CHOICE_HERO;
    form_book(main_menu, &launch);
}

const PageKind NEW_ROOM_PAGE = {
    TR_LATER("Make a room"),
    TR_LATER("Whoever makes a room is in charge of it, and can lock it or remove a player from the pause "
             "card."),
    .enter = enter,
    .list = list,
    .choose = choose,
};
