#include "net/bundle.h"

#include <stdlib.h>
#include <zstd.h>

Bundle bundle_pack(const Blob *source)
{
    size_t bound = ZSTD_compressBound(source->size);
    size_t capacity = bound < BUNDLE_LIMIT ? bound : BUNDLE_LIMIT;
    uint8_t *bytes = source->size <= UNPACKED_LIMIT ? malloc(capacity) : NULL;
    size_t size = bytes ? ZSTD_compress(bytes, capacity, source->bytes, source->size, 1) : 0;
    uint8_t *fitted = size > 0 && !ZSTD_isError(size) ? realloc(bytes, size) : NULL;
    if (fitted)
        return (Bundle){.bytes = fitted, .size = size};
    free(bytes);
    return (Bundle){0};
}

bool bundle_unpack(const Bundle *bundle, Blob *source)
{
    // What stands for "unknown" and "not a frame" is past the limit too.
    unsigned long long size = ZSTD_getFrameContentSize(bundle->bytes, bundle->size);
    *source = (Blob){0};
    if (size > UNPACKED_LIMIT)
        return false;
    *source = (Blob){calloc((size_t)size + 1, 1), (size_t)size};
    return source->bytes && ZSTD_decompress(source->bytes, source->size, bundle->bytes, bundle->size) == size;
}

void bundle_free(Bundle *bundle)
{
    free(bundle->bytes);
    *bundle = (Bundle){0};
}

void fetch_write(Packet *packet, int32_t act)
{
    Writer out = packet_begin(packet, CLIENT_FETCH);
    writer_below(&out, act, FETCH_DONE + 1);
    packet_end(packet, &out);
}

bool fetch_read(Reader *in, int32_t *act)
{
    *act = reader_below(in, FETCH_DONE + 1);
    return reader_finished(in);
}

static size_t next_piece_size(const Bundle *bundle)
{
    size_t left = bundle->size - bundle->filled;
    return left < PIECE_SIZE ? left : PIECE_SIZE;
}

void piece_write(Packet *packet, Bundle *bundle)
{
    Writer out = packet_begin(packet, SERVER_PIECE);
    if (bundle->filled == 0)
        writer_below(&out, (int32_t)bundle->size - 1, BUNDLE_LIMIT);
    size_t size = next_piece_size(bundle);
    writer_bytes(&out, bundle->bytes + bundle->filled, size);
    bundle->filled += size;
    packet_end(packet, &out);
}

bool piece_read(Reader *in, Bundle *bundle)
{
    if (!bundle->bytes) {
        bundle->size = (size_t)reader_below(in, BUNDLE_LIMIT) + 1;
        bundle->bytes = malloc(bundle->size);
        if (!bundle->bytes)
            return false;
    }
    size_t size = next_piece_size(bundle);
    reader_bytes(in, bundle->bytes + bundle->filled, size);
    bundle->filled += size;
    return reader_finished(in);
}
