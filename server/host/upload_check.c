#include "host/upload_check.h"

#include "base/threads.h"
#include "content/stage_name.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct UploadCheck {
    UploadCheckOptions options;
    Thread *thread; // until `done`, only it may touch the rest
    atomic_bool done;
    BroughtStage stage;
    json_t *document;
    StageVerdict verdict;
};

static void parse(UploadCheck *check)
{
    const UploadCheckOptions *options = &check->options;
    size_t limit = options->unlimited ? STAGE_SOURCE_LIMIT : (size_t)stage_limit(STAGE_LIMIT_BYTES);
    size_t size = compressed_stage_source_size(&check->stage.compressed);
    Blob text = {0};
    check->verdict = size > limit && size != SIZE_MAX ? STAGE_LIMIT_BYTES : STAGE_NOT_PLAYABLE;
    if (size <= limit && compressed_stage_decompress(&check->stage.compressed, &text))
        check->document = options->unlimited
                              ? stage_document_parse("stage", text.bytes, text.size, &(Error){0})
                              : stage_parse_within_limits(&text, &check->verdict);
    blob_free(&text);
}

// Others will refuse to fetch one that is not, and so lose their places.
static bool is_as_announced(const UploadCheck *check, const Level *level)
{
    const StageId *id = &check->options.id;
    return level->hash == id->hash && level->edition == id->edition && id->name[0] &&
           strcmp(level->name, id->name) == 0 &&
           (!check->options.checks_assets || level_check_assets(level, &(Error){0}));
}

static void build(UploadCheck *check)
{
    const UploadCheckOptions *options = &check->options;
    Level *level = options->unlimited
                       ? level_from_document("stage", check->document, options->cast, NULL, &(Error){0})
                       : stage_build_within_limits(check->document, options->cast, &check->verdict);
    if (!level)
        return;
    level_set_name(level, options->id.name);
    level->scene[0] = '\0';
    level->brought = true;
    blob_free(&level->source);
    check->stage.level = level;
    check->verdict = is_as_announced(check, level) ? STAGE_WITHIN_LIMITS : STAGE_NOT_PLAYABLE;
}

static void step(UploadCheck *check)
{
    if (!check->document) {
        parse(check);
        check->done = !check->document;
        return;
    }
    build(check);
    json_decref(check->document);
    check->document = NULL;
    check->done = true;
}

// Its priority is not lowered: the rooms would then wait for it whenever it held one of malloc's locks.
static void run(void *argument)
{
    UploadCheck *check = argument;
    while (!check->done)
        step(check);
}

UploadCheck *upload_check_begin(const UploadCheckOptions *options, CompressedStage compressed)
{
    UploadCheck *check = malloc(sizeof *check);
    if (!check) {
        compressed_stage_free(&compressed);
        return NULL;
    }
    *check =
        (UploadCheck){.options = *options, .stage.compressed = compressed, .verdict = STAGE_NOT_PLAYABLE};
    check->thread = thread_start(run, check);
    return check;
}

bool upload_check_continue(UploadCheck *check)
{
    if (!check->thread && !check->done)
        step(check);
    return check->done;
}

bool upload_check_has_thread(const UploadCheck *check)
{
    return check->thread;
}

StageVerdict upload_check_end(UploadCheck *check, BroughtStage *stage)
{
    if (check->thread)
        thread_join(check->thread);
    StageVerdict verdict = check->verdict;
    if (verdict != STAGE_WITHIN_LIMITS)
        brought_stage_free(&check->stage);
    *stage = check->stage;
    json_decref(check->document);
    free(check);
    return verdict;
}
