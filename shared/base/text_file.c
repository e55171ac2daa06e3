#include "base/text_file.h"

#include "base/translation.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_stream(const char *path, size_t size_limit, Blob *text, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "%s", strerror(errno));
    text->bytes = calloc(size_limit + 2, 1);
    if (text->bytes)
        text->size = fread(text->bytes, 1, size_limit + 1, file);
    bool good = (text->bytes && !ferror(file)) || error_set(error, "%s", strerror(errno));
    fclose(file);
    return good && (text->size <= size_limit ||
                    error_set(error, TR("larger than the limit of %zu bytes"), size_limit));
}

static bool begins_with(const Blob *text, const char *mark)
{
    return strncmp(text->bytes, mark, strlen(mark)) == 0;
}

static bool convert_utf16(Blob *text, Error *error)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return error_set(error, TR("cannot read UTF-16 here; save it as UTF-8"));
    size_t room = text->size * 2;
    char *converted = calloc(room + 1, 1);
    char *from = text->bytes;
    char *to = converted;
    bool good = converted && iconv(converter, &from, &text->size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    blob_free(text);
    *text = (Blob){converted, good ? (size_t)(to - converted) : 0};
    return good || error_set(error, TR("damaged UTF-16; save it as UTF-8"));
}

static void tidy(Blob *text)
{
    char *to = text->bytes;
    for (const char *from = text->bytes + (begins_with(text, "\xEF\xBB\xBF") ? 3 : 0); *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    text->size = (size_t)(to - text->bytes);
}

bool text_file_read(const char *path, size_t size_limit, Blob *text, Error *error)
{
    *text = (Blob){0};
    bool good = read_stream(path, size_limit, text, error) && text->bytes;
    if (good && (begins_with(text, "\xFF\xFE") || begins_with(text, "\xFE\xFF")))
        good = convert_utf16(text, error);
    if (good && strlen(text->bytes) != text->size)
        good = error_set(error, TR("not plain text; save it as UTF-8"));
    if (!good) {
        blob_free(text);
        return error_at(error, "%s", path);
    }
    tidy(text);
    return true;
}
