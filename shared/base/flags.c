#include "base/flags.h"

#include "base/translation.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 26, LONGEST_SECONDS = 1000000000 };

typedef struct {
    char text[160];
} ValueText;

static bool takes_value(const Flag *flag)
{
    return flag->text || flag->integer || flag->seed || flag->seconds || flag->choice;
}

static ValueText value_text(const Flag *flag)
{
    ValueText phrase = {""};
    if (!flag->choice && flag->value_name)
        snprintf(phrase.text, sizeof phrase.text, "%s", flag->value_name);
    for (int i = 0; flag->choice && i < flag->choice_count; i++) {
        size_t used = strlen(phrase.text);
        snprintf(phrase.text + used, sizeof phrase.text - used, "%s%s", i ? "|" : "", flag->choices[i]);
    }
    return phrase;
}

static void print_flag(const char *name, const char *value, const char *help)
{
    int width = printf("  --%s %s", name, value);
    if (width >= HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

static void print_help(const Usage *usage)
{
    printf(TR("Usage: %s [FLAG]...\n"), usage->program);
    printf("%s\n\n", TR(usage->summary));
    for (int i = 0; i < usage->flag_count; i++)
        print_flag(usage->flags[i].name, value_text(&usage->flags[i]).text, TR(usage->flags[i].help));
    print_flag("help", "", TR("print this help"));
    print_flag("version", "", TR("print the version"));
}

static bool read_whole(const char *value, long long low, long long high, long long *number, Error *error)
{
    char *end = NULL;
    errno = 0;
    *number = strtoll(value, &end, 10);
    if (errno != 0 || *end != '\0' || *number < low || *number > high)
        return error_set(error, TR("\"%s\" is not a whole number from %lld to %lld"), value, low, high);
    return true;
}

// Not strtod, which would want a comma in some languages.
static bool read_seconds(const char *value, double *seconds, Error *error)
{
    double total = 0;
    const char *at = value;
    for (; *at >= '0' && *at <= '9'; at++)
        total = total * 10 + (*at - '0');
    if (*at == '.') {
        double worth = 1;
        for (at++; *at >= '0' && *at <= '9'; at++) {
            worth /= 10;
            total += worth * (*at - '0');
        }
    }
    if (*at != '\0' || strcmp(value, ".") == 0 || total > LONGEST_SECONDS)
        return error_set(error, TR("\"%s\" is not a number of seconds"), value);
    *seconds = total;
    return true;
}

static bool read_choice(const Flag *flag, const char *value, Error *error)
{
    for (int i = 0; i < flag->choice_count; i++) {
        if (strcmp(value, flag->choices[i]) == 0) {
            *flag->choice = i;
            return true;
        }
    }
    return error_set(error, TR("\"%s\" is not one of %s"), value, value_text(flag).text);
}

bool flag_set(const Flag *flag, const char *value, Error *error)
{
    long long number = 0;
    if (!value || !*value)
        return error_set(error, TR("needs a value: %s"), value_text(flag).text);
    if (flag->seconds)
        return read_seconds(value, flag->seconds, error);
    if (flag->choice)
        return read_choice(flag, value, error);
    if (flag->text) {
        *flag->text = value;
    } else if (flag->seed) {
        if (!read_whole(value, 0, UINT32_MAX, &number, error))
            return false;
        *flag->seed = (uint32_t)number;
    } else if (flag->integer) {
        if (!read_whole(value, flag->low, flag->high, &number, error))
            return false;
        *flag->integer = (int32_t)number;
    }
    return true;
}

static bool is_flag(const char *word)
{
    return strncmp(word, "--", 2) == 0;
}

static const Flag *find_flag(const Usage *usage, const char *word)
{
    size_t length = strcspn(word, "=");
    for (int i = 0; is_flag(word) && i < usage->flag_count; i++) {
        const char *name = usage->flags[i].name;
        if (strlen(name) + 2 == length && strncmp(word + 2, name, length - 2) == 0)
            return &usage->flags[i];
    }
    return NULL;
}

// Moves `*index` past a value that stands apart.
static bool read_flag(const Usage *usage, int argc, char **argv, int *index, Error *error)
{
    const char *word = argv[*index];
    const Flag *flag = find_flag(usage, word);
    if (!flag)
        return error_set(error, TR("unknown flag \"%s\""), word);
    const char *equals = strchr(word, '=');
    const char *value = equals ? equals + 1 : NULL;
    if (!takes_value(flag) && value)
        return error_set(error, TR("--%s takes no value"), flag->name);
    if (takes_value(flag)) {
        if (!value && *index + 1 < argc && !is_flag(argv[*index + 1]))
            value = argv[++*index];
        if (!flag_set(flag, value, error))
            return error_at(error, "--%s", flag->name);
    }
    if (flag->given)
        *flag->given = true;
    return true;
}

bool flags_parse(const Usage *usage, int argc, char **argv, int *status)
{
    *status = STATUS_OK;
    for (int i = 1; i < argc; i++) {
        Error error;
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(usage);
            return false;
        }
        if (strcmp(argv[i], "--version") == 0) {
            printf("%s %s\n", usage->program, MATINEE_VERSION);
            return false;
        }
        if (!read_flag(usage, argc, argv, &i, &error)) {
            *status = flags_usage_error(usage->program, "%s", error.text);
            return false;
        }
    }
    return true;
}

int flags_usage_error(const char *program, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    error_print(program, "%s", error.text);
    fprintf(stderr, TR("Try \"%s --help\".\n"), program);
    return STATUS_USAGE_ERROR;
}
