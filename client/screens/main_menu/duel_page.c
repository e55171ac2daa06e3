// The duel's page: where it is played, against whom, and on which stages.
#include "screens/main_menu/form.h"

enum { DUEL_COUCH = MENU_ID_OWN, DUEL_BOT };

// A stage's own page may have led here, and its list must then stay as it is.
static void duel_enter(MainMenu *main_menu)
{
    main_menu->form.duel_stage = 0;
    main_menu->form.join_seat = SEAT_CHOICE_FIRST_FREE;
    if (!main_menu_came_through(main_menu, PAGE_STAGE))
        stage_list_scan(&main_menu->stage_list, &main_menu->notices);
}

static void duel_update(MainMenu *main_menu, Micros now)
{
    (void)now;
    stage_list_read_next(&main_menu->stage_list, main_menu->content, &main_menu->notices);
}

static UiText duel_introduction(const MainMenu *main_menu)
{
    return ui_format(
        TR("A few minutes of short fights, for two. In each round you both play Tansy once, while the "
           "other plays her foes. The better Tansy takes the round, and %d rounds win."),
        main_menu->content->tuning.duel.rounds_to_win);
}

static void duel_add_items(const MainMenu *main_menu, Menu *menu)
{
    bool has_stage = main_menu_came_through(main_menu, PAGE_STAGE);
    menu_add(menu, DUEL_COUCH, TR("One keyboard"), TR("side by side"),
             TR("Each keeps their own keys in both roles."));
    menu_add(menu, DUEL_BOT, TR("Against a bot"), TR("you go first"),
             TR("The bot plays both roles, as you do."));
    page_add_host(menu, TR("Your friend chooses Join a game, as for any other."));
    if (!has_stage) {
        page_add_online(main_menu, menu);
        if (!IN_BROWSER)
            menu_add(menu, PAGE_JOIN, TR("Join a game"), TR("a friend’s, or a server"),
                     TR("On a server you can also create a room for a duel."));
        form_add(menu, main_menu, FIELD_DUEL_STAGE);
    }
    form_add(menu, main_menu, FIELD_HANDICAP);
    form_add(menu, main_menu, FIELD_SKILL);
    page_add_back(menu);
}

static void duel_choose(MainMenu *main_menu, int id)
{
    LaunchOptions launch = form_launch_options(main_menu, id == DUEL_COUCH ? MODE_COUCH : MODE_SOLO);
    launch.against_bot = id == DUEL_BOT;
    form_make_duel(main_menu, &launch);
    main_menu_launch(main_menu, &launch);
}

const PageType DUEL_PAGE = {
    .heading = TR_LATER("Duel"),
    .get_introduction = duel_introduction,
    .enter = duel_enter,
    .update = duel_update,
    .add_items = duel_add_items,
    .choose = duel_choose,
};
