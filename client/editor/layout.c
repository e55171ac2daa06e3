// Where the bars, the drawers and the problems go.
#include "editor/bench.h"

#include "base/translation.h"
#include "editor/names.h"

static bool is_lit(const Editor *editor, CommandKind kind)
{
    if (kind == DO_SHOW_LEAP)
        return editor->shows_leap;
    return kind <= DO_PASTE && editor->cursor.tool == (Tool)(kind - DO_SELECT);
}

static bool is_dim(const Editor *editor, CommandKind kind)
{
    const History *history = &editor->draft->history;
    switch (kind) {
    case DO_UNDO:
        return history->done == 0;
    case DO_REDO:
        return history->done == history->count;
    case DO_COPY:
    case DO_DELETE:
        return selection_is_empty(&editor->cursor.selection);
    case DO_PASTE:
        return editor->cursor.clip.size.x == 0;
    default:
        return false;
    }
}

static void add_buttons(Editor *editor, const CommandKind *kinds, int count, Rect rect)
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
                         .icon = editor->tool_icons[*kind],
                         .lit = is_lit(editor, *kind),
                         .dim = is_dim(editor, *kind)};
        widgets_add(&editor->widgets, button, TR(entry->label));
    }
}

static void lay_out_bars(Editor *editor)
{
    static const CommandKind TOOLS[] = {DO_SELECT, DO_PAINT, DO_BLOCK, DO_FILL, DO_ERASE};
    static const CommandKind STEPS[] = {DO_UNDO, DO_REDO};
    static const CommandKind ACTIONS[] = {DO_PLAY, DO_PROVE, DO_HOST, DO_SAVE};
    static const CommandKind WINDOW[] = {DO_SHOW_KEYS, DO_LEAVE};
    static const CommandKind EXTRAS[] = {DO_COPY, DO_PASTE, DO_DELETE, DO_SHOW_LEAP, DO_ZOOM_OUT, DO_ZOOM_IN};
    static const char *const DIGITS[QUICK_SLOT_COUNT] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
    add_buttons(editor, TOOLS, COUNT_OF(TOOLS), (Rect){7, 6, 94, 40});
    add_buttons(editor, STEPS, COUNT_OF(STEPS), (Rect){513, 6, 94, 40});
    add_buttons(editor, ACTIONS, COUNT_OF(ACTIONS), (Rect){725, 6, 94, 40});
    add_buttons(editor, WINDOW, COUNT_OF(WINDOW), (Rect){1133, 6, 68, 40});
    add_buttons(editor, EXTRAS, COUNT_OF(EXTRAS), (Rect){679, 643, 56, 42});
    for (int32_t slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        const Brush *brush = editor->slots[slot];
        Widget widget = {
            .kind = WIDGET_SLOT,
            .pane = PANE_BARS,
            .rect = {223 + 45 * (float)slot, 643, 42, 42},
            .command = {DO_TAKE_SLOT, slot},
            .key_name = DIGITS[slot],
            .brush = brush,
            .help = TR("To fill a slot, press its number while pointing at something in the drawers."),
            .lit = brush == editor->cursor.brush};
        widgets_add(&editor->widgets, widget, brush_label(brush).text);
    }
}

static void add_drawer_scroller(Editor *editor, int32_t way, bool dim)
{
    Rect rect = {DRAWERS_CARD.x + (way < 0 ? 6 : 106), DRAWERS_CARD.y + 460, 96, 22};
    Widget widget = {.kind = WIDGET_TAB,
                     .pane = PANE_BARS,
                     .rect = rect,
                     .command = {DO_SCROLL_DRAWER, way * DRAWER_ROWS},
                     .dim = dim};
    widgets_add(&editor->widgets, widget, way < 0 ? TR("Back") : TR("More"));
}

static void lay_out_drawers(Editor *editor)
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
                      .lit = (Drawer)drawer == editor->drawer};
        widgets_add(&editor->widgets, tab, TR(NAMES[drawer]));
    }
    int32_t place = -editor->drawer_top * DRAWER_COLUMNS;
    for (int32_t at = 0; at < editor->palette.count; at++) {
        const Brush *brush = &editor->palette.brushes[at];
        if (brush->drawer != editor->drawer)
            continue;
        int32_t row = place / DRAWER_COLUMNS;
        Widget widget = {.kind = WIDGET_BRUSH,
                         .pane = PANE_DRAWERS,
                         .rect = {corner.x + 66 * (float)(place % DRAWER_COLUMNS),
                                  corner.y + 82 + 74 * (float)row, 64, 72},
                         .command = {DO_TAKE_BRUSH, at},
                         .brush = brush,
                         .lit = brush == editor->cursor.brush};
        if (place >= 0 && row < DRAWER_ROWS)
            widgets_add(&editor->widgets, widget, brush_label(brush).text);
        place++;
    }
    bool has_more = place > DRAWER_COLUMNS * DRAWER_ROWS;
    if (has_more || editor->drawer_top > 0) {
        add_drawer_scroller(editor, -1, editor->drawer_top == 0);
        add_drawer_scroller(editor, 1, !has_more);
    }
}

static void lay_out_problems(Editor *editor)
{
    const Problems *problems = &editor->parsed.problems;
    editor->problems_top = clamp_i32(editor->problems_top, 0, problems->count - PROBLEM_LINES);
    Rect rect = {PROBLEMS_CARD.x + 6, PROBLEMS_CARD.y + 30, PROBLEMS_CARD.width - 12, 42};
    for (int32_t at = editor->problems_top;
         at < min_i32(problems->count, editor->problems_top + PROBLEM_LINES); at++) {
        Widget widget = {.kind = WIDGET_PROBLEM,
                         .pane = PANE_PROBLEMS,
                         .rect = rect,
                         .command = {DO_SHOW_PROBLEM, at},
                         .help = TR("Goes to this problem, and says it in full.")};
        widgets_add(&editor->widgets, widget, bench_problem_words(editor, &problems->list[at]).text);
        rect.y += rect.height + 2;
    }
}

const Widget *bench_lay_out(Editor *editor)
{
    editor->widgets.count = 0;
    lay_out_bars(editor);
    lay_out_drawers(editor);
    panel_lay_out(editor);
    lay_out_problems(editor);
    cards_lay_out(editor);

    Pane pane = editor->card != CARD_NONE ? PANE_CARD : editor->pane;
    Command *focus = pane == PANE_CARD ? &editor->card_focus : &editor->focus;
    const Widget *widget = widgets_doing(&editor->widgets, pane, *focus);
    if (!widget)
        widget = widgets_first(&editor->widgets, pane);
    if (widget)
        *focus = widget->command;
    else
        editor->pane = PANE_STAGE;
    return widget;
}
