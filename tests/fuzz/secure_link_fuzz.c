// The handshake and the seal, at both ends, with a stranger on the line between them.
#include "fuzz.h"

#include "harness/fuzz_script.h"
#include "harness/simulated_network.h"
#include "net/secure_link.h"

#include <assert.h>
#include <string.h>

// A step's byte is one of these times four, plus 2 if it is certain, plus 1 if it goes up to the server.
enum { STEP_LISTEN, STEP_SAY, STEP_INJECT, STEP_SWITCH_LOSS, STEP_COUNT };
enum { SAID_CAP = 256 };

static const uint8_t LINE[] = "the show must go on";

typedef struct {
    Link *raw, *sealed;
    bool opened, losing;
    int32_t said_count;
    FuzzStep said[SAID_CAP];
    bool heard[SAID_CAP], recorded_heard[sizeof LINE];
} End;

// The ends are by `up`.
typedef struct {
    End ends[2];
    bool injecting;
    FuzzScript *overheard; // or NULL
} Trial;

static bool meddle(void *meddler, bool up, LinkEvent *packet, Delivery delivery)
{
    Trial *trial = meddler;
    if (trial->overheard) {
        fuzz_script_add(trial->overheard, 4 * STEP_INJECT + 2 * (int)delivery + up, packet->bytes,
                        packet->size);
        fuzz_script_add(trial->overheard, 4 * STEP_LISTEN, NULL, 0);
    }
    return trial->injecting || !trial->ends[up].losing;
}

static bool cross_off(End *sender, const LinkEvent *packet)
{
    for (int32_t i = 0; i < sender->said_count; i++) {
        const FuzzStep *said = &sender->said[i];
        if (!sender->heard[i] && said->size == packet->size &&
            memcmp(said->bytes, packet->bytes, said->size) == 0) {
            sender->heard[i] = true;
            return true;
        }
    }
    return false;
}

// Keys are the same in every run, so what was recorded for the seeds is genuine too: once.
static bool cross_off_recorded(End *hearer, const LinkEvent *packet)
{
    if (packet->size >= sizeof LINE || memcmp(packet->bytes, LINE, packet->size) != 0 ||
        hearer->recorded_heard[packet->size])
        return false;
    hearer->recorded_heard[packet->size] = true;
    return true;
}

static void listen_at_both_ends(Trial *trial)
{
    for (int up = 0; up < 2; up++) {
        End *end = &trial->ends[up];
        for (LinkEvent event; end->sealed->next(end->sealed, &event);) {
            end->opened |= event.kind == LINK_OPENED;
            if (event.kind != LINK_PACKET || !end->opened)
                continue;
            bool genuine_and_new = cross_off(&trial->ends[!up], &event) || cross_off_recorded(end, &event);
            assert(genuine_and_new);
        }
        end->sealed->flush(end->sealed);
    }
}

static void take_step(Trial *trial, const FuzzStep *step)
{
    End *end = &trial->ends[step->what & 1];
    Delivery delivery = (Delivery)(step->what >> 1 & 1);
    int kind = step->what / 4 % STEP_COUNT;
    trial->injecting = kind == STEP_INJECT;
    if (kind == STEP_LISTEN) {
        listen_at_both_ends(trial);
    } else if (kind == STEP_INJECT) {
        end->raw->send(end->raw, 0, step->bytes, step->size, delivery);
    } else if (kind == STEP_SWITCH_LOSS) {
        end->losing = !end->losing;
    } else if (step->size <= PACKET_CAP && end->said_count < SAID_CAP) {
        end->said[end->said_count++] = *step;
        end->sealed->send(end->sealed, 0, step->bytes, step->size, delivery);
    }
}

static void run(const uint8_t *bytes, size_t size, FuzzScript *overheard)
{
    traffic_fix_chance();
    SimulatedNetwork *network = simulated_network_create(1, 1);
    KeyPair key = key_generate();
    Trial trial = {.ends = {{.raw = simulated_network_server(network)},
                            {.raw = simulated_network_client(network, (NetConditions){0})}},
                   .overheard = overheard};
    trial.ends[0].sealed = secure_link_server(trial.ends[0].raw, &key);
    trial.ends[1].sealed = secure_link_client(trial.ends[1].raw);
    simulated_network_intercept(network, meddle, &trial);
    for (FuzzStep step; fuzz_script_next(&bytes, &size, &step);)
        take_step(&trial, &step);
    listen_at_both_ends(&trial);
    for (int up = 0; up < 2; up++)
        trial.ends[up].sealed->destroy(trial.ends[up].sealed);
    simulated_network_destroy(network);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    run(bytes, size, NULL);
}

void fuzz_prepare(Seeds *seeds)
{
    static FuzzScript talk;
    static FuzzScript overheard;
    for (int turn = 0; turn < 2; turn++)
        fuzz_script_add(&talk, 4 * STEP_LISTEN, NULL, 0);
    for (int way = 0; way < 8; way++)
        fuzz_script_add(&talk, 4 * STEP_SAY + way % 4, LINE, 12 + (size_t)way);
    seeds_add(seeds, talk.bytes, talk.size);

    // Both ends are gagged, and all that they would have said is said for them.
    for (int up = 0; up < 2; up++)
        fuzz_script_add(&overheard, 4 * STEP_SWITCH_LOSS + up, NULL, 0);
    fuzz_script_add(&overheard, 4 * STEP_LISTEN, NULL, 0);
    run(talk.bytes, talk.size, &overheard);
    seeds_add(seeds, overheard.bytes, overheard.size);
}
