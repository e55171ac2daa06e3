#include "net/join_target.h"

#include "base/numbers.h"
#include "net/room_code.h"

#include <stdio.h>
#include <string.h>

// Part of a string, from `start` to just before `end`.
typedef struct {
    const char *start, *end;
} Span;

// With the no-break, narrow, zero-width and ideographic spaces, and the byte-order mark.
static const char *const SPACES[] = {" ", "\t", "\r", "\n", "\u00A0", "\u202F", "\u200B", "\u3000", "\uFEFF"};
static const char *const QUOTES[][2] = {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"<", ">"},
                                        {"“", "”"},   {"„", "“"}, {"«", "»"}};

static bool take_prefix(Span *span, const char *prefix)
{
    size_t length = strlen(prefix);
    bool found = (size_t)(span->end - span->start) >= length && memcmp(span->start, prefix, length) == 0;
    span->start += found ? length : 0;
    return found;
}

static bool take_suffix(Span *span, const char *suffix)
{
    size_t length = strlen(suffix);
    bool found =
        (size_t)(span->end - span->start) >= length && memcmp(span->end - length, suffix, length) == 0;
    span->end -= found ? length : 0;
    return found;
}

// `take` is one of the two above. Returns whether there were any.
static bool take_spaces(Span *span, bool (*take)(Span *, const char *))
{
    bool any = false;
    for (int i = 0; i < COUNT_OF(SPACES);) {
        bool found = take(span, SPACES[i]);
        any |= found;
        i = found ? 0 : i + 1;
    }
    return any;
}

static Span trimmed(Span span)
{
    take_spaces(&span, take_prefix);
    take_spaces(&span, take_suffix);
    return span;
}

static Span unquoted(Span span)
{
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        Span inside = span;
        if (take_prefix(&inside, QUOTES[i][0]) && take_suffix(&inside, QUOTES[i][1]))
            return trimmed(inside);
    }
    return span;
}

// With whatever words came before it.
static void skip_scheme(Span *span)
{
    for (Span rest = *span; rest.start < rest.end; rest.start++) {
        if (take_prefix(&rest, "://")) {
            *span = rest;
            return;
        }
    }
}

static bool take_separator(Span *span)
{
    return take_spaces(span, take_prefix) || take_prefix(span, "/") || take_prefix(span, ",");
}

static void append(char *text, size_t size, Span span)
{
    size_t used = strlen(text);
    size_t length = (size_t)(span.end - span.start);
    snprintf(text + used, size - used, "%.*s", (int)(length < size ? length : size), span.start);
}

// Up to the next separator, or also the next colon.
static Span take_word(Span *span, bool stop_at_colon)
{
    Span word = {span->start, span->start};
    while (word.end < span->end && !(stop_at_colon && *word.end == ':') &&
           !take_separator(&(Span){word.end, span->end}))
        word.end++;
    span->start = word.end;
    return word;
}

static JoinTarget from_link(const char *text)
{
    JoinTarget target = {.seat = SEAT_CHOICE_FIRST_FREE};
    Invitation invitation;
    if (!invitation_read(text, &invitation, &target.problem))
        return target;
    snprintf(target.address, sizeof target.address, "%s", address_text(&invitation.server).text);
    snprintf(target.room, sizeof target.room, "%s", invitation.room);
    target.seat = invitation.seat;
    target.key = invitation.key;
    target.page = invitation.page;
    return target;
}

JoinTarget join_target_read(const char *text)
{
    if (invitation_is_in(text))
        return from_link(text);
    JoinTarget target = {.seat = SEAT_CHOICE_FIRST_FREE};
    Span rest = unquoted(trimmed((Span){text, text + strlen(text)}));

    // With no hyphen or space, what looks like a code is a host's name.
    RoomCode code;
    append(target.room, sizeof target.room, rest);
    bool only_code = room_code_parse(target.room, &code) && strpbrk(target.room, "- ");
    snprintf(target.room, sizeof target.room, "%s", only_code ? code.text : "");
    if (only_code)
        return target;

    skip_scheme(&rest);
    append(target.address, sizeof target.address, take_word(&rest, true));
    take_spaces(&rest, take_prefix);
    if (take_prefix(&rest, ":")) {
        append(target.address, sizeof target.address, (Span){rest.start - 1, rest.start});
        take_spaces(&rest, take_prefix);
        append(target.address, sizeof target.address, take_word(&rest, false));
    }
    while (take_separator(&rest))
        continue;
    append(target.room, sizeof target.room, rest);
    return target;
}
