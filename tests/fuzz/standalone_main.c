// Runs a target without libFuzzer: each seed whole, and then cut short or with a few bytes changed.
#include "fuzz.h"

#include "base/files.h"
#include "base/random.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SEED_CAP = 1024, ROUNDS = 300, MOST_CHANGES = 4 };

struct Seeds {
    Blob inputs[SEED_CAP];
    int32_t count;
};

void seeds_add(Seeds *seeds, const void *bytes, size_t size)
{
    assert(seeds->count < SEED_CAP && size > 0);
    bool copied = blob_copy(bytes, size, &seeds->inputs[seeds->count++], &(Error){""});
    assert(copied);
}

// The copy is of just its own size, so that a sanitizer sees a read past its end.
static void try_damaged(const Blob *seed, Random *random)
{
    int32_t size = (int32_t)seed->size;
    if (random_chance(random, 200))
        size = random_between(random, 1, size);
    uint8_t *bytes = malloc((size_t)size);
    assert(bytes);
    memcpy(bytes, seed->bytes, (size_t)size);
    for (int32_t changes = random_below(random, MOST_CHANGES + 1); changes > 0; changes--)
        bytes[random_below(random, size)] ^= (uint8_t)(1 << random_below(random, 8));
    fuzz_one(bytes, (size_t)size);
    free(bytes);
}

int main(void)
{
    static Seeds seeds;
    fuzz_prepare(&seeds);
    assert(seeds.count > 0);
    for (int32_t i = 0; i < seeds.count; i++)
        fuzz_one((const uint8_t *)seeds.inputs[i].bytes, seeds.inputs[i].size);
    Random random = {1};
    for (int32_t round = 0; round < ROUNDS; round++)
        try_damaged(&seeds.inputs[round % seeds.count], &random);
    return 0;
}
