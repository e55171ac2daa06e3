// Choosing one of a server's stages for a new room.
#include "screens/main_menu/form.h"

enum { CHOICE_THE_SHOW = CHOICE_OWN, CHOICE_STAGE }; // plus its index

static void list(const MainMenu *main_menu, Menu *menu)
{
    const Listing *listing = &main_menu->server.listing;
    menu_add(menu, CHOICE_THE_SHOW, TR("The whole show"), TR("three acts and a finale"), NULL);
    for (int32_t index = 0; index < listing->stage_count; index++)
        menu_add(menu, CHOICE_STAGE + index, listing->stages[index], TR("one stage"), NULL)->verbatim = true;
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    const char *name =
        choice == CHOICE_THE_SHOW ? "" : main_menu->server.listing.stages[choice - CHOICE_STAGE];
    SDL_strlcpy(main_menu->form.server_stage, name, sizeof main_menu->form.server_stage);
    form_start_at_top(main_menu);
    page_turn_back(main_menu);
}

const PageKind SERVER_STAGES_PAGE = {
    TR_LATER("Which stage?"),
    TR_LATER("Whoever lacks the stage is sent it on the way in."),
    .list = list,
    .choose = choose,
};
