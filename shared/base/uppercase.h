// Capital letters in any alphabet, whichever locale the player has.
#pragma once

#include <stdint.h>

typedef struct UppercaseTable UppercaseTable;

// NULL if the system has no such table. The other two take NULL, and then know only A to Z.
UppercaseTable *uppercase_table_load(void);
void uppercase_table_free(UppercaseTable *capitals);
uint32_t uppercase_letter(UppercaseTable *capitals, uint32_t letter);
