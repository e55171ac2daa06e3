#include "draw/paint/painters.h"

#include "base/numbers.h"
#include "draw/paint/fill.h"

#include <stdlib.h>

enum { BAND_ROWS = 48, HELPERS_MAX = 5 };

struct Painters {
    SDL_Thread *helpers[HELPERS_MAX];
    int helper_count;
    SDL_sem *call, *band_done;

    SDL_atomic_t bands_left; // setting it publishes the three below
    SDL_Surface *surface;
    const Mark *marks;
    int count;
    SDL_atomic_t dismissed;
};

static void paint_bands(Painters *painters)
{
    for (int left; (left = SDL_AtomicGet(&painters->bands_left)) > 0;) {
        if (!SDL_AtomicCAS(&painters->bands_left, left, left - 1))
            continue;
        SDL_Surface *surface = painters->surface;
        int top = (left - 1) * BAND_ROWS;
        fill_band(surface, (SDL_Rect){0, top, surface->w, min_i32(BAND_ROWS, surface->h - top)},
                  painters->marks, painters->count);
        SDL_SemPost(painters->band_done);
    }
}

static int help(void *user)
{
    Painters *painters = user;
    while (SDL_SemWait(painters->call) == 0 && !SDL_AtomicGet(&painters->dismissed))
        paint_bands(painters);
    return 0;
}

Painters *painters_create(void)
{
    Painters *painters = calloc(1, sizeof *painters);
    if (!painters)
        return NULL;
    painters->call = SDL_CreateSemaphore(0);
    painters->band_done = SDL_CreateSemaphore(0);
    if (!painters->call || !painters->band_done) {
        painters_destroy(painters);
        return NULL;
    }
    // If a thread cannot be had, the others do its share.
    for (int wanted = min_i32(SDL_GetCPUCount() - 1, HELPERS_MAX); wanted > 0; wanted--) {
        SDL_Thread *helper = SDL_CreateThread(help, "painter", painters);
        if (helper)
            painters->helpers[painters->helper_count++] = helper;
    }
    return painters;
}

static void call_helpers(Painters *painters)
{
    for (int helper = 0; helper < painters->helper_count; helper++)
        SDL_SemPost(painters->call);
}

void painters_destroy(Painters *painters)
{
    if (!painters)
        return;
    SDL_AtomicSet(&painters->dismissed, 1);
    call_helpers(painters);
    for (int helper = 0; helper < painters->helper_count; helper++)
        SDL_WaitThread(painters->helpers[helper], NULL);
    SDL_DestroySemaphore(painters->call);
    SDL_DestroySemaphore(painters->band_done);
    free(painters);
}

void painters_fill(Painters *painters, SDL_Surface *surface, const Mark *marks, int count)
{
    painters->surface = surface;
    painters->marks = marks;
    painters->count = count;
    int bands = (surface->h + BAND_ROWS - 1) / BAND_ROWS;
    SDL_AtomicAdd(&painters->bands_left, bands);
    call_helpers(painters);
    paint_bands(painters);
    for (int band = 0; band < bands; band++)
        SDL_SemWait(painters->band_done);
}
