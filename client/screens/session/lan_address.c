#include "screens/session/lan_address.h"

#include "lan/networks.h"

#include <stdio.h>
#include <string.h>

LanAddress lan_address_host(const char *bind)
{
    LanAddress address = {"127.0.0.1"};
    Network networks[NETWORK_CAP];
    if (bind && strcmp(bind, "0.0.0.0") != 0)
        snprintf(address.text, sizeof address.text, "%s", bind);
    else if (networks_list(networks) > 0)
        snprintf(address.text, sizeof address.text, "%s", ip_text(networks[0].ip).text);
    return address;
}
