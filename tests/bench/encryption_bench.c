// What encryption costs in CPU time: a handshake, and a packet of the usual size.
#include "net/secure_session.h"

#include <assert.h>
#include <stdio.h>
#include <time.h>

enum { HANDSHAKES = 2000, PACKETS = 500000, USUAL_PACKET_SIZE = 16 };

static double micros_since(clock_t start)
{
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

int main(void)
{
    KeyPair long_term = key_generate();
    KeyPair ephemeral;
    SecureSession server;
    SecureSession client;
    uint8_t hello[HELLO_SIZE];
    uint8_t answer[ANSWER_SIZE];
    secure_session_hello(&ephemeral, hello);
    bool good = true;
    clock_t start = clock();
    for (int i = 0; i < HANDSHAKES; i++)
        good &= secure_session_answer(&server, &long_term, hello, answer);
    printf("a handshake costs the server %.0f us\n", micros_since(start) / HANDSHAKES);
    good &= secure_session_accept(&client, &ephemeral, answer, sizeof answer, (uint8_t[KEY_SIZE]){0});

    uint8_t bytes[PACKET_CAP] = {0};
    uint8_t encrypted[USUAL_PACKET_SIZE + ENCRYPTION_OVERHEAD];
    start = clock();
    for (int i = 0; i < PACKETS; i++) {
        size_t size = secure_session_encrypt(&client, bytes, USUAL_PACKET_SIZE, UNRELIABLE, encrypted);
        good &= secure_session_decrypt(&server, encrypted, size, bytes) == DECRYPT_OK;
    }
    printf("encrypting or decrypting %d bytes costs %.2f us, and adds %d\n", USUAL_PACKET_SIZE,
           micros_since(start) / PACKETS / 2, ENCRYPTION_OVERHEAD);
    assert(good);
    return 0;
}
