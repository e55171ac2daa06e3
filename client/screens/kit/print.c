#include "screens/kit/print.h"

#include "draw/proof.h"

#define LEADING 1.24F
#define LEAST_SIZE_SHARE 0.6F
#define SHADOW_OFFSET ((Vec){3, 5})

enum { SHADOW_ALPHA = 120, ASIDE_HEIGHT = 66 };

static TextStyle style_of(Face face, Slug slug)
{
    return (TextStyle){
        .face = face, .size = slug.size, .colour = slug.colour, .align = slug.align, .fit = slug.fit};
}

float print_label(const Kit *kit, const char *text, Slug slug)
{
    return text_draw(kit->canvas, text, slug.at, style_of(FACE_LABEL, slug));
}

float print_italic(const Kit *kit, const char *text, Slug slug)
{
    return text_draw(kit->canvas, text, slug.at, style_of(FACE_ITALIC, slug));
}

float print_figures(const Kit *kit, const char *text, Slug slug)
{
    return text_draw(kit->canvas, text, slug.at, style_of(FACE_FIGURES, slug));
}

static float leading_of(const Kit *kit, Slug slug)
{
    return text_size(kit->canvas, slug.size) * LEADING;
}

// The narrowest that needs no more lines, so that no word is left alone on the last.
static float balanced_width(const Kit *kit, const char *text, float width, TextStyle style)
{
    int lines = text_count_lines(kit->canvas, text, width, style);
    float step = width / 4;
    for (int halving = 0; lines > 1 && halving < 5; halving++, step /= 2)
        if (text_count_lines(kit->canvas, text, width - step, style) == lines)
            width -= step;
    return width;
}

float print_paragraph(const Kit *kit, const char *text, Face face, Slug slug)
{
    float leading = leading_of(kit, slug);
    if (slug.align == ALIGN_CENTRE)
        slug.fit = balanced_width(kit, text, slug.fit, style_of(face, slug));
    return leading *
           (float)text_draw_wrapped(kit->canvas, text, slug.at, slug.fit, leading, style_of(face, slug));
}

float print_paragraph_height(const Kit *kit, const char *text, Face face, Slug slug)
{
    return leading_of(kit, slug) * (float)text_count_lines(kit->canvas, text, slug.fit, style_of(face, slug));
}

float print_size_within(const Kit *kit, const char *text, Face face, Slug slug, float height)
{
    float least = slug.size * LEAST_SIZE_SHARE;
    while (slug.size - 1 >= least && print_paragraph_height(kit, text, face, slug) > height)
        slug.size--;
    return slug.size;
}

void print_within(const Kit *kit, const char *text, Face face, Slug slug, Rect box)
{
    slug.fit = box.width;
    slug.size = print_size_within(kit, text, face, slug, box.height);
    float spare = box.height - print_paragraph_height(kit, text, face, slug);
    slug.at =
        (Vec){box.x + box.width * (float)slug.align / 2, box.y + spare / 2 + leading_of(kit, slug) * 0.74F};
    proof_bound(kit->canvas, box);
    print_paragraph(kit, text, face, slug);
    proof_bound(kit->canvas, (Rect){0});
}

void print_art(const Kit *kit, Print print, Placing placing)
{
    art_draw(kit->canvas, kit->prints[print], placing);
}

void print_lifted(const Kit *kit, Art *art, Placing placing)
{
    Vec corner = vec_sub(placing.at, art_anchor(art));
    if (placing.scale == 0)
        proof_placard(kit->canvas, (Rect){corner.x, corner.y, art_size(art).x, art_size(art).y});
    art_draw_shadow(kit->canvas, art, placing, SHADOW_OFFSET, SHADOW_ALPHA);
    art_draw(kit->canvas, art, placing);
}

void print_spark(const Kit *kit, Vec centre, float radius, Colour colour)
{
    Vec corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec_add(centre, vec_scaled(vec_heading(45 * (float)i), i % 2 ? radius * 0.36F : radius));
    shape_polygon(kit->canvas, corners, COUNT_OF(corners), colour);
}

void print_rule(const Kit *kit, Vec centre, float width)
{
    float arm = width / 2 - 22;
    for (int side = 0; side < 2; side++) {
        float x = side ? centre.x + 22 : centre.x - width / 2;
        shape_rect(kit->canvas, (Rect){x, centre.y - 3, arm, 2}, COLOUR_INK);
        shape_rect(kit->canvas, (Rect){x, centre.y + 1, arm, 1}, colour_faded(COLOUR_INK, 0.7F));
        shape_disc(kit->canvas, (Vec){centre.x + (side ? 15.0F : -15.0F), centre.y}, 2, COLOUR_INK);
    }
    print_spark(kit, centre, 10, COLOUR_CORAL);
}

void print_leader(const Kit *kit, float from_x, float to_x, float y)
{
    enum { PITCH = 8 };
    for (int dot = (int)from_x / PITCH + 2; dot < (int)to_x / PITCH; dot++)
        shape_rect(kit->canvas, (Rect){(float)(dot * PITCH), y - 2, 1.5F, 1.5F}, COLOUR_FADED);
}

static void fill_swallowtail(const Kit *kit, Rect rect, Colour colour)
{
    float right = rect.x + rect.width;
    float bottom = rect.y + rect.height;
    float middle = rect.y + rect.height / 2;
    float notch = rect.height * 0.28F;
    Vec corners[] = {{rect.x, rect.y}, {right, rect.y},  {right - notch, middle},
                     {right, bottom},  {rect.x, bottom}, {rect.x + notch, middle}};
    shape_polygon(kit->canvas, corners, COUNT_OF(corners), colour);
}

static Rect shadow_of(Rect rect)
{
    return (Rect){rect.x + SHADOW_OFFSET.x, rect.y + SHADOW_OFFSET.y, rect.width, rect.height};
}

void print_ribbon(const Kit *kit, Rect rect, Colour colour)
{
    fill_swallowtail(kit, (Rect){rect.x + 2, rect.y + 3, rect.width, rect.height},
                     colour_faded(COLOUR_SHADOW, 0.25F));
    fill_swallowtail(kit, (Rect){rect.x - 2, rect.y - 1, rect.width + 4, rect.height + 2}, COLOUR_INK);
    fill_swallowtail(kit, rect, colour);
    proof_placard(kit->canvas, rect);
    Colour line = colour_faded(COLOUR_CREAM, 0.6F);
    shape_rect(kit->canvas, (Rect){rect.x + 12, rect.y + 3, rect.width - 24, 1}, line);
    shape_rect(kit->canvas, (Rect){rect.x + 12, rect.y + rect.height - 4, rect.width - 24, 1}, line);
}

// The rim is made of small pieces and the middle of one rectangle, which is far cheaper without a GPU.
static void fill_punched(const Kit *kit, Rect rect, float punch, Colour colour)
{
    enum { ARC_CORNERS = 5 };
    shape_rect(kit->canvas, (Rect){rect.x, rect.y + punch, rect.width, rect.height - 2 * punch}, colour);
    for (int end = 0; end < 2; end++) {
        float y = end ? rect.y + rect.height : rect.y;
        float inward = end ? -1 : 1;
        Vec corners[2 * ARC_CORNERS];
        for (int i = 0; i < ARC_CORNERS; i++) {
            Vec arc = vec_scaled(vec_heading(90 * (float)i / (ARC_CORNERS - 1)), punch);
            corners[i] = (Vec){rect.x + arc.x, y + inward * (arc.y + (i == ARC_CORNERS - 1 ? 1.0F : 0))};
            corners[2 * ARC_CORNERS - 1 - i] = (Vec){rect.x + rect.width - arc.x, corners[i].y};
        }
        shape_polygon(kit->canvas, corners, COUNT_OF(corners), colour);
    }
}

void print_card(const Kit *kit, Rect rect, Colour paper)
{
    rect = (Rect){roundf(rect.x), roundf(rect.y), roundf(rect.width), roundf(rect.height)};
    bool small = rect.height < 60 || rect.width < 280;
    float punch = small ? 5 : 11;
    fill_punched(kit, shadow_of(rect), punch, colour_faded(COLOUR_SHADOW, 0.35F));
    fill_punched(kit, rect_inset(rect, -1), punch, COLOUR_INK);
    fill_punched(kit, rect, punch, paper);
    proof_placard(kit->canvas, rect);
    if (!small)
        shape_frame(kit->canvas, rect_inset(rect, 11), 1, colour_faded(COLOUR_PLUM, 0.8F));
    if (!small && rect.height > 200)
        shape_frame(kit->canvas, rect_inset(rect, 14), 2, COLOUR_INK);
}

float print_notice(const Kit *kit, Rect rect, const char *heading, const char *aside)
{
    float x = rect_centre(rect).x;
    float measure = rect.width - 80;
    print_card(kit, rect, COLOUR_CREAM);
    print_art(kit, PRINT_PIN, (Placing){.at = {x, rect.y + 8}});
    print_label(kit, heading, (Slug){{x, rect.y + 66}, 36, COLOUR_PLUM, ALIGN_CENTRE, measure});
    float y = rect.y + 98;
    Slug slug = {{x, y}, 22, COLOUR_INK, ALIGN_CENTRE, measure};
    slug.size = print_size_within(kit, aside, FACE_ITALIC, slug, ASIDE_HEIGHT);
    y += print_paragraph(kit, aside, FACE_ITALIC, slug);
    print_rule(kit, (Vec){x, y - 6}, measure);
    return y + 12;
}

void print_dim(const Kit *kit, float share)
{
    proof_turn_page(kit->canvas);
    if (share > 0)
        shape_rect(kit->canvas, CANVAS_WHOLE, colour_faded(RGB(0x1E1020), share));
}
