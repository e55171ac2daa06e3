#include "base/text.h"

#include "base/translation.h"

#include <iconv.h>
#include <locale.h>
#include <stdlib.h>
#include <wctype.h>

FILE *memory_stream_open(Blob *into)
{
    *into = (Blob){0};
    return open_memstream(&into->bytes, &into->size);
}

bool memory_stream_close(FILE *stream, Blob *into)
{
    if (!stream)
        return false;
    bool printed = !ferror(stream);
    return fclose(stream) == 0 && printed && into->bytes;
}

bool text_convert_utf16(Blob *text, Error *error)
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

UppercaseTable *uppercase_table_load(void)
{
    return (UppercaseTable *)newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

void uppercase_table_free(UppercaseTable *table)
{
    if (table)
        freelocale((locale_t)table);
}

uint32_t uppercase_letter(UppercaseTable *table, uint32_t letter)
{
    return table ? towupper_l(letter, (locale_t)table) : towupper(letter);
}
