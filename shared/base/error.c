#include "base/error.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *format, ...)
{
    Error cause = *error;
    Error place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place.text, cause.text);
}

bool error_from_system(Error *error, const char *name)
{
    return error_set(error, "%s: %s", name, strerror(errno));
}

void error_print(const char *program, const char *format, ...)
{
    char message[sizeof(EscapedText)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    // In one piece: MinGW's fprintf would hand a console each byte of a character by itself.
    char line[2 * sizeof message];
    snprintf(line, sizeof line, "%s: %s\n", program, text_escape(message).text);
    fputs(line, stderr);
}
