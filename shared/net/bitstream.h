// Bits in and out of a buffer, lowest first. Errors are sticky, so a message is checked once, at its end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes;
    size_t capacity, size;
    uint64_t pending;
    int pending_bits;
    bool overflowed;
} BitWriter;

typedef struct {
    const uint8_t *bytes;
    size_t size, used;
    uint64_t pending;
    int pending_bits;
    bool failed; // every later read gives 0
} BitReader;

BitWriter writer_on(uint8_t *bytes, size_t capacity);
BitReader reader_on(const uint8_t *bytes, size_t size);
// The size in bytes, or 0 if it did not fit.
size_t writer_finish(BitWriter *out);
// Whether every read was good, and nothing is left.
bool reader_finished(const BitReader *in);

// `count` is at most 32.
void writer_bits(BitWriter *out, uint32_t value, int count);
uint32_t reader_bits(BitReader *in, int count);
// Returns the flag, so that what it announces can follow in an `if`.
bool writer_flag(BitWriter *out, bool flag);
bool reader_flag(BitReader *in);
void writer_bounded(BitWriter *out, int32_t value, int32_t bound);
int32_t reader_bounded(BitReader *in, int32_t bound);

// Short for values of about `usual_bits`, and never over 44 bits (an Exp-Golomb code with an escape).
void writer_varint(BitWriter *out, uint32_t value, int usual_bits);
uint32_t reader_varint(BitReader *in, int usual_bits);
void writer_signed(BitWriter *out, int32_t value, int usual_bits);
int32_t reader_signed(BitReader *in, int usual_bits);

void writer_hash(BitWriter *out, uint64_t hash);
uint64_t reader_hash(BitReader *in);
void writer_bytes(BitWriter *out, const uint8_t *bytes, size_t size);
void reader_bytes(BitReader *in, uint8_t *bytes, size_t size);
void writer_text(BitWriter *out, const char *text);
// Refuses what display_name_is_valid does, and what is too long.
void reader_text(BitReader *in, char *text, size_t size);
// The same for text that is only shown: a line separator or a bidirectional override becomes a space.
void reader_label(BitReader *in, char *text, size_t size);
// A struct made of 32-bit members alone.
void writer_words(BitWriter *out, const void *words, size_t size);
void reader_words(BitReader *in, void *words, size_t size);

// 0, -1, 1, -2 ... as 0, 1, 2, 3 ...
static inline uint32_t zigzag(int32_t value)
{
    return ((uint32_t)value << 1) ^ (value < 0 ? UINT32_MAX : 0);
}

static inline int32_t unzigzag(uint32_t code)
{
    return (int32_t)((code >> 1) ^ (0U - (code & 1)));
}
