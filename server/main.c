// matinee-server: the dedicated server, and the checks of stages and replays that need no screen.
#include "base/flags.h"
#include "base/json_document.h"
#include "base/signals.h"
#include "content/stage_limits.h"
#include "content/stage_load.h"
#include "dedicated/control_client.h"
#include "dedicated/dedicated_server.h"
#include "dedicated/extra_stages.h"
#include "game/replay_verify.h"
#include "net/player_report.h"

static StageVerdict verdict_if_brought(const Content *content, const Level *level)
{
    Blob text;
    StageVerdict verdict = STAGE_LIMIT_BYTES;
    if (stage_to_plain_text(level, &text, &(Error){""}))
        level_destroy(stage_load_within_limits(&text, &content->cast, &verdict));
    blob_free(&text);
    return verdict;
}

static bool check_stage(const Content *content, const char *path, Error *error)
{
    Level *level = level_load(path, &content->cast, error);
    if (!level)
        return false;
    int32_t solid_tiles = 0;
    for (int32_t i = 0; i < level->width * level->height; i++)
        solid_tiles += tile_blocks((Tile)level->tiles[i]);
    json_t *report = json_pack("{si si si si}", "width", level->width, "height", level->height, "solid_tiles",
                               solid_tiles, "entities", level->thing_count);
    report_add_hash(report, "hash", level->hash);
    json_object_set_new(report, "if_brought",
                        json_string(stage_verdict_label(verdict_if_brought(content, level))));
    report_print(report);
    json_decref(report);
    stage_print_warnings(level, path, SERVER_PROGRAM, stderr);
    Error advice;
    if (stage_version_advice(level, &content->cast, &advice))
        error_print(SERVER_PROGRAM, "%s: %s", path, advice.text);
    if (stage_has_ignored_value(level, &content->cast, &advice))
        error_print(SERVER_PROGRAM, "%s: %s", path, advice.text);
    level_destroy(level);
    return true;
}

static bool verify(const Config *config, Error *error)
{
    Replay *replay = replay_load(config->verify, NULL, error);
    if (!replay)
        return false;
    json_t *report = NULL;
    bool good = verify_replay(replay, &report, error) || error_at(error, "%s", config->verify);
    if (report)
        report_print(report);
    if (report && config->report)
        good &= document_save(config->report, report, error);
    json_decref(report);
    replay_destroy(replay);
    return good;
}

static bool run(const Config *config, Error *error)
{
    if (config->print_config) {
        config_print(config, stdout);
        return fflush(stdout) == 0 || error_from_system(error, "cannot print");
    }
    if (config->verify)
        return verify(config, error);
    if (!config->check)
        return dedicated_server_run(config, error);
    // A stage loads in under a second, so a signal lets the check finish and print its report.
    signals_catch();
    Content *content = content_load(error);
    if (!content)
        return false;
    bool good = check_stage(content, config->check, error);
    content_destroy(content);
    return good;
}

int main(int argc, char **argv)
{
    Config config;
    int status = STATUS_OK;
    Error error = {""};
    bool parsed = config_parse(&config, argc, argv, &status);
    if (parsed && config.command) {
        status = control_client_run(config.control, config.command);
    } else if (parsed && !run(&config, &error)) {
        error_print(SERVER_PROGRAM, "%s", error.text);
        status = STATUS_FAILED;
    }
    config_free(&config);
    return status;
}
