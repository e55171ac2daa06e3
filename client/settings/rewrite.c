#include "settings/rewrite.h"

#include "base/ini_file.h"
#include "base/text.h"

#include <string.h>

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

void settings_write_fresh(FILE *out, const Settings *settings)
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

static void rewrite_line(FILE *out, const char *line, const char *end, const SettingText *spelling)
{
    const char *value = line + strcspn(line, "=:\n") + 1;
    const char *comment = comment_after(value, end);
    Blob printed;
    FILE *scrap = memory_stream_open(&printed);
    if (scrap)
        ini_file_print(scrap, "", spelling->text);
    const char *quoted = memory_stream_close(scrap, &printed) ? strchr(printed.bytes, '=') + 1 : "";
    fprintf(out, "%.*s%.*s%s%.*s\n", (int)(value - line), line, (int)strcspn(quoted, "\n"), quoted,
            *comment == ';' || *comment == '#' ? " " : "", (int)(end - comment), comment);
    blob_free(&printed);
}

void settings_rewrite(FILE *out, const char *text, const Layout *layout, const Settings *settings,
                      const bool changed[SETTING_COUNT])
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
            SettingText spelling = setting_format(&entry, settings);
            rewrite_line(out, text, end, &spelling);
        } else {
            fprintf(out, "%.*s\n", (int)(end - text), text);
        }
        for (index = 0; index < SETTING_COUNT; index++)
            if (changed[index] && !layout->lines[index] && layout->section_ends[index] == line)
                write_entry(out, index, settings);
        text = end + (*end == '\n');
    }
    bool homeless[SETTING_COUNT];
    for (int index = 0; index < SETTING_COUNT; index++)
        homeless[index] = changed[index] && !layout->lines[index] && !layout->section_ends[index];
    write_under_headings(out, settings, homeless);
}
