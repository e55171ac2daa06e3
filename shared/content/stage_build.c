// Runs the passes over a document, to play, check or sketch it, and hashes the result.
#include "content/stage_build.h"

#include "base/hash.h"
#include "content/stage_name.h"
#include "sim/machinery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int from_left_to_right(const void *first, const void *second)
{
    const Dressing *a = first;
    const Dressing *b = second;
    return a->feet.x != b->feet.x ? sign_i32(a->feet.x - b->feet.x) : strcmp(a->name, b->name);
}

// How much of a thing is hashed: the members that were added later count only where they are used.
static size_t hashed_size(const Thing *thing)
{
    static const Thing UNUSED;
    size_t tail = offsetof(Thing, high_spawn_types);
    if (memcmp((const char *)thing + tail, (const char *)&UNUSED + tail, sizeof *thing - tail) != 0)
        return sizeof *thing;
    return thing->haste_percent ? tail : offsetof(Thing, haste_percent);
}

// What version 2 added counts only where it is used, so that a stage has one hash in both versions.
static uint64_t hash_meaning(const StageBuilder *builder)
{
    const Level *level = builder->level;
    int32_t figures[] = {level->width, level->height, level->encore_applause, level->scene[0] != '\0'};
    uint64_t hash = hash_words(HASH_START, figures, sizeof figures);
    for (int32_t at = 0; at < level->width * level->height; at++)
        hash = hash_number(hash, level->tiles[at]);
    for (const Room *room = level->rooms; room < level->rooms + level->room_count; room++)
        hash = hash_number(hash_words(hash, &room->box, sizeof room->box), room->dark);
    for (int32_t index = 0; index < level->thing_count; index++) {
        Thing thing = level->things[index];
        thing.id = 0;
        hash = hash_words(hash, &thing, hashed_size(&thing));
    }
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++)
        if (builder->tuned[id])
            hash = hash_number(hash_text(hash, property_info(id)->name), builder->tuned[id]);
    return hash;
}

// Returns the level, problems and all, if enough of it could be made to draw.
static Level *run_passes(StageBuilder *builder, const json_t *document)
{
    if (builder->problems) {
        builder->problems->count = 0;
        builder->problems->more = false;
    }
    catalogue_fill(&builder->catalogue, builder->cast);
    Level *level = builder->level = calloc(1, sizeof *level);
    if (!level) {
        build_refuse(builder, TR("out of memory"));
        return NULL;
    }
    bool made = build_map(builder, document) && build_should_continue(builder);
    if (made)
        build_links(builder);
    builder->here = (Problem){0};
    ThingKindSet hatches = machine_kinds_with_floor(FLOOR_HATCH);
    made = made && build_should_continue(builder) &&
           level_index_things(level, hatches | machine_kinds_with_floor(FLOOR_PLATFORM), &builder->fault) &&
           (builder->purpose != BUILD_TO_PLAY || level_find_ledges(level, hatches, &builder->fault));
    build_collect_error(builder);
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++)
        json_decref(builder->assets[kind]);
    if (!made) {
        level_destroy(level);
        return NULL;
    }
    qsort(level->dressing, (size_t)level->dressing_count, sizeof *level->dressing, from_left_to_right);
    return level;
}

Level *level_build(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                   Error *error)
{
    *error = (Error){0};
    StageBuilder builder = {.purpose = BUILD_TO_PLAY, .cast = cast, .problems = problems};
    Level *level = run_passes(&builder, document);
    if (!level || builder.problem_count > 0) {
        error_set(error, "%s: %s%s%s", path, builder.first.where, *builder.first.where ? ": " : "",
                  builder.first.cause);
        level_destroy(level);
        return NULL;
    }
    level_name_after_file(level, path);
    level->hash = hash_meaning(&builder);
    return level;
}

Level *level_from_document(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                           Error *error)
{
    Level *level = level_build(path, document, cast, problems, error);
    if (!level || stage_document_text("stage.tmj", document, &level->source, error))
        return level;
    level_destroy(level);
    return NULL;
}

bool stage_check(const json_t *document, const Cast *cast, Problems *problems)
{
    StageBuilder builder = {.purpose = BUILD_TO_CHECK, .cast = cast, .problems = problems};
    level_destroy(run_passes(&builder, document));
    return builder.problem_count == 0;
}

Level *level_build_preview(const json_t *document, const Cast *cast)
{
    StageBuilder builder = {.purpose = BUILD_TO_PREVIEW, .cast = cast};
    return run_passes(&builder, document);
}
