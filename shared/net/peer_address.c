#include "net/peer_address.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { IPV6_NETWORK_SIZE = 8 };
#define IPV6_NETWORK_SUFFIX "/64"

static_assert(PEER_HASH_KEY_SIZE == crypto_shorthash_KEYBYTES, "the hash is SipHash");

// Every address is held as IPv6. An IPv4 address follows this prefix (RFC 4291).
static const uint8_t IPV4_PREFIX[IPV6_SIZE - sizeof(uint32_t)] = {[10] = 0xFF, [11] = 0xFF};
static const uint8_t IPV6_LOOPBACK[IPV6_SIZE] = {[IPV6_SIZE - 1] = 1};

PeerAddress peer_address_from_ipv4(uint32_t ip)
{
    PeerAddress address;
    memcpy(address.opaque, IPV4_PREFIX, sizeof IPV4_PREFIX);
    memcpy(address.opaque + sizeof IPV4_PREFIX, &ip, sizeof ip);
    return address;
}

PeerAddress peer_address_from_ipv6(const uint8_t ip[IPV6_SIZE])
{
    PeerAddress address;
    memcpy(address.opaque, ip, IPV6_SIZE);
    return address;
}

static bool is_ipv4(PeerAddress address)
{
    return memcmp(address.opaque, IPV4_PREFIX, sizeof IPV4_PREFIX) == 0;
}

static uint32_t ipv4_of(PeerAddress address)
{
    uint32_t ip = 0;
    memcpy(&ip, address.opaque + sizeof IPV4_PREFIX, sizeof ip);
    return ip;
}

static PeerAddress origin_of(PeerAddress address)
{
    if (!is_ipv4(address))
        memset(address.opaque + IPV6_NETWORK_SIZE, 0, IPV6_SIZE - IPV6_NETWORK_SIZE);
    return address;
}

int peer_address_compare_origins(PeerAddress a, PeerAddress b)
{
    return memcmp(origin_of(a).opaque, origin_of(b).opaque, IPV6_SIZE);
}

bool peer_address_same_origin(PeerAddress a, PeerAddress b)
{
    return peer_address_compare_origins(a, b) == 0;
}

uint64_t peer_address_hash(PeerAddress address, const uint8_t key[PEER_HASH_KEY_SIZE])
{
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, origin_of(address).opaque, IPV6_SIZE, key);
    return hash;
}

bool peer_address_is_loopback(PeerAddress address)
{
    return is_ipv4(address) ? ip_kind(ipv4_of(address)) == IP_LOOPBACK
                            : memcmp(address.opaque, IPV6_LOOPBACK, IPV6_SIZE) == 0;
}

IpText peer_address_text(PeerAddress address)
{
    return is_ipv4(address) ? ip_text(ipv4_of(address)) : ipv6_text(address.opaque);
}

bool peer_address_parse(const char *text, PeerAddress *address)
{
    uint32_t ip = 0;
    if (!ip_parse(text, &ip))
        return ipv6_parse(text, address->opaque);
    *address = peer_address_from_ipv4(ip);
    return true;
}

IpText peer_address_origin_text(PeerAddress address)
{
    IpText origin = peer_address_text(origin_of(address));
    size_t length = strlen(origin.text);
    if (!is_ipv4(address))
        snprintf(origin.text + length, sizeof origin.text - length, IPV6_NETWORK_SUFFIX);
    return origin;
}

bool peer_address_parse_origin(const char *text, PeerAddress *address)
{
    IpText bare;
    size_t length = strcspn(text, "/");
    if (length >= sizeof bare.text)
        return false;
    snprintf(bare.text, sizeof bare.text, "%.*s", (int)length, text);
    return peer_address_parse(bare.text, address) &&
           (!text[length] || (!is_ipv4(*address) && strcmp(text + length, IPV6_NETWORK_SUFFIX) == 0));
}
