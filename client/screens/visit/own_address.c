#include "screens/visit/own_address.h"

#include "lan/networks.h"
#include "net/address.h"

#include <stdio.h>
#include <string.h>

OwnAddress own_address_host(const char *bind)
{
    OwnAddress own = {"127.0.0.1"};
    Network networks[NETWORK_CAP];
    if (bind && strcmp(bind, "0.0.0.0") != 0)
        snprintf(own.text, sizeof own.text, "%s", bind);
    else if (networks_list(networks) > 0)
        snprintf(own.text, sizeof own.text, "%s", ip_text(networks[0].ip).text);
    return own;
}

OwnAddress own_address_with_port(const char *bound)
{
    Address address = {0};
    address_parse(bound, &address, &(Error){0});
    OwnAddress own;
    snprintf(own.text, sizeof own.text, "%.50s:%d", own_address_host(address.host).text, address.port);
    return own;
}
