#include "screens/kit/print.h"

#include "base/words.h"
#include "draw/proof.h"

#include <stdarg.h>
#include <stdio.h>

#define LEADING 1.24F
#define LEAST_SHARE 0.6F
#define SHADOW_OFFSET ((Vec){3, 5})

enum {
    SHADOW_ALPHA = 120,
    KEY_HEIGHT = 22,
    WIDEST_KEY = 120,
    HINT_SIZE = 20,
    HINT_GAP = 18,
    ASIDE_HEIGHT = 66
};

Phrase phrase(const char *format, ...)
{
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    char whole[sizeof made.text + 4];
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(made.text, whole, sizeof made.text);
    return made;
}

Phrase phrase_number(int32_t number)
{
    Phrase groups = {""};
    for (; number >= 1000; number /= 1000)
        // TRANSLATORS: a group of three digits, after whatever separates thousands.
        groups = phrase("%s%s", phrase(TR(",%03d"), number % 1000).text, groups.text);
    return phrase("%d%s", number, groups.text);
}

Phrase phrase_time(int32_t ticks)
{
    int32_t seconds = ticks / TICKS_PER_SECOND;
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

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

void print_centred(const Kit *kit, const char *text, Slug slug)
{
    slug.at.y -= (print_paragraph_height(kit, text, FACE_ITALIC, slug) - leading_of(kit, slug)) / 2;
    print_paragraph(kit, text, FACE_ITALIC, slug);
}

float print_size_within(const Kit *kit, const char *text, Face face, Slug slug, float height)
{
    float least = slug.size * LEAST_SHARE;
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

void print_address(const Kit *kit, const char *address, Vec centre)
{
    const char *words = TR("A friend can join at");
    float words_width =
        text_width(kit->canvas, words, (TextStyle){.face = FACE_ITALIC, .size = HINT_SIZE}) + 10;
    float width =
        words_width + text_width(kit->canvas, address, (TextStyle){.face = FACE_FIGURES, .size = 18});
    Vec at = {centre.x - width / 2, centre.y + 6};
    print_card(kit, rect_around(centre, width + 32, 36), COLOUR_GILT);
    print_italic(kit, words, (Slug){at, HINT_SIZE, COLOUR_INK, ALIGN_LEFT, 0});
    print_figures(kit, address, (Slug){{at.x + words_width, at.y}, 18, COLOUR_INK, ALIGN_LEFT, 0});
}

static TextStyle key_style(float widest)
{
    return (TextStyle){
        .face = FACE_FIGURES, .size = 14, .colour = COLOUR_INK, .align = ALIGN_CENTRE, .fit = widest - 8};
}

static float cap_width(const Kit *kit, const char *name, float widest)
{
    return clamp_float(roundf(text_width(kit->canvas, name, key_style(widest))) + 12, KEY_HEIGHT, widest);
}

float print_key_width(const Kit *kit, const char *name)
{
    return cap_width(kit, name, WIDEST_KEY);
}

float print_key_within(const Kit *kit, const char *name, Vec at, Colour paper, float widest)
{
    Rect cap = {roundf(at.x), roundf(at.y) - KEY_HEIGHT / 2.0F, cap_width(kit, name, widest), KEY_HEIGHT};
    shape_rect(kit->canvas, (Rect){cap.x + 1, cap.y, cap.width - 2, cap.height + 2}, COLOUR_INK);
    shape_rect(kit->canvas, (Rect){cap.x, cap.y + 1, cap.width, cap.height}, COLOUR_INK);
    shape_rect(kit->canvas, rect_inset(cap, 1), paper);
    proof_placard(kit->canvas, cap);
    text_draw(kit->canvas, name, (Vec){cap.x + cap.width / 2, cap.y + 16}, key_style(widest));
    return cap.width;
}

float print_key(const Kit *kit, const char *name, Vec at, Colour paper)
{
    return print_key_within(kit, name, at, paper, WIDEST_KEY);
}

float print_hints_width(const Kit *kit, const Hint *hints, int count)
{
    float width = (float)(count - 1) * HINT_GAP;
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        width += hint->key.text[0] ? print_key_width(kit, hint->key.text) + 7 : 0;
        width += hint->second_key.text[0] ? print_key_width(kit, hint->second_key.text) + 3 : 0;
        width += text_width(kit->canvas, hint->words, (TextStyle){.face = FACE_ITALIC, .size = HINT_SIZE});
    }
    return width;
}

void print_hints(const Kit *kit, const Hint *hints, int count, Vec centre, Colour colour)
{
    Vec at = {centre.x - print_hints_width(kit, hints, count) / 2, centre.y};
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        if (hint->key.text[0])
            at.x += print_key(kit, hint->key.text, at, COLOUR_PAPER) + 3;
        if (hint->second_key.text[0])
            at.x += print_key(kit, hint->second_key.text, at, COLOUR_PAPER) + 3;
        at.x += hint->key.text[0] ? 4 : 0;
        at.x += print_italic(kit, hint->words, (Slug){{at.x, at.y + 6}, HINT_SIZE, colour, ALIGN_LEFT, 0});
        at.x += HINT_GAP;
    }
}

void print_slip(const Kit *kit, const Hint *hints, int count, Vec centre, Colour paper)
{
    float width = print_hints_width(kit, hints, count) + 24;
    centre.x = clamp_float(centre.x, 20 + width / 2, CANVAS_WIDTH - 20 - width / 2);
    print_card(kit, rect_around(centre, width, 34), paper);
    print_hints(kit, hints, count, centre, COLOUR_INK);
}
