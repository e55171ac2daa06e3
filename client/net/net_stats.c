#include "client/net/net_stats.h"

#include "net/snapshot_delta.h"

#include <math.h>
#include <string.h>

#define BAD_RTT_MS 300.0F
#define BAD_LOSS 0.12F
#define BAD_SNAPSHOT_AGE MILLISECONDS(400)

// Exponential moving averages: each measurement moves its average by one part in so many.
enum { RTT_SMOOTHING = 30, LOSS_SMOOTHING = 12, DELAY_SMOOTHING = 16 };

void net_stats_restart(NetStatsMeter *meter)
{
    *meter = (NetStatsMeter){
        .stats = meter->stats, .frames = meter->frames, .others_delay_sum_ms = meter->others_delay_sum_ms};
}

void net_stats_on_disconnect(NetStatsMeter *meter)
{
    meter->stats.bad = true;
}

void net_stats_on_snapshot(NetStatsMeter *meter, int32_t ticks, bool reduced_rate)
{
    meter->stats.snapshots++;
    meter->snapshots_sent += (float)max_i32(ticks, 0) / (reduced_rate ? REDUCED_SNAPSHOT_TICKS : 1.0F);
}

void net_stats_on_correction(NetStatsMeter *meter)
{
    meter->stats.corrections++;
}

void net_stats_on_input_sent(NetStatsMeter *meter, int32_t tick, Micros now)
{
    meter->sent_at[tick % NET_STATS_HISTORY] = now;
}

void net_stats_on_input_ack(NetStatsMeter *meter, int32_t tick, int32_t age_ticks, Micros now)
{
    Micros *sent_at = &meter->sent_at[tick % NET_STATS_HISTORY];
    if (*sent_at == 0)
        return;
    // On average an input also waits half a tick for the server to wake.
    float on_server_ms = ((float)age_ticks + 0.5F) * 1000 / TICKS_PER_SECOND;
    float rtt_ms = fmaxf((float)(now - *sent_at) / 1000 - on_server_ms, 0);
    *sent_at = 0;
    meter->rtt_samples = min_i32(meter->rtt_samples + 1, RTT_SMOOTHING);
    meter->stats.rtt_ms += (rtt_ms - meter->stats.rtt_ms) / (float)meter->rtt_samples;
}

void net_stats_on_delay(NetStatsMeter *meter, double snapshot_ticks, double own_body_ticks)
{
    NetStats *stats = &meter->stats;
    stats->delay_ms += ((float)snapshot_ticks * 1000 / TICKS_PER_SECOND - stats->delay_ms) / DELAY_SMOOTHING;
    stats->others_delay_ms = (float)own_body_ticks * 1000 / TICKS_PER_SECOND;
    meter->others_delay_sum_ms += stats->others_delay_ms;
    stats->mean_others_delay_ms = (float)(meter->others_delay_sum_ms / (double)++meter->frames);
}

static void take_sample(NetStatsMeter *meter)
{
    NetStats *stats = &meter->stats;
    float sent = meter->snapshots_sent;
    float received = (float)(stats->snapshots - meter->sampled_snapshots);
    // A snapshot that arrives out of order counts as lost in one sample, and as negative loss in the next.
    float loss = sent > 0 ? fmaxf(1 - received / sent, -stats->loss * LOSS_SMOOTHING) : 1;
    stats->loss = fmaxf(stats->loss + (loss - stats->loss) / LOSS_SMOOTHING, 0);
    memmove(stats->history, stats->history + 1, sizeof stats->history - sizeof *stats->history);
    stats->history[NET_STATS_SAMPLES - 1] =
        (NetStatsSample){stats->rtt_ms, fmaxf(loss, 0), stats->corrections - meter->sampled_corrections,
                         stats->others_delay_ms};
}

void net_stats_update(NetStatsMeter *meter, Micros now, Micros snapshot_age)
{
    NetStats *stats = &meter->stats;
    stats->bad = stats->rtt_ms > BAD_RTT_MS || stats->loss > BAD_LOSS || snapshot_age > BAD_SNAPSHOT_AGE;
    Micros interval = now - meter->sampled_at;
    if (meter->sampled_at != 0 && interval < SECONDS(1) / NET_STATS_SAMPLES_PER_SECOND)
        return;
    // What piled up or was dropped while this program stalled says nothing of the network.
    if (meter->sampled_at != 0 && interval < SECONDS(1))
        take_sample(meter);
    meter->sampled_at = now;
    meter->snapshots_sent = 0;
    meter->sampled_snapshots = stats->snapshots;
    meter->sampled_corrections = stats->corrections;
}
