#include "play/call.h"

#include "base/words.h"
#include "net/seal.h"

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
    Link *sealed = link ? seal_calling(link) : NULL;
    if (link && !sealed)
        error_set(error, TR("out of memory"));
    return sealed;
}

PasswordProof call_proof(const Link *link, const Trust *trust)
{
    PasswordProof proof = {.given = trust->password[0] != '\0'};
    if (proof.given)
        seal_prove(link, 0, trust->password, proof.bytes);
    return proof;
}

Farewell call_hung_up(const LinkEvent *event)
{
    return (Farewell){.cause = abs(event->reason)};
}
