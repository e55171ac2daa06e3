#include "client/net/server_trust.h"

#include "base/hash.h"
#include "base/stored_file.h"

#include <ctype.h>
#include <inttypes.h>

enum { PIN_VERSION = 1 };

// A file for each server, so that damage costs one pin. The hash makes the file name unique.
static Path pin_path(AddressText server)
{
    char *name = server.text;
    for (char *at = name; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    uint64_t hash = hash_text(HASH_START, name);
    for (char *at = name; *at; at++) {
        if ((*at < 'a' || *at > 'z') && (*at < '0' || *at > '9') && (*at != '.' || at == name))
            *at = '-';
    }
    return path_player_data(path_format("known-servers/%.80s-%016" PRIx64 ".json", name, hash).text);
}

static void read_pin(const Fields *file, void *into)
{
    Fingerprint *pin = into;
    fields_name(file, "key", pin->text, sizeof pin->text);
}

bool server_trust_check(const ServerTrust *trust, const Address *server, const Fingerprint *key,
                        JoinError *error)
{
    bool accepted = trust->accepted_key[0] != '\0';
    Fingerprint known = {""};
    if (accepted && !fingerprint_matches(key, trust->accepted_key)) {
        snprintf(known.text, sizeof known.text, "%.39s", trust->accepted_key);
        *error = join_error_key_changed(server, &known, key);
        return false;
    }
    if (!accepted && trust->link_key.text[0] && !fingerprint_matches(key, trust->link_key.text)) {
        *error = join_error_not_the_links_key(server);
        return false;
    }
    if (!trust->pins_key)
        return true;
    AddressText name = address_text(server);
    Path path = pin_path(name);
    bool first_visit = !file_exists(path.text);
    StoredFile file;
    bool pinned = stored_open_json(&file, path.text, STORED_TO_CHANGE, PIN_VERSION, read_pin, &known);
    bool same = pinned && fingerprint_matches(key, known.text);
    // A pin that is there but cannot be read matches no key.
    bool trusted = same || accepted || (first_visit && !pinned);
    // If it cannot be written, the next visit is a first one too.
    if (trusted && !same)
        stored_write_json(
            &file, json_pack("{si ss ss}", "version", PIN_VERSION, "server", name.text, "key", key->text),
            &(Error){""});
    stored_close(&file);
    if (!trusted)
        *error = join_error_key_changed(server, pinned ? &known : &(Fingerprint){""}, key);
    return trusted;
}
