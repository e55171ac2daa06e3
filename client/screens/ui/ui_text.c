#include "screens/ui/ui_text.h"

#include "base/translation.h"
#include "sim/tableau.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>

UiText ui_format(const char *format, ...)
{
    UiText made;
    va_list arguments;
    va_start(arguments, format);
    // With room for the whole of a letter at the cut, so that it is not cut in half.
    char whole[sizeof made.text + 4];
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(made.text, whole, sizeof made.text);
    return made;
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
