#include "screens/main_menu/form.h"

#include "screens/main_menu/starts.h"
#include "screens/ui/display_names.h"
#include "screens/ui/text_field.h"

#include <stdio.h>
#include <stdlib.h>

static const SeatChoice JOIN_PARTS[] = {SEAT_CHOICE_FIRST_FREE, SEAT_CHOICE_HERO, SEAT_CHOICE_UNDERSTUDY,
                                        SEAT_CHOICE_AUDIENCE};

static const struct {
    const char *label, *help, *example;
} FIELDS[] = {
    [FIELD_HOST_PART] = {TR_LATER("Your part"), TR_LATER("The Understudy rehearses until Tansy comes."),
                         NULL},
    [FIELD_JOIN_PART] = {TR_LATER("Your part"), TR_LATER("The audience can take a seat when one comes free."),
                         NULL},
    [FIELD_START] = {TR_LATER("From"), TR_LATER("You may start from any act that you have reached."), NULL},
    [FIELD_ACT] = {TR_LATER("The act"), TR_LATER("It is played twice, and the parts change hands between."),
                   NULL},
    [FIELD_SKILL] = {TR_LATER("The bot is"), TR_LATER("A better bot reacts sooner and slips less."), NULL},
    [FIELD_RACE] = {TR_LATER("Your ghost"), TR_LATER("It runs each act as you did at your quickest."), NULL},
    [FIELD_UNLISTED] = {TR_LATER("The room is"),
                        TR_LATER("An unlisted room has a short code, for you to pass on."), NULL},
    [FIELD_ROUTER] = {TR_LATER("The router"),
                      TR_LATER("Friends on the internet need its UDP port opened while you play."), NULL},
    [FIELD_ADDRESS] = {TR_LATER("Address"), TR_LATER("Ctrl+V pastes, with a room’s code too. Enter knocks."),
                       TR_LATER("such as 192.168.1.20:7490")},
    [FIELD_ROOM] = {TR_LATER("Room or code"), TR_LATER("Leave it empty to see a server’s rooms."),
                    TR_LATER("if you were given one")},
    [FIELD_NEW_ROOM] = {TR_LATER("Its name"), TR_LATER("Your friend finds it by this on the server’s page."),
                        TR_LATER("any name")},
    [FIELD_NAME] = {TR_LATER("Your name"), TR_LATER("It is shown to the other player."), TR_LATER("none")},
    [FIELD_PORT] = {TR_LATER("UDP port"), TR_LATER("Change it only if it is in use."),
                    TR_LATER("any free one")},
    [FIELD_HOST_PASSWORD] = {TR_LATER("Password"),
                             TR_LATER("Without one, anybody who can reach you may join."), TR_LATER("none")},
    [FIELD_PASSWORD] = {TR_LATER("Password"), TR_LATER("It is forgotten when you close the game."),
                        TR_LATER("type or paste it")},
};

void form_open(Form *form, const LaunchOptions *defaults)
{
    *form = (Form){.skill = (int)defaults->skill, .opens_router = defaults->opens_router};
    snprintf(form->port, sizeof form->port, "%d", defaults->port);
    SDL_strlcpy(form->address, defaults->address, sizeof form->address);
    SDL_strlcpy(form->room, defaults->room, sizeof form->room);
    SDL_strlcpy(form->host_password, defaults->trust.password, sizeof form->host_password);
}

void form_start_at_top(MainMenu *main_menu)
{
    main_menu->form.start = 0;
}

SeatChoice form_join_part(const Form *form)
{
    return JOIN_PARTS[form->join_part];
}

// The page for playing alone lists the saved runs itself.
static Starts starts_offered(const MainMenu *main_menu)
{
    if (page_is_on_trail(main_menu, PAGE_STAGE))
        return (Starts){.count = 1};
    return starts_list(&main_menu->progress, !page_is_on_trail(main_menu, PAGE_SOLO));
}

static Start start_chosen(const MainMenu *main_menu)
{
    Starts starts = starts_offered(main_menu);
    return starts.all[min_i32(main_menu->form.start, starts.count - 1)];
}

static const char *plain_value(const MainMenu *main_menu, Field field)
{
    static const char *const SKILLS[SKILL_COUNT] = {TR_LATER("idle"), TR_LATER("a novice"),
                                                    TR_LATER("middling"), TR_LATER("an expert")};
    const Form *form = &main_menu->form;
    SeatChoice part = form_join_part(form);
    switch (field) {
    case FIELD_HOST_PART:
        return role_title((Role)form->host_part);
    case FIELD_JOIN_PART:
        return part == SEAT_CHOICE_FIRST_FREE ? TR("whichever is free") : role_title((Role)part);
    case FIELD_ACT:
        return stage_text(main_menu->content->playlist.acts[form->act]->heading.text);
    case FIELD_SKILL:
        return TR(SKILLS[form->skill]);
    case FIELD_RACE:
        return form->race ? TR("races you") : TR("stays at home");
    case FIELD_UNLISTED:
        return form->unlisted ? TR("unlisted") : TR("listed for all");
    default:
        return form->opens_router ? TR("is asked to open the port") : TR("is left alone");
    }
}

Blank form_blank(MainMenu *main_menu, Field field)
{
    Form *form = &main_menu->form;
    switch (field) {
    case FIELD_ADDRESS:
        return (Blank){form->address, sizeof form->address};
    case FIELD_ROOM:
        return (Blank){form->room, sizeof form->room};
    case FIELD_NEW_ROOM:
        return (Blank){form->new_room, sizeof form->new_room};
    case FIELD_NAME:
        return (Blank){main_menu->settings->name, sizeof main_menu->settings->name};
    case FIELD_PORT:
        return (Blank){form->port, sizeof form->port};
    case FIELD_HOST_PASSWORD:
        return (Blank){form->host_password, sizeof form->host_password};
    default:
        return (Blank){main_menu->server.trust.password, sizeof main_menu->server.trust.password};
    }
}

void form_add(Menu *menu, const MainMenu *main_menu, Field field)
{
    int choice = CHOICE_FIELD + (int)field;
    const char *label = TR(FIELDS[field].label);
    const char *help = TR(FIELDS[field].help);
    if (field >= FIELD_ADDRESS) {
        Blank blank = form_blank((MainMenu *)main_menu, field);
        menu_add_text_field(menu, choice, label, blank.text, blank.size, TR(FIELDS[field].example), help)
            ->text_kind = field >= FIELD_HOST_PASSWORD ? TEXT_PASSWORD : TEXT_PLAIN;
    } else if (field != FIELD_START) {
        menu_add_selector(menu, choice, label, plain_value(main_menu, field), help);
    } else if (starts_offered(main_menu).count > 1) {
        UiText words = start_words(start_chosen(main_menu), main_menu->content, &main_menu->progress);
        menu_add_selector(menu, choice, label, words.text, help);
    }
}

void form_turn(MainMenu *main_menu, Field field, int by)
{
    Form *form = &main_menu->form;
    if (field == FIELD_HOST_PART)
        form->host_part = menu_wrap(form->host_part, by, SEAT_COUNT);
    else if (field == FIELD_JOIN_PART)
        form->join_part = menu_wrap(form->join_part, by, COUNT_OF(JOIN_PARTS));
    else if (field == FIELD_START)
        form->start = menu_wrap(form->start, by, starts_offered(main_menu).count);
    else if (field == FIELD_ACT)
        form->act = menu_wrap(form->act, by, main_menu->content->playlist.act_count);
    else if (field == FIELD_SKILL)
        form->skill = SKILL_NOVICE + menu_wrap(form->skill - SKILL_NOVICE, by, SKILL_COUNT - SKILL_NOVICE);
    else if (field == FIELD_RACE)
        form->race = !form->race;
    else if (field == FIELD_UNLISTED)
        form->unlisted = !form->unlisted;
    else
        form->opens_router = !form->opens_router;
}

LaunchOptions form_booking(const MainMenu *main_menu, LaunchMode mode)
{
    const LaunchOptions *defaults = &main_menu->defaults;
    LaunchOptions launch = {.mode = mode,
                            .skill = (Skill)main_menu->form.skill,
                            .setup.dev = defaults->setup.dev && mode != MODE_JOIN,
                            .bind = defaults->bind,
                            .free_slot_only = true,
                            .record_path = defaults->record_path};
    if (page_is_on_trail(main_menu, PAGE_STAGE))
        launch.stage = stage_list_path(&main_menu->stages, main_menu->chosen_stage);
    return launch;
}

LaunchOptions form_booking_from_start(const MainMenu *main_menu, LaunchMode mode)
{
    LaunchOptions launch = form_booking(main_menu, mode);
    start_book(start_chosen(main_menu), main_menu->content, &main_menu->progress, &launch);
    return launch;
}

void form_make_double_bill(const MainMenu *main_menu, LaunchOptions *launch)
{
    launch->setup.stage = main_menu->content->playlist.acts[main_menu->form.act];
    launch->setup.double_bill = true;
}

void form_book(MainMenu *main_menu, const LaunchOptions *launch)
{
    main_menu->launch = *launch;
    if (player_progress_assign_slot(&main_menu->progress, &main_menu->launch))
        main_menu->result = MAIN_MENU_LAUNCH;
    else
        main_menu_open_page(main_menu, PAGE_SLOT);
}

bool form_read_port(MainMenu *main_menu, LaunchOptions *launch)
{
    char *text = main_menu->form.port;
    char *end = NULL;
    text_trim(text);
    long number = strtol(text, &end, 10);
    launch->port = (int32_t)number;
    if (*end == '\0' && number >= 0 && number <= UINT16_MAX)
        return true;
    main_menu_show_error(main_menu,
                         ui_format(TR("“%s” is not a port. A port is a number up to 65535."), text).text);
    return false;
}
