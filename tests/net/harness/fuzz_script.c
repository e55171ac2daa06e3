#include "harness/fuzz_script.h"

#include "base/random.h"
#include "net/server_key.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_HEADER_SIZE = 3 };

void fuzz_script_add(FuzzScript *script, int what, const uint8_t *bytes, size_t size)
{
    if (script->size + STEP_HEADER_SIZE + size > sizeof script->bytes)
        return;
    uint8_t *at = script->bytes + script->size;
    at[0] = (uint8_t)what;
    at[1] = (uint8_t)size;
    at[2] = (uint8_t)(size >> 8);
    if (size > 0)
        memcpy(at + STEP_HEADER_SIZE, bytes, size);
    script->size += STEP_HEADER_SIZE + size;
}

bool fuzz_script_next(const uint8_t **input, size_t *size, FuzzStep *step)
{
    if (*size < STEP_HEADER_SIZE)
        return false;
    const uint8_t *at = *input;
    size_t length = (at[1] | (size_t)at[2] << 8) % (ENCRYPTED_PACKET_CAP + 1);
    *step = (FuzzStep){at[0], at + STEP_HEADER_SIZE,
                       length < *size - STEP_HEADER_SIZE ? length : *size - STEP_HEADER_SIZE};
    *input += STEP_HEADER_SIZE + step->size;
    *size -= STEP_HEADER_SIZE + step->size;
    return true;
}

void fuzz_spend_evening(NetFixture *net, TestPlayer *first, TestPlayer *second, TestPlayer *spectator)
{
    const Micros turn = MILLISECONDS(60);
    net_fixture_run(net, 3 * turn);
    net_client_say(first->client, "Браво", &(Error){""});
    net_client_rename(second->client, "Zoë", &(Error){""});
    net_client_heckle(spectator->client, HECKLE_BOO);
    net_client_set_queued(spectator->client, true);
    net_client_set_editing(spectator->client, true);
    net_client_propose(first->client, PROPOSAL_SWAP_PARTS);
    RoomSetup setup = {.stage = net->content->playlist.acts[0], .one_stage = true};
    net_client_choose(second->client, &setup, NULL);
    net_fixture_run(net, turn);
    net_client_answer(second->client, true);
    for (int match = 0; match < 2; match++) {
        net_fixture_run(net, turn);
        net_client_set_ready(first->client, true);
        net_client_set_ready(second->client, true);
        net_fixture_run(net, 2 * turn);
        first->intent.order = match == 1 ? ORDER_DEV_NEXT_ACT : ORDER_NONE;
        net_client_propose(first->client, PROPOSAL_LONG_PAUSE);
        net_client_propose(second->client, match == 0 ? PROPOSAL_LONG_PAUSE : PROPOSAL_NONE);
        net_fixture_run(net, 3 * turn);
        net_client_return_to_lobby(first->client);
        net_client_return_to_lobby(second->client);
    }
    net_fixture_run(net, turn);
    net_client_request_seat(second->client, ROLE_AUDIENCE);
    net_client_start_alone(spectator->client);
    net_fixture_run(net, turn);
}

// libsodium passes no context to its random source.
static Random *fixed_random(void)
{
    static Random random;
    return &random;
}

static const char *fixed_name(void)
{
    return "fixed";
}

static uint32_t fixed_number(void)
{
    return random_next(fixed_random());
}

static void fixed_bytes(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)fixed_number();
}

void fuzz_fix_crypto_random(void)
{
    static randombytes_implementation fixed = {
        .implementation_name = fixed_name, .random = fixed_number, .buf = fixed_bytes};
    randombytes_set_implementation(&fixed);
    crypto_library_init();
    fixed_random()->state = 1;
}

const Level *fuzz_add_own_stage(Content *content)
{
    // A thread would not keep to the simulated clock.
    setenv("PAPER_MATINEE_THREADS", "0", true);
    json_t *map = stage_document_blank(40, 18);
    Level *stage = level_from_document("own", map, &content->cast, NULL, &(Error){""});
    json_decref(map);
    content_add_stage(content, stage, &(Error){""});
    return stage;
}

void fuzz_bring_stage(NetFixture *net, const Content *content, const Level *stage)
{
    const Micros turn = MILLISECONDS(300);
    JoinOptions options = {.setup.stage = stage, .in_lobby = true};
    TestPlayer *maker =
        net_fixture_await_join(net, net_fixture_join_with(net, content, options, PERFECT_NETWORK));
    net_client_bring_stage(maker->client, stage, &(Error){""});
    net_fixture_run(net, turn);
    net_client_choose(maker->client, &(RoomSetup){0}, &net_client_uploader(maker->client)->id);
    net_client_start_alone(maker->client);
    net_fixture_join(net, (JoinOptions){.seat = SEAT_CHOICE_UNDERSTUDY}, PERFECT_NETWORK);
    net_fixture_run(net, turn);
}
