#include "screens/replays/replay_browser.h"

#include "base/clock.h"
#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <string.h>

static const Rect SHEET = {190, 20, 900, 680};

static MenuItem *add_line(ShelfPage *page, Pick pick, const char *label, const char *aside, const char *help)
{
    page->picks[page->menu.count] = pick;
    return menu_add(&page->menu, page->menu.count, label, aside, help);
}

static UiText reel_aside(const ReplayListEntry *reel)
{
    static const char *const OUTCOMES[OUTCOME_COUNT] = {TR_LATER("unfinished"), TR_LATER("won"),
                                                        TR_LATER("out of takes"), TR_LATER("jeered off")};
    // TRANSLATORS: when a replay was made, as strftime takes it.
    Date when = clock_date(reel->modified_seconds, ZONE_LOCAL, TR("%Y-%m-%d  %H:%M"));
    if (!reel->summary.stage[0])
        return ui_format("%s", when.text);
    return ui_format("%s%s  ·  %s  ·  %s", reel->shows_best ? "★ " : "", TR(OUTCOMES[reel->summary.outcome]),
                     ui_format_number(reel->summary.applause).text, when.text);
}

static void list_latest(ShelfPage *page)
{
    const ReplayList *shelf = &page->shelf;
    for (const ReplayListEntry *reel = shelf->entries;
         reel < shelf->entries + shelf->count && page->menu.count < MENU_CAP - 1; reel++) {
        bool labelled = reel->summary.stage[0];
        const char *label = labelled ? stage_text(reel->summary.stage) : path_name(reel->path.text);
        if (!reel->empty)
            add_line(page, (Pick){.kind = PICK_WATCH, .reel = reel}, label, reel_aside(reel).text, NULL)
                ->verbatim = !labelled;
    }
}

static const ReplayListEntry *reel_of(const ShelfPage *page, const BestReplay *best_replay)
{
    for (const ReplayListEntry *reel = page->shelf.entries; reel < page->shelf.entries + page->shelf.count;
         reel++)
        if (best_replay->name.text[0] && strcmp(reel->name.text, best_replay->name.text) == 0)
            return reel;
    return NULL;
}

// `stage` is NULL for a whole show, which is watched from its beginning.
static void list_best(ShelfPage *page, const char *title, const Best *best, const Level *stage)
{
    const BestReplay *ghost = &best->replays[BEST_FASTEST_UNINTERRUPTED];
    if (stage && best_has_ghost(best, stage) && reel_of(page, ghost))
        add_line(page, (Pick){.kind = PICK_RACE, .stage = stage}, title,
                 ui_format(TR("race your ghost, who takes %s"), ui_format_time(ghost->value).text).text,
                 TR("Play this act beside a see-through Tansy, who does just as you did."));
    for (BestReplayKind kind = BEST_MOST_APPLAUSE; kind <= BEST_FASTEST; kind++) {
        const BestReplay *best_replay = &best->replays[kind];
        Pick pick = {
            .kind = PICK_WATCH, .reel = reel_of(page, best_replay), .epoch = stage ? best_replay->epoch : 0};
        UiText aside =
            kind == BEST_MOST_APPLAUSE
                ? ui_format(TR("watch the most Applause, %s"), ui_format_number(best_replay->value).text)
                : ui_format(TR("watch the quickest, %s"), ui_format_time(best_replay->value).text);
        if (pick.reel)
            add_line(page, pick, title, aside.text, NULL);
    }
}

static void set_lines(ShelfPage *page)
{
    Menu *menu = &page->menu;
    menu->first = (Rect){SHEET.x + 50, SHEET.y + 140, SHEET.width - 110, 34};
    menu->visible_rows = 12;
    menu->count = 0;
    menu_add_selector(menu, 0, TR("On the shelf"),
                      page->shows_bests ? TR("best runs, and ghosts to race") : TR("the latest runs"), NULL);
    const Playlist *show = &page->content->playlist;
    if (page->shows_bests) {
        for (int32_t act = 0; act < show->act_count; act++)
            list_best(page, stage_text(show->acts[act]->heading.text), &page->bests.acts[act],
                      show->acts[act]);
        list_best(page, TR("The whole show"), &page->bests.show, NULL);
        list_best(page, TR("A second house"), &page->bests.second_house, NULL);
    } else {
        list_latest(page);
    }
    add_line(page, (Pick){.kind = PICK_LEAVE}, TR("Back"), "", NULL);
    page->cursor = min_i32(page->cursor, menu->count - 1);
}

void shelf_page_read(ShelfPage *page)
{
    replay_list_free(&page->shelf);
    replay_list_load(page->owner, &page->shelf);
    bests_load(page->content, page->owner, &page->bests, &(Error){0});
    if (page->shelf.notice.text[0])
        page->notice = page->shelf.notice;
    set_lines(page);
}

void shelf_page_close(ShelfPage *page)
{
    replay_list_free(&page->shelf);
}

Pick shelf_page_touch(ShelfPage *page, const UiContext *ui, const UiEvent *event)
{
    if (ui_event_is_back(event)) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        return (Pick){.kind = PICK_LEAVE};
    }
    if (event->clicked || event->nav.action != NAV_NONE)
        page->notice = (Error){0};
    int choice = menu_handle_event(ui, &page->menu, &page->cursor, event);
    bool sideways = event->nav.action == NAV_LEFT || event->nav.action == NAV_RIGHT;
    page->cursor = sideways ? 0 : page->cursor;
    page->menu.top = menu_scroll_top(&page->menu, page->cursor);
    if (menu_selector_step(ui, &page->menu, page->cursor, event)) {
        page->shows_bests = !page->shows_bests;
        set_lines(page);
    }
    return choice == MENU_NO_CHOICE ? (Pick){.kind = PICK_NOTHING} : page->picks[choice];
}

static UiText reel_help(const ReplayListEntry *reel)
{
    static const char *const SEATS[ROLE_COUNT] = {TR_LATER("%s long, played as Tansy."),
                                                  TR_LATER("%s long, played as the Understudy."),
                                                  TR_LATER("%s long, seen from the audience.")};
    const ReplaySummary *label = &reel->summary;
    UiText help = label->stage[0] ? ui_format(TR(SEATS[label->role]), ui_format_time(label->ticks).text)
                                  : ui_format("%s", "");
    if (label->names[ROLE_HERO][0] && label->names[ROLE_UNDERSTUDY][0])
        help = ui_format("%s %s", help.text,
                         ui_format(TR("%s against %s."), player_title(label->names[ROLE_HERO]),
                                   player_title(label->names[ROLE_UNDERSTUDY]))
                             .text);
    return reel->shows_best ? ui_format("%s %s", help.text, TR("It holds a best result, so it stays."))
                            : help;
}

static UiText foot_words(const ShelfPage *page)
{
    const MenuItem *item = menu_item_at(&page->menu, page->cursor);
    if (page->notice.text[0] || item->help)
        return ui_format("%s", page->notice.text[0] ? page->notice.text : item->help);
    if (page->picks[page->cursor].reel)
        return reel_help(page->picks[page->cursor].reel);
    if (page->menu.count == 2)
        return ui_format("%s", page->shows_bests ? TR("Nothing here yet. Clear an act, and there will be.")
                                                 : TR("Nothing here yet. Play, and there will be."));
    return ui_format(TR("The latest %d are kept, and any with a ★ for a best result."), REPLAY_LIST_KEPT);
}

void shelf_page_draw(const ShelfPage *page, const UiContext *ui)
{
    float measure = SHEET.width - 80;
    ui_draw_dialog(ui, SHEET, TR("Replays"),
                   TR("Every performance is taken down, whether it deserved it or not."));
    menu_draw(ui, &page->menu, page->cursor);
    ui_draw_divider(ui, (Vec){CENTRE_X, 584}, measure);
    LabelStyle slug = {
        .size = 21, .colour = page->notice.text[0] ? COLOUR_PLUM : COLOUR_INK, .align = ALIGN_CENTRE};
    ui_draw_text_box(ui, foot_words(page).text, FACE_ITALIC, slug,
                     rect_around((Vec){CENTRE_X, 638}, measure, 84));
}
