#include "screens/kit/phrase.h"

#include "base/words.h"
#include "sim/tableau.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>

Phrase phrase(const char *format, ...)
{
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    // With room for the whole of a letter at the cut, so that it is not cut in half.
    char whole[sizeof made.text + 4];
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(made.text, whole, sizeof made.text);
    return made;
}

Phrase phrase_number(int32_t number)
{
    Phrase groups = {""};
    for (; number >= 1000; number /= 1000)
        // TRANSLATORS: a group of three digits, after whatever separates thousands.
        groups = phrase("%s%s", phrase(TR(",%03d"), number % 1000).text, groups.text);
    return phrase("%d%s", number, groups.text);
}

Phrase phrase_time(int32_t ticks)
{
    int32_t seconds = ticks / TICKS_PER_SECOND;
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}
