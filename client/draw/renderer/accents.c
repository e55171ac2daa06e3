#include "draw/renderer/accents.h"

enum { FIRST = 0xC0, SMALL = 0x20, SHARP_S = 0xDF, LAST = 0xFF };
enum { GRAVE = 0x2CB, ACUTE = 0xB4, CIRCUMFLEX = 0x2C6, TILDE = 0x2DC, DIAERESIS = 0xA8, CEDILLA = 0xB8 };

#define RISE_EMS 0.19F

Capital accents_build(uint32_t letter)
{
    // Latin-1's capitals from À on. Its small letters follow in the same order.
    static const char PLAIN[] = "AAAAA  CEEEEIIII NOOOOO  UUUUY  ";
    static const char MARKS[] = "`'^~:  ,`'^:`'^: ~`'^~:  `'^:'  ";
    static const uint32_t ACCENTS[] = {
        ['`'] = GRAVE, ['\''] = ACUTE, ['^'] = CIRCUMFLEX, ['~'] = TILDE, [':'] = DIAERESIS, [','] = CEDILLA};
    if (letter == SHARP_S)
        return (Capital){'S', .times = 2};
    uint32_t index = (letter - FIRST) % SMALL;
    if (letter < FIRST || letter > LAST || PLAIN[index] == ' ')
        return (Capital){letter, .times = 1};
    uint32_t accent = ACCENTS[(int)MARKS[index]];
    return (Capital){(uint32_t)PLAIN[index], accent, accent == CEDILLA ? 0 : RISE_EMS, 1};
}
