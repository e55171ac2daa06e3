#include "support/heavy_stages.h"

#include "base/paths.h"
#include "base/random.h"
#include "content/catalogue.h"
#include "content/stage_limits.h"
#include "support/stage_maker.h"

#include <stdlib.h>

const char *const CROWD_PLACE_NAMES[CROWD_PLACE_COUNT] = {"on a floor", "on decks", "in shadows",
                                                          "over ledges"};
const char *const BULK_NAMES[BULK_COUNT] = {"tiles", "objects", "numbers", "keys"};

enum { COLUMNS = 40, FLOOR_ROW = 14, FLOOR = FLOOR_ROW * TILE_PIXELS, FOES = 28, NESTED_DECKS = 3 };

static void set_number(json_t *owner, const char *name, int32_t number)
{
    maker_set_property(owner, name, json_integer(number));
}

static void set_moving(json_t *object, int32_t period)
{
    maker_set_property(object, "drive", json_string("clock"));
    set_number(object, "travel_x", 40);
    set_number(object, "period", period);
}

// Returns the innermost.
static int32_t add_decks(json_t *map)
{
    int32_t carrier = 0;
    for (int32_t at = 0; at < stage_limit(STAGE_LIMIT_FLOORS); at++) {
        json_t *deck = maker_add_object(map, "deck", (Point){800, FLOOR + 18 - at / 4}, (Point){1200, 20});
        set_moving(deck, 200 + at);
        set_number(deck, "rides", carrier);
        carrier = at < NESTED_DECKS ? maker_object_id(deck) : carrier;
    }
    return carrier;
}

static void add_shadows(json_t *map)
{
    maker_set_property(map, "dark", json_true());
    int32_t lamp = 0;
    for (int32_t at = 0; at < stage_limit(STAGE_LIMIT_FLOORS); at++) {
        if (at % 3 == 0) {
            json_t *added = maker_add_object(map, "lamp", (Point){500 + 20 * at, FLOOR}, (Point){60, 60});
            set_moving(added, 300 + at);
            lamp = maker_object_id(added);
        }
        set_number(maker_add_object(map, "shadow", (Point){800, FLOOR + 18 - at}, (Point){1200, 20}), "lamp",
                   lamp);
    }
}

static void add_ledges(json_t *map, int32_t rows)
{
    maker_paint(map, (Box){2, FLOOR_ROW + 1, COLUMNS - 2, rows - 4}, TILE_EMPTY);
    for (int32_t row = 2; row <= FLOOR_ROW; row++)
        for (int32_t column = 2; column < COLUMNS - 2; column += 2)
            maker_paint(map, (Box){column, row, column + (row % 4 == 2 ? 2 : 1), row + 1}, TILE_BOARD);
}

// With the values that the editor would give it, and working all the time if it can.
static json_t *add_busy_object(json_t *map, const ObjectType *type, int32_t number)
{
    json_t *object = maker_add_object(map, type->name, (Point){420 + number * 37 % 800, FLOOR - 8},
                                      (Point){type->width, type->height});
    for (const InitialValue *value = type->initial; value < type->initial + type->initial_count; value++)
        maker_set_property(object, property_info(value->id)->name,
                           value->text                                    ? json_string(value->text)
                           : property_info(value->id)->kind == VALUE_FLAG ? json_boolean(value->number)
                                                                          : json_integer(value->number));
    if (object_type_has(type, PROPERTY_ALWAYS))
        maker_set_property(object, "always", json_true());
    if (object_type_has(type, PROPERTY_TEMPERAMENT))
        maker_set_property(object, "temperament", json_string("hunter"));
    return object;
}

static void trim_to_limits(json_t *map, const Cast *cast)
{
    json_t *objects = maker_objects(map);
    for (StageVerdict verdict = STAGE_LIMIT_CROWD; json_array_size(objects) > 1;) {
        level_destroy(stage_build_within_limits(map, cast, &verdict));
        if (verdict == STAGE_WITHIN_LIMITS)
            return;
        json_array_remove(objects, json_array_size(objects) - 1);
    }
}

json_t *heavy_stage_crowd(const Content *content, const char *type, CrowdPlace place)
{
    static const char *const FOE_TYPES[] = {"clacker", "corker", "hobbyhorse", "pincushion"};
    Catalogue catalogue;
    catalogue_fill(&catalogue, &content->cast);
    int32_t rows = place == CROWD_OVER_LEDGES ? stage_limit(STAGE_LIMIT_ROWS) : FLOOR_ROW + 4;
    json_t *map = stage_document_blank(COLUMNS, rows);
    json_array_remove(maker_objects(map), 1); // the exit, so that it goes on
    json_object_set_new(json_array_get(maker_objects(map), 0), "y", json_integer(FLOOR - 88));
    maker_set_property(map, "empty_seat", json_string("earnest"));
    int32_t carrier = place == CROWD_ON_DECKS ? add_decks(map) : 0;
    if (place == CROWD_IN_SHADOWS)
        add_shadows(map);
    if (place == CROWD_OVER_LEDGES)
        add_ledges(map, rows);
    maker_drop_faulty_objects(map, &content->cast);
    for (int32_t at = 0; (int32_t)json_array_size(maker_objects(map)) < stage_limit(STAGE_LIMIT_CROWD);
         at++) {
        const char *name = at < FOES ? FOE_TYPES[at % COUNT_OF(FOE_TYPES)] : type;
        set_number(add_busy_object(map, catalogue_find(&catalogue, name), at), "rides", carrier);
    }
    maker_drop_faulty_objects(map, &content->cast);
    trim_to_limits(map, &content->cast);
    return map;
}

static json_t *tiled_stage(void)
{
    int32_t rows = stage_limit(STAGE_LIMIT_ROWS);
    int32_t columns = stage_limit(STAGE_LIMIT_TILES) / rows;
    json_t *map = stage_document_blank(columns, rows);
    Random random = {1};
    for (int32_t row = 0; row < rows - 10; row++)
        for (int32_t column = 0; column < columns; column++) {
            Tile tile = random_chance(&random, 500) ? TILE_VEIL : TILE_EMPTY;
            maker_paint(map, (Box){column, row, column + 1, row + 1},
                        random_chance(&random, 11) ? TILE_BOARD : tile);
        }
    return map;
}

// Spread along it, and each with as many properties as the count of elements allows.
static json_t *stage_of_objects(void)
{
    enum { ROWS = 18, APART = 30 };
    int32_t count = stage_limit(STAGE_LIMIT_OBJECTS) - 2;
    json_t *map = stage_document_blank(count * APART / TILE_PIXELS + 20, ROWS);
    for (int32_t at = 0; at < count; at++) {
        json_t *object = maker_add_object(map, "clacker", (Point){400 + at * APART, FLOOR}, (Point){40, 40});
        for (int property = 0; property < 5; property++)
            set_number(object, property % 2 ? "a" : "speed", 90);
    }
    return map;
}

static size_t room_left(const json_t *map)
{
    return (size_t)stage_limit(STAGE_LIMIT_BYTES) - json_dumpb(map, NULL, 0, JSON_COMPACT) - 20;
}

json_t *heavy_stage_bulk(Bulk bulk)
{
    json_t *map = bulk == BULK_TILES     ? tiled_stage()
                  : bulk == BULK_OBJECTS ? stage_of_objects()
                                         : stage_document_blank(COLUMNS, 18);
    json_t *filler = bulk == BULK_KEYS ? json_object() : json_array();
    size_t count = room_left(map) / (bulk == BULK_KEYS      ? sizeof "\"abcd\":0"
                                     : bulk == BULK_NUMBERS ? sizeof "0.5"
                                                            : sizeof "0");
    for (size_t at = 0; at < count; at++) {
        if (bulk == BULK_KEYS)
            json_object_set_new(filler, path_format("%04zx", at).text, json_integer(0));
        else
            json_array_append_new(filler, bulk == BULK_NUMBERS ? json_real(0.5) : json_integer(0));
    }
    json_object_set_new(map, "filler", filler);
    return map;
}
