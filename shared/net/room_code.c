#include "net/room_code.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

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
