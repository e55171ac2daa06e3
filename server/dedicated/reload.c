#include "dedicated/reload.h"

#include "base/disk.h"
#include "base/text.h"
#include "dedicated/ban_file.h"
#include "dedicated/control_answer.h"
#include "dedicated/extra_stages.h"
#include "host/server_log.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    FILE *stream;
    Blob text;
} Lines;

struct Reload {
    LiveSettings *settings;
    bool begun, has_config, has_bans, has_stages;
    Config config;
    Password password;
    BanList bans;
    StageScan scan;
    Lines problems, warnings;
};

Reload *reload_create(LiveSettings *settings)
{
    Reload *reload = calloc(1, sizeof *reload);
    if (!reload)
        return NULL;
    reload->settings = settings;
    reload->password = settings->password;
    reload->problems.stream = memory_stream_open(&reload->problems.text);
    reload->warnings.stream = memory_stream_open(&reload->warnings.text);
    reload->scan = (StageScan){.content = settings->content,
                               .first_extra = settings->first_extra_stage,
                               .problems = reload->problems.stream,
                               .warnings = reload->warnings.stream};
    if (reload->problems.stream && reload->warnings.stream)
        return reload;
    reload_destroy(reload);
    return NULL;
}

static void lines_free(Lines *lines)
{
    memory_stream_close(lines->stream, &lines->text);
    blob_free(&lines->text);
}

void reload_destroy(Reload *reload)
{
    if (!reload)
        return;
    config_free(&reload->config);
    ban_list_free(&reload->bans);
    stage_scan_end(&reload->scan);
    lines_free(&reload->problems);
    lines_free(&reload->warnings);
    free(reload);
}

// Returns false.
static bool add_problem(const Reload *reload, const Error *cause, const char *outcome)
{
    fprintf(reload->problems.stream, "%s; %s\n", text_escape(cause->text).text, outcome);
    return false;
}

// A pipe would now give nothing, which reads as a file with no settings, or else never end.
static bool can_be_read_again(const Reload *reload, const char *path)
{
    if (disk_entry(path).kind != DISK_OTHER)
        return true;
    fprintf(reload->warnings.stream, "%s: is not an ordinary file, so it is read only at the start\n",
            text_escape(path).text);
    return false;
}

static void read_config(Reload *reload)
{
    const Config *started = reload->settings->started;
    Error cause;
    if (started->file && can_be_read_again(reload, started->file))
        reload->has_config = config_read_again(started, &reload->config, &cause) ||
                             add_problem(reload, &cause, "the old settings stay");
}

static void read_password(Reload *reload, const char *path)
{
    Password password = {""};
    Error cause;
    if (path && !can_be_read_again(reload, path))
        return;
    if (!path || password_read(path, &password, &cause))
        reload->password = password;
    else
        add_problem(reload, &cause,
                    reload->password.text[0] ? "the old password stays" : "there is still no password");
}

static void read_settings(Reload *reload)
{
    read_config(reload);
    const Config *config = reload->has_config ? &reload->config : reload->settings->config;
    read_password(reload, config->password_file);
    Error cause;
    reload->has_bans = ban_file_read(config_ban_path(config).text, &reload->bans, &cause) ||
                       add_problem(reload, &cause, "the old bans stay");
    reload->has_stages = !config->stages || stage_scan_begin(&reload->scan, config->stages, &cause) ||
                         add_problem(reload, &cause, "the old stages stay");
}

bool reload_step(void *argument)
{
    Reload *reload = argument;
    if (reload->begun)
        return stage_scan_step(&reload->scan);
    reload->begun = true;
    read_settings(reload);
    return reload->has_stages;
}

static void take_config(Reload *reload, json_t *changed, json_t *needs_restart)
{
    LiveSettings *settings = reload->settings;
    for (int i = 0; i < CONFIG_SETTING_COUNT; i++) {
        const char *name = config_setting_name(i);
        bool live = live_settings_can_change(settings, &reload->config, name);
        if (config_setting_differs(live ? settings->config : settings->started, &reload->config, i))
            json_array_append_new(live ? changed : needs_restart, json_string(name));
    }
    config_free(&settings->reloaded);
    settings->reloaded = reload->config;
    settings->config = &settings->reloaded;
    reload->config = (Config){0};
}

static json_t *describe_stages(const StageScan *scan, bool has_stages)
{
    json_t *added = json_array();
    json_t *changed = json_array();
    json_t *removed = json_array();
    for (int32_t i = 0; has_stages && i < scan->count; i++) {
        const Level *level = scan->stages[i].level;
        const Level *old = stage_scan_old_stage(scan, level->name);
        if (level != old)
            json_array_append_new(old ? changed : added, answer_text(level->name));
    }
    for (int32_t i = scan->first_extra; has_stages && i < scan->content->stage_count; i++) {
        if (!stage_scan_has(scan, scan->content->stages[i]->name))
            json_array_append_new(removed, answer_text(scan->content->stages[i]->name));
    }
    return json_pack("{so so so}", "added", added, "changed", changed, "removed", removed);
}

static json_t *take_stages(Reload *reload, OfferedStages *offered)
{
    StageScan *scan = &reload->scan;
    json_t *stages = describe_stages(scan, reload->has_stages);
    if (!reload->has_stages)
        return stages;
    if (offered_stages_replace(offered, reload->settings->content, scan->first_extra, scan->stages,
                               scan->count)) {
        scan->count = 0;
        return stages;
    }
    json_decref(stages);
    return describe_stages(scan, add_problem(reload, &(Error){"out of memory"}, "the old stages stay"));
}

static json_t *log_lines(Lines *lines, FILE *log)
{
    json_t *list = json_array();
    fflush(lines->stream);
    for (const char *at = lines->text.bytes; at && *at;) {
        int length = (int)strcspn(at, "\n");
        server_log(log, "reload: %.*s", length, at);
        json_array_append_new(list, json_stringn(at, (size_t)length));
        at += length + (at[length] == '\n');
    }
    return list;
}

static json_t *answer_with_problems(Reload *reload, FILE *log)
{
    json_t *problems = log_lines(&reload->problems, log);
    size_t count = json_array_size(problems);
    const char *first = json_string_value(json_array_get(problems, 0));
    Error error;
    if (count > 1)
        error_set(&error, "%zu files have problems; the first: %s", count, first);
    json_t *answer = answer_create(count > 1 ? error.text : first);
    json_object_set_new(answer, "problems", problems);
    json_object_set_new(answer, "warnings", log_lines(&reload->warnings, log));
    return answer;
}

json_t *reload_finish(Reload *reload, OfferedStages *offered, FILE *log, bool *stages_changed)
{
    LiveSettings *settings = reload->settings;
    json_t *changed = json_array();
    json_t *needs_restart = json_array();
    if (reload->has_config)
        take_config(reload, changed, needs_restart);
    if (strcmp(settings->password.text, reload->password.text) != 0)
        json_array_append_new(changed, json_string("password"));
    settings->password = reload->password;
    if (reload->has_bans) {
        ban_list_free(&settings->bans);
        settings->bans = reload->bans;
        reload->bans = (BanList){0};
    }
    json_t *stages = take_stages(reload, offered);
    *stages_changed = json_array_size(json_object_get(stages, "added")) > 0 ||
                      json_array_size(json_object_get(stages, "changed")) > 0 ||
                      json_array_size(json_object_get(stages, "removed")) > 0;
    json_t *outcome = json_pack("{so so so si}", "changed", changed, "needs_restart", needs_restart, "stages",
                                stages, "bans", settings->bans.count);
    json_t *answer = answer_with_problems(reload, log);
    char *summary = json_dumps(outcome, 0);
    server_log(log, "reloaded%s: %s", json_object_get(answer, "error") ? " with problems" : "",
               summary ? summary : "");
    free(summary);
    json_object_update_new(answer, outcome);
    return answer;
}
