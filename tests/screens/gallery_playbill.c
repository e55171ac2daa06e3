#include "gallery_playbill.h"

#include "screens/medals/screen.h"
#include "screens/playbill/playbill.h"
#include "screens/replays/screen.h"
#include "screens/settings/screen.h"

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
    {"playbill-returning", .page = PAGE_FRONT},
    {"playbill-alone", .page = PAGE_SOLO},
    {"playbill-slot", .page = PAGE_SLOT},
    {"playbill-two-players", .page = PAGE_FRIEND},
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
    {"playbill-calling", .page = PAGE_CALLING},
    {"playbill-fetching", .page = PAGE_CALLING, .fetching = true},
    {"playbill-password", .page = PAGE_PASSWORD},
    {"playbill-new-key", .page = PAGE_NEW_KEY},
    {"playbill-no-answer", .page = PAGE_NO_ANSWER},
    {"playbill-regret", .page = PAGE_REGRET},
    {"playbill-notice", .page = PAGE_NOTICE},
    {"settings", .screen = settings_screen_open},
    {"medals", .screen = medals_screen_open},
    {"replays", .screen = replays_screen_open},
};

int playbill_picture_count(void)
{
    return COUNT_OF(PICTURES);
}

const char *playbill_picture_name(int index)
{
    return PICTURES[index].name;
}

static void make_up_career(Career *career, const Content *content)
{
    const Level *const *acts = content->show.acts;
    *career = (Career){.bests = {.furthest_act = 3, .won = true}, .medals = 7};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        career->slots[slot - 1] = (SavedRun){.stage = acts[slot],
                                             .bookmark = {.chalk_mark = 1, .run.applause = 9120 * slot},
                                             .slot = slot,
                                             .written = 1790000000 - 400000 * slot};
    career->bests.acts[0].witnesses[WITNESS_QUICKEST_UNBROKEN] =
        (Witness){{"best"}, .stage_hash = acts[0]->hash};
}

static void make_up_network(Playbill *playbill)
{
    playbill->venues =
        (Venues){.all = {{"192.168.1.20:7490", "Stage Left", true, .rooms = 1, .free_seats = 1},
                         {"192.168.1.31:7491", "", true, .wants_password = true},
                         {.address = "theatre.example.org"}},
                 .count = 3,
                 .heard = 2};
    playbill->call = (Call){.address = "theatre.example.org",
                            .trust.password = "periwinkle",
                            .rtt_ms = 38,
                            .fetched = 0.62F,
                            .listing = {.room_total = 4,
                                        .room_count = 4,
                                        .stage_count = 2,
                                        .rooms = {{"main", "sea", .free = {false, true}},
                                                  {"Δεύτερη σκηνή", "orchard", .free = {true, false}},
                                                  {"Tuesday club", "pit", .audience = 2},
                                                  {"private view", "belfry", .locked = true}},
                                        .stages = {"belfry", "laundry-day"}}};
    playbill->setback = (Setback){.words = {"192.168.1.20:7490"},
                                  .offered_key = {"3f2a-91c0-77de-0b14-a6e8-52cd-e903-48bb"},
                                  .pinned_key = {"c81d-04f7-6a3e-b952-1d70-8e4c-f26b-a035"}};
    playbill->own_address = (OwnAddress){"192.168.1.20"};
    SDL_strlcpy(playbill->form.address, "192.168.1.2", sizeof playbill->form.address);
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

static void pose(Playbill *playbill, const Picture *picture)
{
    if (!picture->first_visit) {
        make_up_career(&playbill->career, playbill->content);
        make_up_network(playbill);
        make_up_stages(&playbill->stages);
    }
    error_set(&playbill->setback.words, "%s", "theatre.example.org:7490: the room is locked.");
    notices_add_quietly(&playbill->notices,
                        "/home/tansy/.local/share/paper-matinee/save.json:3:14: it ends too soon. "
                        "It has been set aside as save.json.unread-1.");
    notices_take(&playbill->notices);
    playbill->call.fetching = picture->fetching;
    playbill->keyboard = (ScreenKeyboard){.open = picture->spelling, .column = 4};
    playbill->depth = 1;
    playbill->trail[1] = (Place){.page = picture->page};
}

static bool draw_screen(const Kit *kit, const Playbill *playbill, ScreenOpener *open, Error *error)
{
    Content *branch = content_branch(playbill->content, 0, error);
    Screen screen = {0};
    bool opened = branch && open(&(ScreenCall){kit, branch, .defaults = &playbill->defaults}, &screen, error);
    if (opened) {
        playbill_draw(playbill, kit, 1);
        screen.frame(screen.self, kit, &(ScreenWishes){0});
        screen.close(screen.self);
    }
    content_destroy(branch);
    return opened;
}

bool playbill_picture_is_page(int index)
{
    return !PICTURES[index].screen;
}

bool playbill_picture_draw(const Kit *kit, const Content *content, int index, Error *error)
{
    return playbill_picture_draw_at(kit, content, index, PICTURES[index].cursor, error);
}

bool playbill_picture_draw_at(const Kit *kit, const Content *content, int index, int cursor, Error *error)
{
    const Picture *picture = &PICTURES[index];
    Playbill *playbill = malloc(sizeof *playbill);
    if (!playbill)
        return error_set(error, "out of memory");
    // The pictures show nothing of whoever takes them.
    const char *usual = SDL_getenv("XDG_DATA_HOME");
    Path data_home = path_format("%s", usual ? usual : "");
    SDL_setenv("XDG_DATA_HOME", "/dev/null/share", true);
    Preferences preferences = {.now = settings_default()};
    Kit own = *kit;
    own.preferences = &preferences;
    playbill_open(playbill, content, &preferences.now,
                  &(Booking){.port = DEFAULT_PORT, .skill = SKILL_AVERAGE});
    pose(playbill, picture);
    playbill->trail[1].cursor = cursor;
    bool drawn = true;
    if (picture->screen)
        drawn = draw_screen(&own, playbill, picture->screen, error);
    else
        playbill_draw(playbill, &own, 0);
    free(playbill);
    SDL_setenv("XDG_DATA_HOME", data_home.text, true);
    return drawn;
}
