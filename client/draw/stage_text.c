#include "draw/stage_text.h"

#include "base/translation.h"

#include <stdio.h>
#include <string.h>

const char *stage_text(const char *english)
{
    // assets/locale/extract gives these a context of their own.
    char key[512];
    if ((size_t)snprintf(key, sizeof key, "stage\4%s", english) >= sizeof key)
        return english;
    const char *translated = TR(key);
    return strcmp(translated, english) == 0 ? english : translated;
}
