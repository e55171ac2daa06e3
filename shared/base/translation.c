#include "base/translation.h"

#include "base/paths.h"
#include "base/text.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC 0x950412DEU

enum { SIZE_LIMIT = 16 << 20, HEADER_SIZE = 20, COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16 };
// A table's row is a string's length and then its offset.
enum { ROW_SIZE = 8 };

static uint32_t number_at(const MoCatalogue *catalogue, size_t offset)
{
    const uint8_t *at = (const uint8_t *)catalogue->file.bytes + offset;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static size_t length_of(const MoCatalogue *catalogue, uint32_t table, size_t row)
{
    return number_at(catalogue, table + row * ROW_SIZE);
}

static size_t offset_of(const MoCatalogue *catalogue, uint32_t table, size_t row)
{
    return number_at(catalogue, table + row * ROW_SIZE + ROW_SIZE / 2);
}

static bool table_is_valid(const MoCatalogue *catalogue, uint32_t table)
{
    if (table + (uint64_t)catalogue->count * ROW_SIZE > catalogue->file.size)
        return false;
    for (size_t row = 0; row < catalogue->count; row++) {
        uint64_t end = (uint64_t)offset_of(catalogue, table, row) + length_of(catalogue, table, row);
        if (end >= catalogue->file.size || catalogue->file.bytes[end] != '\0')
            return false;
    }
    return true;
}

bool mo_catalogue_open(MoCatalogue *catalogue, const char *path, Error *error)
{
    *catalogue = (MoCatalogue){0};
    if (!file_read(path, SIZE_LIMIT, &catalogue->file, error))
        return false;
    if (catalogue->file.size >= HEADER_SIZE && number_at(catalogue, 0) == MAGIC) {
        catalogue->count = number_at(catalogue, COUNT_AT);
        catalogue->originals = number_at(catalogue, ORIGINALS_AT);
        catalogue->translations = number_at(catalogue, TRANSLATIONS_AT);
        if (table_is_valid(catalogue, catalogue->originals) &&
            table_is_valid(catalogue, catalogue->translations))
            return true;
    }
    mo_catalogue_close(catalogue);
    return error_set(error, "%s: damaged, or not a little-endian gettext catalogue", path);
}

void mo_catalogue_close(MoCatalogue *catalogue)
{
    blob_free(&catalogue->file);
    *catalogue = (MoCatalogue){0};
}

// The forms follow one another, with a NUL after each.
static const char *form_of(const MoCatalogue *catalogue, size_t row, int form)
{
    const char *text = catalogue->file.bytes + offset_of(catalogue, catalogue->translations, row);
    const char *end = text + length_of(catalogue, catalogue->translations, row);
    for (; form > 0 && text < end; form--)
        text += strlen(text) + 1;
    return text < end ? text : NULL;
}

const char *mo_catalogue_find(const MoCatalogue *catalogue, const char *original, int form)
{
    // The originals are sorted. The empty one stands for the catalogue's header.
    for (size_t low = 0, high = original[0] ? catalogue->count : 0; low < high;) {
        size_t row = (low + high) / 2;
        int order = strcmp(original, catalogue->file.bytes + offset_of(catalogue, catalogue->originals, row));
        if (order == 0)
            return form_of(catalogue, row, form);
        if (order < 0)
            high = row;
        else
            low = row + 1;
    }
    return NULL;
}

static int plural_unless_one(unsigned long count)
{
    return count != 1;
}

static int plural_above_one(unsigned long count)
{
    return count > 1;
}

const Language LANGUAGES[LANGUAGE_COUNT] = {
    {"en", "English", plural_unless_one},
    {"fr", "Français", plural_above_one},
    {"de", "Deutsch", plural_unless_one},
};

const Language *language_find(const char *code)
{
    size_t length = strcspn(code, "_-.@:");
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++)
        if (text_equals_any_case(code, length, language->code))
            return language;
    return NULL;
}

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && value[0] ? value : otherwise;
}

const Language *language_of_system(void)
{
    const char *all = variable_or("LC_ALL", "");
    if (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0)
        return LANGUAGES;
    const Language *found = NULL;
    for (const char *entry = variable_or("LANGUAGE", ""); *entry && !found; entry += strspn(entry, ":")) {
        found = language_find(entry);
        entry += strcspn(entry, ":");
    }
    if (!found)
        found = language_find(variable_or("LC_ALL", variable_or("LC_MESSAGES", variable_or("LANG", ""))));
    return found ? found : LANGUAGES;
}

// Global, as a locale is. A catalogue is opened before its first use and never closed, so strings that
// another thread holds stay valid when the language changes.
static MoCatalogue catalogues[LANGUAGE_COUNT];
static bool tried[LANGUAGE_COUNT];
static atomic_int current;

bool language_select(const Language *language, Error *error)
{
    int index = (int)(language - LANGUAGES);
    bool opened = true;
    if (index > 0 && !tried[index]) {
        Path name = path_format("locale/%s/LC_MESSAGES/paper-matinee.mo", language->code);
        tried[index] = true;
        opened = mo_catalogue_open(&catalogues[index], path_shipped(name.text).text, error);
    }
    current = index;
    return opened;
}

const Language *language_current(void)
{
    return &LANGUAGES[current];
}

const char *translation_get(const char *text)
{
    const char *found = mo_catalogue_find(&catalogues[current], text, 0);
    if (found)
        return found;
    const char *sense_end = strchr(text, '\4');
    return sense_end ? sense_end + 1 : text;
}

const char *translation_get_plural(const char *one, const char *many, unsigned long count)
{
    int index = current;
    const char *found = mo_catalogue_find(&catalogues[index], one, LANGUAGES[index].plural_form(count));
    return found ? found : count == 1 ? one : many;
}
