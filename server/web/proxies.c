#include "web/proxies.h"

#include <stdio.h>
#include <string.h>

#define SEPARATORS ", \t"

// Some proxies add the client's port: "192.0.2.1:4711" or "[2001:db8::1]:4711".
static bool read_address(const char *text, size_t length, PeerAddress *address)
{
    char word[sizeof(IpText) + sizeof "[]:65535"];
    if (length >= sizeof word)
        return false;
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    bool bracketed = word[0] == '[';
    if (bracketed || strchr(word, ':') == strrchr(word, ':'))
        word[strcspn(word, bracketed ? "]" : ":")] = '\0';
    return peer_address_parse(word + bracketed, address);
}

bool proxies_parse(const char *text, Proxies *proxies, Error *error)
{
    proxies->count = 0;
    for (const char *at = text; *(at += strspn(at, SEPARATORS));) {
        size_t length = strcspn(at, SEPARATORS);
        if (proxies->count == PROXY_CAP)
            return error_set(error, "at most %d addresses", PROXY_CAP);
        if (!read_address(at, length, &proxies->addresses[proxies->count++]))
            return error_set(error, "\"%.*s\" is not an IPv4 or IPv6 address", (int)length, at);
        at += length;
    }
    return true;
}

bool proxies_include(const Proxies *proxies, PeerAddress address)
{
    for (int i = 0; i < proxies->count; i++)
        if (memcmp(&proxies->addresses[i], &address, sizeof address) == 0)
            return true;
    return false;
}

bool proxies_find_client(const Proxies *proxies, const char *forwarded_for, PeerAddress *address)
{
    size_t end = strlen(forwarded_for);
    while (proxies_include(proxies, *address)) {
        while (end > 0 && strchr(SEPARATORS, forwarded_for[end - 1]))
            end--;
        if (end == 0)
            break;
        size_t start = end;
        while (start > 0 && !strchr(SEPARATORS, forwarded_for[start - 1]))
            start--;
        if (!read_address(forwarded_for + start, end - start, address))
            return false;
        end = start;
    }
    return true;
}
