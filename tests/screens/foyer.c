#include "foyer.h"

#include "base/folder.h"
#include "keys.h"
#include "screens/playbill/page.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

static const char SIGNS[] = "^v<>!~";

int foyer_open(void **state)
{
    Foyer *foyer = *state = test_calloc(1, sizeof *foyer);
    foyer->folder = path_format("%s/foyer-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert_non_null(mkdtemp(foyer->folder.text));
    setenv("XDG_DATA_HOME", foyer->folder.text, true);
    setenv("PAPER_MATINEE_LAN", "off", true);
    foyer->content = content_load(&(Error){0});
    assert_non_null(foyer->content);
    foyer->settings = settings_default();
    input_open(&foyer->input);
    foyer_reopen(foyer);
    return 0;
}

static bool clear_away(const char *path, const char *name, void *context)
{
    (void)name;
    folder_walk(path, clear_away, context, &(Error){0});
    remove(path);
    return true;
}

int foyer_close(void **state)
{
    Foyer *foyer = *state;
    playbill_close(&foyer->playbill);
    content_destroy(foyer->content);
    clear_away(foyer->folder.text, "", NULL);
    test_free(foyer);
    return 0;
}

void foyer_reopen(Foyer *foyer)
{
    playbill_close(&foyer->playbill);
    playbill_open(&foyer->playbill, foyer->content, &foyer->settings,
                  &(Booking){.port = DEFAULT_PORT, .bind = "127.0.0.1", .skill = SKILL_AVERAGE});
    playbill_read_career(&foyer->playbill);
}

PlaybillAnswer foyer_send(Foyer *foyer, SDL_Event event, Touch touch)
{
    if (touch.gesture.kind == GESTURE_NONE)
        touch.gesture = input_handle(&foyer->input, &event);
    touch.event = &event;
    return playbill_touch(&foyer->playbill, &(Kit){.input = &foyer->input}, &touch);
}

PlaybillAnswer foyer_press(Foyer *foyer, const char *keys)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    PlaybillAnswer answer = PLAYBILL_STAYS;
    for (; *keys; keys++) {
        SDL_Scancode key = KEYS[strchr(SIGNS, *keys) - SIGNS];
        answer = foyer_send(foyer, key_event(key, true), (Touch){0});
        foyer_send(foyer, key_event(key, false), (Touch){0});
    }
    return answer;
}

PlaybillAnswer foyer_push(Foyer *foyer, const char *buttons)
{
    static const GestureKind GESTURES[] = {GESTURE_UP,    GESTURE_DOWN,   GESTURE_LEFT,
                                           GESTURE_RIGHT, GESTURE_CHOOSE, GESTURE_BACK};
    PlaybillAnswer answer = PLAYBILL_STAYS;
    for (; *buttons; buttons++)
        answer = foyer_send(foyer, (SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN},
                            (Touch){.gesture.kind = GESTURES[strchr(SIGNS, *buttons) - SIGNS]});
    return answer;
}

void foyer_type(Foyer *foyer, const char *text)
{
    for (; *text; text++) {
        if (SDL_islower(*text))
            foyer_send(foyer, key_event((SDL_Scancode)(SDL_SCANCODE_A + *text - 'a'), true), (Touch){0});
        foyer_send(foyer, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}}, (Touch){0});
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

PlaybillAnswer foyer_on(Foyer *foyer, const char *label, const char *keys)
{
    const Playbill *playbill = &foyer->playbill;
    Menu menu = page_menu(playbill);
    for (int step = 0; playbill->trail[playbill->depth].cursor != line_of(&menu, label); step++) {
        assert_true(step < menu.count);
        foyer_press(foyer, "v");
    }
    return foyer_press(foyer, keys);
}

PlaybillAnswer foyer_wait(Foyer *foyer)
{
    Page page = foyer_page(foyer);
    for (Micros give_up = clock_now() + SECONDS(60); clock_now() < give_up;) {
        PlaybillAnswer answer = playbill_update(&foyer->playbill, clock_now());
        if (answer != PLAYBILL_STAYS || foyer_page(foyer) != page)
            return answer;
        clock_sleep_until(clock_now() + MILLISECONDS(5));
    }
    fail_msg("page %d never turned", page);
    return PLAYBILL_STAYS;
}

Page foyer_page(const Foyer *foyer)
{
    return playbill_page(&foyer->playbill);
}

Phrase foyer_aside(const Foyer *foyer, const char *label)
{
    Menu menu = page_menu(&foyer->playbill);
    return phrase("%s", menu.lines[line_of(&menu, label)].aside);
}
