#include "client/net/net_stats.h"

#include "net/snapshot_delta.h"

#include <math.h>
#include <string.h>

#define BAD_RTT_MS 300.0F
#define BAD_LOSS 0.12F
#define BAD_SILENCE MILLISECONDS(400)

// Each new measure moves its figure by one part in so many.
enum { RTT_SMOOTHING = 30, LOSS_SMOOTHING = 12, DELAY_SMOOTHING = 16 };

void net_stats_on_input_sent(NetStatsMeter *gauge, int32_t tick, Micros now)
{
    gauge->sent_at[tick % NET_STATS_HISTORY] = now;
}

void net_stats_on_input_ack(NetStatsMeter *gauge, int32_t tick, int32_t waited_ticks, Micros now)
{
    Micros *sent_at = &gauge->sent_at[tick % NET_STATS_HISTORY];
    if (*sent_at == 0)
        return;
    // On average an input also waits half a tick for the server to wake.
    float waited_ms = ((float)waited_ticks + 0.5F) * 1000 / TICKS_PER_SECOND;
    float rtt_ms = fmaxf((float)(now - *sent_at) / 1000 - waited_ms, 0);
    *sent_at = 0;
    gauge->round_trips = min_i32(gauge->round_trips + 1, RTT_SMOOTHING);
    gauge->figures.rtt_ms += (rtt_ms - gauge->figures.rtt_ms) / (float)gauge->round_trips;
}

void net_stats_on_delay(NetStatsMeter *gauge, double ticks)
{
    float *delay_ms = &gauge->figures.delay_ms;
    *delay_ms += ((float)ticks * 1000 / TICKS_PER_SECOND - *delay_ms) / DELAY_SMOOTHING;
}

static void take_sample(NetStatsMeter *gauge, int32_t clock)
{
    NetStats *figures = &gauge->figures;
    float sent = (float)(clock - gauge->sampled_clock) / SNAPSHOT_TICKS;
    float came = (float)(figures->snapshots - gauge->sampled_snapshots);
    // One that was only overtaken counts as lost in one sample, and makes up for it in the next.
    float loss = sent > 0 ? fmaxf(1 - came / sent, -figures->loss * LOSS_SMOOTHING) : 1;
    figures->loss = fmaxf(figures->loss + (loss - figures->loss) / LOSS_SMOOTHING, 0);
    memmove(figures->history, figures->history + 1, sizeof figures->history - sizeof *figures->history);
    figures->history[NET_STATS_SAMPLES - 1] =
        (NetStatsSample){figures->rtt_ms, fmaxf(loss, 0), figures->corrections - gauge->sampled_corrections};
}

void net_stats_update(NetStatsMeter *gauge, Micros now, int32_t clock, Micros silence)
{
    NetStats *figures = &gauge->figures;
    figures->bad = figures->rtt_ms > BAD_RTT_MS || figures->loss > BAD_LOSS || silence > BAD_SILENCE;
    Micros since = now - gauge->sampled_at;
    if (gauge->sampled_at != 0 && since < SECONDS(1) / NET_STATS_SAMPLES_PER_SECOND)
        return;
    // What piled up or was dropped while this program stalled says nothing of the line.
    if (gauge->sampled_at != 0 && since < SECONDS(1))
        take_sample(gauge, clock);
    gauge->sampled_at = now;
    gauge->sampled_clock = clock;
    gauge->sampled_snapshots = figures->snapshots;
    gauge->sampled_corrections = figures->corrections;
}
