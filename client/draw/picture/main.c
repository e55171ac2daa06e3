// matinee-picture: a stage as one picture, or one view of it.
#include "base/flags.h"
#include "base/json_document.h"
#include "base/translation.h"
#include "content/content.h"
#include "draw/picture/stage_picture.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

#define PROGRAM "matinee-picture"

enum { FARTHEST_PIXEL = 16384 * TILE_PIXELS, WHOLE_ZOOM_PERCENT = 50, MARK_CAP = 20000 };

typedef struct {
    const char *stage, *out, *marks, *at;
    Point feet;
    int32_t zoom_percent, tick;
    int role;
} Request;

static bool read_place(const char *text, Point *place)
{
    char *comma;
    char *end;
    long x = strtol(text, &comma, 10);
    if (comma == text || *comma != ',')
        return false;
    long y = strtol(comma + 1, &end, 10);
    if (end == comma + 1 || *end || x < 0 || y < 0 || x > FARTHEST_PIXEL || y > FARTHEST_PIXEL)
        return false;
    *place = (Point){PX(x), PX(y)};
    return true;
}

// The caller frees `*places`, whatever the result.
static bool read_marks(const char *path, Vec **places, int *count, Error *error)
{
    json_t *list = document_load(path, error);
    if (!list)
        return false;
    if (!json_is_array(list) || json_array_size(list) > MARK_CAP)
        error_set(error, "%s: must be a list of at most %d places, each with \"x\" and \"y\"", path,
                  MARK_CAP);
    else if (!(*places = calloc(json_array_size(list) + 1, sizeof **places)))
        error_set(error, "%s: no memory to read it", path);
    for (size_t index = 0; *places && !error->text[0] && index < json_array_size(list); index++) {
        Fields mark = fields_of(json_array_get(list, index), error, "%s: mark %zu", path, index + 1);
        (*places)[index].x = (float)fields_number(&mark, "x", -FARTHEST_PIXEL, FARTHEST_PIXEL);
        (*places)[index].y = (float)fields_number(&mark, "y", -FARTHEST_PIXEL, FARTHEST_PIXEL);
        ++*count;
    }
    json_decref(list);
    return !error->text[0];
}

static bool save_view(const Request *request, Canvas *canvas, StageRenderer *renderer, const Rules *rules,
                      PictureMarkers marks, Error *error)
{
    Frame frame;
    if (!stage_picture_make_frame(rules, request->tick, request->feet, &frame, error))
        return false;
    frame.role = (Role)request->role;
    // The curtains and the audience take a moment to move aside for a raised view.
    for (int step = 1; step <= 10; step++) {
        canvas_begin(canvas);
        if (!stage_renderer_draw(renderer, &frame, (double)request->tick / TICKS_PER_SECOND + step / 10.0,
                                 error))
            return false;
    }
    stage_picture_draw_markers(canvas, &frame, marks);
    return canvas_screenshot(canvas, request->out, error);
}

static bool save_whole(const Request *request, Canvas *canvas, StageRenderer *renderer, const Rules *rules,
                       PictureMarkers marks, Error *error)
{
    SDL_Surface *picture = stage_picture_draw_all(canvas, renderer, rules, marks, error);
    bool saved = picture && (IMG_SavePNG(picture, request->out) == 0 ||
                             error_set(error, "%s: %s", request->out, SDL_GetError()));
    SDL_FreeSurface(picture);
    return saved;
}

static bool make_picture(const Request *request, PictureMarkers marks, Error *error)
{
    Content *content = content_load(error);
    const Level *level = content ? content_find_or_load(content, request->stage, error) : NULL;
    CanvasOptions options = {.width = CANVAS_WIDTH * request->zoom_percent / 100,
                             .height = CANVAS_HEIGHT * request->zoom_percent / 100};
    Canvas *canvas = level ? canvas_create(options, error) : NULL;
    StageRenderer *renderer = canvas ? stage_renderer_create(canvas, error) : NULL;
    bool made = renderer && (request->at ? save_view : save_whole)(
                                request, canvas, renderer,
                                &(Rules){.tuning = &content->tuning, .cast = &content->cast, .level = level},
                                marks, error);
    stage_renderer_destroy(renderer);
    canvas_destroy(canvas);
    content_destroy(content);
    return made;
}

// False if the program should stop, with `*status`.
static bool read_request(int argc, char **argv, Request *request, int *status)
{
    static const char *const ROLES[] = {[ROLE_HERO] = "hero", [ROLE_UNDERSTUDY] = "understudy"};
    const Flag flags[] = {
        {"marks", "FILE", TR_LATER("circle the places in a JSON list of {\"x\", \"y\"}, in pixels"),
         .text = &request->marks},
        {"at", "X,Y", TR_LATER("draw only the view that Tansy has with her feet there"),
         .text = &request->at},
        {"as", NULL, TR_LATER("with --at: whose view it is"), .choice = &request->role, .choices = ROLES,
         .choice_count = COUNT_OF(ROLES)},
        {"tick", "N", TR_LATER("with --at: the tick at which machines are drawn"), .integer = &request->tick,
         .high = 1000000},
        {"zoom", "PERCENT", TR_LATER("the picture's scale (default 50, or 100 with --at)"),
         .integer = &request->zoom_percent, .low = 10, .high = 300},
    };
    const Usage usage = {
        PROGRAM,
        TR_LATER("Draws a whole stage as one picture. Begin with the stage's name or file, and "
                 "the file to write: matinee-picture STAGE OUT.png"),
        flags, COUNT_OF(flags)};
    int named = 0;
    while (named < 2 && named + 1 < argc && argv[named + 1][0] != '-')
        named++;
    if (!flags_parse(&usage, argc - named, argv + named, status))
        return false;
    if (named < 2) {
        *status = flags_usage_error(PROGRAM, "%s", TR("begin with a stage and the file to write"));
        return false;
    }
    if (request->at && !read_place(request->at, &request->feet)) {
        *status =
            flags_usage_error(PROGRAM, "%s", TR("--at needs two whole numbers of pixels, as in 640,560"));
        return false;
    }
    request->stage = argv[1];
    request->out = argv[2];
    if (request->zoom_percent == 0)
        request->zoom_percent = request->at ? 100 : WHOLE_ZOOM_PERCENT;
    return true;
}

int main(int argc, char **argv)
{
    Request request = {.tick = 1};
    int status = STATUS_OK;
    if (!read_request(argc, argv, &request, &status))
        return status;
    Error error = {0};
    Vec *places = NULL;
    int count = 0;
    bool made = (!request.marks || read_marks(request.marks, &places, &count, &error)) &&
                make_picture(&request, (PictureMarkers){places, count}, &error);
    free(places);
    if (!made)
        error_print(PROGRAM, "%s", error.text);
    return made ? STATUS_OK : STATUS_FAILED;
}
