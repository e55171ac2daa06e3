#include "content/tiled/text_buffer.h"

#include <stdlib.h>
#include <string.h>

void text_buffer_add_bytes(TextBuffer *buffer, const char *bytes, size_t size)
{
    if (buffer->size + size >= buffer->capacity && !buffer->failed) {
        size_t capacity = 2 * (buffer->size + size) + 64;
        char *grown = realloc(buffer->bytes, capacity);
        buffer->failed = !grown;
        buffer->bytes = grown ? grown : buffer->bytes;
        buffer->capacity = grown ? capacity : buffer->capacity;
    }
    if (buffer->failed)
        return;
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void text_buffer_add(TextBuffer *buffer, const char *text)
{
    text_buffer_add_bytes(buffer, text, strlen(text));
}
