// ENet allocates three small blocks for every packet, in bursts too large for malloc's own cache.
#pragma once

// From now on, ENet's small blocks are kept for reuse, and never freed. Call it before any link is made, and
// only in a program whose links all belong to one thread.
void udp_reuse_memory(void);
