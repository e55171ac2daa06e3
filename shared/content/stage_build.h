// The passes that turn a plain document into a Level, in order. Private to this folder.
#pragma once

#include "content/catalogue.h"
#include "content/stage_check.h"
#include "content/tiled/tiled.h"
#include "data/units.h"

typedef enum { BUILD_TO_PLAY, BUILD_TO_CHECK, BUILD_TO_PREVIEW } BuildPurpose;

typedef struct {
    BuildPurpose purpose;
    const Cast *cast;
    Catalogue catalogue;
    Level *level;
    TiledIndex index;
    bool first_version;
    Room whole;                       // the stage as one room
    int32_t tuned[PROPERTY_COUNT];    // 0 where the stage keeps the house's number
    json_t *assets[ASSET_KIND_COUNT]; // only for a check
    Problem here;                     // where the next problem will be said to be
    Error fault;                      // of the Fields from build_fields, until build_collect_error takes it
    Problem first;
    Problems *problems; // may be NULL
    int32_t problem_count;
} StageBuilder;

// A pass goes on after a problem, with some harmless value, for as long as anyone wants to hear of more.
bool build_should_continue(const StageBuilder *builder);
void build_refuse(StageBuilder *builder, const char *format, ...) __attribute__((format(printf, 2, 3)));
void build_refuse_thing(StageBuilder *builder, const Thing *thing, const char *cause);
// Reads `object` as being `here`. After each read, build_collect_error makes any fault a problem, and is then
// false.
Fields build_fields(StageBuilder *builder, json_t *object);
bool build_collect_error(StageBuilder *builder);

// False if the map is too broken to go on with.
bool build_map(StageBuilder *builder, const json_t *document);
// Links are left as the map's ids.
void build_object(StageBuilder *builder, const TiledLayer *layer, json_t *entry);
void build_tuning(StageBuilder *builder, const json_t *document);
void build_links(StageBuilder *builder);
// With no source yet.
Level *level_build(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                   Error *error);

// These read a property of `owner`, checked by the catalogue. A faulty one reads as if it were left out.

// A flag, a whole number, a link, or the index of a choice.
int32_t property_whole_or(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise);
int32_t property_whole(StageBuilder *builder, const json_t *owner, PropertyId id);
// The same, for a property that a stage of version 1 ignores.
int32_t property_of_version_2(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise);
Fixed property_measure(StageBuilder *builder, const json_t *owner, PropertyId id, Unit unit);
const char *property_text(StageBuilder *builder, const json_t *owner, PropertyId id, const char *otherwise);
// Leaves `name` as it is unless the property gives one.
void property_asset(StageBuilder *builder, const json_t *owner, PropertyId id, char name[NAME_SIZE]);
ThingText property_words(StageBuilder *builder, const json_t *owner, PropertyId title, PropertyId text);
void properties_check_list(StageBuilder *builder, json_t *owner);
void build_check_asset(StageBuilder *builder, AssetKind kind, const char *key, const char *name);
