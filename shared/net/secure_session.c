#include "net/secure_session.h"

#include "net/messages.h"

#include <sodium.h>
#include <string.h>

#define PROLOGUE_TEXT "Paper Matinee"

enum {
    HEADER_SIZE = ENCRYPTION_OVERHEAD - NOISE_TAG_SIZE,
    COUNTER_BITS = 8 * HEADER_SIZE - 1,
    REPLAY_WINDOW = 64, // the bits of `replay_window`
    PROLOGUE_SIZE = sizeof PROLOGUE_TEXT - 1 + HELLO_HEADER_SIZE
};

static void hello_write(const uint8_t public[KEY_SIZE], uint8_t hello[HELLO_SIZE])
{
    memset(hello, 0, HELLO_SIZE);
    BitWriter out = writer_on(hello, HELLO_HEADER_SIZE);
    writer_bits(&out, CLIENT_JOIN, MESSAGE_KIND_BITS);
    writer_bits(&out, PROTOCOL_VERSION, VERSION_BITS);
    writer_finish(&out);
    memcpy(hello + HELLO_HEADER_SIZE, public, KEY_SIZE);
}

// The prologue ends with the hello's header, so the handshake fails if the version was changed on the way.
static NoiseOpening opening_of(const uint8_t hello[HELLO_SIZE], uint8_t prologue[PROLOGUE_SIZE])
{
    memcpy(prologue, PROLOGUE_TEXT, PROLOGUE_SIZE - HELLO_HEADER_SIZE);
    memcpy(prologue + PROLOGUE_SIZE - HELLO_HEADER_SIZE, hello, HELLO_HEADER_SIZE);
    return (NoiseOpening){.prologue = prologue,
                          .prologue_size = PROLOGUE_SIZE,
                          .message = hello + HELLO_HEADER_SIZE,
                          .message_size = HELLO_SIZE - HELLO_HEADER_SIZE};
}

void secure_session_hello(KeyPair *ephemeral, uint8_t hello[HELLO_SIZE])
{
    *ephemeral = key_generate();
    hello_write(ephemeral->public, hello);
}

bool secure_session_answer(SecureSession *session, const KeyPair *long_term, const uint8_t hello[HELLO_SIZE],
                           uint8_t answer[ANSWER_SIZE])
{
    uint8_t prologue[PROLOGUE_SIZE];
    *session = (SecureSession){0};
    answer[0] = SERVER_ANSWER;
    return noise_respond(opening_of(hello, prologue), long_term, answer + 1, &session->keys);
}

bool secure_session_accept(SecureSession *session, KeyPair *ephemeral, const uint8_t *answer, size_t size,
                           uint8_t server_key[KEY_SIZE])
{
    uint8_t hello[HELLO_SIZE];
    uint8_t prologue[PROLOGUE_SIZE];
    hello_write(ephemeral->public, hello);
    *session = (SecureSession){0};
    if (size != ANSWER_SIZE || answer[0] != SERVER_ANSWER ||
        !noise_finish(opening_of(hello, prologue), ephemeral, answer + 1, server_key, &session->keys))
        return false;
    sodium_memzero(ephemeral, sizeof *ephemeral);
    return true;
}

// Each kind of delivery has its own counter, since a reliable packet may be resent long after its neighbours.
// They share a key, so one takes the even nonces and the other the odd.
static uint64_t nonce_for(Delivery delivery, uint64_t counter)
{
    return counter << 1 | delivery;
}

size_t secure_session_encrypt(SecureSession *session, const uint8_t *bytes, size_t size, Delivery delivery,
                              uint8_t *encrypted)
{
    uint64_t nonce = nonce_for(delivery, session->sent[delivery]++);
    encrypted[0] = (uint8_t)nonce;
    encrypted[1] = (uint8_t)(nonce >> 8);
    noise_encrypt(&session->keys, nonce, bytes, size, encrypted + HEADER_SIZE);
    return size + ENCRYPTION_OVERHEAD;
}

static uint64_t nearest_counter(uint64_t low_bits, uint64_t expected)
{
    uint64_t half = UINT64_C(1) << (COUNTER_BITS - 1);
    uint64_t lowest = expected > half ? expected - half : 0;
    return lowest + (low_bits - lowest) % (2 * half);
}

static DecryptResult check_reliable_counter(SecureSession *session, uint64_t counter)
{
    uint64_t *expected = &session->expected[RELIABLE];
    if (counter != *expected)
        return counter < *expected ? DECRYPT_REPLAYED : DECRYPT_GAP;
    ++*expected;
    return DECRYPT_OK;
}

static DecryptResult check_unreliable_counter(SecureSession *session, uint64_t counter)
{
    uint64_t *expected = &session->expected[UNRELIABLE];
    if (counter >= *expected) {
        uint64_t step = counter + 1 - *expected;
        session->replay_window = step < REPLAY_WINDOW ? session->replay_window << step : 0;
        *expected = counter + 1;
    }
    uint64_t age = *expected - 1 - counter;
    if (age >= REPLAY_WINDOW || (session->replay_window >> age & 1))
        return DECRYPT_REPLAYED;
    session->replay_window |= UINT64_C(1) << age;
    return DECRYPT_OK;
}

DecryptResult secure_session_decrypt(SecureSession *session, const uint8_t *encrypted, size_t size,
                                     uint8_t *bytes)
{
    if (size < ENCRYPTION_OVERHEAD || size > PACKET_CAP + ENCRYPTION_OVERHEAD)
        return DECRYPT_FORGED;
    uint32_t header = encrypted[0] | (uint32_t)encrypted[1] << 8;
    Delivery delivery = (Delivery)(header & 1);
    uint64_t counter = nearest_counter(header >> 1, session->expected[delivery]);
    if (!noise_decrypt(&session->keys, nonce_for(delivery, counter), encrypted + HEADER_SIZE,
                       size - HEADER_SIZE, bytes))
        return DECRYPT_FORGED;
    return delivery == RELIABLE ? check_reliable_counter(session, counter)
                                : check_unreliable_counter(session, counter);
}

void secure_session_prove_password(const SecureSession *session, const char *password,
                                   uint8_t proof[PROOF_SIZE])
{
    uint8_t mac[NOISE_HASH_SIZE];
    noise_hmac(session->keys.handshake_hash, (const uint8_t *)password, strlen(password), mac);
    memcpy(proof, mac, PROOF_SIZE);
    sodium_memzero(mac, sizeof mac);
}
