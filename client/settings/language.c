#include "settings/language.h"

#include "base/ini_file.h"
#include "base/language.h"
#include "settings/entries.h"

#include <stdio.h>

void language_follow(const char *code)
{
    const Language *language = language_find(code);
    Error error = {0};
    if (!words_speak(language ? language : language_of_system(), &error))
        fprintf(stderr, "matinee: playing in English: %s\n", error.text);
}

static bool take_language(void *settings, const IniEntry *line, Error *error)
{
    int index = entry_find(line->section, line->key);
    if (index == entry_find("", "language")) {
        Entry entry = entry_at(index);
        entry_read(&entry, line->value, settings, error);
    }
    return true;
}

void language_follow_file(const char *path)
{
    Settings settings = {0};
    ini_file_read(path, take_language, &settings, &(Error){0});
    language_follow(settings.language);
}
