#include "draw/renderer/svg.h"

#include "base/text.h"

#include <SDL_image.h>
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Expat 2.9 deprecates these functions in favour of 64-bit ones, which earlier versions lack.
#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentByteCount64 XML_GetCurrentByteCount
#define XML_GetCurrentByteIndex64 XML_GetCurrentByteIndex
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#endif

enum { SVG_FILE_LIMIT = 16 << 20, SVG_SIDE_MAX = 4096 };

typedef struct {
    Svg *svg;
    XML_Parser parser;
    int depth;
    SvgGroup *open_group;
    const char *fault;
} SvgReader;

static void refuse(SvgReader *reader, const char *fault)
{
    reader->fault = fault;
    XML_StopParser(reader->parser, XML_FALSE);
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (!strcmp(attributes[0], name))
            return attributes[1];
    return NULL;
}

// Not strtod, which follows the player's locale.
static bool read_numbers(const char *text, float *numbers, int count)
{
    for (int i = 0; text && i < count; i++) {
        text += strspn(text, ", ");
        float sign = *text == '-' ? -1 : 1;
        text += *text == '-';
        if (!SDL_isdigit(*text) && *text != '.')
            return false;
        float value = 0;
        for (; SDL_isdigit(*text); text++)
            value = value * 10 + (float)(*text - '0');
        float worth = 1;
        for (text += *text == '.'; SDL_isdigit(*text); text++) {
            worth /= 10;
            value += (float)(*text - '0') * worth;
        }
        numbers[i] = sign * value;
    }
    return text != NULL;
}

static Vec read_point(SvgReader *reader, const char *text, Vec otherwise)
{
    const Svg *svg = reader->svg;
    float point[2];
    if (read_numbers(text, point, 2))
        return (Vec){(point[0] - svg->view_box.x) * svg->size.x / svg->view_box.width,
                     (point[1] - svg->view_box.y) * svg->size.y / svg->view_box.height};
    if (text)
        refuse(reader, "a data-anchor or data-pivot must be two numbers, as in \"12,40\"");
    return otherwise;
}

static size_t tag_end(const SvgReader *reader)
{
    return (size_t)XML_GetCurrentByteIndex64(reader->parser) +
           (size_t)XML_GetCurrentByteCount64(reader->parser);
}

static void read_root(SvgReader *reader, const char *name, const char **attributes)
{
    Svg *svg = reader->svg;
    bool sized = read_numbers(attribute(attributes, "width"), &svg->size.x, 1) &&
                 read_numbers(attribute(attributes, "height"), &svg->size.y, 1);
    float box[4] = {0, 0, svg->size.x, svg->size.y};
    read_numbers(attribute(attributes, "viewBox"), box, 4);
    svg->view_box = (Rect){box[0], box[1], box[2], box[3]};
    svg->root_tag_end = tag_end(reader) - 1;
    if (strcmp(name, "svg") != 0 || !sized || fminf(svg->size.x, svg->size.y) < 1 ||
        fmaxf(svg->size.x, svg->size.y) > SVG_SIDE_MAX)
        refuse(reader, "it must be an <svg> with a width and a height from 1 to 4096");
    else if (!attribute(attributes, "viewBox") || box[2] <= 0 || box[3] <= 0)
        refuse(reader, "the <svg> needs a viewBox");
    else
        svg->anchor = read_point(reader, attribute(attributes, "data-anchor"), (Vec){0, 0});
}

static void read_group(SvgReader *reader, const char *id, const char **attributes)
{
    Svg *svg = reader->svg;
    if (svg->group_count == SVG_GROUPS_MAX || strlen(id) >= SVG_NAME_SIZE || svg_find_group(svg, id) >= 0) {
        refuse(reader, "there may be 96 top-level groups, each with its own id of under 40 letters");
        return;
    }
    SvgGroup *group = reader->open_group = &svg->groups[svg->group_count++];
    const char *parent = attribute(attributes, "data-parent");
    const char *display = attribute(attributes, "display");
    SDL_strlcpy(group->id, id, sizeof group->id);
    SDL_strlcpy(group->parent, parent ? parent : "", sizeof group->parent);
    group->anchor = read_point(reader, attribute(attributes, "data-anchor"), svg->anchor);
    group->pivot = read_point(reader, attribute(attributes, "data-pivot"), group->anchor);
    group->hidden = display && !strcmp(display, "none");
    group->start = (size_t)XML_GetCurrentByteIndex64(reader->parser);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    SvgReader *reader = user;
    const char *id = attribute(attributes, "id");
    if (reader->depth == 0)
        read_root(reader, name, attributes);
    else if (reader->depth == 1 && !strcmp(name, "g") && id)
        read_group(reader, id, attributes);
    reader->depth++;
}

static void on_end(void *user, const char *name)
{
    (void)name;
    SvgReader *reader = user;
    if (--reader->depth == 1 && reader->open_group) {
        reader->open_group->end = tag_end(reader);
        reader->open_group = NULL;
    }
}

bool svg_load(const char *path, Svg *svg, Error *error)
{
    memset(svg, 0, sizeof *svg);
    if (!file_read(path, SVG_FILE_LIMIT, &svg->text, error))
        return false;
    SvgReader reader = {.svg = svg, .parser = XML_ParserCreate(NULL)};
    if (!reader.parser)
        return error_set(error, "%s: no memory to read it", path);
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    bool read = XML_Parse(reader.parser, svg->text.bytes, (int)svg->text.size, XML_TRUE) == XML_STATUS_OK;
    if (!read)
        error_set(error, "%s:%lu: %s", path, (unsigned long)XML_GetCurrentLineNumber64(reader.parser),
                  reader.fault ? reader.fault : XML_ErrorString(XML_GetErrorCode(reader.parser)));
    XML_ParserFree(reader.parser);
    return read;
}

void svg_free(Svg *svg)
{
    blob_free(&svg->text);
}

int svg_find_group(const Svg *svg, const char *id)
{
    for (int group = 0; group < svg->group_count; group++)
        if (!strcmp(svg->groups[group].id, id))
            return group;
    return -1;
}

static void write_range(FILE *out, const Svg *svg, size_t start, size_t end)
{
    fwrite(svg->text.bytes + start, 1, end - start, out);
}

static void write_group(FILE *out, const Svg *svg, const SvgGroup *group)
{
    const char *text = svg->text.bytes;
    const char *defs = strstr(text, "<defs");
    const char *defs_end = defs ? strstr(defs, "</defs>") : NULL;
    if (defs_end)
        write_range(out, svg, (size_t)(defs - text), (size_t)(defs_end - text) + strlen("</defs>"));
    // Nothing can undo display="none" further in, so the attribute is renamed.
    const char *display = group->hidden ? strstr(text + group->start, "display=") : NULL;
    size_t split = display ? (size_t)(display - text) : group->start;
    write_range(out, svg, group->start, split);
    fputs(display ? "data-" : "", out);
    write_range(out, svg, split, group->end);
    fputs("</svg>", out);
}

SDL_Surface *svg_rasterise(const Svg *svg, int group, int width, int height)
{
    Blob text;
    FILE *out = memory_stream_open(&text);
    if (!out)
        return NULL;
    // SDL_image takes the last of two attributes with one name.
    write_range(out, svg, 0, svg->root_tag_end);
    fprintf(out, " width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\">", width, height);
    if (group < 0)
        write_range(out, svg, svg->root_tag_end + 1, svg->text.size);
    else
        write_group(out, svg, &svg->groups[group]);
    SDL_RWops *in = memory_stream_close(out, &text) ? SDL_RWFromConstMem(text.bytes, (int)text.size) : NULL;
    SDL_Surface *surface = in ? IMG_LoadSVG_RW(in) : NULL;
    if (in)
        SDL_RWclose(in);
    blob_free(&text);
    return surface;
}
