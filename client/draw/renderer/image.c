#include "draw/renderer/image.h"

#include "base/numbers.h"

#include <stdlib.h>

static Image image_blank(int left, int top, int width, int height)
{
    uint32_t *pixels =
        width > 0 && height > 0 ? calloc((size_t)width * (size_t)height, sizeof *pixels) : NULL;
    return (Image){
        .pixels = pixels, .width = width, .height = height, .left = left, .top = top, .rasterised = true};
}

static const uint32_t *surface_row(const SDL_Surface *surface, int y)
{
    return (const uint32_t *)surface->pixels + y * (surface->pitch / 4);
}

static Box visible_bounds(const SDL_Surface *surface)
{
    Box visible = {surface->w, surface->h, 0, 0};
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = surface_row(surface, y);
        int left = 0;
        int right = surface->w;
        while (left < right && row[left] >> 24 == 0)
            left++;
        while (left < right && row[right - 1] >> 24 == 0)
            right--;
        if (left < right)
            visible = (Box){min_i32(visible.left, left), min_i32(visible.top, y),
                            max_i32(visible.right, right), y + 1};
    }
    return visible;
}

static uint32_t premultiplied(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    uint32_t red_blue = ((pixel & 0xFF00FF) * (alpha + 1) >> 8) & 0xFF00FF;
    uint32_t green = ((pixel & 0xFF00) * (alpha + 1) >> 8) & 0xFF00;
    return alpha << 24 | red_blue | green;
}

Image image_from_surface(SDL_Surface *surface)
{
    Image image = {.rasterised = true};
    SDL_Surface *argb = surface;
    if (surface && surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
        argb = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
    }
    if (!argb)
        return image;
    Box visible = visible_bounds(argb);
    if (visible.left < visible.right)
        image = image_blank(visible.left - 1, visible.top - 1, visible.right - visible.left + 2,
                            visible.bottom - visible.top + 2);
    for (int y = visible.top; image.pixels && y < visible.bottom; y++) {
        const uint32_t *row = surface_row(argb, y);
        for (int x = visible.left; x < visible.right; x++)
            image.pixels[(y - image.top) * image.width + x - image.left] = premultiplied(row[x]);
    }
    SDL_FreeSurface(argb);
    return image;
}

// Each value becomes the mean of itself and the `span - 1` before it.
static void box_blur(uint32_t *values, int count, int stride, int span)
{
    uint32_t sum = 0;
    for (int i = count - 1; i >= count - span && i >= 0; i--)
        sum += values[i * stride];
    uint32_t share = 65536 / (uint32_t)span + 1;
    for (int i = count - 1; i >= 0; i--) {
        uint32_t leaving = values[i * stride];
        values[i * stride] = sum * share >> 16;
        sum += (i >= span ? values[(i - span) * stride] : 0) - leaving;
    }
}

Image image_silhouette(const Image *image, int blur)
{
    if (!image->pixels)
        return (Image){.rasterised = true};
    Image white =
        image_blank(image->left - blur, image->top - blur, image->width + 2 * blur, image->height + 2 * blur);
    if (!white.pixels)
        return white;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            white.pixels[y * white.width + x] = image->pixels[y * image->width + x] >> 24;
    for (int pass = 0; blur > 0 && pass < 2; pass++) {
        for (int y = 0; y < white.height; y++)
            box_blur(white.pixels + y * white.width, white.width, 1, blur + 1);
        for (int x = 0; x < white.width; x++)
            box_blur(white.pixels + x, white.height, white.width, blur + 1);
    }
    for (int i = 0; i < white.width * white.height; i++)
        white.pixels[i] *= 0x01010101;
    return white;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
