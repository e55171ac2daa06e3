#include "net/stage_transfer.h"

#include <stdlib.h>
#include <zstd.h>

CompressedStage compressed_stage_create(const Blob *source)
{
    size_t bound = ZSTD_compressBound(source->size);
    size_t capacity = bound < COMPRESSED_STAGE_LIMIT ? bound : COMPRESSED_STAGE_LIMIT;
    uint8_t *bytes = source->size <= STAGE_SOURCE_LIMIT ? malloc(capacity) : NULL;
    size_t size = bytes ? ZSTD_compress(bytes, capacity, source->bytes, source->size, 1) : 0;
    uint8_t *fitted = size > 0 && !ZSTD_isError(size) ? realloc(bytes, size) : NULL;
    if (fitted)
        return (CompressedStage){.bytes = fitted, .size = size};
    free(bytes);
    return (CompressedStage){0};
}

size_t compressed_stage_source_size(const CompressedStage *compressed)
{
    unsigned long long size = ZSTD_getFrameContentSize(compressed->bytes, compressed->size);
    if (size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR)
        return SIZE_MAX;
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

bool compressed_stage_decompress(const CompressedStage *compressed, Blob *source)
{
    size_t size = compressed_stage_source_size(compressed);
    *source = (Blob){0};
    if (size > STAGE_SOURCE_LIMIT)
        return false;
    *source = (Blob){calloc(size + 1, 1), size};
    return source->bytes &&
           ZSTD_decompress(source->bytes, source->size, compressed->bytes, compressed->size) == size;
}

void compressed_stage_free(CompressedStage *compressed)
{
    free(compressed->bytes);
    *compressed = (CompressedStage){0};
}

void fetch_write(Packet *packet, int32_t match_tag, int32_t act)
{
    BitWriter out = packet_begin(packet, CLIENT_FETCH);
    writer_bounded(&out, match_tag, MATCH_TAG_BOUND);
    writer_bounded(&out, act, FETCH_DONE + 1);
    packet_end(packet, &out);
}

bool fetch_read(BitReader *in, int32_t *match_tag, int32_t *act)
{
    *match_tag = reader_bounded(in, MATCH_TAG_BOUND);
    *act = reader_bounded(in, FETCH_DONE + 1);
    return reader_finished(in);
}

static size_t next_piece_size(const CompressedStage *compressed)
{
    size_t left = compressed->size - compressed->transferred;
    return left < PIECE_SIZE ? left : PIECE_SIZE;
}

void piece_write_bytes(BitWriter *out, CompressedStage *compressed)
{
    size_t size = next_piece_size(compressed);
    writer_bytes(out, compressed->bytes + compressed->transferred, size);
    compressed->transferred += size;
}

void piece_write(Packet *packet, CompressedStage *compressed)
{
    BitWriter out = packet_begin(packet, SERVER_PIECE);
    if (compressed->transferred == 0)
        writer_bounded(&out, (int32_t)compressed->size - 1, COMPRESSED_STAGE_LIMIT);
    piece_write_bytes(&out, compressed);
    packet_end(packet, &out);
}

bool piece_read(BitReader *in, CompressedStage *compressed)
{
    if (!compressed->bytes) {
        compressed->size = (size_t)reader_bounded(in, COMPRESSED_STAGE_LIMIT) + 1;
        compressed->bytes = malloc(compressed->size);
        if (!compressed->bytes)
            return false;
    }
    size_t size = next_piece_size(compressed);
    reader_bytes(in, compressed->bytes + compressed->transferred, size);
    compressed->transferred += size;
    return reader_finished(in);
}
