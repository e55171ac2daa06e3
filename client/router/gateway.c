#include "router/gateway.h"

#include "lan/networks.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEARCH_MS = 1000, SEARCH_HOPS = 2, NETWORKS_SEARCHED = 4 };

struct Gateway {
    struct UPNPUrls urls;
    struct IGDdatas services;
    char own_ip[64];
};

typedef struct {
    char text[12];
} Digits;

static Digits digits(int32_t number)
{
    Digits made;
    snprintf(made.text, sizeof made.text, "%d", number);
    return made;
}

// Printers and televisions answer the search too.
static bool choose_router(Gateway *gateway, struct UPNPDev *devices)
{
#if MINIUPNPC_API_VERSION >= 18
    enum { LAST_KIND_OF_ROUTER = 3 };
    char outer_ip[64];
    int kind = UPNP_GetValidIGD(devices, &gateway->urls, &gateway->services, gateway->own_ip,
                                sizeof gateway->own_ip, outer_ip, sizeof outer_ip);
#else
    enum { LAST_KIND_OF_ROUTER = 2 };
    int kind = UPNP_GetValidIGD(devices, &gateway->urls, &gateway->services, gateway->own_ip,
                                sizeof gateway->own_ip);
#endif
    if (kind > LAST_KIND_OF_ROUTER)
        FreeUPNPUrls(&gateway->urls);
    return kind > 0 && kind <= LAST_KIND_OF_ROUTER;
}

// From the interface with that address, or for NULL by the default route.
static bool search(Gateway *gateway, const char *own_ip)
{
    int cause = 0;
    // "" keeps it from asking a local minissdpd, whose list may be stale.
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, own_ip, "", UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &cause);
    bool found = devices && choose_router(gateway, devices);
    freeUPNPDevlist(devices);
    return found;
}

Gateway *gateway_find(void)
{
    Gateway *gateway = calloc(1, sizeof *gateway);
    if (!gateway || search(gateway, NULL))
        return gateway;
    // The default route may be a VPN's.
    Network networks[NETWORK_CAP];
    int32_t count = networks_list(networks);
    for (int32_t i = 0; count > 1 && i < count && i < NETWORKS_SEARCHED; i++) {
        if (networks[i].broadcast && ip_is_local(networks[i].ip) &&
            search(gateway, ip_text(networks[i].ip).text))
            return gateway;
    }
    free(gateway);
    return NULL;
}

void gateway_destroy(Gateway *gateway)
{
    if (gateway)
        FreeUPNPUrls(&gateway->urls);
    free(gateway);
}

bool gateway_is_online(Gateway *gateway)
{
    return UPNPIGD_IsConnected(&gateway->urls, &gateway->services);
}

uint32_t gateway_outer_ip(const Gateway *gateway)
{
    char text[64] = "";
    uint32_t ip = 0;
    if (UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->services.first.servicetype, text) != 0 ||
        !ip_parse(text, &ip) || ip_kind(ip) == IP_UNUSABLE)
        return 0;
    return ip;
}

int gateway_map(const Gateway *gateway, int32_t outer_port, int32_t port, int32_t lease_seconds)
{
    return UPNP_AddPortMapping(gateway->urls.controlURL, gateway->services.first.servicetype,
                               digits(outer_port).text, digits(port).text, gateway->own_ip, "Paper Matinee",
                               "UDP", NULL, digits(lease_seconds).text);
}

void gateway_unmap(const Gateway *gateway, int32_t outer_port)
{
    UPNP_DeletePortMapping(gateway->urls.controlURL, gateway->services.first.servicetype,
                           digits(outer_port).text, "UDP", NULL);
}
