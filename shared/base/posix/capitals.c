#include "base/capitals.h"

#include <locale.h>
#include <wctype.h>

Capitals *capitals_load(void)
{
    return (Capitals *)newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

void capitals_free(Capitals *capitals)
{
    if (capitals)
        freelocale((locale_t)capitals);
}

uint32_t capitals_of(Capitals *capitals, uint32_t letter)
{
    return capitals ? towupper_l(letter, (locale_t)capitals) : towupper(letter);
}
