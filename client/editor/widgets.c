#include "editor/widgets.h"

#include "screens/ui/text_field.h"

#include <assert.h>
#include <string.h>

void widgets_add(Widgets *widgets, Widget widget, const char *label)
{
    assert(widgets->count < WIDGET_CAP);
    SDL_utf8strlcpy(widget.label, label, sizeof widget.label);
    widgets->items[widgets->count++] = widget;
}

const Widget *widgets_at(const Widgets *widgets, Vec point)
{
    bool dialog_is_open = widgets_first(widgets, PANE_DIALOG) != NULL;
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count; widget++)
        if (rect_contains(widget->rect, point) && dialog_is_open == (widget->pane == PANE_DIALOG))
            return widget;
    return NULL;
}

const Widget *widgets_find(const Widgets *widgets, Pane pane, Command command)
{
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count; widget++)
        if (widget->pane == pane && widget->command.kind == command.kind &&
            widget->command.index == command.index)
            return widget;
    return NULL;
}

const Widget *widgets_first(const Widgets *widgets, Pane pane)
{
    const Widget *first = NULL;
    int best = -1;
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count; widget++) {
        int rank = widget->active + 2 * (widget->kind != WIDGET_TAB);
        if (widget->pane == pane && rank > best) {
            first = widget;
            best = rank;
        }
    }
    return first;
}

const Widget *widgets_beside(const Widgets *widgets, const Widget *from, Vec direction)
{
    const Widget *nearest = NULL;
    float least_distance = INFINITY;
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count; widget++) {
        Vec gap = vec_sub(rect_centre(widget->rect), rect_centre(from->rect));
        float ahead = gap.x * direction.x + gap.y * direction.y;
        float aside = fabsf(vec_cross(gap, direction));
        float distance = direction.x != 0 ? ahead + 100 * aside : 100 * ahead + aside;
        if (widget->pane == from->pane && ahead > 1 && distance < least_distance) {
            nearest = widget;
            least_distance = distance;
        }
    }
    return nearest;
}

// Drawing.

enum { VALUE_TEXT_SIZE = 16 };

typedef struct {
    Colour background, text;
} WidgetColours;

static WidgetColours colours_of(const Widget *widget, bool pointed, Colour background)
{
    if (widget->active)
        return (WidgetColours){COLOUR_TEAL, COLOUR_PAPER};
    if (widget->disabled)
        return (WidgetColours){COLOUR_BUFF, COLOUR_FADED};
    return (WidgetColours){pointed ? COLOUR_GILT : background, COLOUR_INK};
}

static void draw_raised(const UiContext *ui, Rect rect, Colour background)
{
    shape_rect(ui->canvas, (Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 4}, COLOUR_INK);
    shape_rect(ui->canvas, rect, background);
}

static void draw_button(const UiContext *ui, const Widget *widget, WidgetColours colours)
{
    Rect rect = widget->rect;
    float inset = widget->icon ? 29 : 0;
    LabelStyle style = {{rect.x + (rect.width + inset) / 2, rect.y + 18},
                        widget->icon ? 14 : 12,
                        colours.text,
                        ALIGN_CENTRE,
                        rect.width - inset - (widget->icon ? 3 : 6)};
    draw_raised(ui, rect, colours.background);
    if (widget->icon)
        sprite_draw(ui->canvas, widget->icon,
                    (Placement){.at = {rect.x + 1, rect.y + 5}, .fade = widget->disabled ? 0.6F : 0});
    ui_draw_label(ui, widget->label, style);
    style.at.y += 15;
    style.size = 11;
    style.colour = widget->active || widget->disabled ? colours.text : COLOUR_PLUM;
    ui_draw_figures(ui, widget->key_name, style);
}

static void draw_slot_number(const UiContext *ui, const char *number, Rect rect)
{
    Rect tab = {rect.x, rect.y, 13, 14};
    shape_rect(ui->canvas, tab, COLOUR_PLUM);
    ui_draw_figures(ui, number,
                    (LabelStyle){{rect_centre(tab).x, tab.y + 11}, 11, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

static void draw_brush(const UiContext *ui, BrushSprites *icons, const Widget *widget, WidgetColours colours)
{
    Rect rect = widget->rect;
    LabelStyle style = {
        {rect_centre(rect).x, rect.y + rect.height - 5}, 14, colours.text, ALIGN_CENTRE, rect.width - 2};
    bool two_lines =
        strchr(widget->label, ' ') &&
        text_width(ui->canvas, widget->label, (TextStyle){.face = FACE_BOOK, .size = 14}) > style.fit + 8;
    TextStyle text_style = {.face = FACE_BOOK,
                            .size = style.size,
                            .colour = style.colour,
                            .align = ALIGN_CENTRE,
                            .fit = style.fit};
    // Two lines have no room to grow with larger text.
    if (two_lines)
        text_style.size *= style.size / text_size(ui->canvas, style.size);
    shape_rect(ui->canvas, rect, colours.background);
    brush_sprites_draw_icon(
        icons, widget->brush,
        rect_around((Vec){style.at.x, rect.y + (two_lines ? 24 : 29)}, two_lines ? 42 : 50, 50));
    if (two_lines) {
        const char *space = strrchr(widget->label, ' ');
        text_draw(ui->canvas, ui_format("%.*s", (int)(space - widget->label), widget->label).text,
                  (Vec){style.at.x, style.at.y - 11}, text_style);
        text_draw(ui->canvas, space + 1, (Vec){style.at.x, style.at.y + 1}, text_style);
    } else {
        text_draw(ui->canvas, widget->label, style.at, text_style);
    }
    if (widget->key_name)
        draw_slot_number(ui, widget->key_name, rect);
}

static void draw_arrow(const UiContext *ui, Vec at, float direction)
{
    shape_polygon(ui->canvas,
                  (Vec[]){{at.x + 4 * direction, at.y},
                          {at.x - 3 * direction, at.y - 5},
                          {at.x - 3 * direction, at.y + 5}},
                  3, COLOUR_PLUM);
}

static UiText shortened(const UiContext *ui, const char *text, float width)
{
    UiText kept = ui_format("%.*s", (int)strcspn(text, "\n"), text);
    while (text_width(ui->canvas, kept.text, (TextStyle){.face = FACE_ITALIC, .size = VALUE_TEXT_SIZE}) >
           width)
        text_drop_last_character(kept.text);
    return *text && strcmp(kept.text, text) == 0 ? kept : ui_format("%s…", kept.text);
}

static void draw_row(const UiContext *ui, const Widget *widget, WidgetColours colours)
{
    Canvas *canvas = ui->canvas;
    Rect rect = widget->rect;
    float baseline = rect_centre(rect).y + 5.5F;
    Rect box = {rect.x + rect.width - ROW_VALUE_WIDTH, rect.y + 1, ROW_VALUE_WIDTH, rect.height - 2};
    Vec middle = rect_centre(box);
    text_draw(canvas, widget->label, (Vec){rect.x + 5, baseline},
              (TextStyle){.face = FACE_BOOK, .size = 17, .colour = COLOUR_INK, .fit = box.x - rect.x - 8});
    shape_rect(canvas, box, colours.background);
    shape_frame(canvas, box, 1, COLOUR_FADED);
    if (widget->has_arrows) {
        draw_arrow(ui, (Vec){box.x + ROW_ARROW_WIDTH / 2.0F, middle.y}, -1);
        draw_arrow(ui, (Vec){box.x + box.width - ROW_ARROW_WIDTH / 2.0F, middle.y}, 1);
        ui_draw_figures(
            ui, widget->value,
            (LabelStyle){
                {middle.x, baseline - 1}, 13, COLOUR_INK, ALIGN_CENTRE, box.width - 2 * ROW_ARROW_WIDTH});
        return;
    }
    ui_draw_italic(
        ui, shortened(ui, widget->value, box.width).text,
        (LabelStyle){{box.x + 5, baseline}, VALUE_TEXT_SIZE, COLOUR_INK, ALIGN_LEFT, box.width - 10});
}

static void draw_problem(const UiContext *ui, const Widget *widget, WidgetColours colours)
{
    Rect rect = widget->rect;
    shape_rect(ui->canvas, rect, colours.background);
    shape_rect(ui->canvas, (Rect){rect.x, rect.y, 3, rect.height}, COLOUR_WIRE);
    Rect before = canvas_clip(ui->canvas, rect_inset(rect, 1));
    ui_draw_paragraph(ui, widget->label, FACE_BOOK,
                      (LabelStyle){{rect.x + 8, rect.y + 17}, 15, COLOUR_INK, ALIGN_LEFT, rect.width - 12});
    canvas_clip(ui->canvas, before);
}

void widget_draw(const UiContext *ui, BrushSprites *icons, const Widget *widget, bool pointed, bool focused)
{
    Rect rect = widget->rect;
    Vec centre = rect_centre(rect);
    WidgetColours colours = colours_of(widget, pointed,
                                       widget->kind == WIDGET_TAB     ? COLOUR_BUFF
                                       : widget->pane == PANE_TOOLBAR ? COLOUR_CREAM
                                                                      : COLOUR_PAPER);
    switch (widget->kind) {
    case WIDGET_BUTTON:
        draw_button(ui, widget, colours);
        break;
    case WIDGET_TAB:
        shape_rect(ui->canvas, rect, widget->active ? COLOUR_PLUM : colours.background);
        ui_draw_label(ui, widget->label,
                      (LabelStyle){{centre.x, centre.y + 4}, 13, colours.text, ALIGN_CENTRE, rect.width - 6});
        break;
    case WIDGET_BRUSH:
        draw_brush(ui, icons, widget, colours);
        break;
    case WIDGET_SLOT:
        draw_raised(ui, rect, colours.background);
        brush_sprites_draw_icon(icons, widget->brush, rect_inset(rect, 3));
        draw_slot_number(ui, widget->key_name, rect);
        break;
    case WIDGET_ROW:
        draw_row(ui, widget, colours);
        break;
    case WIDGET_ROW_BUTTON:
        draw_raised(ui, rect_inset(rect, 2), colours.background);
        ui_draw_label(ui, widget->label,
                      (LabelStyle){{centre.x, centre.y + 4}, 13, COLOUR_INK, ALIGN_CENTRE, rect.width - 12});
        break;
    case WIDGET_PROBLEM:
        draw_problem(ui, widget, colours);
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

void pane_draw_background(const UiContext *ui, Rect pane, bool focused)
{
    ui_draw_panel(ui, pane, COLOUR_CREAM);
    if (focused)
        shape_frame(ui->canvas, rect_inset(pane, -3), 3, COLOUR_MARIGOLD);
}

void pane_draw_heading(const UiContext *ui, const char *heading, Rect pane, float y)
{
    ui_draw_label(ui, heading,
                  (LabelStyle){{rect_centre(pane).x, y}, 17, COLOUR_PLUM, ALIGN_CENTRE, pane.width - 20});
}

void pane_draw_note(const UiContext *ui, const char *note, Rect pane, float y)
{
    LabelStyle style = {{rect_centre(pane).x, y}, 17, COLOUR_INK, ALIGN_CENTRE, pane.width - 22};
    style.size = ui_fitting_text_size(ui, note, FACE_ITALIC, style, pane.y + pane.height + 10 - y);
    ui_draw_paragraph(ui, note, FACE_ITALIC, style);
}
