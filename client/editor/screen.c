#include "editor/screen.h"

#include "base/words.h"
#include "editor/bench.h"
#include "editor/model/pieces.h"
#include "editor/view/view.h"

#include <stdio.h>
#include <stdlib.h>

#define ICON_SIDE 50.0F

static void close_bench(void *self)
{
    Bench *bench = self;
    Error error = {0};
    if (bench->run_through.visit)
        run_through_close(&bench->run_through, bench->kit);
    hand_release(&bench->hand);
    if (!binder_keep_spare(&bench->binder, bench->draft, &error))
        fprintf(stderr, "matinee: %s\n", error.text);
    proving_close(&bench->proving);
    for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
        plan_destroy(bench->plans[zoom]);
        figures_destroy(bench->figures[zoom]);
    }
    figures_destroy(bench->icons);
    trail_free(&bench->trail);
    trail_free(&bench->leap);
    level_destroy(bench->reading.sketch);
    hand_close(&bench->hand);
    binder_close(&bench->binder);
    draft_destroy(bench->draft);
    free(bench);
}

// A gamepad cannot build, but whoever came here by one can answer a card, and leave.
static SDL_Event as_key(const Bench *bench, const Touch *touch)
{
    static const SDL_Keycode KEYS[] = {
        [GESTURE_LEFT] = SDLK_LEFT,   [GESTURE_RIGHT] = SDLK_RIGHT,   [GESTURE_UP] = SDLK_UP,
        [GESTURE_DOWN] = SDLK_DOWN,   [GESTURE_CHOOSE] = SDLK_RETURN, [GESTURE_BACK] = SDLK_ESCAPE,
        [GESTURE_PAUSE] = SDLK_ESCAPE};
    GestureKind kind = touch->gesture.kind;
    bool by_pad =
        touch->event->type == SDL_CONTROLLERBUTTONDOWN || touch->event->type == SDL_CONTROLLERAXISMOTION;
    bool answers = bench->card != CARD_NONE && kind >= GESTURE_LEFT && kind <= GESTURE_CHOOSE;
    if (!by_pad || !(answers || touch_backs_out(touch)))
        return *touch->event;
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = KEYS[kind]}};
}

static void touch_bench(void *self, const Kit *kit, const Touch *touch)
{
    Bench *bench = self;
    const SDL_Event *event = touch->event;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        bench->modifiers = event->key.keysym.mod;
    if (bench->wish != SCREEN_STAYS)
        return;
    if (bench->run_through.visit) {
        run_through_touch(&bench->run_through, kit, touch);
    } else if (bench->proving.replay.self) {
        bench->proving.replay.touch(bench->proving.replay.self, kit, touch);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        filing_look_at_disk(bench);
    } else {
        const Widget *focused = bench_lay_out(bench);
        mouse_touch(bench, event);
        SDL_Event key = as_key(bench, touch);
        keys_touch(bench, focused, &key);
    }
}

// Each of these two is false once its turn is over, and has then drawn nothing.
static bool show_run_through(Bench *bench)
{
    Error error = {0};
    if (run_through_frame(&bench->run_through, bench->kit, &bench->trail, &error))
        return true;
    if (error.text[0])
        bench_regret(bench, error.text);
    else if (bench->run_through.won_in_ticks > 0)
        bench_tell(bench, phrase(TR("Cleared in %s. Her trail is on the stage."),
                                 phrase_time(bench->run_through.won_in_ticks).text)
                              .text);
    else
        bench_tell(bench, TR("Her trail is on the stage."));
    run_through_close(&bench->run_through, bench->kit);
    return false;
}

static bool show_replay(Bench *bench, ScreenWishes *wishes)
{
    Screen *replay = &bench->proving.replay;
    if (!replay->fills_canvas)
        theatre_draw_curtain(bench->kit->theatre, 1, bench->kit->seconds);
    ScreenState state = replay->frame(replay->self, bench->kit, wishes);
    if (state == SCREEN_STAYS)
        return true;
    // The marks just made may belong to drawings that close with it.
    canvas_begin(bench->kit->canvas);
    replay->close(replay->self);
    *replay = (Screen){0};
    if (state == SCREEN_FAILED)
        bench_regret(bench, wishes->error.text);
    return false;
}

static Phrase title_of(const Bench *bench)
{
    const char *name = binder_name(&bench->binder);
    Phrase file = phrase(binder_has_unsaved(&bench->binder, bench->draft) ? TR("%s, unsaved") : "%s", name);
    const char *doing = bench->run_through.visit     ? TR("Trying it out")
                        : bench->proving.replay.self ? TR("The bot's way")
                                                     : cards_heading(bench);
    return *doing ? phrase("%s · %s", file.text, doing) : file;
}

static ScreenState grant_wish(Bench *bench, ScreenWishes *wishes)
{
    ScreenState wish = bench->wish;
    bench->wish = SCREEN_STAYS;
    if (wish == SCREEN_BOOKS) {
        bench->music[0] = '\0';
        Booking *booking = &wishes->booking;
        *booking = bench->defaults;
        booking->mode = MODE_HOST;
        booking->seat = WISH_HERO;
        booking->opening = (Opening){0};
        booking->stage = bench->binder.path;
        booking->against_bot = booking->race = false;
        booking->trial = true;
    }
    // The bench closes before this frame is shown, and takes its drawings with it.
    theatre_draw_curtain(bench->kit->theatre, 1, bench->kit->seconds);
    return wish;
}

static ScreenState show_bench(void *self, const Kit *kit, ScreenWishes *wishes)
{
    Bench *bench = self;
    float passed = kit_since(kit, bench->seconds);
    bench->seconds = kit->seconds;
    filing_keep_spare(bench);
    if (bench->wish != SCREEN_STAYS)
        return grant_wish(bench, wishes);
    bool elsewhere = bench->run_through.visit ? show_run_through(bench)
                                              : bench->proving.replay.self && show_replay(bench, wishes);
    if (!elsewhere) {
        if (bench->card == CARD_PROVING)
            proving_work(bench);
        mouse_pull_view(bench, passed);
        bench_keep_camera(bench);
        bench_refresh(bench);
        bench_sound(bench);
        view_draw(bench);
        wishes->typing = true;
    } else {
        bench->music[0] = '\0';
    }
    wishes->title = title_of(bench);
    return SCREEN_STAYS;
}

static bool may_quit(void *self)
{
    Bench *bench = self;
    hand_release(&bench->hand);
    if (!binder_has_unsaved(&bench->binder, bench->draft))
        return true;
    bench->run_through.called_off = true;
    proving_close(&bench->proving);
    bench->quits = true;
    bench_show_card(bench, CARD_LEAVING_UNSAVED);
    return false;
}

static json_t *report(const void *self)
{
    const Bench *bench = self;
    return json_pack("{sssisb}", "outcome", "quit", "problems", bench->reading.problems.count, "unsaved",
                     binder_has_unsaved(&bench->binder, bench->draft));
}

static bool unpack(Bench *bench, Error *error)
{
    static const char *const FIRST_SLOTS[QUICK_SLOT_COUNT] = {"solid",    "board",     "crate", "button",
                                                              "clacker",  "corker",    "deck",  "sandbag",
                                                              "trapdoor", "chalk-mark"};
    Canvas *canvas = bench->kit->canvas;
    error->text[0] = '\0';
    for (Deed deed = DO_SELECT; deed < DEED_WITH_KEY_COUNT; deed++)
        if (DEEDS[deed].icon)
            bench->tool_icons[deed] = art_load_part(canvas, "editor/tools.svg", DEEDS[deed].icon, 1, error);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        const Stuff *stuff = store_named(&bench->store, FIRST_SLOTS[slot]);
        bench->slots[slot] = stuff ? stuff : bench->store.stuffs;
    }
    bench->icons = figures_create(canvas, &bench->store, ICON_SIDE, 1);
    if (!bench->icons)
        return error_set(error, TR("out of memory"));
    figures_measure(bench->icons, &bench->store);
    return !error->text[0];
}

static void greet(Bench *bench)
{
    Piece start = piece_first(bench->draft, THING_START);
    bench->camera.zoom = USUAL_ZOOM;
    bench->page = SHEET_STAGE;
    bench->shows_leap = true;
    bench->leap_way = 1;
    bench->problem_shown = -1;
    bench_go_to(bench, place_plus(area_feet(start.box), (Place){3 * TILE_PIXELS, -1}));
    bench_refresh(bench);
    bench_tell(bench, TR("Draw on the stage with whatever is in the drawers. P plays it."));
    if (bench->binder.found)
        bench_show_card(bench, CARD_FOUND_WORK);
    else if (bench->binder.notice.text[0])
        bench_regret(bench, bench->binder.notice.text);
}

bool editor_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    Bench *bench = calloc(1, sizeof *bench);
    if (!bench)
        return error_set(error, TR("out of memory"));
    bench->kit = call->kit;
    bench->content = call->content;
    bench->defaults = *call->defaults;
    bench->draft = binder_open(&bench->binder, call->path, path_player_data(BENCH_FOLDER).text,
                               &call->content->cast, error);
    if (!bench->draft) {
        free(bench);
        return false;
    }
    store_fill(&bench->store, bench->draft);
    bench->hand = hand_open(bench->draft, &bench->store);
    if (!unpack(bench, error)) {
        close_bench(bench);
        return false;
    }
    greet(bench);
    *screen = (Screen){.self = bench,
                       .touch = touch_bench,
                       .frame = show_bench,
                       .may_quit = may_quit,
                       .report = report,
                       .close = close_bench,
                       .fills_canvas = true};
    return true;
}
