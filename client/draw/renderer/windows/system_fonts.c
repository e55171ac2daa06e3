// Windows has no fontconfig, so this tries the fonts that it comes with for each script.
#include "draw/renderer/system_fonts.h"

#include "base/numbers.h"
#include "base/paths.h"

#include <SDL_ttf.h>
#include <stdlib.h>

static const char *const FILES[] = {
    "segoeui.ttf",                              // Latin, Greek, Cyrillic, Arabic, Hebrew and others
    "msyh.ttc",     "YuGothM.ttc",  "msjh.ttc", // Chinese and Japanese
    "malgun.ttf",                               // Korean
    "Nirmala.ttf",  "Nirmala.ttc",              // India's scripts
    "LeelawUI.ttf", "mmrtext.ttf",              // Thai, Lao, Khmer and Burmese
    "ebrima.ttf",   "gadugi.ttf",               // Africa's and America's
    "himalaya.ttf", "monbaiti.ttf", "seguisym.ttf",
};

struct SystemFonts {
    Path paths[COUNT_OF(FILES)];
    TTF_Font *faces[COUNT_OF(FILES)]; // NULL where this Windows lacks one
};

SystemFonts *system_fonts_open(void)
{
    const char *windows = getenv("SystemRoot");
    SystemFonts *fonts = windows ? calloc(1, sizeof *fonts) : NULL;
    for (int i = 0; fonts && i < COUNT_OF(FILES); i++) {
        fonts->paths[i] = path_format("%s/Fonts/%s", windows, FILES[i]);
        fonts->faces[i] = TTF_OpenFont(fonts->paths[i].text, 16);
    }
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    for (int i = 0; fonts && i < COUNT_OF(FILES); i++)
        TTF_CloseFont(fonts->faces[i]);
    free(fonts);
}

bool system_fonts_find(const SystemFonts *fonts, uint32_t character, SystemFont *found)
{
    for (int i = 0; fonts && i < COUNT_OF(FILES); i++) {
        if (fonts->faces[i] && TTF_GlyphIsProvided32(fonts->faces[i], character)) {
            *found = (SystemFont){fonts->paths[i].text, 0};
            return true;
        }
    }
    return false;
}
