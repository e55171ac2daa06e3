#include "net/ip.h"

#include "base/numbers.h"

#include <enet/enet.h>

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
        if ((ENET_NET_TO_HOST_32(ip) ^ RANGES[i].first) >> (32 - RANGES[i].bits) == 0)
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
    IpText made = {""};
    enet_address_get_host_ip(&(ENetAddress){.host = ip}, made.text, sizeof made.text);
    return made;
}

bool ip_parse(const char *text, uint32_t *ip)
{
    ENetAddress address = {0};
    bool parsed = enet_address_set_host_ip(&address, text) == 0;
    *ip = address.host;
    return parsed;
}
