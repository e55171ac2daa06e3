#include "replay/track.h"

#include "net/bitstream.h"

#include <string.h>

// After its first value, a column holds nothing, its differences, or the differences of those.
typedef enum { COLUMN_CONSTANT, COLUMN_STEPS, COLUMN_BENDS, COLUMN_KIND_COUNT } ColumnKind;

// Whole bytes, seven bits in each, since zstd finds nothing in a bit stream.
static void put_number(BitWriter *out, uint32_t number)
{
    for (; number >= 0x80; number >>= 7)
        writer_bits(out, number | 0x80, 8);
    writer_bits(out, number, 8);
}

static uint32_t get_number(BitReader *in)
{
    uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint32_t byte = reader_bits(in, 8);
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            break;
    }
    return number;
}

// Leaves the first `kept` values alone. Returns how many of the rest are not 0.
static int32_t differentiate(uint32_t *column, int32_t count, int32_t kept)
{
    int32_t changes = 0;
    for (int32_t i = count - 1; i >= kept; i--) {
        column[i] -= column[i - 1];
        changes += column[i] != 0;
    }
    return changes;
}

static void integrate(uint32_t *column, int32_t count, int32_t kept)
{
    for (int32_t i = kept; i < count; i++)
        column[i] += column[i - 1];
}

static void pack_column(BitWriter *out, uint32_t *column, int32_t count)
{
    put_number(out, zigzag((int32_t)column[0]));
    int32_t steps = differentiate(column, count, 1);
    if (steps == 0) {
        put_number(out, COLUMN_CONSTANT);
        return;
    }
    bool bends = differentiate(column, count, 2) < steps;
    if (!bends)
        integrate(column, count, 2);
    put_number(out, bends ? COLUMN_BENDS : COLUMN_STEPS);
    for (int32_t i = 1; i < count; i++) {
        int32_t first = i;
        while (i < count && column[i] == 0)
            i++;
        put_number(out, (uint32_t)(i - first));
        if (i < count)
            put_number(out, zigzag((int32_t)column[i]));
    }
}

static bool unpack_column(BitReader *in, uint32_t *column, int32_t count)
{
    memset(column, 0, (size_t)count * sizeof *column);
    column[0] = (uint32_t)unzigzag(get_number(in));
    uint32_t kind = get_number(in);
    for (int32_t i = 1; kind != COLUMN_CONSTANT && i < count; i++) {
        uint32_t zeros = get_number(in);
        if (zeros > (uint32_t)(count - i))
            return false;
        i += (int32_t)zeros;
        if (i < count)
            column[i] = (uint32_t)unzigzag(get_number(in));
    }
    if (kind == COLUMN_BENDS)
        integrate(column, count, 2);
    integrate(column, count, 1);
    return kind < COLUMN_KIND_COUNT && !in->failed;
}

size_t track_pack(const TrackBlock *block, uint8_t *bytes)
{
    BitWriter out = writer_on(bytes, TRACK_BLOCK_BYTES);
    put_number(&out, (uint32_t)block->count);
    for (int32_t word = 0; word < TABLEAU_WORDS; word++) {
        uint32_t column[TRACK_BLOCK_FRAMES] = {0};
        for (int32_t i = 0; i < block->count; i++)
            column[i] = (uint32_t)tableau_read_words(&block->frames[i])[word];
        pack_column(&out, column, block->count);
    }
    return writer_finish(&out);
}

bool track_unpack(const uint8_t *bytes, size_t size, const int32_t *words, int32_t column_count,
                  TrackBlock *block)
{
    BitReader in = reader_on(bytes, size);
    uint32_t count = get_number(&in);
    if (count == 0 || count > TRACK_BLOCK_FRAMES)
        return false;
    block->count = (int32_t)count;
    memset(block->frames, 0, count * sizeof *block->frames);
    for (int32_t stored = 0; stored < column_count; stored++) {
        uint32_t column[TRACK_BLOCK_FRAMES];
        if (!unpack_column(&in, column, block->count))
            return false;
        for (int32_t i = 0; words[stored] >= 0 && i < block->count; i++)
            tableau_words(&block->frames[i])[words[stored]] = (int32_t)column[i];
    }
    return reader_finished(&in);
}
