// One stage beyond the show, and what can be done with it.
#include "screens/playbill/form.h"

enum { CHOICE_SOLO = CHOICE_OWN, CHOICE_RACE, CHOICE_COUCH, CHOICE_EDIT };

static const ListedStage *chosen(const Playbill *playbill)
{
    return &playbill->stages.all[playbill->chosen_stage];
}

static void enter(Playbill *playbill)
{
    stage_list_read(&playbill->stages, playbill->chosen_stage, playbill->content, &playbill->notices);
}

static Phrase head(const Playbill *playbill)
{
    return phrase("%s", chosen(playbill)->title);
}

static Phrase introduce(const Playbill *playbill)
{
    const ListedStage *listed = chosen(playbill);
    if (!listed->playable)
        return phrase("%s", listed->fault.text);
    if (listed->ticks == 0)
        return phrase("%s", TR("You have yet to reach the exit of this stage, as it now stands."));
    return phrase(TR("Your most Applause here is %s, and your best time is %s."),
                  phrase_number(listed->applause).text, phrase_time(listed->ticks).text);
}

static void list(const Playbill *playbill, Menu *menu)
{
    const ListedStage *listed = chosen(playbill);
    if (listed->playable) {
        menu_add(menu, CHOICE_SOLO, TR("Raise the curtain"), TR("play alone"),
                 TR("Your saved runs of the show are not touched."));
        if (listed->has_ghost)
            menu_add(menu, CHOICE_RACE, TR("Race your ghost"), TR("your quickest run"), NULL);
        menu_add(menu, PAGE_HOST, TR("Host it"), TR("a friend joins you"),
                 TR("Your friend is sent the stage on the way in."));
        menu_add(menu, CHOICE_COUCH, TR("One keyboard"), TR("side by side"),
                 TR("Elbows are not in the rules."));
        menu_add(menu, PAGE_BOT, TR("With a bot"), TR("either part"), NULL);
    }
    menu_add(menu, CHOICE_EDIT, listed->shipped ? TR("Edit a copy") : TR("Edit"), TR("open the editor"),
             listed->shipped ? TR("The copy joins your own stages.") : listed->file);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    Error error = {0};
    if (choice != CHOICE_EDIT) {
        Booking booking = form_booking(playbill, choice == CHOICE_COUCH ? MODE_COUCH : MODE_SOLO);
        booking.race = choice == CHOICE_RACE;
        form_book(playbill, &booking);
    } else if (stage_list_path_to_edit(&playbill->stages, playbill->chosen_stage, &playbill->edited,
                                       &error)) {
        playbill->answer = PLAYBILL_EDITOR;
    } else {
        playbill_regret(playbill, error.text);
    }
}

const PageKind STAGE_PAGE = {
    .head = head, .introduce = introduce, .enter = enter, .list = list, .choose = choose};
