#include "screens/ui/widgets.h"

#include "draw/layout_check.h"

#define LEADING 1.24F
#define LEAST_SIZE_SHARE 0.6F
#define SHADOW_OFFSET ((Vec){3, 5})

enum { SHADOW_ALPHA = 120, ASIDE_HEIGHT = 66 };

static TextStyle style_of(Face face, LabelStyle slug)
{
    return (TextStyle){
        .face = face, .size = slug.size, .colour = slug.colour, .align = slug.align, .fit = slug.fit};
}

float ui_draw_label(const UiContext *ui, const char *text, LabelStyle slug)
{
    return text_draw(ui->canvas, text, slug.at, style_of(FACE_LABEL, slug));
}

float ui_draw_italic(const UiContext *ui, const char *text, LabelStyle slug)
{
    return text_draw(ui->canvas, text, slug.at, style_of(FACE_ITALIC, slug));
}

float ui_draw_figures(const UiContext *ui, const char *text, LabelStyle slug)
{
    return text_draw(ui->canvas, text, slug.at, style_of(FACE_FIGURES, slug));
}

static float leading_of(const UiContext *ui, LabelStyle slug)
{
    return text_size(ui->canvas, slug.size) * LEADING;
}

// The narrowest that needs no more lines, so that no word is left alone on the last.
static float balanced_width(const UiContext *ui, const char *text, float width, TextStyle style)
{
    int lines = text_count_lines(ui->canvas, text, width, style);
    float step = width / 4;
    for (int halving = 0; lines > 1 && halving < 5; halving++, step /= 2)
        if (text_count_lines(ui->canvas, text, width - step, style) == lines)
            width -= step;
    return width;
}

float ui_draw_paragraph(const UiContext *ui, const char *text, Face face, LabelStyle slug)
{
    float leading = leading_of(ui, slug);
    if (slug.align == ALIGN_CENTRE)
        slug.fit = balanced_width(ui, text, slug.fit, style_of(face, slug));
    return leading *
           (float)text_draw_wrapped(ui->canvas, text, slug.at, slug.fit, leading, style_of(face, slug));
}

float ui_paragraph_height(const UiContext *ui, const char *text, Face face, LabelStyle slug)
{
    return leading_of(ui, slug) * (float)text_count_lines(ui->canvas, text, slug.fit, style_of(face, slug));
}

float ui_fitting_text_size(const UiContext *ui, const char *text, Face face, LabelStyle slug, float height)
{
    float least = slug.size * LEAST_SIZE_SHARE;
    while (slug.size - 1 >= least && ui_paragraph_height(ui, text, face, slug) > height)
        slug.size--;
    return slug.size;
}

void ui_draw_text_box(const UiContext *ui, const char *text, Face face, LabelStyle slug, Rect box)
{
    slug.fit = box.width;
    slug.size = ui_fitting_text_size(ui, text, face, slug, box.height);
    float spare = box.height - ui_paragraph_height(ui, text, face, slug);
    slug.at =
        (Vec){box.x + box.width * (float)slug.align / 2, box.y + spare / 2 + leading_of(ui, slug) * 0.74F};
    layout_check_set_bounds(ui->canvas, box);
    ui_draw_paragraph(ui, text, face, slug);
    layout_check_set_bounds(ui->canvas, (Rect){0});
}

void ui_draw_art(const UiContext *ui, UiArt print, Placement placement)
{
    sprite_draw(ui->canvas, ui->art[print], placement);
}

void ui_draw_art_with_shadow(const UiContext *ui, Sprite *sprite, Placement placement)
{
    Vec corner = vec_sub(placement.at, sprite_anchor(sprite));
    if (placement.scale == 0)
        layout_check_add_panel(ui->canvas,
                               (Rect){corner.x, corner.y, sprite_size(sprite).x, sprite_size(sprite).y});
    sprite_draw_shadow(ui->canvas, sprite, placement, SHADOW_OFFSET, SHADOW_ALPHA);
    sprite_draw(ui->canvas, sprite, placement);
}

void ui_draw_sparkle(const UiContext *ui, Vec centre, float radius, Colour colour)
{
    Vec corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec_add(centre, vec_scaled(vec_heading(45 * (float)i), i % 2 ? radius * 0.36F : radius));
    shape_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
}

void ui_draw_divider(const UiContext *ui, Vec centre, float width)
{
    float arm = width / 2 - 22;
    for (int side = 0; side < 2; side++) {
        float x = side ? centre.x + 22 : centre.x - width / 2;
        shape_rect(ui->canvas, (Rect){x, centre.y - 3, arm, 2}, COLOUR_INK);
        shape_rect(ui->canvas, (Rect){x, centre.y + 1, arm, 1}, colour_faded(COLOUR_INK, 0.7F));
        shape_disc(ui->canvas, (Vec){centre.x + (side ? 15.0F : -15.0F), centre.y}, 2, COLOUR_INK);
    }
    ui_draw_sparkle(ui, centre, 10, COLOUR_CORAL);
}

void ui_draw_dotted_line(const UiContext *ui, float from_x, float to_x, float y)
{
    enum { PITCH = 8 };
    for (int dot = (int)from_x / PITCH + 2; dot < (int)to_x / PITCH; dot++)
        shape_rect(ui->canvas, (Rect){(float)(dot * PITCH), y - 2, 1.5F, 1.5F}, COLOUR_FADED);
}

static void fill_swallowtail(const UiContext *ui, Rect rect, Colour colour)
{
    float right = rect.x + rect.width;
    float bottom = rect.y + rect.height;
    float middle = rect.y + rect.height / 2;
    float notch = rect.height * 0.28F;
    Vec corners[] = {{rect.x, rect.y}, {right, rect.y},  {right - notch, middle},
                     {right, bottom},  {rect.x, bottom}, {rect.x + notch, middle}};
    shape_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
}

static Rect shadow_of(Rect rect)
{
    return (Rect){rect.x + SHADOW_OFFSET.x, rect.y + SHADOW_OFFSET.y, rect.width, rect.height};
}

void ui_draw_ribbon(const UiContext *ui, Rect rect, Colour colour)
{
    fill_swallowtail(ui, (Rect){rect.x + 2, rect.y + 3, rect.width, rect.height},
                     colour_faded(COLOUR_SHADOW, 0.25F));
    fill_swallowtail(ui, (Rect){rect.x - 2, rect.y - 1, rect.width + 4, rect.height + 2}, COLOUR_INK);
    fill_swallowtail(ui, rect, colour);
    layout_check_add_panel(ui->canvas, rect);
    Colour line = colour_faded(COLOUR_CREAM, 0.6F);
    shape_rect(ui->canvas, (Rect){rect.x + 12, rect.y + 3, rect.width - 24, 1}, line);
    shape_rect(ui->canvas, (Rect){rect.x + 12, rect.y + rect.height - 4, rect.width - 24, 1}, line);
}

// The rim is made of small pieces and the middle of one rectangle, which is far cheaper without a GPU.
static void fill_punched(const UiContext *ui, Rect rect, float punch, Colour colour)
{
    enum { ARC_CORNERS = 5 };
    shape_rect(ui->canvas, (Rect){rect.x, rect.y + punch, rect.width, rect.height - 2 * punch}, colour);
    for (int end = 0; end < 2; end++) {
        float y = end ? rect.y + rect.height : rect.y;
        float inward = end ? -1 : 1;
        Vec corners[2 * ARC_CORNERS];
        for (int i = 0; i < ARC_CORNERS; i++) {
            Vec arc = vec_scaled(vec_heading(90 * (float)i / (ARC_CORNERS - 1)), punch);
            corners[i] = (Vec){rect.x + arc.x, y + inward * (arc.y + (i == ARC_CORNERS - 1 ? 1.0F : 0))};
            corners[2 * ARC_CORNERS - 1 - i] = (Vec){rect.x + rect.width - arc.x, corners[i].y};
        }
        shape_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
    }
}

void ui_draw_panel(const UiContext *ui, Rect rect, Colour paper)
{
    rect = (Rect){roundf(rect.x), roundf(rect.y), roundf(rect.width), roundf(rect.height)};
    bool small = rect.height < 60 || rect.width < 280;
    float punch = small ? 5 : 11;
    fill_punched(ui, shadow_of(rect), punch, colour_faded(COLOUR_SHADOW, 0.35F));
    fill_punched(ui, rect_inset(rect, -1), punch, COLOUR_INK);
    fill_punched(ui, rect, punch, paper);
    layout_check_add_panel(ui->canvas, rect);
    if (!small)
        shape_frame(ui->canvas, rect_inset(rect, 11), 1, colour_faded(COLOUR_PLUM, 0.8F));
    if (!small && rect.height > 200)
        shape_frame(ui->canvas, rect_inset(rect, 14), 2, COLOUR_INK);
}

float ui_draw_dialog(const UiContext *ui, Rect rect, const char *heading, const char *aside)
{
    float x = rect_centre(rect).x;
    float measure = rect.width - 80;
    ui_draw_panel(ui, rect, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {x, rect.y + 8}});
    ui_draw_label(ui, heading, (LabelStyle){{x, rect.y + 66}, 36, COLOUR_PLUM, ALIGN_CENTRE, measure});
    float y = rect.y + 98;
    LabelStyle slug = {{x, y}, 22, COLOUR_INK, ALIGN_CENTRE, measure};
    slug.size = ui_fitting_text_size(ui, aside, FACE_ITALIC, slug, ASIDE_HEIGHT);
    y += ui_draw_paragraph(ui, aside, FACE_ITALIC, slug);
    ui_draw_divider(ui, (Vec){x, y - 6}, measure);
    return y + 12;
}

void ui_dim(const UiContext *ui, float share)
{
    layout_check_forget_drawn(ui->canvas);
    if (share > 0)
        shape_rect(ui->canvas, CANVAS_WHOLE, colour_faded(RGB(0x1E1020), share));
}
