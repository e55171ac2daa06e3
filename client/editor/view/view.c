// The bench itself, and the order in which things are laid on it.
#include "editor/view/view.h"

#include "base/words.h"
#include "editor/names.h"

static void draw_timber(const Kit *kit)
{
    Canvas *canvas = kit->canvas;
    Rect window = CAMERA_WINDOW;
    const Rect around[] = {
        {0, 52, CANVAS_WIDTH, window.y - 52},
        {0, window.y, window.x, window.height},
        {window.x + window.width, window.y, CANVAS_WIDTH - window.x - window.width, window.height},
        {0, window.y + window.height, CANVAS_WIDTH, 692 - window.y - window.height}};
    for (int at = 0; at < COUNT_OF(around); at++)
        shape_rect(canvas, around[at], COLOUR_TIMBER);
    shape_rect(canvas, (Rect){0, 638, CANVAS_WIDTH, 1}, colour_faded(COLOUR_INK, 0.6F));
    shape_rect(canvas, (Rect){0, 0, CANVAS_WIDTH, 52}, COLOUR_PLUM);
    shape_rect(canvas, (Rect){0, 692, CANVAS_WIDTH, 28}, COLOUR_PLUM);
    shape_rect(canvas, (Rect){0, 52, CANVAS_WIDTH, 3}, COLOUR_BRASS);
    shape_rect(canvas, (Rect){0, 690, CANVAS_WIDTH, 2}, COLOUR_BRASS);
    shape_frame(canvas, rect_inset(window, -3), 3, COLOUR_BRASS);
    shape_frame(canvas, rect_inset(window, -1), 1, COLOUR_INK);
    for (int corner = 0; corner < 4; corner++)
        print_art(kit, PRINT_PIN,
                  (Placing){.at = {window.x + (corner & 1 ? window.width : 0),
                                   window.y + (corner & 2 ? window.height : 0)}});
}

static void draw_card(const Bench *bench, Rect rect, Pane pane)
{
    print_card(bench->kit, rect, COLOUR_CREAM);
    if (bench->pane == pane)
        shape_frame(bench->kit->canvas, rect_inset(rect, -3), 3, COLOUR_MARIGOLD);
}

static void draw_heading(const Kit *kit, const char *heading, Rect card, float y)
{
    print_label(kit, heading,
                (Slug){{rect_centre(card).x, y}, 17, COLOUR_PLUM, ALIGN_CENTRE, card.width - 20});
}

static void draw_note(const Kit *kit, const char *note, Rect card, float y)
{
    Slug slug = {{rect_centre(card).x, y}, 17, COLOUR_INK, ALIGN_CENTRE, card.width - 22};
    slug.size = print_size_within(kit, note, FACE_ITALIC, slug, card.y + card.height + 10 - y);
    print_paragraph(kit, note, FACE_ITALIC, slug);
}

static void draw_drawers(const Bench *bench, const Widget *hovered)
{
    const Brush *brush = hovered && hovered->brush ? hovered->brush : bench->cursor.brush;
    Rect card = DRAWERS_CARD;
    draw_card(bench, card, PANE_DRAWERS);
    print_rule(bench->kit, (Vec){rect_centre(card).x, card.y + 498}, card.width - 24);
    draw_heading(bench->kit, brush_label(brush).text, card, card.y + 528);
    draw_note(bench->kit, brush_help(brush), card, card.y + 550);
}

static void draw_panel(Bench *bench)
{
    const Kit *kit = bench->kit;
    Piece chosen = selection_only(&bench->cursor.selection, bench->draft);
    Rect card = PANEL_CARD;
    draw_card(bench, card, PANE_PANEL);
    Phrase heading =
        phrase("%s", bench->page == PANEL_PAGE_TUNING ? TR("How it plays") : draft_file_name(&bench->file));
    if (bench->page == PANEL_PAGE_PIECE)
        heading = chosen.json ? phrase("%s %d", piece_label(chosen).text, chosen.id) : (Phrase){""};
    draw_heading(kit, heading.text, card, card.y + 58);
    if (bench->page == PANEL_PAGE_PIECE && !chosen.json)
        draw_note(kit, TR("Put a piece down, or click one with Select, and its properties show here."), card,
                  card.y + 110);
    else if (bench->page == PANEL_PAGE_STAGE)
        draw_note(kit,
                  draft_file_has_unsaved(&bench->file, bench->draft) ? TR("There are unsaved changes.")
                  : bench->file.known_hash                           ? TR("Everything is saved.")
                                                                     : TR("A new stage, not yet saved."),
                  card, card.y + 400);
}

static void draw_problems(const Bench *bench)
{
    const Kit *kit = bench->kit;
    const Problems *problems = &bench->parsed.problems;
    Rect card = PROBLEMS_CARD;
    draw_card(bench, card, PANE_PROBLEMS);
    if (problems->count > 0) {
        Phrase count = phrase(problems->more ? TR("Over %d problems")
                                             : TR_COUNTED("%d problem", "%d problems", problems->count),
                              problems->count);
        print_label(kit, count.text,
                    (Slug){{card.x + 10, card.y + 22}, 16, COLOUR_WIRE, ALIGN_LEFT, card.width - 50});
        print_key(kit, COMMANDS[DO_NEXT_PROBLEM].key_name, (Vec){card.x + card.width - 30, card.y + 15},
                  COLOUR_PAPER);
        return;
    }
    print_spark(kit, (Vec){rect_centre(card).x, card.y + 36}, 13, COLOUR_TEAL);
    print_label(kit, TR("No problems"),
                (Slug){{rect_centre(card).x, card.y + 76}, 17, COLOUR_TEAL, ALIGN_CENTRE, card.width - 20});
    draw_note(kit, TR("It is ready to play. Prove finds out whether it can be won."), card, card.y + 104);
}

static void draw_widgets(Bench *bench, const Widget *pointed, const Widget *focused, bool of_card)
{
    for (const Widget *widget = bench->widgets.each; widget < bench->widgets.each + bench->widgets.count;
         widget++)
        if ((widget->pane == PANE_CARD) == of_card)
            view_draw_widget(bench, widget, widget == pointed, widget == focused);
}

void view_draw(Bench *bench)
{
    const Widget *focused = bench_lay_out(bench);
    const Widget *pointed = bench->by_keys ? NULL : widgets_at(&bench->widgets, bench->pointer);
    const Widget *hovered = pointed ? pointed : focused;
    Rect before = canvas_clip(bench->kit->canvas, CAMERA_WINDOW);
    view_draw_stage(bench);
    view_draw_overlay(bench);
    canvas_clip(bench->kit->canvas, before);
    draw_timber(bench->kit);
    view_draw_strip(bench);
    draw_drawers(bench, hovered);
    draw_panel(bench);
    draw_problems(bench);
    draw_widgets(bench, pointed, focused, false);
    view_draw_status(bench, hovered);
    if (bench->card != CARD_NONE) {
        view_draw_card(bench);
        draw_widgets(bench, pointed, focused, true);
    }
    view_draw_news(bench);
}
