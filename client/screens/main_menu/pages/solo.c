// Playing alone, for one who has saved runs or later acts to choose from.
#include "screens/main_menu/form.h"
#include "screens/main_menu/starts.h"

enum { CHOICE_NEW_RUN = CHOICE_OWN }; // and after it, the slots

static bool has_ghost(const MainMenu *main_menu)
{
    const Playlist *show = &main_menu->content->playlist;
    for (int32_t act = 0; act < show->act_count; act++)
        if (best_has_ghost(&main_menu->progress.bests.acts[act], show->acts[act]))
            return true;
    return false;
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    int32_t spare = player_progress_free_slot(&main_menu->progress);
    menu_add(menu, CHOICE_NEW_RUN, TR("A new run"),
             spare == SLOT_UNCHOSEN ? TR("choose its slot next")
                                    : ui_format(TR("saved in slot %d"), spare).text,
             TR("Miss Tansy will attempt her one line. Kindly spare the moths."));
    form_add(menu, main_menu, FIELD_START);
    if (has_ghost(main_menu))
        form_add(menu, main_menu, FIELD_RACE);
    starts_add_slots(menu, &main_menu->progress, CHOICE_NEW_RUN, TR("Go on from its last chalk mark."),
                     TR("Begin a new run, and save it here."));
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    int32_t slot = choice - CHOICE_NEW_RUN;
    const SavedRun *run = slot == SLOT_UNCHOSEN ? &(SavedRun){0} : &main_menu->progress.slots[slot - 1];
    if (run->newer_version)
        return;
    LaunchOptions launch =
        run->stage ? form_booking(main_menu, MODE_SOLO) : form_booking_from_start(main_menu, MODE_SOLO);
    if (run->stage)
        room_setup_resume(&launch.setup, run);
    launch.slot = slot;
    launch.races_ghost = main_menu->form.race && has_ghost(main_menu);
    form_book(main_menu, &launch);
}

const PageKind SOLO_PAGE = {
    TR_LATER("Playing alone"),
    TR_LATER("A run is saved at every chalk mark. There are three slots, so there is room for the family."),
    .enter = form_start_at_top,
    .list = list,
    .choose = choose,
};
