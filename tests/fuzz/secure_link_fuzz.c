// The handshake and encryption, at both ends, with packets dropped and injected between them.
#include "fuzz.h"

#include "harness/fuzz_script.h"
#include "harness/simulated_network.h"
#include "net/secure_link.h"

#include <assert.h>
#include <string.h>

// A step's byte is one of these times four, plus 2 if it is reliable, plus 1 if it goes up to the server.
enum { STEP_RECEIVE, STEP_SEND, STEP_INJECT, STEP_SWITCH_LOSS, STEP_COUNT };
enum { SENT_CAP = 256 };

static const uint8_t MESSAGE[] = "the show must go on";

typedef struct {
    Link *raw, *secure;
    bool opened, losing;
    int32_t sent_count;
    FuzzStep sent[SENT_CAP];
    bool received[SENT_CAP], recorded_received[sizeof MESSAGE];
} End;

// The ends are by `up`.
typedef struct {
    End ends[2];
    bool injecting;
    FuzzScript *captured; // or NULL
} FuzzRun;

static bool intercept(void *context, bool up, LinkEvent *packet, Delivery delivery)
{
    FuzzRun *fuzz = context;
    if (fuzz->captured) {
        fuzz_script_add(fuzz->captured, 4 * STEP_INJECT + 2 * (int)delivery + up, packet->bytes,
                        packet->size);
        fuzz_script_add(fuzz->captured, 4 * STEP_RECEIVE, NULL, 0);
    }
    return fuzz->injecting || !fuzz->ends[up].losing;
}

static bool mark_received(End *sender, const LinkEvent *packet)
{
    for (int32_t i = 0; i < sender->sent_count; i++) {
        const FuzzStep *sent = &sender->sent[i];
        if (!sender->received[i] && sent->size == packet->size &&
            memcmp(sent->bytes, packet->bytes, sent->size) == 0) {
            sender->received[i] = true;
            return true;
        }
    }
    return false;
}

// Keys are the same in every run, so what was recorded for the seeds is genuine too: once.
static bool mark_recorded_received(End *receiver, const LinkEvent *packet)
{
    if (packet->size >= sizeof MESSAGE || memcmp(packet->bytes, MESSAGE, packet->size) != 0 ||
        receiver->recorded_received[packet->size])
        return false;
    receiver->recorded_received[packet->size] = true;
    return true;
}

static void receive_at_both_ends(FuzzRun *fuzz)
{
    for (int up = 0; up < 2; up++) {
        End *end = &fuzz->ends[up];
        for (LinkEvent event; end->secure->next(end->secure, &event);) {
            end->opened |= event.kind == LINK_OPENED;
            if (event.kind != LINK_PACKET || !end->opened)
                continue;
            bool genuine_and_new =
                mark_received(&fuzz->ends[!up], &event) || mark_recorded_received(end, &event);
            assert(genuine_and_new);
        }
        end->secure->flush(end->secure);
    }
}

static void take_step(FuzzRun *fuzz, const FuzzStep *step)
{
    End *end = &fuzz->ends[step->what & 1];
    Delivery delivery = (Delivery)(step->what >> 1 & 1);
    int kind = step->what / 4 % STEP_COUNT;
    fuzz->injecting = kind == STEP_INJECT;
    if (kind == STEP_RECEIVE) {
        receive_at_both_ends(fuzz);
    } else if (kind == STEP_INJECT) {
        end->raw->send(end->raw, 0, step->bytes, step->size, delivery);
    } else if (kind == STEP_SWITCH_LOSS) {
        end->losing = !end->losing;
    } else if (step->size <= PACKET_CAP && end->sent_count < SENT_CAP) {
        end->sent[end->sent_count++] = *step;
        end->secure->send(end->secure, 0, step->bytes, step->size, delivery);
    }
}

static void run(const uint8_t *bytes, size_t size, FuzzScript *captured)
{
    fuzz_fix_crypto_random();
    SimulatedNetwork *network = simulated_network_create(1, 1);
    KeyPair key = key_generate();
    FuzzRun fuzz = {.ends = {{.raw = simulated_network_server(network)},
                             {.raw = simulated_network_client(network, (NetConditions){0})}},
                    .captured = captured};
    fuzz.ends[0].secure = secure_link_server(fuzz.ends[0].raw, &key);
    fuzz.ends[1].secure = secure_link_client(fuzz.ends[1].raw);
    simulated_network_intercept(network, intercept, &fuzz);
    for (FuzzStep step; fuzz_script_next(&bytes, &size, &step);)
        take_step(&fuzz, &step);
    receive_at_both_ends(&fuzz);
    for (int up = 0; up < 2; up++)
        fuzz.ends[up].secure->destroy(fuzz.ends[up].secure);
    simulated_network_destroy(network);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    run(bytes, size, NULL);
}

void fuzz_prepare(Seeds *seeds)
{
    static FuzzScript exchange;
    static FuzzScript captured;
    for (int turn = 0; turn < 2; turn++)
        fuzz_script_add(&exchange, 4 * STEP_RECEIVE, NULL, 0);
    for (int way = 0; way < 8; way++)
        fuzz_script_add(&exchange, 4 * STEP_SEND + way % 4, MESSAGE, 12 + (size_t)way);
    seeds_add(seeds, exchange.bytes, exchange.size);

    // Both ends' own packets are dropped, and captured copies are injected instead.
    for (int up = 0; up < 2; up++)
        fuzz_script_add(&captured, 4 * STEP_SWITCH_LOSS + up, NULL, 0);
    fuzz_script_add(&captured, 4 * STEP_RECEIVE, NULL, 0);
    run(exchange.bytes, exchange.size, &captured);
    seeds_add(seeds, captured.bytes, captured.size);
}
