#include "draw/art.h"

#include "base/paths.h"
#include "draw/paint/canvas_private.h"
#include "draw/paint/svg.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 128, RASTER_SIDE_MAX = 8192, SHADOW_BLUR = 3 };

// A file is read once, however many parts are cut from it.
typedef struct {
    char name[NAME_SIZE];
    int users;
    Svg svg;
} Source;

struct Art {
    Art *next;
    Source *source;
    int group;
    float detail;
    Vec size, anchor;
    ArtRetouch *retouch;
    Image forms[FORM_COUNT]; // each made when first seen
};

static void source_release(Source *source)
{
    if (--source->users > 0)
        return;
    svg_free(&source->svg);
    free(source);
}

static Source *source_acquire(const Canvas *canvas, const char *name, Error *error)
{
    for (const Art *art = canvas->arts; art; art = art->next) {
        if (!strcmp(art->source->name, name)) {
            art->source->users++;
            return art->source;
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

static Art *art_find_or_add(Canvas *canvas, Source *source, int group, float detail)
{
    for (Art *art = canvas->arts; art; art = art->next)
        if (art->source == source && art->group == group && art->detail == detail)
            return art;
    Art *art = malloc(sizeof *art);
    if (!art)
        return NULL;
    const Svg *svg = &source->svg;
    *art = (Art){.next = canvas->arts,
                 .source = source,
                 .group = group,
                 .detail = detail,
                 .size = svg->size,
                 .anchor = group < 0 ? svg->anchor : svg->groups[group].anchor};
    source->users++;
    canvas->arts = art;
    return art;
}

Art *art_load_part(Canvas *canvas, const char *name, const char *group, float detail, Error *error)
{
    Source *source = error->text[0] ? NULL : source_acquire(canvas, name, error);
    if (!source)
        return NULL;
    int index = group ? svg_find_group(&source->svg, group) : -1;
    Art *art = group && index < 0 ? NULL : art_find_or_add(canvas, source, index, detail > 0 ? detail : 1);
    if (group && index < 0)
        error_set(error, "art/%s: there is no top-level group \"%s\"", name, group);
    else if (!art)
        error_set(error, "art/%s: no memory to hold it", name);
    source_release(source);
    return art;
}

Art *art_load(Canvas *canvas, const char *name, Error *error)
{
    return art_load_part(canvas, name, NULL, 1, error);
}

void arts_forget_pixels(Art *first)
{
    for (Art *art = first; art; art = art->next)
        for (int form = 0; form < FORM_COUNT; form++)
            image_free(&art->forms[form]);
}

void arts_destroy(Art *first)
{
    arts_forget_pixels(first);
    while (first) {
        Art *next = first->next;
        source_release(first->source);
        free(first);
        first = next;
    }
}

void art_set_retouch(Art *art, ArtRetouch *retouch)
{
    art->retouch = retouch;
}

Vec art_size(const Art *art)
{
    return art->size;
}

Vec art_anchor(const Art *art)
{
    return art->anchor;
}

// Rounded up, so that copies laid side by side never leave a gap.
static Vec raster_size(const Canvas *canvas, const Art *art)
{
    Vec size = vec_scaled(art->size, canvas->raster_scale * art->detail);
    return (Vec){clamp_float(ceilf(size.x - 0.01F), 1, RASTER_SIDE_MAX),
                 clamp_float(ceilf(size.y - 0.01F), 1, RASTER_SIDE_MAX)};
}

static Image *image_of(const Canvas *canvas, Art *art, ArtForm form)
{
    Image *plain = &art->forms[FORM_PLAIN];
    if (!plain->made) {
        Vec size = raster_size(canvas, art);
        SDL_Surface *drawn = svg_rasterise(&art->source->svg, art->group, (int)size.x, (int)size.y);
        SDL_Surface *pixels = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
        SDL_FreeSurface(drawn);
        if (pixels && art->retouch)
            art->retouch(pixels, canvas->raster_scale * art->detail);
        *plain = image_from_surface(pixels);
    }
    int blur = form == FORM_SHADOW ? (int)ceilf(SHADOW_BLUR * canvas->raster_scale * art->detail) : 0;
    if (!art->forms[form].made)
        art->forms[form] = image_silhouette(plain, blur);
    return &art->forms[form];
}

void art_prepare(Canvas *canvas, Art *art, ArtForm form)
{
    image_of(canvas, art, form);
}

void art_draw_affine(Canvas *canvas, Art *art, Affine to_stage, Colour tint, ArtForm form)
{
    Vec raster = raster_size(canvas, art);
    Vec per_pixel = {art->size.x * canvas->scale / raster.x, art->size.y * canvas->scale / raster.y};
    // The rounding of the raster's size is not worth a blurring.
    if (art->detail == 1 && canvas->scale == canvas->raster_scale &&
        fmaxf(raster.x, raster.y) < RASTER_SIDE_MAX)
        per_pixel = (Vec){1, 1};
    Affine to_real = {vec_scaled(to_stage.across, per_pixel.x), vec_scaled(to_stage.down, per_pixel.y),
                      canvas_real_point(canvas, to_stage.origin)};
    if (!art->forms[form].made) {
        Vec box[] = {to_real.origin, affine_point(to_real, (Vec){raster.x, 0}),
                     affine_point(to_real, (Vec){0, raster.y}), affine_point(to_real, raster)};
        if (!canvas_sees(canvas, box, 4))
            return;
    }
    canvas_add_image(canvas, image_of(canvas, art, form), to_real, canvas_real_colour(canvas, tint),
                     art->detail == 1);
}

static float one_if_unset(float value)
{
    return value == 0 ? 1 : value;
}

Affine affine_placed(Placing placing, Vec anchor)
{
    Vec stretch = {one_if_unset(placing.stretch.x) * (placing.flip ? -1.0F : 1),
                   one_if_unset(placing.stretch.y)};
    Affine to_stage = affine_of(placing.at, placing.turn, vec_scaled(stretch, one_if_unset(placing.scale)));
    to_stage.origin = affine_point(to_stage, vec_scaled(anchor, -1));
    return to_stage;
}

void art_draw(Canvas *canvas, Art *art, Placing placing)
{
    Affine to_stage = affine_placed(placing, art->anchor);
    Colour tint = placing.tint;
    if ((tint.red | tint.green | tint.blue | tint.alpha) == 0)
        tint = COLOUR_WHITE;
    art_draw_affine(canvas, art, to_stage, colour_faded(tint, 1 - placing.fade), placing.form);
}

void art_draw_shadow(Canvas *canvas, Art *art, Placing placing, Vec offset, uint8_t alpha)
{
    placing.at = vec_add(placing.at, offset);
    placing.form = FORM_SHADOW;
    placing.tint = COLOUR_SHADOW;
    placing.tint.alpha = alpha;
    art_draw(canvas, art, placing);
}

// One axis of a piece: where it starts and ends in the image, and in real pixels.
typedef struct {
    float from[2], to[2];
} Extent;

// Keeps to the pixels that the image has; a stretched piece stays half a pixel inside, clear of the border.
static bool extent_trim(Extent *extent, int image_size)
{
    float length = extent->from[1] - extent->from[0];
    float zoom = (extent->to[1] - extent->to[0]) / length;
    if (!(length > 0 && zoom > 0))
        return false;
    bool copied = fabsf(extent->to[1] - extent->to[0] - length) < 1.01F;
    if (copied) {
        zoom = 1;
        extent->from[0] = floorf(extent->from[0] + 0.5F);
        extent->from[1] = extent->from[0] + extent->to[1] - extent->to[0];
    }
    for (int end = 0; end < 2; end++) {
        float kept = clamp_float(extent->from[end], 1, (float)image_size - 1);
        extent->to[end] += (kept - extent->from[end]) * zoom;
        extent->from[end] = copied ? kept : clamp_float(kept, 1.5F, (float)image_size - 1.5F);
    }
    return extent->to[1] > extent->to[0];
}

void art_draw_piece(Canvas *canvas, Art *art, Rect from, Rect to, Colour tint)
{
    Vec box[] = {vec_rounded(canvas_real_point(canvas, (Vec){to.x, to.y})),
                 vec_rounded(canvas_real_point(canvas, (Vec){to.x + to.width, to.y + to.height}))};
    Image *image = canvas_sees(canvas, box, 2) ? image_of(canvas, art, FORM_PLAIN) : NULL;
    if (!image || !image->pixels)
        return;
    Vec raster = raster_size(canvas, art);
    Vec per_unit = {raster.x / art->size.x, raster.y / art->size.y};
    Vec start = {from.x * per_unit.x - (float)image->left, from.y * per_unit.y - (float)image->top};
    Extent x = {{start.x, start.x + from.width * per_unit.x}, {box[0].x, box[1].x}};
    Extent y = {{start.y, start.y + from.height * per_unit.y}, {box[0].y, box[1].y}};
    if (!extent_trim(&x, image->width) || !extent_trim(&y, image->height))
        return;
    Mark mark = {.image = image,
                 .piece = {x.from[0], y.from[0], x.from[1] - x.from[0], y.from[1] - y.from[0]},
                 .corners = {{x.to[0], y.to[0]}, {x.to[1], y.to[0]}, {x.to[0], y.to[1]}},
                 .colours = {canvas_real_colour(canvas, tint)}};
    canvas_add_mark(canvas, &mark);
}

void art_draw_tiled(Canvas *canvas, Art *art, Rect area, Vec corner, Colour tint)
{
    Vec size = art->size;
    Vec low = {fmaxf(area.x, -canvas->shift.x - 1), fmaxf(area.y, -canvas->shift.y - 1)};
    Vec high = {fminf(area.x + area.width, CANVAS_WIDTH - canvas->shift.x + 1),
                fminf(area.y + area.height, CANVAS_HEIGHT - canvas->shift.y + 1)};
    for (int row = (int)floorf((low.y - corner.y) / size.y); corner.y + (float)row * size.y < high.y; row++) {
        for (int column = (int)floorf((low.x - corner.x) / size.x);
             corner.x + (float)column * size.x < high.x; column++) {
            Vec tile = {corner.x + (float)column * size.x, corner.y + (float)row * size.y};
            Rect to = {fmaxf(tile.x, low.x), fmaxf(tile.y, low.y), 0, 0};
            to.width = fminf(corner.x + (float)(column + 1) * size.x, high.x) - to.x;
            to.height = fminf(corner.y + (float)(row + 1) * size.y, high.y) - to.y;
            art_draw_piece(canvas, art, (Rect){to.x - tile.x, to.y - tile.y, to.width, to.height}, to, tint);
        }
    }
}
