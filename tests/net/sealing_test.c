// Keys, pins, passwords, and a stranger on the line.
#include "checks.h"

#include "harness/caller.h"
#include "net/seal.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

#define PASSWORD "open sesame seed"

typedef struct {
    Session client, server;
} Pair;

static Pair shake_hands(const KeyPair *key)
{
    Pair pair;
    KeyPair ephemeral;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    uint8_t shown[KEY_SIZE];
    session_hello(&ephemeral, hello);
    assert_true(session_answer(&pair.server, key, hello, answer));
    assert_true(session_accept(&pair.client, &ephemeral, answer, sizeof answer, shown));
    assert_memory_equal(shown, key->public, KEY_SIZE);
    return pair;
}

typedef struct {
    uint8_t bytes[4 + SEAL_SIZE];
} Sealed;

static Sealed sealed_by(Session *session, Delivery delivery)
{
    Sealed sealed;
    assert_int_equal(session_seal(session, (const uint8_t *)"cue!", 4, delivery, sealed.bytes),
                     sizeof sealed);
    return sealed;
}

static Unsealing heard_by(Session *session, Sealed sealed)
{
    return session_unseal(session, sealed.bytes, sizeof sealed, (uint8_t[PACKET_CAP]){0});
}

static void a_packet_opens_only_whole_and_only_for_whom_it_was_sealed(void **unused)
{
    (void)unused;
    KeyPair key = key_make();
    Pair pair = shake_hands(&key);
    Pair later = shake_hands(&key);
    Sealed sealed = sealed_by(&pair.client, DELIVERY_ONCE);
    for (size_t bit = 0; bit < 8 * sizeof sealed; bit++) {
        Sealed changed = sealed;
        changed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_equal(heard_by(&pair.server, changed), UNSEAL_FORGED);
    }
    assert_int_equal(heard_by(&pair.client, sealed), UNSEAL_FORGED);
    assert_int_equal(heard_by(&later.server, sealed), UNSEAL_FORGED);
    assert_int_equal(heard_by(&pair.server, sealed), UNSEALED);
    assert_int_equal(heard_by(&pair.server, sealed), UNSEAL_REPEATED);
}

static void packets_may_overtake_but_never_repeat_however_long_the_show(void **unused)
{
    (void)unused;
    KeyPair key = key_make();
    Pair pair = shake_hands(&key);
    Sealed first = sealed_by(&pair.client, DELIVERY_CERTAIN);
    Sealed second = sealed_by(&pair.client, DELIVERY_CERTAIN);
    Sealed old = sealed_by(&pair.client, DELIVERY_ONCE);
    for (int round = 0; round < 1100; round++) {
        Sealed batch[64];
        for (int i = 0; i < COUNT_OF(batch); i++)
            batch[i] = sealed_by(&pair.client, DELIVERY_ONCE);
        for (int i = COUNT_OF(batch) - 1; i >= 0; i -= 21) {
            assert_int_equal(heard_by(&pair.server, batch[i]), UNSEALED);
            assert_int_equal(heard_by(&pair.server, batch[i]), UNSEAL_REPEATED);
        }
        assert_int_not_equal(heard_by(&pair.server, old), UNSEALED);
    }
    assert_int_equal(heard_by(&pair.server, second), UNSEAL_GAP);
    assert_int_equal(heard_by(&pair.server, first), UNSEALED);
    assert_int_equal(heard_by(&pair.server, first), UNSEAL_REPEATED);
}

static void the_window_is_sixty_four_packets_and_a_longer_loss_starts_it_afresh(void **unused)
{
    (void)unused;
    KeyPair key = key_make();
    Pair pair = shake_hands(&key);
    Sealed packets[67];
    for (int i = 0; i < COUNT_OF(packets); i++)
        packets[i] = sealed_by(&pair.client, DELIVERY_ONCE);
    assert_int_equal(heard_by(&pair.server, packets[0]), UNSEALED);
    assert_int_equal(heard_by(&pair.server, packets[2]), UNSEALED);
    assert_int_equal(heard_by(&pair.server, packets[0]), UNSEAL_REPEATED);
    assert_int_equal(heard_by(&pair.server, packets[66]), UNSEALED);
    for (int i = 0; i < 66; i++)
        assert_int_equal(heard_by(&pair.server, packets[i]), i < 3 ? UNSEAL_REPEATED : UNSEALED);
}

static void nobody_can_answer_for_a_key_that_is_not_theirs(void **unused)
{
    (void)unused;
    KeyPair impostor = key_make();
    memcpy(impostor.public, key_make().public, KEY_SIZE);
    KeyPair ephemeral;
    Session session;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    session_hello(&ephemeral, hello);
    assert_true(session_answer(&session, &impostor, hello, answer));
    assert_false(session_accept(&session, &ephemeral, answer, sizeof answer, (uint8_t[KEY_SIZE]){0}));
    memset(hello + HELLO_SIZE - KEY_SIZE, 0, KEY_SIZE);
    assert_false(session_answer(&session, &impostor, hello, answer));
}

static void an_answer_with_any_byte_changed_is_refused(void **unused)
{
    (void)unused;
    KeyPair key = key_make();
    KeyPair ephemeral;
    Session session;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    uint8_t shown[KEY_SIZE];
    session_hello(&ephemeral, hello);
    assert_true(session_answer(&session, &key, hello, answer));
    for (size_t i = 0; i < sizeof answer; i++) {
        answer[i] ^= 0x10;
        assert_false(session_accept(&session, &ephemeral, answer, sizeof answer, shown));
        answer[i] ^= 0x10;
    }
    assert_true(session_accept(&session, &ephemeral, answer, sizeof answer, shown));
}

static void a_key_is_kept_privately_and_a_damaged_one_is_not_replaced(void **unused)
{
    (void)unused;
    Path folder = scratch_create();
    Path path = path_format("%s/new/key.json", folder.text);
    KeyPair keys[2];
    Error warning = {""};
    assert_true(key_load_or_make(path.text, &keys[0], &warning) &&
                key_load_or_make(path.text, &keys[1], &warning));
    assert_memory_equal(&keys[0], &keys[1], sizeof *keys);
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    const char *damaged = "{\"version\": 1, \"secret\": \"abcd\"}";
    assert_true(file_write(path.text, damaged, strlen(damaged), &warning));
    assert_false(key_load_or_make(path.text, &keys[1], &warning));
    assert_says(warning.text, "secret");
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_size, strlen(damaged));
    assert_false(key_load_or_make(path_format("%s/under/a/file", path.text).text, &keys[1], &warning));
    shake_hands(&keys[1]);
    scratch_remove(&folder);
}

static Player *join_with(Tryout *tryout, Trust trust)
{
    PlayRequest request = {.seat = WISH_AUDIENCE, .trust = trust};
    return tryout_settle(tryout, tryout_join(tryout, request, PERFECT_LINE));
}

static void assert_set_back(const Player *player, SetbackKind kind, const char *words)
{
    assert_int_equal(play_state(player->play), PLAY_FAILED);
    assert_int_equal(play_setback(player->play)->kind, kind);
    assert_says(play_failure(player->play), words);
}

static void a_changed_key_is_told_nothing_until_the_player_accepts_it(void **state)
{
    Path home = scratch_create_home();
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    Trust trust = {.pins = true, .password = PASSWORD};
    Player *first = join_with(tryout, trust);
    assert_int_equal(play_state(first->play), PLAY_ON);
    Fingerprint old = key_fingerprint(tryout->key.public);

    tryout->key = key_make();
    Fingerprint new = key_fingerprint(tryout->key.public);
    tryout_restart(tryout);
    tryout_run(tryout, SECONDS(4));
    assert_set_back(first, SETBACK_KEY_CHANGED, new.text);
    Player *second = join_with(tryout, trust);
    assert_set_back(second, SETBACK_KEY_CHANGED, "has changed");
    assert_string_equal(play_setback(second->play)->pinned_key.text, old.text);
    Trust mistaken = trust;
    memcpy(mistaken.accepted_key, old.text, sizeof old);
    assert_set_back(join_with(tryout, mistaken), SETBACK_KEY_CHANGED, new.text);
    tryout_run(tryout, SECONDS(1));
    assert_int_equal(host_figures(tryout->host).bytes_in, 3 * HELLO_SIZE);

    Trust accepting = trust;
    memcpy(accepting.accepted_key, play_setback(second->play)->offered_key.text, sizeof new);
    assert_int_equal(play_state(join_with(tryout, accepting)->play), PLAY_ON);
    assert_int_equal(play_state(join_with(tryout, trust)->play), PLAY_ON);
    tryout_close(tryout);
    scratch_remove(&home);
}

typedef struct {
    Random random;
    Link *up, *down;
    bool injecting, swallows_next_certain;
    int32_t overheard;
} Stranger;

static bool contains(const LinkEvent *packet, const char *text)
{
    Reader in = reader_on(packet->bytes, packet->size);
    size_t length = strlen(text);
    // Text need not begin on a byte.
    for (size_t bit = 0; bit + 8 * length <= 8 * packet->size; bit++, reader_bits(&in, 1)) {
        Reader trying = in;
        size_t same = 0;
        while (same < length && reader_bits(&trying, 8) == (uint8_t)text[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

// Sends each sealed packet ahead of itself, once with a bit changed and twice as it is.
static bool forge_and_repeat(void *meddler, bool up, LinkEvent *packet, Delivery delivery)
{
    Stranger *stranger = meddler;
    assert_false(contains(packet, "sesame") || contains(packet, "Marguerite") || contains(packet, "orchard"));
    if (stranger->injecting || ++stranger->overheard <= 2)
        return true;
    if (delivery == DELIVERY_CERTAIN && !up && stranger->swallows_next_certain)
        return stranger->swallows_next_certain = false;
    if (packet->peer != 0)
        return true;
    uint8_t forged[SEALED_CAP];
    memcpy(forged, packet->bytes, packet->size);
    forged[random_below(&stranger->random, (int32_t)packet->size)] ^= 4;
    Link *link = up ? stranger->up : stranger->down;
    stranger->injecting = true;
    link->send(link, 0, forged, packet->size, delivery);
    link->send(link, 0, packet->bytes, packet->size, delivery);
    stranger->injecting = false;
    return true;
}

static void a_stranger_on_the_line_reads_nothing_and_changes_nothing(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    PlayRequest request = request_for(*state, WISH_HERO, "orchard");
    request.name = "Marguerite";
    request.trust = (Trust){.password = PASSWORD};
    Player *hero = tryout_join(tryout, request, PERFECT_LINE);
    Stranger stranger = {.up = hero->link, .down = fake_line_server(tryout->line)};
    fake_line_meddle(tryout->line, forge_and_repeat, &stranger);
    hero->intent.held = BUTTON_RIGHT;
    tryout_run(tryout, SECONDS(4));
    assert_int_equal(play_state(hero->play), PLAY_ON);
    assert_int_equal(play_line(hero->play)->corrections, 0);
    HostFigures figures = host_figures(tryout->host);
    assert_true(figures.forged_packets > 50);
    assert_int_equal(figures.repeated_packets, figures.forged_packets);
    assert_int_equal(figures.resumes, 0);

    // One that is kept back is missed, and the client starts a new line.
    stranger.swallows_next_certain = true;
    play_lock_room(hero->play, true);
    play_lock_room(hero->play, true);
    while (play_state(hero->play) == PLAY_ON)
        tryout_run(tryout, MILLISECONDS(1));
    fake_line_meddle(tryout->line, NULL, NULL);
    tryout_run(tryout, SECONDS(1));
    assert_true(play_state(hero->play) == PLAY_ON && play_company(hero->play)->locked);
    tryout_close(tryout);
}

static void guesses_are_slowed_and_friends_hardly_wait(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    Trust right = {.password = PASSWORD};
    Player *inside = join_with(tryout, right);
    assert_set_back(join_with(tryout, (Trust){0}), SETBACK_NEEDS_PASSWORD, "wants a password");
    Micros began = tryout->now;
    for (int guess = 0; guess < 13; guess++)
        assert_set_back(join_with(tryout, (Trust){.password = "open sesame"}), SETBACK_WRONG_PASSWORD,
                        "wrong");
    assert_between(tryout->now - began, SECONDS(20), SECONDS(21));

    began = tryout->now;
    assert_int_equal(play_state(join_with(tryout, right)->play), PLAY_ON);
    assert_between(tryout->now - began, SECONDS(1), MILLISECONDS(2200));

    int64_t guesses = host_figures(tryout->host).wrong_guesses;
    for (int guess = 0; guess < 30; guess++)
        tryout_join(tryout, (PlayRequest){.trust.password = "all at once"}, PERFECT_LINE);
    tryout_run(tryout, MILLISECONDS(300));
    // One address in a thousand shares the guesser's allowance.
    int prompt = 0;
    for (int friend = 0; friend < 3; friend ++) {
        tryout->next_ip += 1U << 24;
        began = tryout->now;
        prompt +=
            play_state(join_with(tryout, right)->play) == PLAY_ON && tryout->now - began < MILLISECONDS(200);
    }
    assert_true(prompt >= 2);
    tryout_run(tryout, SECONDS(5));
    assert_between(host_figures(tryout->host).wrong_guesses - guesses, 1, 4);
    assert_says(play_failure(tryout->players[30].play), "too many wrong");
    assert_int_equal(play_state(inside->play), PLAY_ON);
    tryout_close(tryout);
}

static void a_proof_of_the_password_is_of_no_use_on_another_connection(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    Join join = join_for(*state, WISH_HERO, "pit");
    join.proof.given = true;
    seal_prove(caller_shake_hands(tryout), 0, PASSWORD, join.proof.bytes);
    assert_int_equal(caller_farewell(caller_join(tryout, join)).cause, FAREWELL_WRONG_PASSWORD);
    tryout_close(tryout);
}

static void a_proof_that_is_wrong_in_one_byte_is_wrong(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .password = PASSWORD});
    for (size_t i = 0; i < PROOF_SIZE; i++) {
        Link *caller = caller_shake_hands(tryout);
        PasswordProof proof = {.given = true};
        seal_prove(caller, 0, PASSWORD, proof.bytes);
        proof.bytes[i] ^= 1;
        Packet packet;
        inquire_write(&packet, &proof);
        packet_send(&packet, caller, 0, DELIVERY_CERTAIN);
        tryout_run(tryout, SECONDS(2));
        assert_int_equal(caller_farewell(caller).cause, FAREWELL_WRONG_PASSWORD);
    }
    tryout_close(tryout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packet_opens_only_whole_and_only_for_whom_it_was_sealed),
        cmocka_unit_test(packets_may_overtake_but_never_repeat_however_long_the_show),
        cmocka_unit_test(nobody_can_answer_for_a_key_that_is_not_theirs),
        cmocka_unit_test(a_key_is_kept_privately_and_a_damaged_one_is_not_replaced),
        cmocka_unit_test(a_changed_key_is_told_nothing_until_the_player_accepts_it),
        cmocka_unit_test(a_stranger_on_the_line_reads_nothing_and_changes_nothing),
        cmocka_unit_test(guesses_are_slowed_and_friends_hardly_wait),
        cmocka_unit_test(a_proof_of_the_password_is_of_no_use_on_another_connection),
        cmocka_unit_test(the_window_is_sixty_four_packets_and_a_longer_loss_starts_it_afresh),
        cmocka_unit_test(an_answer_with_any_byte_changed_is_refused),
        cmocka_unit_test(a_proof_that_is_wrong_in_one_byte_is_wrong),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
