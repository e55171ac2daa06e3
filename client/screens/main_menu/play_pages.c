// The pages that start a game on this computer: alone, hosted, on one keyboard or against a bot.
#include "base/clock.h"
#include "profile/stars.h"
#include "screens/main_menu/form.h"
#include "screens/ui/display_names.h"

#include <stdlib.h>

// ---- The way to the stage select, from playing alone or at one keyboard

enum { CHOOSE_STAGE = MENU_ID_OWN + SLOT_COUNT + 1 };

static void add_stage_select_item(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOOSE_STAGE, TR("Choose a stage"),
             ui_format(TR("%d of %d stars"), collection_stars(&main_menu->progress.collection),
                       main_menu->content->playlist.act_count * STAR_COUNT)
                 .text,
             TR("Play any stage that you have reached, for its stars and its page."));
}

static void open_stage_select(MainMenu *main_menu, LaunchMode mode)
{
    main_menu->launch = form_launch_options(main_menu, mode);
    main_menu->launch.races_ghost = mode == MODE_SOLO && main_menu->form.races_ghost;
    main_menu->result = MAIN_MENU_STAGE_SELECT;
}

// ---- Playing alone, once there are saved runs or later acts to choose from

// The Applause and the date tell apart two runs that are at the same chalk mark.
static UiText slot_text(const SavedRun *run)
{
    // TRANSLATORS: when a run was saved, as strftime takes it. Names of months would stay in English.
    Date date = clock_date(run->saved_at, ZONE_LOCAL, TR("%Y-%m-%d"));
    if (!run->stage || !run->saved_at || !date.text[0])
        return saved_run_text(run);
    return ui_format("%s  ·  %s  ·  %s", stage_text(run->stage->heading.text),
                     ui_format_number(run->save_state.run.applause).text, date.text);
}

// A slot's item has the id MENU_ID_OWN plus its number, which leaves MENU_ID_OWN for SLOT_UNCHOSEN.
static void add_slot_items(Menu *menu, const PlayerProgress *progress, const char *help_if_saved,
                           const char *help_if_empty)
{
    static const char *const LABELS[SLOT_COUNT] = {TR_LATER("Slot 1"), TR_LATER("Slot 2"),
                                                   TR_LATER("Slot 3")};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        const SavedRun *run = &progress->slots[slot - 1];
        const char *help = run->stage ? help_if_saved : help_if_empty;
        if (run->newer_version)
            help = TR("This version of the game cannot load or replace it.");
        else if (run->guest)
            help = TR("Saved from a friend’s game. A new run may replace it.");
        else if (run->stage && run->save_state.run.opening_night && help_if_empty)
            help = TR("Continue this Opening night from its last chalk mark.");
        menu_add(menu, MENU_ID_OWN + slot, TR(LABELS[slot - 1]), slot_text(run).text, help);
    }
}

static bool any_act(const MainMenu *main_menu, bool (*test)(const Best *best, const Level *stage))
{
    const Playlist *playlist = &main_menu->content->playlist;
    for (int32_t act = 0; act < playlist->act_count; act++)
        if (test(&main_menu->progress.bests.acts[act], playlist->acts[act]) ||
            test(&main_menu->progress.bests.old.acts[act], playlist->acts[act]))
            return true;
    return false;
}

static void solo_add_items(const MainMenu *main_menu, Menu *menu)
{
    int32_t free_slot = player_progress_free_slot(&main_menu->progress);
    bool lost_ghosts = any_act(main_menu, best_has_outdated_ghost) && !any_act(main_menu, best_has_ghost);
    menu_add(menu, MENU_ID_OWN + SLOT_UNCHOSEN, TR("New run"),
             free_slot == SLOT_UNCHOSEN ? TR("choose its slot next")
                                        : ui_format(TR("saved in slot %d"), free_slot).text,
             lost_ghosts ? TR("The stages have changed. Finish one again to have a ghost to race.")
                         : TR("Start the story. Your progress is saved as you play."));
    form_add(menu, main_menu, FIELD_START);
    if (any_act(main_menu, best_has_ghost))
        form_add(menu, main_menu, FIELD_GHOST);
    add_stage_select_item(main_menu, menu);
    add_slot_items(menu, &main_menu->progress, TR("Continue this run from its last chalk mark."),
                   TR("Begin a new run, and save it here."));
    page_add_back(menu);
}

static void solo_choose(MainMenu *main_menu, int id)
{
    if (id == CHOOSE_STAGE) {
        open_stage_select(main_menu, MODE_SOLO);
        return;
    }
    int32_t slot = id - MENU_ID_OWN;
    const SavedRun *run = slot == SLOT_UNCHOSEN ? &(SavedRun){0} : &main_menu->progress.slots[slot - 1];
    if (run->newer_version)
        return;
    LaunchOptions launch = run->stage ? form_launch_options(main_menu, MODE_SOLO)
                                      : form_launch_options_with_start(main_menu, MODE_SOLO);
    if (run->stage)
        room_setup_resume(&launch.setup, run);
    launch.slot = slot;
    launch.races_ghost = main_menu->form.races_ghost && any_act(main_menu, best_has_ghost);
    main_menu_launch(main_menu, &launch);
}

const PageType SOLO_PAGE = {
    .heading = TR_LATER("Play alone"),
    .introduction = TR_LATER("There are three save slots. A run is saved at every chalk mark (checkpoint)."),
    .enter = form_reset_start,
    .add_items = solo_add_items,
    .choose = solo_choose,
};

// ---- Choosing which save a new run replaces, when every slot is in use

static void slot_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, MENU_ID_OWN + SLOT_UNCHOSEN, TR("None of them"), TR("play without saving"),
             TR("Medals and best results still count."));
    add_slot_items(menu, &main_menu->progress, TR("The new run replaces this one."), NULL);
    page_add_back(menu);
}

static void slot_choose(MainMenu *main_menu, int id)
{
    int32_t slot = id - MENU_ID_OWN;
    if (slot != SLOT_UNCHOSEN && main_menu->progress.slots[slot - 1].newer_version)
        return;
    main_menu->launch.slot = slot;
    main_menu->result = MAIN_MENU_LAUNCH;
}

const PageType SLOT_PAGE = {
    .heading = TR_LATER("Which slot?"),
    .introduction = TR_LATER("All three save slots are in use. Which one may the new run replace?"),
    .add_items = slot_add_items,
    .choose = slot_choose,
};

// ---- The ways for two to play

enum { TWO_PLAYERS_JOIN = MENU_ID_OWN }; // plus a SeatChoice

static void add_join_items(Menu *menu)
{
    menu_add(menu, TWO_PLAYERS_JOIN + SEAT_CHOICE_FIRST_FREE, TR("Join a game"),
             TR("in whichever role is free"),
             TR("Join a friend’s game or a server. If it is full, you watch."));
    menu_add(menu, TWO_PLAYERS_JOIN + SEAT_CHOICE_HERO, TR("Join as the hero"), TR("play Tansy"),
             TR("Run, jump and fight your way to the end of each stage."));
    menu_add(menu, TWO_PLAYERS_JOIN + SEAT_CHOICE_UNDERSTUDY, TR("Join as the enemy"),
             TR("play the Understudy"), TR("Control the foes and the traps, and stop the hero."));
}

static void two_players_add_items(const MainMenu *main_menu, Menu *menu)
{
    page_add_online(main_menu, menu);
    page_add_host(menu, TR("Meet in the green room, and play all evening."));
    if (!IN_BROWSER)
        add_join_items(menu);
    menu_add(menu, PAGE_COUCH, TR("One keyboard"), TR("side by side"),
             TR("Both of you play at this computer, with keys or gamepads."));
    menu_add(menu, PAGE_DUEL, TR("Duel"), TR("a short match for two"),
             TR("Take turns as Tansy, against a friend or a bot."));
    menu_add(menu, PAGE_DOUBLE_BILL, TR("Double bill"), TR("take turns as the hero"),
             TR("Play one stage twice. The higher score wins."));
    page_add_back(menu);
}

static void two_players_choose(MainMenu *main_menu, int id)
{
    main_menu->form.join_seat = (SeatChoice)(id - TWO_PLAYERS_JOIN);
    main_menu_push_page(main_menu, PAGE_JOIN);
}

const PageType TWO_PLAYERS_PAGE = {
    .heading = TR_LATER("Two players"),
    .introduction =
        TR_LATER("One of you is the hero, Tansy. The other is the enemy, the Understudy: a flying "
                 "glove that takes control of her foes and works the traps."),
    .add_items = two_players_add_items,
    .choose = two_players_choose,
};

// ---- A double bill: each player is Tansy once, in the same stage

enum { DOUBLE_BILL_COUCH = MENU_ID_OWN, DOUBLE_BILL_BOT };

static void double_bill_add_items(const MainMenu *main_menu, Menu *menu)
{
    form_add(menu, main_menu, FIELD_ACT);
    page_add_host(menu, TR("Your friend chooses Join a game, as for any other."));
    menu_add(menu, DOUBLE_BILL_COUCH, TR("One keyboard"), TR("side by side"),
             TR("Each keeps their own keys for both halves."));
    menu_add(menu, DOUBLE_BILL_BOT, TR("Against a bot"), TR("you go first"), NULL);
    form_add(menu, main_menu, FIELD_SKILL);
    page_add_back(menu);
}

static void double_bill_choose(MainMenu *main_menu, int id)
{
    LaunchOptions launch = form_launch_options(main_menu, id == DOUBLE_BILL_COUCH ? MODE_COUCH : MODE_SOLO);
    launch.against_bot = id == DOUBLE_BILL_BOT;
    form_make_double_bill(main_menu, &launch);
    main_menu_launch(main_menu, &launch);
}

const PageType DOUBLE_BILL_PAGE = {
    .heading = TR_LATER("Double bill"),
    .introduction =
        TR_LATER("Each of you plays the hero once in the same stage, while the other is the enemy. "
                 "Applause, takes left, time and Notices all score, and the higher total wins."),
    .add_items = double_bill_add_items,
    .choose = double_bill_choose,
};

// ---- Hosting

enum { HOST_START = MENU_ID_OWN };

static void host_enter(MainMenu *main_menu)
{
    main_menu->own_address = invite_lan_address(main_menu->defaults.bind);
    main_menu->can_serve_web = local_server_can_serve_web();
}

static UiText host_address(const MainMenu *main_menu)
{
    const char *port = main_menu->form.port;
    return ui_format("%s:%s", main_menu->own_address.text, strtol(port, NULL, 10) ? port : "…");
}

static void host_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, HOST_START, TR("Start hosting"), TR("in the green room"),
             TR("There you invite a friend, and choose what to play."));
    form_add(menu, main_menu, FIELD_WEB);
    form_add(menu, main_menu, FIELD_PORT);
    form_add(menu, main_menu, FIELD_HOST_PASSWORD);
    form_add(menu, main_menu, FIELD_ROUTER);
    page_add_back(menu);
}

// An empty text is port 0, which means any free one.
static bool parse_port(const char *text, int32_t *port)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *port = (int32_t)number;
    return *end == '\0' && number >= 0 && number <= UINT16_MAX;
}

static void host_choose(MainMenu *main_menu, int id)
{
    Form *form = &main_menu->form;
    if (id != HOST_START) {
        page_select_first_item(main_menu);
        return;
    }
    LaunchOptions launch = form_launch_options(main_menu, MODE_HOST);
    launch.in_lobby = true;
    if (main_menu_came_through(main_menu, PAGE_DOUBLE_BILL))
        form_make_double_bill(main_menu, &launch);
    else if (main_menu_came_through(main_menu, PAGE_DUEL))
        form_make_duel(main_menu, &launch);
    launch.web = form->web;
    launch.public_url = main_menu->defaults.public_url;
    launch.opens_router = form->opens_router;
    SDL_strlcpy(launch.trust.password, form->host_password, sizeof launch.trust.password);
    text_trim(form->port);
    if (parse_port(form->port, &launch.port))
        main_menu_launch(main_menu, &launch);
    else
        main_menu_show_error(
            main_menu, ui_format(TR("“%s” is not a port. A port is a number up to 65535."), form->port).text);
}

const PageType HOST_PAGE = {
    .heading = TR_LATER("Host a game"),
    .introduction = TR_LATER("The game runs on this computer. A friend on your network finds it under Join a "
                             "game, or types this address there."),
    .get_address = host_address,
    .enter = host_enter,
    .add_items = host_add_items,
    .choose = host_choose,
};

// ---- Two players at one keyboard

static void couch_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, MENU_ID_OWN, TR("Start the game"), "", TR("The enemy’s keys are shown under the stage."));
    form_add(menu, main_menu, FIELD_START);
    if (!main_menu_came_through(main_menu, PAGE_STAGE))
        add_stage_select_item(main_menu, menu);
    page_add_back(menu);
}

static void couch_choose(MainMenu *main_menu, int id)
{
    if (id == CHOOSE_STAGE) {
        open_stage_select(main_menu, MODE_COUCH);
        return;
    }
    LaunchOptions launch = form_launch_options_with_start(main_menu, MODE_COUCH);
    main_menu_launch(main_menu, &launch);
}

const PageType COUCH_PAGE = {
    .heading = TR_LATER("One keyboard"),
    .introduction =
        TR_LATER("The hero uses the arrows, Space and Enter. The enemy uses the letters on the left, "
                 "or the first gamepad."),
    .enter = form_reset_start,
    .add_items = couch_add_items,
    .choose = couch_choose,
};

// ---- Either role against a bot, or practice as the Understudy

enum { BOT_PLAY_HERO = MENU_ID_OWN, BOT_PLAY_ENEMY, BOT_PRACTISE };

static void bot_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, BOT_PLAY_HERO, TR("Play the hero"), TR("Tansy"),
             TR("Run, jump and fight your way to the end of each stage."));
    menu_add(menu, BOT_PLAY_ENEMY, TR("Play the enemy"), TR("the Understudy"),
             TR("Control the foes and the traps, and stop the hero."));
    menu_add(menu, BOT_PRACTISE, TR("Practise as the enemy"), TR("with no opponent"),
             TR("Try every foe and trap on a rehearsal stage."));
    form_add(menu, main_menu, FIELD_SKILL);
    form_add(menu, main_menu, FIELD_START);
    page_add_back(menu);
}

static void bot_choose(MainMenu *main_menu, int id)
{
    LaunchOptions launch = form_launch_options_with_start(main_menu, MODE_SOLO);
    launch.against_bot = id != BOT_PRACTISE;
    if (id != BOT_PLAY_HERO) {
        launch.seat = SEAT_CHOICE_UNDERSTUDY;
        // A bot's progress must not overwrite the player's saved run.
        launch.slot = SLOT_UNCHOSEN;
    }
    main_menu_launch(main_menu, &launch);
}

const PageType BOT_PAGE = {
    .heading = TR_LATER("Against a bot"),
    .introduction =
        TR_LATER("The computer plays the other role. It has the same controls as you, and sees only "
                 "what a player would."),
    .enter = form_reset_start,
    .add_items = bot_add_items,
    .choose = bot_choose,
};
