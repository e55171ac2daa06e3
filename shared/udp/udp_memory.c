#include "udp/udp_memory.h"

#include <enet/enet.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

enum { SMALL_BYTES = 112 };

// It comes before what ENet is given.
typedef struct Block {
    _Alignas(max_align_t) struct Block *next; // while it is spare
    bool small;
} Block;

// ENet gives its allocator no context.
static Block *spare_blocks;

static void *block_take(size_t size)
{
    bool small = size <= SMALL_BYTES;
    Block *block = small ? spare_blocks : NULL;
    if (block) {
        spare_blocks = block->next;
        __builtin_prefetch(spare_blocks);
        return block + 1;
    }
    block = malloc(sizeof *block + (small ? SMALL_BYTES : size));
    if (!block)
        return NULL;
    block->small = small;
    return block + 1;
}

static void block_return(void *memory)
{
    Block *block = memory ? (Block *)memory - 1 : NULL;
    if (block && block->small) {
        block->next = spare_blocks;
        spare_blocks = block;
    } else {
        free(block);
    }
}

void udp_reuse_memory(void)
{
    enet_initialize_with_callbacks(ENET_VERSION,
                                   &(ENetCallbacks){.malloc = block_take, .free = block_return});
}
