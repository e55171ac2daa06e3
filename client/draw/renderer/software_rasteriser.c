#include "draw/renderer/software_rasteriser.h"

#include "base/numbers.h"
#include "draw/renderer/fill.h"

#include <stdlib.h>

enum { BAND_ROWS = 48, HELPERS_MAX = 5 };

struct Rasteriser {
    SDL_Thread *helpers[HELPERS_MAX];
    int helper_count;
    SDL_sem *call, *band_done;

    SDL_atomic_t bands_left; // setting it publishes the three below
    SDL_Surface *surface;
    const DrawCommand *commands;
    int count;
    SDL_atomic_t dismissed;
};

static void paint_bands(Rasteriser *rasteriser)
{
    for (int left; (left = SDL_AtomicGet(&rasteriser->bands_left)) > 0;) {
        if (!SDL_AtomicCAS(&rasteriser->bands_left, left, left - 1))
            continue;
        SDL_Surface *surface = rasteriser->surface;
        int top = (left - 1) * BAND_ROWS;
        fill_band(surface, (SDL_Rect){0, top, surface->w, min_i32(BAND_ROWS, surface->h - top)},
                  rasteriser->commands, rasteriser->count);
        SDL_SemPost(rasteriser->band_done);
    }
}

static int help(void *user)
{
    Rasteriser *rasteriser = user;
    while (SDL_SemWait(rasteriser->call) == 0 && !SDL_AtomicGet(&rasteriser->dismissed))
        paint_bands(rasteriser);
    return 0;
}

Rasteriser *rasteriser_create(void)
{
    Rasteriser *rasteriser = calloc(1, sizeof *rasteriser);
    if (!rasteriser)
        return NULL;
    rasteriser->call = SDL_CreateSemaphore(0);
    rasteriser->band_done = SDL_CreateSemaphore(0);
    if (!rasteriser->call || !rasteriser->band_done) {
        rasteriser_destroy(rasteriser);
        return NULL;
    }
    // If a thread cannot be had, the others do its share.
    for (int wanted = min_i32(SDL_GetCPUCount() - 1, HELPERS_MAX); wanted > 0; wanted--) {
        SDL_Thread *helper = SDL_CreateThread(help, "painter", rasteriser);
        if (helper)
            rasteriser->helpers[rasteriser->helper_count++] = helper;
    }
    return rasteriser;
}

static void call_helpers(Rasteriser *rasteriser)
{
    for (int helper = 0; helper < rasteriser->helper_count; helper++)
        SDL_SemPost(rasteriser->call);
}

void rasteriser_destroy(Rasteriser *rasteriser)
{
    if (!rasteriser)
        return;
    SDL_AtomicSet(&rasteriser->dismissed, 1);
    call_helpers(rasteriser);
    for (int helper = 0; helper < rasteriser->helper_count; helper++)
        SDL_WaitThread(rasteriser->helpers[helper], NULL);
    SDL_DestroySemaphore(rasteriser->call);
    SDL_DestroySemaphore(rasteriser->band_done);
    free(rasteriser);
}

void rasteriser_draw(Rasteriser *rasteriser, SDL_Surface *surface, const DrawCommand *commands, int count)
{
    rasteriser->surface = surface;
    rasteriser->commands = commands;
    rasteriser->count = count;
    int bands = (surface->h + BAND_ROWS - 1) / BAND_ROWS;
    SDL_AtomicAdd(&rasteriser->bands_left, bands);
    call_helpers(rasteriser);
    paint_bands(rasteriser);
    for (int band = 0; band < bands; band++)
        SDL_SemWait(rasteriser->band_done);
}
