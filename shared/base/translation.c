#include "base/translation.h"

#include "base/language.h"
#include "base/mo_catalogue.h"
#include "base/paths.h"

#include <stdatomic.h>
#include <string.h>

// Global, as a locale is. A book is opened before it is first spoken from and is never closed, so words
// that another thread holds stay good when the language changes.
static MoCatalogue books[LANGUAGE_COUNT];
static bool tried[LANGUAGE_COUNT];
static atomic_int spoken;

bool language_select(const Language *language, Error *error)
{
    int index = (int)(language - LANGUAGES);
    bool sound = true;
    if (index > 0 && !tried[index]) {
        Path name = path_format("locale/%s/LC_MESSAGES/paper-matinee.mo", language->code);
        tried[index] = true;
        sound = mo_catalogue_open(&books[index], path_shipped(name.text).text, error);
    }
    spoken = index;
    return sound;
}

const Language *language_current(void)
{
    return &LANGUAGES[spoken];
}

const char *translation_get(const char *text)
{
    const char *found = mo_catalogue_find(&books[spoken], text, 0);
    if (found)
        return found;
    const char *sense_end = strchr(text, '\4');
    return sense_end ? sense_end + 1 : text;
}

const char *translation_get_plural(const char *one, const char *many, unsigned long count)
{
    int index = spoken;
    const char *found = mo_catalogue_find(&books[index], one, LANGUAGES[index].plural_form(count));
    return found ? found : count == 1 ? one : many;
}
