#include "drivers/room.h"

#include "keys.h"
#include "screens/settings/settings_screen.h"

#include <stdlib.h>

enum { TIMEOUT_SECONDS = 120 };

int room_driver_create(void **state)
{
    RoomDriver *driver = *state = calloc(1, sizeof *driver);
    if (driver)
        test_ui_open(&driver->test);
    return !driver;
}

int room_driver_destroy(void **state)
{
    test_ui_close(&((RoomDriver *)*state)->test);
    free(*state);
    return 0;
}

static void close_settings(RoomMember *member)
{
    if (member->screen.self)
        member->screen.close(member->screen.self);
    member->screen = (Screen){0};
}

int room_driver_clear(void **state)
{
    RoomDriver *driver = *state;
    while (driver->count > 0) {
        RoomMember *member = &driver->members[--driver->count];
        close_settings(member);
        play_screen_close(&member->play);
        game_session_close(member->session, &(Error){0});
        input_close(&member->input);
    }
    return home_remove(state);
}

RoomMember *room_enter(RoomDriver *driver, const char *name, SeatChoice seat)
{
    bool hosts = driver->count == 0;
    RoomMember *member = &driver->members[driver->count];
    *member = (RoomMember){.driver = driver, .settings.current = settings_default(), .ui = driver->test.ui};
    member->ui.input = &member->input;
    member->ui.settings_file = &member->settings;
    input_open(&member->input);
    LaunchOptions launch = {.mode = hosts ? MODE_HOST : MODE_JOIN,
                            .seat = seat,
                            .bind = "127.0.0.1",
                            .in_lobby = true,
                            .saves_progress = hosts,
                            .free_slot_only = true};
    SDL_strlcpy(launch.name, name, sizeof launch.name);
    SDL_strlcpy(member->settings.current.name, name, sizeof launch.name);
    if (hosts)
        driver->began_at = clock_now();
    else
        SDL_strlcpy(launch.address, driver->members[0].play.room.invite->lan.text, sizeof launch.address);
    Error error = {0};
    member->session = game_session_open(driver->test.content, &launch, &error);
    assert_string_equal(error.text, "");
    play_screen_open(&member->play, member->session, driver->test.content, &(NoticeQueue){0});
    driver->count++;
    ROOM_WAIT_UNTIL(driver,
                    member->play.in_room && driver->members[0].play.room.view->person_count == driver->count);
    room_skip_seconds(driver, 1);
    return member;
}

static void update_member(RoomMember *member, double seconds)
{
    PlayScreen *play = &member->play;
    member->ui.seconds += seconds;
    game_session_update(member->session, clock_now(), &member->input,
                        member->screen.self || play_screen_shows_menu(play));
    assert_true(play_screen_read_session(play, &member->ui));
    if (play->wants_stage)
        close_settings(member);
    if (play->joined)
        play_screen_update(play, &member->ui, member->screen.self != NULL);
    input_set_typing(&member->input, play_screen_wants_text_input(play));
}

void room_next_frame(RoomDriver *driver)
{
    assert_true(clock_now() < driver->began_at + SECONDS(TIMEOUT_SECONDS));
    clock_sleep_until(clock_now() + MILLISECONDS(10));
    for (int index = 0; index < driver->count; index++)
        update_member(&driver->members[index], 0.01);
}

void room_skip_seconds(RoomDriver *driver, int seconds)
{
    for (int tenth = 0; tenth < 10 * seconds; tenth++)
        for (int index = 0; index < driver->count; index++)
            update_member(&driver->members[index], 0.1);
}

const LayoutLine *room_member_sees(RoomMember *member, const char *text)
{
    Screen *screen = &member->screen;
    canvas_begin(member->ui.canvas);
    assert_true(play_screen_draw(&member->play, &member->ui, &(Error){0}));
    if (screen->self && screen->frame(screen->self, &member->ui, &(ScreenOutput){0}) != SCREEN_CONTINUE)
        close_settings(member);
    play_screen_draw_clock(&member->play, &member->ui, screen->self != NULL);
    return test_ui_find_text(&member->driver->test, text);
}

void room_member_wait_for(RoomMember *member, const char *text)
{
    while (!room_member_sees(member, text)) {
        if (clock_now() > member->driver->began_at + SECONDS(TIMEOUT_SECONDS - 1))
            fail_msg("%s never saw \"%s\"", member->settings.current.name, text);
        room_next_frame(member->driver);
    }
}

static void handle_event(RoomMember *member, const UiEvent *event)
{
    ScreenArgs args = {.ui = &member->ui, .over_game = true};
    if (member->screen.self)
        member->screen.handle_event(member->screen.self, &member->ui, event);
    else if (play_screen_handle_event(&member->play, &member->ui, event) == PLAY_SCREEN_OPEN_SETTINGS)
        assert_true(settings_screen_open(&args, &member->screen, &(Error){0}));
}

void room_member_choose(RoomMember *member, const char *text)
{
    SDL_Event click = {.type = SDL_MOUSEBUTTONDOWN};
    room_member_wait_for(member, text);
    room_skip_seconds(member->driver, 1);
    room_member_wait_for(member, text);
    input_handle_event(&member->input, &click);
    handle_event(member, &(UiEvent){.pointed = true,
                                    .clicked = true,
                                    .pointer = rect_centre(room_member_sees(member, text)->box),
                                    .sdl = &click});
    room_next_frame(member->driver);
}

void room_member_send(RoomMember *member, SDL_Event event)
{
    handle_event(member, &(UiEvent){.nav = input_handle_event(&member->input, &event), .sdl = &event});
}

void room_member_press(RoomMember *member, SDL_Scancode key)
{
    room_member_send(member, key_event(key, true));
    room_member_send(member, key_event(key, false));
    room_next_frame(member->driver);
}

void room_member_type(RoomMember *member, const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        room_member_send(member, event);
    }
}
