#include "net/request.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

const char *const ROLE_NAMES[ROLE_COUNT] = {"hero", "understudy", "audience"};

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

bool label_is_clean(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int32_t character = next_character(&at);
        if (character < ' ' || (character >= 0x7F && character < 0xA0))
            return false;
    }
    return true;
}

// No vowels, so that it spells nothing, and no characters that look alike.
static const char *code_alphabet(size_t place)
{
    return place % 4 == 3 ? "-" : place % 4 == 1 ? "23456789" : "BCDFGHJKLMNPQRSTVWXZ";
}

RoomCode room_code_make(void)
{
    RoomCode code = {""};
    for (size_t place = 0; place + 1 < sizeof code.text; place++) {
        const char *alphabet = code_alphabet(place);
        code.text[place] = alphabet[randombytes_uniform((uint32_t)strlen(alphabet))];
    }
    return code;
}

bool room_code_parse(const char *text, RoomCode *code)
{
    RoomCode read = {"...-...-..."};
    for (size_t place = 0; place + 1 < sizeof read.text; place++) {
        if (read.text[place] == '-')
            continue;
        text += strspn(text, "- ");
        read.text[place] = (char)toupper((unsigned char)*text);
        if (!*text++ || !strchr(code_alphabet(place), read.text[place]))
            return false;
    }
    if (text[strspn(text, " ")])
        return false;
    *code = read;
    return true;
}
