// How each kind of widget looks.
#include "editor/view/view.h"

#include "screens/ui/text_field.h"

#include <string.h>

enum { WORDS_SIZE = 16 };

typedef struct {
    Colour paper, ink;
} Inks;

static Inks inks_of(const Widget *widget, bool pointed, Colour paper)
{
    if (widget->lit)
        return (Inks){COLOUR_TEAL, COLOUR_PAPER};
    if (widget->dim)
        return (Inks){COLOUR_BUFF, COLOUR_FADED};
    return (Inks){pointed ? COLOUR_GILT : paper, COLOUR_INK};
}

static void draw_block(const UiContext *ui, Rect rect, Colour paper)
{
    shape_rect(ui->canvas, (Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 4}, COLOUR_INK);
    shape_rect(ui->canvas, rect, paper);
}

static void draw_button(const UiContext *ui, const Widget *widget, Inks inks)
{
    Rect rect = widget->rect;
    float inset = widget->icon ? 30 : 0;
    LabelStyle slug = {{rect.x + (rect.width + inset) / 2, rect.y + 18},
                       widget->icon ? 14 : 12,
                       inks.ink,
                       ALIGN_CENTRE,
                       rect.width - inset - 6};
    draw_block(ui, rect, inks.paper);
    if (widget->icon)
        sprite_draw(ui->canvas, widget->icon,
                    (Placement){.at = {rect.x + 3, rect.y + 5}, .fade = widget->dim ? 0.6F : 0});
    ui_draw_label(ui, widget->label, slug);
    slug.at.y += 15;
    slug.size = 11;
    slug.colour = widget->lit || widget->dim ? inks.ink : COLOUR_PLUM;
    ui_draw_figures(ui, widget->key_name, slug);
}

static void draw_number(const UiContext *ui, const char *number, Rect rect)
{
    Rect tab = {rect.x, rect.y, 13, 14};
    shape_rect(ui->canvas, tab, COLOUR_PLUM);
    ui_draw_figures(ui, number,
                    (LabelStyle){{rect_centre(tab).x, tab.y + 11}, 11, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

static void draw_brush(Editor *editor, const Widget *widget, Inks inks)
{
    const UiContext *ui = editor->kit;
    Rect rect = widget->rect;
    LabelStyle slug = {
        {rect_centre(rect).x, rect.y + rect.height - 5}, 14, inks.ink, ALIGN_CENTRE, rect.width - 2};
    bool two_lines =
        strchr(widget->label, ' ') &&
        text_width(ui->canvas, widget->label, (TextStyle){.face = FACE_BOOK, .size = 14}) > slug.fit + 8;
    TextStyle style = {
        .face = FACE_BOOK, .size = slug.size, .colour = slug.colour, .align = ALIGN_CENTRE, .fit = slug.fit};
    // Two lines have no room to grow with larger text.
    if (two_lines)
        style.size *= slug.size / text_size(ui->canvas, slug.size);
    shape_rect(ui->canvas, rect, inks.paper);
    sprites_draw_in(editor->icons, widget->brush,
                    rect_around((Vec){slug.at.x, rect.y + (two_lines ? 24 : 29)}, two_lines ? 42 : 50, 50));
    if (two_lines) {
        const char *space = strrchr(widget->label, ' ');
        text_draw(ui->canvas, ui_format("%.*s", (int)(space - widget->label), widget->label).text,
                  (Vec){slug.at.x, slug.at.y - 11}, style);
        text_draw(ui->canvas, space + 1, (Vec){slug.at.x, slug.at.y + 1}, style);
    } else {
        text_draw(ui->canvas, widget->label, slug.at, style);
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++)
        if (editor->slots[slot] == widget->brush)
            draw_number(ui, ui_format("%d", (slot + 1) % QUICK_SLOT_COUNT).text, rect);
}

static void draw_arrow(const UiContext *ui, Vec at, float way)
{
    shape_polygon(ui->canvas,
                  (Vec[]){{at.x + 4 * way, at.y}, {at.x - 3 * way, at.y - 5}, {at.x - 3 * way, at.y + 5}}, 3,
                  COLOUR_PLUM);
}

static UiText shortened(const UiContext *ui, const char *words, float width)
{
    UiText kept = ui_format("%.*s", (int)strcspn(words, "\n"), words);
    while (text_width(ui->canvas, kept.text, (TextStyle){.face = FACE_ITALIC, .size = WORDS_SIZE}) > width)
        text_drop_last_character(kept.text);
    return *words && strcmp(kept.text, words) == 0 ? kept : ui_format("%s…", kept.text);
}

static void draw_row(const UiContext *ui, const Widget *widget, Inks inks)
{
    Canvas *canvas = ui->canvas;
    Rect rect = widget->rect;
    float baseline = rect.y + 19;
    if (widget->command.which == ROW_SIDE_ROOM) {
        draw_block(ui, rect_inset(rect, 2), inks.paper);
        ui_draw_label(
            ui, widget->label,
            (LabelStyle){{rect_centre(rect).x, baseline - 1}, 13, COLOUR_INK, ALIGN_CENTRE, rect.width - 12});
        return;
    }
    Rect blank = {rect.x + rect.width - ROW_VALUE_WIDTH, rect.y + 1, ROW_VALUE_WIDTH, rect.height - 2};
    Vec middle = rect_centre(blank);
    text_draw(canvas, widget->label, (Vec){rect.x + 5, baseline},
              (TextStyle){.face = FACE_BOOK, .size = 17, .colour = COLOUR_INK, .fit = blank.x - rect.x - 8});
    shape_rect(canvas, blank, inks.paper);
    shape_frame(canvas, blank, 1, COLOUR_FADED);
    if (widget->turns) {
        draw_arrow(ui, (Vec){blank.x + ROW_ARROW_WIDTH / 2.0F, middle.y}, -1);
        draw_arrow(ui, (Vec){blank.x + blank.width - ROW_ARROW_WIDTH / 2.0F, middle.y}, 1);
        ui_draw_figures(
            ui, widget->value,
            (LabelStyle){
                {middle.x, baseline - 1}, 13, COLOUR_INK, ALIGN_CENTRE, blank.width - 2 * ROW_ARROW_WIDTH});
        return;
    }
    ui_draw_italic(
        ui, shortened(ui, widget->value, blank.width).text,
        (LabelStyle){{blank.x + 5, baseline}, WORDS_SIZE, COLOUR_INK, ALIGN_LEFT, blank.width - 10});
}

static void draw_problem(const UiContext *ui, const Widget *widget, Inks inks)
{
    Rect rect = widget->rect;
    shape_rect(ui->canvas, rect, inks.paper);
    shape_rect(ui->canvas, (Rect){rect.x, rect.y, 3, rect.height}, COLOUR_WIRE);
    Rect before = canvas_clip(ui->canvas, rect_inset(rect, 1));
    ui_draw_paragraph(ui, widget->label, FACE_BOOK,
                      (LabelStyle){{rect.x + 8, rect.y + 17}, 15, COLOUR_INK, ALIGN_LEFT, rect.width - 12});
    canvas_clip(ui->canvas, before);
}

void view_draw_widget(Editor *editor, const Widget *widget, bool pointed, bool focused)
{
    const UiContext *ui = editor->kit;
    Rect rect = widget->rect;
    Vec centre = rect_centre(rect);
    Inks inks = inks_of(widget, pointed,
                        widget->kind == WIDGET_TAB  ? COLOUR_BUFF
                        : widget->pane == PANE_BARS ? COLOUR_CREAM
                                                    : COLOUR_PAPER);
    switch (widget->kind) {
    case WIDGET_BUTTON:
        draw_button(ui, widget, inks);
        break;
    case WIDGET_TAB:
        shape_rect(ui->canvas, rect, widget->lit ? COLOUR_PLUM : inks.paper);
        ui_draw_label(ui, widget->label,
                      (LabelStyle){{centre.x, centre.y + 4}, 13, inks.ink, ALIGN_CENTRE, rect.width - 6});
        break;
    case WIDGET_BRUSH:
        draw_brush(editor, widget, inks);
        break;
    case WIDGET_SLOT:
        draw_block(ui, rect, inks.paper);
        sprites_draw_in(editor->icons, widget->brush, rect_inset(rect, 3));
        draw_number(ui, widget->key_name, rect);
        break;
    case WIDGET_ROW:
        draw_row(ui, widget, inks);
        break;
    case WIDGET_PROBLEM:
        draw_problem(ui, widget, inks);
        break;
    case WIDGET_ANSWER:
        ui_draw_ribbon(ui, rect, focused ? COLOUR_TEAL : COLOUR_BUFF);
        ui_draw_label(ui, widget->label,
                      (LabelStyle){{centre.x, centre.y + 5},
                                   16,
                                   focused ? COLOUR_PAPER : COLOUR_INK,
                                   ALIGN_CENTRE,
                                   rect.width - 30});
        return;
    }
    if (focused)
        shape_frame(ui->canvas, rect_inset(rect, -1), 3, COLOUR_MARIGOLD);
}
