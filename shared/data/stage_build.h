// The passes that turn a plain document into a Level, in order. Private to this folder.
#pragma once

#include "data/catalogue.h"
#include "data/measures.h"
#include "data/stage_check.h"
#include "data/tiled/tiled.h"

typedef enum { BUILD_TO_PLAY, BUILD_TO_CHECK, BUILD_TO_SKETCH } BuildPurpose;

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
    Error fault;                      // of the Fields from build_fields, until build_note takes it
    Problem first;
    Problems *problems; // may be NULL
    int32_t problem_count;
} Build;

// A pass goes on after a problem, with some harmless value, for as long as anyone wants to hear of more.
bool build_goes_on(const Build *build);
void build_refuse(Build *build, const char *format, ...) __attribute__((format(printf, 2, 3)));
void build_refuse_thing(Build *build, const Thing *thing, const char *cause);
// Reads `object` as being `here`. After each read, build_note makes any fault a problem, and is then false.
Fields build_fields(Build *build, json_t *object);
bool build_note(Build *build);

// False if the map is too broken to go on with.
bool build_map(Build *build, const json_t *document);
// Links are left as the map's ids.
void build_object(Build *build, const TiledLayer *layer, json_t *entry);
void build_tuning(Build *build, const json_t *document);
void build_links(Build *build);
bool level_index_things(Level *level, Error *error);
bool level_find_ledges(Level *level, Error *error);
// With no source yet.
Level *level_build(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                   Error *error);

// These read a property of `owner`, checked by the catalogue. A faulty one reads as if it were left out.

// A flag, a whole number, a link, or the index of a choice.
int32_t property_whole_or(Build *build, const json_t *owner, PropertyId id, int32_t otherwise);
int32_t property_whole(Build *build, const json_t *owner, PropertyId id);
// The same, for a property that a stage of version 1 ignores.
int32_t property_of_version_2(Build *build, const json_t *owner, PropertyId id, int32_t otherwise);
Fixed property_measure(Build *build, const json_t *owner, PropertyId id, Unit unit);
const char *property_text(Build *build, const json_t *owner, PropertyId id, const char *otherwise);
// Leaves `name` as it is unless the property gives one.
void property_asset(Build *build, const json_t *owner, PropertyId id, char name[NAME_SIZE]);
Words property_words(Build *build, const json_t *owner, PropertyId title, PropertyId text);
void properties_check_list(Build *build, json_t *owner);
void build_check_asset(Build *build, AssetKind kind, const char *key, const char *name);

// `names` is from catalogue_assets. If it is empty, any name passes.
bool asset_is_among(const json_t *names, const char *name, Error *error);
