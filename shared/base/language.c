#include "base/language.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int plural_unless_one(unsigned long count)
{
    return count != 1;
}

static int plural_above_one(unsigned long count)
{
    return count > 1;
}

const Language LANGUAGES[LANGUAGE_COUNT] = {
    {"en", "English", plural_unless_one},
    {"fr", "Français", plural_above_one},
    {"de", "Deutsch", plural_unless_one},
};

const Language *language_find(const char *code)
{
    size_t length = strcspn(code, "_-.@:");
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++)
        if (text_equals_any_case(code, length, language->code))
            return language;
    return NULL;
}

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && value[0] ? value : otherwise;
}

const Language *language_of_system(void)
{
    const char *all = variable_or("LC_ALL", "");
    if (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0)
        return LANGUAGES;
    const Language *found = NULL;
    for (const char *wish = variable_or("LANGUAGE", ""); *wish && !found; wish += strspn(wish, ":")) {
        found = language_find(wish);
        wish += strcspn(wish, ":");
    }
    if (!found)
        found = language_find(variable_or("LC_ALL", variable_or("LC_MESSAGES", variable_or("LANG", ""))));
    return found ? found : LANGUAGES;
}
