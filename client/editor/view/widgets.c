// How each kind of widget looks.
#include "editor/view/view.h"

#include "screens/kit/typing.h"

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

static void draw_block(const Kit *kit, Rect rect, Colour paper)
{
    shape_rect(kit->canvas, (Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 4}, COLOUR_INK);
    shape_rect(kit->canvas, rect, paper);
}

static void draw_button(const Kit *kit, const Widget *widget, Inks inks)
{
    Rect rect = widget->rect;
    float inset = widget->icon ? 30 : 0;
    Slug slug = {{rect.x + (rect.width + inset) / 2, rect.y + 18},
                 widget->icon ? 14 : 12,
                 inks.ink,
                 ALIGN_CENTRE,
                 rect.width - inset - 6};
    draw_block(kit, rect, inks.paper);
    if (widget->icon)
        art_draw(kit->canvas, widget->icon,
                 (Placing){.at = {rect.x + 3, rect.y + 5}, .fade = widget->dim ? 0.6F : 0});
    print_label(kit, widget->label, slug);
    slug.at.y += 15;
    slug.size = 11;
    slug.colour = widget->lit || widget->dim ? inks.ink : COLOUR_PLUM;
    print_figures(kit, widget->key_name, slug);
}

static void draw_number(const Kit *kit, const char *number, Rect rect)
{
    Rect tab = {rect.x, rect.y, 13, 14};
    shape_rect(kit->canvas, tab, COLOUR_PLUM);
    print_figures(kit, number, (Slug){{rect_centre(tab).x, tab.y + 11}, 11, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

static void draw_brush(Bench *bench, const Widget *widget, Inks inks)
{
    const Kit *kit = bench->kit;
    Rect rect = widget->rect;
    Slug slug = {{rect_centre(rect).x, rect.y + rect.height - 5}, 14, inks.ink, ALIGN_CENTRE, rect.width - 2};
    bool two_lines =
        strchr(widget->label, ' ') &&
        text_width(kit->canvas, widget->label, (TextStyle){.face = FACE_BOOK, .size = 14}) > slug.fit + 8;
    TextStyle style = {
        .face = FACE_BOOK, .size = slug.size, .colour = slug.colour, .align = ALIGN_CENTRE, .fit = slug.fit};
    // Two lines have no room to grow with larger text.
    if (two_lines)
        style.size *= slug.size / text_size(kit->canvas, slug.size);
    shape_rect(kit->canvas, rect, inks.paper);
    sprites_draw_in(bench->icons, widget->brush,
                    rect_around((Vec){slug.at.x, rect.y + (two_lines ? 24 : 29)}, two_lines ? 42 : 50, 50));
    if (two_lines) {
        const char *space = strrchr(widget->label, ' ');
        text_draw(kit->canvas, phrase("%.*s", (int)(space - widget->label), widget->label).text,
                  (Vec){slug.at.x, slug.at.y - 11}, style);
        text_draw(kit->canvas, space + 1, (Vec){slug.at.x, slug.at.y + 1}, style);
    } else {
        text_draw(kit->canvas, widget->label, slug.at, style);
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++)
        if (bench->slots[slot] == widget->brush)
            draw_number(kit, phrase("%d", (slot + 1) % QUICK_SLOT_COUNT).text, rect);
}

static void draw_arrow(const Kit *kit, Vec at, float way)
{
    shape_polygon(kit->canvas,
                  (Vec[]){{at.x + 4 * way, at.y}, {at.x - 3 * way, at.y - 5}, {at.x - 3 * way, at.y + 5}}, 3,
                  COLOUR_PLUM);
}

static Phrase shortened(const Kit *kit, const char *words, float width)
{
    Phrase kept = phrase("%.*s", (int)strcspn(words, "\n"), words);
    while (text_width(kit->canvas, kept.text, (TextStyle){.face = FACE_ITALIC, .size = WORDS_SIZE}) > width)
        typing_rub_out(kept.text);
    return *words && strcmp(kept.text, words) == 0 ? kept : phrase("%s…", kept.text);
}

static void draw_row(const Kit *kit, const Widget *widget, Inks inks)
{
    Canvas *canvas = kit->canvas;
    Rect rect = widget->rect;
    float baseline = rect.y + 19;
    if (widget->command.which == ROW_SIDE_ROOM) {
        draw_block(kit, rect_inset(rect, 2), inks.paper);
        print_label(
            kit, widget->label,
            (Slug){{rect_centre(rect).x, baseline - 1}, 13, COLOUR_INK, ALIGN_CENTRE, rect.width - 12});
        return;
    }
    Rect blank = {rect.x + rect.width - ROW_VALUE_WIDTH, rect.y + 1, ROW_VALUE_WIDTH, rect.height - 2};
    Vec middle = rect_centre(blank);
    text_draw(canvas, widget->label, (Vec){rect.x + 5, baseline},
              (TextStyle){.face = FACE_BOOK, .size = 17, .colour = COLOUR_INK, .fit = blank.x - rect.x - 8});
    shape_rect(canvas, blank, inks.paper);
    shape_frame(canvas, blank, 1, COLOUR_FADED);
    if (widget->turns) {
        draw_arrow(kit, (Vec){blank.x + ROW_ARROW_WIDTH / 2.0F, middle.y}, -1);
        draw_arrow(kit, (Vec){blank.x + blank.width - ROW_ARROW_WIDTH / 2.0F, middle.y}, 1);
        print_figures(
            kit, widget->value,
            (Slug){
                {middle.x, baseline - 1}, 13, COLOUR_INK, ALIGN_CENTRE, blank.width - 2 * ROW_ARROW_WIDTH});
        return;
    }
    print_italic(kit, shortened(kit, widget->value, blank.width).text,
                 (Slug){{blank.x + 5, baseline}, WORDS_SIZE, COLOUR_INK, ALIGN_LEFT, blank.width - 10});
}

static void draw_problem(const Kit *kit, const Widget *widget, Inks inks)
{
    Rect rect = widget->rect;
    shape_rect(kit->canvas, rect, inks.paper);
    shape_rect(kit->canvas, (Rect){rect.x, rect.y, 3, rect.height}, COLOUR_WIRE);
    Rect before = canvas_clip(kit->canvas, rect_inset(rect, 1));
    print_paragraph(kit, widget->label, FACE_BOOK,
                    (Slug){{rect.x + 8, rect.y + 17}, 15, COLOUR_INK, ALIGN_LEFT, rect.width - 12});
    canvas_clip(kit->canvas, before);
}

void view_draw_widget(Bench *bench, const Widget *widget, bool pointed, bool focused)
{
    const Kit *kit = bench->kit;
    Rect rect = widget->rect;
    Vec centre = rect_centre(rect);
    Inks inks = inks_of(widget, pointed,
                        widget->kind == WIDGET_TAB  ? COLOUR_BUFF
                        : widget->pane == PANE_BARS ? COLOUR_CREAM
                                                    : COLOUR_PAPER);
    switch (widget->kind) {
    case WIDGET_BUTTON:
        draw_button(kit, widget, inks);
        break;
    case WIDGET_TAB:
        shape_rect(kit->canvas, rect, widget->lit ? COLOUR_PLUM : inks.paper);
        print_label(kit, widget->label,
                    (Slug){{centre.x, centre.y + 4}, 13, inks.ink, ALIGN_CENTRE, rect.width - 6});
        break;
    case WIDGET_BRUSH:
        draw_brush(bench, widget, inks);
        break;
    case WIDGET_SLOT:
        draw_block(kit, rect, inks.paper);
        sprites_draw_in(bench->icons, widget->brush, rect_inset(rect, 3));
        draw_number(kit, widget->key_name, rect);
        break;
    case WIDGET_ROW:
        draw_row(kit, widget, inks);
        break;
    case WIDGET_PROBLEM:
        draw_problem(kit, widget, inks);
        break;
    case WIDGET_ANSWER:
        print_ribbon(kit, rect, focused ? COLOUR_TEAL : COLOUR_BUFF);
        print_label(kit, widget->label,
                    (Slug){{centre.x, centre.y + 5},
                           16,
                           focused ? COLOUR_PAPER : COLOUR_INK,
                           ALIGN_CENTRE,
                           rect.width - 30});
        return;
    }
    if (focused)
        shape_frame(kit->canvas, rect_inset(rect, -1), 3, COLOUR_MARIGOLD);
}
