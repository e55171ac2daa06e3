#include "harness/fuzz_script.h"

#include "base/random.h"
#include "net/server_key.h"

#include <sodium.h>
#include <string.h>

enum { STEP_HEADER_SIZE = 3 };

void fuzz_script_add(FuzzScript *script, int what, const uint8_t *bytes, size_t size)
{
    if (script->size + STEP_HEADER_SIZE + size > sizeof script->bytes)
        return;
    uint8_t *at = script->bytes + script->size;
    at[0] = (uint8_t)what;
    at[1] = (uint8_t)size;
    at[2] = (uint8_t)(size >> 8);
    if (size > 0)
        memcpy(at + STEP_HEADER_SIZE, bytes, size);
    script->size += STEP_HEADER_SIZE + size;
}

bool fuzz_script_next(const uint8_t **input, size_t *size, FuzzStep *step)
{
    if (*size < STEP_HEADER_SIZE)
        return false;
    const uint8_t *at = *input;
    size_t length = (at[1] | (size_t)at[2] << 8) % (ENCRYPTED_PACKET_CAP + 1);
    *step = (FuzzStep){at[0], at + STEP_HEADER_SIZE,
                       length < *size - STEP_HEADER_SIZE ? length : *size - STEP_HEADER_SIZE};
    *input += STEP_HEADER_SIZE + step->size;
    *size -= STEP_HEADER_SIZE + step->size;
    return true;
}

// libsodium passes no context to its random source.
static Random *fixed_random(void)
{
    static Random random;
    return &random;
}

static const char *fixed_name(void)
{
    return "fixed";
}

static uint32_t fixed_number(void)
{
    return random_next(fixed_random());
}

static void fixed_bytes(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)fixed_number();
}

void fuzz_fix_crypto_random(void)
{
    static randombytes_implementation fixed = {
        .implementation_name = fixed_name, .random = fixed_number, .buf = fixed_bytes};
    randombytes_set_implementation(&fixed);
    crypto_library_init();
    fixed_random()->state = 1;
}
