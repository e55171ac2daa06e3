#include "draw/renderer/gpu_renderer.h"

#include "base/files.h"
#include "base/numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { VERTICES_MAX = 6 * 4096, GL_RENDERER_NAME = 0x1F01 };

struct GpuRenderer {
    SDL_Renderer *renderer;
    SDL_Texture *pages[ATLAS_PAGES_MAX];
    SDL_Vertex vertices[VERTICES_MAX];
    int vertex_count;
};

bool gpu_may_exist(void)
{
#ifdef __linux__
    return file_exists("/dev/dri") || file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
#else
    return true;
#endif
}

// An OpenGL driver that runs on the processor.
static bool is_emulated(void)
{
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader",
                                            "GDI Generic"};
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++)
        if (strstr(name, EMULATORS[i]))
            return true;
    return false;
}

// SDL_RENDER_DRIVER overrides a request for acceleration, and sdl2-compat may ignore one.
static bool is_software(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE) ||
           !strcmp(info.name, "software");
}

// NULL if the renderer cannot make it, or cannot blend premultiplied colours.
static SDL_Texture *page_create(SDL_Renderer *renderer, int width, int height)
{
    SDL_Texture *page =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
    if (!page)
        return NULL;
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    if (SDL_SetTextureBlendMode(page, premultiplied) != 0) {
        SDL_DestroyTexture(page);
        return NULL;
    }
    SDL_SetTextureScaleMode(page, SDL_ScaleModeLinear);
    return page;
}

// Tries the calls that a frame needs, on a triangle with no area.
static bool can_draw(SDL_Renderer *renderer)
{
    SDL_Texture *page = page_create(renderer, 16, 16);
    if (!page)
        return false;
    const SDL_Vertex triangle[3] = {0};
    bool drawn = SDL_RenderGeometry(renderer, page, triangle, COUNT_OF(triangle), NULL, 0) == 0;
    SDL_DestroyTexture(page);
    return drawn;
}

GpuRenderer *gpu_create(SDL_Window *window, bool vsync, bool allow_emulated)
{
    GpuRenderer *gpu = calloc(1, sizeof *gpu);
    if (!gpu)
        return NULL;
    gpu->renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (gpu->renderer && !is_software(gpu->renderer) && (allow_emulated || !is_emulated()) &&
        can_draw(gpu->renderer))
        return gpu;
    gpu_destroy(gpu);
    return NULL;
}

void gpu_destroy(GpuRenderer *gpu)
{
    if (gpu && gpu->renderer)
        SDL_DestroyRenderer(gpu->renderer);
    free(gpu);
}

int gpu_max_texture_side(const GpuRenderer *gpu)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(gpu->renderer, &info);
    int side = min_i32(info.max_texture_width, info.max_texture_height);
    return side > 0 ? side : INT_MAX;
}

SDL_Renderer *gpu_renderer(const GpuRenderer *gpu)
{
    return gpu->renderer;
}

void gpu_free_pages(GpuRenderer *gpu)
{
    for (int page = 0; page < ATLAS_PAGES_MAX; page++) {
        if (gpu->pages[page])
            SDL_DestroyTexture(gpu->pages[page]);
        gpu->pages[page] = NULL;
    }
}

static void upload(GpuRenderer *gpu, const Atlas *atlas, Image *image)
{
    SDL_Texture **page = &gpu->pages[image->page];
    if (!*page)
        *page = page_create(gpu->renderer, atlas->pages[image->page].width, atlas->pages[image->page].height);
    SDL_Rect place = {image->page_x, image->page_y, image->width, image->height};
    SDL_UpdateTexture(*page, &place, image->pixels, image->width * 4);
    image->uploaded = true;
}

static void add_vertex(GpuRenderer *gpu, Vec at, uint32_t colour, Vec texel)
{
    SDL_Color split = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                       (uint8_t)(colour >> 24)};
    gpu->vertices[gpu->vertex_count++] = (SDL_Vertex){{at.x, at.y}, split, {texel.x, texel.y}};
}

static void add_quad(GpuRenderer *gpu, const Atlas *atlas, const DrawCommand *command)
{
    static const Vec two_triangles[] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};
    const Image *image = command->image;
    const Vec *corners = command->corners;
    Affine quad = {vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0]), corners[0]};
    for (const Vec *corner = two_triangles; corner < two_triangles + 6; corner++) {
        float x = (float)image->page_x + command->source.x + corner->x * command->source.width;
        float y = (float)image->page_y + command->source.y + corner->y * command->source.height;
        Vec texel = {x / (float)atlas->pages[image->page].width, y / (float)atlas->pages[image->page].height};
        add_vertex(gpu, affine_point(quad, *corner), command->colours[0], texel);
    }
}

static void flush(GpuRenderer *gpu, SDL_Rect clip, int page)
{
    SDL_RenderSetClipRect(gpu->renderer, &clip);
    // With no texture, SDL would draw each sprite as a plain box.
    if (gpu->pages[page])
        SDL_RenderGeometry(gpu->renderer, gpu->pages[page], gpu->vertices, gpu->vertex_count, NULL, 0);
    gpu->vertex_count = 0;
}

void gpu_draw(GpuRenderer *gpu, const Atlas *atlas, Image *white, const DrawCommand *commands, int count)
{
    Colour ink = COLOUR_INK;
    SDL_RenderSetClipRect(gpu->renderer, NULL);
    SDL_SetRenderDrawColor(gpu->renderer, ink.red, ink.green, ink.blue, ink.alpha);
    SDL_RenderClear(gpu->renderer);
    Vec white_texel = {((float)white->page_x + (float)white->width / 2) / (float)atlas->side,
                       ((float)white->page_y + (float)white->height / 2) / (float)atlas->side};
    for (int i = 0; i < count; i++) {
        const DrawCommand *command = &commands[i];
        Image *image = command->image ? command->image : white;
        if (!image->uploaded)
            upload(gpu, atlas, image);
        if (command->image)
            add_quad(gpu, atlas, command);
        for (int corner = 0; !command->image && corner < 3; corner++)
            add_vertex(gpu, command->corners[corner], command->colours[corner], white_texel);
        if (i + 1 == count || commands[i + 1].opens_batch || gpu->vertex_count + 6 > VERTICES_MAX)
            flush(gpu, command->clip, image->page);
    }
}
