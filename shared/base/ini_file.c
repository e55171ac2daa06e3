#include "base/ini_file.h"

#include "base/files.h"
#include "base/text.h"
#include "base/translation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_LIMIT = 1 << 20, NAME_CAP = 128, SECTION_CAP = 50 };

#define BLANKS " \t"
#define WHITESPACE " \t\v\f"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    char text[NAME_CAP];
} Name;

typedef struct {
    IniHandler *handler;
    void *owner;
    Name section;
    int line;
} Parser;

static bool is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character);
}

static Name plain_name(const char *text)
{
    Name name = {""};
    text += strspn(text, BLANKS);
    size_t length = strlen(text) < NAME_CAP ? strlen(text) : NAME_CAP - 1;
    while (length > 0 && is_one_of(text[length - 1], BLANKS))
        length--;
    memcpy(name.text, text, length);
    for (char *at = name.text; *at; at++) {
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
        else if (is_one_of(*at, "_ "))
            *at = '-';
    }
    return name;
}

static void cut_comment(char *value)
{
    size_t length = 0;
    for (size_t i = 0; value[i]; i++) {
        if (is_one_of(value[i], ";#") && (i == 0 || is_one_of(value[i - 1], BLANKS)))
            break;
        if (!is_one_of(value[i], BLANKS))
            length = i + 1;
    }
    value[length] = '\0';
}

// 0 if there is no \xNN there.
static char escaped_byte(const char *at)
{
    if (at[0] != '\\' || at[1] != 'x' || !isxdigit((unsigned char)at[2]) || !isxdigit((unsigned char)at[3]))
        return 0;
    return (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
}

// In place, since a value never grows.
static bool decode_value(char *value, Error *error)
{
    const char *from = value;
    bool escapes = from[0] == '$' && from[1] == '\'';
    from += escapes;
    char quote = *from;
    if (!is_one_of(quote, "\"'")) {
        cut_comment(value);
        return true;
    }
    for (from++; *from != quote || from[1] == quote; from++) {
        if (*from == '\0')
            return error_set(error, TR("the closing quote is missing"));
        if (escapes && escaped_byte(from)) {
            *value++ = escaped_byte(from);
            from += 3;
        } else {
            from += *from == quote;
            *value++ = *from;
        }
    }
    *value = '\0';
    from += 1 + strspn(from + 1, BLANKS);
    return *from == '\0' || is_one_of(*from, ";#") || error_set(error, TR("text follows the closing quote"));
}

// Text copied from a web page has them. Those within a word, or after a quote, are kept.
static void blank_no_break_spaces(char *line)
{
    for (char *at = line; *at && !is_one_of(*at, "\"'"); at++) {
        if (strncmp(at, NO_BREAK_SPACE, 2) == 0 &&
            (at == line || is_one_of(at[-1], BLANKS "=:") || !at[2] || is_one_of(at[2], BLANKS "=:;#")))
            memset(at, ' ', 2);
    }
}

static char *trim(char *text)
{
    text += strspn(text, WHITESPACE);
    size_t length = strlen(text);
    while (length > 0 && is_one_of(text[length - 1], WHITESPACE))
        length--;
    text[length] = '\0';
    return text;
}

static bool parse_line(Parser *parser, char *line, Error *error)
{
    blank_no_break_spaces(line);
    // A program that added its own mark to a file that had one leaves a second.
    if (parser->line == 1 && strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line = trim(line);
    if (*line == '\0' || is_one_of(*line, ";#"))
        return true;
    bool is_heading = *line == '[';
    char *end = strpbrk(line, is_heading ? "]" : "=:");
    if (!end)
        return error_set(error, "%s", TR("expected \"name = value\""));
    *end = '\0';
    if (is_heading) {
        if (end - line > SECTION_CAP)
            line[SECTION_CAP] = '\0';
        parser->section = plain_name(line + 1);
        return true;
    }
    const char *written_key = trim(line);
    Name key = plain_name(written_key);
    char *value = trim(end + 1);
    if (!decode_value(value, error))
        return error_at(error, "%s", key.text);
    IniEntry entry = {parser->section.text, key.text, value, parser->line, written_key};
    return parser->handler(parser->owner, &entry, error);
}

bool ini_file_read(const char *path, IniHandler *handler, void *owner, Error *error)
{
    Blob text;
    if (!text_file_read(path, FILE_LIMIT, &text, error))
        return false;
    Parser parser = {.handler = handler, .owner = owner};
    bool valid = true;
    for (char *line = text.bytes, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        if (*next)
            *next++ = '\0';
        parser.line++;
        Error cause = {""};
        if (!parse_line(&parser, line, &cause) && valid)
            valid = error_set(error, "%s:%d: %s", path, parser.line, cause.text);
    }
    blob_free(&text);
    return valid;
}

void ini_file_print(FILE *out, const char *key, const char *value)
{
    size_t length = strlen(value);
    bool escapes = !text_is_printable(value);
    if (!escapes && !strstr(value, NO_BREAK_SPACE) && !strpbrk(value, ";#\"'") &&
        (length == 0 || (value[0] != ' ' && value[length - 1] != ' '))) {
        fprintf(out, "%s =%s%s\n", key, length ? " " : "", value);
        return;
    }
    char quote = escapes ? '\'' : '"';
    fprintf(out, "%s = %s%c", key, escapes ? "$" : "", quote);
    for (const char *at = value; *at; at++) {
        if (escapes && ((unsigned char)*at < ' ' || (unsigned char)*at > '~' || *at == '\\'))
            fprintf(out, "\\x%02X", (unsigned char)*at);
        else if (*at == quote)
            fprintf(out, "%c%c", quote, quote);
        else
            fputc(*at, out);
    }
    fprintf(out, "%c\n", quote);
}
