#include "base/phrasebook.h"

#include <string.h>

#define MAGIC 0x950412DEU

enum { SIZE_LIMIT = 16 << 20, HEADER_SIZE = 20, COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16 };
// A table's row is a string's length and then its place.
enum { ROW_SIZE = 8 };

static uint32_t number_at(const Phrasebook *book, size_t place)
{
    const uint8_t *at = (const uint8_t *)book->file.bytes + place;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static size_t length_of(const Phrasebook *book, uint32_t table, size_t row)
{
    return number_at(book, table + row * ROW_SIZE);
}

static size_t place_of(const Phrasebook *book, uint32_t table, size_t row)
{
    return number_at(book, table + row * ROW_SIZE + ROW_SIZE / 2);
}

static bool table_is_sound(const Phrasebook *book, uint32_t table)
{
    if (table + (uint64_t)book->count * ROW_SIZE > book->file.size)
        return false;
    for (size_t row = 0; row < book->count; row++) {
        uint64_t end = (uint64_t)place_of(book, table, row) + length_of(book, table, row);
        if (end >= book->file.size || book->file.bytes[end] != '\0')
            return false;
    }
    return true;
}

bool phrasebook_open(Phrasebook *book, const char *path, Error *error)
{
    *book = (Phrasebook){0};
    if (!file_read(path, SIZE_LIMIT, &book->file, error))
        return false;
    if (book->file.size >= HEADER_SIZE && number_at(book, 0) == MAGIC) {
        book->count = number_at(book, COUNT_AT);
        book->originals = number_at(book, ORIGINALS_AT);
        book->translations = number_at(book, TRANSLATIONS_AT);
        if (table_is_sound(book, book->originals) && table_is_sound(book, book->translations))
            return true;
    }
    phrasebook_close(book);
    return error_set(error, "%s: damaged, or not a little-endian gettext catalogue", path);
}

void phrasebook_close(Phrasebook *book)
{
    blob_free(&book->file);
    *book = (Phrasebook){0};
}

// The forms follow one another, with a NUL after each.
static const char *form_of(const Phrasebook *book, size_t row, int form)
{
    const char *text = book->file.bytes + place_of(book, book->translations, row);
    const char *end = text + length_of(book, book->translations, row);
    for (; form > 0 && text < end; form--)
        text += strlen(text) + 1;
    return text < end ? text : NULL;
}

const char *phrasebook_find(const Phrasebook *book, const char *original, int form)
{
    // The originals are sorted. The empty one stands for the catalogue's header.
    for (size_t low = 0, high = original[0] ? book->count : 0; low < high;) {
        size_t row = (low + high) / 2;
        int order = strcmp(original, book->file.bytes + place_of(book, book->originals, row));
        if (order == 0)
            return form_of(book, row, form);
        if (order < 0)
            high = row;
        else
            low = row + 1;
    }
    return NULL;
}
