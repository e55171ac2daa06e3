// The fonts, and a cache of glyph images and metrics.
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
// The image's (0, 0) is the pen on the baseline. `edge` is the width of an outline, in pixels.
// NULL when the cache is full, until glyph_cache_clear.
Image *glyph_cache_image(GlyphCache *glyphs, Face face, uint32_t letter, int em_pixels, int edge);
