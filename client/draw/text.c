#include "draw/text.h"

#include "draw/renderer/canvas_private.h"

#include <string.h>

enum { REPLACEMENT_LETTER = 0xFFFD };
#define LABEL_SPACING_EMS 0.11F
#define ACCENT_RISE_EMS 0.19F
#define LARGE_GROWTH 0.25F
#define LARGE_ENOUGH_SIZE 44.0F

typedef struct {
    const char *start, *end;
} Line;

uint32_t text_next_letter(const char **text)
{
    uint32_t first = (uint8_t) * (*text)++;
    if (first < 0x80)
        return first < ' ' ? ' ' : first;
    if (first < 0xC2 || first > 0xF4)
        return REPLACEMENT_LETTER;
    int more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    uint32_t letter = first & (0x3FU >> more);
    for (; more > 0 && ((uint8_t) * *text & 0xC0) == 0x80; more--)
        letter = letter << 6 | ((uint8_t) * (*text)++ & 0x3FU);
    return more > 0 || letter < 0x80 ? REPLACEMENT_LETTER : letter;
}

void text_set_large(Canvas *canvas, bool large)
{
    canvas->large_text = large;
}

bool text_is_large(const Canvas *canvas)
{
    return canvas->large_text;
}

float text_size(const Canvas *canvas, float size)
{
    if (!canvas->large_text || canvas->zoom != 1)
        return size;
    return size + clamp_float(fminf(size * LARGE_GROWTH, (LARGE_ENOUGH_SIZE - size) * LARGE_GROWTH), 0, size);
}

static TextStyle scaled_style(const Canvas *canvas, TextStyle style)
{
    style.size = text_size(canvas, style.size);
    return style;
}

static float letter_gap(const TextStyle *style)
{
    return style->spacing + (style->face == FACE_LABEL ? style->size * LABEL_SPACING_EMS : 0);
}

// The label face has no accented capitals, so each is composed of a plain capital and an accent.
typedef struct {
    uint32_t letter;
    uint32_t accent; // a spacing accent, designed for lower case; 0 for none
    float rise_ems;  // how far to raise the accent
    int times;       // 2 for ß, which is set as SS
} Capital;

static Capital decompose_capital(uint32_t letter)
{
    enum { FIRST = 0xC0, SMALL = 0x20, SHARP_S = 0xDF, LAST = 0xFF };
    enum { GRAVE = 0x2CB, ACUTE = 0xB4, CIRCUMFLEX = 0x2C6, TILDE = 0x2DC, DIAERESIS = 0xA8, CEDILLA = 0xB8 };
    // Latin-1's capitals from À on. Its small letters follow in the same order.
    static const char PLAIN[] = "AAAAA  CEEEEIIII NOOOOO  UUUUY  ";
    static const char MARKS[] = "`'^~:  ,`'^:`'^: ~`'^~:  `'^:'  ";
    static const uint32_t ACCENTS[] = {
        ['`'] = GRAVE, ['\''] = ACUTE, ['^'] = CIRCUMFLEX, ['~'] = TILDE, [':'] = DIAERESIS, [','] = CEDILLA};
    if (letter == SHARP_S)
        return (Capital){'S', .times = 2};
    uint32_t index = (letter - FIRST) % SMALL;
    if (letter < FIRST || letter > LAST || PLAIN[index] == ' ')
        return (Capital){letter, .times = 1};
    uint32_t accent = ACCENTS[(int)MARKS[index]];
    return (Capital){(uint32_t)PLAIN[index], accent, accent == CEDILLA ? 0 : ACCENT_RISE_EMS, 1};
}

static Capital capital_of(uint32_t letter, const TextStyle *style)
{
    return style->face == FACE_LABEL ? decompose_capital(letter) : (Capital){letter, .times = 1};
}

// Moves along a line, a letter at a time.
typedef struct {
    float x;       // where the next letter goes, but for kerning
    uint32_t last; // 0 at the start
} Pen;

// Returns where the letter goes.
static float pen_advance(Pen *pen, Canvas *canvas, uint32_t letter, const TextStyle *style)
{
    float x = pen->x;
    if (pen->last)
        x += glyph_cache_kerning(canvas->glyphs, style->face, pen->last, letter) * style->size +
             letter_gap(style);
    *pen = (Pen){x + glyph_cache_advance(canvas->glyphs, style->face, letter) * style->size, letter};
    return x;
}

static void pen_advance_next(Pen *pen, Canvas *canvas, const char **text, const TextStyle *style)
{
    Capital capital = capital_of(text_next_letter(text), style);
    for (int time = 0; time < capital.times; time++)
        pen_advance(pen, canvas, capital.letter, style);
}

static float line_width(Canvas *canvas, Line line, const TextStyle *style)
{
    Pen pen = {0};
    while (line.start < line.end)
        pen_advance_next(&pen, canvas, &line.start, style);
    return pen.x;
}

// Shrinks the style if the line is too wide, and returns the width that results.
static float line_fit(Canvas *canvas, Line line, TextStyle *style)
{
    float width = line_width(canvas, line, style);
    if (style->fit <= 0 || width <= style->fit)
        return width;
    style->size *= style->fit / width;
    style->spacing *= style->fit / width;
    return style->fit;
}

static void draw_glyph(Canvas *canvas, uint32_t letter, Affine to_device, const TextStyle *style, int edge,
                       uint32_t device_colour)
{
    int em_pixels = (int)clamp_float(style->size * canvas->raster_scale * canvas->zoom + 0.5F, 1, 1024);
    Image *image = glyph_cache_image(canvas->glyphs, style->face, letter, em_pixels, edge);
    // Whole pixels would space small letters unevenly, so only the baseline lands on one.
    if (image)
        canvas_add_image(canvas, image, to_device, device_colour, em_pixels >= 30);
    else
        canvas->cache_full = true;
}

static void draw_letters(Canvas *canvas, Line line, Affine to_device, const TextStyle *style, int edge,
                         Colour colour)
{
    float raster_scale = canvas->raster_scale * canvas->zoom;
    uint32_t device_colour = canvas_device_colour(canvas, colour);
    Pen pen = {0};
    while (line.start < line.end) {
        Capital capital = capital_of(text_next_letter(&line.start), style);
        Affine place = to_device;
        for (int time = 0; time < capital.times; time++) {
            place.origin = affine_point(
                to_device, (Vec){pen_advance(&pen, canvas, capital.letter, style) * raster_scale, 0});
            draw_glyph(canvas, capital.letter, place, style, edge, device_colour);
        }
        if (!capital.accent)
            continue;
        float spare = glyph_cache_advance(canvas->glyphs, style->face, capital.letter) -
                      glyph_cache_advance(canvas->glyphs, style->face, capital.accent);
        place.origin =
            affine_point(place, vec_scaled((Vec){spare / 2, -capital.rise_ems}, style->size * raster_scale));
        place.origin.y = roundf(place.origin.y);
        draw_glyph(canvas, capital.accent, place, style, edge, device_colour);
    }
}

static float line_draw(Canvas *canvas, Line line, Vec at, TextStyle style)
{
    float asked = style.size;
    style = scaled_style(canvas, style);
    float width = line_fit(canvas, line, &style);
    float raster_scale = canvas->raster_scale * canvas->zoom;
    float zoom = (style.scale == 0 ? 1 : style.scale) * canvas->scale / raster_scale;
    if (style.turn == 0)
        layout_check_add_line(canvas, line.start, (size_t)(line.end - line.start),
                              (Rect){at.x - width * (float)style.align / 2, at.y - style.size * 0.64F, width,
                                     style.size * 0.76F},
                              style.size / asked);
    Affine to_device = affine_of(vec_rounded(canvas_device_point(canvas, at)), style.turn, (Vec){zoom, zoom});
    to_device.origin = affine_point(to_device, (Vec){-width * (float)style.align / 2 * raster_scale, 0});
    if (style.edge.alpha > 0) {
        int edge = (int)clamp_float(style.size * raster_scale / 11 + 0.5F, 1, 64);
        draw_letters(canvas, line, to_device, &style, edge, style.edge);
    }
    draw_letters(canvas, line, to_device, &style, 0, style.colour);
    return width;
}

float text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style)
{
    return line_draw(canvas, (Line){text, text + strlen(text)}, at, style);
}

float text_width(Canvas *canvas, const char *text, TextStyle style)
{
    style = scaled_style(canvas, style);
    return line_fit(canvas, (Line){text, text + strlen(text)}, &style);
}

// Takes as much from the front of `text` as fits, and always at least one letter.
static Line line_take(Canvas *canvas, const char **text, float width, TextStyle style)
{
    style = scaled_style(canvas, style);
    Line line = {*text, *text};
    const char *last_space = NULL;
    Pen pen = {0};
    while (*line.end && *line.end != '\n') {
        if (*line.end == ' ')
            last_space = line.end;
        const char *after = line.end;
        pen_advance_next(&pen, canvas, &after, &style);
        if (pen.x > width && line.end > line.start) {
            line.end = last_space ? last_space : line.end;
            break;
        }
        line.end = after;
    }
    *text = line.end + (*line.end == '\n' || *line.end == ' ');
    return line;
}

int text_draw_wrapped(Canvas *canvas, const char *text, Vec at, float width, float leading, TextStyle style)
{
    int count = 0;
    for (; *text; count++, at.y += leading)
        line_draw(canvas, line_take(canvas, &text, width, style), at, style);
    return count;
}

int text_count_lines(Canvas *canvas, const char *text, float width, TextStyle style)
{
    int count = 0;
    for (; *text; count++)
        line_take(canvas, &text, width, style);
    return count;
}
