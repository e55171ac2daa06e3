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

static int32_t find_base(const Broadcast *broadcast, const Viewer *viewer, int32_t clock)
{
    if (!viewer->heard_any || viewer->seen <= viewer->since || viewer->seen >= clock ||
        viewer->seen < clock - BASE_AGE_LIMIT)
        return -1;
    for (int32_t i = 0; i < KEPT_SNAPSHOTS; i++) {
        if (broadcast->clocks[i] == viewer->seen)
            return i;
    }
    return -1;
}

void broadcast_write(const Broadcast *broadcast, const Schema *schema, Viewer *viewer, Packet *packet)
{
    int32_t newest = broadcast->newest;
    int32_t clock = broadcast->clocks[newest];
    int32_t base = find_base(broadcast, viewer, clock);
    SnapshotHead head = {.clock = clock,
                         .base_age = base < 0 ? 0 : clock - viewer->seen,
                         .heard_any = viewer->heard_any,
                         .heard_ahead = clamp_i32(viewer->newest_input - clock, -HEARD_LIMIT, HEARD_LIMIT),
                         .waited_ticks = clamp_i32(clock - 1 - viewer->heard_at, 0, WAITED_LIMIT)};
    viewer->lacking[newest] =
        snapshot_write(packet, schema, &head, base < 0 ? NULL : &broadcast->tableaux[base],
                       base < 0 ? (Omissions){0} : viewer->lacking[base], &broadcast->tableaux[newest]);
}

void viewer_hear(Viewer *viewer, int32_t clock, int32_t seen, int32_t newest_input)
{
    if (viewer->heard_any && newest_input <= viewer->newest_input)
        return;
    viewer->heard_any = true;
    viewer->seen = seen;
    viewer->newest_input = newest_input;
    viewer->heard_at = clock;
}
