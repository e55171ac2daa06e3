#include "content/tiled/buffer.h"

#include <stdlib.h>
#include <string.h>

void buffer_add(TextBuffer *buffer, const char *bytes, size_t size)
{
    if (buffer->size + size >= buffer->room && !buffer->failed) {
        size_t room = 2 * (buffer->size + size) + 64;
        char *grown = realloc(buffer->bytes, room);
        buffer->failed = !grown;
        buffer->bytes = grown ? grown : buffer->bytes;
        buffer->room = grown ? room : buffer->room;
    }
    if (buffer->failed)
        return;
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_add_text(TextBuffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}
