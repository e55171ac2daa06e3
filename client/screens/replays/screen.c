#include "screens/replays/screen.h"

#include "base/words.h"
#include "local/replay_report.h"
#include "screens/replays/shelf_page.h"
#include "screens/replays/viewer.h"

#include <stdlib.h>

typedef struct {
    bool has_shelf;
    bool stale; // a race has been run since the shelf was read
    Booking defaults;
    Pick pick;
    ShelfPage page;
    Viewer viewer;
} Replays;

static void touch_replays(void *self, const Kit *kit, const Touch *touch)
{
    Replays *replays = self;
    if (replays->viewer.watch)
        transport_touch(&replays->viewer.transport, kit, touch);
    else if (replays->pick.kind == PICK_NOTHING && !replays->stale)
        replays->pick = shelf_page_touch(&replays->page, kit, touch);
}

static void watch_reel(Replays *replays, const Kit *kit, Pick pick)
{
    ShelfPage *page = &replays->page;
    if (viewer_open(&replays->viewer, pick.reel->path.text, page->content, pick.epoch, &page->notice)) {
        replays->viewer.transport.role =
            pick.reel->label.role == ROLE_UNDERSTUDY ? ROLE_UNDERSTUDY : ROLE_HERO;
        input_forget_presses(kit->input);
        return;
    }
    kit_sound(kit, SOUND_MENU_REFUSE);
    shelf_set_aside(pick.reel, &page->notice);
    shelf_page_read(page);
}

static Booking race_booking(const Replays *replays, const Level *stage)
{
    Booking booking = replays->defaults;
    booking.mode = MODE_SOLO;
    booking.seat = WISH_HERO;
    booking.opening = (Opening){.stage = stage};
    booking.against_bot = false;
    booking.race = booking.spare_only = true;
    booking.slot = SLOT_UNCHOSEN;
    return booking;
}

static ScreenState browse(Replays *replays, const Kit *kit, ScreenWishes *wishes)
{
    if (replays->stale)
        shelf_page_read(&replays->page);
    Pick pick = replays->pick;
    replays->pick = (Pick){.kind = PICK_NOTHING};
    replays->stale = pick.kind == PICK_RACE;
    if (kit->audio)
        audio_follow(kit->audio, NULL);
    theatre_draw_curtain(kit->theatre, 1, kit->seconds);
    shelf_page_draw(&replays->page, kit);
    wishes->title = phrase("%s", TR("Replays"));
    if (pick.kind == PICK_WATCH)
        watch_reel(replays, kit, pick);
    if (pick.kind == PICK_RACE)
        wishes->booking = race_booking(replays, pick.stage);
    return pick.kind == PICK_RACE ? SCREEN_BOOKS : pick.kind == PICK_LEAVE ? SCREEN_DONE : SCREEN_STAYS;
}

static ScreenState show_replays(void *self, const Kit *kit, ScreenWishes *wishes)
{
    Replays *replays = self;
    Viewer *viewer = &replays->viewer;
    if (!viewer->watch)
        return browse(replays, kit, wishes);
    bool shown = viewer_frame(viewer, kit, &wishes->error);
    bool stopped = viewer->transport.paused || transport_at_end(&viewer->transport);
    wishes->title = phrase("%s", stopped ? TR("A replay, stopped") : TR("A replay"));
    if (shown && !viewer->transport.leaving)
        return SCREEN_STAYS;
    kit_set_speed(kit, FULL_SPEED);
    if (!replays->has_shelf)
        return shown ? SCREEN_DONE : SCREEN_FAILED;
    replays->page.notice = wishes->error;
    viewer_close(viewer);
    return SCREEN_STAYS;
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

bool replays_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    Replays *replays = calloc(1, sizeof *replays);
    if (!replays)
        return error_set(error, "%s", TR("out of memory"));
    if (call->path && !viewer_open(&replays->viewer, call->path, call->content, 0, error)) {
        free(replays);
        return false;
    }
    replays->has_shelf = !call->path;
    if (replays->has_shelf) {
        replays->defaults = *call->defaults;
        replays->page.content = call->content;
        replays->page.owner = booking_owner(call->defaults);
        shelf_page_read(&replays->page);
        replays->page.cursor = replays->page.menu.count > 2;
    }
    *screen = (Screen){.self = replays,
                       .touch = touch_replays,
                       .frame = show_replays,
                       .report = report_replay,
                       .close = close_replays,
                       .fills_canvas = true};
    return true;
}
