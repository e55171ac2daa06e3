// Asked of a new run when every slot holds one already.
#include "screens/main_menu/form.h"
#include "screens/main_menu/starts.h"

enum { CHOICE_UNSAVED = CHOICE_OWN }; // and after it, the slots

static void list(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOICE_UNSAVED, TR("None of them"), TR("play without saving"),
             TR("Medals and best results still count."));
    starts_add_slots(menu, &main_menu->progress, CHOICE_UNSAVED,
                     TR("The new run takes the place of this one."), NULL);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    int32_t slot = choice - CHOICE_UNSAVED;
    if (slot != SLOT_UNCHOSEN && main_menu->progress.slots[slot - 1].newer_version)
        return;
    main_menu->launch.slot = slot;
    main_menu->result = MAIN_MENU_LAUNCH;
}

const PageKind SLOT_PAGE = {
    TR_LATER("Which slot?"),
    TR_LATER("All three hold a run. Which of them may the new one replace?"),
    .list = list,
    .choose = choose,
};
