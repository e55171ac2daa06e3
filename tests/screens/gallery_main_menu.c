#include "gallery_main_menu.h"

#include "screens/main_menu/main_menu.h"
#include "screens/medals/medals_screen.h"
#include "screens/replays/replays_screen.h"
#include "screens/settings/settings_screen.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    Page page;
    int cursor;
    bool first_visit, fetching, spelling;
    ScreenOpener *screen;
} Picture;

static const Picture PICTURES[] = {
    {"playbill", .first_visit = true},
    {"playbill-returning", .page = PAGE_TITLE},
    {"playbill-alone", .page = PAGE_SOLO},
    {"playbill-slot", .page = PAGE_SLOT},
    {"playbill-two-players", .page = PAGE_TWO_PLAYERS},
    {"playbill-host", .page = PAGE_HOST},
    {"playbill-join", .page = PAGE_JOIN, .cursor = 1},
    {"playbill-join-first", .page = PAGE_JOIN, .first_visit = true},
    {"playbill-spelling", .page = PAGE_JOIN, .spelling = true},
    {"playbill-server", .page = PAGE_SERVER, .cursor = 1},
    {"playbill-new-room", .page = PAGE_NEW_ROOM},
    {"playbill-server-stages", .page = PAGE_SERVER_STAGES},
    {"playbill-couch", .page = PAGE_COUCH},
    {"playbill-double-bill", .page = PAGE_DOUBLE_BILL},
    {"playbill-bot", .page = PAGE_BOT},
    {"playbill-stages", .page = PAGE_STAGES},
    {"playbill-stage", .page = PAGE_STAGE},
    {"playbill-scrapbook", .page = PAGE_SCRAPBOOK},
    {"playbill-keys", .page = PAGE_KEYS},
    {"playbill-calling", .page = PAGE_CONNECTING},
    {"playbill-fetching", .page = PAGE_CONNECTING, .fetching = true},
    {"playbill-password", .page = PAGE_PASSWORD},
    {"playbill-new-key", .page = PAGE_KEY_CHANGED},
    {"playbill-no-answer", .page = PAGE_NO_ANSWER},
    {"playbill-regret", .page = PAGE_ERROR},
    {"playbill-notice", .page = PAGE_NOTICE},
    {"settings", .screen = settings_screen_open},
    {"medals", .screen = medals_screen_open},
    {"replays", .screen = replays_screen_open},
};

int main_menu_picture_count(void)
{
    return COUNT_OF(PICTURES);
}

const char *main_menu_picture_name(int index)
{
    return PICTURES[index].name;
}

static void make_up_career(PlayerProgress *progress, const Content *content)
{
    const Level *const *acts = content->playlist.acts;
    *progress = (PlayerProgress){.bests = {.furthest_act = 3, .won = true}, .medals = 7};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        progress->slots[slot - 1] = (SavedRun){.stage = acts[slot],
                                               .bookmark = {.chalk_mark = 1, .run.applause = 9120 * slot},
                                               .slot = slot,
                                               .saved_at = 1790000000 - 400000 * slot};
    progress->bests.acts[0].replays[BEST_FASTEST_UNINTERRUPTED] =
        (BestReplay){{"best"}, .stage_hash = acts[0]->hash};
}

static void make_up_network(MainMenu *main_menu)
{
    main_menu->game_list =
        (Venues){.all = {{"192.168.1.20:7490", "Stage Left", true, .rooms = 1, .free_seats = 1},
                         {"192.168.1.31:7491", "", true, .wants_password = true},
                         {.address = "theatre.example.org"}},
                 .count = 3,
                 .heard = 2};
    main_menu->server =
        (ServerChoice){.address = "theatre.example.org",
                       .trust.password = "periwinkle",
                       .rtt_ms = 38,
                       .download_share = 0.62F,
                       .listing = {.room_total = 4,
                                   .room_count = 4,
                                   .stage_count = 2,
                                   .rooms = {{"main", "sea", .free = {false, true}},
                                             {"Δεύτερη σκηνή", "orchard", .free = {true, false}},
                                             {"Tuesday club", "pit", .audience = 2},
                                             {"private view", "belfry", .locked = true}},
                                   .stages = {"belfry", "laundry-day"}}};
    main_menu->error = (JoinError){.message = {"192.168.1.20:7490"},
                                   .offered_key = {"3f2a-91c0-77de-0b14-a6e8-52cd-e903-48bb"},
                                   .pinned_key = {"c81d-04f7-6a3e-b952-1d70-8e4c-f26b-a035"}};
    main_menu->own_address = (LanAddress){"192.168.1.20"};
    SDL_strlcpy(main_menu->form.address, "192.168.1.2", sizeof main_menu->form.address);
}

static void make_up_stages(StageList *stages)
{
    const ListedStage pieces[] = {
        {"belfry.tmj", "The Belfry", .read = true, .playable = true, true, 4210, 5400},
        {"stage-1.tmj", "stage-1.tmj", .read = true},
        {"laundry-day.tmj", "Laundry Day", true, .read = true, .playable = true},
    };
    for (stages->count = 0; stages->count < 12; stages->count++)
        stages->all[stages->count] = pieces[stages->count % COUNT_OF(pieces)];
}

static void pose(MainMenu *main_menu, const Picture *picture)
{
    if (!picture->first_visit) {
        make_up_career(&main_menu->progress, main_menu->content);
        make_up_network(main_menu);
        make_up_stages(&main_menu->stages);
    }
    error_set(&main_menu->error.message, "%s", "theatre.example.org:7490: the room is locked.");
    notice_queue_add_unlogged(&main_menu->notices,
                              "/home/tansy/.local/share/paper-matinee/save.json:3:14: it ends too soon. "
                              "It has been set aside as save.json.unread-1.");
    notice_queue_advance(&main_menu->notices);
    main_menu->server.downloading = picture->fetching;
    main_menu->typing.keyboard = (ScreenKeyboard){.open = picture->spelling, .column = 4};
    main_menu->depth = 1;
    main_menu->stack[1] = (Place){.page = picture->page};
}

static bool draw_screen(const UiContext *ui, const MainMenu *main_menu, ScreenOpener *open, Error *error)
{
    Content *branch = content_fork(main_menu->content, 0, error);
    Screen screen = {0};
    bool opened = branch && open(&(ScreenArgs){ui, branch, .defaults = &main_menu->defaults}, &screen, error);
    if (opened) {
        main_menu_draw(main_menu, ui, 1);
        screen.frame(screen.self, ui, &(ScreenOutput){0});
        screen.close(screen.self);
    }
    content_destroy(branch);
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
    own.preferences = &settings_file;
    main_menu_open(main_menu, content, &settings_file.current,
                   &(LaunchOptions){.port = DEFAULT_PORT, .skill = SKILL_AVERAGE});
    pose(main_menu, picture);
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
