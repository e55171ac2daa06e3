#include "screens/invitation.h"

#include "lan/networks.h"
#include "net/address.h"

#include <stdio.h>
#include <string.h>

Invitation invitation_host(const char *bind)
{
    Invitation invitation = {"127.0.0.1"};
    Network networks[NETWORK_CAP];
    if (bind && strcmp(bind, "0.0.0.0") != 0)
        snprintf(invitation.text, sizeof invitation.text, "%s", bind);
    else if (networks_list(networks) > 0)
        snprintf(invitation.text, sizeof invitation.text, "%s", ip_text(networks[0].ip).text);
    return invitation;
}

Invitation invitation_to(const char *bound)
{
    Address address = {0};
    address_parse(bound, &address, &(Error){0});
    Invitation invitation;
    snprintf(invitation.text, sizeof invitation.text, "%.50s:%d", invitation_host(address.host).text,
             address.port);
    return invitation;
}
