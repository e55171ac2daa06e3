#include "base/memory_stream.h"

FILE *memory_stream_open(Blob *into)
{
    *into = (Blob){0};
    return open_memstream(&into->bytes, &into->size);
}

bool memory_stream_close(FILE *stream, Blob *into)
{
    if (!stream)
        return false;
    bool printed = !ferror(stream);
    return fclose(stream) == 0 && printed && into->bytes;
}
