// A page cannot read the system's fonts.
#include "draw/renderer/system_fonts.h"

#include <stddef.h>

SystemFonts *system_fonts_open(void)
{
    return NULL;
}

void system_fonts_close(SystemFonts *fonts)
{
    (void)fonts;
}

bool system_fonts_find(const SystemFonts *fonts, uint32_t character, SystemFont *found)
{
    (void)fonts, (void)character, (void)found;
    return false;
}
