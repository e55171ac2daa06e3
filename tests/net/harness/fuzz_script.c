#include "harness/fuzz_script.h"

#include "base/random.h"
#include "net/keys.h"

#include <sodium.h>
#include <string.h>

enum { STEP_HEAD = 3 };

void fuzz_script_add(FuzzScript *script, int what, const uint8_t *bytes, size_t size)
{
    if (script->size + STEP_HEAD + size > sizeof script->bytes)
        return;
    uint8_t *at = script->bytes + script->size;
    at[0] = (uint8_t)what;
    at[1] = (uint8_t)size;
    at[2] = (uint8_t)(size >> 8);
    if (size > 0)
        memcpy(at + STEP_HEAD, bytes, size);
    script->size += STEP_HEAD + size;
}

bool fuzz_script_next(const uint8_t **input, size_t *size, FuzzStep *step)
{
    if (*size < STEP_HEAD)
        return false;
    const uint8_t *at = *input;
    size_t length = (at[1] | (size_t)at[2] << 8) % (ENCRYPTED_PACKET_CAP + 1);
    *step = (FuzzStep){at[0], at + STEP_HEAD, length < *size - STEP_HEAD ? length : *size - STEP_HEAD};
    *input += STEP_HEAD + step->size;
    *size -= STEP_HEAD + step->size;
    return true;
}

// libsodium passes no context to its source of chance.
static Random *chance(void)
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
    return random_next(chance());
}

static void fixed_bytes(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)fixed_number();
}

void traffic_fix_chance(void)
{
    static randombytes_implementation fixed = {
        .implementation_name = fixed_name, .random = fixed_number, .buf = fixed_bytes};
    randombytes_set_implementation(&fixed);
    crypto_library_init();
    chance()->state = 1;
}
