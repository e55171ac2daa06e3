#include "content/stage_name.h"

#include "base/hash.h"
#include "base/json_document.h"
#include "base/paths.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// Two stages of a series differ at the end of their names, so that is kept too.
enum { START_BYTES = STAGE_NAME_KEPT_BYTES + 3, CHECKSUM_DIGITS = 6, END_BYTES = 9 };
_Static_assert(START_BYTES + 1 + CHECKSUM_DIGITS + 1 + END_BYTES < NAME_SIZE, "a shortened name fits");

// Copies the whole characters that fit in `limit` bytes, with '-' for each byte that a name may not hold.
static size_t copy_characters(char *to, const char *from, size_t limit)
{
    size_t size = 0;
    while (from[size]) {
        size_t length = from[size] == '/' || from[size] == '\\' ? 0 : text_printable_length(from + size);
        size_t step = length ? length : 1;
        if (size + step > limit)
            break;
        memcpy(to + size, length ? from + size : "-", step);
        size += step;
    }
    return size;
}

static StageName shorten(const char *name)
{
    StageName same = {""};
    copy_characters(same.text, name, NAME_SIZE - 1);
    if (strcmp(same.text, name) == 0)
        return same;

    StageName shortened = {""};
    size_t start = copy_characters(shortened.text, name, START_BYTES);
    const char *end = name + (strlen(name) > start + END_BYTES ? strlen(name) - END_BYTES : start);
    while ((*end & 0xC0) == 0x80)
        end++;
    uint64_t hash = hash_text(HASH_START, name);
    unsigned checksum = (unsigned)(hash ^ hash >> 32) & ((1U << 4 * CHECKSUM_DIGITS) - 1);
    snprintf(shortened.text + start, NAME_SIZE - start, "~%0*x~", CHECKSUM_DIGITS, checksum);
    copy_characters(shortened.text + strlen(shortened.text), end, END_BYTES);
    return shortened;
}

// macOS stores "é" as a letter and an accent, where a keyboard types one character.
StageName stage_name_shorten(const char *name)
{
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
    StageName result = shorten(composed ? composed : name);
    free(composed);
    return result;
}

void level_set_name(Level *level, const char *name)
{
    name = path_name(name);
    memcpy(level->name, stage_name_shorten(name).text, NAME_SIZE);
    snprintf(level->ascii_name, NAME_SIZE, "%s", name);
    for (char *letter = level->ascii_name; *letter; letter++)
        if (!name_is_plain((char[]){*letter, '\0'}))
            *letter = '-';
}

void level_name_after_file(Level *level, const char *path)
{
    const char *file = path_name(path);
    const char *dot = strrchr(file, '.');
    size_t length = dot && dot > file ? (size_t)(dot - file) : strlen(file);
    level_set_name(level, path_format("%.*s", (int)length, file).text);
}
