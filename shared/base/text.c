#include "base/text.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *text_copy(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

// Not tolower, which depends on the locale.
static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_equals_any_case(const char *text, size_t length, const char *word)
{
    if (strlen(word) != length)
        return false;
    for (size_t at = 0; at < length; at++)
        if (lower_case(text[at]) != lower_case(word[at]))
            return false;
    return true;
}

// Returns the length of the UTF-8 sequence, or 0 unless it is the shortest encoding of a character.
static size_t decode_utf8(const char *text, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return 0;
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    *character &= 0x7FU >> length;
    for (size_t at = 1; at < length; at++) {
        if ((bytes[at] & 0xC0) != 0x80)
            return 0;
        *character = *character << 6 | (bytes[at] & 0x3FU);
    }
    bool surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < SMALLEST[length] || *character > 0x10FFFF || surrogate ? 0 : length;
}

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

// Line and paragraph separators, and the embeddings, overrides and isolates of bidirectional text.
static bool rearranges_line(uint32_t character)
{
    return (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

size_t text_printable_length(const char *text)
{
    uint32_t character;
    size_t length = decode_utf8(text, &character);
    return is_control(character) ? 0 : length;
}

bool text_is_printable(const char *text)
{
    for (size_t length; (length = text_printable_length(text)) > 0;)
        text += length;
    return *text == '\0';
}

void text_fit_line(char *fitted, size_t size, int32_t character_limit, const char *text)
{
    size_t used = 0;
    for (int32_t count = 0; *text && count < character_limit; count++) {
        uint32_t character;
        size_t length = decode_utf8(text, &character);
        bool replaced = length == 0 || is_control(character) || rearranges_line(character);
        size_t width = replaced ? 1 : length;
        if (used + width >= size)
            break;
        memmove(fitted + used, replaced ? " " : text, width);
        text += length > 0 ? length : 1;
        used += width;
    }
    fitted[used] = '\0';
}

EscapedText text_escape(const char *text)
{
    EscapedText escaped;
    size_t used = 0;
    while (*text) {
        uint32_t character;
        size_t length = decode_utf8(text, &character);
        bool escapes = length == 0 || is_control(character) || rearranges_line(character);
        size_t width = escapes ? strlen("\\xNN") : length;
        if (used + width >= sizeof escaped.text)
            break;
        if (escapes)
            snprintf(escaped.text + used, width + 1, "\\x%02X", (unsigned char)*text);
        else
            memcpy(escaped.text + used, text, length);
        text += escapes ? 1 : length;
        used += width;
    }
    escaped.text[used] = '\0';
    return escaped;
}

void text_make_safe_for_file_name(const char *name, char *safe)
{
    for (size_t length; (length = text_printable_length(name)) > 0; name += length) {
        char character[5] = "";
        memcpy(character, name, length);
        bool letter = (*name | 0x20) >= 'a' && (*name | 0x20) <= 'z';
        bool kept = length > 1 ? strcmp(text_escape(character).text, character) == 0
                               : letter || (*name >= '0' && *name <= '9') || *name == '-';
        memcpy(safe, kept ? name : "_", kept ? length : 1);
        safe += kept ? length : 1;
    }
    *safe = '\0';
}
