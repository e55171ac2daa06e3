#include "base/text.h"

#include <locale.h>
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
