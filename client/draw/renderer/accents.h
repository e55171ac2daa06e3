// The labels' face has no accented capitals, so they are built from a plain one and an accent.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t letter;
    uint32_t accent; // a spacing accent, made for small letters; 0 for none
    float rise_ems;  // how far to lift it
    int times;       // ß is SS
} Capital;

// A letter that needs no building comes back as it is.
Capital accents_build(uint32_t letter);
