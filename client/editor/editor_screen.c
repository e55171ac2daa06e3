#include "editor/editor_screen.h"

#include "base/translation.h"
#include "editor/bench.h"
#include "editor/model/pieces.h"
#include "editor/view/view.h"

#include <stdio.h>
#include <stdlib.h>

#define ICON_SIDE 50.0F

static void close_bench(void *self)
{
    Editor *editor = self;
    Error error = {0};
    if (editor->test_play.visit)
        test_play_close(&editor->test_play, editor->kit);
    cursor_release(&editor->cursor);
    if (!draft_file_keep_spare(&editor->file, editor->draft, &error))
        error_print("matinee", "%s", error.text);
    proving_close(&editor->proving);
    for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
        scenery_view_destroy(editor->scenery_views[zoom]);
        sprites_destroy(editor->sprites[zoom]);
    }
    sprites_destroy(editor->icons);
    trail_free(&editor->trail);
    trail_free(&editor->leap);
    level_destroy(editor->parsed.sketch);
    cursor_close(&editor->cursor);
    draft_file_close(&editor->file);
    draft_destroy(editor->draft);
    free(editor);
}

// A gamepad cannot build, but whoever came here by one can answer a card, and leave.
static SDL_Event as_key(const Editor *editor, const UiEvent *event)
{
    static const SDL_Keycode KEYS[] = {
        [NAV_LEFT] = SDLK_LEFT,   [NAV_RIGHT] = SDLK_RIGHT,    [NAV_UP] = SDLK_UP,
        [NAV_DOWN] = SDLK_DOWN,   [NAV_CONFIRM] = SDLK_RETURN, [NAV_BACK] = SDLK_ESCAPE,
        [NAV_PAUSE] = SDLK_ESCAPE};
    NavAction kind = event->nav.action;
    bool by_pad =
        event->sdl->type == SDL_CONTROLLERBUTTONDOWN || event->sdl->type == SDL_CONTROLLERAXISMOTION;
    bool answers = editor->card != CARD_NONE && kind >= NAV_LEFT && kind <= NAV_CONFIRM;
    if (!by_pad || !(answers || ui_event_is_back(event)))
        return *event->sdl;
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = KEYS[kind]}};
}

static void touch_bench(void *self, const UiContext *ui, const UiEvent *touch)
{
    Editor *editor = self;
    const SDL_Event *event = touch->sdl;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        editor->modifiers = event->key.keysym.mod;
    if (editor->wish != SCREEN_CONTINUE)
        return;
    if (editor->test_play.visit) {
        test_play_touch(&editor->test_play, ui, touch);
    } else if (editor->proving.replay.self) {
        editor->proving.replay.handle_event(editor->proving.replay.self, ui, touch);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        saving_check_disk(editor);
    } else {
        const Widget *focused = bench_lay_out(editor);
        mouse_handle(editor, event);
        SDL_Event key = as_key(editor, touch);
        keys_handle(editor, focused, &key);
    }
}

// Each of these two is false once its turn is over, and has then drawn nothing.
static bool show_test_play(Editor *editor)
{
    Error error = {0};
    if (test_play_frame(&editor->test_play, editor->kit, &editor->trail, &error))
        return true;
    if (error.text[0])
        bench_show_error(editor, error.text);
    else if (editor->test_play.won_in_ticks > 0)
        bench_tell(editor, ui_format(TR("Cleared in %s. Her trail is on the stage."),
                                     ui_format_time(editor->test_play.won_in_ticks).text)
                               .text);
    else
        bench_tell(editor, TR("Her trail is on the stage."));
    test_play_close(&editor->test_play, editor->kit);
    return false;
}

static bool show_replay(Editor *editor, ScreenOutput *output)
{
    Screen *replay = &editor->proving.replay;
    if (!replay->fills_canvas)
        stage_renderer_draw_curtain(editor->kit->theatre, 1, editor->kit->seconds);
    ScreenResult state = replay->frame(replay->self, editor->kit, output);
    if (state == SCREEN_CONTINUE)
        return true;
    // The marks just made may belong to drawings that close with it.
    canvas_begin(editor->kit->canvas);
    replay->close(replay->self);
    *replay = (Screen){0};
    if (state == SCREEN_FAILED)
        bench_show_error(editor, output->error.text);
    return false;
}

static UiText title_of(const Editor *editor)
{
    const char *name = draft_file_name(&editor->file);
    UiText named =
        ui_format(draft_file_has_unsaved(&editor->file, editor->draft) ? TR("%s, unsaved") : "%s", name);
    const char *doing = editor->test_play.visit       ? TR("Trying it out")
                        : editor->proving.replay.self ? TR("The bot's way")
                                                      : cards_heading(editor);
    return *doing ? ui_format("%s · %s", named.text, doing) : named;
}

static ScreenResult grant_wish(Editor *editor, ScreenOutput *output)
{
    ScreenResult wish = editor->wish;
    editor->wish = SCREEN_CONTINUE;
    if (wish == SCREEN_LAUNCH) {
        editor->music[0] = '\0';
        LaunchOptions *launch = &output->launch;
        *launch = editor->defaults;
        launch->mode = MODE_HOST;
        launch->seat = SEAT_CHOICE_HERO;
        launch->setup = (RoomSetup){0};
        launch->stage = editor->file.path;
        launch->against_bot = launch->races_ghost = false;
        launch->test_play = true;
    }
    // The bench closes before this frame is shown, and takes its drawings with it.
    stage_renderer_draw_curtain(editor->kit->theatre, 1, editor->kit->seconds);
    return wish;
}

static ScreenResult show_bench(void *self, const UiContext *ui, ScreenOutput *output)
{
    Editor *editor = self;
    float passed = ui_seconds_since(ui, editor->seconds);
    editor->seconds = ui->seconds;
    saving_keep_spare(editor);
    if (editor->wish != SCREEN_CONTINUE)
        return grant_wish(editor, output);
    bool elsewhere = editor->test_play.visit ? show_test_play(editor)
                                             : editor->proving.replay.self && show_replay(editor, output);
    if (!elsewhere) {
        if (editor->card == CARD_PROVING)
            proving_work(editor);
        mouse_pull_view(editor, passed);
        bench_keep_camera(editor);
        bench_refresh(editor);
        bench_sound(editor);
        view_draw(editor);
        output->text_input = true;
    } else {
        editor->music[0] = '\0';
    }
    output->title = title_of(editor);
    return SCREEN_CONTINUE;
}

static bool may_quit(void *self)
{
    Editor *editor = self;
    cursor_release(&editor->cursor);
    if (!draft_file_has_unsaved(&editor->file, editor->draft))
        return true;
    editor->test_play.called_off = true;
    proving_close(&editor->proving);
    editor->quits = true;
    bench_show_card(editor, CARD_LEAVING_UNSAVED);
    return false;
}

static json_t *report(const void *self)
{
    const Editor *editor = self;
    return json_pack("{sssisb}", "outcome", "quit", "problems", editor->parsed.problems.count, "unsaved",
                     draft_file_has_unsaved(&editor->file, editor->draft));
}

static bool unpack(Editor *editor, Error *error)
{
    static const char *const FIRST_SLOTS[QUICK_SLOT_COUNT] = {"solid",    "board",     "crate", "button",
                                                              "clacker",  "corker",    "deck",  "sandbag",
                                                              "trapdoor", "chalk-mark"};
    Canvas *canvas = editor->kit->canvas;
    error->text[0] = '\0';
    for (CommandKind kind = DO_SELECT; kind < KEYED_COMMAND_COUNT; kind++)
        if (COMMANDS[kind].icon)
            editor->tool_icons[kind] =
                sprite_load_group(canvas, "editor/tools.svg", COMMANDS[kind].icon, 1, error);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        const Brush *brush = palette_named(&editor->palette, FIRST_SLOTS[slot]);
        editor->slots[slot] = brush ? brush : editor->palette.brushes;
    }
    editor->icons = sprites_create(canvas, &editor->palette, ICON_SIDE, 1);
    if (!editor->icons)
        return error_set(error, TR("out of memory"));
    sprites_measure(editor->icons, &editor->palette);
    return !error->text[0];
}

static void greet(Editor *editor)
{
    MapObject start = piece_first(editor->draft, THING_START);
    editor->camera.zoom = USUAL_ZOOM;
    editor->page = PANEL_PAGE_STAGE;
    editor->shows_leap = true;
    editor->leap_way = 1;
    editor->problem_shown = -1;
    bench_go_to(editor, place_plus(area_feet(start.box), (Coord){3 * TILE_PIXELS, -1}));
    bench_refresh(editor);
    bench_tell(editor, TR("Draw on the stage with whatever is in the drawers. P plays it."));
    if (editor->file.found)
        bench_show_card(editor, CARD_FOUND_WORK);
    else if (editor->file.notice.text[0])
        bench_show_error(editor, editor->file.notice.text);
}

bool editor_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor)
        return error_set(error, TR("out of memory"));
    editor->kit = args->ui;
    editor->content = args->content;
    editor->defaults = *args->defaults;
    editor->draft = draft_file_open(&editor->file, args->path, path_player_data(BENCH_FOLDER).text,
                                    &args->content->cast, error);
    if (!editor->draft) {
        free(editor);
        return false;
    }
    palette_fill(&editor->palette, editor->draft);
    editor->cursor = cursor_open(editor->draft, &editor->palette);
    if (!unpack(editor, error)) {
        close_bench(editor);
        return false;
    }
    greet(editor);
    *screen = (Screen){.self = editor,
                       .handle_event = touch_bench,
                       .frame = show_bench,
                       .may_quit = may_quit,
                       .report = report,
                       .close = close_bench,
                       .fills_canvas = true};
    return true;
}
