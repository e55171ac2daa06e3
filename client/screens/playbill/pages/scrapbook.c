// The way to the medals, the replays and the keys.
#include "screens/playbill/page.h"

#include "keeps/medals.h"

enum { CHOICE_MEDALS = CHOICE_OWN, CHOICE_REPLAYS };

static void list(const Playbill *playbill, Menu *menu)
{
    menu_add(menu, CHOICE_MEDALS, TR("Medals"),
             phrase(TR("%d of %d, and best results"), playbill->career.medals, MEDAL_COUNT).text,
             TR("With the most Applause and the best time for each act."));
    menu_add(menu, CHOICE_REPLAYS, TR("Replays"), TR("watch one, or race it"),
             TR("Every run is recorded, including that one."));
    menu_add(menu, PAGE_KEYS, TR("The keys"), TR("for both parts"),
             TR("They can be changed in the settings."));
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    playbill->answer = choice == CHOICE_MEDALS ? PLAYBILL_MEDALS : PLAYBILL_REPLAYS;
}

const PageKind SCRAPBOOK_PAGE = {
    TR_LATER("The scrapbook"),
    TR_LATER("Cuttings, ribbons and pressed flowers, kept by the management on your behalf."),
    .list = list,
    .choose = choose,
};
