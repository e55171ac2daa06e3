// The state of a Level that is being built from a document, and the problems found. Private to this folder.
#pragma once

#include "content/catalogue.h"
#include "content/stage_load.h"
#include "content/tiled/tiled.h"
#include "data/units.h"

typedef enum { BUILD_TO_PLAY, BUILD_TO_CHECK, BUILD_TO_PREVIEW } BuildPurpose;

typedef struct {
    BuildPurpose purpose;
    const Cast *cast;
    int32_t grid_limit; // if not 0, the most entries that a spatial grid may have
    bool over_grid_limit;
    Catalogue catalogue;
    Level *level;
    TiledIndex index;
    bool is_version_1;
    bool lacks_a_boss;                // the cast is an old one, and a boss stands in for another
    bool has_set_piece;               // without one, `wave` and `spare` may be the author's own notes
    Room default_room;                // the stage as one room
    int32_t tuned[PROPERTY_COUNT];    // 0 where the stage keeps the number in tuning.json
    json_t *assets[ASSET_KIND_COUNT]; // only for a check
    Problem location;                 // the location for the next problem
    Error error; // of the Fields from builder_fields, until builder_collect_error takes it
    Problem first;
    Problems *problems; // may be NULL
    int32_t problem_count;
    // Set round a property that the first release did not know, on something that it did. A stage of that
    // time may have that name in a note of its author's, so a bad value does not keep the stage from being
    // played.
    bool forgiving;
    Problem first_forgiven;
} StageBuilder;

// Runs every pass. The level has no source yet. NULL comes with the first problem.
Level *builder_build_level(StageBuilder *builder, const char *path, const json_t *document, Error *error);

// A pass goes on after a problem, with some harmless value, until the caller's list of problems is full.
bool builder_should_continue(const StageBuilder *builder);
void builder_add_problem(StageBuilder *builder, const char *format, ...) PRINTF_LIKE(2, 3);
void builder_add_problem_at(StageBuilder *builder, const Thing *thing, const char *cause);
// Reads `object` at `location`. After each read, builder_collect_error turns any error into a problem, and is
// then false.
Fields builder_fields(StageBuilder *builder, json_t *object);
bool builder_collect_error(StageBuilder *builder);

// The passes, in order. False if the map is too broken to go on with.
bool build_map(StageBuilder *builder, const json_t *document);
// Links are left as the map's ids.
void build_object(StageBuilder *builder, const TiledLayer *layer, json_t *entry);

void build_links(StageBuilder *builder);
// Part of build_links: gives each set piece its cast.
void build_set_pieces(StageBuilder *builder);

// These read a property of `owner`, checked by the catalogue. An invalid one reads as if it were left out.

// A flag, a whole number, a link, or the index of a choice.
int32_t property_int_or(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise);
int32_t property_int(StageBuilder *builder, const json_t *owner, PropertyId id);
// The same, for a property that a stage of version 1 ignores.
int32_t property_of_version_2(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise);
Fixed property_measure(StageBuilder *builder, const json_t *owner, PropertyId id, Unit unit);
const char *property_text(StageBuilder *builder, const json_t *owner, PropertyId id, const char *otherwise);
// Leaves `name` as it is unless the property gives one.
void property_asset(StageBuilder *builder, const json_t *owner, PropertyId id, char name[NAME_SIZE]);
ThingText property_title_and_text(StageBuilder *builder, const json_t *owner, PropertyId title,
                                  PropertyId text);
void properties_check_list(StageBuilder *builder, json_t *owner);
void builder_check_asset(StageBuilder *builder, AssetKind kind, const char *key, const char *name);
