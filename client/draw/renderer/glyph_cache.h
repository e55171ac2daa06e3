// The fonts, and their letters as images.
#pragma once

#include "draw/renderer/image.h"
#include "draw/text.h"

typedef struct GlyphCache GlyphCache;

GlyphCache *glyph_cache_create(Error *error);
void glyph_cache_destroy(GlyphCache *glyphs);
void glyph_cache_clear(GlyphCache *glyphs);

// In ems. It is the same at every size, so a line is as long in any window.
float glyph_cache_advance(GlyphCache *glyphs, Face face, uint32_t letter);
// In ems: what to add to the first letter's advance when the second follows it.
float glyph_cache_kerning(GlyphCache *glyphs, Face face, uint32_t first, uint32_t second);
// The image's (0, 0) is the pen on the baseline. `edge` fattens it by that many pixels.
// NULL when no room is left, until glyph_cache_clear.
Image *glyph_cache_image(GlyphCache *glyphs, Face face, uint32_t letter, int em_pixels, int edge);
