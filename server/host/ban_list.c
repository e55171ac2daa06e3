#include "host/ban_list.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char word[64]; // the first; "" for a blank line or a comment
    const char *rest, *end;
    const char *next; // the line after
} Line;

// An address pasted from a web page may bring no-break spaces.
static size_t space_length(const char *at)
{
    return *at == ' ' || *at == '\t' ? 1 : strncmp(at, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

static const char *skip_spaces(const char *at)
{
    while (space_length(at))
        at += space_length(at);
    return at;
}

static bool begins_comment(const char *at)
{
    return *at == '#' || *at == ';';
}

static Line line_at(const char *start)
{
    Line line = {.end = start + strcspn(start, "\n")};
    line.next = line.end + (*line.end == '\n');
    const char *word = skip_spaces(start);
    const char *after = word;
    while (after < line.end && !space_length(after) && !begins_comment(after) &&
           (*after != '=' || after == word))
        after++;
    snprintf(line.word, sizeof line.word, "%.*s", (int)(after - word), word);
    line.rest = skip_spaces(after);
    return line;
}

static bool check_version(const Line *line, Error *error)
{
    const char *digits = skip_spaces(line->rest + (*line->rest == '='));
    const char *after = skip_spaces(digits + strspn(digits, "0123456789"));
    long version = after > digits ? strtol(digits, NULL, 10) : 0;
    if (version < 1 || (after < line->end && !begins_comment(after)))
        return error_set(error, "the version must be a whole number, such as %d", BAN_LIST_VERSION);
    return version <= BAN_LIST_VERSION ||
           error_set(error, "is version %ld, but this server reads up to %d", version, BAN_LIST_VERSION);
}

static bool take_line(BanList *list, const Line *line, Error *error)
{
    if (!line->word[0])
        return true;
    if (text_equals_any_case(line->word, strlen(line->word), "version"))
        return check_version(line, error);
    BanEntry entry = {.note = line->rest < line->end ? skip_spaces(line->rest + 1) : line->end};
    if (!peer_address_parse_origin(line->word, &entry.address))
        return error_set(error, "\"%s\" is not an IPv4 address, an IPv6 address or an IPv6 /64", line->word);
    if (line->rest < line->end && !begins_comment(line->rest))
        return error_set(error, "give one address on each line, and put # before a note");
    if (list->count == BAN_LIST_CAP)
        return error_set(error, "is past the limit of %d bans", BAN_LIST_CAP);
    entry.note_length = (size_t)(line->end - entry.note);
    list->entries[list->count++] = entry;
    return true;
}

static int by_origin(const void *a, const void *b)
{
    return peer_address_compare_origins(((const BanEntry *)a)->address, ((const BanEntry *)b)->address);
}

static void sort_and_merge(BanList *list)
{
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, by_origin);
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        if (kept == 0 || by_origin(&list->entries[kept - 1], &list->entries[i]) != 0)
            list->entries[kept++] = list->entries[i];
    }
    list->count = kept;
}

static bool take_lines(BanList *list, const char *name, Error *error)
{
    const char *at = list->text.bytes;
    for (int number = 1; *at; number++) {
        Line line = line_at(at);
        if (!take_line(list, &line, error))
            return error_at(error, "%s:%d", name, number);
        at = line.next;
    }
    sort_and_merge(list);
    return true;
}

bool ban_list_parse(BanList *list, const char *name, const char *text, Error *error)
{
    *list = (BanList){.entries = malloc(BAN_LIST_CAP * sizeof(BanEntry))};
    size_t size = strlen(text);
    if (!list->entries)
        error_set(error, "out of memory");
    else if (size > BAN_LIST_BYTES)
        error_set(error, "%s: larger than the limit of %d bytes", name, BAN_LIST_BYTES);
    else if (blob_copy(text, size, &list->text, error) && take_lines(list, name, error))
        return true;
    ban_list_free(list);
    return false;
}

void ban_list_free(BanList *list)
{
    blob_free(&list->text);
    free(list->entries);
    *list = (BanList){0};
}

bool ban_list_covers(const BanList *list, PeerAddress address)
{
    return list && list->count > 0 &&
           bsearch(&(BanEntry){.address = address}, list->entries, (size_t)list->count, sizeof(BanEntry),
                   by_origin);
}

// Takes over `out` and `text`.
static bool parse_printed(FILE *out, Blob *text, BanList *changed, Error *error)
{
    *changed = (BanList){0};
    bool good = memory_stream_close(out, text)
                    ? ban_list_parse(changed, "the list of bans", text->bytes, error)
                    : error_set(error, "out of memory");
    blob_free(text);
    return good;
}

bool ban_list_with(const BanList *list, PeerAddress address, const char *note, BanList *changed, Error *error)
{
    Blob text;
    FILE *out = memory_stream_open(&text);
    const Blob *old = &list->text;
    if (out && old->size == 0)
        fprintf(out, "# Banned addresses, one on each line. After an edit, reload the server.\nversion %d\n",
                BAN_LIST_VERSION);
    else if (out)
        fprintf(out, "%s%s", old->bytes, old->bytes[old->size - 1] == '\n' ? "" : "\n");
    if (out && !ban_list_covers(list, address))
        fprintf(out, "%s  # %s\n", peer_address_origin_text(address).text, note);
    return parse_printed(out, &text, changed, error);
}

bool ban_list_without(const BanList *list, PeerAddress address, BanList *changed, Error *error)
{
    Blob text;
    FILE *out = memory_stream_open(&text);
    for (const char *at = list->text.bytes; out && at && *at;) {
        Line line = line_at(at);
        PeerAddress listed;
        if (!peer_address_parse_origin(line.word, &listed) || !peer_address_same_origin(listed, address))
            fwrite(at, 1, (size_t)(line.next - at), out);
        at = line.next;
    }
    return parse_printed(out, &text, changed, error);
}
