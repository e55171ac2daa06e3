// One stage beyond the show, and what can be done with it.
#include "screens/main_menu/form.h"

enum { CHOICE_SOLO = CHOICE_OWN, CHOICE_RACE, CHOICE_COUCH, CHOICE_EDIT };

static const ListedStage *chosen(const MainMenu *main_menu)
{
    return &main_menu->stages.all[main_menu->chosen_stage];
}

static void enter(MainMenu *main_menu)
{
    stage_list_read(&main_menu->stages, main_menu->chosen_stage, main_menu->content, &main_menu->notices);
}

static UiText head(const MainMenu *main_menu)
{
    return ui_format("%s", chosen(main_menu)->title);
}

static UiText introduce(const MainMenu *main_menu)
{
    const ListedStage *listed = chosen(main_menu);
    if (!listed->playable)
        return ui_format("%s", listed->fault.text);
    if (listed->ticks == 0)
        return ui_format("%s", TR("You have yet to reach the exit of this stage, as it now stands."));
    return ui_format(TR("Your most Applause here is %s, and your best time is %s."),
                     ui_format_number(listed->applause).text, ui_format_time(listed->ticks).text);
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    const ListedStage *listed = chosen(main_menu);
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

static void choose(MainMenu *main_menu, int choice)
{
    Error error = {0};
    if (choice != CHOICE_EDIT) {
        LaunchOptions launch = form_booking(main_menu, choice == CHOICE_COUCH ? MODE_COUCH : MODE_SOLO);
        launch.races_ghost = choice == CHOICE_RACE;
        form_book(main_menu, &launch);
    } else if (stage_list_path_to_edit(&main_menu->stages, main_menu->chosen_stage, &main_menu->edit_path,
                                       &error)) {
        main_menu->result = MAIN_MENU_EDITOR;
    } else {
        main_menu_show_error(main_menu, error.text);
    }
}

const PageKind STAGE_PAGE = {
    .head = head, .introduce = introduce, .enter = enter, .list = list, .choose = choose};
