// Every animation of every rig, as a strip of four moments.
#include "base/paths.h"
#include "draw/rig.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "sheet/sheet.h"

#include <glob.h>
#include <string.h>

enum { COLUMNS = 3, ROWS = 4, STRIPS = COLUMNS * ROWS, MOMENTS = 4 };

static void strip_draw(Canvas *canvas, int index, const char *name, const Rig *rig, const char *animation)
{
    int row = index / COLUMNS;
    Rect cell = {0, 0, (float)CANVAS_WIDTH / COLUMNS, (float)CANVAS_HEIGHT / ROWS};
    cell.x = (float)(index % COLUMNS) * cell.width;
    cell.y = (float)row * cell.height;
    float floor = cell.y + cell.height - 24;
    if (index == 0)
        shape_rect(canvas, CANVAS_WHOLE, RGB(0xB7CDB9));
    shape_rect(canvas, (Rect){cell.x + 2, floor, cell.width - 4, 24}, RGB(0xD9A866));
    text_draw(canvas, path_format("%s: %s", name, animation).text, (Vec){cell.x + 8, floor + 18},
              (TextStyle){.face = FACE_LABEL, .size = 14, .colour = COLOUR_INK});
    Rect bounds = rig_bounds(rig);
    float scale = fminf(1, 115 / bounds.width);
    bool hangs = bounds.y + bounds.height > bounds.height * 0.45F;
    // The "hurt" strip also shows each level of damage.
    bool creased = !strcmp(animation, "hurt");
    for (int moment = 0; moment < MOMENTS; moment++) {
        Vec at = {cell.x + ((float)moment + 0.42F) * cell.width / MOMENTS, hangs ? cell.y + 62 : floor};
        rig_draw(canvas, rig, animation,
                 rig_animation_ticks(rig, animation) * ((float)moment + 0.1F) / MOMENTS,
                 (RigPlacement){.at = at, .scale = scale, .creases = creased ? moment : 0});
    }
}

static bool page_save(const Sheet *sheet, int strips_drawn, Error *error)
{
    bool saved =
        sheet_save(sheet, path_format("animations-%02d", (strips_drawn + STRIPS - 1) / STRIPS).text, error);
    canvas_begin(sheet->canvas);
    return saved;
}

bool sheet_animations(const Sheet *sheet, Error *error)
{
    glob_t files = {0};
    Path pattern = path_shipped("art/rigs/*.json");
    if (glob(pattern.text, 0, NULL, &files) != 0)
        error_set(error, "%s: there are no rigs", pattern.text);
    int drawn = 0;
    canvas_begin(sheet->canvas);
    for (size_t file = 0; file < files.gl_pathc && !error->text[0]; file++) {
        char *name = strrchr(files.gl_pathv[file], '/') + 1;
        *strrchr(name, '.') = '\0';
        // "common" has no drawing; it only holds animations that other rigs share.
        Rig *rig = strcmp(name, "common") != 0 ? rig_load(sheet->canvas, name, 1, error) : NULL;
        for (int i = 0; rig && i < rig_animation_count(rig) && !error->text[0]; i++) {
            strip_draw(sheet->canvas, drawn % STRIPS, name, rig, rig_animation_name(rig, i));
            if (++drawn % STRIPS == 0)
                page_save(sheet, drawn, error);
        }
        rig_destroy(rig);
    }
    globfree(&files);
    return !error->text[0] && (drawn % STRIPS == 0 || page_save(sheet, drawn, error));
}
