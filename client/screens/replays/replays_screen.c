#include "screens/replays/replays_screen.h"

#include "base/translation.h"
#include "local/replay_report.h"
#include "screens/replays/replay_browser.h"
#include "screens/replays/replay_viewer.h"

#include <stdlib.h>

typedef struct {
    bool has_shelf;
    bool stale; // a race has been run since the shelf was read
    LaunchOptions defaults;
    Pick pick;
    ShelfPage page;
    Viewer viewer;
} Replays;

static void touch_replays(void *self, const UiContext *ui, const UiEvent *event)
{
    Replays *replays = self;
    if (replays->viewer.watch)
        transport_touch(&replays->viewer.transport, ui, event);
    else if (replays->pick.kind == PICK_NOTHING && !replays->stale)
        replays->pick = shelf_page_touch(&replays->page, ui, event);
}

static void watch_reel(Replays *replays, const UiContext *ui, Pick pick)
{
    ShelfPage *page = &replays->page;
    if (viewer_open(&replays->viewer, pick.reel->path.text, page->content, pick.epoch, &page->notice)) {
        replays->viewer.transport.role =
            pick.reel->summary.role == ROLE_UNDERSTUDY ? ROLE_UNDERSTUDY : ROLE_HERO;
        input_clear_presses(ui->input);
        return;
    }
    ui_play_sound(ui, SOUND_MENU_REFUSE);
    replay_list_set_aside(pick.reel, &page->notice);
    shelf_page_read(page);
}

static LaunchOptions race_booking(const Replays *replays, const Level *stage)
{
    LaunchOptions launch = replays->defaults;
    launch.mode = MODE_SOLO;
    launch.seat = SEAT_CHOICE_HERO;
    launch.setup = (RoomSetup){.stage = stage};
    launch.against_bot = false;
    launch.races_ghost = launch.free_slot_only = true;
    launch.slot = SLOT_UNCHOSEN;
    return launch;
}

static ScreenResult browse(Replays *replays, const UiContext *ui, ScreenOutput *output)
{
    if (replays->stale)
        shelf_page_read(&replays->page);
    Pick pick = replays->pick;
    replays->pick = (Pick){.kind = PICK_NOTHING};
    replays->stale = pick.kind == PICK_RACE;
    if (ui->audio)
        audio_update(ui->audio, NULL);
    stage_renderer_draw_curtain(ui->theatre, 1, ui->seconds);
    shelf_page_draw(&replays->page, ui);
    output->title = ui_format("%s", TR("Replays"));
    if (pick.kind == PICK_WATCH)
        watch_reel(replays, ui, pick);
    if (pick.kind == PICK_RACE)
        output->launch = race_booking(replays, pick.stage);
    return pick.kind == PICK_RACE ? SCREEN_LAUNCH : pick.kind == PICK_LEAVE ? SCREEN_DONE : SCREEN_CONTINUE;
}

static ScreenResult show_replays(void *self, const UiContext *ui, ScreenOutput *output)
{
    Replays *replays = self;
    Viewer *viewer = &replays->viewer;
    if (!viewer->watch)
        return browse(replays, ui, output);
    bool shown = viewer_frame(viewer, ui, &output->error);
    bool stopped = viewer->transport.paused || transport_at_end(&viewer->transport);
    output->title = ui_format("%s", stopped ? TR("A replay, stopped") : TR("A replay"));
    if (shown && !viewer->transport.leaving)
        return SCREEN_CONTINUE;
    ui_set_audio_speed(ui, FULL_SPEED_PERCENT);
    if (!replays->has_shelf)
        return shown ? SCREEN_DONE : SCREEN_FAILED;
    replays->page.notice = output->error;
    viewer_close(viewer);
    return SCREEN_CONTINUE;
}

static json_t *report_replay(const void *self)
{
    const Viewer *viewer = &((const Replays *)self)->viewer;
    return viewer->watch ? replay_report(viewer->watch, viewer->transport.seconds)
                         : json_pack("{ss}", "outcome", "quit");
}

static void close_replays(void *self)
{
    Replays *replays = self;
    viewer_close(&replays->viewer);
    shelf_page_close(&replays->page);
    free(replays);
}

bool replays_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    Replays *replays = calloc(1, sizeof *replays);
    if (!replays)
        return error_set(error, "%s", TR("out of memory"));
    if (args->path && !viewer_open(&replays->viewer, args->path, args->content, 0, error)) {
        free(replays);
        return false;
    }
    replays->has_shelf = !args->path;
    if (replays->has_shelf) {
        replays->defaults = *args->defaults;
        replays->page.content = args->content;
        replays->page.owner = launch_saves_owner(args->defaults);
        shelf_page_read(&replays->page);
        replays->page.cursor = replays->page.menu.count > 2;
    }
    *screen = (Screen){.self = replays,
                       .handle_event = touch_replays,
                       .frame = show_replays,
                       .report = report_replay,
                       .close = close_replays,
                       .fills_canvas = true};
    return true;
}
