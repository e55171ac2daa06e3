#include "editor_tests/screen.h"

#include "editor/editor_screen.h"

#include <stdlib.h>

int screen_fixture_open(void **state)
{
    ScreenFixture *fixture = *state = calloc(1, sizeof *fixture);
    Error error = {0};
    int width = getenv("BENCH_PICTURES") ? CANVAS_WIDTH : CANVAS_WIDTH / 4;
    fixture->content = content_load(&error);
    fixture->kit = (UiContext){
        .canvas = canvas_create((CanvasOptions){.width = width, .height = width * 9 / 16}, &error),
        .input = &fixture->input,
        .preferences = &fixture->preferences};
    fixture->kit.theatre = stage_renderer_create(fixture->kit.canvas, &error);
    return !ui_load_art(&fixture->kit, &error);
}

int screen_fixture_close(void **state)
{
    ScreenFixture *fixture = *state;
    ui_unload_art(&fixture->kit);
    stage_renderer_destroy(fixture->kit.theatre);
    canvas_destroy(fixture->kit.canvas);
    content_destroy(fixture->content);
    free(fixture);
    SDL_Quit();
    return 0;
}

void edit(ScreenFixture *fixture, const char *path)
{
    Error error = {0};
    if (fixture->screen.self)
        fixture->screen.close(fixture->screen.self);
    ScreenArgs args = {
        .ui = &fixture->kit, .content = fixture->content, .path = path, .defaults = &(LaunchOptions){0}};
    if (!editor_screen_open(&args, &fixture->screen, &error))
        fail_msg("%s", error.text);
    fixture->editor = fixture->screen.self;
}

int open_new_stage(void **state)
{
    ScreenFixture *fixture = *state;
    fixture->folder = scratch_create_home();
    fixture->path = path_format("%s/hill.tmj", fixture->folder.text);
    fixture->preferences.current = settings_default();
    input_open(&fixture->input);
    edit(fixture, fixture->path.text);
    return 0;
}

int close_stage(void **state)
{
    ScreenFixture *fixture = *state;
    fixture->screen.close(fixture->screen.self);
    fixture->screen = (Screen){0};
    input_close(&fixture->input);
    scratch_remove(&fixture->folder);
    return 0;
}

ScreenResult frame(ScreenFixture *fixture)
{
    fixture->kit.seconds += 0.5;
    fixture->wishes = (ScreenOutput){0};
    canvas_begin(fixture->kit.canvas);
    return fixture->screen.frame(fixture->screen.self, &fixture->kit, &fixture->wishes);
}

static void send_event(ScreenFixture *fixture, SDL_Event event)
{
    fixture->screen.handle_event(fixture->screen.self, &fixture->kit, &(UiEvent){.sdl = &event});
}

void key_event(ScreenFixture *fixture, uint32_t type, SDL_Keycode key, SDL_Keymod modifier)
{
    SDL_Scancode place =
        key >= '1' && key <= '9' ? (SDL_Scancode)(SDL_SCANCODE_1 + key - '1') : SDL_SCANCODE_UNKNOWN;
    send_event(fixture,
               (SDL_Event){.key = {.type = type,
                                   .keysym = {.scancode = place, .sym = key, .mod = (uint16_t)modifier}}});
}

void chord(ScreenFixture *fixture, SDL_Keymod modifier, SDL_Keycode key)
{
    key_event(fixture, SDL_KEYDOWN, key, modifier);
    key_event(fixture, SDL_KEYUP, key, modifier);
}

void press(ScreenFixture *fixture, SDL_Keycode key, int times)
{
    while (times-- > 0)
        chord(fixture, KMOD_NONE, key);
}

void type(ScreenFixture *fixture, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send_event(fixture, event);
}

void walk_to(ScreenFixture *fixture, int32_t x, int32_t y)
{
    Coord way = place_minus((Coord){x, y}, cell_of(fixture->editor->cursor.at));
    press(fixture, way.x < 0 ? SDLK_LEFT : SDLK_RIGHT, abs_i32(way.x));
    press(fixture, way.y < 0 ? SDLK_UP : SDLK_DOWN, abs_i32(way.y));
}

void drag_by_keys(ScreenFixture *fixture, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    walk_to(fixture, x, y);
    key_event(fixture, SDL_KEYDOWN, SDLK_SPACE, KMOD_NONE);
    walk_to(fixture, to_x, to_y);
    key_event(fixture, SDL_KEYUP, SDLK_SPACE, KMOD_NONE);
}

void mouse(ScreenFixture *fixture, uint32_t type, uint8_t button, Vec at)
{
    at = vec_scaled(at, canvas_scale(fixture->kit.canvas));
    if (type == SDL_MOUSEMOTION)
        send_event(fixture, (SDL_Event){.motion = {.type = type, .x = (int)at.x, .y = (int)at.y}});
    else
        send_event(fixture,
                   (SDL_Event){.button = {.type = type, .button = button, .x = (int)at.x, .y = (int)at.y}});
}

void click_on(ScreenFixture *fixture, Pane pane, CommandKind kind, int32_t which)
{
    bench_lay_out(fixture->editor);
    const Widget *widget = widgets_doing(&fixture->editor->widgets, pane, (Command){kind, which});
    assert_non_null(widget);
    Vec at = vec_add(rect_centre(widget->rect), (Vec){widget->kind == WIDGET_ROW ? 50 : 0, 0});
    mouse(fixture, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at);
    mouse(fixture, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at);
}
