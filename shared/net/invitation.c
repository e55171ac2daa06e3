#include "net/invitation.h"

#include "base/numbers.h"
#include "base/translation.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define HOST_CHARACTERS ALPHANUMERIC "-._"
#define PATH_CHARACTERS ALPHANUMERIC "-._~/%+=@"

enum { PASTED_SIZE = 4096, FINGERPRINT_DIGITS = 32 };

static const char *const SCHEMES[] = {"http://", "https://", "udp://"};
enum { SCHEME_HTTP, SCHEME_HTTPS, SCHEME_UDP };

static const char *const PARTS[] = {"room=", "as=", "key=", "udp="};
enum { PART_ROOM, PART_SEAT, PART_KEY, PART_UDP };

// The index of the word that `text` begins with, in either letter case, or -1.
static int match_prefix(const char *text, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        size_t length = strlen(words[i]);
        if (!memchr(text, '\0', length) && text_equals_any_case(text, length, words[i]))
            return i;
    }
    return -1;
}

static int scheme_at(const char *text)
{
    return match_prefix(text, SCHEMES, COUNT_OF(SCHEMES));
}

static int part_at(const char *text)
{
    return match_prefix(text, PARTS, COUNT_OF(PARTS));
}

// A page with no port of its own is behind a proxy, whose 80 or 443 is no game's UDP port.
static int32_t implied_udp_port(const PageUrl *page)
{
    const char *host = page->text + strlen(SCHEMES[scheme_at(page->text)]);
    const char *after = host + strcspn(host, host[0] == '[' ? "]" : ":/");
    after += *after == ']';
    return *after == ':' ? (int32_t)strtol(after + 1, NULL, 10) : DEFAULT_PORT;
}

// ---- Writing

Invitation invitation_to(const Address *server, bool has_page)
{
    Invitation invitation = {.server = *server, .seat = SEAT_CHOICE_FIRST_FREE};
    PageUrl page;
    if (has_page &&
        snprintf(page.text, sizeof page.text, "http://%s/", address_text(server).text) < PAGE_URL_SIZE)
        invitation.page = page;
    return invitation;
}

// Even ".", "_" and "~" are encoded, since chat programs take them for a sentence's end or for emphasis.
static void append_part(InvitationLink *link, int part, const char *value)
{
    char *end = link->text + strlen(link->text);
    const char *limit = link->text + sizeof link->text;
    end += snprintf(end, (size_t)(limit - end), "%c%s", strchr(link->text, '#') ? '&' : '#', PARTS[part]);
    for (; *value; value++)
        end += snprintf(end, (size_t)(limit - end), strchr(ALPHANUMERIC "-", *value) ? "%c" : "%%%02X",
                        (unsigned char)*value);
}

_Static_assert(sizeof "udp:///#room=&as=understudy&udp=65535&key=" + sizeof(AddressText) +
                       3 * (size_t)DISPLAY_NAME_SIZE + sizeof(Fingerprint) <=
                   INVITATION_LINK_SIZE,
               "every link fits");

InvitationLink invitation_write(const Invitation *invitation)
{
    InvitationLink link;
    bool has_page = invitation->page.text[0];
    if (has_page)
        snprintf(link.text, sizeof link.text, "%s", invitation->page.text);
    else
        snprintf(link.text, sizeof link.text, "udp://%s/", address_text(&invitation->server).text);
    if (invitation->room[0])
        append_part(&link, PART_ROOM, invitation->room);
    if (invitation->seat < SEAT_CHOICE_FIRST_FREE)
        append_part(&link, PART_SEAT, ROLE_NAMES[invitation->seat]);
    if (has_page && invitation->server.port != implied_udp_port(&invitation->page)) {
        char port[sizeof "65535"];
        snprintf(port, sizeof port, "%d", (uint16_t)invitation->server.port);
        append_part(&link, PART_UDP, port);
    }
    // Last, so that a link that has been cut short is noticed.
    if (invitation->key.text[0])
        append_part(&link, PART_KEY, invitation->key.text);
    return link;
}

// ---- Finding a link in a message

// In place; `to` is no longer than `from`.
static void replace_all(char *text, const char *from, const char *to)
{
    char *out = text;
    while (*text) {
        if (match_prefix(text, &from, 1) == 0) {
            text += strlen(from);
            for (const char *letter = to; *letter; letter++)
                *out++ = *letter;
        } else {
            *out++ = *text++;
        }
    }
    *out = '\0';
}

static void undo_formatting(char *text)
{
    static const char *const CHANGES[][2] = {
        {"&amp;", "&"},  {"\\", ""},     {"\t", " "},    {"\r", ""},     {"\u00A0", " "}, {"\u202F", " "},
        {"\u3000", " "}, {"\u200B", ""}, {"\u200E", ""}, {"\u2060", ""}, {"\uFEFF", ""},  {"\u00AD", ""},
        {"\u2011", "-"}, {"“", "\""},    {"”", "\""},    {"«", "\""},    {"»", "\""},     {"。", " "}};
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        replace_all(text, CHANGES[i][0], CHANGES[i][1]);
    if (strchr(text, '#') || !strstr(text, "%23"))
        return;
    // Some encode the fragment's "#", or all of its punctuation.
    replace_all(text, "%23", "#");
    if (!strchr(text, '=')) {
        replace_all(text, "%3D", "=");
        replace_all(text, "%26", "&");
        replace_all(text, "%25", "%");
    }
}

// The "#" before the first part that is known, or NULL.
static const char *find_fragment(const char *text)
{
    const char *mark = strchr(text, '#');
    while (mark && part_at(mark + 1) < 0)
        mark = strchr(mark + 1, '#');
    return mark;
}

// The scheme of the word that has the fragment, or that word itself; with no fragment, the first scheme.
static char *find_start(char *text)
{
    const char *fragment = find_fragment(text);
    char *at = fragment ? text + (fragment - text) : text;
    while (fragment && at > text && scheme_at(at) < 0 && !strchr(" \n\"'`<(*", at[-1]))
        at--;
    while (!fragment && *at && scheme_at(at) < 0)
        at++;
    return at;
}

// A space or a line break before a later part belongs to the link: it was decoded for show, or wrapped.
static void cut_at_end(char *link)
{
    link[strcspn(link, "\"<>|`")] = '\0';
    for (char *bracket = link; (bracket = strstr(bracket, "](")) != NULL;)
        *bracket = '\0';
    char *last = link;
    for (char *at = link; *at && (at == link || scheme_at(at) < 0); at++)
        last = *at == '&' && part_at(at + 1) >= 0 ? at : last;
    char *end = last + strcspn(last, " \n");
    while (end > link && strchr(".,;:!?)'*_~", end[-1]))
        end--;
    // Not the one that closes an IPv6 address.
    end -= end > link && end[-1] == ']' && memchr(link, '#', (size_t)(end - link));
    *end = '\0';
    replace_all(link, "\n", "");
}

bool invitation_is_in(const char *text)
{
    for (const char *at = text; *at; at++)
        if (scheme_at(at) == SCHEME_HTTP || scheme_at(at) == SCHEME_HTTPS)
            return true;
    return find_fragment(text);
}

// ---- Reading

static bool read_server(const char *text, size_t length, Address *server)
{
    AddressText copy;
    if (length >= sizeof copy.text)
        return false;
    for (size_t i = 0; i < length; i++)
        copy.text[i] = (char)tolower((unsigned char)text[i]);
    copy.text[length] = '\0';
    if (!address_parse(copy.text, server, &(Error){""}))
        return false;
    const char *host = server->host, *port = copy.text + strlen(host);
    bool host_is_good = host[0] == '[' ? strcmp(host + 1 + strspn(host + 1, "0123456789abcdef:."), "]") == 0
                                       : !host[strspn(host, HOST_CHARACTERS)];
    return host_is_good && (!*port || !port[1 + strspn(port + 1, "0123456789")]);
}

// A query is dropped: the page takes none, and some programs add their own.
static bool read_location(const char *text, Invitation *invitation, Error *error)
{
    int scheme = scheme_at(text);
    const char *host = text + (scheme < 0 ? 0 : strlen(SCHEMES[scheme]));
    const char *path = host + strcspn(host, "/?#");
    size_t path_length = strcspn(path, "?#");
    const char *encoded_mark = strstr(path, "%23");
    if (!read_server(host, (size_t)(path - host), &invitation->server) ||
        strspn(path, PATH_CHARACTERS) < path_length || (encoded_mark && encoded_mark < path + path_length))
        return error_set(error, TR("The link’s address is not valid."));
    if (scheme == SCHEME_UDP)
        return true;
    const Address *server = &invitation->server;
    bool has_port = (size_t)(path - host) > strlen(server->host);
    int length = snprintf(invitation->page.text, PAGE_URL_SIZE, "%s%s%s%.*s", SCHEMES[max_i32(scheme, 0)],
                          has_port ? address_text(server).text : server->host, path_length ? "" : "/",
                          (int)path_length, path);
    return length < PAGE_URL_SIZE || error_set(error, TR("The link is too long."));
}

// In place. A "%" that begins no escape, or that of a NUL, stands for itself.
static void percent_decode(char *text)
{
    char *out = text;
    while (*text) {
        uint8_t byte = 0;
        bool escaped = text[0] == '%' && text[1] &&
                       sodium_hex2bin(&byte, 1, text + 1, 2, NULL, NULL, NULL) == 0 && byte != 0;
        *out++ = (char)(escaped ? byte : *text);
        text += escaped ? 3 : 1;
    }
    *out = '\0';
}

static bool read_room(const char *value, Invitation *invitation, Error *error)
{
    if (strlen(value) >= DISPLAY_NAME_SIZE || !display_name_is_valid(value))
        return error_set(error, TR("The link’s room is not a valid name."));
    snprintf(invitation->room, sizeof invitation->room, "%s", value);
    return true;
}

static bool read_seat(const char *value, Invitation *invitation, Error *error)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (text_equals_any_case(value, strlen(value), ROLE_NAMES[role])) {
            invitation->seat = (SeatChoice)role;
            return true;
        }
    }
    return error_set(error, TR("The link’s seat is not hero, understudy or audience."));
}

static bool read_key(const char *value, Invitation *invitation, Error *error)
{
    Fingerprint key = {""};
    int digits = 0;
    for (; *value == '-' || *value == ':' || isxdigit((unsigned char)*value); value++) {
        if (!isxdigit((unsigned char)*value) || digits++ >= FINGERPRINT_DIGITS)
            continue;
        size_t used = strlen(key.text);
        snprintf(key.text + used, sizeof key.text - used, used % 5 == 4 ? "-%c" : "%c", tolower(*value));
    }
    if (digits != FINGERPRINT_DIGITS)
        return error_set(error, TR("The link’s key is incomplete or damaged. Copy the whole link again."));
    invitation->key = key;
    return true;
}

static bool read_udp_port(const char *value, Invitation *invitation, Error *error)
{
    long port = strtol(value, NULL, 10);
    if (value[strspn(value, "0123456789")] || port < 1 || port > UINT16_MAX)
        return error_set(error, TR("The link’s address is not valid."));
    invitation->server.port = (int32_t)port;
    return true;
}

static bool read_parts(char *parts, Invitation *invitation, Error *error)
{
    static bool (*const READERS[])(const char *, Invitation *, Error *) = {
        [PART_ROOM] = read_room, [PART_SEAT] = read_seat, [PART_KEY] = read_key, [PART_UDP] = read_udp_port};
    while (*parts) {
        char *text = parts;
        parts += strcspn(parts, "&");
        if (*parts)
            *parts++ = '\0';
        int part = part_at(text);
        percent_decode(text);
        if (part >= 0 && !READERS[part](text + strlen(PARTS[part]), invitation, error))
            return false;
    }
    return true;
}

bool invitation_read(const char *text, Invitation *invitation, Error *error)
{
    *invitation = (Invitation){.seat = SEAT_CHOICE_FIRST_FREE};
    char pasted[PASTED_SIZE];
    if (snprintf(pasted, sizeof pasted, "%s", text) >= PASTED_SIZE)
        return error_set(error, TR("The link is too long."));
    undo_formatting(pasted);
    char *link = find_start(pasted);
    cut_at_end(link);
    char *fragment = strchr(link, '#');
    return read_location(link, invitation, error) &&
           (!fragment || read_parts(fragment + 1, invitation, error));
}

Invitation invitation_by_offer(const Address *server, const WebOffer *offer)
{
    // A client has the offer from the network, so its page is read like any other link.
    Invitation public;
    if (offer->public_udp_port == 0 ||
        !invitation_to_public_url(offer->public_page.text, 0, &public, &(Error){""}))
        return invitation_to(server, offer->serves_page);
    public.server.port = offer->public_udp_port;
    return public;
}

bool invitation_to_public_url(const char *url, int32_t udp_port, Invitation *invitation, Error *error)
{
    int scheme = scheme_at(url);
    if ((scheme != SCHEME_HTTP && scheme != SCHEME_HTTPS) || strpbrk(url, " ?") ||
        !invitation_read(url, invitation, &(Error){""}) || !invitation->page.text[0] ||
        strlen(invitation->page.text) + 1 >= PAGE_URL_SIZE)
        return error_set(error, TR("\"%s\" is not a URL such as https://example.org/matinee/"), url);
    Invitation read = *invitation;
    *invitation = invitation_to(&read.server, false);
    snprintf(invitation->page.text, PAGE_URL_SIZE, "%.198s%s", read.page.text,
             text_ends_with(read.page.text, "/") ? "" : "/");
    // http://HOST:PORT/ is a forwarded port, which has one number for TCP and UDP. Anything else is a proxy.
    bool forwarded = strcmp(invitation_to(&read.server, true).page.text, invitation->page.text) == 0;
    if (!forwarded && !strstr(url, PARTS[PART_UDP]))
        invitation->server.port = udp_port;
    return true;
}
