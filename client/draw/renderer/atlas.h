// Packs images in rows on a few large pages, so that a GPU can draw many in one call.
#pragma once

#include "draw/renderer/image.h"

enum { ATLAS_PAGES_MAX = 256, ATLAS_SHELVES_MAX = 1024 };

typedef struct {
    int page, top, height, used;
} AtlasShelf;

// Only the layout: the GPU holds the pixels. With `side` set and the rest zero, it is empty.
typedef struct {
    int side;
    int page_count, shelf_count;
    struct {
        int width, height, used;
    } pages[ATLAS_PAGES_MAX];
    AtlasShelf shelves[ATLAS_SHELVES_MAX];
} Atlas;

// An image larger than a page gets one of its own. False if the atlas is full.
bool atlas_place(Atlas *atlas, Image *image);
