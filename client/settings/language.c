#include "settings/language.h"

#include "base/ini_file.h"
#include "base/translation.h"
#include "settings/setting_table.h"

#include <stdio.h>

void settings_apply_language(const char *code)
{
    const Language *language = language_find(code);
    Error error = {0};
    if (!language_select(language ? language : language_of_system(), &error))
        error_print("matinee", "playing in English: %s", error.text);
}

static bool take_language(void *settings, const IniEntry *line, Error *error)
{
    int index = setting_find(line->section, line->key);
    if (index == setting_find("", "language")) {
        Setting entry = setting_at(index);
        setting_parse(&entry, line->value, settings, error);
    }
    return true;
}

void settings_apply_language_of_file(const char *path)
{
    Settings settings = {0};
    ini_file_read(path, take_language, &settings, &(Error){0});
    settings_apply_language(settings.language);
}
