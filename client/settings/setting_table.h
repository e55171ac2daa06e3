// Each setting as a line of the file: its name, and how its value is read and spelt.
#pragma once

#include "settings/settings.h"

#include <stddef.h>

typedef enum {
    SETTING_KIND_SWITCH,
    SETTING_KIND_PERCENT,
    SETTING_KIND_NUMBER,
    SETTING_KIND_NAME,
    SETTING_KIND_LANGUAGE,
    SETTING_KIND_CONTROL,
} SettingKind;

typedef struct {
    const char *section, *key;
    SettingKind kind;
    size_t offset;       // in Settings
    const char *alias;   // another key that people would write, or NULL
    int32_t least, most; // of a number
    Binding binding;     // of a control
} Setting;

typedef struct {
    char text[DISPLAY_NAME_SIZE];
} SettingText;

enum {
    GENERAL_SETTING_COUNT = 21,
    SETTING_COUNT = GENERAL_SETTING_COUNT + DEVICE_COUNT * ACTION_COUNT,
    NO_SETTING = -1
};

// In the order of a fresh file.
Setting setting_at(int index);
// Only a control needs its section.
int setting_find(const char *section, const char *key);
// If it fails, the setting is as it was, and the error says what was expected.
bool setting_parse(const Setting *entry, const char *text, Settings *settings, Error *error);
SettingText setting_format(const Setting *entry, const Settings *settings);

// Capitals, spaces, '-' and '_' make no difference.
bool setting_names_match(const char *one, const char *other);
// A percentage may be "80", "80%" or "0.8". If it is false, `number` is left alone.
bool setting_parse_number(const char *text, bool percent, int32_t *number);
