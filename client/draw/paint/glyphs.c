#include "draw/paint/glyphs.h"

#include "base/capitals.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "base/words.h"

#include <SDL_ttf.h>
#include <stdlib.h>

enum { FONT_FALLBACK = FACE_COUNT, FONT_COUNT, SLOTS = 1 << 13, MEASURING_EM = 512 };

static const char *const font_files[FONT_COUNT] = {
    [FACE_LABEL] = "fonts/EBGaramond12-Bold.otf",
    [FACE_ITALIC] = "fonts/EBGaramond12-Italic.otf",
    [FACE_FIGURES] = "fonts/DejaVuSerifCondensed-Bold.ttf",
    [FACE_BOOK] = "fonts/EBGaramond12-Regular.otf",
    [FONT_FALLBACK] = "fonts/DejaVuSans.ttf",
};

// Holds a letter's advance if its em is 0, or else its image.
typedef struct {
    uint64_t key;
    float advance;
    Image image;
} Slot;

struct Glyphs {
    TTF_Font *fonts[FONT_COUNT];
    Capitals *capitals;
    int used;
    Slot slots[SLOTS];
};

Glyphs *glyphs_create(Error *error)
{
    Glyphs *glyphs = calloc(1, sizeof *glyphs);
    if (!glyphs || TTF_Init() != 0) {
        free(glyphs);
        error_set(error, "cannot start SDL_ttf: %s", SDL_GetError());
        return NULL;
    }
    glyphs->capitals = capitals_load();
    for (int font = 0; font < FONT_COUNT; font++) {
        Path path = path_shipped(font_files[font]);
        glyphs->fonts[font] = TTF_OpenFont(path.text, MEASURING_EM);
        if (!glyphs->fonts[font]) {
            error_set(error, TR("%s: cannot load the font: %s"), path.text, SDL_GetError());
            glyphs_destroy(glyphs);
            return NULL;
        }
        TTF_SetFontHinting(glyphs->fonts[font], TTF_HINTING_LIGHT);
    }
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs)
{
    if (!glyphs)
        return;
    glyphs_forget(glyphs);
    for (int font = 0; font < FONT_COUNT; font++)
        TTF_CloseFont(glyphs->fonts[font]);
    capitals_free(glyphs->capitals);
    TTF_Quit();
    free(glyphs);
}

void glyphs_forget(Glyphs *glyphs)
{
    for (Slot *slot = glyphs->slots; slot < glyphs->slots + SLOTS; slot++) {
        image_free(&slot->image);
        slot->key = 0;
    }
    glyphs->used = 0;
}

static Slot *slot_for(Glyphs *glyphs, Face face, uint32_t letter, int em_pixels, int edge, bool *fresh)
{
    uint64_t key = letter | (uint64_t)(face + 1) << 24 | (uint64_t)em_pixels << 32 | (uint64_t)edge << 48;
    uint64_t index = key * UINT64_C(0x9E3779B97F4A7C15) >> 40;
    while (glyphs->slots[index % SLOTS].key != 0 && glyphs->slots[index % SLOTS].key != key)
        index++;
    Slot *slot = &glyphs->slots[index % SLOTS];
    *fresh = slot->key == 0;
    if (*fresh && glyphs->used >= SLOTS * 3 / 4)
        return NULL;
    glyphs->used += *fresh;
    slot->key = key;
    return slot;
}

// Picks the font for a letter, sets its size, and makes the letter a capital if the face asks for that.
static TTF_Font *font_for(Glyphs *glyphs, Face face, uint32_t *letter, int em_pixels)
{
    if (face == FACE_LABEL)
        *letter = capitals_of(glyphs->capitals, *letter);
    // Garamond's bold 1 reads as an I.
    bool is_digit = *letter >= '0' && *letter <= '9';
    int font = (int)face;
    if ((face == FACE_LABEL && is_digit) || !TTF_GlyphIsProvided32(glyphs->fonts[font], *letter))
        font = FACE_FIGURES;
    if (!TTF_GlyphIsProvided32(glyphs->fonts[font], *letter))
        font = FONT_FALLBACK;
    // DejaVu stands taller than Garamond on the same em.
    bool stands_in = font != (int)face && face != FACE_FIGURES;
    TTF_SetFontSize(glyphs->fonts[font], max_i32(1, stands_in ? em_pixels * 7 / 8 : em_pixels));
    return glyphs->fonts[font];
}

float glyphs_advance(Glyphs *glyphs, Face face, uint32_t letter)
{
    bool fresh;
    Slot *slot = slot_for(glyphs, face, letter, 0, 0, &fresh);
    if (!fresh)
        return slot->advance;
    int advance = 0;
    TTF_Font *font = font_for(glyphs, face, &letter, MEASURING_EM);
    TTF_GlyphMetrics32(font, letter, NULL, NULL, NULL, NULL, &advance);
    if (slot)
        slot->advance = (float)advance / MEASURING_EM;
    return (float)advance / MEASURING_EM;
}

Image *glyphs_image(Glyphs *glyphs, Face face, uint32_t letter, int em_pixels, int edge)
{
    bool fresh;
    Slot *slot = slot_for(glyphs, face, letter, em_pixels, edge, &fresh);
    if (!slot || !fresh)
        return slot ? &slot->image : NULL;
    TTF_Font *font = font_for(glyphs, face, &letter, em_pixels);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, letter, &left, NULL, NULL, &top, NULL);
    TTF_SetFontOutline(font, edge);
    slot->image =
        image_from_surface(TTF_RenderGlyph32_Blended(font, letter, (SDL_Color){255, 255, 255, 255}));
    TTF_SetFontOutline(font, 0);
    // SDL_ttf moves a letter that would stick out to the left or above.
    slot->image.left += min_i32(left, 0) - edge;
    slot->image.top -= max_i32(top, TTF_FontAscent(font)) + edge;
    return &slot->image;
}
