// One connection's handshake and encrypted packets: how noise.h's messages are framed and numbered, as
// docs/protocol.md specifies. It sends nothing: secure_link.h does that.
#pragma once

#include "net/link.h"
#include "net/noise.h"

// A hello is a header, which holds the version, and Noise's first message. Its payload pads it to the size of
// the answer, which is a byte for its kind and Noise's second message.
enum { HELLO_HEADER_SIZE = 3, ANSWER_SIZE = 1 + NOISE_SECOND_MESSAGE_SIZE, HELLO_SIZE = ANSWER_SIZE };
// What encryption adds to a packet: two bytes of its nonce, and a tag.
enum { ENCRYPTION_OVERHEAD = 2 + NOISE_TAG_SIZE };

typedef struct {
    NoiseKeys keys;
    uint64_t sent[2], expected[2]; // by Delivery
    uint64_t replay_window;        // bit n is for the counter n + 1 before the one that is expected
} SecureSession;

// The client's first packet. `ephemeral` is made here, and serves this one handshake.
void secure_session_hello(KeyPair *ephemeral, uint8_t hello[HELLO_SIZE]);
// The server's side. False if the hello is invalid.
bool secure_session_answer(SecureSession *session, const KeyPair *long_term, const uint8_t hello[HELLO_SIZE],
                           uint8_t answer[ANSWER_SIZE]);
// The client's side. True only if the answer's sender holds the secret half of `server_key`; wipes
// `ephemeral` then.
bool secure_session_accept(SecureSession *session, KeyPair *ephemeral, const uint8_t *answer, size_t size,
                           uint8_t server_key[KEY_SIZE]);

// `encrypted` has room for ENCRYPTION_OVERHEAD more. Returns its size.
size_t secure_session_encrypt(SecureSession *session, const uint8_t *bytes, size_t size, Delivery delivery,
                              uint8_t *encrypted);

typedef enum {
    DECRYPT_OK,
    DECRYPT_FORGED,
    DECRYPT_REPLAYED, // or too old to tell
    DECRYPT_GAP       // it is genuine, but a reliable packet before it is missing
} DecryptResult;

// `bytes` has room for PACKET_CAP, and gets ENCRYPTION_OVERHEAD fewer than `size`.
DecryptResult secure_session_decrypt(SecureSession *session, const uint8_t *encrypted, size_t size,
                                     uint8_t *bytes);

// Proves knowledge of the password. It is bound to the handshake's hash, so it is useless on any other
// connection. Send it only encrypted: that hash is no secret, so its reader can test guesses.
void secure_session_prove_password(const SecureSession *session, const char *password,
                                   uint8_t proof[PROOF_SIZE]);
