// An SVG file, split at its top-level groups so that each can be rasterised alone.
#pragma once

#include "base/files.h"
#include "draw/geometry.h"

#include <SDL.h>

enum { SVG_GROUPS_MAX = 96, SVG_NAME_SIZE = 40 };

// Points are in stage pixels from the file's top left.
typedef struct {
    char id[SVG_NAME_SIZE];
    char parent[SVG_NAME_SIZE]; // data-parent
    Vec pivot;                  // data-pivot
    Vec anchor;                 // data-anchor, or else the file's
    bool hidden;
    size_t start, end; // in the text
} SvgGroup;

typedef struct {
    Blob text;
    Vec size, anchor;
    Rect view_box;
    size_t root_tag_end;
    SvgGroup groups[SVG_GROUPS_MAX];
    int group_count;
} Svg;

// Errors name the path, and the line where there is one. Free the Svg either way.
bool svg_load(const char *path, Svg *svg, Error *error);
void svg_free(Svg *svg);
// -1 if there is none.
int svg_find_group(const Svg *svg, const char *id);
// The whole file's box, stretched to exactly `width` by `height`. A `group` of -1 draws all that is not
// hidden.
SDL_Surface *svg_rasterise(const Svg *svg, int group, int width, int height);
