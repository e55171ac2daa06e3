// Asked of a new run when every slot holds one already.
#include "screens/playbill/form.h"
#include "screens/playbill/starts.h"

enum { CHOICE_UNSAVED = CHOICE_OWN }; // and after it, the slots

static void list(const Playbill *playbill, Menu *menu)
{
    menu_add(menu, CHOICE_UNSAVED, TR("None of them"), TR("play without saving"),
             TR("Medals and best results still count."));
    starts_add_slots(menu, &playbill->career, CHOICE_UNSAVED, TR("The new run takes the place of this one."),
                     NULL);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    int32_t slot = choice - CHOICE_UNSAVED;
    if (slot != SLOT_UNCHOSEN && playbill->career.slots[slot - 1].newer)
        return;
    playbill->booking.slot = slot;
    playbill->answer = PLAYBILL_BOOKED;
}

const PageKind SLOT_PAGE = {
    TR_LATER("Which slot?"),
    TR_LATER("All three hold a run. Which of them may the new one replace?"),
    .list = list,
    .choose = choose,
};
