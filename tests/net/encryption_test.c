// Keys, pins, passwords, and tampering with packets.
#include "checks.h"

#include "harness/raw_client.h"
#include "net/secure_link.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

#define PASSWORD "open sesame seed"

typedef struct {
    SecureSession client, server;
} Pair;

static Pair handshake(const KeyPair *key)
{
    Pair pair;
    KeyPair ephemeral;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    uint8_t server_key[KEY_SIZE];
    secure_session_hello(&ephemeral, hello);
    assert_true(secure_session_answer(&pair.server, key, hello, answer));
    assert_true(secure_session_accept(&pair.client, &ephemeral, answer, sizeof answer, server_key));
    assert_memory_equal(server_key, key->public, KEY_SIZE);
    return pair;
}

typedef struct {
    uint8_t bytes[4 + ENCRYPTION_OVERHEAD];
} Encrypted;

static Encrypted encrypt_with(SecureSession *session, Delivery delivery)
{
    Encrypted encrypted;
    assert_int_equal(secure_session_encrypt(session, (const uint8_t *)"cue!", 4, delivery, encrypted.bytes),
                     sizeof encrypted);
    return encrypted;
}

static DecryptResult decrypt_with(SecureSession *session, Encrypted encrypted)
{
    return secure_session_decrypt(session, encrypted.bytes, sizeof encrypted, (uint8_t[PACKET_CAP]){0});
}

static void a_packet_decrypts_only_unchanged_and_only_at_its_receiver(void **unused)
{
    (void)unused;
    KeyPair key = key_generate();
    Pair pair = handshake(&key);
    Pair later = handshake(&key);
    Encrypted encrypted = encrypt_with(&pair.client, UNRELIABLE);
    for (size_t bit = 0; bit < 8 * sizeof encrypted; bit++) {
        Encrypted changed = encrypted;
        changed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_equal(decrypt_with(&pair.server, changed), DECRYPT_FORGED);
    }
    assert_int_equal(decrypt_with(&pair.client, encrypted), DECRYPT_FORGED);
    assert_int_equal(decrypt_with(&later.server, encrypted), DECRYPT_FORGED);
    assert_int_equal(decrypt_with(&pair.server, encrypted), DECRYPT_OK);
    assert_int_equal(decrypt_with(&pair.server, encrypted), DECRYPT_REPLAYED);
}

static void packets_may_be_reordered_but_never_replayed_however_long_the_session(void **unused)
{
    (void)unused;
    KeyPair key = key_generate();
    Pair pair = handshake(&key);
    Encrypted first = encrypt_with(&pair.client, RELIABLE);
    Encrypted second = encrypt_with(&pair.client, RELIABLE);
    Encrypted old = encrypt_with(&pair.client, UNRELIABLE);
    for (int round = 0; round < 1100; round++) {
        Encrypted batch[64];
        for (int i = 0; i < COUNT_OF(batch); i++)
            batch[i] = encrypt_with(&pair.client, UNRELIABLE);
        for (int i = COUNT_OF(batch) - 1; i >= 0; i -= 21) {
            assert_int_equal(decrypt_with(&pair.server, batch[i]), DECRYPT_OK);
            assert_int_equal(decrypt_with(&pair.server, batch[i]), DECRYPT_REPLAYED);
        }
        assert_int_not_equal(decrypt_with(&pair.server, old), DECRYPT_OK);
    }
    assert_int_equal(decrypt_with(&pair.server, second), DECRYPT_GAP);
    assert_int_equal(decrypt_with(&pair.server, first), DECRYPT_OK);
    assert_int_equal(decrypt_with(&pair.server, first), DECRYPT_REPLAYED);
}

static void the_window_is_sixty_four_packets_and_a_longer_loss_starts_it_afresh(void **unused)
{
    (void)unused;
    KeyPair key = key_generate();
    Pair pair = handshake(&key);
    Encrypted packets[67];
    for (int i = 0; i < COUNT_OF(packets); i++)
        packets[i] = encrypt_with(&pair.client, UNRELIABLE);
    assert_int_equal(decrypt_with(&pair.server, packets[0]), DECRYPT_OK);
    assert_int_equal(decrypt_with(&pair.server, packets[2]), DECRYPT_OK);
    assert_int_equal(decrypt_with(&pair.server, packets[0]), DECRYPT_REPLAYED);
    assert_int_equal(decrypt_with(&pair.server, packets[66]), DECRYPT_OK);
    for (int i = 0; i < 66; i++)
        assert_int_equal(decrypt_with(&pair.server, packets[i]), i < 3 ? DECRYPT_REPLAYED : DECRYPT_OK);
}

static void nobody_can_answer_for_a_key_that_is_not_theirs(void **unused)
{
    (void)unused;
    KeyPair impostor = key_generate();
    memcpy(impostor.public, key_generate().public, KEY_SIZE);
    KeyPair ephemeral;
    SecureSession session;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    secure_session_hello(&ephemeral, hello);
    assert_true(secure_session_answer(&session, &impostor, hello, answer));
    assert_false(secure_session_accept(&session, &ephemeral, answer, sizeof answer, (uint8_t[KEY_SIZE]){0}));
}

static void a_hello_with_a_key_of_low_order_gets_no_answer(void **unused)
{
    (void)unused;
    KeyPair key = key_generate();
    // 0, 1, and the field's prime less 1, itself and plus 1.
    const uint8_t lowest_bytes[] = {0, 1, 0xec, 0xed, 0xee};
    for (int i = 0; i < COUNT_OF(lowest_bytes); i++) {
        uint8_t hello[HELLO_SIZE];
        secure_session_hello(&(KeyPair){0}, hello);
        uint8_t *weak = hello + HELLO_HEADER_SIZE;
        memset(weak, i < 2 ? 0 : 0xff, KEY_SIZE);
        weak[0] = lowest_bytes[i];
        weak[KEY_SIZE - 1] &= 0x7f;
        assert_false(secure_session_answer(&(SecureSession){0}, &key, hello, (uint8_t[ANSWER_SIZE]){0}));
    }
}

// The version's bits among them.
static void a_hello_with_any_bit_changed_on_the_way_fails_the_handshake(void **unused)
{
    (void)unused;
    KeyPair key = key_generate();
    KeyPair ephemeral;
    SecureSession session;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    uint8_t server_key[KEY_SIZE];
    secure_session_hello(&ephemeral, hello);
    for (size_t bit = 0; bit < 8 * sizeof hello; bit++) {
        hello[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_true(secure_session_answer(&session, &key, hello, answer));
        assert_false(secure_session_accept(&session, &ephemeral, answer, sizeof answer, server_key));
        hello[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_true(secure_session_answer(&session, &key, hello, answer));
    assert_true(secure_session_accept(&session, &ephemeral, answer, sizeof answer, server_key));
    assert_memory_equal(&ephemeral, &(KeyPair){0}, sizeof ephemeral);
}

static void an_answer_with_any_byte_changed_is_refused(void **unused)
{
    (void)unused;
    KeyPair key = key_generate();
    KeyPair ephemeral;
    SecureSession session;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    uint8_t server_key[KEY_SIZE];
    secure_session_hello(&ephemeral, hello);
    assert_true(secure_session_answer(&session, &key, hello, answer));
    for (size_t i = 0; i < sizeof answer; i++) {
        answer[i] ^= 0x10;
        assert_false(secure_session_accept(&session, &ephemeral, answer, sizeof answer, server_key));
        answer[i] ^= 0x10;
    }
    assert_true(secure_session_accept(&session, &ephemeral, answer, sizeof answer, server_key));
}

static void a_key_is_kept_privately_and_a_damaged_one_is_not_replaced(void **unused)
{
    (void)unused;
    Path folder = scratch_create();
    Path path = path_format("%s/new/key.json", folder.text);
    KeyPair keys[2];
    Error warning = {""};
    assert_true(key_load_or_generate(path.text, &keys[0], &warning) &&
                key_load_or_generate(path.text, &keys[1], &warning));
    assert_memory_equal(&keys[0], &keys[1], sizeof *keys);
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    const char *damaged = "{\"version\": 1, \"secret\": \"abcd\"}";
    assert_true(file_write(path.text, damaged, strlen(damaged), &warning));
    assert_false(key_load_or_generate(path.text, &keys[1], &warning));
    assert_says(warning.text, "secret");
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_size, strlen(damaged));
    assert_false(key_load_or_generate(path_format("%s/under/a/file", path.text).text, &keys[1], &warning));
    handshake(&keys[1]);
    scratch_remove(&folder);
}

static TestPlayer *join_with(NetFixture *net, ServerTrust trust)
{
    JoinOptions request = {.seat = SEAT_CHOICE_AUDIENCE, .trust = trust};
    return net_fixture_await_join(net, net_fixture_join(net, request, PERFECT_NETWORK));
}

static void assert_join_error(const TestPlayer *player, JoinErrorKind kind, const char *words)
{
    assert_int_equal(net_client_state(player->client), NET_CLIENT_FAILED);
    assert_int_equal(net_client_error(player->client)->kind, kind);
    assert_says(net_client_error_message(player->client), words);
}

static void a_server_with_a_changed_key_is_sent_nothing_until_the_player_accepts_it(void **state)
{
    Path home = scratch_create_home();
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    ServerTrust trust = {.pins_key = true, .password = PASSWORD};
    TestPlayer *first = join_with(net, trust);
    assert_int_equal(net_client_state(first->client), NET_CLIENT_PLAYING);
    Fingerprint old = key_fingerprint(net->key.public);

    net->key = key_generate();
    Fingerprint new = key_fingerprint(net->key.public);
    net_fixture_restart(net);
    net_fixture_run(net, SECONDS(4));
    assert_join_error(first, JOIN_ERROR_KEY_CHANGED, new.text);
    TestPlayer *second = join_with(net, trust);
    assert_join_error(second, JOIN_ERROR_KEY_CHANGED, "has changed");
    assert_string_equal(net_client_error(second->client)->pinned_key.text, old.text);
    ServerTrust mistaken = trust;
    memcpy(mistaken.accepted_key, old.text, sizeof old);
    assert_join_error(join_with(net, mistaken), JOIN_ERROR_KEY_CHANGED, new.text);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(host_stats(net->host).bytes_in, 3 * HELLO_SIZE);

    ServerTrust accepting = trust;
    memcpy(accepting.accepted_key, net_client_error(second->client)->offered_key.text, sizeof new);
    assert_int_equal(net_client_state(join_with(net, accepting)->client), NET_CLIENT_PLAYING);
    assert_int_equal(net_client_state(join_with(net, trust)->client), NET_CLIENT_PLAYING);
    net_fixture_close(net);
    scratch_remove(&home);
}

static void a_links_key_is_checked_on_a_first_visit_and_never_replaces_a_pin(void **state)
{
    Path home = scratch_create_home();
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    KeyPair next = key_generate();
    ServerTrust trust = {.pins_key = true, .link_key = key_fingerprint(next.public), .password = PASSWORD};
    assert_join_error(join_with(net, trust), JOIN_ERROR_OTHER, "not the one in the link");
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(host_stats(net->host).bytes_in, HELLO_SIZE);

    ServerTrust right = trust;
    right.link_key = key_fingerprint(net->key.public);
    assert_int_equal(net_client_state(join_with(net, right)->client), NET_CLIENT_PLAYING);

    net->key = next;
    net_fixture_restart(net);
    assert_join_error(join_with(net, trust), JOIN_ERROR_KEY_CHANGED, "has changed");
    net_fixture_close(net);
    scratch_remove(&home);
}

typedef struct {
    Random random;
    Link *up, *down;
    bool injecting, drops_next_reliable;
    int32_t packets_seen;
} Interceptor;

static bool contains(const LinkEvent *packet, const char *text)
{
    BitReader in = reader_on(packet->bytes, packet->size);
    size_t length = strlen(text);
    // Text need not begin on a byte.
    for (size_t bit = 0; bit + 8 * length <= 8 * packet->size; bit++, reader_bits(&in, 1)) {
        BitReader trying = in;
        size_t same = 0;
        while (same < length && reader_bits(&trying, 8) == (uint8_t)text[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

// Sends each encrypted packet ahead of itself, once with a bit changed and twice as it is.
static bool forge_and_repeat(void *context, bool up, LinkEvent *packet, Delivery delivery)
{
    Interceptor *interceptor = context;
    assert_false(contains(packet, "sesame") || contains(packet, "Marguerite") || contains(packet, "orchard"));
    if (interceptor->injecting || ++interceptor->packets_seen <= 2)
        return true;
    if (delivery == RELIABLE && !up && interceptor->drops_next_reliable)
        return interceptor->drops_next_reliable = false;
    if (packet->peer != 0)
        return true;
    uint8_t forged[ENCRYPTED_PACKET_CAP];
    memcpy(forged, packet->bytes, packet->size);
    forged[random_below(&interceptor->random, (int32_t)packet->size)] ^= 4;
    Link *link = up ? interceptor->up : interceptor->down;
    interceptor->injecting = true;
    link->send(link, 0, forged, packet->size, delivery);
    link->send(link, 0, packet->bytes, packet->size, delivery);
    interceptor->injecting = false;
    return true;
}

static void an_interceptor_reads_nothing_and_changes_nothing(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    JoinOptions request = join_options_for(*state, SEAT_CHOICE_HERO, "orchard");
    request.name = "Marguerite";
    request.trust = (ServerTrust){.password = PASSWORD};
    TestPlayer *hero = net_fixture_join(net, request, PERFECT_NETWORK);
    Interceptor interceptor = {.up = hero->link, .down = simulated_network_server(net->network)};
    simulated_network_intercept(net->network, forge_and_repeat, &interceptor);
    hero->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, SECONDS(4));
    assert_int_equal(net_client_state(hero->client), NET_CLIENT_PLAYING);
    assert_int_equal(net_client_stats(hero->client)->corrections, 0);
    HostStats stats = host_stats(net->host);
    assert_true(stats.forged_packets > 50);
    assert_int_equal(stats.replayed_packets, stats.forged_packets);
    assert_int_equal(stats.resumes, 0);

    // A reliable packet that is withheld is noticed, and the client reconnects.
    interceptor.drops_next_reliable = true;
    net_client_lock_room(hero->client, true);
    net_client_lock_room(hero->client, true);
    while (net_client_state(hero->client) == NET_CLIENT_PLAYING)
        net_fixture_run(net, MILLISECONDS(1));
    simulated_network_intercept(net->network, NULL, NULL);
    net_fixture_run(net, SECONDS(1));
    assert_true(net_client_state(hero->client) == NET_CLIENT_PLAYING &&
                net_client_roster(hero->client)->locked);
    net_fixture_close(net);
}

static void guesses_are_slowed_and_friends_hardly_wait(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    ServerTrust right = {.password = PASSWORD};
    TestPlayer *inside = join_with(net, right);
    assert_join_error(join_with(net, (ServerTrust){0}), JOIN_ERROR_NEEDS_PASSWORD, "wants a password");
    Micros began = net->now;
    for (int guess = 0; guess < 13; guess++)
        assert_join_error(join_with(net, (ServerTrust){.password = "open sesame"}), JOIN_ERROR_WRONG_PASSWORD,
                          "wrong");
    assert_between(net->now - began, SECONDS(20), SECONDS(21));

    began = net->now;
    assert_int_equal(net_client_state(join_with(net, right)->client), NET_CLIENT_PLAYING);
    assert_between(net->now - began, SECONDS(1), MILLISECONDS(2200));

    int64_t guesses = host_stats(net->host).wrong_guesses;
    for (int guess = 0; guess < 30; guess++)
        net_fixture_join(net, (JoinOptions){.trust.password = "all at once"}, PERFECT_NETWORK);
    net_fixture_run(net, MILLISECONDS(300));
    // One address in a thousand shares the guesser's allowance.
    int prompt = 0;
    for (int friend = 0; friend < 3; friend ++) {
        net->next_ip += 1U << 24;
        began = net->now;
        prompt += net_client_state(join_with(net, right)->client) == NET_CLIENT_PLAYING &&
                  net->now - began < MILLISECONDS(200);
    }
    assert_true(prompt >= 2);
    net_fixture_run(net, SECONDS(5));
    assert_between(host_stats(net->host).wrong_guesses - guesses, 1, 4);
    assert_says(net_client_error_message(net->players[30].client), "too many wrong");
    assert_int_equal(net_client_state(inside->client), NET_CLIENT_PLAYING);
    net_fixture_close(net);
}

static void a_proof_of_the_password_is_of_no_use_on_another_connection(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    Join join = join_for(*state, SEAT_CHOICE_HERO, "pit");
    join.proof.given = true;
    secure_link_prove_password(raw_client_handshake(net), 0, PASSWORD, join.proof.bytes);
    assert_int_equal(raw_client_read_disconnect(raw_client_join(net, join)).cause, DISCONNECT_WRONG_PASSWORD);
    net_fixture_close(net);
}

static void a_proof_that_is_wrong_in_one_byte_is_wrong(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    for (size_t i = 0; i < PROOF_SIZE; i++) {
        Link *client = raw_client_handshake(net);
        PasswordProof proof = {.given = true};
        secure_link_prove_password(client, 0, PASSWORD, proof.bytes);
        proof.bytes[i] ^= 1;
        Packet packet;
        list_request_write(&packet, &proof);
        packet_send(&packet, client, 0, RELIABLE);
        net_fixture_run(net, SECONDS(2));
        assert_int_equal(raw_client_read_disconnect(client).cause, DISCONNECT_WRONG_PASSWORD);
    }
    net_fixture_close(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packet_decrypts_only_unchanged_and_only_at_its_receiver),
        cmocka_unit_test(packets_may_be_reordered_but_never_replayed_however_long_the_session),
        cmocka_unit_test(nobody_can_answer_for_a_key_that_is_not_theirs),
        cmocka_unit_test(a_hello_with_a_key_of_low_order_gets_no_answer),
        cmocka_unit_test(a_hello_with_any_bit_changed_on_the_way_fails_the_handshake),
        cmocka_unit_test(a_key_is_kept_privately_and_a_damaged_one_is_not_replaced),
        cmocka_unit_test(a_links_key_is_checked_on_a_first_visit_and_never_replaces_a_pin),
        cmocka_unit_test(a_server_with_a_changed_key_is_sent_nothing_until_the_player_accepts_it),
        cmocka_unit_test(an_interceptor_reads_nothing_and_changes_nothing),
        cmocka_unit_test(guesses_are_slowed_and_friends_hardly_wait),
        cmocka_unit_test(a_proof_of_the_password_is_of_no_use_on_another_connection),
        cmocka_unit_test(the_window_is_sixty_four_packets_and_a_longer_loss_starts_it_afresh),
        cmocka_unit_test(an_answer_with_any_byte_changed_is_refused),
        cmocka_unit_test(a_proof_that_is_wrong_in_one_byte_is_wrong),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
