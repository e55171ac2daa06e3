#include "base/ini_file.h"

#include "base/text_file.h"
#include "base/translation.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_LIMIT = 1 << 20, NAME_CAP = 128 };

#define BLANKS " \t"
#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    IniHandler *handler;
    void *owner;
    const char *unread;
    char *value; // as large as the file
    int line, fault_line;
    Error fault;
} Reading;

typedef struct {
    char text[NAME_CAP];
} Name;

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

static void read_bare(const char *from, char *value)
{
    size_t length = 0;
    for (size_t i = 0; from[i]; i++) {
        if (is_one_of(from[i], ";#") && (i == 0 || is_one_of(from[i - 1], BLANKS)))
            break;
        if (!is_one_of(from[i], BLANKS))
            length = i + 1;
    }
    memcpy(value, from, length);
    value[length] = '\0';
}

// 0 if there is no \xNN there.
static char escaped_byte(const char *at)
{
    if (at[0] != '\\' || at[1] != 'x' || !isxdigit((unsigned char)at[2]) || !isxdigit((unsigned char)at[3]))
        return 0;
    return (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
}

static bool read_value(const char *from, char *value, Error *error)
{
    bool escapes = from[0] == '$' && from[1] == '\'';
    from += escapes;
    char quote = *from;
    if (!is_one_of(quote, "\"'")) {
        read_bare(from, value);
        return true;
    }
    for (from++; *from != quote || from[1] == quote; from++) {
        if (*from == '\0')
            return error_set(error, TR("the closing quote is missing"));
        if (escapes && escaped_byte(from)) {
            *value++ = escaped_byte(from);
            from += 3;
        } else {
            *value++ = *from;
            from += *from == quote;
        }
    }
    *value = '\0';
    from += 1 + strspn(from + 1, BLANKS);
    return *from == '\0' || is_one_of(*from, ";#") || error_set(error, TR("text follows the closing quote"));
}

static int take_entry(void *user, const char *section, const char *key, const char *value)
{
    Reading *reading = user;
    Name plain_section = plain_name(section);
    Name plain_key = plain_name(key);
    IniEntry entry = {plain_section.text, plain_key.text, reading->value, reading->line, key};
    Error error = {""};
    bool good = (read_value(value, reading->value, &error) || error_at(&error, "%s", entry.key)) &&
                reading->handler(reading->owner, &entry, &error);
    if (!good && reading->fault_line == 0) {
        reading->fault_line = reading->line;
        reading->fault = error;
    }
    return good;
}

// Text copied from a web page has them. Those within a word, or after a quote, are kept.
static void blank_no_break_spaces(char *line)
{
    for (char *at = line; *at && !is_one_of(*at, "\"'"); at++) {
        if (strncmp(at, NO_BREAK_SPACE, 2) == 0 &&
            (at == line || is_one_of(at[-1], BLANKS "=:") || is_one_of(at[2], BLANKS "=:;#\n")))
            memset(at, ' ', 2);
    }
}

// inih does not tell its handler the line, so they are counted here.
static char *give_line(char *line, int size, void *user)
{
    Reading *reading = user;
    if (*reading->unread == '\0')
        return NULL;
    size_t length = strcspn(reading->unread, "\n");
    snprintf(line, (size_t)size, "%.*s\n", (int)length, reading->unread);
    reading->unread += length + (reading->unread[length] == '\n');
    reading->line++;
    blank_no_break_spaces(line);
    return line;
}

bool ini_file_read(const char *path, IniHandler *handler, void *owner, Error *error)
{
    Blob text;
    if (!text_file_read(path, FILE_LIMIT, &text, error))
        return false;
    // Debian's inih takes its options in globals. Its own comments would cut into quoted values.
    ini_allow_multiline = ini_allow_inline_comments = ini_use_stack = false;
    ini_max_line = ini_initial_alloc = (int)text.size + 3;
    Reading reading = {handler, owner, text.bytes, .value = malloc(text.size + 1)};
    int first_fault = reading.value ? ini_parse_stream(give_line, &reading, take_entry, &reading) : -1;
    free(reading.value);
    blob_free(&text);
    if (first_fault < 0)
        return error_set(error, TR("out of memory"));
    return first_fault == 0 || error_set(error, "%s:%d: %s", path, first_fault,
                                         first_fault == reading.fault_line ? reading.fault.text
                                                                           : TR("expected \"name = value\""));
}

static bool is_control(char character)
{
    return (unsigned char)character < ' ' || character == 0x7F;
}

void ini_file_print(FILE *out, const char *key, const char *value)
{
    size_t length = strlen(value);
    bool escapes = false;
    for (size_t i = 0; i < length; i++)
        escapes |= is_control(value[i]);
    if (!escapes && !strstr(value, NO_BREAK_SPACE) && !strpbrk(value, ";#\"'") &&
        (length == 0 || (value[0] != ' ' && value[length - 1] != ' '))) {
        fprintf(out, "%s =%s%s\n", key, length ? " " : "", value);
        return;
    }
    char quote = escapes ? '\'' : '"';
    fprintf(out, "%s = %s%c", key, escapes ? "$" : "", quote);
    for (const char *at = value; *at; at++) {
        if (escapes && (is_control(*at) || *at == '\\'))
            fprintf(out, "\\x%02X", (unsigned char)*at);
        else if (*at == quote)
            fprintf(out, "%c%c", quote, quote);
        else
            fputc(*at, out);
    }
    fprintf(out, "%c\n", quote);
}
