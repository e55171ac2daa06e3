#include "screens/replays/replays_screen.h"

#include "base/translation.h"
#include "local/replay_report.h"
#include "screens/replays/replay_browser.h"
#include "screens/replays/replay_viewer.h"

#include <stdlib.h>

typedef struct {
    bool has_browser;
    bool stale; // a race has been run since the list was read
    LaunchOptions defaults;
    ReplayChoice choice;
    ReplayBrowser browser;
    ReplayViewer viewer;
} ReplaysScreen;

static void handle_event(void *self, const UiContext *ui, const UiEvent *event)
{
    ReplaysScreen *replays = self;
    if (replays->viewer.player)
        playback_controls_handle_event(&replays->viewer.controls, ui, event);
    else if (replays->choice.kind == REPLAY_CHOICE_NONE && !replays->stale)
        replays->choice = replay_browser_handle_event(&replays->browser, ui, event);
}

static void watch(ReplaysScreen *replays, const UiContext *ui, ReplayChoice choice)
{
    ReplayBrowser *browser = &replays->browser;
    if (replay_viewer_open(&replays->viewer, choice.replay->path.text, browser->content, choice.epoch,
                           &browser->notice)) {
        replays->viewer.controls.role =
            choice.replay->summary.role == ROLE_UNDERSTUDY ? ROLE_UNDERSTUDY : ROLE_HERO;
        input_clear_presses(ui->input);
        return;
    }
    ui_play_sound(ui, SOUND_MENU_REFUSE);
    replay_list_set_aside(choice.replay, &browser->notice);
    replay_browser_load(browser);
}

static LaunchOptions race_launch_options(const ReplaysScreen *replays, const Level *stage)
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

static ScreenResult browse(ReplaysScreen *replays, const UiContext *ui, ScreenOutput *output)
{
    if (replays->stale)
        replay_browser_load(&replays->browser);
    ReplayChoice choice = replays->choice;
    replays->choice = (ReplayChoice){.kind = REPLAY_CHOICE_NONE};
    replays->stale = choice.kind == REPLAY_CHOICE_RACE;
    if (ui->audio)
        audio_update(ui->audio, NULL);
    stage_renderer_draw_curtain(ui->stage_renderer, 1, ui->seconds);
    replay_browser_draw(&replays->browser, ui);
    output->title = ui_format("%s", TR("Replays"));
    if (choice.kind == REPLAY_CHOICE_WATCH)
        watch(replays, ui, choice);
    if (choice.kind == REPLAY_CHOICE_RACE)
        output->launch = race_launch_options(replays, choice.stage);
    return choice.kind == REPLAY_CHOICE_RACE    ? SCREEN_LAUNCH
           : choice.kind == REPLAY_CHOICE_LEAVE ? SCREEN_DONE
                                                : SCREEN_CONTINUE;
}

static ScreenResult run_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    ReplaysScreen *replays = self;
    ReplayViewer *viewer = &replays->viewer;
    if (!viewer->player)
        return browse(replays, ui, output);
    bool shown = replay_viewer_frame(viewer, ui, &output->error);
    bool stopped = viewer->controls.paused || playback_controls_at_end(&viewer->controls);
    output->title = ui_format("%s", stopped ? TR("A replay, stopped") : TR("A replay"));
    if (shown && !viewer->controls.leaving)
        return SCREEN_CONTINUE;
    ui_set_audio_speed(ui, FULL_SPEED_PERCENT);
    if (!replays->has_browser)
        return shown ? SCREEN_DONE : SCREEN_FAILED;
    replays->browser.notice = output->error;
    replay_viewer_close(viewer);
    return SCREEN_CONTINUE;
}

static json_t *report(const void *self)
{
    const ReplayViewer *viewer = &((const ReplaysScreen *)self)->viewer;
    return viewer->player ? replay_report(viewer->player, viewer->controls.seconds)
                          : json_pack("{ss}", "outcome", "quit");
}

static void close_screen(void *self)
{
    ReplaysScreen *replays = self;
    replay_viewer_close(&replays->viewer);
    replay_browser_close(&replays->browser);
    free(replays);
}

bool replays_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    ReplaysScreen *replays = calloc(1, sizeof *replays);
    if (!replays)
        return error_set(error, "%s", TR("out of memory"));
    if (args->path && !replay_viewer_open(&replays->viewer, args->path, args->content, 0, error)) {
        free(replays);
        return false;
    }
    replays->has_browser = !args->path;
    if (replays->has_browser) {
        replays->defaults = *args->defaults;
        replays->browser.content = args->content;
        replays->browser.owner = launch_saves_owner(args->defaults);
        replay_browser_load(&replays->browser);
        replays->browser.cursor = replays->browser.menu.count > 2;
    }
    *screen = (Screen){.self = replays,
                       .handle_event = handle_event,
                       .frame = run_frame,
                       .report = report,
                       .close = close_screen,
                       .fills_canvas = true};
    return true;
}
