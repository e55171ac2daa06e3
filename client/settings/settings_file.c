#include "settings/settings_file.h"

#include "base/files.h"
#include "base/ini_file.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "base/translation.h"
#include "settings/setting_table.h"

#include <stdlib.h>
#include <string.h>

enum { SETTINGS_VERSION = 1, FILE_LIMIT = 1 << 20, QUOTED_BYTES = 40, FAULTS_SHOWN = 4 };

// Where things stand in a file. Lines count from 1, and 0 is nowhere.
typedef struct {
    int lines[SETTING_COUNT];        // the last that sets each
    int section_ends[SETTING_COUNT]; // the last line with a key in the section where each belongs
    bool versioned;
} FileLayout;

typedef struct {
    const char *path;
    Settings settings;
    FileLayout layout;
    int32_t version;

    bool reports; // faults, on stderr and in `faults`
    int fault_count;
    Error faults; // the first few
} ParsedFile;

static void report_fault(ParsedFile *parsed, const char *place, const char *fault)
{
    if (!parsed->reports)
        return;
    error_print("matinee", "%s", place);
    if (parsed->fault_count++ >= FAULTS_SHOWN)
        return;
    SDL_strlcat(parsed->faults.text, "\n", sizeof parsed->faults.text);
    size_t used = strlen(parsed->faults.text);
    SDL_utf8strlcpy(parsed->faults.text + used, fault, sizeof parsed->faults.text - used);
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

static void refuse(ParsedFile *parsed, const IniEntry *line, Error *fault)
{
    error_at(fault, "%s = %s", quoted(line->key).text, quoted(line->value).text);
    Error placed = *fault;
    error_at(&placed, "%s:%d", parsed->path, line->line);
    error_at(fault, TR("line %d"), line->line);
    report_fault(parsed, placed.text, fault->text);
}

static bool read_entry(void *owner, const IniEntry *line, Error *error)
{
    ParsedFile *parsed = owner;
    for (int index = 0; index < SETTING_COUNT; index++)
        if (setting_names_match(setting_at(index).section, line->section))
            parsed->layout.section_ends[index] = line->line;
    int index = setting_find(line->section, line->key);
    if (index != NO_SETTING) {
        Setting entry = setting_at(index);
        parsed->layout.lines[index] = line->line;
        if (!setting_parse(&entry, line->value, &parsed->settings, error))
            refuse(parsed, line, error);
    } else if (setting_names_match(line->key, "version") && !parsed->layout.versioned) {
        parsed->layout.versioned = true;
        if (!setting_parse_number(line->value, false, &parsed->version)) {
            error_set(error, TR("expected a whole number"));
            refuse(parsed, line, error);
        }
    } else if (parsed->reports) {
        fprintf(stderr, TR("matinee: %s:%d: there is no setting called \"%s\" here, so it is ignored\n"),
                text_escape(parsed->path).text, line->line, text_escape(quoted(line->key).text).text);
    }
    return true;
}

// A file from before there was chat may have given the default chat key another use.
static void assign_missing_chat_keys(ParsedFile *parsed)
{
    for (int index = GENERAL_SETTING_COUNT; index < SETTING_COUNT; index++)
        if (setting_at(index).binding.action == ACTION_CHAT && !parsed->layout.lines[index])
            bindings_avoid_conflict(&parsed->settings.input.bindings, setting_at(index).binding);
}

static StoredState read_file(const char *path, const Blob *text, void *into, Error *cause)
{
    (void)text;
    ParsedFile *parsed = into;
    *parsed = (ParsedFile){.path = path, .settings = settings_default(), .reports = parsed->reports};
    bool well_formed = ini_file_read(path, read_entry, parsed, cause);
    assign_missing_chat_keys(parsed);
    if (parsed->version > SETTINGS_VERSION) {
        error_set(cause, TR("%s: it is of version %d, and this game reads version %d"), path, parsed->version,
                  SETTINGS_VERSION);
        return STORED_NEWER;
    }
    if (well_formed)
        return STORED_VALID;
    // One bad line is a typing mistake. A file with no readable setting is damaged.
    int known = 0;
    for (int index = 0; index < SETTING_COUNT; index++)
        known += parsed->layout.lines[index] > 0;
    if (known == 0)
        return STORED_DAMAGED;
    bool placed = strncmp(cause->text, path, strlen(path)) == 0;
    report_fault(parsed, cause->text, cause->text + (placed ? path_name(path) - path : 0));
    return STORED_VALID;
}

static void write_entry(FILE *out, int index, const Settings *settings)
{
    Setting entry = setting_at(index);
    ini_file_print(out, entry.key, setting_format(&entry, settings).text);
}

static void write_under_headings(FILE *out, const Settings *settings, const bool wanted[SETTING_COUNT])
{
    const char *section = "";
    for (int index = 0; index < SETTING_COUNT; index++) {
        if (!wanted[index])
            continue;
        if (strcmp(section, setting_at(index).section) != 0) {
            section = setting_at(index).section;
            fprintf(out, "\n[%s]\n", section);
        }
        write_entry(out, index, settings);
    }
}

static void write_new_file(FILE *out, const Settings *settings)
{
    bool all[SETTING_COUNT];
    memset(all, true, sizeof all);
    fprintf(out,
            "; Paper Matinee's settings. Edit them freely: the game changes only the values that you change "
            "in it.\n"
            "; Keys go by their places on a US keyboard, whatever the layout of yours.\n"
            "version = %d\n",
            SETTINGS_VERSION);
    write_under_headings(out, settings, all);
}

// With the blanks before it; or else the end of the line.
static const char *comment_after(const char *value, const char *end)
{
    const char *at = value + strspn(value, " \t");
    at += at[0] == '$' && at[1] == '\'';
    char quote = *at;
    while (*at == quote && (quote == '"' || quote == '\'')) {
        const char *closing = memchr(at + 1, quote, (size_t)(end - at - 1));
        at = closing ? closing + 1 : end;
    }
    while (at < end && !((*at == ';' || *at == '#') && (at == value || at[-1] == ' ' || at[-1] == '\t')))
        at++;
    while (at < end && at > value && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at;
}

static void rewrite_line(FILE *out, const char *line, const char *end, const SettingText *new_value)
{
    const char *value = line + strcspn(line, "=:\n") + 1;
    const char *comment = comment_after(value, end);
    Blob printed;
    FILE *stream = memory_stream_open(&printed);
    if (stream)
        ini_file_print(stream, "", new_value->text);
    const char *quoted = memory_stream_close(stream, &printed) ? strchr(printed.bytes, '=') + 1 : "";
    fprintf(out, "%.*s%.*s%s%.*s\n", (int)(value - line), line, (int)strcspn(quoted, "\n"), quoted,
            *comment == ';' || *comment == '#' ? " " : "", (int)(end - comment), comment);
    blob_free(&printed);
}

// Copies `text` as its owner wrote it, but with the `changed` entries set from `settings`.
static void write_revised_file(FILE *out, const char *text, const FileLayout *layout,
                               const Settings *settings, const bool changed[SETTING_COUNT])
{
    if (!layout->versioned)
        fprintf(out, "version = %d\n", SETTINGS_VERSION);
    for (int line = 1; *text; line++) {
        const char *end = text + strcspn(text, "\n");
        int index = 0;
        while (index < SETTING_COUNT && !(changed[index] && layout->lines[index] == line))
            index++;
        if (index < SETTING_COUNT) {
            Setting entry = setting_at(index);
            SettingText value = setting_format(&entry, settings);
            rewrite_line(out, text, end, &value);
        } else {
            fprintf(out, "%.*s\n", (int)(end - text), text);
        }
        for (index = 0; index < SETTING_COUNT; index++)
            if (changed[index] && !layout->lines[index] && layout->section_ends[index] == line)
                write_entry(out, index, settings);
        text = end + (*end == '\n');
    }
    bool needs_section[SETTING_COUNT];
    for (int index = 0; index < SETTING_COUNT; index++)
        needs_section[index] = changed[index] && !layout->lines[index] && !layout->section_ends[index];
    write_under_headings(out, settings, needs_section);
}

static bool write_file(StoredFile *file, const ParsedFile *parsed, const Settings *settings,
                       const bool changed[SETTING_COUNT], Error *error)
{
    Blob before = {0};
    bool revises = file->state == STORED_VALID;
    if (revises && !text_file_read(file->path.text, FILE_LIMIT, &before, error))
        return false;
    Blob text;
    FILE *out = memory_stream_open(&text);
    if (out && revises)
        write_revised_file(out, before.bytes, &parsed->layout, settings, changed);
    else if (out)
        write_new_file(out, settings);
    bool written = memory_stream_close(out, &text)
                       ? stored_write(file, text.bytes, text.size, error)
                       : error_set(error, TR("%s: out of memory"), file->path.text);
    blob_free(&text);
    blob_free(&before);
    return written;
}

bool settings_file_open(SettingsFile *settings_file, const char *path, Error *notice)
{
    StoredFile file;
    ParsedFile parsed = {.reports = true};
    bool valid = stored_open(&file, path, STORED_TO_CHANGE, read_file, &parsed);
    *settings_file = (SettingsFile){.current = valid ? parsed.settings : settings_default(),
                                    .path = path_format("%s", path)};
    settings_file_skip_changes(settings_file);
    // It is only something to edit: if it cannot be written, that is said when there is a change to keep.
    if (file.state == STORED_ABSENT)
        write_file(&file, &parsed, &settings_file->current, NULL, &(Error){0});
    stored_close(&file);
    if (file.notice.text[0]) {
        error_print("matinee", "%s", file.notice.text);
        return error_set(notice, "%s", file.notice.text);
    }
    int unshown = parsed.fault_count - FAULTS_SHOWN;
    Error more = {""};
    if (unshown > 0)
        error_set(&more, TR_COUNTED("\nand %d more", "\nand %d more", unshown), unshown);
    return parsed.fault_count == 0 ||
           error_set(notice, TR("Part of settings.ini was ignored.%s%s"), parsed.faults.text, more.text);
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
    ParsedFile parsed = {0};
    stored_open(&file, settings_file->path.text, STORED_TO_CHANGE, read_file, &parsed);
    bool written = write_file(&file, &parsed, &kept, changed, error);
    stored_close(&file);
    return written && (!file.notice.text[0] || error_set(error, "%s", file.notice.text));
}

void settings_apply_language(const char *code)
{
    const Language *language = language_find(code);
    Error error = {0};
    if (!language_select(language ? language : language_of_system(), &error))
        error_print("matinee", "playing in English: %s", error.text);
}

static bool read_language_entry(void *settings, const IniEntry *line, Error *error)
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
    ini_file_read(path, read_language_entry, &settings, &(Error){0});
    settings_apply_language(settings.language);
}
