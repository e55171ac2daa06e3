#include "draw/renderer/atlas.h"

static AtlasShelf *shelf_add(Atlas *atlas, int width, int height)
{
    int page = 0;
    while (page < atlas->page_count &&
           (atlas->pages[page].width < width || atlas->pages[page].used + height > atlas->pages[page].height))
        page++;
    if (page == ATLAS_PAGES_MAX || atlas->shelf_count == ATLAS_SHELVES_MAX)
        return NULL;
    if (page == atlas->page_count) {
        bool outsize = width > atlas->side || height > atlas->side;
        atlas->pages[page].width = outsize ? width : atlas->side;
        atlas->pages[page].height = outsize ? height : atlas->side;
        atlas->pages[page].used = 0;
        atlas->page_count++;
    }
    AtlasShelf *shelf = &atlas->shelves[atlas->shelf_count++];
    *shelf = (AtlasShelf){.page = page, .top = atlas->pages[page].used, .height = height};
    atlas->pages[page].used += height;
    return shelf;
}

bool atlas_place(Atlas *atlas, Image *image)
{
    AtlasShelf *best = NULL;
    for (AtlasShelf *shelf = atlas->shelves; shelf < atlas->shelves + atlas->shelf_count; shelf++) {
        bool fits = shelf->height >= image->height && shelf->height <= image->height * 2 + 16 &&
                    shelf->used + image->width <= atlas->pages[shelf->page].width;
        if (fits && (!best || shelf->height < best->height))
            best = shelf;
    }
    if (!best)
        best = shelf_add(atlas, image->width, (image->height + 15) / 16 * 16);
    if (!best)
        return false;
    image->placed = true;
    image->page = best->page;
    image->page_x = best->used;
    image->page_y = best->top;
    best->used += image->width;
    return true;
}
