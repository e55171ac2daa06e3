#include "screens/lobby/match_picker.h"

#include "profile/stars.h"
#include "screens/lobby/call_board.h"
#include "screens/lobby/lobby_scene.h"
#include "screens/ui/display_names.h"

#include <string.h>

// An item's id is its source times SOURCE_SPAN, plus its index there.
typedef enum {
    SOURCE_BACK,
    SOURCE_START_POINT,
    SOURCE_REPLACED_SLOT,
    SOURCE_ACT,
    SOURCE_EVERY_DUEL_STAGE,
    SOURCE_DUEL_STAGE,
    SOURCE_SERVER,
    SOURCE_OWN_FILE,
    SOURCE_OUTSIDE_FILE
} Source;
enum { SOURCE_SPAN = 1000, TAB_WIDTH = 102, TAB_HEIGHT = 26 };

Programme programme_of(const MatchChoice *choice, const Content *content)
{
    if (choice->kind != MATCH_SHOW)
        return choice->kind == MATCH_DUEL ? PROGRAMME_DUEL : PROGRAMME_DOUBLE_BILL;
    bool in_show = !choice->stage.id.name[0] || show_find_act(content, choice->stage.id.name);
    return in_show && !choice->one_stage ? PROGRAMME_SHOW : PROGRAMME_STAGE;
}

const char *programme_title(Programme programme)
{
    static const char *const TITLES[PROGRAMME_COUNT] = {TR_LATER("The show"), TR_LATER("One stage"),
                                                        TR_LATER("Duel"), TR_LATER("Double bill")};
    return TR(TITLES[programme]);
}

static const char *programme_help(Programme programme)
{
    static const char *const HELP[PROGRAMME_COUNT] = {
        TR_LATER("The whole story. It is saved as you play."),
        TR_LATER("Any stage that you have reached, or another."),
        TR_LATER("Short fights, in which you take turns as Tansy."),
        TR_LATER("Play one stage twice. The higher score wins.")};
    return TR(HELP[programme]);
}

void match_picker_open(MatchPicker *picker, const Content *content, const RoomState *room,
                       NoticeQueue *notices)
{
    *picker = (MatchPicker){
        .open = true, .content = content, .programme = programme_of(&room->view->choice, content)};
    player_progress_load(&picker->progress, content, notices);
}

// ---- The items

static MenuItem *add(Menu *menu, Source source, int index, const char *label, const char *detail,
                     const char *help)
{
    return menu_add(menu, (int)source * SOURCE_SPAN + index, label, detail, help);
}

// The game's own titles are lettered like any item, and a player's are shown as typed.
static void add_stage(Menu *menu, Source source, int index, const char *title, const char *detail,
                      bool shipped)
{
    if (menu->count == MENU_CAP - 1)
        return;
    MenuItem *item = add(menu, source, index, stage_text(title), detail, NULL);
    item->verbatim = !shipped;
    item->quotes = true;
}

// Only the hero's player may bring a saved run.
static StartPoints start_points(const MatchPicker *picker, const RoomState *room)
{
    return player_progress_start_points(&picker->progress, &picker->content->playlist,
                                        room->me->part == ROLE_HERO);
}

static void add_runs(Menu *menu, const MatchPicker *picker, const StartPoints *starts, bool saved,
                     const char *help)
{
    for (int index = 0; index < starts->count; index++)
        if ((starts->points[index].kind == START_SAVED_RUN) == saved)
            add(menu, SOURCE_START_POINT, index, saved ? TR("Resume") : TR("New run"),
                start_point_text(starts->points[index], picker->content, &picker->progress).text, help)
                ->quotes = true;
}

static void add_start_points(Menu *menu, const MatchPicker *picker, const RoomState *room)
{
    StartPoints starts = start_points(picker, room);
    bool is_hero = room->me->part == ROLE_HERO;
    bool unsaved = is_hero && player_progress_free_slot(&picker->progress) == SLOT_UNCHOSEN;
    const char *help = unsaved   ? TR("Every save slot is in use, so it will not be saved.")
                       : is_hero ? NULL
                                 : TR("Tansy’s player can choose one of their saved runs.");
    add_runs(menu, picker, &starts, true, TR("Continue this run from its last chalk mark."));
    add_runs(menu, picker, &starts, false, help);
    for (int32_t slot = 1; unsaved && slot <= SLOT_COUNT; slot++)
        if (!picker->progress.slots[slot - 1].newer_version)
            add(menu, SOURCE_REPLACED_SLOT, slot, TR("New run"), ui_format(TR("replaces slot %d"), slot).text,
                TR("The saved run in that slot is lost."));
}

// A double bill may be on any stage, as it may at one keyboard.
static void add_acts(Menu *menu, const MatchPicker *picker)
{
    const Playlist *show = &picker->content->playlist;
    const PlayerProgress *progress = &picker->progress;
    bool offers_all = progress->bests.won || picker->programme == PROGRAMME_DOUBLE_BILL;
    for (int32_t act = 0; act < show->act_count && (offers_all || act <= progress->bests.furthest_act); act++)
        add_stage(menu, SOURCE_ACT, act, show->acts[act]->heading.text,
                  ui_format(TR("%d of %d stars"), progress->collection.stages[act].stars, STAR_COUNT).text,
                  true);
}

static void add_duel_stages(Menu *menu, const Content *content)
{
    add_stage(menu, SOURCE_EVERY_DUEL_STAGE, 0, TR("Every duel stage"), TR("a new one each round"), true);
    for (int32_t index = 0; index < content->duel_stage_count; index++)
        add_stage(menu, SOURCE_DUEL_STAGE, index, content->duel_stages[index]->heading.text,
                  TR("every round"), true);
}

static void add_server_stages(Menu *menu, const MatchPicker *picker, const StageOffer *offer)
{
    for (int32_t index = 0; index < offer->count; index++) {
        const StageLabel *stage = &offer->stages[index];
        const Level *known = content_find(picker->content, stage->id.name);
        if ((known && known->hash == stage->id.hash) ||
            (picker->programme == PROGRAMME_DUEL && !stage->for_duels))
            continue;
        add_stage(menu, SOURCE_SERVER, index, stage->title[0] ? stage->title : stage->id.name,
                  stage->author[0] ? ui_format(TR("by %s"), stage->author).text : TR("on the server"), false);
    }
}

static bool is_offered(const StageOffer *offer, const ListedStage *stage)
{
    for (int32_t index = 0; index < offer->count; index++)
        if (offer->stages[index].id.hash == stage->hash &&
            strcmp(offer->stages[index].title, stage->title) == 0)
            return true;
    return false;
}

static UiText own_stage_detail(const char *author, bool shipped)
{
    return author[0] ? ui_format(TR("by %s"), author)
                     : ui_format("%s", shipped ? TR("a bonus stage") : TR("your own"));
}

static void add_own_stages(Menu *menu, const MatchPicker *picker, const RoomState *room)
{
    const OwnStages *own = room->own_stages;
    bool any = picker->programme != PROGRAMME_DUEL;
    if (own->outside_path.text[0] && (any || own->outside.for_duels))
        add_stage(menu, SOURCE_OUTSIDE_FILE, 0, own->outside.title,
                  own_stage_detail(own->outside.author, false).text, false);
    for (int32_t index = 0; index < own->list.count; index++) {
        const ListedStage *stage = &own->list.stages[index];
        if (stage->playable && (any || stage->for_duels) && !is_offered(room->stage_offer, stage))
            add_stage(menu, SOURCE_OWN_FILE, index, stage->title,
                      own_stage_detail(stage->author, stage->shipped).text, stage->shipped);
    }
}

static Menu build_menu(const MatchPicker *picker, const RoomState *room)
{
    Menu menu = call_board_menu(picker->scroll_top);
    if (picker->programme == PROGRAMME_SHOW)
        add_start_points(&menu, picker, room);
    else if (picker->programme == PROGRAMME_DUEL)
        add_duel_stages(&menu, picker->content);
    else
        add_acts(&menu, picker);
    if (picker->programme != PROGRAMME_SHOW)
        add_server_stages(&menu, picker, room->stage_offer);
    if (picker->programme != PROGRAMME_SHOW && room->own_stages)
        add_own_stages(&menu, picker, room);
    add(&menu, SOURCE_BACK, 0, TR("Back"), "", NULL);
    for (MenuItem *item = menu.items; item < menu.items + menu.count; item++)
        item->help = item->help ? item->help : programme_help(picker->programme);
    return menu;
}

// ---- The kinds of match, as tabs

static Rect tab_rect(int programme)
{
    float left = CENTRE_X - PROGRAMME_COUNT * TAB_WIDTH / 2.0F;
    return (Rect){left + (float)(programme * TAB_WIDTH), LOBBY_SHEET.y + 39, TAB_WIDTH, TAB_HEIGHT};
}

static Programme programme_after(Programme current, const UiEvent *event)
{
    for (int programme = 0; event->clicked && programme < PROGRAMME_COUNT; programme++)
        if (rect_contains(tab_rect(programme), event->pointer))
            return (Programme)programme;
    int step = (event->nav.action == NAV_RIGHT) - (event->nav.action == NAV_LEFT);
    return (Programme)menu_wrap((int)current, step, PROGRAMME_COUNT);
}

static void draw_tabs(const UiContext *ui, Programme current)
{
    enum { KEY_WIDTH = 26 };
    for (int programme = 0; programme < PROGRAMME_COUNT; programme++) {
        Rect tab = rect_grown(tab_rect(programme), -2, 0);
        bool chosen = programme == (int)current;
        shape_rect(ui->canvas, tab, chosen ? COLOUR_PLUM : COLOUR_BUFF);
        ui_draw_italic(ui, programme_title((Programme)programme),
                       (LabelStyle){{rect_centre(tab).x, tab.y + 19},
                                    19,
                                    chosen ? COLOUR_PAPER : COLOUR_INK,
                                    ALIGN_CENTRE,
                                    tab.width - 4});
    }
    float y = rect_centre(tab_rect(0)).y;
    ui_draw_key_within(ui, input_nav_key_name(ui->input, 0, NAV_LEFT).text,
                       (Vec){tab_rect(0).x - KEY_WIDTH, y}, COLOUR_PAPER, KEY_WIDTH - 2);
    ui_draw_key_within(ui, input_nav_key_name(ui->input, 0, NAV_RIGHT).text,
                       (Vec){tab_rect(PROGRAMME_COUNT).x + 2, y}, COLOUR_PAPER, KEY_WIDTH - 2);
}

// ---- Choosing

static void choose(const MatchPicker *picker, const RoomState *room, GameSession *session, Source source,
                   int index)
{
    const Content *content = picker->content;
    LaunchOptions launch = {.setup = {.one_stage = picker->programme == PROGRAMME_STAGE,
                                      .duel = picker->programme == PROGRAMME_DUEL,
                                      .double_bill = picker->programme == PROGRAMME_DOUBLE_BILL,
                                      .no_handicap = room->view->choice.no_handicap},
                            .slot = source == SOURCE_REPLACED_SLOT ? index : SLOT_UNCHOSEN};
    if (source == SOURCE_OWN_FILE || source == SOURCE_OUTSIDE_FILE) {
        OwnStages *own = room->own_stages;
        Path path = source == SOURCE_OWN_FILE ? stage_list_path(&own->list, index) : own->outside_path;
        own_stages_bring(own, path.text, &launch.setup);
        return;
    }
    if (source == SOURCE_START_POINT) {
        start_point_apply(start_points(picker, room).points[index], content, &picker->progress, &launch);
    } else if (source == SOURCE_ACT) {
        launch.setup.stage = content->playlist.acts[index];
    } else if (source == SOURCE_DUEL_STAGE) {
        launch.setup.stage = content->duel_stages[index];
    }
    game_session_choose(session, &launch.setup,
                        source == SOURCE_SERVER ? &room->stage_offer->stages[index].id : NULL, launch.slot);
}

void match_picker_handle_event(MatchPicker *picker, const UiContext *ui, const RoomState *room,
                               GameSession *session, const UiEvent *event)
{
    Menu menu = build_menu(picker, room);
    int id = ui_event_is_back(event) ? SOURCE_BACK * SOURCE_SPAN
                                     : menu_handle_event(ui, &menu, &picker->cursor, event);
    picker->scroll_top = menu_scroll_top(&menu, picker->cursor);
    Programme programme = programme_after(picker->programme, event);
    if (programme != picker->programme) {
        picker->programme = programme;
        picker->cursor = picker->scroll_top = 0;
        ui_play_sound(ui, SOUND_MENU_MOVE);
    }
    if (id == MENU_NO_CHOICE)
        return;
    picker->open = false;
    if (id / SOURCE_SPAN != SOURCE_BACK)
        choose(picker, room, session, (Source)(id / SOURCE_SPAN), id % SOURCE_SPAN);
}

void match_picker_draw(const MatchPicker *picker, const UiContext *ui, const RoomState *room)
{
    Menu menu = build_menu(picker, room);
    call_board_draw(ui, TR("What to play"), "", &menu, picker->cursor);
    draw_tabs(ui, picker->programme);
}
