#include "net/address.h"

#include "base/translation.h"
#include "net/room_setup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool address_parse(const char *text, Address *address, Error *error)
{
    const char *bracket = text[0] == '[' ? strchr(text, ']') : NULL;
    const char *colon = strchr(bracket ? bracket : text, ':');
    size_t length = colon ? (size_t)(colon - text) : strlen(text);
    if (colon && strchr(colon + 1, ':'))
        return error_set(error, TR("\"%s\" is not HOST or HOST:PORT (IPv6 is not supported)"), text);
    if (length == 0 || length >= sizeof address->host)
        return error_set(error, TR("\"%s\" is not HOST or HOST:PORT"), text);
    *address = (Address){.port = DEFAULT_PORT};
    memcpy(address->host, text, length);
    if (!colon)
        return true;
    char *end = NULL;
    long port = strtol(colon + 1, &end, 10);
    if (*end != '\0' || port < 1 || port > UINT16_MAX)
        return error_set(error, TR("\"%s\": the port must be a number from 1 to 65535"), text);
    address->port = (int32_t)port;
    return true;
}

AddressText address_text(const Address *address)
{
    AddressText result;
    snprintf(result.text, sizeof result.text, "%s:%d", address->host, (uint16_t)address->port);
    return result;
}
