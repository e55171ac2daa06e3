// A server's long-term key, its file and its fingerprint.
#pragma once

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"

#include <stdint.h>

enum { KEY_SIZE = 32, PROOF_SIZE = 16, PASSWORD_SIZE = PASSWORD_FILE_MAX_BYTES + 1 };

typedef struct {
    uint8_t public[KEY_SIZE], secret[KEY_SIZE];
} KeyPair;

// Eight groups of four hexadecimal digits, joined by hyphens.
typedef struct {
    char text[40];
} Fingerprint;

// Before any other use of libsodium. It may be called again, and from any thread.
void crypto_library_init(void);
KeyPair key_generate(void);
// Where a dedicated server and a hosting player both keep theirs, unless told otherwise.
Path key_default_path(void);
// Reads the key, or makes one and stores it with mode 0600. A file that cannot be read is never
// replaced.
bool key_require(const char *path, KeyPair *key, Error *error);
// The same, but there is always a key afterwards: false comes with a warning that it lasts only for this run.
bool key_load_or_generate(const char *path, KeyPair *key, Error *warning);

Fingerprint key_fingerprint(const uint8_t public[KEY_SIZE]);
// Letter case, hyphens, colons and spaces do not count.
bool fingerprint_matches(const Fingerprint *fingerprint, const char *text);
