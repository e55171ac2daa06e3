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
    if (bench->test_play.visit)
        test_play_close(&bench->test_play, bench->kit);
    cursor_release(&bench->cursor);
    if (!draft_file_keep_spare(&bench->file, bench->draft, &error))
        fprintf(stderr, "matinee: %s\n", error.text);
    proving_close(&bench->proving);
    for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
        scenery_view_destroy(bench->scenery_views[zoom]);
        sprites_destroy(bench->sprites[zoom]);
    }
    sprites_destroy(bench->icons);
    trail_free(&bench->trail);
    trail_free(&bench->leap);
    level_destroy(bench->parsed.sketch);
    cursor_close(&bench->cursor);
    draft_file_close(&bench->file);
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
    if (bench->test_play.visit) {
        test_play_touch(&bench->test_play, kit, touch);
    } else if (bench->proving.replay.self) {
        bench->proving.replay.touch(bench->proving.replay.self, kit, touch);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        saving_check_disk(bench);
    } else {
        const Widget *focused = bench_lay_out(bench);
        mouse_handle(bench, event);
        SDL_Event key = as_key(bench, touch);
        keys_handle(bench, focused, &key);
    }
}

// Each of these two is false once its turn is over, and has then drawn nothing.
static bool show_test_play(Bench *bench)
{
    Error error = {0};
    if (test_play_frame(&bench->test_play, bench->kit, &bench->trail, &error))
        return true;
    if (error.text[0])
        bench_show_error(bench, error.text);
    else if (bench->test_play.won_in_ticks > 0)
        bench_tell(bench, phrase(TR("Cleared in %s. Her trail is on the stage."),
                                 phrase_time(bench->test_play.won_in_ticks).text)
                              .text);
    else
        bench_tell(bench, TR("Her trail is on the stage."));
    test_play_close(&bench->test_play, bench->kit);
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
        bench_show_error(bench, wishes->error.text);
    return false;
}

static Phrase title_of(const Bench *bench)
{
    const char *name = draft_file_name(&bench->file);
    Phrase named =
        phrase(draft_file_has_unsaved(&bench->file, bench->draft) ? TR("%s, unsaved") : "%s", name);
    const char *doing = bench->test_play.visit       ? TR("Trying it out")
                        : bench->proving.replay.self ? TR("The bot's way")
                                                     : cards_heading(bench);
    return *doing ? phrase("%s · %s", named.text, doing) : named;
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
        booking->stage = bench->file.path;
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
    saving_keep_spare(bench);
    if (bench->wish != SCREEN_STAYS)
        return grant_wish(bench, wishes);
    bool elsewhere = bench->test_play.visit ? show_test_play(bench)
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
    cursor_release(&bench->cursor);
    if (!draft_file_has_unsaved(&bench->file, bench->draft))
        return true;
    bench->test_play.called_off = true;
    proving_close(&bench->proving);
    bench->quits = true;
    bench_show_card(bench, CARD_LEAVING_UNSAVED);
    return false;
}

static json_t *report(const void *self)
{
    const Bench *bench = self;
    return json_pack("{sssisb}", "outcome", "quit", "problems", bench->parsed.problems.count, "unsaved",
                     draft_file_has_unsaved(&bench->file, bench->draft));
}

static bool unpack(Bench *bench, Error *error)
{
    static const char *const FIRST_SLOTS[QUICK_SLOT_COUNT] = {"solid",    "board",     "crate", "button",
                                                              "clacker",  "corker",    "deck",  "sandbag",
                                                              "trapdoor", "chalk-mark"};
    Canvas *canvas = bench->kit->canvas;
    error->text[0] = '\0';
    for (CommandKind kind = DO_SELECT; kind < KEYED_COMMAND_COUNT; kind++)
        if (COMMANDS[kind].icon)
            bench->tool_icons[kind] =
                art_load_part(canvas, "editor/tools.svg", COMMANDS[kind].icon, 1, error);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        const Brush *brush = palette_named(&bench->palette, FIRST_SLOTS[slot]);
        bench->slots[slot] = brush ? brush : bench->palette.brushes;
    }
    bench->icons = sprites_create(canvas, &bench->palette, ICON_SIDE, 1);
    if (!bench->icons)
        return error_set(error, TR("out of memory"));
    sprites_measure(bench->icons, &bench->palette);
    return !error->text[0];
}

static void greet(Bench *bench)
{
    Piece start = piece_first(bench->draft, THING_START);
    bench->camera.zoom = USUAL_ZOOM;
    bench->page = PANEL_PAGE_STAGE;
    bench->shows_leap = true;
    bench->leap_way = 1;
    bench->problem_shown = -1;
    bench_go_to(bench, place_plus(area_feet(start.box), (Place){3 * TILE_PIXELS, -1}));
    bench_refresh(bench);
    bench_tell(bench, TR("Draw on the stage with whatever is in the drawers. P plays it."));
    if (bench->file.found)
        bench_show_card(bench, CARD_FOUND_WORK);
    else if (bench->file.notice.text[0])
        bench_show_error(bench, bench->file.notice.text);
}

bool editor_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    Bench *bench = calloc(1, sizeof *bench);
    if (!bench)
        return error_set(error, TR("out of memory"));
    bench->kit = call->kit;
    bench->content = call->content;
    bench->defaults = *call->defaults;
    bench->draft = draft_file_open(&bench->file, call->path, path_player_data(BENCH_FOLDER).text,
                                   &call->content->cast, error);
    if (!bench->draft) {
        free(bench);
        return false;
    }
    palette_fill(&bench->palette, bench->draft);
    bench->cursor = cursor_open(bench->draft, &bench->palette);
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
