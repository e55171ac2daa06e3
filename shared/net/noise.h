// Noise_NX_25519_ChaChaPoly_BLAKE2b, from the Noise Protocol Framework, on libsodium's primitives.
//   -> e
//   <- e, ee, s, es
#pragma once

#include "net/server_key.h"

enum { NOISE_HASH_SIZE = 64, NOISE_TAG_SIZE = 16 };
// The second message's payload is always empty.
enum { NOISE_SECOND_MESSAGE_SIZE = KEY_SIZE + (KEY_SIZE + NOISE_TAG_SIZE) + NOISE_TAG_SIZE };

// How a handshake begins. There is no key yet, so its first message is simply the initiator's ephemeral
// public key and then a payload.
typedef struct {
    const uint8_t *prologue, *message;
    size_t prologue_size, message_size;
} NoiseOpening;

// What one end has after the handshake: the two keys from Split, and the hash, which is not secret.
typedef struct {
    uint8_t send_key[KEY_SIZE], receive_key[KEY_SIZE];
    uint8_t handshake_hash[NOISE_HASH_SIZE];
} NoiseKeys;

// The responder writes the second message. False if the initiator's key has low order.
bool noise_respond(NoiseOpening opening, const KeyPair *long_term, uint8_t second[NOISE_SECOND_MESSAGE_SIZE],
                   NoiseKeys *keys);
// The initiator reads it. False, with nothing written, unless its sender saw the same opening and holds the
// secret half of `responder_key`, and neither of its keys has low order.
bool noise_finish(NoiseOpening opening, const KeyPair *ephemeral,
                  const uint8_t second[NOISE_SECOND_MESSAGE_SIZE], uint8_t responder_key[KEY_SIZE],
                  NoiseKeys *keys);

// Transport messages, which are NOISE_TAG_SIZE longer than their contents. Never send with a nonce twice.
void noise_encrypt(const NoiseKeys *keys, uint64_t nonce, const uint8_t *bytes, size_t size,
                   uint8_t *encrypted);
bool noise_decrypt(const NoiseKeys *keys, uint64_t nonce, const uint8_t *encrypted, size_t size,
                   uint8_t *bytes);

// The specification's HMAC-HASH, which is not BLAKE2b's own keyed mode. `mac` may be `bytes`.
void noise_hmac(const uint8_t key[NOISE_HASH_SIZE], const uint8_t *bytes, size_t size,
                uint8_t mac[NOISE_HASH_SIZE]);
