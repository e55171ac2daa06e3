// Each setting as a line of the file: its name, and how its value is read and spelt.
#pragma once

#include "settings/settings.h"

#include <stddef.h>

typedef enum {
    VALUE_SWITCH,
    VALUE_PERCENT,
    VALUE_COUNT,
    VALUE_NAME,
    VALUE_LANGUAGE,
    VALUE_CONTROL,
} EntryKind;

typedef struct {
    const char *section, *key;
    EntryKind kind;
    size_t offset;       // in Settings
    const char *alias;   // another key that people would write, or NULL
    int32_t least, most; // of a number
    Binding binding;     // of a control
} Entry;

typedef struct {
    char text[LABEL_SIZE];
} Spelling;

enum { PLAIN_ENTRY_COUNT = 17, ENTRY_COUNT = PLAIN_ENTRY_COUNT + DEVICE_COUNT * ACTION_COUNT, NO_ENTRY = -1 };

// In the order of a fresh file.
Entry entry_at(int index);
// Only a control needs its section.
int entry_find(const char *section, const char *key);
// If it fails, the setting is as it was, and the error says what was expected.
bool entry_read(const Entry *entry, const char *text, Settings *settings, Error *error);
Spelling entry_spell(const Entry *entry, const Settings *settings);
