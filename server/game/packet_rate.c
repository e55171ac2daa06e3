#include "game/packet_rate.h"

#include <math.h>

// Shares of the time that the server is awake. The full rate costs a little over twice the reduced one, so a
// server that steps up is not busy at once.
#define BUSY_WORK 0.5
#define SPARE_WORK 0.2

// Shares of the packets that are lost, in the worse direction. Below POOR_LOSS, more packets hide loss
// better.
#define POOR_LOSS 0.15F
#define FAIR_LOSS 0.10F
// What a packet still counts for a second later.
#define TALLY_DECAY 0.75F

enum {
    BAD_SECONDS = 3,
    SHORTEST_WAIT_SECONDS = 10,
    LONGEST_WAIT_SECONDS = 320,
    STEADY_SECONDS = 120, // after this long at the full rate, the wait is the shortest again
    SPARE_CLIENTS = FULL_RATE_CLIENT_LIMIT * 7 / 8,
    SILENCE_TICKS = 20 // a longer one is an outage or a stall, which no rate would cure
};

static void step_down(RateSwitch *rate)
{
    if (rate->reduced)
        return;
    int32_t wait = rate->full_seconds < STEADY_SECONDS ? 2 * rate->wait_seconds : 0;
    *rate = (RateSwitch){.reduced = true,
                         .wait_seconds = clamp_i32(wait, SHORTEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS),
                         .step_downs = rate->step_downs + 1};
}

// A second may be neither bad nor good.
static void count_second(RateSwitch *rate, bool bad, bool good)
{
    if (rate->reduced) {
        rate->good_seconds = bad ? 0 : rate->good_seconds + good;
        rate->reduced = rate->good_seconds < rate->wait_seconds;
        return;
    }
    rate->full_seconds = min_i32(rate->full_seconds + 1, STEADY_SECONDS);
    rate->bad_seconds = bad ? rate->bad_seconds + 1 : 0;
    if (rate->bad_seconds == BAD_SECONDS)
        step_down(rate);
}

void load_meter_add_work(LoadMeter *meter, Micros work)
{
    meter->work += work;
}

void load_meter_update(LoadMeter *meter, Micros now, int32_t clients)
{
    bool crowded = clients > FULL_RATE_CLIENT_LIMIT;
    if (crowded)
        step_down(&meter->rate);
    Micros elapsed = now - meter->second_began_at;
    if (elapsed < SECONDS(1))
        return;
    double share = (double)meter->work / (double)elapsed;
    count_second(&meter->rate, crowded || share > BUSY_WORK, clients <= SPARE_CLIENTS && share < SPARE_WORK);
    meter->second_began_at = now;
    meter->work = 0;
}

void line_meter_on_snapshot_sent(LineMeter *meter)
{
    meter->snapshots_since++;
}

// Returns the share that is lost, and then ages the tally by a second.
static float take_loss(PacketTally *tally)
{
    float loss = tally->sent > 0 ? 1 - tally->received / tally->sent : 0;
    tally->sent *= TALLY_DECAY;
    tally->received *= TALLY_DECAY;
    return loss;
}

static int32_t counted_since(int32_t count, int32_t before)
{
    return (count - before + PACKET_COUNT_MODULUS) % PACKET_COUNT_MODULUS;
}

void line_meter_on_inputs(LineMeter *meter, int32_t clock, const InputPacket *inputs)
{
    int32_t silent_ticks = clock - meter->heard_at;
    if (meter->heard && silent_ticks >= 0 && silent_ticks <= SILENCE_TICKS) {
        int32_t sent = counted_since(inputs->packets_sent, meter->packets_sent);
        meter->up.received++;
        bool overtaken = sent == 0 || sent > PACKET_COUNT_MODULUS / 2;
        if (overtaken)
            return;
        meter->up.sent += (float)sent;
        meter->down.sent += (float)meter->snapshots_since;
        meter->down.received += (float)counted_since(inputs->snapshots_received, meter->snapshots_received);
        meter->measured_ticks += silent_ticks;
    }
    meter->heard = true;
    meter->heard_at = clock;
    meter->packets_sent = inputs->packets_sent;
    meter->snapshots_received = inputs->snapshots_received;
    meter->snapshots_since = 0;
    if (meter->measured_ticks < TICKS_PER_SECOND)
        return;
    meter->measured_ticks -= TICKS_PER_SECOND;
    float loss = fmaxf(take_loss(&meter->up), take_loss(&meter->down));
    count_second(&meter->rate, loss > POOR_LOSS, loss < FAIR_LOSS);
}
