// The static functions have the names that the specification gives them.
#include "net/noise.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#define PROTOCOL_NAME "Noise_NX_25519_ChaChaPoly_BLAKE2b"

enum { HASH_BLOCK_SIZE = 128, HMAC_INNER_PAD = 0x36, HMAC_OUTER_PAD = 0x5c };
// Where the second message has the encrypted long-term key, and the encrypted payload.
enum { LONG_TERM_AT = KEY_SIZE, PAYLOAD_AT = LONG_TERM_AT + KEY_SIZE + NOISE_TAG_SIZE };

static_assert(sizeof PROTOCOL_NAME <= NOISE_HASH_SIZE, "so the name is padded with zeros, and not hashed");
static_assert(NOISE_TAG_SIZE == crypto_aead_chacha20poly1305_IETF_ABYTES, "a tag is Poly1305's");

// It needs no nonce: in NX each handshake key encrypts once, with nonce 0.
typedef struct {
    uint8_t chaining_key[NOISE_HASH_SIZE], hash[NOISE_HASH_SIZE], key[KEY_SIZE];
} SymmetricState;

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} CipherNonce;

static const uint8_t EMPTY[1];

static CipherNonce cipher_nonce(uint64_t nonce)
{
    CipherNonce encoded = {{0}};
    for (size_t i = 0; i < sizeof nonce; i++)
        encoded.bytes[4 + i] = (uint8_t)(nonce >> (8 * i));
    return encoded;
}

// `hash` may be either input.
static void hash_both(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                      uint8_t hash[NOISE_HASH_SIZE])
{
    crypto_generichash_blake2b_state state;
    crypto_generichash_blake2b_init(&state, NULL, 0, NOISE_HASH_SIZE);
    crypto_generichash_blake2b_update(&state, first, first_size);
    crypto_generichash_blake2b_update(&state, second, second_size);
    crypto_generichash_blake2b_final(&state, hash, NOISE_HASH_SIZE);
    sodium_memzero(&state, sizeof state);
}

static void hash_after_padded_key(const uint8_t key[NOISE_HASH_SIZE], uint8_t pad, const uint8_t *bytes,
                                  size_t size, uint8_t hash[NOISE_HASH_SIZE])
{
    uint8_t block[HASH_BLOCK_SIZE];
    memset(block, pad, sizeof block);
    for (size_t i = 0; i < NOISE_HASH_SIZE; i++)
        block[i] ^= key[i];
    hash_both(block, sizeof block, bytes, size, hash);
    sodium_memzero(block, sizeof block);
}

void noise_hmac(const uint8_t key[NOISE_HASH_SIZE], const uint8_t *bytes, size_t size,
                uint8_t mac[NOISE_HASH_SIZE])
{
    hash_after_padded_key(key, HMAC_INNER_PAD, bytes, size, mac);
    hash_after_padded_key(key, HMAC_OUTER_PAD, mac, NOISE_HASH_SIZE, mac);
}

// Its two outputs, cut to the size that is wanted. `first` may be the chaining key.
static void hkdf(const uint8_t chaining_key[NOISE_HASH_SIZE], const uint8_t *input, size_t input_size,
                 uint8_t *first, size_t first_size, uint8_t second[KEY_SIZE])
{
    uint8_t temporary_key[NOISE_HASH_SIZE];
    uint8_t output[NOISE_HASH_SIZE + 1];
    noise_hmac(chaining_key, input, input_size, temporary_key);
    noise_hmac(temporary_key, (const uint8_t[]){1}, 1, output);
    memcpy(first, output, first_size);
    output[NOISE_HASH_SIZE] = 2;
    noise_hmac(temporary_key, output, sizeof output, output);
    memcpy(second, output, KEY_SIZE);
    sodium_memzero(temporary_key, sizeof temporary_key);
    sodium_memzero(output, sizeof output);
}

static void mix_hash(SymmetricState *state, const uint8_t *bytes, size_t size)
{
    hash_both(state->hash, NOISE_HASH_SIZE, bytes, size, state->hash);
}

// MixKey(DH(own, other)). False if `other` has low order, since anyone would know the result.
static bool mix_key(SymmetricState *state, const KeyPair *own, const uint8_t other[KEY_SIZE])
{
    uint8_t shared[crypto_scalarmult_curve25519_BYTES];
    if (crypto_scalarmult_curve25519(shared, own->secret, other) != 0)
        return false;
    hkdf(state->chaining_key, shared, sizeof shared, state->chaining_key, NOISE_HASH_SIZE, state->key);
    sodium_memzero(shared, sizeof shared);
    return true;
}

static void encrypt_and_hash(SymmetricState *state, const uint8_t *bytes, size_t size, uint8_t *encrypted)
{
    crypto_aead_chacha20poly1305_ietf_encrypt(encrypted, NULL, bytes, size, state->hash, NOISE_HASH_SIZE,
                                              NULL, cipher_nonce(0).bytes, state->key);
    mix_hash(state, encrypted, size + NOISE_TAG_SIZE);
}

// `size` is that of the contents.
static bool decrypt_and_hash(SymmetricState *state, const uint8_t *encrypted, size_t size, uint8_t *bytes)
{
    if (crypto_aead_chacha20poly1305_ietf_decrypt(bytes, NULL, NULL, encrypted, size + NOISE_TAG_SIZE,
                                                  state->hash, NOISE_HASH_SIZE, cipher_nonce(0).bytes,
                                                  state->key) != 0)
        return false;
    mix_hash(state, encrypted, size + NOISE_TAG_SIZE);
    return true;
}

static void split(const SymmetricState *state, bool is_initiator, NoiseKeys *keys)
{
    hkdf(state->chaining_key, EMPTY, 0, is_initiator ? keys->send_key : keys->receive_key, KEY_SIZE,
         is_initiator ? keys->receive_key : keys->send_key);
    memcpy(keys->handshake_hash, state->hash, NOISE_HASH_SIZE);
}

// Initialize, and then the first message, which is the same work for its writer and its reader.
static SymmetricState initialize(NoiseOpening opening)
{
    assert(opening.message_size >= KEY_SIZE);
    SymmetricState state = {.chaining_key = PROTOCOL_NAME, .hash = PROTOCOL_NAME};
    mix_hash(&state, opening.prologue, opening.prologue_size);
    mix_hash(&state, opening.message, KEY_SIZE);
    mix_hash(&state, opening.message + KEY_SIZE, opening.message_size - KEY_SIZE);
    return state;
}

static bool write_message(SymmetricState *state, const KeyPair *ephemeral, const KeyPair *long_term,
                          const uint8_t initiator_key[KEY_SIZE], uint8_t *message)
{
    memcpy(message, ephemeral->public, KEY_SIZE); // e
    mix_hash(state, message, KEY_SIZE);
    if (!mix_key(state, ephemeral, initiator_key)) // ee
        return false;
    encrypt_and_hash(state, long_term->public, KEY_SIZE, message + LONG_TERM_AT); // s
    if (!mix_key(state, long_term, initiator_key))                                // es
        return false;
    encrypt_and_hash(state, EMPTY, 0, message + PAYLOAD_AT);
    return true;
}

static bool read_message(SymmetricState *state, const KeyPair *ephemeral, const uint8_t *message,
                         uint8_t responder_key[KEY_SIZE])
{
    mix_hash(state, message, KEY_SIZE);                                                // e
    return mix_key(state, ephemeral, message) &&                                       // ee
           decrypt_and_hash(state, message + LONG_TERM_AT, KEY_SIZE, responder_key) && // s
           mix_key(state, ephemeral, responder_key) &&                                 // es
           decrypt_and_hash(state, message + PAYLOAD_AT, 0, (uint8_t[1]){0});
}

bool noise_respond(NoiseOpening opening, const KeyPair *long_term, uint8_t second[NOISE_SECOND_MESSAGE_SIZE],
                   NoiseKeys *keys)
{
    SymmetricState state = initialize(opening);
    KeyPair ephemeral = key_generate();
    bool written = write_message(&state, &ephemeral, long_term, opening.message, second);
    if (written)
        split(&state, false, keys);
    sodium_memzero(&ephemeral, sizeof ephemeral);
    sodium_memzero(&state, sizeof state);
    return written;
}

bool noise_finish(NoiseOpening opening, const KeyPair *ephemeral,
                  const uint8_t second[NOISE_SECOND_MESSAGE_SIZE], uint8_t responder_key[KEY_SIZE],
                  NoiseKeys *keys)
{
    SymmetricState state = initialize(opening);
    uint8_t claimed_key[KEY_SIZE];
    bool proved = read_message(&state, ephemeral, second, claimed_key);
    if (proved) {
        split(&state, true, keys);
        memcpy(responder_key, claimed_key, KEY_SIZE);
    }
    sodium_memzero(&state, sizeof state);
    return proved;
}

void noise_encrypt(const NoiseKeys *keys, uint64_t nonce, const uint8_t *bytes, size_t size,
                   uint8_t *encrypted)
{
    crypto_aead_chacha20poly1305_ietf_encrypt(encrypted, NULL, bytes, size, NULL, 0, NULL,
                                              cipher_nonce(nonce).bytes, keys->send_key);
}

bool noise_decrypt(const NoiseKeys *keys, uint64_t nonce, const uint8_t *encrypted, size_t size,
                   uint8_t *bytes)
{
    return crypto_aead_chacha20poly1305_ietf_decrypt(bytes, NULL, NULL, encrypted, size, NULL, 0,
                                                     cipher_nonce(nonce).bytes, keys->receive_key) == 0;
}
