// The sprites that have been loaded, and their pixels, which are rasterised when first needed.
#pragma once

#include "draw/renderer/image.h"
#include "draw/sprite.h"

enum { RASTER_SIDE_MAX = 8192 };

struct Sprite {
    Sprite *next;
    struct SpriteSource *source;
    int group;
    float oversample;
    Vec size, anchor;
    SpriteFilter *filter;
    Image forms[FORM_COUNT]; // each made when first seen
};

// All zeros is an empty cache.
typedef struct {
    Sprite *first;
} SpriteCache;

// See sprite_load_group.
Sprite *sprite_cache_load(SpriteCache *cache, const char *name, const char *group, float detail,
                          Error *error);
// The sprites stay loaded.
void sprite_cache_free_pixels(SpriteCache *cache);
void sprite_cache_free(SpriteCache *cache);

// `scale` is device pixels to a stage pixel. The size is rounded up, so that tiled copies leave no gap.
Vec sprite_raster_size(const Sprite *sprite, float scale);
Image *sprite_cache_image(Sprite *sprite, float scale, SpriteForm form);
