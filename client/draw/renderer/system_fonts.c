#include "draw/renderer/system_fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct SystemFonts {
    FcConfig *config;
    FcFontSet *sorted; // best first, for a serif face in the player's language
};

SystemFonts *system_fonts_open(void)
{
    SystemFonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts)
        return NULL;
    fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)"serif:outline=true:color=false");
    if (fonts->config && wanted && FcConfigSubstitute(fonts->config, wanted, FcMatchPattern)) {
        FcDefaultSubstitute(wanted);
        FcResult result;
        fonts->sorted = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
    }
    if (wanted)
        FcPatternDestroy(wanted);
    if (fonts->sorted)
        return fonts;
    system_fonts_close(fonts);
    return NULL;
}

void system_fonts_close(SystemFonts *fonts)
{
    if (fonts && fonts->sorted)
        FcFontSetDestroy(fonts->sorted);
    if (fonts && fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts);
}

// Text is drawn at any size and in any colour, so a bitmap font will not do.
static bool can_draw(const FcPattern *font, uint32_t character)
{
    FcCharSet *characters;
    FcBool outline;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) &&
           FcPatternGetBool(font, FC_OUTLINE, 0, &outline) == FcResultMatch && outline;
}

bool system_fonts_find(const SystemFonts *fonts, uint32_t character, SystemFont *found)
{
    for (int i = 0; fonts && i < fonts->sorted->nfont; i++) {
        const FcPattern *font = fonts->sorted->fonts[i];
        FcChar8 *path;
        if (can_draw(font, character) && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
            FcPatternGetInteger(font, FC_INDEX, 0, &found->index) == FcResultMatch) {
            found->path = (const char *)path;
            return true;
        }
    }
    return false;
}
