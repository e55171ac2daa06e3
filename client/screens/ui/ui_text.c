#include "screens/ui/ui_text.h"

#include "base/translation.h"
#include "sim/tableau.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>

UiText ui_format(const char *format, ...)
{
    UiText result;
    va_list arguments;
    va_start(arguments, format);
    // Longer by one character, so that SDL_utf8strlcpy is what cuts the text.
    char untrimmed[sizeof result.text + 4];
    vsnprintf(untrimmed, sizeof untrimmed, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(result.text, untrimmed, sizeof result.text);
    return result;
}

UiText ui_format_number(int32_t number)
{
    UiText groups = {""};
    for (; number >= 1000; number /= 1000)
        // TRANSLATORS: a group of three digits, after whatever separates thousands.
        groups = ui_format("%s%s", ui_format(TR(",%03d"), number % 1000).text, groups.text);
    return ui_format("%d%s", number, groups.text);
}

UiText ui_format_time(int32_t ticks)
{
    int32_t seconds = ticks / TICKS_PER_SECOND;
    return ui_format("%d:%02d", seconds / 60, seconds % 60);
}
