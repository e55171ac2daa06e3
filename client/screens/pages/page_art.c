#include "screens/pages/page_art.h"

#include "base/translation.h"
#include "draw/layout_check.h"

#define PENCIL RGB(0x35305A)
#define RULED_LINE RGB(0xB5CEDC)
#define TOAST_SLIDE_SECONDS 0.4F

enum { TEXT_LEFT = 80, TEXT_WIDTH = 496, TITLE_Y = 96, TITLE_WIDTH = 350, TITLE_SIZE = 46 };
enum { BODY_TOP = 140, BODY_HEIGHT = 456, BODY_SIZE = 35, LEAST_BODY_SIZE = 18 };

static Colour pencil_colour(const UiContext *ui)
{
    return stage_renderer_options(ui->stage_renderer)->high_contrast ? COLOUR_DEPTHS : PENCIL;
}

void page_draw_doodle(const UiContext *ui, const ScriptPage *page, Placement placement)
{
    Sprite *doodle = sprite_load_group(ui->canvas, "print/doodles.svg", page->stage, 1.5F, &(Error){0});
    if (doodle)
        sprite_draw(ui->canvas, doodle, placement);
}

// On one line, and smaller if it would be wider than the style's `width`. Returns its width.
static float draw_title(const UiContext *ui, Handwriting *hand, const char *title, Vec at, HandStyle style)
{
    float width = handwriting_width(hand, ui->canvas, title, style.size);
    style.size *= fminf(1, (style.width - 1) / width);
    handwriting_draw(hand, ui->canvas, title, at, style);
    return fminf(width, style.width);
}

static HandStyle fitting_style(const UiContext *ui, Handwriting *hand, const char *text)
{
    HandStyle style = {
        .size = roundf(text_size(ui->canvas, BODY_SIZE)), .width = TEXT_WIDTH, .colour = pencil_colour(ui)};
    for (;; style.size--) {
        style.leading = roundf(style.size * (text_is_large(ui->canvas) ? 1.2F : 1.35F));
        if (style.size <= LEAST_BODY_SIZE ||
            (float)handwriting_count_lines(hand, ui->canvas, text, style) * style.leading <= BODY_HEIGHT)
            return style;
    }
}

void page_draw_leaf(const UiContext *ui, Handwriting *hand, const ScriptPage *page, Vec corner)
{
    const char *text = TR(page->text);
    HandStyle style = fitting_style(ui, hand, text);
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_LEAF], (Placement){.at = corner});
    for (int line = 0; (float)line * style.leading <= BODY_HEIGHT; line++)
        shape_rect(ui->canvas,
                   (Rect){corner.x + 22, corner.y + BODY_TOP + (float)line * style.leading + 1,
                          PAGE_LEAF_WIDTH - 27, 1},
                   RULED_LINE);
    Vec title = {corner.x + TEXT_LEFT, corner.y + TITLE_Y};
    float width =
        draw_title(ui, hand, TR(page->title), title, (HandStyle){TITLE_SIZE, TITLE_WIDTH, 0, style.colour});
    Vec underline[] = {{title.x - 3, title.y + 14},
                       {title.x + width / 2, title.y + 11},
                       {title.x + width + 4, title.y + 13}};
    shape_polyline(ui->canvas, underline, COUNT_OF(underline), 3, COLOUR_CORAL);
    handwriting_draw(hand, ui->canvas, ui_format("%d", script_page_number(page)).text,
                     (Vec){corner.x + 30, title.y}, style);
    page_draw_doodle(ui, page, (Placement){.at = {corner.x + 514, corner.y + 74}, .turn = 4});
    layout_check_set_bounds(ui->canvas, (Rect){title.x, corner.y + BODY_TOP, TEXT_WIDTH, BODY_HEIGHT + 10});
    handwriting_draw(hand, ui->canvas, text, (Vec){title.x, corner.y + BODY_TOP + style.leading}, style);
    layout_check_set_bounds(ui->canvas, (Rect){0});
}

void page_draw_toast(const UiContext *ui, Handwriting *hand, const ScriptPage *page, float age_seconds)
{
    float slid_in = ease(age_seconds / TOAST_SLIDE_SECONDS) *
                    ease((PAGE_TOAST_SECONDS - age_seconds) / TOAST_SLIDE_SECONDS);
    Rect slip = {roundf(mix_float(CANVAS_WIDTH + 10, 900, slid_in)), 596, 372, 114};
    float left = slip.x + 112;
    ui_draw_plain_panel(ui, slip, COLOUR_PAPER);
    shape_rect(ui->canvas, (Rect){slip.x, slip.y + 69, slip.width, 1}, RULED_LINE);
    shape_rect(ui->canvas, (Rect){left - 10, slip.y, 1, slip.height}, COLOUR_CORAL);
    page_draw_doodle(ui, page, (Placement){.at = {slip.x + 52, slip.y + 57}, .scale = 0.75F});
    ui_draw_label(ui, ui_format(TR("Page %d of her script"), script_page_number(page)).text,
                  (LabelStyle){{left, slip.y + 28}, 14, COLOUR_TEAL, ALIGN_LEFT, 248});
    draw_title(ui, hand, TR(page->title), (Vec){left, slip.y + 68},
               (HandStyle){32, 248, 0, pencil_colour(ui)});
    ui_draw_italic(ui, TR("Kept, to read after the stage."),
                   (LabelStyle){{left, slip.y + 99}, 18, COLOUR_PLUM, ALIGN_LEFT, 248});
}
