// The bench itself, and the order in which things are laid on it.
#include "editor/view/view.h"

#include "base/translation.h"
#include "editor/names.h"

static void draw_timber(const UiContext *ui)
{
    Canvas *canvas = ui->canvas;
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
        ui_draw_art(ui, UI_ART_PIN,
                    (Placement){.at = {window.x + (corner & 1 ? window.width : 0),
                                       window.y + (corner & 2 ? window.height : 0)}});
}

static void draw_card(const Editor *editor, Rect rect, Pane pane)
{
    ui_draw_panel(editor->kit, rect, COLOUR_CREAM);
    if (editor->pane == pane)
        shape_frame(editor->kit->canvas, rect_inset(rect, -3), 3, COLOUR_MARIGOLD);
}

static void draw_heading(const UiContext *ui, const char *heading, Rect card, float y)
{
    ui_draw_label(ui, heading,
                  (LabelStyle){{rect_centre(card).x, y}, 17, COLOUR_PLUM, ALIGN_CENTRE, card.width - 20});
}

static void draw_note(const UiContext *ui, const char *note, Rect card, float y)
{
    LabelStyle slug = {{rect_centre(card).x, y}, 17, COLOUR_INK, ALIGN_CENTRE, card.width - 22};
    slug.size = ui_fitting_text_size(ui, note, FACE_ITALIC, slug, card.y + card.height + 10 - y);
    ui_draw_paragraph(ui, note, FACE_ITALIC, slug);
}

static void draw_drawers(const Editor *editor, const Widget *hovered)
{
    const Brush *brush = hovered && hovered->brush ? hovered->brush : editor->cursor.brush;
    Rect card = DRAWERS_CARD;
    draw_card(editor, card, PANE_DRAWERS);
    ui_draw_divider(editor->kit, (Vec){rect_centre(card).x, card.y + 498}, card.width - 24);
    draw_heading(editor->kit, brush_label(brush).text, card, card.y + 528);
    draw_note(editor->kit, brush_help(brush), card, card.y + 550);
}

static void draw_panel(Editor *editor)
{
    const UiContext *ui = editor->kit;
    MapObject chosen = selection_only(&editor->cursor.selection, editor->draft);
    Rect card = PANEL_CARD;
    draw_card(editor, card, PANE_PANEL);
    UiText heading = ui_format("%s", editor->page == PANEL_PAGE_TUNING ? TR("How it plays")
                                                                       : draft_file_name(&editor->file));
    if (editor->page == PANEL_PAGE_PIECE)
        heading = chosen.json ? ui_format("%s %d", piece_label(chosen).text, chosen.id) : (UiText){""};
    draw_heading(ui, heading.text, card, card.y + 58);
    if (editor->page == PANEL_PAGE_PIECE && !chosen.json)
        draw_note(ui, TR("Put a piece down, or click one with Select, and its properties show here."), card,
                  card.y + 110);
    else if (editor->page == PANEL_PAGE_STAGE)
        draw_note(ui,
                  draft_file_has_unsaved(&editor->file, editor->draft) ? TR("There are unsaved changes.")
                  : editor->file.known_hash                            ? TR("Everything is saved.")
                                                                       : TR("A new stage, not yet saved."),
                  card, card.y + 400);
}

static void draw_problems(const Editor *editor)
{
    const UiContext *ui = editor->kit;
    const Problems *problems = &editor->parsed.problems;
    Rect card = PROBLEMS_CARD;
    draw_card(editor, card, PANE_PROBLEMS);
    if (problems->count > 0) {
        UiText count = ui_format(problems->more ? TR("Over %d problems")
                                                : TR_COUNTED("%d problem", "%d problems", problems->count),
                                 problems->count);
        ui_draw_label(ui, count.text,
                      (LabelStyle){{card.x + 10, card.y + 22}, 16, COLOUR_WIRE, ALIGN_LEFT, card.width - 50});
        ui_draw_key(ui, COMMANDS[DO_NEXT_PROBLEM].key_name, (Vec){card.x + card.width - 30, card.y + 15},
                    COLOUR_PAPER);
        return;
    }
    ui_draw_sparkle(ui, (Vec){rect_centre(card).x, card.y + 36}, 13, COLOUR_TEAL);
    ui_draw_label(
        ui, TR("No problems"),
        (LabelStyle){{rect_centre(card).x, card.y + 76}, 17, COLOUR_TEAL, ALIGN_CENTRE, card.width - 20});
    draw_note(ui, TR("It is ready to play. Prove finds out whether it can be won."), card, card.y + 104);
}

static void draw_widgets(Editor *editor, const Widget *pointed, const Widget *focused, bool of_card)
{
    for (const Widget *widget = editor->widgets.each; widget < editor->widgets.each + editor->widgets.count;
         widget++)
        if ((widget->pane == PANE_CARD) == of_card)
            view_draw_widget(editor, widget, widget == pointed, widget == focused);
}

void view_draw(Editor *editor)
{
    const Widget *focused = bench_lay_out(editor);
    const Widget *pointed = editor->by_keys ? NULL : widgets_at(&editor->widgets, editor->pointer);
    const Widget *hovered = pointed ? pointed : focused;
    Rect before = canvas_clip(editor->kit->canvas, CAMERA_WINDOW);
    view_draw_stage(editor);
    view_draw_overlay(editor);
    canvas_clip(editor->kit->canvas, before);
    draw_timber(editor->kit);
    view_draw_strip(editor);
    draw_drawers(editor, hovered);
    draw_panel(editor);
    draw_problems(editor);
    draw_widgets(editor, pointed, focused, false);
    view_draw_status(editor, hovered);
    if (editor->card != CARD_NONE) {
        view_draw_card(editor);
        draw_widgets(editor, pointed, focused, true);
    }
    view_draw_news(editor);
}
