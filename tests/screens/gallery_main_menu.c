#include "gallery_main_menu.h"

#include "screens/main_menu/main_menu.h"
#include "screens/medals/medals_screen.h"
#include "screens/pages/pages_screen.h"
#include "screens/replays/replays_screen.h"
#include "screens/reviews/stage_select.h"
#include "screens/settings/settings_screen.h"
#include "support/show_stages.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    Page page;
    int cursor;

    bool new_player, downloading, screen_keyboard, by_link;
    ScreenOpener *screen;
} Picture;

static const Picture PICTURES[] = {
    {"menu", .new_player = true},
    {"menu-returning", .page = PAGE_TITLE},
    {"menu-alone", .page = PAGE_SOLO},
    {"menu-slot", .page = PAGE_SLOT},
    {"menu-two-players", .page = PAGE_TWO_PLAYERS},
    {"menu-host", .page = PAGE_HOST},
    {"menu-join", .page = PAGE_JOIN, .cursor = 1},
    {"menu-join-first", .page = PAGE_JOIN, .new_player = true},
    {"menu-screen-keyboard", .page = PAGE_JOIN, .screen_keyboard = true},
    {"menu-rooms", .page = PAGE_ROOMS, .cursor = 1},
    {"menu-new-room", .page = PAGE_NEW_ROOM},
    {"menu-role-taken", .page = PAGE_ROLE_TAKEN},
    {"menu-couch", .page = PAGE_COUCH},
    {"menu-double-bill", .page = PAGE_DOUBLE_BILL},
    {"menu-duel", .page = PAGE_DUEL},

    {"menu-bot", .page = PAGE_BOT},
    {"menu-stages", .page = PAGE_STAGES},
    {"menu-stage", .page = PAGE_STAGE},
    {"menu-records", .page = PAGE_RECORDS},
    {"menu-bests", .page = PAGE_BESTS},
    {"menu-keys", .page = PAGE_KEYS},
    {"menu-connecting", .page = PAGE_CONNECTING},
    {"menu-downloading", .page = PAGE_CONNECTING, .downloading = true},
    {"menu-password", .page = PAGE_PASSWORD},
    {"menu-key-changed", .page = PAGE_KEY_CHANGED},
    {"menu-no-answer", .page = PAGE_NO_ANSWER},
    {"menu-no-answer-to-link", .page = PAGE_NO_ANSWER, .by_link = true},
    {"menu-error", .page = PAGE_ERROR},
    {"menu-notice", .page = PAGE_NOTICE},
    {"settings", .screen = settings_screen_open},
    {"medals", .screen = medals_screen_open},
    {"replays", .screen = replays_screen_open},
    {"stage-select", .screen = stage_select_open},
    {"stage-select-first", .new_player = true, .screen = stage_select_open},
    {"script", .screen = pages_screen_open},
    {"script-empty", .new_player = true, .screen = pages_screen_open},
};

int main_menu_picture_count(void)
{
    return COUNT_OF(PICTURES);
}

const char *main_menu_picture_name(int index)
{
    return PICTURES[index].name;
}

static void fake_progress(PlayerProgress *progress, const Content *content)
{
    const Level *const *acts = content->playlist.acts;
    *progress =
        (PlayerProgress){.bests = {.furthest_act = show_stage(content, "pit"), .won = true}, .medals = 7};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        progress->slots[slot - 1] = (SavedRun){.stage = acts[show_act_end(content, slot - 1)],
                                               .save_state = {.chalk_mark = 1, .run.applause = 9120 * slot},
                                               .slot = slot,
                                               .saved_at = 1790000000 - 400000 * slot};
    for (int32_t stage = 0; stage < content->playlist.act_count; stage++) {
        progress->bests.acts[stage] = (Best){.applause = 12480 + 910 * stage, .ticks = 5210 + 333 * stage};
        progress->collection.stages[stage] = (StageCollection){5 - stage * 2 % 5, stage % 3 != 2};
        if (playlist_begins_act(&content->playlist, stage))
            progress->bests.old.acts[stage] = (Best){.applause = 3105, .ticks = 6175};
    }
    progress->bests.old.show = progress->bests.old.second_house = (Best){.applause = 13195, .ticks = 26029};
    progress->bests.acts[0].replays[BEST_FASTEST_UNINTERRUPTED] =
        (BestReplay){{"best"}, .stage_hash = acts[0]->hash};
}

static void fake_network(MainMenu *main_menu)
{
    main_menu->server_list =
        (ServerList){.servers = {{"192.168.1.20:7490", true, "Stage Left", .rooms = 1, .free_seats = 1,
                                  .room = {.free = {false, true}, .players = {"Stage Left"}}},
                                 {"192.168.1.31:7491", true, .wants_password = true},
                                 {.address = "theatre.example.org"}},
                     .count = 3,
                     .lan_count = 2};
    main_menu->server = (ServerChoice){
        .address = "theatre.example.org",
        .trust.password = "periwinkle",
        .rtt_ms = 38,
        .download_share = 0.62F,
        .listing = {
            .room_total = 4,
            .room_count = 4,
            .stage_count = 2,
            .rooms = {{"main", "sea", .free = {false, true}, .players = {"Stage Left"}, .in_lobby = true},
                      {"Δεύτερη σκηνή", "bandstand", .kind = MATCH_DUEL, .free = {true, false}},
                      {"Tuesday club", "pit", "The Orchestra Pit", .audience = 2,
                       .players = {"Upstage", "The bot"}},
                      {"private view", "belfry", "The Belfry", .locked = true}},
            .stages = {"belfry", "laundry-day"}}};
    main_menu->error = (JoinError){.message = {"192.168.1.20:7490"},
                                   .offered_key = {"3f2a-91c0-77de-0b14-a6e8-52cd-e903-48bb"},
                                   .pinned_key = {"c81d-04f7-6a3e-b952-1d70-8e4c-f26b-a035"}};
    main_menu->can_serve_web = true;
    main_menu->own_address = (LanAddress){"192.168.1.20"};
    SDL_strlcpy(main_menu->form.address, "192.168.1.2", sizeof main_menu->form.address);
}

static void fake_stages(StageList *list)
{
    const ListedStage samples[] = {
        {"belfry.tmj", "The Belfry", .read = true, .playable = true, .has_ghost = true, .applause = 4210,
         .ticks = 5400},
        {"stage-1.tmj", "stage-1.tmj", .read = true},
        {"laundry-day.tmj", "Laundry Day", .shipped = true, .read = true, .playable = true},
    };
    for (list->count = 0; list->count < 12; list->count++)
        list->stages[list->count] = samples[list->count % COUNT_OF(samples)];
}

static void fake_state(MainMenu *main_menu, const Picture *picture)
{
    if (!picture->new_player) {
        fake_progress(&main_menu->progress, main_menu->content);
        fake_network(main_menu);
        fake_stages(&main_menu->stage_list);
    }
    error_set(&main_menu->error.message, "%s", "theatre.example.org:7490: the room is locked.");
    notice_queue_add_unlogged(&main_menu->notices,
                              "/home/tansy/.local/share/paper-matinee/save.json:3:14: it ends too soon. "
                              "It has been renamed to save.json.unread-1.");
    notice_queue_advance(&main_menu->notices);
    main_menu->server.downloading = picture->downloading;
    main_menu->server.joining = picture->by_link;
    main_menu->launch.page = (PageUrl){"https://theatre.example.org/"};
    main_menu->typing.keyboard = (ScreenKeyboard){.open = picture->screen_keyboard, .column = 4};
    main_menu->error.other_part_free = true;
    main_menu->depth = 1;
    main_menu->stack[1] = (OpenPage){.page = picture->page};
}

static bool draw_screen(const UiContext *ui, const MainMenu *main_menu, ScreenOpener *open, Error *error)
{
    Content *copy = content_fork(main_menu->content, NULL, error);
    Screen screen = {0};
    bool opened = copy && open(&(ScreenArgs){ui, copy, .defaults = &main_menu->defaults,
                                             .progress = &main_menu->progress},
                               &screen, error);
    if (opened) {
        main_menu_draw(main_menu, ui, 1);
        screen.frame(screen.self, ui, &(ScreenOutput){0});
        screen.close(screen.self);
    }
    content_destroy(copy);
    return opened;
}

bool main_menu_picture_is_page(int index)
{
    return !PICTURES[index].screen;
}

bool main_menu_picture_draw(const UiContext *ui, const Content *content, int index, Error *error)
{
    return main_menu_picture_draw_at(ui, content, index, PICTURES[index].cursor, error);
}

bool main_menu_picture_draw_at(const UiContext *ui, const Content *content, int index, int cursor,
                               Error *error)
{
    const Picture *picture = &PICTURES[index];
    MainMenu *main_menu = malloc(sizeof *main_menu);
    if (!main_menu)
        return error_set(error, "out of memory");
    // The pictures show nothing of whoever takes them.
    const char *usual = SDL_getenv("XDG_DATA_HOME");
    Path data_home = path_format("%s", usual ? usual : "");
    SDL_setenv("XDG_DATA_HOME", "/dev/null/share", true);
    SettingsFile settings_file = {.current = settings_default()};
    UiContext own = *ui;
    own.settings_file = &settings_file;
    main_menu_open(main_menu, content, &settings_file.current,
                   &(LaunchOptions){.port = DEFAULT_PORT, .skill = SKILL_AVERAGE});
    fake_state(main_menu, picture);
    main_menu->stack[1].cursor = cursor;
    bool drawn = true;
    if (picture->screen)
        drawn = draw_screen(&own, main_menu, picture->screen, error);
    else
        main_menu_draw(main_menu, &own, 0);
    free(main_menu);
    SDL_setenv("XDG_DATA_HOME", data_home.text, true);
    return drawn;
}
