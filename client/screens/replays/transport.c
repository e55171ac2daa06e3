#include "screens/replays/bar.h"

#define SKIP_SECONDS 5.0
#define SCRUB_DELAY_SECONDS 0.4F
#define SCRUB_SPEED 30.0F
#define HURRIED_SPEED 6.0F

static const float SPEEDS[] = {0.25F, 0.5F, 1, 2, 4, 8};
enum { USUAL_SPEED = 2 };

Transport transport_for(const ReplayPlayer *watch)
{
    Transport transport = {.length = replay_player_duration_seconds(watch), .speed = USUAL_SPEED};
    transport.chapters = replay_player_chapters(watch, &transport.chapter_count);
    return transport;
}

float transport_speed(const Transport *transport)
{
    return SPEEDS[transport->speed];
}

static void seek(Transport *transport, double seconds)
{
    transport->seconds = fmin(fmax(seconds, 0), transport->length);
}

static void seek_chapter(Transport *transport, int way)
{
    // Going back from just after an act's start means the act before.
    double goal = way > 0 ? transport->length : 0;
    for (const Chapter *chapter = transport->chapters;
         chapter < transport->chapters + transport->chapter_count; chapter++) {
        if (way > 0 && chapter->seconds > transport->seconds)
            goal = fmin(goal, chapter->seconds);
        if (way < 0 && chapter->seconds < transport->seconds - 2)
            goal = chapter->seconds;
    }
    seek(transport, goal);
}

static void change_speed(Transport *transport, int by)
{
    transport->speed = clamp_i32(transport->speed + by, 0, COUNT_OF(SPEEDS) - 1);
}

static void pause_or_play(Transport *transport)
{
    bool again = transport_at_end(transport);
    transport->paused = !again && !transport->paused;
    if (again)
        seek(transport, 0);
}

static void change_seat(Transport *transport)
{
    transport->role = transport->role == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO;
}

static void click(Transport *transport, Knob knob)
{
    if (knob == KNOB_PAUSE || knob == KNOB_COUNT)
        pause_or_play(transport);
    else if (knob == KNOB_SEAT)
        change_seat(transport);
    change_speed(transport, (knob == KNOB_FASTER) - (knob == KNOB_SLOWER));
    transport->leaving |= knob == KNOB_LEAVE;
    transport->dragging = knob == KNOB_TRACK;
}

static void follow_event(Transport *transport, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (event->type == SDL_MOUSEBUTTONUP)
        transport->dragging = false;
    else if (event->type == SDL_MOUSEWHEEL)
        seek(transport, transport->seconds - event->wheel.y * SKIP_SECONDS);
    else if (key == SDLK_HOME || key == SDLK_END)
        seek(transport, key == SDLK_HOME ? 0 : transport->length);
    else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN)
        seek_chapter(transport, key == SDLK_PAGEUP ? -1 : 1);
    if (key != SDLK_UNKNOWN || event->type == SDL_MOUSEWHEEL)
        transport->idle_for = 0;
}

void transport_touch(Transport *transport, const UiContext *ui, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    follow_event(transport, event->sdl);
    if (event->clicked)
        click(transport, bar_knob_at(event->pointer));
    if (event->pointed && transport->dragging)
        seek(transport, bar_share_at(event->pointer) * transport->length);
    if (event->pointed || nav != NAV_NONE)
        transport->idle_for = 0;
    // A held key scrubs instead, whether or not it repeats.
    if ((nav == NAV_LEFT || nav == NAV_RIGHT) && transport->held_for < SCRUB_DELAY_SECONDS)
        seek(transport, transport->seconds + (nav == NAV_LEFT ? -SKIP_SECONDS : SKIP_SECONDS));
    change_speed(transport, (nav == NAV_UP) - (nav == NAV_DOWN));
    if (nav == NAV_CONFIRM)
        pause_or_play(transport);
    transport->paused |= nav == NAV_UNPLUGGED;
    transport->leaving |= ui_event_is_back(event);
    if (event->clicked || nav == NAV_UP || nav == NAV_DOWN || nav == NAV_CONFIRM)
        ui_play_sound(ui, SOUND_MENU_MOVE);
}

void transport_run(Transport *transport, const UiContext *ui, float passed, bool hurries)
{
    Intent intent = input_take_intent(ui->input, 0, false);
    int32_t way = intent_direction(intent);
    if (intent.pressed & (BUTTON_PARASOL | BUTTON_SLING))
        transport->role = intent.pressed & BUTTON_SLING ? ROLE_UNDERSTUDY : ROLE_HERO;
    bool fresh = intent.pressed & (BUTTON_LEFT | BUTTON_RIGHT);
    transport->held_for = way == 0 || fresh ? 0 : transport->held_for + passed;
    bool resting = transport->paused || transport->dragging || transport_at_end(transport);
    transport->idle_for = resting || way != 0 || intent.pressed ? 0 : transport->idle_for + passed;
    float speed = hurries ? fmaxf(HURRIED_SPEED, transport_speed(transport)) : transport_speed(transport);
    if (transport->held_for > SCRUB_DELAY_SECONDS)
        seek(transport, transport->seconds + (float)way * SCRUB_SPEED * passed);
    else if (!resting)
        seek(transport, transport->seconds + speed * passed);
}
