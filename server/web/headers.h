// Readers for the values of HTTP headers. A header that is missing is NULL.
#pragma once

#include <stdbool.h>

// Whether a list such as "gzip, br;q=0.5" has that item, in either letter case, with a weight above 0.
bool header_lists(const char *value, const char *item);
// Whether If-None-Match names this tag, which has its quotes.
bool header_matches_etag(const char *value, const char *etag);
// Whether Origin is that of a page from `host`, which is a Host header, or a URL's part after "://".
bool header_origin_is(const char *value, const char *host);

typedef struct {
    char text[29];
} WebSocketAccept;

// The answer to Sec-WebSocket-Key. False if that is not 16 bytes in Base64.
bool header_accept_key(const char *value, WebSocketAccept *accept);
