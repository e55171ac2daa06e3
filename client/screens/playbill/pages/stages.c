// The list of stages beyond the show.
#include "screens/playbill/page.h"

enum { CHOICE_NEW = CHOICE_OWN, CHOICE_STAGE }; // plus its index

static void enter(Playbill *playbill)
{
    stage_list_scan(&playbill->stages, &playbill->notices);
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
    StageList *stages = &playbill->stages;
    int32_t index = 0;
    while (index < stages->count && stages->all[index].read)
        index++;
    if (index < stages->count)
        stage_list_read(stages, index, playbill->content, &playbill->notices);
}

static Phrase result_words(const ListedStage *listed)
{
    if (!listed->read)
        return phrase("…");
    if (!listed->playable)
        return phrase("%s", TR("needs mending"));
    if (listed->ticks == 0)
        return phrase("%s", TR("not yet won"));
    return phrase(TR("%s Applause  ·  %s"), phrase_number(listed->applause).text,
                  phrase_time(listed->ticks).text);
}

static void list(const Playbill *playbill, Menu *menu)
{
    menu_add(menu, CHOICE_NEW, TR("A new stage"), TR("open the editor"),
             TR("A floor, a start and an exit are provided. The rest is up to you."));
    for (int32_t index = 0; index < playbill->stages.count; index++) {
        const ListedStage *listed = &playbill->stages.all[index];
        menu_add(menu, CHOICE_STAGE + index, listed->title, result_words(listed).text,
                 listed->shipped ? TR("It comes with the game.") : listed->file)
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
    } else if (stage_list_new_path("stage", &playbill->edited, &error)) {
        playbill->answer = PLAYBILL_EDITOR;
    } else {
        playbill_regret(playbill, error.text);
    }
}

const PageKind STAGES_PAGE = {TR_LATER("More stages"), .introduce = introduce, .enter = enter,
                              .update = update,        .list = list,           .choose = choose};
