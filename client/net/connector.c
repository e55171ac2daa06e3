#include "client/net/connector.h"

#include "base/translation.h"
#include "net/secure_link.h"

#include <stdio.h>
#include <stdlib.h>

ServerName call_name(const Address *address)
{
    ServerName name;
    snprintf(name.text, sizeof name.text, "%s:%d", address->host, address->port);
    return name;
}

Link *call_seal(Link *link, Error *error)
{
    Link *sealed = link ? secure_link_client(link) : NULL;
    if (link && !sealed)
        error_set(error, TR("out of memory"));
    return sealed;
}

PasswordProof call_proof(const Link *link, const ServerTrust *trust)
{
    PasswordProof proof = {.given = trust->password[0] != '\0'};
    if (proof.given)
        secure_link_prove_password(link, 0, trust->password, proof.bytes);
    return proof;
}

Disconnect call_hung_up(const LinkEvent *event)
{
    return (Disconnect){.cause = abs(event->reason)};
}
