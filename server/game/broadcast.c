#include "game/broadcast.h"

// On good lines only the first few places are ever touched, which keeps a room small and in the cache.
void broadcast_add(Broadcast *broadcast, const Tableau *tableau, int32_t oldest_wanted)
{
    int32_t index = 0;
    for (int32_t i = 1; i < KEPT_SNAPSHOTS && broadcast->clocks[index] >= oldest_wanted; i++) {
        if (broadcast->clocks[i] < broadcast->clocks[index])
            index = i;
    }
    broadcast->newest = index;
    broadcast->clocks[index] = tableau->bill.clock;
    broadcast->tableaux[index] = *tableau;
}

static int32_t find_base(const Broadcast *broadcast, const Recipient *recipient, int32_t clock)
{
    if (!recipient->heard_any || recipient->seen <= recipient->since || recipient->seen >= clock ||
        recipient->seen < clock - BASE_AGE_LIMIT)
        return -1;
    for (int32_t i = 0; i < KEPT_SNAPSHOTS; i++) {
        if (broadcast->clocks[i] == recipient->seen)
            return i;
    }
    return -1;
}

void broadcast_write(const Broadcast *broadcast, const Schema *schema, Recipient *recipient, Packet *packet)
{
    int32_t newest = broadcast->newest;
    int32_t clock = broadcast->clocks[newest];
    int32_t base = find_base(broadcast, recipient, clock);
    SnapshotHead head = {.clock = clock,
                         .base_age = base < 0 ? 0 : clock - recipient->seen,
                         .heard_any = recipient->heard_any,
                         .heard_ahead = clamp_i32(recipient->newest_input - clock, -HEARD_LIMIT, HEARD_LIMIT),
                         .waited_ticks = clamp_i32(clock - 1 - recipient->heard_at, 0, WAITED_LIMIT)};
    recipient->lacking[newest] =
        snapshot_write(packet, schema, &head, base < 0 ? NULL : &broadcast->tableaux[base],
                       base < 0 ? (Omissions){0} : recipient->lacking[base], &broadcast->tableaux[newest]);
}

void viewer_hear(Recipient *recipient, int32_t clock, int32_t seen, int32_t newest_input)
{
    if (recipient->heard_any && newest_input <= recipient->newest_input)
        return;
    recipient->heard_any = true;
    recipient->seen = seen;
    recipient->newest_input = newest_input;
    recipient->heard_at = clock;
}
