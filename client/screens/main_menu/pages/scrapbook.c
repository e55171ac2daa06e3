// The way to the medals, the replays and the keys.
#include "screens/main_menu/page.h"

#include "profile/medals.h"

enum { CHOICE_MEDALS = CHOICE_OWN, CHOICE_REPLAYS };

static void list(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOICE_MEDALS, TR("Medals"),
             ui_format(TR("%d of %d, and best results"), main_menu->progress.medals, MEDAL_COUNT).text,
             TR("With the most Applause and the best time for each act."));
    menu_add(menu, CHOICE_REPLAYS, TR("Replays"), TR("watch one, or race it"),
             TR("Every run is recorded, including that one."));
    menu_add(menu, PAGE_KEYS, TR("The keys"), TR("for both parts"),
             TR("They can be changed in the settings."));
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    main_menu->result = choice == CHOICE_MEDALS ? MAIN_MENU_MEDALS : MAIN_MENU_REPLAYS;
}

const PageKind SCRAPBOOK_PAGE = {
    TR_LATER("The scrapbook"),
    TR_LATER("Cuttings, ribbons and pressed flowers, kept by the management on your behalf."),
    .list = list,
    .choose = choose,
};
