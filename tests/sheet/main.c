// matinee-sheet: pictures of everything that the game draws.
#include "base/flags.h"
#include "base/translation.h"
#include "draw/text.h"
#include "sheet/sheet.h"

#include <stdio.h>

#define PROGRAM "matinee-sheet"

enum { ONLY_ANIMATIONS, ONLY_STAGES, ONLY_SCREENS, ONLY_WORDS, ONLY_COUNT, EVERYTHING = -1 };

typedef struct {
    Sheet sheet;
    int only;
    int32_t zoom_percent;
    bool large_text;
    const char *reel, *language;
    double from_seconds, seconds;
} Request;

static bool make_sheets(Request *request, Error *error)
{
    static bool (*const makers[ONLY_COUNT])(const Sheet *, Error *) = {sheet_animations, sheet_stages,
                                                                       sheet_screens, sheet_words};
    Sheet *sheet = &request->sheet;
    sheet->content = folder_make(sheet->folder, error) ? content_load(error) : NULL;
    if (!sheet->content)
        return false;
    sheet->canvas = canvas_create((CanvasOptions){.width = CANVAS_WIDTH * request->zoom_percent / 100,
                                                  .height = CANVAS_HEIGHT * request->zoom_percent / 100},
                                  error);
    bool done = sheet->canvas && language_select(language_find(request->language), error);
    if (done)
        text_set_large(sheet->canvas, request->large_text);
    if (done && request->reel)
        done = sheet_reel(sheet, request->reel, request->from_seconds, request->seconds, error);
    for (int kind = 0; done && !request->reel && kind < ONLY_COUNT; kind++)
        if ((request->only == EVERYTHING && kind != ONLY_WORDS) || request->only == kind)
            done = makers[kind](sheet, error);
    canvas_destroy(sheet->canvas);
    content_destroy(sheet->content);
    return done;
}

int main(int argc, char **argv)
{
    static const char *const kinds[ONLY_COUNT] = {"animations", "stages", "screens", "words"};
    Request request = {.sheet.folder = "sheet",
                       .language = "en",
                       .only = EVERYTHING,
                       .zoom_percent = 100,
                       .from_seconds = -1,
                       .seconds = 5};
    bool timed = false;
    const Flag flags[] = {
        {"out", "DIR", TR_LATER("where the pictures go (default sheet)"), .text = &request.sheet.folder},
        {"only", NULL, TR_LATER("just one kind; words are drawn only when asked for"),
         .choice = &request.only, .choices = kinds, .choice_count = ONLY_COUNT},
        {"zoom", "PERCENT", TR_LATER("their scale (default 100, which is 1280 by 720)"),
         .integer = &request.zoom_percent, .low = 25, .high = 300},
        {"lang", "CODE", TR_LATER("the language (default en)"), .text = &request.language},
        {"larger-text", NULL, TR_LATER("as with that setting on"), .given = &request.large_text},
        {"boxes", NULL, TR_LATER("show the hit boxes"), .given = &request.sheet.boxes},
        {"reel", "STAGE", TR_LATER("instead, 20 frames a second of bots playing a stage or stage file"),
         .text = &request.reel},
        {"from", "SECONDS", TR_LATER("where the reel starts (default: around the busiest moment)"),
         .given = &timed, .seconds = &request.from_seconds},
        {"length", "SECONDS", TR_LATER("how long the reel is (default 5)"), .given = &timed,
         .seconds = &request.seconds},
    };
    const Usage usage = {
        PROGRAM,
        TR_LATER("Draws every animation, every act at three places, and every screen, as PNG files."), flags,
        COUNT_OF(flags)};
    int status = STATUS_OK;
    if (!flags_parse(&usage, argc, argv, &status))
        return status;
    if (request.reel ? request.only != EVERYTHING : timed)
        return flags_usage_error(PROGRAM, "%s",
                                 TR("--from and --length go with --reel, and --only does not"));
    if (!language_find(request.language))
        return flags_usage_error(PROGRAM, TR("--lang: the game does not speak \"%s\""), request.language);
    Error error = {0};
    if (make_sheets(&request, &error))
        return STATUS_OK;
    fprintf(stderr, PROGRAM ": %s\n", error.text);
    return STATUS_FAILED;
}
