#include "upnp/upnp_client.h"

#include "base/ip.h"
#include "lan/networks.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEARCH_MS = 1000, SEARCH_HOPS = 2, NETWORKS_SEARCHED = 4 };

static const char *const PROTOCOLS[] = {[MAPPING_UDP] = "UDP", [MAPPING_TCP] = "TCP"};

struct Router {
    struct UPNPUrls urls;
    struct IGDdatas services;
    char own_ip[64];
};

typedef struct {
    char text[12];
} Digits;

static Digits digits(int32_t number)
{
    Digits result;
    snprintf(result.text, sizeof result.text, "%d", number);
    return result;
}

// Printers and televisions answer the search too.
static bool choose_router(Router *router, struct UPNPDev *devices)
{
#if MINIUPNPC_API_VERSION >= 18
    enum { LAST_KIND_OF_ROUTER = 3 };
    char external_ip[64];
    int kind = UPNP_GetValidIGD(devices, &router->urls, &router->services, router->own_ip,
                                sizeof router->own_ip, external_ip, sizeof external_ip);
#else
    enum { LAST_KIND_OF_ROUTER = 2 };
    int kind =
        UPNP_GetValidIGD(devices, &router->urls, &router->services, router->own_ip, sizeof router->own_ip);
#endif
    if (kind > LAST_KIND_OF_ROUTER)
        FreeUPNPUrls(&router->urls);
    return kind > 0 && kind <= LAST_KIND_OF_ROUTER;
}

// From the interface with that address, or for NULL by the default route.
static bool search(Router *router, const char *own_ip)
{
    int cause = 0;
    // "" keeps it from asking a local minissdpd, whose list may be stale.
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, own_ip, "", UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &cause);
    bool found = devices && choose_router(router, devices);
    freeUPNPDevlist(devices);
    return found;
}

static Router *find(void)
{
    Router *router = calloc(1, sizeof *router);
    if (!router || search(router, NULL))
        return router;
    // The default route may be a VPN's.
    Network networks[NETWORK_CAP];
    int32_t count = networks_list(networks);
    for (int32_t i = 0; count > 1 && i < count && i < NETWORKS_SEARCHED; i++) {
        if (networks[i].broadcast && ip_is_local(networks[i].ip) &&
            search(router, ip_text(networks[i].ip).text))
            return router;
    }
    free(router);
    return NULL;
}

static void release(Router *router)
{
    FreeUPNPUrls(&router->urls);
    free(router);
}

static bool is_online(Router *router)
{
    return UPNPIGD_IsConnected(&router->urls, &router->services);
}

static uint32_t get_external_ip(Router *router)
{
    char text[64] = "";
    uint32_t ip = 0;
    if (UPNP_GetExternalIPAddress(router->urls.controlURL, router->services.first.servicetype, text) != 0 ||
        !ip_parse(text, &ip) || ip_kind(ip) == IP_UNUSABLE)
        return 0;
    return ip;
}

static int add_mapping(Router *router, MappingKind kind, int32_t external_port, int32_t port,
                       int32_t lease_seconds)
{
    return UPNP_AddPortMapping(router->urls.controlURL, router->services.first.servicetype,
                               digits(external_port).text, digits(port).text, router->own_ip, "Paper Matinee",
                               PROTOCOLS[kind], NULL, digits(lease_seconds).text);
}

static bool has_mapping(Router *router, MappingKind kind, int32_t external_port)
{
    // miniupnpc documents these sizes.
    char client[16] = "";
    char port[6] = "";
    return UPNP_GetSpecificPortMappingEntry(router->urls.controlURL, router->services.first.servicetype,
                                            digits(external_port).text, PROTOCOLS[kind], NULL, client, port,
                                            NULL, NULL, NULL) == UPNPCOMMAND_SUCCESS;
}

static void delete_mapping(Router *router, MappingKind kind, int32_t external_port)
{
    UPNP_DeletePortMapping(router->urls.controlURL, router->services.first.servicetype,
                           digits(external_port).text, PROTOCOLS[kind], NULL);
}

const RouterClient UPNP_CLIENT = {.find = find,
                                  .release = release,
                                  .is_online = is_online,
                                  .external_ip = get_external_ip,
                                  .add_mapping = add_mapping,
                                  .has_mapping = has_mapping,
                                  .delete_mapping = delete_mapping};
