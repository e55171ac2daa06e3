#include "net/server_key.h"

#include "base/disk.h"
#include "base/files.h"
#include "base/json_document.h"
#include "base/translation.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <sodium.h>
#include <string.h>

enum { KEY_FILE_VERSION = 1, FINGERPRINT_BYTES = 16 };

static_assert(KEY_SIZE == crypto_kx_PUBLICKEYBYTES, "a key is an X25519 key");

void crypto_library_init(void)
{
    bool ready = sodium_init() >= 0;
    assert(ready);
}

KeyPair key_generate(void)
{
    crypto_library_init();
    KeyPair key;
    crypto_kx_keypair(key.public, key.secret);
    return key;
}

Path key_default_path(void)
{
    return path_player_data("server-key.json");
}

static bool key_load(const char *path, KeyPair *key, Error *error)
{
    json_t *root = document_load(path, error);
    if (!root)
        return false;
    Fields fields = fields_of(root, error, "%s", path);
    fields_version(&fields, KEY_FILE_VERSION);
    const char *hex = fields_text(&fields, "secret");
    KeyPair read;
    size_t size = 0;
    if (fields_ok(&fields) &&
        (sodium_hex2bin(read.secret, KEY_SIZE, hex, strlen(hex), NULL, &size, NULL) != 0 ||
         size != KEY_SIZE || crypto_scalarmult_base(read.public, read.secret) != 0))
        fields_refuse(&fields, "secret", TR("must be %d hexadecimal digits"), 2 * KEY_SIZE);
    json_decref(root);
    if (fields_ok(&fields))
        *key = read;
    return fields_ok(&fields);
}

// Linking, unlike renaming, lets only one of two servers that start together win.
static bool key_store(const char *path, const KeyPair *key, Error *error)
{
    if (!folder_make(path_folder(path).text, error))
        return false;
    Path draft;
    FILE *file = disk_create_private(path, &draft);
    if (!file)
        return error_from_system(error, path);
    char hex[2 * KEY_SIZE + 1];
    sodium_bin2hex(hex, sizeof hex, key->secret, KEY_SIZE);
    bool stored = fprintf(file, "{\"version\": %d, \"secret\": \"%s\"}\n", KEY_FILE_VERSION, hex) > 0 &&
                  disk_sync(file) &&
                  (disk_link(draft.text, path) || errno == EEXIST || disk_rename(draft.text, path));
    if (!stored)
        error_from_system(error, path);
    fclose(file);
    remove(draft.text);
    return stored;
}

bool key_require(const char *path, KeyPair *key, Error *error)
{
    *key = key_generate();
    return (file_exists(path) || key_store(path, key, error)) && key_load(path, key, error);
}

bool key_load_or_generate(const char *path, KeyPair *key, Error *warning)
{
    Error cause = {""};
    return key_require(path, key, &cause) ||
           error_set(warning,
                     TR("%s; this run has a key of its own, so players will be told that it has changed"),
                     cause.text);
}

Fingerprint key_fingerprint(const uint8_t public[KEY_SIZE])
{
    uint8_t hash[FINGERPRINT_BYTES];
    crypto_generichash(hash, sizeof hash, public, KEY_SIZE, NULL, 0);
    Fingerprint made;
    for (size_t group = 0; group < FINGERPRINT_BYTES / 2; group++) {
        sodium_bin2hex(made.text + 5 * group, 5, hash + 2 * group, 2);
        if (group > 0)
            made.text[5 * group - 1] = '-';
    }
    return made;
}

bool fingerprint_matches(const Fingerprint *fingerprint, const char *text)
{
    for (const char *own = fingerprint->text;; own++, text++) {
        own += *own == '-';
        text += strspn(text, "-: ");
        if (*own != tolower((unsigned char)*text))
            return false;
        if (!*own)
            return true;
    }
}
