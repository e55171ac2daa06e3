#include "base/uppercase.h"

#include <locale.h>
#include <wctype.h>

UppercaseTable *uppercase_table_load(void)
{
    return (UppercaseTable *)newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

void uppercase_table_free(UppercaseTable *capitals)
{
    if (capitals)
        freelocale((locale_t)capitals);
}

uint32_t uppercase_letter(UppercaseTable *capitals, uint32_t letter)
{
    return capitals ? towupper_l(letter, (locale_t)capitals) : towupper(letter);
}
