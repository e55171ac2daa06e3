#include "screens/replays/playback_controls.h"

#include "base/translation.h"
#include "input/key_meaning.h"
#include "screens/ui/display_names.h"

#define HIDE_AFTER_SECONDS 4.0F
#define SKIP_SECONDS 5.0
#define SCRUB_DELAY_SECONDS 0.4F
#define SCRUB_SPEED 30.0F
#define FAST_FORWARD_SPEED 6.0F

static const float SPEEDS[] = {0.25F, 0.5F, 1, 2, 4, 8};
#include <string.h>

enum { NORMAL_SPEED_INDEX = 2 };

typedef enum {
    WIDGET_PAUSE,
    WIDGET_SLOWER,
    WIDGET_FASTER,
    WIDGET_VIEW,
    WIDGET_LEAVE,
    WIDGET_TRACK,
    WIDGET_COUNT
} Widget;

static const Rect BAR = {40, 606, 1200, 106};
static const Rect WIDGETS[WIDGET_COUNT] = {
    [WIDGET_PAUSE] = {62, 626, 40, 40},   [WIDGET_TRACK] = {176, 622, 566, 48},
    [WIDGET_SLOWER] = {816, 630, 32, 32}, [WIDGET_FASTER] = {904, 630, 32, 32},
    [WIDGET_VIEW] = {952, 630, 218, 32},  [WIDGET_LEAVE] = {1186, 630, 32, 32},
};

// WIDGET_COUNT if there is none there.
static Widget widget_at(Vec pointer)
{
    Widget widget = 0;
    while (widget < WIDGET_COUNT && !rect_contains(rect_inset(WIDGETS[widget], -6), pointer))
        widget++;
    return widget;
}

// How far along the track, from 0 to 1.
static float track_share_at(Vec pointer)
{
    return clamp_float((pointer.x - WIDGETS[WIDGET_TRACK].x) / WIDGETS[WIDGET_TRACK].width, 0, 1);
}

PlaybackControls playback_controls_for(const ReplayPlayer *player)
{
    PlaybackControls controls = {.length = replay_player_duration_seconds(player),
                                 .speed_index = NORMAL_SPEED_INDEX};
    controls.chapters = replay_player_chapters(player, &controls.chapter_count);
    return controls;
}

float playback_controls_speed(const PlaybackControls *controls)
{
    return SPEEDS[controls->speed_index];
}

static void seek(PlaybackControls *controls, double seconds)
{
    controls->seconds = fmin(fmax(seconds, 0), controls->length);
}

static void seek_chapter(PlaybackControls *controls, int direction)
{
    // Going back from just after a stage's start means the stage before.
    double goal = direction > 0 ? controls->length : 0;
    for (const Chapter *chapter = controls->chapters; chapter < controls->chapters + controls->chapter_count;
         chapter++) {
        if (direction > 0 && chapter->seconds > controls->seconds)
            goal = fmin(goal, chapter->seconds);
        if (direction < 0 && chapter->seconds < controls->seconds - 2)
            goal = chapter->seconds;
    }
    seek(controls, goal);
}

static void change_speed(PlaybackControls *controls, int by)
{
    controls->speed_index = clamp_i32(controls->speed_index + by, 0, COUNT_OF(SPEEDS) - 1);
}

static void pause_or_play(PlaybackControls *controls)
{
    bool again = playback_controls_at_end(controls);
    controls->paused = !again && !controls->paused;
    if (again)
        seek(controls, 0);
}

static void change_view(PlaybackControls *controls)
{
    controls->role = controls->role == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO;
}

static void click(PlaybackControls *controls, Widget widget)
{
    if (widget == WIDGET_PAUSE || widget == WIDGET_COUNT)
        pause_or_play(controls);
    else if (widget == WIDGET_VIEW)
        change_view(controls);
    change_speed(controls, (widget == WIDGET_FASTER) - (widget == WIDGET_SLOWER));
    controls->leaving |= widget == WIDGET_LEAVE;
    controls->dragging = widget == WIDGET_TRACK;
}

static void handle_sdl_event(PlaybackControls *controls, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? key_meaning(event->key.keysym) : SDLK_UNKNOWN;
    if (event->type == SDL_MOUSEBUTTONUP)
        controls->dragging = false;
    else if (event->type == SDL_MOUSEWHEEL)
        seek(controls, controls->seconds - event->wheel.y * SKIP_SECONDS);
    else if (key == SDLK_HOME || key == SDLK_END)
        seek(controls, key == SDLK_HOME ? 0 : controls->length);
    else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN)
        seek_chapter(controls, key == SDLK_PAGEUP ? -1 : 1);
    if (key != SDLK_UNKNOWN || event->type == SDL_MOUSEWHEEL)
        controls->idle_seconds = 0;
}

void playback_controls_handle_event(PlaybackControls *controls, const UiContext *ui, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    handle_sdl_event(controls, event->sdl);
    if (event->clicked)
        click(controls, widget_at(event->pointer));
    if (event->pointed && controls->dragging)
        seek(controls, track_share_at(event->pointer) * controls->length);
    if (event->pointed || nav != NAV_NONE)
        controls->idle_seconds = 0;
    // A held key scrubs instead, whether or not it repeats.
    if ((nav == NAV_LEFT || nav == NAV_RIGHT) && controls->held_seconds < SCRUB_DELAY_SECONDS)
        seek(controls, controls->seconds + (nav == NAV_LEFT ? -SKIP_SECONDS : SKIP_SECONDS));
    change_speed(controls, (nav == NAV_UP) - (nav == NAV_DOWN));
    if (nav == NAV_CONFIRM)
        pause_or_play(controls);
    controls->paused |= nav == NAV_UNPLUGGED;
    controls->leaving |= ui_event_is_back(event);
    if (event->clicked || nav == NAV_UP || nav == NAV_DOWN || nav == NAV_CONFIRM)
        ui_play_sound(ui, SOUND_MENU_MOVE);
}

void playback_controls_update(PlaybackControls *controls, const UiContext *ui, float elapsed_seconds,
                              bool fast_forwards)
{
    Intent intent = input_take_intent(ui->input, 0, false);
    int32_t direction = intent_direction(intent);
    if (intent.pressed & (BUTTON_PARASOL | BUTTON_SLING))
        controls->role = intent.pressed & BUTTON_SLING ? ROLE_UNDERSTUDY : ROLE_HERO;
    bool newly_pressed = intent.pressed & (BUTTON_LEFT | BUTTON_RIGHT);
    controls->held_seconds = direction == 0 || newly_pressed ? 0 : controls->held_seconds + elapsed_seconds;
    bool stopped = controls->paused || controls->dragging || playback_controls_at_end(controls);
    controls->idle_seconds =
        stopped || direction != 0 || intent.pressed ? 0 : controls->idle_seconds + elapsed_seconds;
    float speed = fast_forwards ? fmaxf(FAST_FORWARD_SPEED, playback_controls_speed(controls))
                                : playback_controls_speed(controls);
    if (controls->held_seconds > SCRUB_DELAY_SECONDS)
        seek(controls, controls->seconds + (float)direction * SCRUB_SPEED * elapsed_seconds);
    else if (!stopped)
        seek(controls, controls->seconds + speed * elapsed_seconds);
}

// ---- Drawing the bar

static Vec draw_round_button(const UiContext *ui, Widget widget, Colour colour)
{
    Vec centre = rect_centre(WIDGETS[widget]);
    shape_disc(ui->canvas, centre, WIDGETS[widget].width / 2, COLOUR_INK);
    shape_disc(ui->canvas, centre, WIDGETS[widget].width / 2 - 1.5F, colour);
    return centre;
}

static void draw_pause(const PlaybackControls *controls, const UiContext *ui)
{
    Vec at = draw_round_button(ui, WIDGET_PAUSE, COLOUR_TEAL);
    Vec arrow[] = {{at.x - 6, at.y - 10}, {at.x + 11, at.y}, {at.x - 6, at.y + 10}};
    if (controls->paused || playback_controls_at_end(controls)) {
        shape_polygon(ui->canvas, arrow, COUNT_OF(arrow), COLOUR_PAPER);
        return;
    }
    shape_rect(ui->canvas, (Rect){at.x - 8, at.y - 9, 6, 18}, COLOUR_PAPER);
    shape_rect(ui->canvas, (Rect){at.x + 2, at.y - 9, 6, 18}, COLOUR_PAPER);
}

static float track_x(const PlaybackControls *controls, double seconds)
{
    return WIDGETS[WIDGET_TRACK].x +
           WIDGETS[WIDGET_TRACK].width * (float)(seconds / fmax(controls->length, 0.01));
}

static UiText time_text(double seconds)
{
    return ui_format_time((int32_t)(seconds * TICKS_PER_SECOND));
}

static bool in_same_act(const Chapter *one, const Chapter *other)
{
    return strcmp(one->stage->heading.title, other->stage->heading.title) == 0;
}

// A tall mark and a name where each act begins, and a short mark at each further stage or attempt.
static void draw_chapters(const PlaybackControls *controls, const UiContext *ui, Rect groove)
{
    const Chapter *end = controls->chapters + controls->chapter_count;
    for (const Chapter *first = controls->chapters, *next; first < end; first = next) {
        for (next = first + 1; next < end && in_same_act(first, next); next++)
            shape_rect(ui->canvas, (Rect){track_x(controls, next->seconds), groove.y - 4, 1.5F, 12},
                       COLOUR_INK);
        float x = track_x(controls, first->seconds);
        float width = track_x(controls, next < end ? next->seconds : controls->length) - x;
        shape_rect(ui->canvas, (Rect){x, groove.y - 18, 1.5F, 26}, COLOUR_INK);
        if (width > 34)
            ui_draw_label(ui, stage_text(first->stage->heading.title),
                          (LabelStyle){{x + 5, groove.y - 9}, 13, COLOUR_PLUM, ALIGN_LEFT, width - 8});
    }
}

static void draw_track(const PlaybackControls *controls, const UiContext *ui)
{
    Rect track = WIDGETS[WIDGET_TRACK];
    Rect groove = {track.x, track.y + 24, track.width, 8};
    float head = track_x(controls, controls->seconds);
    shape_rect(ui->canvas, rect_inset(groove, -1), COLOUR_INK);
    shape_rect(ui->canvas, groove, COLOUR_BUFF);
    shape_rect(ui->canvas, (Rect){groove.x, groove.y, head - groove.x, groove.height}, COLOUR_MARIGOLD);
    draw_chapters(controls, ui, groove);
    shape_disc(ui->canvas, (Vec){head, groove.y + 4}, 9, COLOUR_INK);
    shape_disc(ui->canvas, (Vec){head, groove.y + 4}, 7.5F, COLOUR_CORAL);
    float baseline = groove.y + 10;
    ui_draw_figures(ui, time_text(controls->seconds).text,
                    (LabelStyle){{track.x - 14, baseline}, 17, COLOUR_INK, ALIGN_RIGHT, 54});
    ui_draw_figures(ui, time_text(controls->length).text,
                    (LabelStyle){{track.x + track.width + 14, baseline}, 17, COLOUR_INK, ALIGN_LEFT, 52});
}

static void draw_speed(const PlaybackControls *controls, const UiContext *ui)
{
    Vec slower = draw_round_button(ui, WIDGET_SLOWER, COLOUR_BUFF);
    Vec faster = draw_round_button(ui, WIDGET_FASTER, COLOUR_BUFF);
    shape_rect(ui->canvas, rect_around(slower, 14, 2), COLOUR_INK);
    shape_rect(ui->canvas, rect_around(faster, 14, 2), COLOUR_INK);
    shape_rect(ui->canvas, rect_around(faster, 2, 14), COLOUR_INK);
    float speed = playback_controls_speed(controls);
    UiText text = speed >= 1 ? ui_format("×%d", (int)speed) : ui_format("×%s", speed < 0.5F ? "¼" : "½");
    ui_draw_figures(
        ui, text.text,
        (LabelStyle){{(slower.x + faster.x) / 2, slower.y + 7}, 20, COLOUR_PLUM, ALIGN_CENTRE, 52});
}

static void draw_view_and_close(const PlaybackControls *controls, const UiContext *ui)
{
    Rect view = WIDGETS[WIDGET_VIEW];
    bool hero = controls->role == ROLE_HERO;
    ui_draw_ribbon(ui, view, hero ? COLOUR_TEAL : COLOUR_PLUM);
    ui_draw_italic(
        ui, hero ? TR("Tansy’s view") : TR("The Understudy’s view"),
        (LabelStyle){{rect_centre(view).x, view.y + 22}, 20, COLOUR_PAPER, ALIGN_CENTRE, view.width - 36});
    Vec at = draw_round_button(ui, WIDGET_LEAVE, COLOUR_BUFF);
    shape_line(ui->canvas, (Vec){at.x - 6, at.y - 6}, (Vec){at.x + 6, at.y + 6}, 2, COLOUR_INK);
    shape_line(ui->canvas, (Vec){at.x - 6, at.y + 6}, (Vec){at.x + 6, at.y - 6}, 2, COLOUR_INK);
}

static void draw_key_hints(const PlaybackControls *controls, const UiContext *ui)
{
    const Input *input = ui->input;
    const char *confirm_text = playback_controls_at_end(controls) ? TR("again")
                               : controls->paused                 ? TR("play")
                                                                  : TR("pause");
    KeyHint hints[] = {
        {.key = input_confirm_key_name(input, 0), .text = confirm_text},
        {input_key_name(input, 0, ACTION_LEFT), input_key_name(input, 0, ACTION_RIGHT), TR("seek")},
        {input_nav_key_name(input, 0, NAV_UP), input_nav_key_name(input, 0, NAV_DOWN), TR("speed")},
        {input_key_name(input, 0, ACTION_PARASOL), input_key_name(input, 0, ACTION_SLING), TR("view")},
        {.key = input_nav_key_name(input, 0, NAV_BACK), .text = TR("leave")},
    };
    ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, BAR.y + 79}, COLOUR_INK);
}

void playback_controls_draw(const PlaybackControls *controls, const UiContext *ui)
{
    float hidden = ease((controls->idle_seconds - HIDE_AFTER_SECONDS) / 0.4F);
    if (hidden >= 1)
        return;
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(hidden * (CANVAS_HEIGHT - BAR.y + 4))});
    ui_draw_panel(ui, BAR, COLOUR_CREAM);
    draw_pause(controls, ui);
    draw_track(controls, ui);
    draw_speed(controls, ui);
    draw_view_and_close(controls, ui);
    draw_key_hints(controls, ui);
    canvas_shift(ui->canvas, shift);
}
