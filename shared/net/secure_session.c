#include "net/secure_session.h"

#include "net/messages.h"

#include <sodium.h>
#include <string.h>

enum {
    TAG_SIZE = crypto_aead_chacha20poly1305_IETF_ABYTES,
    HEADER_SIZE = ENCRYPTION_OVERHEAD - TAG_SIZE,
    COUNTER_BITS = 8 * HEADER_SIZE - 1,
    REPLAY_WINDOW = 64 // the bits of `replay_window`
};

// What is derived from the handshake, each under a number of its own.
enum { SUBKEY_UP, SUBKEY_DOWN, SUBKEY_PROOF, SUBKEY_TAG };
static const char SUBKEY_CONTEXT[] = "matinee.";

typedef struct {
    uint8_t up[KEY_SIZE], down[KEY_SIZE];
} Exchange;

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} Nonce;

static void hello_write(const uint8_t public[KEY_SIZE], uint8_t hello[HELLO_SIZE])
{
    BitWriter out = writer_on(hello, HELLO_SIZE);
    writer_bits(&out, CLIENT_JOIN, MESSAGE_KIND_BITS);
    writer_bits(&out, PROTOCOL_VERSION, VERSION_BITS);
    memcpy(hello + writer_finish(&out), public, KEY_SIZE);
}

void secure_session_hello(KeyPair *ephemeral, uint8_t hello[HELLO_SIZE])
{
    *ephemeral = key_generate();
    hello_write(ephemeral->public, hello);
}

// The exchange with the server's ephemeral key gives forward secrecy, and the one with its long-term key
// proves who it is. Every key depends on both, and on both handshake messages.
static void derive(SecureSession *session, Exchange exchanges[2], const uint8_t *hello, const uint8_t *answer,
                   bool is_server, uint8_t tag[TAG_SIZE])
{
    uint8_t root[crypto_kdf_KEYBYTES];
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, sizeof root);
    crypto_generichash_update(&hash, (const uint8_t *)exchanges, 2 * sizeof *exchanges);
    crypto_generichash_update(&hash, hello, HELLO_SIZE);
    crypto_generichash_update(&hash, answer, ANSWER_SIZE - TAG_SIZE);
    crypto_generichash_final(&hash, root, sizeof root);
    *session = (SecureSession){0};
    crypto_kdf_derive_from_key(session->send_key, KEY_SIZE, is_server ? SUBKEY_DOWN : SUBKEY_UP,
                               SUBKEY_CONTEXT, root);
    crypto_kdf_derive_from_key(session->receive_key, KEY_SIZE, is_server ? SUBKEY_UP : SUBKEY_DOWN,
                               SUBKEY_CONTEXT, root);
    crypto_kdf_derive_from_key(session->proof_key, KEY_SIZE, SUBKEY_PROOF, SUBKEY_CONTEXT, root);
    crypto_kdf_derive_from_key(tag, TAG_SIZE, SUBKEY_TAG, SUBKEY_CONTEXT, root);
    sodium_memzero(root, sizeof root);
    sodium_memzero(exchanges, 2 * sizeof *exchanges);
}

bool secure_session_answer(SecureSession *session, const KeyPair *long_term, const uint8_t hello[HELLO_SIZE],
                           uint8_t answer[ANSWER_SIZE])
{
    KeyPair ephemeral = key_generate();
    const KeyPair *own[] = {&ephemeral, long_term};
    Exchange exchanges[2];
    bool good = true;
    answer[0] = SERVER_ANSWER;
    for (size_t i = 0; i < 2; i++) {
        memcpy(answer + 1 + i * KEY_SIZE, own[i]->public, KEY_SIZE);
        good &= crypto_kx_server_session_keys(exchanges[i].up, exchanges[i].down, own[i]->public,
                                              own[i]->secret, hello + HELLO_SIZE - KEY_SIZE) == 0;
    }
    sodium_memzero(&ephemeral, sizeof ephemeral);
    if (good)
        derive(session, exchanges, hello, answer, true, answer + ANSWER_SIZE - TAG_SIZE);
    return good;
}

bool secure_session_accept(SecureSession *session, KeyPair *ephemeral, const uint8_t *answer, size_t size,
                           uint8_t server_key[KEY_SIZE])
{
    Exchange exchanges[2];
    for (size_t i = 0; i < 2; i++) {
        if (size != ANSWER_SIZE ||
            crypto_kx_client_session_keys(exchanges[i].down, exchanges[i].up, ephemeral->public,
                                          ephemeral->secret, answer + 1 + i * KEY_SIZE) != 0)
            return false;
    }
    uint8_t hello[HELLO_SIZE];
    uint8_t tag[TAG_SIZE];
    hello_write(ephemeral->public, hello);
    derive(session, exchanges, hello, answer, false, tag);
    if (sodium_memcmp(tag, answer + ANSWER_SIZE - TAG_SIZE, TAG_SIZE) != 0)
        return false;
    memcpy(server_key, answer + 1 + KEY_SIZE, KEY_SIZE);
    sodium_memzero(ephemeral, sizeof *ephemeral);
    return true;
}

static Nonce nonce_for(Delivery delivery, uint64_t counter)
{
    Nonce nonce = {{(uint8_t)delivery}};
    for (size_t i = 0; i < sizeof counter; i++)
        nonce.bytes[4 + i] = (uint8_t)(counter >> (8 * i));
    return nonce;
}

// Each kind of delivery has its own counter, since a reliable packet may be resent long after its neighbours.
size_t secure_session_encrypt(SecureSession *session, const uint8_t *bytes, size_t size, Delivery delivery,
                              uint8_t *encrypted)
{
    uint64_t counter = session->sent[delivery]++;
    uint64_t header = counter << 1 | delivery;
    encrypted[0] = (uint8_t)header;
    encrypted[1] = (uint8_t)(header >> 8);
    crypto_aead_chacha20poly1305_ietf_encrypt(encrypted + HEADER_SIZE, NULL, bytes, size, NULL, 0, NULL,
                                              nonce_for(delivery, counter).bytes, session->send_key);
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
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            bytes, NULL, NULL, encrypted + HEADER_SIZE, size - HEADER_SIZE, NULL, 0,
            nonce_for(delivery, counter).bytes, session->receive_key) != 0)
        return DECRYPT_FORGED;
    return delivery == RELIABLE ? check_reliable_counter(session, counter)
                                : check_unreliable_counter(session, counter);
}

void secure_session_prove_password(const SecureSession *session, const char *password,
                                   uint8_t proof[PROOF_SIZE])
{
    crypto_generichash(proof, PROOF_SIZE, (const uint8_t *)password, strlen(password), session->proof_key,
                       KEY_SIZE);
}
