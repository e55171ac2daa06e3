// The list of stages beyond the show.
#include "screens/playbill/page.h"

enum { CHOICE_NEW = CHOICE_OWN, CHOICE_STAGE }; // plus its index

static void enter(Playbill *playbill)
{
    repertory_list(&playbill->repertory, &playbill->notices);
}

static Phrase introduce(const Playbill *playbill)
{
    (void)playbill;
    return phrase(TR("Stage files, your own or a friend’s, are kept in\n%s"),
                  path_player_data("stages").text);
}

// One a frame, so that a long list does not hold up the page.
static void update(Playbill *playbill, Micros now)
{
    (void)now;
    Repertory *repertory = &playbill->repertory;
    int32_t index = 0;
    while (index < repertory->count && repertory->pieces[index].read)
        index++;
    if (index < repertory->count)
        repertory_read(repertory, index, playbill->content, &playbill->notices);
}

static Phrase result_words(const Piece *piece)
{
    if (!piece->read)
        return phrase("…");
    if (!piece->playable)
        return phrase("%s", TR("needs mending"));
    if (piece->ticks == 0)
        return phrase("%s", TR("not yet won"));
    return phrase(TR("%s Applause  ·  %s"), phrase_number(piece->applause).text,
                  phrase_time(piece->ticks).text);
}

static void list(const Playbill *playbill, Menu *menu)
{
    menu_add(menu, CHOICE_NEW, TR("A new stage"), TR("open the editor"),
             TR("A floor, a start and an exit are provided. The rest is up to you."));
    for (int32_t index = 0; index < playbill->repertory.count; index++) {
        const Piece *piece = &playbill->repertory.pieces[index];
        menu_add(menu, CHOICE_STAGE + index, piece->title, result_words(piece).text,
                 piece->shipped ? TR("It comes with the game.") : piece->file)
            ->verbatim = true;
    }
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    Error error = {0};
    if (choice >= CHOICE_STAGE) {
        playbill->chosen_stage = choice - CHOICE_STAGE;
        playbill_turn_to(playbill, PAGE_STAGE);
    } else if (repertory_new_path("stage", &playbill->edited, &error)) {
        playbill->answer = PLAYBILL_EDITOR;
    } else {
        playbill_regret(playbill, error.text);
    }
}

const PageKind STAGES_PAGE = {TR_LATER("More stages"), .introduce = introduce, .enter = enter,
                              .update = update,        .list = list,           .choose = choose};
