#include "drivers/main_menu.h"

#include "home/home.h"
#include "keys.h"
#include "screens/main_menu/page.h"
#include "support/testing.h"

#include <stdlib.h>

static const char SIGNS[] = "^v<>!~";

int menu_driver_open(void **state)
{
    MainMenuDriver *driver = *state = test_calloc(1, sizeof *driver);
    assert_int_equal(home_create(state), 0);
    setenv("PAPER_MATINEE_LAN", "off", true);
    driver->content = content_load(&(Error){0});
    assert_non_null(driver->content);
    driver->settings = settings_default();
    input_open(&driver->input);
    menu_driver_reopen(driver);
    return 0;
}

int menu_driver_close(void **state)
{
    MainMenuDriver *driver = *state;
    main_menu_close(&driver->menu);
    content_destroy(driver->content);
    test_free(driver);
    return home_remove(state);
}

void menu_driver_reopen(MainMenuDriver *driver)
{
    main_menu_close(&driver->menu);
    main_menu_open(&driver->menu, driver->content, &driver->settings,
                   &(LaunchOptions){.port = DEFAULT_PORT, .bind = "127.0.0.1", .skill = SKILL_AVERAGE});
    main_menu_load_progress(&driver->menu);
}

MainMenuResult menu_driver_send(MainMenuDriver *driver, SDL_Event event, UiEvent touch)
{
    if (touch.nav.action == NAV_NONE)
        touch.nav = input_handle_event(&driver->input, &event);
    touch.sdl = &event;
    return main_menu_handle_event(&driver->menu, &(UiContext){.input = &driver->input}, &touch);
}

MainMenuResult menu_driver_press(MainMenuDriver *driver, const char *keys)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    MainMenuResult result = MAIN_MENU_CONTINUE;
    for (; *keys; keys++) {
        SDL_Scancode key = KEYS[strchr(SIGNS, *keys) - SIGNS];
        result = menu_driver_send(driver, key_event(key, true), (UiEvent){0});
        menu_driver_send(driver, key_event(key, false), (UiEvent){0});
    }
    return result;
}

MainMenuResult menu_driver_press_pad(MainMenuDriver *driver, const char *buttons)
{
    static const NavAction GESTURES[] = {NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_CONFIRM, NAV_BACK};
    MainMenuResult result = MAIN_MENU_CONTINUE;
    for (; *buttons; buttons++)
        result = menu_driver_send(driver, (SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN},
                                  (UiEvent){.nav.action = GESTURES[strchr(SIGNS, *buttons) - SIGNS]});
    return result;
}

void menu_driver_type(MainMenuDriver *driver, const char *text)
{
    for (; *text; text++) {
        if (SDL_islower(*text))
            menu_driver_send(driver, key_event((SDL_Scancode)(SDL_SCANCODE_A + *text - 'a'), true),
                             (UiEvent){0});
        menu_driver_send(driver, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}}, (UiEvent){0});
    }
}

static int line_of(const Menu *menu, const char *label)
{
    for (int index = 0; index < menu->count; index++)
        if (strcmp(menu->items[index].label, label) == 0)
            return index;
    fail_msg("there is no line \"%s\"", label);
    return 0;
}

MainMenuResult menu_driver_press_on(MainMenuDriver *driver, const char *label, const char *keys)
{
    const MainMenu *main_menu = &driver->menu;
    Menu menu = page_menu(main_menu);
    for (int step = 0; main_menu->stack[main_menu->depth].cursor != line_of(&menu, label); step++) {
        assert_true(step < menu.count);
        menu_driver_press(driver, "v");
    }
    return menu_driver_press(driver, keys);
}

MainMenuResult menu_driver_wait(MainMenuDriver *driver)
{
    Page page = menu_driver_page(driver);
    for (Micros give_up = clock_now() + SECONDS(60); clock_now() < give_up;) {
        MainMenuResult result = main_menu_update(&driver->menu, clock_now());
        if (result != MAIN_MENU_CONTINUE || menu_driver_page(driver) != page)
            return result;
        clock_sleep_until(clock_now() + MILLISECONDS(5));
    }
    fail_msg("page %d never turned", page);
    return MAIN_MENU_CONTINUE;
}

Page menu_driver_page(const MainMenuDriver *driver)
{
    return main_menu_page(&driver->menu);
}

UiText menu_driver_detail(const MainMenuDriver *driver, const char *label)
{
    Menu menu = page_menu(&driver->menu);
    return ui_format("%s", menu.items[line_of(&menu, label)].detail);
}
