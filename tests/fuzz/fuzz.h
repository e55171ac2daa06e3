// What each NAME_fuzz.c defines. With -DMATINEE_FUZZ=ON it becomes a libFuzzer program (`./run fuzz`); in any
// other build, a quick test that damages its seeds at random.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Seeds Seeds;

// Copies one well-formed input.
void seeds_add(Seeds *seeds, const void *bytes, size_t size);

// Called once, first. It makes its seeds with the real writers, and may load what fuzz_one needs into
// statics.
void fuzz_prepare(Seeds *seeds);
// Reads one input, and asserts whatever must hold if it was accepted. The same bytes must do the same again.
void fuzz_one(const uint8_t *bytes, size_t size);
