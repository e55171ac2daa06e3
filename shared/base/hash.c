#include "base/hash.h"

#include <assert.h>
#include <string.h>

static uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

uint64_t hash_number(uint64_t hash, int32_t number)
{
    for (int shift = 0; shift < 32; shift += 8)
        hash = hash_byte(hash, (uint8_t)((uint32_t)number >> shift));
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_byte(hash, (uint8_t)*text);
    return hash_byte(hash, 0);
}

uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    assert(size % sizeof(int32_t) == 0);
    for (size_t at = 0; at < size; at += sizeof(int32_t)) {
        int32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = hash_number(hash, word);
    }
    return hash;
}
