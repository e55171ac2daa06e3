// The first page, under the title.
#include "screens/main_menu/form.h"
#include "screens/main_menu/starts.h"

enum { CHOICE_RESUME = CHOICE_OWN, CHOICE_FIRST_RUN, CHOICE_SETTINGS, CHOICE_QUIT };

static void list(const MainMenu *main_menu, Menu *menu)
{
    const PlayerProgress *progress = &main_menu->progress;
    int32_t newest = player_progress_newest_slot(progress);
    if (newest != SLOT_UNCHOSEN)
        menu_add(menu, CHOICE_RESUME, TR("Resume"), saved_run_words(&progress->slots[newest - 1]).text,
                 TR("The house has kept your seat, and its opinion."));
    if (starts_list(progress, true).count > 1)
        menu_add(menu, PAGE_SOLO, TR("Raise the curtain"), TR("play alone"),
                 TR("A new run, any act that you have reached, or another saved run."));
    else
        menu_add(menu, CHOICE_FIRST_RUN, TR("Raise the curtain"), TR("play alone"),
                 TR("Miss Tansy will attempt her one line. Kindly spare the moths."));
    menu_add(menu, PAGE_TWO_PLAYERS, TR("Two players"), TR("host, join, or one keyboard"),
             TR("One plays Tansy. The other plays everybody else."));
    menu_add(menu, PAGE_BOT, TR("With a bot"), TR("either part, or rehearse"),
             TR("Try the Understudy’s part without troubling a friend."));
    menu_add(menu, PAGE_STAGES, TR("More stages"), TR("play them, or make one"),
             TR("The workshop is open, and the glue is warm."));
    menu_add(menu, PAGE_SCRAPBOOK, TR("The scrapbook"), TR("medals, replays, the keys"),
             TR("As reported in the better papers."));
    menu_add(menu, CHOICE_SETTINGS, TR("Settings"), TR("controls, sound, language"),
             TR("The management aims to please."));
    menu_add(menu, CHOICE_QUIT, TR("Go home"), TR("quit"), TR("Mind the ladder."));
}

static void choose(MainMenu *main_menu, int choice)
{
    if (choice == CHOICE_SETTINGS || choice == CHOICE_QUIT) {
        main_menu->result = choice == CHOICE_QUIT ? MAIN_MENU_QUIT : MAIN_MENU_SETTINGS;
        return;
    }
    LaunchOptions launch = form_booking(main_menu, MODE_SOLO);
    if (choice == CHOICE_RESUME)
        start_book((Start){START_SAVED, player_progress_newest_slot(&main_menu->progress)},
                   main_menu->content, &main_menu->progress, &launch);
    form_book(main_menu, &launch);
}

const PageKind FRONT_PAGE = {TR_LATER("Paper Matinee"), .list = list, .choose = choose};
