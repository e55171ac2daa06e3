#include "draw/renderer/glyph_cache.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/translation.h"
#include "draw/renderer/system_fonts.h"

#include <SDL_ttf.h>
#include <stdlib.h>

// The shipped fonts come first in GlyphCache.fonts, and system fonts follow as they are needed.
enum { FONT_FALLBACK = FACE_COUNT, SHIPPED_FONT_COUNT, FONT_CAP = SHIPPED_FONT_COUNT + 32 };
enum { SLOTS = 1 << 13, MEASURING_EM = 512 };
// Latin, Greek and Cyrillic come before this; later scripts are shaped in ways that are not kerning.
enum { FIRST_UNKERNED = 0x530, EM_SPACE = 0x2003 };
// Garamond's figures are old-style: 0 reads as "o", and 1 as "I". SDL_ttf cannot ask for the lining ones, but
// the subscripts have the same shapes. So those are drawn instead, enlarged and raised to the baseline.
enum { SUBSCRIPT_ZERO = 0x2080, SUBSCRIPT_SIZE_PERCENT = 160 };

static const char *const font_files[SHIPPED_FONT_COUNT] = {
    [FACE_LABEL] = "fonts/EBGaramond12-Bold.otf",
    [FACE_ITALIC] = "fonts/EBGaramond12-Italic.otf",
    [FACE_FIGURES] = "fonts/DejaVuSerifCondensed-Bold.ttf",
    [FACE_BOOK] = "fonts/EBGaramond12-Regular.otf",
    [FONT_FALLBACK] = "fonts/DejaVuSans.ttf",
};

typedef enum { SLOT_IMAGE = 1, SLOT_ADVANCE, SLOT_KERNING } SlotKind;

// Holds a letter's image, its advance, or a pair's kerning.
typedef struct {
    uint64_t key; // 0 while it is free
    float ems;
    Image image;
} Slot;

struct GlyphCache {
    TTF_Font *fonts[FONT_CAP]; // NULL for a system font that would not open
    const char *system_paths[FONT_CAP];
    int font_count;
    SystemFonts *system;
    bool asked_system;
    int sizes[FONT_CAP]; // setting one, even to what it was, empties SDL_ttf's cache
    UppercaseTable *capitals;
    int used;
    Slot slots[SLOTS];
};

GlyphCache *glyph_cache_create(Error *error)
{
    GlyphCache *glyphs = calloc(1, sizeof *glyphs);
    if (!glyphs || TTF_Init() != 0) {
        free(glyphs);
        error_set(error, "cannot start SDL_ttf: %s", SDL_GetError());
        return NULL;
    }
    glyphs->capitals = uppercase_table_load();
    glyphs->font_count = SHIPPED_FONT_COUNT;
    for (int font = 0; font < SHIPPED_FONT_COUNT; font++) {
        Path path = path_shipped(font_files[font]);
        glyphs->fonts[font] = TTF_OpenFont(path.text, MEASURING_EM);
        if (!glyphs->fonts[font]) {
            error_set(error, TR("%s: cannot load the font: %s"), path.text, SDL_GetError());
            glyph_cache_destroy(glyphs);
            return NULL;
        }
        TTF_SetFontHinting(glyphs->fonts[font], TTF_HINTING_LIGHT);
    }
    return glyphs;
}

void glyph_cache_destroy(GlyphCache *glyphs)
{
    if (!glyphs)
        return;
    glyph_cache_clear(glyphs);
    for (int font = 0; font < glyphs->font_count; font++)
        if (glyphs->fonts[font])
            TTF_CloseFont(glyphs->fonts[font]);
    system_fonts_close(glyphs->system);
    uppercase_table_free(glyphs->capitals);
    TTF_Quit();
    free(glyphs);
}

void glyph_cache_clear(GlyphCache *glyphs)
{
    for (Slot *slot = glyphs->slots; slot < glyphs->slots + SLOTS; slot++) {
        image_free(&slot->image);
        slot->key = 0;
    }
    glyphs->used = 0;
}

// `variant` tells apart the slots of one kind for one letter. NULL if it is new and there is no room.
static Slot *slot_for(GlyphCache *glyphs, SlotKind kind, Face face, uint32_t letter, uint32_t variant,
                      bool *fresh)
{
    uint64_t key = letter | (uint64_t)face << 24 | (uint64_t)kind << 28 | (uint64_t)variant << 32;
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

// FONT_FALLBACK, which draws a box, if the system has no font for the letter either.
static int system_font_for(GlyphCache *glyphs, uint32_t letter)
{
    if (!glyphs->asked_system)
        glyphs->system = system_fonts_open();
    glyphs->asked_system = true;
    SystemFont found;
    if (!system_fonts_find(glyphs->system, letter, &found))
        return FONT_FALLBACK;
    int font = SHIPPED_FONT_COUNT;
    while (font < glyphs->font_count && glyphs->system_paths[font] != found.path)
        font++;
    if (font == FONT_CAP)
        return FONT_FALLBACK;
    if (font == glyphs->font_count) {
        glyphs->font_count++;
        glyphs->system_paths[font] = found.path;
        glyphs->fonts[font] = TTF_OpenFontIndex(found.path, MEASURING_EM, found.index);
        if (glyphs->fonts[font])
            TTF_SetFontHinting(glyphs->fonts[font], TTF_HINTING_LIGHT);
    }
    return glyphs->fonts[font] ? font : FONT_FALLBACK;
}

static bool is_digit(uint32_t letter)
{
    return letter >= '0' && letter <= '9';
}

static bool uses_subscript(const GlyphCache *glyphs, Face face, uint32_t letter)
{
    return is_digit(letter) && (face == FACE_ITALIC || face == FACE_BOOK) &&
           TTF_GlyphIsProvided32(glyphs->fonts[face], SUBSCRIPT_ZERO);
}

// Picks the font for a letter, sets its size, and changes the letter to the one that the face draws for it.
static TTF_Font *font_for(GlyphCache *glyphs, Face face, uint32_t *letter, int em_pixels)
{
    if (face == FACE_LABEL)
        *letter = uppercase_letter(glyphs->capitals, *letter);
    if (uses_subscript(glyphs, face, *letter)) {
        *letter += SUBSCRIPT_ZERO - '0';
        em_pixels = em_pixels * SUBSCRIPT_SIZE_PERCENT / 100;
    }
    int font = (int)face;
    // The bold has no subscripts.
    if ((face == FACE_LABEL && is_digit(*letter)) || !TTF_GlyphIsProvided32(glyphs->fonts[font], *letter))
        font = FACE_FIGURES;
    if (!TTF_GlyphIsProvided32(glyphs->fonts[font], *letter))
        font = FONT_FALLBACK;
    if (!TTF_GlyphIsProvided32(glyphs->fonts[font], *letter))
        font = system_font_for(glyphs, *letter);
    // DejaVu stands taller than Garamond on the same em.
    bool is_substitute = font != (int)face && face != FACE_FIGURES;
    int size = max_i32(1, is_substitute ? em_pixels * 7 / 8 : em_pixels);
    if (size != glyphs->sizes[font])
        TTF_SetFontSize(glyphs->fonts[font], size);
    glyphs->sizes[font] = size;
    return glyphs->fonts[font];
}

float glyph_cache_advance(GlyphCache *glyphs, Face face, uint32_t letter)
{
    bool fresh;
    Slot *slot = slot_for(glyphs, SLOT_ADVANCE, face, letter, 0, &fresh);
    if (!fresh)
        return slot->ems;
    int advance = 0;
    TTF_Font *font = font_for(glyphs, face, &letter, MEASURING_EM);
    TTF_GlyphMetrics32(font, letter, NULL, NULL, NULL, NULL, &advance);
    if (slot)
        slot->ems = (float)advance / MEASURING_EM;
    return (float)advance / MEASURING_EM;
}

// Between blanks, so that an overhang at either end does not count. A letter of 0 is left out.
static int shaped_width(TTF_Font *font, uint32_t first, uint32_t second)
{
    Uint16 text[5] = {EM_SPACE};
    int length = 1;
    if (first)
        text[length++] = (Uint16)first;
    if (second)
        text[length++] = (Uint16)second;
    text[length] = EM_SPACE;
    int width = 0;
    TTF_SizeUNICODE(font, text, &width, NULL);
    return width;
}

// TTF_GetFontKerningSizeGlyphs reads only the old "kern" table, which Garamond lacks. SDL_ttf does apply the
// newer one when it measures a string, so the pair is measured together and apart.
static int measure_kerning(GlyphCache *glyphs, Face face, uint32_t first, uint32_t second)
{
    // The subscripts have no margin at their left, so "Guest 1" would read as one word.
    if (uses_subscript(glyphs, face, second) && (first == ' ' || second == '1'))
        return MEASURING_EM / 12;
    TTF_Font *font = font_for(glyphs, face, &first, MEASURING_EM);
    if (font != font_for(glyphs, face, &second, MEASURING_EM))
        return 0;
    // After an f it would measure a ligature, which is not what is drawn.
    if (first == 'f' || first >= FIRST_UNKERNED || second >= FIRST_UNKERNED)
        return 0;
    return shaped_width(font, first, second) + shaped_width(font, 0, 0) - shaped_width(font, first, 0) -
           shaped_width(font, second, 0);
}

float glyph_cache_kerning(GlyphCache *glyphs, Face face, uint32_t first, uint32_t second)
{
    bool fresh;
    Slot *slot = slot_for(glyphs, SLOT_KERNING, face, first, second, &fresh);
    if (!fresh)
        return slot->ems;
    float ems = (float)measure_kerning(glyphs, face, first, second) / MEASURING_EM;
    if (slot)
        slot->ems = ems;
    return ems;
}

Image *glyph_cache_image(GlyphCache *glyphs, Face face, uint32_t letter, int em_pixels, int edge)
{
    bool fresh;
    Slot *slot = slot_for(glyphs, SLOT_IMAGE, face, letter, (uint32_t)(em_pixels | edge << 16), &fresh);
    if (!slot || !fresh)
        return slot ? &slot->image : NULL;
    bool is_subscript = uses_subscript(glyphs, face, letter);
    TTF_Font *font = font_for(glyphs, face, &letter, em_pixels);
    int foot = 0;
    if (is_subscript)
        TTF_GlyphMetrics32(font, SUBSCRIPT_ZERO + 1, NULL, NULL, &foot, NULL, NULL);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, letter, &left, NULL, NULL, &top, NULL);
    TTF_SetFontOutline(font, edge);
    slot->image =
        image_from_surface(TTF_RenderGlyph32_Blended(font, letter, (SDL_Color){255, 255, 255, 255}));
    TTF_SetFontOutline(font, 0);
    // SDL_ttf moves a letter that would stick out to the left or above.
    slot->image.left += min_i32(left, 0) - edge;
    slot->image.top -= max_i32(top, TTF_FontAscent(font)) + edge - foot;
    return &slot->image;
}
