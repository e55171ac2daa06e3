#include "web/headers.h"

#include "base/text.h"

#include <nettle/sha1.h>
#include <sodium.h>
#include <string.h>

// From just after an item's name.
static bool has_zero_weight(const char *parameters)
{
    parameters += strspn(parameters, " \t;");
    if (strncmp(parameters, "q=0", 3) != 0 && strncmp(parameters, "Q=0", 3) != 0)
        return false;
    char after = parameters[3 + strspn(parameters + 3, ".0")];
    return after < '1' || after > '9';
}

bool header_lists(const char *value, const char *item)
{
    for (const char *at = value; at && *at; at += strcspn(at, ",")) {
        at += strspn(at, ", \t");
        size_t length = strcspn(at, ",; \t");
        if (text_equals_any_case(at, length, item))
            return !has_zero_weight(at + length);
    }
    return false;
}

// A proxy that compresses puts W/ before the tag.
bool header_matches_etag(const char *value, const char *etag)
{
    return value && (strstr(value, etag) || strcmp(value, "*") == 0);
}

// A browser leaves a scheme's own port out of Origin; a URL or a proxy may not.
static size_t length_without_default_port(const char *host)
{
    size_t length = strcspn(host, "/");
    if (length > 3 && strncmp(host + length - 3, ":80", 3) == 0)
        return length - 3;
    return length > 4 && strncmp(host + length - 4, ":443", 4) == 0 ? length - 4 : length;
}

bool header_origin_is(const char *value, const char *host)
{
    const char *origin = value ? strstr(value, "://") : NULL;
    return origin && host && host[0] &&
           text_equals_any_case(host, length_without_default_port(host), origin + strlen("://"));
}

bool header_accept_key(const char *value, WebSocketAccept *accept)
{
    static const char GUID[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; // RFC 6455
    uint8_t nonce[16], digest[SHA1_DIGEST_SIZE];
    size_t size = 0;
    if (!value ||
        sodium_base642bin(nonce, sizeof nonce, value, strlen(value), NULL, &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0 ||
        size != sizeof nonce)
        return false;
    struct sha1_ctx hash;
    sha1_init(&hash);
    sha1_update(&hash, strlen(value), (const uint8_t *)value);
    sha1_update(&hash, strlen(GUID), (const uint8_t *)GUID);
    sha1_digest(&hash, sizeof digest, digest);
    sodium_bin2base64(accept->text, sizeof accept->text, digest, sizeof digest,
                      sodium_base64_VARIANT_ORIGINAL);
    return true;
}
