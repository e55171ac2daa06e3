// The pages for stages outside the story: the list of them, and what can be done with one.
#include "screens/main_menu/form.h"

// ---- The list

enum { STAGES_NEW = MENU_ID_OWN, STAGES_FIRST_STAGE }; // plus its index

static void stages_enter(MainMenu *main_menu)
{
    stage_list_scan(&main_menu->stage_list, &main_menu->notices);
}

static UiText stages_introduction(const MainMenu *main_menu)
{
    (void)main_menu;
    if (IN_BROWSER)
        return ui_format("%s",
                         TR("Stages outside the story. The installed game has an editor for making more."));
    return ui_format(TR("Stage files, your own or a friend’s, are kept in\n%s"),
                     path_player_data("stages").text);
}

static void stages_update(MainMenu *main_menu, Micros now)
{
    (void)now;
    stage_list_read_next(&main_menu->stage_list, main_menu->content, &main_menu->notices);
}

static UiText best_result_text(const ListedStage *stage)
{
    if (!stage->read)
        return ui_format("…");
    if (!stage->playable)
        return ui_format("%s", TR("has an error"));
    if (stage->ticks == 0)
        return ui_format("%s", TR("not yet won"));
    return ui_format(TR("%s Applause  ·  %s"), ui_format_number(stage->applause).text,
                     ui_format_time(stage->ticks).text);
}

static void stages_add_items(const MainMenu *main_menu, Menu *menu)
{
    if (!IN_BROWSER)
        menu_add(menu, STAGES_NEW, TR("New stage"), TR("open the editor"),
                 TR("It begins with a floor, a start and an exit."));
    for (int32_t index = 0; index < main_menu->stage_list.count; index++) {
        const ListedStage *stage = &main_menu->stage_list.stages[index];
        menu_add(menu, STAGES_FIRST_STAGE + index, stage->title, best_result_text(stage).text,
                 stage->shipped ? TR("It comes with the game.") : stage->byline)
            ->verbatim = true;
    }
    page_add_back(menu);
}

static void stages_choose(MainMenu *main_menu, int id)
{
    Error error = {0};
    if (id >= STAGES_FIRST_STAGE) {
        main_menu->chosen_stage = id - STAGES_FIRST_STAGE;
        stage_list_read(&main_menu->stage_list, main_menu->chosen_stage, main_menu->content,
                        &main_menu->notices);
        main_menu_push_page(main_menu, PAGE_STAGE);
    } else if (stage_list_new_path("stage", &main_menu->edit_path, &error)) {
        main_menu->result = MAIN_MENU_EDITOR;
    } else {
        main_menu_show_error(main_menu, error.text);
    }
}

const PageType STAGES_PAGE = {
    .heading = TR_LATER("More stages"),
    .get_introduction = stages_introduction,
    .enter = stages_enter,
    .update = stages_update,
    .add_items = stages_add_items,
    .choose = stages_choose,
};

// ---- One stage

enum { STAGE_SOLO = MENU_ID_OWN, STAGE_RACE, STAGE_COUCH, STAGE_EDIT };

static const ListedStage *chosen_stage(const MainMenu *main_menu)
{
    return &main_menu->stage_list.stages[main_menu->chosen_stage];
}

static UiText stage_page_heading(const MainMenu *main_menu)
{
    return ui_format("%s", chosen_stage(main_menu)->title);
}

static UiText stage_page_introduction(const MainMenu *main_menu)
{
    const ListedStage *stage = chosen_stage(main_menu);
    if (!stage->playable)
        return ui_format("%s", stage->error.text);
    if (stage->ticks == 0)
        return ui_format("%s", TR("You have not yet won this version of the stage."));
    return ui_format(TR("Your most Applause here is %s, and your best time is %s."),
                     ui_format_number(stage->applause).text, ui_format_time(stage->ticks).text);
}

static void stage_page_add_items(const MainMenu *main_menu, Menu *menu)
{
    const ListedStage *stage = chosen_stage(main_menu);
    if (stage->for_duels)
        menu_add(menu, PAGE_DUEL, TR("Duel"), TR("a short match for two"),
                 TR("Take turns as Tansy, against a friend or a bot."));
    if (stage->playable) {
        menu_add(menu, STAGE_SOLO, TR("Play alone"), TR("as the hero, Tansy"),
                 TR("Your saved runs of the story are not affected."));
        if (stage->has_ghost)
            menu_add(menu, STAGE_RACE, TR("Race your ghost"), TR("your quickest run"), NULL);
        page_add_host(menu, TR("A player who lacks the stage downloads it on joining."));
        menu_add(menu, STAGE_COUCH, TR("One keyboard"), TR("side by side"),
                 TR("Both of you play at this computer, with keys or gamepads."));
        menu_add(menu, PAGE_BOT, TR("Against a bot"), TR("as hero or enemy"), NULL);
    }
    if (!IN_BROWSER)
        menu_add(menu, STAGE_EDIT, stage->shipped ? TR("Edit a copy") : TR("Edit"), TR("open the editor"),
                 stage->shipped ? TR("The copy is saved with your own stages.") : stage->file);
    page_add_back(menu);
}

static void stage_page_choose(MainMenu *main_menu, int id)
{
    Error error = {0};
    if (id != STAGE_EDIT) {
        LaunchOptions launch = form_launch_options(main_menu, id == STAGE_COUCH ? MODE_COUCH : MODE_SOLO);
        launch.races_ghost = id == STAGE_RACE;
        main_menu_launch(main_menu, &launch);
    } else if (stage_list_path_to_edit(&main_menu->stage_list, main_menu->chosen_stage, &main_menu->edit_path,
                                       &error)) {
        main_menu->result = MAIN_MENU_EDITOR;
    } else {
        main_menu_show_error(main_menu, error.text);
    }
}

const PageType STAGE_PAGE = {
    .get_heading = stage_page_heading,
    .get_introduction = stage_page_introduction,
    .add_items = stage_page_add_items,
    .choose = stage_page_choose,
};
