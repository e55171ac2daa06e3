#include "sheet/sheet.h"

#include "base/paths.h"
#include "gallery.h"
#include "sheet/text_pages.h"

#include <stdio.h>

bool sheet_save(const Sheet *sheet, const char *name, Error *error)
{
    Path path = path_format("%s/%s.png", sheet->folder, name);
    if (!canvas_screenshot(sheet->canvas, path.text, error))
        return false;
    puts(path.text);
    return true;
}

bool sheet_screens(const Sheet *sheet, Error *error)
{
    StageRenderer *renderer = stage_renderer_create(sheet->canvas, error);
    bool done = renderer != NULL;
    for (int index = 0; done && index < gallery_count(); index++)
        done = gallery_draw(sheet->canvas, renderer, sheet->content, index, error) &&
               sheet_save(sheet, path_format("screen-%s", gallery_name(index)).text, error);
    stage_renderer_destroy(renderer);
    return done;
}

static bool save_text_page(void *sheet, const char *name, Error *error)
{
    return sheet_save(sheet, path_format("words-%s", name).text, error);
}

bool sheet_words(const Sheet *sheet, Error *error)
{
    Sheet context = *sheet;
    StageRenderer *renderer = stage_renderer_create(sheet->canvas, error);
    bool done = renderer &&
                text_pages_draw_all(sheet->canvas, renderer, sheet->content, save_text_page, &context, error);
    stage_renderer_destroy(renderer);
    return done;
}
