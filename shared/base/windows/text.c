#include "base/text.h"

#include "base/disk.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "base/windows/win32.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>

// Windows has no stream into memory. A temporary file stays in its cache, and goes when it is closed.
FILE *memory_stream_open(Blob *into)
{
    static atomic_uint count;
    *into = (Blob){0};
    WidePath folder;
    if (!GetTempPathW(COUNT_OF(folder.text), folder.text))
        return NULL;
    Path name = path_format("%spaper-matinee-%u", path_from_wide(folder.text).text, count++);
    int flags = O_RDWR | O_CREAT | O_TRUNC | O_TEMPORARY;
    return descriptor_stream(descriptor_open(disk_temporary_path(name.text).text, flags, NULL), "w+b");
}

bool memory_stream_close(FILE *stream, Blob *into)
{
    if (!stream)
        return false;
    long size = !ferror(stream) && fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    into->bytes = size >= 0 && fseek(stream, 0, SEEK_SET) == 0 ? calloc((size_t)size + 1, 1) : NULL;
    into->size = into->bytes ? fread(into->bytes, 1, (size_t)size, stream) : 0;
    fclose(stream);
    return into->bytes && into->size == (size_t)size;
}

bool text_convert_utf16(Blob *text, Error *error)
{
    if (text->bytes[0] == '\xFE')
        _swab(text->bytes, text->bytes, (int)text->size);
    int room = (int)text->size * 2;
    char *converted = calloc((size_t)room + 1, 1);
    int size = converted && text->size % 2 == 0
                   ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (const wchar_t *)text->bytes,
                                         (int)text->size / 2, converted, room, NULL, NULL)
                   : 0;
    blob_free(text);
    *text = (Blob){converted, (size_t)size};
    return size > 0 || error_set(error, TR("damaged UTF-16; save it as UTF-8"));
}

// Windows needs no table.
UppercaseTable *uppercase_table_load(void)
{
    return NULL;
}

void uppercase_table_free(UppercaseTable *table)
{
    (void)table;
}

uint32_t uppercase_letter(UppercaseTable *table, uint32_t letter)
{
    (void)table;
    wchar_t wide = (wchar_t)letter;
    return wide == letter && CharUpperBuffW(&wide, 1) ? wide : letter;
}
