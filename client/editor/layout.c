// Where the bars, the drawers and the problems go.
#include "editor/bench.h"

#include "base/words.h"
#include "editor/names.h"

static bool is_lit(const Bench *bench, Deed deed)
{
    if (deed == DO_SHOW_LEAP)
        return bench->shows_leap;
    return deed <= DO_PASTE && bench->hand.tool == (Tool)(deed - DO_SELECT);
}

static bool is_dim(const Bench *bench, Deed deed)
{
    const History *history = &bench->draft->history;
    switch (deed) {
    case DO_UNDO:
        return history->done == 0;
    case DO_REDO:
        return history->done == history->count;
    case DO_COPY:
    case DO_DELETE:
        return selection_is_empty(&bench->hand.selection);
    case DO_PASTE:
        return bench->hand.clip.size.x == 0;
    default:
        return false;
    }
}

static void add_buttons(Bench *bench, const Deed *deeds, int count, Rect rect)
{
    for (const Deed *deed = deeds; deed < deeds + count; deed++, rect.x += rect.width + 4) {
        const DeedEntry *entry = &DEEDS[*deed];
        // The mouse has left the stage to reach the button, so there is no cursor to play from.
        Widget button = {.look = LOOK_BUTTON,
                         .pane = PANE_BARS,
                         .rect = rect,
                         .command = {*deed == DO_PLAY ? DO_PLAY_FROM_START : *deed, 0},
                         .key_name = TR(entry->key_name),
                         .help = TR(entry->help),
                         .icon = bench->tool_icons[*deed],
                         .lit = is_lit(bench, *deed),
                         .dim = is_dim(bench, *deed)};
        widgets_add(&bench->widgets, button, TR(entry->label));
    }
}

static void lay_out_bars(Bench *bench)
{
    static const Deed TOOLS[] = {DO_SELECT, DO_PAINT, DO_BLOCK, DO_FILL, DO_ERASE};
    static const Deed STEPS[] = {DO_UNDO, DO_REDO};
    static const Deed ERRANDS[] = {DO_PLAY, DO_PROVE, DO_HOST, DO_SAVE};
    static const Deed DOORS[] = {DO_SHOW_KEYS, DO_LEAVE};
    static const Deed SUNDRIES[] = {DO_COPY, DO_PASTE, DO_DELETE, DO_SHOW_LEAP, DO_ZOOM_OUT, DO_ZOOM_IN};
    static const char *const DIGITS[QUICK_SLOT_COUNT] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
    add_buttons(bench, TOOLS, COUNT_OF(TOOLS), (Rect){7, 6, 94, 40});
    add_buttons(bench, STEPS, COUNT_OF(STEPS), (Rect){513, 6, 94, 40});
    add_buttons(bench, ERRANDS, COUNT_OF(ERRANDS), (Rect){725, 6, 94, 40});
    add_buttons(bench, DOORS, COUNT_OF(DOORS), (Rect){1133, 6, 68, 40});
    add_buttons(bench, SUNDRIES, COUNT_OF(SUNDRIES), (Rect){679, 643, 56, 42});
    for (int32_t slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        const Stuff *stuff = bench->slots[slot];
        Widget widget = {
            .look = LOOK_SLOT,
            .pane = PANE_BARS,
            .rect = {223 + 45 * (float)slot, 643, 42, 42},
            .command = {DO_TAKE_SLOT, slot},
            .key_name = DIGITS[slot],
            .stuff = stuff,
            .help = TR("To fill a slot, press its number while pointing at something in the drawers."),
            .lit = stuff == bench->hand.stuff};
        widgets_add(&bench->widgets, widget, stuff_label(stuff).text);
    }
}

static void add_drawer_scroller(Bench *bench, int32_t way, bool dim)
{
    Rect rect = {DRAWERS_CARD.x + (way < 0 ? 6 : 106), DRAWERS_CARD.y + 460, 96, 22};
    Widget widget = {.look = LOOK_TAB,
                     .pane = PANE_BARS,
                     .rect = rect,
                     .command = {DO_SCROLL_DRAWER, way * DRAWER_ROWS},
                     .dim = dim};
    widgets_add(&bench->widgets, widget, way < 0 ? TR("Back") : TR("More"));
}

static void lay_out_drawers(Bench *bench)
{
    static const char *const NAMES[DRAWER_COUNT] = {TR_LATER("Ground"),   TR_LATER("Marks"),
                                                    TR_LATER("Puppets"),  TR_LATER("Pickups"),
                                                    TR_LATER("Machines"), TR_LATER("Scenery")};
    Vec corner = {DRAWERS_CARD.x + 6, DRAWERS_CARD.y + 7};
    for (int32_t drawer = 0; drawer < DRAWER_COUNT; drawer++) {
        int32_t row = drawer / 2;
        Widget tab = {.look = LOOK_TAB,
                      .pane = PANE_DRAWERS,
                      .rect = {corner.x + 100 * (float)(drawer % 2), corner.y + 26 * (float)row, 96, 23},
                      .command = {DO_OPEN_DRAWER, drawer},
                      .lit = (Drawer)drawer == bench->drawer};
        widgets_add(&bench->widgets, tab, TR(NAMES[drawer]));
    }
    int32_t place = -bench->drawer_top * DRAWER_COLUMNS;
    for (int32_t at = 0; at < bench->store.count; at++) {
        const Stuff *stuff = &bench->store.stuffs[at];
        if (stuff->drawer != bench->drawer)
            continue;
        int32_t row = place / DRAWER_COLUMNS;
        Widget widget = {.look = LOOK_STUFF,
                         .pane = PANE_DRAWERS,
                         .rect = {corner.x + 66 * (float)(place % DRAWER_COLUMNS),
                                  corner.y + 82 + 74 * (float)row, 64, 72},
                         .command = {DO_TAKE_STUFF, at},
                         .stuff = stuff,
                         .lit = stuff == bench->hand.stuff};
        if (place >= 0 && row < DRAWER_ROWS)
            widgets_add(&bench->widgets, widget, stuff_label(stuff).text);
        place++;
    }
    bool has_more = place > DRAWER_COLUMNS * DRAWER_ROWS;
    if (has_more || bench->drawer_top > 0) {
        add_drawer_scroller(bench, -1, bench->drawer_top == 0);
        add_drawer_scroller(bench, 1, !has_more);
    }
}

static void lay_out_problems(Bench *bench)
{
    const Problems *problems = &bench->reading.problems;
    bench->problems_top = clamp_i32(bench->problems_top, 0, problems->count - PROBLEM_LINES);
    Rect rect = {PROBLEMS_CARD.x + 6, PROBLEMS_CARD.y + 30, PROBLEMS_CARD.width - 12, 42};
    for (int32_t at = bench->problems_top; at < min_i32(problems->count, bench->problems_top + PROBLEM_LINES);
         at++) {
        Widget widget = {.look = LOOK_PROBLEM,
                         .pane = PANE_PROBLEMS,
                         .rect = rect,
                         .command = {DO_SHOW_PROBLEM, at},
                         .help = TR("Goes to this problem, and says it in full.")};
        widgets_add(&bench->widgets, widget, bench_problem_words(bench, &problems->list[at]).text);
        rect.y += rect.height + 2;
    }
}

const Widget *bench_lay_out(Bench *bench)
{
    bench->widgets.count = 0;
    lay_out_bars(bench);
    lay_out_drawers(bench);
    panel_lay_out(bench);
    lay_out_problems(bench);
    cards_lay_out(bench);

    Pane pane = bench->card != CARD_NONE ? PANE_CARD : bench->pane;
    Command *focus = pane == PANE_CARD ? &bench->card_focus : &bench->focus;
    const Widget *widget = widgets_doing(&bench->widgets, pane, *focus);
    if (!widget)
        widget = widgets_first(&bench->widgets, pane);
    if (widget)
        *focus = widget->command;
    else
        bench->pane = PANE_STAGE;
    return widget;
}
