#include "net/bitstream.h"

#include "net/display_name.h"

#include <assert.h>
#include <string.h>

enum { ESCAPE_ZEROS = 12 };

static int bit_length(uint32_t value)
{
    return value ? 32 - __builtin_clz(value) : 0;
}

static uint64_t low_bits(uint64_t value, int count)
{
    return value & ((UINT64_C(1) << count) - 1);
}

BitWriter writer_on(uint8_t *bytes, size_t capacity)
{
    return (BitWriter){.bytes = bytes, .capacity = capacity};
}

BitReader reader_on(const uint8_t *bytes, size_t size)
{
    return (BitReader){.bytes = bytes, .size = size};
}

size_t writer_finish(BitWriter *out)
{
    if (out->pending_bits > 0)
        writer_bits(out, 0, 8 - out->pending_bits);
    return out->overflowed ? 0 : out->size;
}

bool reader_finished(const BitReader *in)
{
    return !in->failed && in->used == in->size && in->pending == 0;
}

void writer_bits(BitWriter *out, uint32_t value, int count)
{
    out->pending |= low_bits(value, count) << out->pending_bits;
    for (out->pending_bits += count; out->pending_bits >= 8; out->pending_bits -= 8) {
        if (out->size < out->capacity)
            out->bytes[out->size++] = (uint8_t)out->pending;
        else
            out->overflowed = true;
        out->pending >>= 8;
    }
}

uint32_t reader_bits(BitReader *in, int count)
{
    for (; in->pending_bits < count && in->used < in->size; in->pending_bits += 8)
        in->pending |= (uint64_t)in->bytes[in->used++] << in->pending_bits;
    in->failed |= in->pending_bits < count;
    if (in->failed)
        return 0;
    uint32_t value = (uint32_t)low_bits(in->pending, count);
    in->pending >>= count;
    in->pending_bits -= count;
    return value;
}

bool writer_flag(BitWriter *out, bool flag)
{
    writer_bits(out, flag, 1);
    return flag;
}

bool reader_flag(BitReader *in)
{
    return reader_bits(in, 1) != 0;
}

void writer_bounded(BitWriter *out, int32_t value, int32_t bound)
{
    assert(value >= 0 && value < bound);
    writer_bits(out, (uint32_t)value, bit_length((uint32_t)bound - 1));
}

int32_t reader_bounded(BitReader *in, int32_t bound)
{
    uint32_t value = reader_bits(in, bit_length((uint32_t)bound - 1));
    in->failed |= value >= (uint32_t)bound;
    return in->failed ? 0 : (int32_t)value;
}

void writer_varint(BitWriter *out, uint32_t value, int usual_bits)
{
    uint32_t high = value >> usual_bits;
    if (high >= (1U << ESCAPE_ZEROS) - 1) {
        writer_bits(out, 0, ESCAPE_ZEROS);
        writer_bits(out, value, 32);
        return;
    }
    int zeros = bit_length((high + 1) >> 1);
    writer_bits(out, 1U << zeros, zeros + 1);
    writer_bits(out, high + 1, zeros);
    writer_bits(out, value, usual_bits);
}

uint32_t reader_varint(BitReader *in, int usual_bits)
{
    int zeros = 0;
    while (zeros < ESCAPE_ZEROS && !reader_flag(in))
        zeros++;
    if (zeros == ESCAPE_ZEROS)
        return reader_bits(in, 32);
    uint32_t high = ((1U << zeros) | reader_bits(in, zeros)) - 1;
    return high << usual_bits | reader_bits(in, usual_bits);
}

void writer_signed(BitWriter *out, int32_t value, int usual_bits)
{
    writer_varint(out, zigzag(value), usual_bits);
}

int32_t reader_signed(BitReader *in, int usual_bits)
{
    return unzigzag(reader_varint(in, usual_bits));
}

void writer_hash(BitWriter *out, uint64_t hash)
{
    writer_bits(out, (uint32_t)hash, 32);
    writer_bits(out, (uint32_t)(hash >> 32), 32);
}

uint64_t reader_hash(BitReader *in)
{
    uint64_t low = reader_bits(in, 32);
    return low | (uint64_t)reader_bits(in, 32) << 32;
}

void writer_bytes(BitWriter *out, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        writer_bits(out, bytes[i], 8);
}

void reader_bytes(BitReader *in, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)reader_bits(in, 8);
}

void writer_text(BitWriter *out, const char *text)
{
    do
        writer_bits(out, (uint8_t)*text, 8);
    while (*text++);
}

void reader_text(BitReader *in, char *text, size_t size)
{
    memset(text, 0, size);
    size_t length = 0;
    for (uint32_t byte = reader_bits(in, 8); byte != 0; byte = reader_bits(in, 8)) {
        in->failed |= length + 1 == size;
        if (!in->failed)
            text[length++] = (char)byte;
    }
    in->failed |= !display_name_is_valid(text);
    if (in->failed)
        text[0] = '\0';
}

void reader_label(BitReader *in, char *text, size_t size)
{
    reader_text(in, text, size);
    text_fit_line(text, size, INT32_MAX, text);
}

void writer_words(BitWriter *out, const void *words, size_t size)
{
    for (size_t i = 0; i < size / sizeof(int32_t); i++)
        writer_signed(out, ((const int32_t *)words)[i], 0);
}

void reader_words(BitReader *in, void *words, size_t size)
{
    for (size_t i = 0; i < size / sizeof(int32_t); i++)
        ((int32_t *)words)[i] = reader_signed(in, 0);
}
