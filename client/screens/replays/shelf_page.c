#include "screens/replays/shelf_page.h"

#include "base/clock.h"
#include "base/words.h"
#include "screens/kit/names.h"

#include <string.h>

static const Rect SHEET = {190, 20, 900, 680};

static MenuLine *add_line(ShelfPage *page, Pick pick, const char *label, const char *aside, const char *help)
{
    page->picks[page->menu.count] = pick;
    return menu_add(&page->menu, page->menu.count, label, aside, help);
}

static Phrase reel_aside(const Shelved *reel)
{
    static const char *const OUTCOMES[OUTCOME_COUNT] = {TR_LATER("unfinished"), TR_LATER("won"),
                                                        TR_LATER("out of takes"), TR_LATER("jeered off")};
    // TRANSLATORS: when a replay was made, as strftime takes it.
    Date when = clock_date(reel->written, ZONE_LOCAL, TR("%Y-%m-%d  %H:%M"));
    if (!reel->label.stage[0])
        return phrase("%s", when.text);
    return phrase("%s%s  ·  %s  ·  %s", reel->shows_best ? "★ " : "", TR(OUTCOMES[reel->label.outcome]),
                  phrase_number(reel->label.applause).text, when.text);
}

static void list_latest(ShelfPage *page)
{
    const Shelf *shelf = &page->shelf;
    for (const Shelved *reel = shelf->reels;
         reel < shelf->reels + shelf->count && page->menu.count < MENU_CAP - 1; reel++) {
        bool labelled = reel->label.stage[0];
        const char *label = labelled ? stage_words(reel->label.stage) : path_name(reel->path.text);
        if (!reel->empty)
            add_line(page, (Pick){.kind = PICK_WATCH, .reel = reel}, label, reel_aside(reel).text, NULL)
                ->verbatim = !labelled;
    }
}

static const Shelved *reel_of(const ShelfPage *page, const Witness *witness)
{
    for (const Shelved *reel = page->shelf.reels; reel < page->shelf.reels + page->shelf.count; reel++)
        if (witness->reel.text[0] && strcmp(reel->name.text, witness->reel.text) == 0)
            return reel;
    return NULL;
}

// `stage` is NULL for a whole show, which is watched from its beginning.
static void list_best(ShelfPage *page, const char *title, const Best *best, const Level *stage)
{
    const Witness *ghost = &best->witnesses[WITNESS_QUICKEST_UNBROKEN];
    if (stage && best_has_ghost(best, stage) && reel_of(page, ghost))
        add_line(page, (Pick){.kind = PICK_RACE, .stage = stage}, title,
                 phrase(TR("race your ghost, who takes %s"), phrase_time(ghost->figure).text).text,
                 TR("Play this act beside a see-through Tansy, who does just as you did."));
    for (WitnessKind kind = WITNESS_LOUDEST; kind <= WITNESS_QUICKEST; kind++) {
        const Witness *witness = &best->witnesses[kind];
        Pick pick = {.kind = PICK_WATCH, .reel = reel_of(page, witness), .epoch = stage ? witness->epoch : 0};
        Phrase aside = kind == WITNESS_LOUDEST
                           ? phrase(TR("watch the most Applause, %s"), phrase_number(witness->figure).text)
                           : phrase(TR("watch the quickest, %s"), phrase_time(witness->figure).text);
        if (pick.reel)
            add_line(page, pick, title, aside.text, NULL);
    }
}

static void set_lines(ShelfPage *page)
{
    Menu *menu = &page->menu;
    menu->first = (Rect){SHEET.x + 50, SHEET.y + 140, SHEET.width - 110, 34};
    menu->rows = 12;
    menu->count = 0;
    menu_add_turned(menu, 0, TR("On the shelf"),
                    page->shows_bests ? TR("best runs, and ghosts to race") : TR("the latest runs"), NULL);
    const Programme *show = &page->content->show;
    if (page->shows_bests) {
        for (int32_t act = 0; act < show->act_count; act++)
            list_best(page, stage_words(show->acts[act]->heading.text), &page->bests.acts[act],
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
    shelf_free(&page->shelf);
    shelf_load(page->owner, &page->shelf);
    bests_load(page->content, page->owner, &page->bests, &(Error){0});
    if (page->shelf.notice.text[0])
        page->notice = page->shelf.notice;
    set_lines(page);
}

void shelf_page_close(ShelfPage *page)
{
    shelf_free(&page->shelf);
}

Pick shelf_page_touch(ShelfPage *page, const Kit *kit, const Touch *touch)
{
    if (touch_backs_out(touch)) {
        kit_sound(kit, SOUND_MENU_BACK);
        return (Pick){.kind = PICK_LEAVE};
    }
    if (touch->clicked || touch->gesture.kind != GESTURE_NONE)
        page->notice = (Error){0};
    int choice = menu_touch(kit, &page->menu, &page->cursor, touch);
    bool sideways = touch->gesture.kind == GESTURE_LEFT || touch->gesture.kind == GESTURE_RIGHT;
    page->cursor = sideways ? 0 : page->cursor;
    page->menu.top = menu_top(&page->menu, page->cursor);
    if (menu_turn(kit, &page->menu, page->cursor, touch)) {
        page->shows_bests = !page->shows_bests;
        set_lines(page);
    }
    return choice == NOTHING_CHOSEN ? (Pick){.kind = PICK_NOTHING} : page->picks[choice];
}

static Phrase reel_help(const Shelved *reel)
{
    static const char *const SEATS[ROLE_COUNT] = {TR_LATER("%s long, played as Tansy."),
                                                  TR_LATER("%s long, played as the Understudy."),
                                                  TR_LATER("%s long, seen from the audience.")};
    const ReelLabel *label = &reel->label;
    Phrase help =
        label->stage[0] ? phrase(TR(SEATS[label->role]), phrase_time(label->ticks).text) : phrase("%s", "");
    if (label->names[ROLE_HERO][0] && label->names[ROLE_UNDERSTUDY][0])
        help = phrase("%s %s", help.text,
                      phrase(TR("%s against %s."), player_title(label->names[ROLE_HERO]),
                             player_title(label->names[ROLE_UNDERSTUDY]))
                          .text);
    return reel->shows_best ? phrase("%s %s", help.text, TR("It holds a best result, so it stays.")) : help;
}

static Phrase foot_words(const ShelfPage *page)
{
    const MenuLine *line = menu_line_at(&page->menu, page->cursor);
    if (page->notice.text[0] || line->help)
        return phrase("%s", page->notice.text[0] ? page->notice.text : line->help);
    if (page->picks[page->cursor].reel)
        return reel_help(page->picks[page->cursor].reel);
    if (page->menu.count == 2)
        return phrase("%s", page->shows_bests ? TR("Nothing here yet. Clear an act, and there will be.")
                                              : TR("Nothing here yet. Play, and there will be."));
    return phrase(TR("The latest %d are kept, and any with a ★ for a best result."), SHELF_KEEPS);
}

void shelf_page_draw(const ShelfPage *page, const Kit *kit)
{
    float measure = SHEET.width - 80;
    print_notice(kit, SHEET, TR("Replays"),
                 TR("Every performance is taken down, whether it deserved it or not."));
    menu_draw(kit, &page->menu, page->cursor);
    print_rule(kit, (Vec){CENTRE_X, 584}, measure);
    Slug slug = {
        .size = 21, .colour = page->notice.text[0] ? COLOUR_PLUM : COLOUR_INK, .align = ALIGN_CENTRE};
    print_within(kit, foot_words(page).text, FACE_ITALIC, slug,
                 rect_around((Vec){CENTRE_X, 638}, measure, 84));
}
