// Playing alone, for one who has saved runs or later acts to choose from.
#include "screens/playbill/form.h"
#include "screens/playbill/starts.h"

enum { CHOICE_NEW_RUN = CHOICE_OWN }; // and after it, the slots

static bool has_ghost(const Playbill *playbill)
{
    const Programme *show = &playbill->content->show;
    for (int32_t act = 0; act < show->act_count; act++)
        if (best_has_ghost(&playbill->career.bests.acts[act], show->acts[act]))
            return true;
    return false;
}

static void list(const Playbill *playbill, Menu *menu)
{
    int32_t spare = career_spare_slot(&playbill->career);
    menu_add(menu, CHOICE_NEW_RUN, TR("A new run"),
             spare == SLOT_UNCHOSEN ? TR("choose its slot next") : phrase(TR("saved in slot %d"), spare).text,
             TR("Miss Tansy will attempt her one line. Kindly spare the moths."));
    form_add(menu, playbill, FIELD_START);
    if (has_ghost(playbill))
        form_add(menu, playbill, FIELD_RACE);
    starts_add_slots(menu, &playbill->career, CHOICE_NEW_RUN, TR("Go on from its last chalk mark."),
                     TR("Begin a new run, and save it here."));
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    int32_t slot = choice - CHOICE_NEW_RUN;
    const SavedRun *run = slot == SLOT_UNCHOSEN ? &(SavedRun){0} : &playbill->career.slots[slot - 1];
    if (run->newer)
        return;
    Booking booking =
        run->stage ? form_booking(playbill, MODE_SOLO) : form_booking_from_start(playbill, MODE_SOLO);
    if (run->stage)
        opening_resume(&booking.opening, run);
    booking.slot = slot;
    booking.race = playbill->form.race && has_ghost(playbill);
    form_book(playbill, &booking);
}

const PageKind SOLO_PAGE = {
    TR_LATER("Playing alone"),
    TR_LATER("A run is saved at every chalk mark. There are three slots, so there is room for the family."),
    .enter = form_start_at_top,
    .list = list,
    .choose = choose,
};
