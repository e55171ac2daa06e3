// The editor's drawers, each piece's panel, each line of help, and its cards.
#include "sheet/words/setter.h"

#include "editor/bench.h"
#include "editor/screen.h"
#include "editor/view/view.h"

static void set_bench(Setter *setter, const Screen *screen, const char *kind, int number)
{
    setter->kit.seconds += 10;
    screen->frame(screen->self, &setter->kit, &(ScreenWishes){0});
    setter_hand_over(setter, kind, number);
}

// Each pane's help is set once, unless it is the panel's, which changes with the piece.
static void set_help(Setter *setter, Bench *bench, bool panel_only, int *number)
{
    for (const Widget *widget = bench->widgets.each; widget < bench->widgets.each + bench->widgets.count;
         widget++)
        if (widget->help && (widget->kind == WIDGET_ROW || !panel_only)) {
            view_draw_status(bench, widget);
            setter_hand_over(setter, "editor-help", (*number)++);
        }
}

static void set_pieces(Setter *setter, const Screen *screen, int *helps)
{
    Bench *bench = screen->self;
    for (int32_t index = 0; index < bench->palette.count; index++) {
        const Brush *brush = &bench->palette.brushes[index];
        // Scenery has one panel for all, so it is enough to see each page of its drawer.
        if (brush->drawer == DRAWER_SCENERY && index % DRAWER_COLUMNS != 0)
            continue;
        bench_take_brush(bench, brush);
        bench_go_to(bench, (Place){600, 500});
        bench_press(bench, (Press){0});
        cursor_release(&bench->cursor);
        set_bench(setter, screen, "editor-piece", index);
        if (brush->drawer != DRAWER_SCENERY)
            set_help(setter, bench, index > 0, helps);
        cursor_undo(&bench->cursor);
    }
}

void set_words_of_editor(Setter *setter)
{
    Screen screen;
    ScreenCall call = {&setter->kit, setter->content, "/nonexistent/words.tmj", .defaults = &(Booking){0}};
    if (!editor_screen_open(&call, &screen, &setter->error))
        return;
    Bench *bench = screen.self;
    int helps = 0;
    // There is nowhere to keep a spare copy, and it need not say so.
    bench->spare_failed = true;
    set_pieces(setter, &screen, &helps);
    for (PanelPage page = 0; page < PANEL_PAGE_COUNT; page++) {
        bench->page = page;
        set_bench(setter, &screen, "editor-page", (int)page);
        set_help(setter, bench, true, &helps);
    }
    static const Card CARDS[] = {CARD_FOUND_WORK, CARD_LEAVING, CARD_LEAVING_UNSAVED,
                                 CARD_CONFLICT,   CARD_ERROR,   CARD_KEYS};
    for (int i = 0; i < COUNT_OF(CARDS); i++) {
        bench_show_card(bench, CARDS[i]);
        set_bench(setter, &screen, "editor-card", i);
    }
    screen.close(screen.self);
}
