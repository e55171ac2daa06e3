// The values of the HTTP headers that the web port reads, and the operator's list of proxies.
#include "fuzz.h"

#include "base/numbers.h"
#include "web/headers.h"
#include "web/proxies.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void fuzz_prepare(Seeds *seeds)
{
    static const char *const VALUES[] = {
        "br, GZIP ; q=0.05, *;q=0", "W/\"0123\", \"4567\"", "https://example.org:443/",
        "dGhlIHNhbXBsZSBub25jZQ==", "192.0.2.7:80, [2001:db8::7]:1,10.0.0.1"};
    for (int i = 0; i < COUNT_OF(VALUES); i++)
        seeds_add(seeds, VALUES[i], strlen(VALUES[i]));
}

// No header moves a client that is no proxy, or one whose own address a proxy has appended.
static void try_forwarding(char *text)
{
    Proxies proxies;
    PeerAddress client, found;
    proxies_parse(text, &proxies, &(Error){""});
    proxies_parse("10.0.0.1", &proxies, &(Error){""});
    peer_address_parse("192.0.2.9", &client);
    found = proxies.addresses[0];
    proxies_find_client(&proxies, text, &found);
    found = client;
    assert(proxies_find_client(&proxies, text, &found) && peer_address_same_origin(found, client));
    found = proxies.addresses[0];
    memcpy(text + strlen(text), ", 192.0.2.9", sizeof ", 192.0.2.9");
    assert(proxies_find_client(&proxies, text, &found) && peer_address_same_origin(found, client));
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    char *text = calloc(size + 1, 1), *longer = calloc(size + sizeof ", 192.0.2.9", 1);
    assert(text && longer);
    memcpy(text, bytes, size);
    memcpy(longer, bytes, size);
    assert(!header_lists(text, "gzip") || strpbrk(text, "zZ"));
    assert(!header_matches_etag(text, "\"0123\"") || strpbrk(text, "\"*"));
    assert(!header_origin_is(text, "example.org") || strlen(strstr(text, "://")) == strlen("://example.org"));
    header_origin_is("https://example.org", text);
    WebSocketAccept accept;
    assert(!header_accept_key(text, &accept) || (strlen(text) == 24 && strlen(accept.text) == 28));
    try_forwarding(longer);
    free(text);
    free(longer);
}
