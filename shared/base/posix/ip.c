#include "base/ip.h"

#include "base/numbers.h"

#include <string.h>

// Winsock has these same functions.
#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#endif

uint32_t ip_loopback(void)
{
    return htonl(INADDR_LOOPBACK);
}

IpKind ip_kind(uint32_t ip)
{
    static const struct {
        uint32_t first;
        int bits;
        IpKind kind;
    } RANGES[] = {
        {0x00000000, 8, IP_UNUSABLE}, {0x0A000000, 8, IP_PRIVATE},     {0x64400000, 10, IP_SHARED},
        {0x7F000000, 8, IP_LOOPBACK}, {0xA9FE0000, 16, IP_LINK_LOCAL}, {0xAC100000, 12, IP_PRIVATE},
        {0xC0A80000, 16, IP_PRIVATE}, {0xE0000000, 3, IP_UNUSABLE},
    };
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        if ((ntohl(ip) ^ RANGES[i].first) >> (32 - RANGES[i].bits) == 0)
            return RANGES[i].kind;
    }
    return IP_PUBLIC;
}

bool ip_is_local(uint32_t ip)
{
    IpKind kind = ip_kind(ip);
    return kind == IP_PRIVATE || kind == IP_LINK_LOCAL || kind == IP_LOOPBACK;
}

IpText ip_text(uint32_t ip)
{
    IpText result = {""};
    inet_ntop(AF_INET, &ip, result.text, sizeof result.text);
    return result;
}

IpText ipv6_text(const uint8_t ip[IPV6_SIZE])
{
    IpText result = {""};
    inet_ntop(AF_INET6, ip, result.text, sizeof result.text);
    return result;
}

bool ip_parse(const char *text, uint32_t *ip)
{
    *ip = 0;
    return inet_pton(AF_INET, text, ip) == 1;
}

bool ipv6_parse(const char *text, uint8_t ip[IPV6_SIZE])
{
    return inet_pton(AF_INET6, text, ip) == 1;
}

void ipv6_from_system(const void *system_address, uint8_t ip[IPV6_SIZE])
{
    if (((const struct sockaddr *)system_address)->sa_family == AF_INET6) {
        memcpy(ip, &((const struct sockaddr_in6 *)system_address)->sin6_addr, IPV6_SIZE);
        return;
    }
    static const uint8_t PREFIX[] = {[10] = 0xFF, [11] = 0xFF};
    memcpy(ip, PREFIX, sizeof PREFIX);
    memcpy(ip + sizeof PREFIX, &((const struct sockaddr_in *)system_address)->sin_addr, sizeof(uint32_t));
}

IpLookupResult ip_lookup(const char *host, IpList *found)
{
    found->count = 0;
    struct addrinfo *entries = NULL;
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &entries);
    if (status != 0)
        return status == EAI_AGAIN || status == EAI_FAIL ? IP_LOOKUP_NO_DNS : IP_LOOKUP_NO_SUCH_HOST;
    for (const struct addrinfo *entry = entries; entry && found->count < IP_LIST_CAP;
         entry = entry->ai_next) {
        if (entry->ai_family == AF_INET)
            found->ips[found->count++] = ((const struct sockaddr_in *)entry->ai_addr)->sin_addr.s_addr;
    }
    freeaddrinfo(entries);
    return found->count > 0 ? IP_LOOKUP_FOUND : IP_LOOKUP_ONLY_IPV6;
}
