// The requests that port forwarding makes of a router. upnp/upnp_client.h implements them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Router Router;

typedef enum { MAPPING_UDP, MAPPING_TCP, MAPPING_KIND_COUNT } MappingKind;

// From the UPnP Internet Gateway Device (IGD) specification.
enum {
    UPNP_OK = 0,
    UPNP_ACTION_FAILED = 501,
    UPNP_NOT_AUTHORIZED = 606,
    UPNP_MAPPING_CONFLICT = 718, // also IGDv1's answer to a request that is not permitted
    UPNP_ONLY_PERMANENT_LEASES = 725,
    UPNP_PORT_USED_BY_ROUTER = 729,
};

// Every call blocks, for seconds if the router is silent.
typedef struct RouterClient {
    // NULL if no router answers.
    Router *(*find)(void);
    void (*release)(Router *router);
    bool (*is_online)(Router *router);
    // In network order; 0 if the router does not say.
    uint32_t (*external_ip)(Router *router);
    // Returns UPNP_OK, a UPnP error code, or below 0 for no valid answer. A lease of 0 never ends.
    int (*add_mapping)(Router *router, MappingKind kind, int32_t external_port, int32_t port,
                       int32_t lease_seconds);
    // Whether the router says that it forwards that port to anybody.
    bool (*has_mapping)(Router *router, MappingKind kind, int32_t external_port);
    void (*delete_mapping)(Router *router, MappingKind kind, int32_t external_port);
} RouterClient;
