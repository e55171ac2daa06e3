// Text that grows, and always ends in a NUL. It starts as all zeros, and its owner frees `bytes`.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes; // NULL until something is added
    size_t size, capacity;
    bool failed; // memory ran out, and nothing more is added
} TextBuffer;

void text_buffer_add_bytes(TextBuffer *buffer, const char *bytes, size_t size);
void text_buffer_add(TextBuffer *buffer, const char *text);
