#include "screens/main_menu/form.h"

#include "screens/ui/display_names.h"

#include <assert.h>
#include <stdio.h>

static_assert((int)FIELD_COUNT <= (int)FORM_FIELD_CAP, "the fields' item ids would overlap the pages' own");

static const struct {
    const char *label, *help, *placeholder;
} FIELDS[FIELD_COUNT] = {
    [FIELD_JOIN_ROLE] = {TR_LATER("Your role"), TR_LATER("A spectator can take a role when one comes free."),
                         NULL},
    [FIELD_START] = {TR_LATER("Start from"), TR_LATER("Any act that you have reached, or Opening night."),
                     NULL},
    [FIELD_ACT] = {TR_LATER("Stage to play"), TR_LATER("It is played twice, and you swap roles in between."),
                   NULL},
    [FIELD_DUEL_STAGE] = {TR_LATER("Stage"),
                          TR_LATER("Duel stages that you make in the editor are here too."), NULL},
    [FIELD_HANDICAP] = {TR_LATER("Handicap"),
                        TR_LATER("Whoever is behind gets more card (health) and a larger purse."), NULL},
    [FIELD_SKILL] = {TR_LATER("Bot’s skill"),
                     TR_LATER("A better bot reacts sooner and makes fewer mistakes."), NULL},
    [FIELD_GHOST] = {TR_LATER("Race your ghost"),
                     TR_LATER("A see-through Tansy repeats your fastest run of each stage."), NULL},
    [FIELD_UNLISTED] = {TR_LATER("Show in the room list"),
                        TR_LATER("A hidden room is joined by a short code, which you pass on."), NULL},
    [FIELD_WEB] = {TR_LATER("Let friends join in a browser"),
                   TR_LATER("They click your link and install nothing. It uses the port for TCP too."), NULL},
    [FIELD_ROUTER] = {TR_LATER("Open the router’s port (UPnP)"),
                      TR_LATER("Friends on the internet can join only if this port is open."), NULL},
    [FIELD_ADDRESS] = {TR_LATER("Address"), TR_LATER("An invitation link will do too. Ctrl+V pastes."),
                       TR_LATER("such as 192.168.1.20:7490")},
    [FIELD_ROOM] = {TR_LATER("Room or code"), TR_LATER("Leave it empty to see a server’s rooms."),
                    TR_LATER("if you were given one")},
    [FIELD_NEW_ROOM] = {TR_LATER("Room name"), TR_LATER("Your friend looks for this name in the room list."),
                        TR_LATER("any name")},
    [FIELD_NAME] = {TR_LATER("Your name"), TR_LATER("It is shown to the other player."), TR_LATER("none")},
    [FIELD_PORT] = {TR_LATER("UDP port"), TR_LATER("Change it only if it is in use."),
                    TR_LATER("any free one")},
    [FIELD_HOST_PASSWORD] = {TR_LATER("Password"),
                             TR_LATER("Without one, anybody who can reach you may join."), TR_LATER("none")},
    [FIELD_JOIN_PASSWORD] = {TR_LATER("Password"), TR_LATER("It is forgotten when you close the game."),
                             TR_LATER("type or paste it")},
};

// In the order in which they are offered.
static const struct {
    SeatChoice seat;
    const char *text;
} ROLES[] = {
    {SEAT_CHOICE_HERO, TR_LATER("the hero, Tansy")},
    {SEAT_CHOICE_UNDERSTUDY, TR_LATER("the enemy, the Understudy")},
    {SEAT_CHOICE_AUDIENCE, TR_LATER("a spectator")},
    {SEAT_CHOICE_FIRST_FREE, TR_LATER("whichever is free")},
};

static int role_index(SeatChoice seat)
{
    int index = 0;
    while (index < COUNT_OF(ROLES) - 1 && ROLES[index].seat != seat)
        index++;
    return index;
}

void form_init(Form *form, const LaunchOptions *defaults)
{
    *form = (Form){.join_seat = SEAT_CHOICE_FIRST_FREE,
                   .skill = SKILL_NOVICE, // for a first match
                   .web = defaults->web,
                   .opens_router = defaults->opens_router};
    snprintf(form->port, sizeof form->port, "%d", defaults->port);
    SDL_strlcpy(form->address, defaults->address, sizeof form->address);
    form->link = (JoinTarget){.key = defaults->trust.link_key, .page = defaults->page};
    SDL_strlcpy(form->link.address, defaults->address, sizeof form->link.address);
    SDL_strlcpy(form->room, defaults->room, sizeof form->room);
    SDL_strlcpy(form->host_password, defaults->trust.password, sizeof form->host_password);
}

void form_reset_start(MainMenu *main_menu)
{
    main_menu->form.start_point = 0;
}

static StartPoints offered_start_points(const MainMenu *main_menu)
{
    if (main_menu_came_through(main_menu, PAGE_STAGE))
        return (StartPoints){.count = 1};
    // The solo page has an item for each save slot instead.
    return player_progress_start_points(&main_menu->progress, &main_menu->content->playlist,
                                        !main_menu_came_through(main_menu, PAGE_SOLO));
}

static StartPoint selected_start_point(const MainMenu *main_menu)
{
    StartPoints starts = offered_start_points(main_menu);
    return starts.points[min_i32(main_menu->form.start_point, starts.count - 1)];
}

// FIELD_DUEL_STAGE offers all the game's own stages in turn, then each of them, and then the player's.
typedef struct {
    int count;
    const Level *shipped; // or NULL
    int32_t listed;       // an index into the StageList, or -1
} DuelStageChoice;

static DuelStageChoice duel_stage_choice(const MainMenu *main_menu)
{
    const Content *content = main_menu->content;
    const StageList *list = &main_menu->stage_list;
    int chosen = main_menu->form.duel_stage;
    DuelStageChoice choice = {.count = 1 + content->duel_stage_count, .listed = -1};
    if (chosen > 0 && chosen < choice.count)
        choice.shipped = content->duel_stages[chosen - 1];
    for (int32_t index = 0; index < list->count; index++)
        if (list->stages[index].for_duels && choice.count++ == chosen)
            choice.listed = index;
    return choice;
}

static const char *duel_stage_text(const MainMenu *main_menu)
{
    DuelStageChoice choice = duel_stage_choice(main_menu);
    if (choice.listed >= 0)
        return main_menu->stage_list.stages[choice.listed].title;
    return choice.shipped ? stage_text(choice.shipped->heading.text) : TR("a new one each round");
}

static const char *yes_or_no(bool yes)
{
    return yes ? TR("yes") : TR("no");
}

static void add_selector(Menu *menu, FormField field, const char *value)
{
    menu_add_selector(menu, MENU_ID_FIELD + (int)field, TR(FIELDS[field].label), value,
                      TR(FIELDS[field].help));
}

// Building the items changes nothing, so pages get a const MainMenu. Its owner edits `text` through the item.
static MenuItem *add_text_field(Menu *menu, FormField field, const char *text, size_t size)
{
    return menu_add_text_field(menu, MENU_ID_FIELD + (int)field, TR(FIELDS[field].label), (char *)text, size,
                               TR(FIELDS[field].placeholder), TR(FIELDS[field].help));
}

void form_add(Menu *menu, const MainMenu *main_menu, FormField field)
{
    static const char *const SKILLS[SKILL_COUNT] = {[SKILL_IDLE] = TR_LATER("idle"),
                                                    [SKILL_NOVICE] = TR_LATER("novice"),
                                                    [SKILL_AVERAGE] = TR_LATER("average"),
                                                    [SKILL_EXPERT] = TR_LATER("expert")};
    const Form *form = &main_menu->form;
    const Content *content = main_menu->content;
    switch (field) {
    case FIELD_JOIN_ROLE:
        add_selector(menu, field, TR(ROLES[role_index(form->join_seat)].text));
        break;
    case FIELD_START:
        if (offered_start_points(main_menu).count > 1)
            add_selector(
                menu, field,
                start_point_text(selected_start_point(main_menu), content, &main_menu->progress).text);
        break;
    case FIELD_ACT:
        add_selector(menu, field, stage_text(content->playlist.acts[form->act]->heading.text));
        break;
    case FIELD_DUEL_STAGE:
        add_selector(menu, field, duel_stage_text(main_menu));
        break;
    case FIELD_HANDICAP:
        add_selector(menu, field, form->no_handicap ? TR("none") : TR("for whoever is behind"));
        break;
    case FIELD_SKILL:
        add_selector(menu, field, TR(SKILLS[form->skill]));
        break;
    case FIELD_GHOST:
        add_selector(menu, field, yes_or_no(form->races_ghost));
        break;
    case FIELD_UNLISTED:
        add_selector(menu, field, yes_or_no(!form->unlisted));
        break;
    case FIELD_WEB:
        if (main_menu->can_serve_web)
            add_selector(menu, field, yes_or_no(form->web));
        else
            menu_add_selector(menu, MENU_ID_FIELD + (int)field, TR(FIELDS[field].label), TR("not built"),
                              TR("The browser client is missing. Build it with ./run web build"));
        break;
    case FIELD_ROUTER:
        add_selector(menu, field, yes_or_no(form->opens_router));
        break;
    case FIELD_ADDRESS:
        add_text_field(menu, field, form->address, sizeof form->address);
        break;
    case FIELD_ROOM:
        add_text_field(menu, field, form->room, sizeof form->room);
        break;
    case FIELD_NEW_ROOM:
        add_text_field(menu, field, form->new_room, sizeof form->new_room);
        break;
    case FIELD_NAME:
        add_text_field(menu, field, main_menu->settings->name, sizeof main_menu->settings->name);
        break;
    case FIELD_PORT:
        add_text_field(menu, field, form->port, sizeof form->port);
        break;
    case FIELD_HOST_PASSWORD:
        add_text_field(menu, field, form->host_password, PASSWORD_SIZE)->text_kind = TEXT_PASSWORD;
        break;
    case FIELD_JOIN_PASSWORD:
        add_text_field(menu, field, main_menu->server.trust.password, PASSWORD_SIZE)->text_kind =
            TEXT_PASSWORD;
        break;
    case FIELD_COUNT:
        assert(false);
    }
}

void form_step_selector(MainMenu *main_menu, FormField field, int step)
{
    Form *form = &main_menu->form;
    switch (field) {
    case FIELD_JOIN_ROLE:
        form->join_seat = ROLES[menu_wrap(role_index(form->join_seat), step, COUNT_OF(ROLES))].seat;
        break;
    case FIELD_START:
        form->start_point = menu_wrap(form->start_point, step, offered_start_points(main_menu).count);
        break;
    case FIELD_ACT:
        form->act = menu_wrap(form->act, step, main_menu->content->playlist.act_count);
        break;
    case FIELD_DUEL_STAGE:
        form->duel_stage = menu_wrap(form->duel_stage, step, duel_stage_choice(main_menu).count);
        break;
    case FIELD_HANDICAP:
        form->no_handicap = !form->no_handicap;
        break;
    case FIELD_SKILL:
        // The idle bot is only for the command line.
        form->skill = (Skill)(SKILL_NOVICE +
                              menu_wrap((int)form->skill - SKILL_NOVICE, step, SKILL_COUNT - SKILL_NOVICE));
        break;
    case FIELD_GHOST:
        form->races_ghost = !form->races_ghost;
        break;
    case FIELD_UNLISTED:
        form->unlisted = !form->unlisted;
        break;
    case FIELD_WEB:
        form->web = main_menu->can_serve_web && !form->web;
        break;
    case FIELD_ROUTER:
        form->opens_router = !form->opens_router;
        break;
    default:
        assert(false);
    }
}

LaunchOptions form_launch_options(const MainMenu *main_menu, LaunchMode mode)
{
    const LaunchOptions *defaults = &main_menu->defaults;
    LaunchOptions launch = {.mode = mode,
                            .skill = main_menu->form.skill,
                            .setup.dev = defaults->setup.dev && mode != MODE_JOIN,
                            .bind = defaults->bind,
                            .free_slot_only = true,
                            .record_path = defaults->record_path};
    if (main_menu_came_through(main_menu, PAGE_STAGE))
        launch.stage = stage_list_path(&main_menu->stage_list, main_menu->chosen_stage);
    return launch;
}

LaunchOptions form_launch_options_with_start(const MainMenu *main_menu, LaunchMode mode)
{
    LaunchOptions launch = form_launch_options(main_menu, mode);
    start_point_apply(selected_start_point(main_menu), main_menu->content, &main_menu->progress, &launch);
    return launch;
}

void form_make_double_bill(const MainMenu *main_menu, LaunchOptions *launch)
{
    launch->setup.stage = main_menu->content->playlist.acts[main_menu->form.act];
    launch->setup.double_bill = true;
}

void form_make_duel(const MainMenu *main_menu, LaunchOptions *launch)
{
    DuelStageChoice choice = duel_stage_choice(main_menu);
    launch->setup.duel = true;
    launch->setup.no_handicap = main_menu->form.no_handicap;
    launch->setup.stage = choice.shipped;
    if (choice.listed >= 0)
        launch->stage = stage_list_path(&main_menu->stage_list, choice.listed);
}
