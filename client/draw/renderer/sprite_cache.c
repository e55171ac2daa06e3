#include "draw/renderer/sprite_cache.h"

#include "base/paths.h"
#include "draw/renderer/svg.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 128, SHADOW_BLUR = 3 };

// A file is read once, however many sprites are made from its groups.
typedef struct SpriteSource {
    char name[NAME_SIZE];
    int users;
    Svg svg;
} Source;

static void source_release(Source *source)
{
    if (--source->users > 0)
        return;
    svg_free(&source->svg);
    free(source);
}

static Source *source_acquire(const SpriteCache *cache, const char *name, Error *error)
{
    for (const Sprite *sprite = cache->first; sprite; sprite = sprite->next) {
        if (!strcmp(sprite->source->name, name)) {
            sprite->source->users++;
            return sprite->source;
        }
    }
    Source *source = calloc(1, sizeof *source);
    if (!source) {
        error_set(error, "art/%s: no memory to read it", name);
        return NULL;
    }
    source->users = 1;
    SDL_strlcpy(source->name, name, sizeof source->name);
    if (svg_load(path_shipped(path_format("art/%s", name).text).text, &source->svg, error))
        return source;
    source_release(source);
    return NULL;
}

static Sprite *sprite_find_or_add(SpriteCache *cache, Source *source, int group, float detail)
{
    for (Sprite *sprite = cache->first; sprite; sprite = sprite->next)
        if (sprite->source == source && sprite->group == group && sprite->oversample == detail)
            return sprite;
    Sprite *sprite = malloc(sizeof *sprite);
    if (!sprite)
        return NULL;
    const Svg *svg = &source->svg;
    *sprite = (Sprite){.next = cache->first,
                       .source = source,
                       .group = group,
                       .oversample = detail,
                       .size = svg->size,
                       .anchor = group < 0 ? svg->anchor : svg->groups[group].anchor};
    source->users++;
    cache->first = sprite;
    return sprite;
}

Sprite *sprite_cache_load(SpriteCache *cache, const char *name, const char *group, float detail, Error *error)
{
    Source *source = error->text[0] ? NULL : source_acquire(cache, name, error);
    if (!source)
        return NULL;
    int index = group ? svg_find_group(&source->svg, group) : -1;
    Sprite *sprite =
        group && index < 0 ? NULL : sprite_find_or_add(cache, source, index, detail > 0 ? detail : 1);
    if (group && index < 0)
        error_set(error, "art/%s: there is no top-level group \"%s\"", name, group);
    else if (!sprite)
        error_set(error, "art/%s: no memory to hold it", name);
    source_release(source);
    return sprite;
}

void sprite_cache_free_pixels(SpriteCache *cache)
{
    for (Sprite *sprite = cache->first; sprite; sprite = sprite->next)
        for (int form = 0; form < FORM_COUNT; form++)
            image_free(&sprite->forms[form]);
}

void sprite_cache_free(SpriteCache *cache)
{
    sprite_cache_free_pixels(cache);
    while (cache->first) {
        Sprite *sprite = cache->first;
        cache->first = sprite->next;
        source_release(sprite->source);
        free(sprite);
    }
}

Vec sprite_raster_size(const Sprite *sprite, float scale)
{
    Vec size = vec_scaled(sprite->size, scale * sprite->oversample);
    return (Vec){clamp_float(ceilf(size.x - 0.01F), 1, RASTER_SIDE_MAX),
                 clamp_float(ceilf(size.y - 0.01F), 1, RASTER_SIDE_MAX)};
}

Image *sprite_cache_image(Sprite *sprite, float scale, SpriteForm form)
{
    Image *plain = &sprite->forms[FORM_PLAIN];
    if (!plain->rasterised) {
        Vec size = sprite_raster_size(sprite, scale);
        SDL_Surface *drawn = svg_rasterise(&sprite->source->svg, sprite->group, (int)size.x, (int)size.y);
        SDL_Surface *pixels = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
        SDL_FreeSurface(drawn);
        if (pixels && sprite->filter)
            sprite->filter(pixels, scale * sprite->oversample);
        *plain = image_from_surface(pixels);
    }
    int blur = form == FORM_SHADOW ? (int)ceilf(SHADOW_BLUR * scale * sprite->oversample) : 0;
    if (!sprite->forms[form].rasterised)
        sprite->forms[form] = image_silhouette(plain, blur);
    return &sprite->forms[form];
}
