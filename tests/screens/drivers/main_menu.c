#include "drivers/main_menu.h"

#include "home/home.h"
#include "keys.h"
#include "support/testing.h"

#include <stdlib.h>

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

MainMenuResult menu_driver_send(MainMenuDriver *driver, SDL_Event event, UiEvent ui_event)
{
    if (ui_event.nav.action == NAV_NONE)
        ui_event.nav = input_handle_event(&driver->input, &event);
    ui_event.sdl = &event;
    return main_menu_handle_event(&driver->menu, &(UiContext){.input = &driver->input}, &ui_event);
}

static MainMenuResult press_one(MainMenuDriver *driver, char sign)
{
    static const char SIGNS[] = "^v<>!~";
    static const NavAction PAD_ACTIONS[] = {NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_CONFIRM, NAV_BACK};
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    ptrdiff_t index = strchr(SIGNS, sign) - SIGNS;
    if (driver->uses_pad)
        return menu_driver_send(driver, (SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN},
                                (UiEvent){.nav.action = PAD_ACTIONS[index]});
    MainMenuResult result = menu_driver_send(driver, key_event(KEYS[index], true), (UiEvent){0});
    menu_driver_send(driver, key_event(KEYS[index], false), (UiEvent){0});
    return result;
}

MainMenuResult menu_driver_press(MainMenuDriver *driver, const char *keys)
{
    MainMenuResult result = MAIN_MENU_CONTINUE;
    for (; *keys; keys++)
        result = press_one(driver, *keys);
    return result;
}

void menu_driver_type(MainMenuDriver *driver, const char *text)
{
    // Otherwise SDL would send no text.
    assert_true(main_menu_wants_text_input(&driver->menu));
    for (; *text; text++) {
        if (SDL_islower(*text))
            menu_driver_send(driver, key_event((SDL_Scancode)(SDL_SCANCODE_A + *text - 'a'), true),
                             (UiEvent){0});
        menu_driver_send(driver, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}}, (UiEvent){0});
    }
}

static int index_of(const Menu *menu, const char *label)
{
    int index = menu_find_label(menu, label);
    if (index < 0)
        fail_msg("there is no item \"%s\"", label);
    return index;
}

void menu_driver_move_to(MainMenuDriver *driver, const char *label)
{
    const MainMenu *main_menu = &driver->menu;
    Menu menu = main_menu_items(main_menu);
    for (int step = 0; main_menu->stack[main_menu->depth].cursor != index_of(&menu, label); step++) {
        assert_true(step < menu.count);
        menu_driver_press(driver, "v");
    }
}

MainMenuResult menu_driver_choose(MainMenuDriver *driver, const char *path)
{
    for (;;) {
        size_t length = strcspn(path, "/");
        menu_driver_move_to(driver, ui_format("%.*s", (int)length, path).text);
        MainMenuResult result = menu_driver_press(driver, "!");
        if (!path[length])
            return result;
        assert_int_equal(result, MAIN_MENU_CONTINUE);
        path += length + 1;
    }
}

void menu_driver_select(MainMenuDriver *driver, const char *label, const char *value)
{
    menu_driver_move_to(driver, label);
    for (int step = 0; !strstr(menu_driver_detail(driver, label).text, value); step++) {
        if (step == MENU_CAP)
            fail_msg("\"%s\" has no value \"%s\"", label, value);
        menu_driver_press(driver, ">");
    }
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
    fail_msg("page %d never changed", page);
    return MAIN_MENU_CONTINUE;
}

Page menu_driver_page(const MainMenuDriver *driver)
{
    return main_menu_page(&driver->menu);
}

UiText menu_driver_detail(const MainMenuDriver *driver, const char *label)
{
    Menu menu = main_menu_items(&driver->menu);
    return ui_format("%s", menu.items[index_of(&menu, label)].detail);
}
