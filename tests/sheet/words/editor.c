// The editor's drawers, each piece's panel, each line of help, and its cards.
#include "sheet/words/setter.h"

#include "editor/bench.h"
#include "editor/editor_screen.h"
#include "editor/view/view.h"

static void set_bench(Setter *setter, const Screen *screen, const char *kind, int number)
{
    setter->kit.seconds += 10;
    screen->frame(screen->self, &setter->kit, &(ScreenOutput){0});
    setter_hand_over(setter, kind, number);
}

// Each pane's help is set once, unless it is the panel's, which changes with the piece.
static void set_help(Setter *setter, Editor *editor, bool panel_only, int *number)
{
    for (const Widget *widget = editor->widgets.each; widget < editor->widgets.each + editor->widgets.count;
         widget++)
        if (widget->help && (widget->kind == WIDGET_ROW || !panel_only)) {
            view_draw_status(editor, widget);
            setter_hand_over(setter, "editor-help", (*number)++);
        }
}

static void set_pieces(Setter *setter, const Screen *screen, int *helps)
{
    Editor *editor = screen->self;
    for (int32_t index = 0; index < editor->palette.count; index++) {
        const Brush *brush = &editor->palette.brushes[index];
        // Scenery has one panel for all, so it is enough to see each page of its drawer.
        if (brush->drawer == DRAWER_SCENERY && index % DRAWER_COLUMNS != 0)
            continue;
        bench_take_brush(editor, brush);
        bench_go_to(editor, (Coord){600, 500});
        bench_press(editor, (Press){0});
        cursor_release(&editor->cursor);
        set_bench(setter, screen, "editor-piece", index);
        if (brush->drawer != DRAWER_SCENERY)
            set_help(setter, editor, index > 0, helps);
        cursor_undo(&editor->cursor);
    }
}

void set_words_of_editor(Setter *setter)
{
    Screen screen;
    ScreenArgs args = {&setter->kit, setter->content, "/nonexistent/words.tmj",
                       .defaults = &(LaunchOptions){0}};
    if (!editor_screen_open(&args, &screen, &setter->error))
        return;
    Editor *editor = screen.self;
    int helps = 0;
    // There is nowhere to keep a spare copy, and it need not say so.
    editor->spare_failed = true;
    set_pieces(setter, &screen, &helps);
    for (PanelPage page = 0; page < PANEL_PAGE_COUNT; page++) {
        editor->page = page;
        set_bench(setter, &screen, "editor-page", (int)page);
        set_help(setter, editor, true, &helps);
    }
    static const Card CARDS[] = {CARD_FOUND_WORK, CARD_LEAVING, CARD_LEAVING_UNSAVED,
                                 CARD_CONFLICT,   CARD_ERROR,   CARD_KEYS};
    for (int i = 0; i < COUNT_OF(CARDS); i++) {
        bench_show_card(editor, CARDS[i]);
        set_bench(setter, &screen, "editor-card", i);
    }
    screen.close(screen.self);
}
