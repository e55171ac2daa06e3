#include "drivers/playbill.h"

#include "home/home.h"
#include "keys.h"
#include "screens/playbill/page.h"
#include "support/testing.h"

#include <stdlib.h>

static const char SIGNS[] = "^v<>!~";

int driver_open(void **state)
{
    PlaybillDriver *driver = *state = test_calloc(1, sizeof *driver);
    assert_int_equal(home_create(state), 0);
    setenv("PAPER_MATINEE_LAN", "off", true);
    driver->content = content_load(&(Error){0});
    assert_non_null(driver->content);
    driver->settings = settings_default();
    input_open(&driver->input);
    driver_reopen(driver);
    return 0;
}

int driver_close(void **state)
{
    PlaybillDriver *driver = *state;
    playbill_close(&driver->playbill);
    content_destroy(driver->content);
    test_free(driver);
    return home_remove(state);
}

void driver_reopen(PlaybillDriver *driver)
{
    playbill_close(&driver->playbill);
    playbill_open(&driver->playbill, driver->content, &driver->settings,
                  &(Booking){.port = DEFAULT_PORT, .bind = "127.0.0.1", .skill = SKILL_AVERAGE});
    playbill_read_career(&driver->playbill);
}

PlaybillAnswer driver_send(PlaybillDriver *driver, SDL_Event event, Touch touch)
{
    if (touch.gesture.kind == GESTURE_NONE)
        touch.gesture = input_handle(&driver->input, &event);
    touch.event = &event;
    return playbill_touch(&driver->playbill, &(Kit){.input = &driver->input}, &touch);
}

PlaybillAnswer driver_press(PlaybillDriver *driver, const char *keys)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    PlaybillAnswer answer = PLAYBILL_STAYS;
    for (; *keys; keys++) {
        SDL_Scancode key = KEYS[strchr(SIGNS, *keys) - SIGNS];
        answer = driver_send(driver, key_event(key, true), (Touch){0});
        driver_send(driver, key_event(key, false), (Touch){0});
    }
    return answer;
}

PlaybillAnswer driver_push(PlaybillDriver *driver, const char *buttons)
{
    static const GestureKind GESTURES[] = {GESTURE_UP,    GESTURE_DOWN,   GESTURE_LEFT,
                                           GESTURE_RIGHT, GESTURE_CHOOSE, GESTURE_BACK};
    PlaybillAnswer answer = PLAYBILL_STAYS;
    for (; *buttons; buttons++)
        answer = driver_send(driver, (SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN},
                             (Touch){.gesture.kind = GESTURES[strchr(SIGNS, *buttons) - SIGNS]});
    return answer;
}

void driver_type(PlaybillDriver *driver, const char *text)
{
    for (; *text; text++) {
        if (SDL_islower(*text))
            driver_send(driver, key_event((SDL_Scancode)(SDL_SCANCODE_A + *text - 'a'), true), (Touch){0});
        driver_send(driver, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}}, (Touch){0});
    }
}

static int line_of(const Menu *menu, const char *label)
{
    for (int index = 0; index < menu->count; index++)
        if (strcmp(menu->lines[index].label, label) == 0)
            return index;
    fail_msg("there is no line \"%s\"", label);
    return 0;
}

PlaybillAnswer driver_on(PlaybillDriver *driver, const char *label, const char *keys)
{
    const Playbill *playbill = &driver->playbill;
    Menu menu = page_menu(playbill);
    for (int step = 0; playbill->trail[playbill->depth].cursor != line_of(&menu, label); step++) {
        assert_true(step < menu.count);
        driver_press(driver, "v");
    }
    return driver_press(driver, keys);
}

PlaybillAnswer driver_wait(PlaybillDriver *driver)
{
    Page page = driver_page(driver);
    for (Micros give_up = clock_now() + SECONDS(60); clock_now() < give_up;) {
        PlaybillAnswer answer = playbill_update(&driver->playbill, clock_now());
        if (answer != PLAYBILL_STAYS || driver_page(driver) != page)
            return answer;
        clock_sleep_until(clock_now() + MILLISECONDS(5));
    }
    fail_msg("page %d never turned", page);
    return PLAYBILL_STAYS;
}

Page driver_page(const PlaybillDriver *driver)
{
    return playbill_page(&driver->playbill);
}

Phrase driver_aside(const PlaybillDriver *driver, const char *label)
{
    Menu menu = page_menu(&driver->playbill);
    return phrase("%s", menu.lines[line_of(&menu, label)].aside);
}
