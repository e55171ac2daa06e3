// The INI reader behind the settings and the server's config, with its decoding of text files.
#include "fuzz_files.h"

#include "base/files.h"
#include "base/ini_file.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void fuzz_prepare(Seeds *seeds)
{
    static const char TYPED[] =
        "\xEF\xBB\xBF; note\r\n [ My_Section ] x\r\nName : 'it''s' # note\r\n"
        "a\xC2\xA0=\xC2\xA0\"b;c\"\nbell = $'\\x07\\x5C'\nbare = a#b ;c\nempty =\nstray\n[open\nlast = \"";
    static const char UTF16[] = "\xFF\xFE[\0a\0]\0\n\0k\0=\0\x16\x04\n\0";
    seeds_add(seeds, TYPED, sizeof TYPED - 1);
    seeds_add(seeds, UTF16, sizeof UTF16 - 1);
}

static bool keep_value(void *copy, const IniEntry *entry, Error *error)
{
    (void)error;
    assert(entry->line == 1);
    *(char **)copy = text_copy(entry->value);
    return true;
}

// Any value that was read must read the same once it has been written.
static bool check_entry(void *last_line, const IniEntry *entry, Error *error)
{
    assert(entry->line > *(int *)last_line && !strpbrk(entry->key, "=:_ \n") && !strchr(entry->section, ']'));
    *(int *)last_line = entry->line;
    Path path = fuzz_path("again.ini");
    FILE *file = fopen(path.text, "wb");
    assert(file);
    ini_file_print(file, "key", entry->value);
    fclose(file);
    char *again = NULL;
    bool read = ini_file_read(path.text, keep_value, &again, error);
    assert(read && again && strcmp(again, entry->value) == 0);
    free(again);
    return true;
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    Path path = fuzz_path("input.ini");
    fuzz_write(path.text, bytes, size);
    Error error = {""};
    bool read = ini_file_read(path.text, check_entry, &(int){0}, &error);
    assert(read || strstr(error.text, "input.ini"));
}
