// Where the bars, the drawers and the problems go.
#include "editor/bench.h"

#include "base/words.h"
#include "editor/names.h"

static bool is_lit(const Bench *bench, CommandKind kind)
{
    if (kind == DO_SHOW_LEAP)
        return bench->shows_leap;
    return kind <= DO_PASTE && bench->cursor.tool == (Tool)(kind - DO_SELECT);
}

static bool is_dim(const Bench *bench, CommandKind kind)
{
    const History *history = &bench->draft->history;
    switch (kind) {
    case DO_UNDO:
        return history->done == 0;
    case DO_REDO:
        return history->done == history->count;
    case DO_COPY:
    case DO_DELETE:
        return selection_is_empty(&bench->cursor.selection);
    case DO_PASTE:
        return bench->cursor.clip.size.x == 0;
    default:
        return false;
    }
}

static void add_buttons(Bench *bench, const CommandKind *kinds, int count, Rect rect)
{
    for (const CommandKind *kind = kinds; kind < kinds + count; kind++, rect.x += rect.width + 4) {
        const CommandInfo *entry = &COMMANDS[*kind];
        // The mouse has left the stage to reach the button, so there is no cursor to play from.
        Widget button = {.kind = WIDGET_BUTTON,
                         .pane = PANE_BARS,
                         .rect = rect,
                         .command = {*kind == DO_PLAY ? DO_PLAY_FROM_START : *kind, 0},
                         .key_name = TR(entry->key_name),
                         .help = TR(entry->help),
                         .icon = bench->tool_icons[*kind],
                         .lit = is_lit(bench, *kind),
                         .dim = is_dim(bench, *kind)};
        widgets_add(&bench->widgets, button, TR(entry->label));
    }
}

static void lay_out_bars(Bench *bench)
{
    static const CommandKind TOOLS[] = {DO_SELECT, DO_PAINT, DO_BLOCK, DO_FILL, DO_ERASE};
    static const CommandKind STEPS[] = {DO_UNDO, DO_REDO};
    static const CommandKind ACTIONS[] = {DO_PLAY, DO_PROVE, DO_HOST, DO_SAVE};
    static const CommandKind WINDOW[] = {DO_SHOW_KEYS, DO_LEAVE};
    static const CommandKind EXTRAS[] = {DO_COPY, DO_PASTE, DO_DELETE, DO_SHOW_LEAP, DO_ZOOM_OUT, DO_ZOOM_IN};
    static const char *const DIGITS[QUICK_SLOT_COUNT] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
    add_buttons(bench, TOOLS, COUNT_OF(TOOLS), (Rect){7, 6, 94, 40});
    add_buttons(bench, STEPS, COUNT_OF(STEPS), (Rect){513, 6, 94, 40});
    add_buttons(bench, ACTIONS, COUNT_OF(ACTIONS), (Rect){725, 6, 94, 40});
    add_buttons(bench, WINDOW, COUNT_OF(WINDOW), (Rect){1133, 6, 68, 40});
    add_buttons(bench, EXTRAS, COUNT_OF(EXTRAS), (Rect){679, 643, 56, 42});
    for (int32_t slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        const Brush *brush = bench->slots[slot];
        Widget widget = {
            .kind = WIDGET_SLOT,
            .pane = PANE_BARS,
            .rect = {223 + 45 * (float)slot, 643, 42, 42},
            .command = {DO_TAKE_SLOT, slot},
            .key_name = DIGITS[slot],
            .brush = brush,
            .help = TR("To fill a slot, press its number while pointing at something in the drawers."),
            .lit = brush == bench->cursor.brush};
        widgets_add(&bench->widgets, widget, brush_label(brush).text);
    }
}

static void add_drawer_scroller(Bench *bench, int32_t way, bool dim)
{
    Rect rect = {DRAWERS_CARD.x + (way < 0 ? 6 : 106), DRAWERS_CARD.y + 460, 96, 22};
    Widget widget = {.kind = WIDGET_TAB,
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
        Widget tab = {.kind = WIDGET_TAB,
                      .pane = PANE_DRAWERS,
                      .rect = {corner.x + 100 * (float)(drawer % 2), corner.y + 26 * (float)row, 96, 23},
                      .command = {DO_OPEN_DRAWER, drawer},
                      .lit = (Drawer)drawer == bench->drawer};
        widgets_add(&bench->widgets, tab, TR(NAMES[drawer]));
    }
    int32_t place = -bench->drawer_top * DRAWER_COLUMNS;
    for (int32_t at = 0; at < bench->palette.count; at++) {
        const Brush *brush = &bench->palette.brushes[at];
        if (brush->drawer != bench->drawer)
            continue;
        int32_t row = place / DRAWER_COLUMNS;
        Widget widget = {.kind = WIDGET_BRUSH,
                         .pane = PANE_DRAWERS,
                         .rect = {corner.x + 66 * (float)(place % DRAWER_COLUMNS),
                                  corner.y + 82 + 74 * (float)row, 64, 72},
                         .command = {DO_TAKE_BRUSH, at},
                         .brush = brush,
                         .lit = brush == bench->cursor.brush};
        if (place >= 0 && row < DRAWER_ROWS)
            widgets_add(&bench->widgets, widget, brush_label(brush).text);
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
    const Problems *problems = &bench->parsed.problems;
    bench->problems_top = clamp_i32(bench->problems_top, 0, problems->count - PROBLEM_LINES);
    Rect rect = {PROBLEMS_CARD.x + 6, PROBLEMS_CARD.y + 30, PROBLEMS_CARD.width - 12, 42};
    for (int32_t at = bench->problems_top; at < min_i32(problems->count, bench->problems_top + PROBLEM_LINES);
         at++) {
        Widget widget = {.kind = WIDGET_PROBLEM,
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
