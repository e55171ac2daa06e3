#include "bot/prover/heap.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

bool heap_push(Heap *heap, HeapEntry entry)
{
    if (heap->count == heap->capacity) {
        int32_t capacity = heap->capacity ? 2 * heap->capacity : FIRST_CAPACITY;
        HeapEntry *entries = realloc(heap->entries, (size_t)capacity * sizeof *entries);
        if (!entries)
            return false;
        heap->entries = entries;
        heap->capacity = capacity;
    }
    int32_t position = heap->count++;
    for (; position > 0 && heap->entries[(position - 1) / 2].priority > entry.priority;
         position = (position - 1) / 2)
        heap->entries[position] = heap->entries[(position - 1) / 2];
    heap->entries[position] = entry;
    return true;
}

void heap_free(Heap *heap)
{
    free(heap->entries);
    *heap = (Heap){0};
}

static void replace_first(Heap *heap, HeapEntry entry)
{
    HeapEntry *entries = heap->entries;
    int32_t position = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * position + 1) {
        if (child + 1 < heap->count && entries[child + 1].priority < entries[child].priority)
            child++;
        if (entries[child].priority >= entry.priority)
            break;
        entries[position] = entries[child];
        position = child;
    }
    entries[position] = entry;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry first = heap->entries[0];
    heap->count--;
    replace_first(heap, heap->entries[heap->count]);
    return first;
}

void heap_demote_first(Heap *heap, int64_t by)
{
    replace_first(heap, (HeapEntry){heap->entries[0].priority + by, heap->entries[0].value});
}
