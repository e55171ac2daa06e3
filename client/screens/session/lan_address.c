#include "screens/session/lan_address.h"

#include "lan/networks.h"
#include "net/address.h"

#include <stdio.h>
#include <string.h>

LanAddress lan_address_host(const char *bind)
{
    LanAddress own = {"127.0.0.1"};
    Network networks[NETWORK_CAP];
    if (bind && strcmp(bind, "0.0.0.0") != 0)
        snprintf(own.text, sizeof own.text, "%s", bind);
    else if (networks_list(networks) > 0)
        snprintf(own.text, sizeof own.text, "%s", ip_text(networks[0].ip).text);
    return own;
}

LanAddress lan_address_with_port(const char *bound)
{
    Address address = {0};
    address_parse(bound, &address, &(Error){0});
    LanAddress own;
    snprintf(own.text, sizeof own.text, "%.50s:%d", lan_address_host(address.host).text, address.port);
    return own;
}
