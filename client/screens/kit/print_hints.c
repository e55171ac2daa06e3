// Key caps, and the lines that say what a key does.
#include "screens/kit/print.h"

#include "base/words.h"
#include "draw/proof.h"

enum { KEY_HEIGHT = 22, WIDEST_KEY = 120, HINT_SIZE = 20, HINT_GAP = 18 };

void print_invitation(const Kit *kit, const char *address, Vec centre)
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
