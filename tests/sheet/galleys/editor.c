// The editor's drawers, each piece's panel, each line of help, and its cards.
#include "sheet/galleys/forme.h"

#include "editor/bench.h"
#include "editor/screen.h"
#include "editor/view/view.h"

static void set_bench(Forme *forme, const Screen *screen, const char *kind, int number)
{
    forme->kit.seconds += 10;
    screen->frame(screen->self, &forme->kit, &(ScreenWishes){0});
    forme_pull(forme, kind, number);
}

// Each pane's help is set once, unless it is the panel's, which changes with the piece.
static void set_help(Forme *forme, Bench *bench, bool panel_only, int *number)
{
    for (const Widget *widget = bench->widgets.each; widget < bench->widgets.each + bench->widgets.count;
         widget++)
        if (widget->help && (widget->look == LOOK_ROW || !panel_only)) {
            view_draw_status(bench, widget);
            forme_pull(forme, "editor-help", (*number)++);
        }
}

static void set_pieces(Forme *forme, const Screen *screen, int *helps)
{
    Bench *bench = screen->self;
    for (int32_t index = 0; index < bench->store.count; index++) {
        const Stuff *stuff = &bench->store.stuffs[index];
        // Scenery has one panel for all, so it is enough to see each page of its drawer.
        if (stuff->drawer == DRAWER_SCENERY && index % DRAWER_COLUMNS != 0)
            continue;
        bench_take_stuff(bench, stuff);
        bench_go_to(bench, (Place){600, 500});
        bench_press(bench, (Press){0});
        hand_release(&bench->hand);
        set_bench(forme, screen, "editor-piece", index);
        if (stuff->drawer != DRAWER_SCENERY)
            set_help(forme, bench, index > 0, helps);
        hand_undo(&bench->hand);
    }
}

void forme_set_editor(Forme *forme)
{
    Screen screen;
    ScreenCall call = {&forme->kit, forme->content, "/nonexistent/galley.tmj", .defaults = &(Booking){0}};
    if (!editor_screen_open(&call, &screen, &forme->error))
        return;
    Bench *bench = screen.self;
    int helps = 0;
    // There is nowhere to keep a spare copy, and it need not say so.
    bench->spare_failed = true;
    set_pieces(forme, &screen, &helps);
    for (PanelPage page = 0; page < SHEET_COUNT; page++) {
        bench->page = page;
        set_bench(forme, &screen, "editor-page", (int)page);
        set_help(forme, bench, true, &helps);
    }
    static const Card CARDS[] = {CARD_FOUND_WORK, CARD_LEAVING, CARD_LEAVING_UNSAVED,
                                 CARD_CONFLICT,   CARD_REGRET,  CARD_KEYS};
    for (int i = 0; i < COUNT_OF(CARDS); i++) {
        bench_show_card(bench, CARDS[i]);
        set_bench(forme, &screen, "editor-card", i);
    }
    screen.close(screen.self);
}
