// A priority queue: a binary heap that grows.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t priority; // the least comes first
    int32_t value;
} HeapEntry;

// All zeros is empty.
typedef struct {
    HeapEntry *entries; // entries[0] is the first
    int32_t count, capacity;
} Heap;

// False if memory ran out.
bool heap_push(Heap *heap, HeapEntry entry);
void heap_free(Heap *heap);

// These two need a heap that is not empty.
HeapEntry heap_pop(Heap *heap);
void heap_demote_first(Heap *heap, int64_t by);
