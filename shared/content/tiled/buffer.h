// Text that grows, and always ends in a NUL. It starts as all zeros, and its owner frees `bytes`.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes; // NULL until something is added
    size_t size, room;
    bool failed; // memory ran out, and nothing more is added
} TextBuffer;

void buffer_add(TextBuffer *buffer, const char *bytes, size_t size);
void buffer_add_text(TextBuffer *buffer, const char *text);
