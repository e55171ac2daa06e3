// The list of stages beyond the show.
#include "screens/main_menu/page.h"

enum { CHOICE_NEW = CHOICE_OWN, CHOICE_STAGE }; // plus its index

static void enter(MainMenu *main_menu)
{
    stage_list_scan(&main_menu->stages, &main_menu->notices);
}

static UiText introduce(const MainMenu *main_menu)
{
    (void)main_menu;
    return ui_format(TR("Stage files, your own or a friend’s, are kept in\n%s"),
                     path_player_data("stages").text);
}

// One a frame, so that a long list does not hold up the page.
static void update(MainMenu *main_menu, Micros now)
{
    (void)now;
    StageList *stages = &main_menu->stages;
    int32_t index = 0;
    while (index < stages->count && stages->all[index].read)
        index++;
    if (index < stages->count)
        stage_list_read(stages, index, main_menu->content, &main_menu->notices);
}

static UiText result_words(const ListedStage *listed)
{
    if (!listed->read)
        return ui_format("…");
    if (!listed->playable)
        return ui_format("%s", TR("needs mending"));
    if (listed->ticks == 0)
        return ui_format("%s", TR("not yet won"));
    return ui_format(TR("%s Applause  ·  %s"), ui_format_number(listed->applause).text,
                     ui_format_time(listed->ticks).text);
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOICE_NEW, TR("A new stage"), TR("open the editor"),
             TR("A floor, a start and an exit are provided. The rest is up to you."));
    for (int32_t index = 0; index < main_menu->stages.count; index++) {
        const ListedStage *listed = &main_menu->stages.all[index];
        menu_add(menu, CHOICE_STAGE + index, listed->title, result_words(listed).text,
                 listed->shipped ? TR("It comes with the game.") : listed->file)
            ->verbatim = true;
    }
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    Error error = {0};
    if (choice >= CHOICE_STAGE) {
        main_menu->chosen_stage = choice - CHOICE_STAGE;
        main_menu_open_page(main_menu, PAGE_STAGE);
    } else if (stage_list_new_path("stage", &main_menu->edit_path, &error)) {
        main_menu->result = MAIN_MENU_EDITOR;
    } else {
        main_menu_show_error(main_menu, error.text);
    }
}

const PageKind STAGES_PAGE = {TR_LATER("More stages"), .introduce = introduce, .enter = enter,
                              .update = update,        .list = list,           .choose = choose};
