#include "settings/settings_file.h"

#include "base/files.h"
#include "base/ini_file.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "base/translation.h"
#include "settings/rewrite.h"
#include "settings/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_LIMIT = 1 << 20, QUOTED_BYTES = 40, FAULTS_SHOWN = 4 };

typedef struct {
    const char *path;
    Settings settings;
    Layout layout;
    int32_t version;

    FILE *log; // NULL for a reading that nobody is told of
    int fault_count;
    Error faults; // the first few
} Reading;

static void complain(Reading *reading, const char *place, const char *fault)
{
    if (!reading->log)
        return;
    fprintf(reading->log, "matinee: %s\n", place);
    if (reading->fault_count++ >= FAULTS_SHOWN)
        return;
    SDL_strlcat(reading->faults.text, "\n", sizeof reading->faults.text);
    size_t used = strlen(reading->faults.text);
    SDL_utf8strlcpy(reading->faults.text + used, fault, sizeof reading->faults.text - used);
}

// Short, and with nothing in it that a terminal would obey.
static SettingText quoted(const char *text)
{
    SettingText shown;
    SDL_utf8strlcpy(shown.text, text, QUOTED_BYTES);
    if (!display_name_is_valid(shown.text))
        SDL_strlcpy(shown.text, "…", sizeof shown.text);
    return shown;
}

static void refuse(Reading *reading, const IniEntry *line, Error *fault)
{
    error_at(fault, "%s = %s", quoted(line->key).text, quoted(line->value).text);
    Error placed = *fault;
    error_at(&placed, "%s:%d", reading->path, line->line);
    error_at(fault, TR("line %d"), line->line);
    complain(reading, placed.text, fault->text);
}

static bool take_line(void *owner, const IniEntry *line, Error *error)
{
    Reading *reading = owner;
    for (int index = 0; index < SETTING_COUNT; index++)
        if (spelt_alike(setting_at(index).section, line->section))
            reading->layout.section_ends[index] = line->line;
    int index = setting_find(line->section, line->key);
    if (index != NO_SETTING) {
        Setting entry = setting_at(index);
        reading->layout.lines[index] = line->line;
        if (!setting_parse(&entry, line->value, &reading->settings, error))
            refuse(reading, line, error);
    } else if (spelt_alike(line->key, "version") && !reading->layout.versioned) {
        reading->layout.versioned = true;
        if (!spelling_read_number(line->value, false, &reading->version)) {
            error_set(error, TR("expected a whole number"));
            refuse(reading, line, error);
        }
    } else if (reading->log) {
        fprintf(reading->log,
                TR("matinee: %s:%d: there is no setting called \"%s\" here, so it is passed over\n"),
                reading->path, line->line, quoted(line->key).text);
    }
    return true;
}

static StoredState read_file(const char *path, const Blob *text, void *into, Error *cause)
{
    (void)text;
    Reading *reading = into;
    *reading = (Reading){.path = path, .settings = settings_default(), .log = reading->log};
    bool well_formed = ini_file_read(path, take_line, reading, cause);
    if (reading->version > SETTINGS_VERSION) {
        error_set(cause, TR("%s: it is of version %d, and this game reads version %d"), path,
                  reading->version, SETTINGS_VERSION);
        return STORED_NEWER;
    }
    if (well_formed)
        return STORED_VALID;
    // One line gone wrong is a slip of the pen. A file in which no setting can be made out is damaged.
    int known = 0;
    for (int index = 0; index < SETTING_COUNT; index++)
        known += reading->layout.lines[index] > 0;
    if (known == 0)
        return STORED_DAMAGED;
    bool placed = strncmp(cause->text, path, strlen(path)) == 0;
    complain(reading, cause->text, cause->text + (placed ? path_name(path) - path : 0));
    return STORED_VALID;
}

static bool write_file(StoredFile *file, const Reading *reading, const Settings *settings,
                       const bool changed[SETTING_COUNT], Error *error)
{
    Blob before = {0};
    bool revises = file->state == STORED_VALID;
    if (revises && !text_file_read(file->path.text, FILE_LIMIT, &before, error))
        return false;
    Blob text;
    FILE *out = memory_stream_open(&text);
    if (out && revises)
        settings_rewrite(out, before.bytes, &reading->layout, settings, changed);
    else if (out)
        settings_write_fresh(out, settings);
    bool written = memory_stream_close(out, &text)
                       ? stored_write(file, text.bytes, text.size, error)
                       : error_set(error, TR("%s: out of memory"), file->path.text);
    blob_free(&text);
    blob_free(&before);
    return written;
}

bool settings_file_open(SettingsFile *settings_file, const char *path, Error *complaint)
{
    StoredFile file;
    Reading reading = {.log = stderr};
    bool sound = stored_open(&file, path, STORED_TO_CHANGE, read_file, &reading);
    *settings_file = (SettingsFile){.current = sound ? reading.settings : settings_default(),
                                    .path = path_format("%s", path)};
    settings_file_skip_changes(settings_file);
    // It is only something to edit: if it cannot be written, that is said when there is a change to keep.
    if (file.state == STORED_ABSENT)
        write_file(&file, &reading, &settings_file->current, NULL, &(Error){0});
    stored_close(&file);
    if (file.notice.text[0]) {
        error_print("matinee", "%s", file.notice.text);
        return error_set(complaint, "%s", file.notice.text);
    }
    int unshown = reading.fault_count - FAULTS_SHOWN;
    Error more = {""};
    if (unshown > 0)
        error_set(&more, TR_COUNTED("\nand %d more", "\nand %d more", unshown), unshown);
    return reading.fault_count == 0 || error_set(complaint, TR("Part of settings.ini was passed over.%s%s"),
                                                 reading.faults.text, more.text);
}

void settings_file_skip_changes(SettingsFile *settings_file)
{
    memcpy(&settings_file->saved, &settings_file->current, sizeof settings_file->current);
}

bool settings_file_save(SettingsFile *settings_file, Error *error)
{
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): only a short cut
    if (memcmp(&settings_file->saved, &settings_file->current, sizeof settings_file->current) == 0)
        return true;
    bool changed[SETTING_COUNT];
    bool any = false;
    // Without the values that flags have set for this run.
    Settings kept = settings_default();
    for (int index = 0; index < SETTING_COUNT; index++) {
        Setting entry = setting_at(index);
        SettingText now = setting_format(&entry, &settings_file->current);
        changed[index] = strcmp(now.text, setting_format(&entry, &settings_file->saved).text) != 0 &&
                         setting_parse(&entry, now.text, &kept, error);
        any |= changed[index];
    }
    settings_file_skip_changes(settings_file);
    if (!any)
        return true;
    // It is read afresh, since its owner or a second window may have changed it.
    StoredFile file;
    Reading reading = {0};
    stored_open(&file, settings_file->path.text, STORED_TO_CHANGE, read_file, &reading);
    bool written = write_file(&file, &reading, &kept, changed, error);
    stored_close(&file);
    return written && (!file.notice.text[0] || error_set(error, "%s", file.notice.text));
}
