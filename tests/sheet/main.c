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
} Options;

static bool make_sheets(Options *options, Error *error)
{
    static bool (*const MAKERS[ONLY_COUNT])(const Sheet *, Error *) = {sheet_animations, sheet_stages,
                                                                       sheet_screens, sheet_words};
    Sheet *sheet = &options->sheet;
    sheet->content = folder_make(sheet->folder, error) ? content_load(error) : NULL;
    if (!sheet->content)
        return false;
    sheet->canvas = canvas_create((CanvasOptions){.width = CANVAS_WIDTH * options->zoom_percent / 100,
                                                  .height = CANVAS_HEIGHT * options->zoom_percent / 100},
                                  error);
    bool done = sheet->canvas && language_select(language_find(options->language), error);
    if (done)
        text_set_large(sheet->canvas, options->large_text);
    if (done && options->reel)
        done = sheet_reel(sheet, options->reel, options->from_seconds, options->seconds, error);
    for (int kind = 0; done && !options->reel && kind < ONLY_COUNT; kind++)
        if ((options->only == EVERYTHING && kind != ONLY_WORDS) || options->only == kind)
            done = MAKERS[kind](sheet, error);
    canvas_destroy(sheet->canvas);
    content_destroy(sheet->content);
    return done;
}

int main(int argc, char **argv)
{
    static const char *const KINDS[ONLY_COUNT] = {"animations", "stages", "screens", "words"};
    Options options = {.sheet.folder = "sheet",
                       .language = "en",
                       .only = EVERYTHING,
                       .zoom_percent = 100,
                       .from_seconds = -1,
                       .seconds = 5};
    bool timed = false;
    const Flag flags[] = {
        {"out", "DIR", TR_LATER("where the pictures go (default sheet)"), .text = &options.sheet.folder},
        {"only", NULL, TR_LATER("draw only this kind (default: all but words, which is every piece of text)"),
         .choice = &options.only, .choices = KINDS, .choice_count = ONLY_COUNT},
        {"zoom", "PERCENT", TR_LATER("their scale (default 100, which is 1280 by 720)"),
         .integer = &options.zoom_percent, .low = 25, .high = 300},
        {"lang", "CODE", TR_LATER("the language (default en)"), .text = &options.language},
        {"larger-text", NULL, TR_LATER("turn the larger-text setting on"), .given = &options.large_text},
        {"boxes", NULL, TR_LATER("show the hit boxes"), .given = &options.sheet.boxes},
        {"reel", "STAGE", TR_LATER("instead, draw 20 frames a second of bots playing a stage or stage file"),
         .text = &options.reel},
        {"from", "SECONDS", TR_LATER("where the reel starts (default: around the busiest moment)"),
         .given = &timed, .seconds = &options.from_seconds},
        {"length", "SECONDS", TR_LATER("how long the reel is (default 5)"), .given = &timed,
         .seconds = &options.seconds},
    };
    const Usage usage = {
        PROGRAM,
        TR_LATER("Draws every animation, every act at three places, and every screen, as PNG files."), flags,
        COUNT_OF(flags)};
    int status = STATUS_OK;
    if (!flags_parse(&usage, argc, argv, &status))
        return status;
    if (options.reel ? options.only != EVERYTHING : timed)
        return flags_usage_error(PROGRAM, "%s",
                                 TR("--from and --length need --reel, which cannot be combined with --only"));
    if (!language_find(options.language))
        return flags_usage_error(PROGRAM, TR("--lang: there is no translation for \"%s\""), options.language);
    Error error = {0};
    if (make_sheets(&options, &error))
        return STATUS_OK;
    fprintf(stderr, PROGRAM ": %s\n", error.text);
    return STATUS_FAILED;
}
