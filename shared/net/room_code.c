#include "net/room_code.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

// No vowels, so that it spells nothing, and no characters that look alike.
static const char *code_alphabet(size_t index)
{
    return index % 4 == 3 ? "-" : index % 4 == 1 ? "23456789" : "BCDFGHJKLMNPQRSTVWXZ";
}

RoomCode room_code_make(void)
{
    RoomCode code = {""};
    for (size_t index = 0; index + 1 < sizeof code.text; index++) {
        const char *alphabet = code_alphabet(index);
        code.text[index] = alphabet[randombytes_uniform((uint32_t)strlen(alphabet))];
    }
    return code;
}

bool room_code_parse(const char *text, RoomCode *code)
{
    RoomCode read = {"...-...-..."};
    for (size_t index = 0; index + 1 < sizeof read.text; index++) {
        if (read.text[index] == '-')
            continue;
        text += strspn(text, "- ");
        read.text[index] = (char)toupper((unsigned char)*text);
        if (!*text++ || !strchr(code_alphabet(index), read.text[index]))
            return false;
    }
    if (text[strspn(text, " ")])
        return false;
    *code = read;
    return true;
}
