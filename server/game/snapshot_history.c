#include "game/snapshot_history.h"

// On a good connection only the first few entries are ever touched, which keeps a room small and in the
// cache.
void snapshot_history_add(SnapshotHistory *history, const Tableau *tableau, int32_t oldest_wanted)
{
    // What is older than this can be no base, even for a client that has stopped acknowledging.
    oldest_wanted = max_i32(oldest_wanted, tableau->match.clock - BASE_AGE_LIMIT);
    int32_t index = 0;
    for (int32_t i = 1; i < SNAPSHOT_HISTORY_LENGTH && history->clocks[index] >= oldest_wanted; i++) {
        if (history->clocks[i] < history->clocks[index])
            index = i;
    }
    history->newest = index;
    history->clocks[index] = tableau->match.clock;
    history->tableaux[index] = *tableau;
}

static int32_t find_base(const SnapshotHistory *history, const Recipient *recipient, int32_t clock)
{
    if (!recipient->has_input || recipient->acked_clock <= recipient->joined_at ||
        recipient->acked_clock >= clock || recipient->acked_clock < clock - BASE_AGE_LIMIT)
        return -1;
    for (int32_t i = 0; i < SNAPSHOT_HISTORY_LENGTH; i++) {
        if (history->clocks[i] == recipient->acked_clock)
            return i;
    }
    return -1;
}

const Tableau *snapshot_history_base(const SnapshotHistory *history, const Recipient *recipient,
                                     int32_t clock)
{
    int32_t base = find_base(history, recipient, clock);
    return base < 0 ? NULL : &history->tableaux[base];
}

void snapshot_writer_begin(SnapshotWriter *writer, const SnapshotHistory *history, const Schema *schema)
{
    writer->history = history;
    writer->schema = schema;
    writer->base = NULL;
}

static bool write_shared(SnapshotWriter *writer, const SnapshotHeader *header, const Tableau *base,
                         Packet *packet)
{
    const Tableau *tableau = &writer->history->tableaux[writer->history->newest];
    if (writer->base != base)
        snapshot_find_changes(writer->schema, base, tableau, &writer->changes);
    writer->base = base;
    return snapshot_write_changes(packet, writer->schema, header, base, tableau, &writer->changes);
}

void snapshot_writer_write(SnapshotWriter *writer, Recipient *recipient, bool reduced_rate, Packet *packet)
{
    const SnapshotHistory *history = writer->history;
    int32_t newest = history->newest;
    int32_t clock = history->clocks[newest];
    int32_t base = find_base(history, recipient, clock);
    SnapshotHeader header = {
        .match_tag = history->match_tag,
        .clock = clock,
        .base_age = base < 0 ? 0 : clock - recipient->acked_clock,
        .has_input_ack = recipient->has_input,
        .input_lead_ticks = clamp_i32(recipient->newest_input - clock, -INPUT_LEAD_LIMIT, INPUT_LEAD_LIMIT),
        .input_age_ticks = clamp_i32(clock - 1 - recipient->input_received_at, 0, INPUT_AGE_LIMIT),
        .reduced_rate = reduced_rate};
    const Tableau *base_tableau = base < 0 ? NULL : &history->tableaux[base];
    Omissions omitted = base < 0 ? (Omissions){0} : recipient->omitted[base];
    if (base_tableau && !omitted.actors && !omitted.events &&
        write_shared(writer, &header, base_tableau, packet))
        recipient->omitted[newest] = (Omissions){0};
    else
        recipient->omitted[newest] = snapshot_write(packet, writer->schema, &header, base_tableau, omitted,
                                                    &history->tableaux[newest]);
}

void recipient_acknowledge(Recipient *recipient, int32_t clock, int32_t seen, int32_t newest_input)
{
    if (recipient->has_input && newest_input <= recipient->newest_input)
        return;
    recipient->has_input = true;
    recipient->acked_clock = seen;
    recipient->newest_input = newest_input;
    recipient->input_received_at = clock;
}
