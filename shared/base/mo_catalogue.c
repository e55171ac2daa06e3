#include "base/mo_catalogue.h"

#include <string.h>

#define MAGIC 0x950412DEU

enum { SIZE_LIMIT = 16 << 20, HEADER_SIZE = 20, COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16 };
// A table's row is a string's length and then its place.
enum { ROW_SIZE = 8 };

static uint32_t number_at(const MoCatalogue *catalogue, size_t place)
{
    const uint8_t *at = (const uint8_t *)catalogue->file.bytes + place;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static size_t length_of(const MoCatalogue *catalogue, uint32_t table, size_t row)
{
    return number_at(catalogue, table + row * ROW_SIZE);
}

static size_t place_of(const MoCatalogue *catalogue, uint32_t table, size_t row)
{
    return number_at(catalogue, table + row * ROW_SIZE + ROW_SIZE / 2);
}

static bool table_is_sound(const MoCatalogue *catalogue, uint32_t table)
{
    if (table + (uint64_t)catalogue->count * ROW_SIZE > catalogue->file.size)
        return false;
    for (size_t row = 0; row < catalogue->count; row++) {
        uint64_t end = (uint64_t)place_of(catalogue, table, row) + length_of(catalogue, table, row);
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
        if (table_is_sound(catalogue, catalogue->originals) &&
            table_is_sound(catalogue, catalogue->translations))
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
    const char *text = catalogue->file.bytes + place_of(catalogue, catalogue->translations, row);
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
        int order = strcmp(original, catalogue->file.bytes + place_of(catalogue, catalogue->originals, row));
        if (order == 0)
            return form_of(catalogue, row, form);
        if (order < 0)
            high = row;
        else
            low = row + 1;
    }
    return NULL;
}
