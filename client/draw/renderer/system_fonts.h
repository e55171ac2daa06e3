// Asks the system for a font that has a character which the game's own fonts lack.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemFonts SystemFonts;

typedef struct {
    const char *path; // lasts as long as the SystemFonts, and is the same pointer for the same font
    int index;        // of the face within the file
} SystemFont;

// Reads the system's font list, so call it only when a font is needed. NULL if there is no list.
SystemFonts *system_fonts_open(void);
// Both take NULL.
void system_fonts_close(SystemFonts *fonts);
bool system_fonts_find(const SystemFonts *fonts, uint32_t character, SystemFont *found);
