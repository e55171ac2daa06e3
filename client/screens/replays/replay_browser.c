#include "screens/replays/replay_browser.h"

#include "base/clock.h"
#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <string.h>

static const Rect PANEL = {190, 20, 900, 680};

static MenuItem *add_item(ReplayBrowser *browser, ReplayChoice choice, const char *label, const char *detail,
                          const char *help)
{
    browser->choices[browser->menu.count] = choice;
    return menu_add(&browser->menu, browser->menu.count, label, detail, help);
}

static UiText replay_detail(const ReplayListEntry *replay)
{
    static const char *const OUTCOMES[OUTCOME_COUNT] = {TR_LATER("unfinished"), TR_LATER("won"),
                                                        TR_LATER("out of takes"), TR_LATER("jeered off")};
    // TRANSLATORS: when a replay was made, as strftime takes it.
    Date when = clock_date(replay->modified_seconds, ZONE_LOCAL, TR("%Y-%m-%d  %H:%M"));
    if (!replay->summary.stage[0])
        return ui_format("%s", when.text);
    if (replay->summary.is_duel)
        return ui_format("%s%s%d – %d  ·  %s",
                         replay->summary.outcome == OUTCOME_NONE ? TR("unfinished") : "",
                         replay->summary.outcome == OUTCOME_NONE ? "  ·  " : "", replay->summary.rounds[0],
                         replay->summary.rounds[1], when.text);
    return ui_format("%s%s  ·  %s  ·  %s", replay->shows_best ? "★ " : "",
                     TR(OUTCOMES[replay->summary.outcome]), ui_format_number(replay->summary.applause).text,
                     when.text);
}

static const char *replay_title(const ReplayListEntry *replay)
{
    const char *stage = replay->summary.stage;
    if (replay->summary.is_duel)
        return match_kind_title(MATCH_DUEL);
    if (!stage[0])
        return path_name(replay->path.text);
    return strcmp(stage, "The whole show") == 0 ? TR("The whole show") : stage_text(stage);
}

static void list_latest(ReplayBrowser *browser)
{
    const ReplayList *list = &browser->list;
    for (const ReplayListEntry *replay = list->entries;
         replay < list->entries + list->count && browser->menu.count < MENU_CAP - 1; replay++) {
        if (!replay->empty)
            add_item(browser, (ReplayChoice){.kind = REPLAY_CHOICE_WATCH, .replay = replay},
                     replay_title(replay), replay_detail(replay).text, NULL)
                ->verbatim = !replay->summary.stage[0];
    }
}

static const ReplayListEntry *find_replay(const ReplayBrowser *browser, const BestReplay *best_replay)
{
    for (const ReplayListEntry *replay = browser->list.entries;
         replay < browser->list.entries + browser->list.count; replay++)
        if (best_replay->name.text[0] && strcmp(replay->name.text, best_replay->name.text) == 0)
            return replay;
    return NULL;
}

// `stage` is NULL for a run of the whole story, which is watched from its beginning.
static void list_best(ReplayBrowser *browser, const char *title, const Best *best, const Level *stage)
{
    const BestReplay *ghost = &best->replays[BEST_FASTEST_UNINTERRUPTED];
    if (stage && best_has_ghost(best, stage) && find_replay(browser, ghost))
        add_item(browser, (ReplayChoice){.kind = REPLAY_CHOICE_RACE, .stage = stage}, title,
                 ui_format(TR("race your ghost, who takes %s"), ui_format_time(ghost->value).text).text,
                 TR("Play this stage beside a see-through Tansy, who repeats your fastest run."));
    else if (stage && find_replay(browser, ghost))
        add_item(browser,
                 (ReplayChoice){.kind = REPLAY_CHOICE_WATCH,
                                .replay = find_replay(browser, ghost),
                                .epoch = ghost->epoch},
                 title, ui_format(TR("watch your old ghost, %s"), ui_format_time(ghost->value).text).text,
                 TR("The stage has changed, so this run cannot be raced. Finish it again for a new ghost."));
    for (BestReplayKind kind = BEST_MOST_APPLAUSE; kind <= BEST_FASTEST; kind++) {
        const BestReplay *best_replay = &best->replays[kind];
        ReplayChoice choice = {.kind = REPLAY_CHOICE_WATCH,
                               .replay = find_replay(browser, best_replay),
                               .epoch = stage ? best_replay->epoch : 0};
        UiText detail =
            kind == BEST_MOST_APPLAUSE
                ? ui_format(TR("watch the most Applause, %s"), ui_format_number(best_replay->value).text)
                : ui_format(TR("watch the quickest, %s"), ui_format_time(best_replay->value).text);
        if (choice.replay)
            add_item(browser, choice, title, detail.text, NULL);
    }
}

static void list_old_best(ReplayBrowser *browser, int32_t index, const char *title, const Best *best,
                          const Level *stage)
{
    browser->old_titles[index] = ui_format(TR("Old show: %s"), title);
    list_best(browser, browser->old_titles[index].text, best, stage);
}

static void list_old_bests(ReplayBrowser *browser)
{
    const Playlist *playlist = &browser->content->playlist;
    for (int32_t act = 0; act < playlist->act_count; act++)
        list_old_best(browser, act, stage_text(playlist->acts[act]->heading.text),
                      &browser->bests.old.acts[act], playlist->acts[act]);
    list_old_best(browser, ACT_CAP, TR("The whole show"), &browser->bests.old.show, NULL);
    list_old_best(browser, ACT_CAP + 1, TR("A second house"), &browser->bests.old.second_house, NULL);
}

static void build_menu(ReplayBrowser *browser)
{
    Menu *menu = &browser->menu;
    menu->first = (Rect){PANEL.x + 50, PANEL.y + 140, PANEL.width - 110, 34};
    menu->visible_rows = 12;
    menu->count = 0;
    menu_add_selector(menu, 0, TR("List"),
                      browser->shows_bests ? TR("best runs, and ghosts to race") : TR("the latest runs"),
                      NULL);
    const Playlist *playlist = &browser->content->playlist;
    if (browser->shows_bests) {
        for (int32_t act = 0; act < playlist->act_count; act++)
            list_best(browser, stage_text(playlist->acts[act]->heading.text), &browser->bests.acts[act],
                      playlist->acts[act]);
        list_best(browser, TR("The whole show"), &browser->bests.show, NULL);
        list_best(browser, TR("A second house"), &browser->bests.second_house, NULL);
        list_old_bests(browser);
    } else {
        list_latest(browser);
    }
    add_item(browser, (ReplayChoice){.kind = REPLAY_CHOICE_LEAVE}, TR("Back"), "", NULL);
    browser->cursor = min_i32(browser->cursor, menu->count - 1);
}

void replay_browser_load(ReplayBrowser *browser)
{
    replay_list_free(&browser->list);
    replay_list_load(browser->owner, &browser->list);
    bests_load(browser->content, browser->owner, &browser->bests, &(Error){0});
    if (browser->list.notice.text[0])
        browser->notice = browser->list.notice;
    build_menu(browser);
}

void replay_browser_close(ReplayBrowser *browser)
{
    replay_list_free(&browser->list);
}

ReplayChoice replay_browser_handle_event(ReplayBrowser *browser, const UiContext *ui, const UiEvent *event)
{
    if (ui_event_is_back(event)) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        return (ReplayChoice){.kind = REPLAY_CHOICE_LEAVE};
    }
    if (event->clicked || event->nav.action != NAV_NONE)
        browser->notice = (Error){0};
    int id = menu_handle_event(ui, &browser->menu, &browser->cursor, event);
    bool sideways = event->nav.action == NAV_LEFT || event->nav.action == NAV_RIGHT;
    browser->cursor = sideways ? 0 : browser->cursor;
    browser->menu.top = menu_scroll_top(&browser->menu, browser->cursor);
    if (menu_selector_step(ui, &browser->menu, browser->cursor, event)) {
        browser->shows_bests = !browser->shows_bests;
        build_menu(browser);
    }
    return id == MENU_NO_CHOICE ? (ReplayChoice){.kind = REPLAY_CHOICE_NONE} : browser->choices[id];
}

static UiText replay_help(const ReplayListEntry *replay)
{
    static const char *const ROLES[ROLE_COUNT] = {TR_LATER("%s long, played as Tansy."),
                                                  TR_LATER("%s long, played as the Understudy."),
                                                  TR_LATER("%s long, watched as a spectator.")};
    const ReplaySummary *summary = &replay->summary;
    UiText help = summary->stage[0] ? ui_format(TR(ROLES[summary->role]), ui_format_time(summary->ticks).text)
                                    : ui_format("%s", "");
    if (summary->is_duel)
        help = ui_format(TR("A duel, %s long."), ui_format_time(summary->ticks).text);
    if (summary->names[ROLE_HERO][0] && summary->names[ROLE_UNDERSTUDY][0])
        help = ui_format("%s %s", help.text,
                         ui_format(TR("%s against %s."), player_title(summary->names[ROLE_HERO]),
                                   player_title(summary->names[ROLE_UNDERSTUDY]))
                             .text);
    return replay->shows_best
               ? ui_format("%s %s", help.text, TR("It holds a best result, so it is never deleted."))
               : help;
}

static UiText footer_text(const ReplayBrowser *browser)
{
    const MenuItem *item = menu_item_at(&browser->menu, browser->cursor);
    if (browser->notice.text[0] || item->help)
        return ui_format("%s", browser->notice.text[0] ? browser->notice.text : item->help);
    if (browser->choices[browser->cursor].replay)
        return replay_help(browser->choices[browser->cursor].replay);
    if (browser->menu.count == 2)
        return ui_format("%s", browser->shows_bests ? TR("No best runs yet. Finish a stage to record one.")
                                                    : TR("No replays yet."));
    return ui_format(TR("The latest %d are kept, and any with a ★ for a best result."), REPLAY_LIST_KEPT);
}

void replay_browser_draw(const ReplayBrowser *browser, const UiContext *ui)
{
    float width = PANEL.width - 80;
    ui_draw_dialog(ui, PANEL, TR("Replays"), TR("Every run is recorded automatically."));
    menu_draw(ui, &browser->menu, browser->cursor);
    ui_draw_divider(ui, (Vec){CENTRE_X, 584}, width);
    LabelStyle style = {
        .size = 21, .colour = browser->notice.text[0] ? COLOUR_PLUM : COLOUR_INK, .align = ALIGN_CENTRE};
    ui_draw_text_box(ui, footer_text(browser).text, FACE_ITALIC, style,
                     rect_around((Vec){CENTRE_X, 638}, width, 84));
}
