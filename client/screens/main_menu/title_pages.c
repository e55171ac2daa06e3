// The title page, and the pages that only show something: records, keys, an error and a notice.
#include "profile/medals.h"
#include "screens/main_menu/form.h"
#include "screens/overlays/overlays.h"
#include "screens/pages/script_pages.h"

// ---- Title

enum { TITLE_RESUME = MENU_ID_OWN, TITLE_FIRST_RUN, TITLE_SETTINGS, TITLE_QUIT };

static void title_add_items(const MainMenu *main_menu, Menu *menu)
{
    const PlayerProgress *progress = &main_menu->progress;
    int32_t newest = player_progress_newest_slot(progress);
    if (newest != SLOT_UNCHOSEN)
        menu_add(menu, TITLE_RESUME, TR("Resume"), saved_run_text(&progress->slots[newest - 1]).text,
                 TR("Continue the saved run that you played last."));
    bool has_played = player_progress_has_played(progress);
    menu_add(menu, has_played ? PAGE_SOLO : TITLE_FIRST_RUN, TR("Play alone"), TR("as the hero, Tansy"),
             has_played
                 ? TR("A new run, Opening night, any stage that you have reached, or another saved run.")
                 : TR("Start the story. Your progress is saved as you play."));
    menu_add(menu, PAGE_DUEL, TR("Duel"), TR("a short match for two"),
             TR("Take turns as Tansy, against a friend or a bot."));
    page_add_online(main_menu, menu);
    if (IN_BROWSER)
        menu_add(menu, PAGE_TWO_PLAYERS, TR("Two players"), TR("side by side"),
                 TR("Both of you play at this computer, with keys or gamepads."));
    else
        menu_add(menu, PAGE_TWO_PLAYERS, TR("Two players"), TR("host, or join as hero or enemy"),
                 TR("Play over a network, or share this keyboard."));
    menu_add(menu, PAGE_BOT, TR("Against a bot"), TR("as hero or enemy"),
             TR("The computer plays the other role. You can also practise here."));
    if (IN_BROWSER)
        menu_add(menu, PAGE_STAGES, TR("More stages"), TR("outside the story"), NULL);
    else
        menu_add(menu, PAGE_STAGES, TR("More stages"), TR("play them, or make one"),
                 TR("Bonus stages, your own stages and the stage editor."));
    menu_add(menu, PAGE_RECORDS, TR("Records"), TR("medals, pages, replays, keys"),
             TR("Your medals, best results and replays, and a table of the keys."));
    menu_add(menu, TITLE_SETTINGS, TR("Settings"), TR("controls, sound, language"),
             TR("Also the display, gamepads and accessibility."));
    if (!IN_BROWSER)
        menu_add(menu, TITLE_QUIT, TR("Quit"), TR("close the game"), NULL);
}

static void title_choose(MainMenu *main_menu, int id)
{
    if (id == TITLE_SETTINGS || id == TITLE_QUIT) {
        main_menu->result = id == TITLE_QUIT ? MAIN_MENU_QUIT : MAIN_MENU_SETTINGS;
        return;
    }
    LaunchOptions launch = form_launch_options(main_menu, MODE_SOLO);
    if (id == TITLE_RESUME)
        start_point_apply((StartPoint){START_SAVED_RUN, player_progress_newest_slot(&main_menu->progress)},
                          main_menu->content, &main_menu->progress, &launch);
    main_menu_launch(main_menu, &launch);
}

const PageType TITLE_PAGE = {
    .heading = TR_LATER("Paper Matinee"),
    .add_items = title_add_items,
    .choose = title_choose,
};

// ---- Records

enum { RECORDS_MEDALS = MENU_ID_OWN, RECORDS_REPLAYS, RECORDS_SCRIPT };

static void records_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, RECORDS_MEDALS, TR("Medals"),
             ui_format(TR("%d of %d"), main_menu->progress.medals, MEDAL_COUNT).text,
             TR("With how each is earned."));
    int32_t pages = script_pages_found(&main_menu->content->playlist, &main_menu->progress.collection);
    menu_add(menu, RECORDS_SCRIPT, TR("Her script"),
             ui_format(TR("%d of %d pages"), pages, SCRIPT_PAGE_COUNT).text,
             TR("The pages of the script that you have found."));
    menu_add(menu, PAGE_BESTS, TR("Best results"), TR("Applause and time"),
             TR("The most Applause and the best time, for each stage and the whole show."));
    menu_add(menu, RECORDS_REPLAYS, TR("Replays"), TR("watch one, or race it"),
             TR("Every run is recorded automatically."));
    menu_add(menu, PAGE_KEYS, TR("The keys"), TR("for both roles"),
             TR("They can be changed in the settings."));
    page_add_back(menu);
}

static void records_choose(MainMenu *main_menu, int id)
{
    main_menu->result = id == RECORDS_MEDALS   ? MAIN_MENU_MEDALS
                        : id == RECORDS_SCRIPT ? MAIN_MENU_SCRIPT
                                               : MAIN_MENU_REPLAYS;
}

const PageType RECORDS_PAGE = {
    .heading = TR_LATER("Records"),
    .introduction = TR_LATER("Your medals, best results and replays, and a table of the keys."),
    .add_items = records_add_items,
    .choose = records_choose,
};

// ---- The table of keys

static void keys_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    (void)main_menu;
    (void)area;
    key_table_draw(ui, (Rect){CENTRE_X - 270, 128, 540, 494});
}

const PageType KEYS_PAGE = {.heading = TR_LATER("The keys"), .draw = keys_draw, .fills_sheet = true};

// ---- An error

static void error_page_add_items(const MainMenu *main_menu, Menu *menu)
{
    JoinErrorKind kind = main_menu->error.kind;
    bool disconnected = kind == JOIN_ERROR_CONNECTION_LOST || kind == JOIN_ERROR_HOST_LEFT;
    if (main_menu->quits_after_error) {
        menu_add(menu, MENU_ID_BACK, TR("Quit"), "", TR("The game closes by itself in a few seconds."));
        return;
    }
    menu_add(menu, MENU_ID_BACK, TR("Back"), "",
             disconnected && !IN_BROWSER ? TR("To continue a saved run, host a game or create a room.")
                                         : NULL);
    if (disconnected && main_menu->launch.mode == MODE_JOIN)
        menu_add(menu, MENU_ID_OWN, TR("Try again"), "", NULL);
}

static void error_page_choose(MainMenu *main_menu, int id)
{
    (void)id;
    main_menu_retry_server(main_menu);
}

static void error_page_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    page_draw_text(ui, main_menu->error.message.text, FACE_BOOK, area);
}

const PageType ERROR_PAGE = {
    .heading = TR_LATER("Cannot continue"),
    .add_items = error_page_add_items,
    .choose = error_page_choose,
    .draw = error_page_draw,
};

// ---- A message that is shown once, such as that a damaged file has been renamed

static void notice_add_items(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, MENU_ID_BACK, TR("OK"), "", NULL);
}

static void notice_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    page_draw_text(ui, notice_queue_current(&main_menu->notices), FACE_BOOK, area);
}

const PageType NOTICE_PAGE = {
    .heading = TR_LATER("Please note"),
    .add_items = notice_add_items,
    .draw = notice_draw,
};
