#include "draw/handwriting.h"

#include "base/hash.h"
#include "draw/layout_check.h"
#include "draw/text.h"

#include <stdio.h>
#include <string.h>

// In the drawing's units.
#define EM 28.0F
#define LEFT_MARGIN 4.0F
#define LETTER_GAP 2.9F
#define SPACE_WIDTH 9.5F
#define DETAIL 2.0F

typedef struct {
    const char *start, *end;
} Span;

static Sprite *sprite_of(Handwriting *hand, Canvas *canvas, uint32_t code)
{
    for (int at = 0; at < hand->count; at++)
        if (hand->letters[at].code == code)
            return hand->letters[at].sprite;
    if (hand->count == HANDWRITING_LETTER_CAP)
        return NULL;
    char group[12];
    snprintf(group, sizeof group, "u%04X", code);
    hand->letters[hand->count].code = code;
    return hand->letters[hand->count++].sprite =
               sprite_load_group(canvas, "print/handwriting.svg", group, DETAIL, &(Error){0});
}

// From -1 to 1, and always the same for that letter in that place.
static float waver(uint32_t code, ptrdiff_t place, int32_t purpose)
{
    uint64_t hash = hash_number(hash_number(hash_number(HASH_START, purpose), (int32_t)place), (int32_t)code);
    return (float)(hash % 201) / 100 - 1;
}

// Returns its width. With no `at` it only measures.
static float write_span(Handwriting *hand, Canvas *canvas, Span span, const Vec *at, HandStyle style)
{
    float scale = style.size / EM;
    float x = 0;
    for (const char *rest = span.start; rest < span.end;) {
        const char *start = rest;
        uint32_t code = text_next_letter(&rest);
        ptrdiff_t place = start - span.start;
        Sprite *sprite = code == ' ' ? NULL : sprite_of(hand, canvas, code);
        if (code == ' ') {
            x += SPACE_WIDTH * scale;
        } else if (sprite) {
            float own_scale = scale * (1 + 0.06F * waver(code, place, 0));
            x += (sprite_anchor(sprite).x - LEFT_MARGIN) * own_scale;
            if (at)
                sprite_draw(canvas, sprite,
                            (Placement){.at = {at->x + x, at->y + 0.8F * scale * waver(code, place, 1)},
                                        .turn = 4 * waver(code, place, 2),
                                        .scale = own_scale,
                                        .tint = style.colour});
            x += LETTER_GAP * scale;
        } else {
            char letter[8] = "";
            memcpy(letter, start, (size_t)(rest - start));
            TextStyle print = {.face = FACE_ITALIC, .size = style.size, .colour = style.colour, .turn = 1};
            x += at ? text_draw(canvas, letter, (Vec){at->x + x, at->y}, print)
                    : text_width(canvas, letter, print);
        }
    }
    return x;
}

// Takes as many words from the front of `text` as fit, and always at least one.
static Span take_line(Handwriting *hand, Canvas *canvas, const char **text, HandStyle style)
{
    Span line = {*text, *text + strcspn(*text, " \n")};
    while (*line.end == ' ') {
        Span longer = {line.start, line.end + 1 + strcspn(line.end + 1, " \n")};
        if (write_span(hand, canvas, longer, NULL, style) > style.width)
            break;
        line = longer;
    }
    *text = line.end + (*line.end != '\0');
    return line;
}

int handwriting_draw(Handwriting *hand, Canvas *canvas, const char *text, Vec at, HandStyle style)
{
    int count = 0;
    for (; *text; count++, at.y += style.leading) {
        Span line = take_line(hand, canvas, &text, style);
        float width = write_span(hand, canvas, line, &at, style);
        layout_check_add_line(canvas, line.start, (size_t)(line.end - line.start),
                              (Rect){at.x, at.y - style.size * 0.64F, width, style.size * 0.76F}, 1);
    }
    return count;
}

int handwriting_count_lines(Handwriting *hand, Canvas *canvas, const char *text, HandStyle style)
{
    int count = 0;
    for (; *text; count++)
        take_line(hand, canvas, &text, style);
    return count;
}

float handwriting_width(Handwriting *hand, Canvas *canvas, const char *text, float size)
{
    return write_span(hand, canvas, (Span){text, text + strlen(text)}, NULL, (HandStyle){.size = size});
}
