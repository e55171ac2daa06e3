#include "sheet/sheet.h"

#include "base/paths.h"

#include <stdio.h>

bool sheet_save(const Sheet *sheet, const char *name, Error *error)
{
    Path path = path_format("%s/%s.png", sheet->folder, name);
    if (!canvas_screenshot(sheet->canvas, path.text, error))
        return false;
    puts(path.text);
    return true;
}
