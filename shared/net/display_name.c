#include "net/display_name.h"

#include <stdint.h>

// Returns -1 for anything but the shortest spelling of a character.
static int32_t next_character(const unsigned char **text)
{
    static const int32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    int32_t lead = *(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead >= 0xF8)
        return -1;
    int followers = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t character = lead & (0x3F >> followers);
    for (int i = 0; i < followers; i++) {
        if ((**text & 0xC0) != 0x80)
            return -1;
        character = character << 6 | (*(*text)++ & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < LEAST[followers] || character > 0x10FFFF || surrogate ? -1 : character;
}

bool display_name_is_valid(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int32_t character = next_character(&at);
        if (character < ' ' || (character >= 0x7F && character < 0xA0))
            return false;
    }
    return true;
}
